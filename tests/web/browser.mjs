// Opens the built page in Chromium, in each of the ways that a class gets it.

import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join, resolve } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';

import { chromium } from 'playwright-core';

export const site = resolve(process.env.HITBOX_SITE ?? 'build/web');
export const patience = Number(process.env.HITBOX_PATIENCE ?? 30) * 1000;
export const laptop = { viewport: { width: 1366, height: 768 } };
export const phone = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
/** A served folder, the single file, and a frame that is allowed nothing but scripts. */
export const ways = ['site', 'file', 'frame'];
/** To save time, each means of input takes one of the ways, unless all are asked for. */
export function waysFor(means) {
  const usual = { finger: 'site', mouse: 'file', keyboard: 'frame' }[means];
  return process.env.HITBOX_ALL_WAYS ? ways : [usual];
}

const folder = '/a%20school/maths/';
const types = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
const framing = (address) => `<!doctype html><html lang="en"><title>A course</title>
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <body style="margin: 0"><iframe title="Hitbox Lab" sandbox="allow-scripts" src="${address}"
    style="display: block; border: 0; width: 100vw; height: 100vh"></iframe>`;

/** A plain static host on this computer. `extra` holds other files for it, by their names. */
export async function serve(test, extra = new Map()) {
  const server = createServer((request, response) => {
    const name = request.url.replace(folder, '').replace(/\?.*/, '') || 'index.html';
    const path = join(site, name);
    const body = extra.get(name) ?? (existsSync(path) ? readFileSync(path) : null);
    response.writeHead(body ? 200 : 404, { 'Content-Type': types[extname(name)] ?? 'text/plain' });
    response.end(body);
  });
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  const stop = () => server.close().closeAllConnections();
  test.after(stop);
  return { url: `http://127.0.0.1:${server.address().port}${folder}`, stop };
}

let launched = null;
after(async () => (await launched)?.close());

function browser() {
  const onPath = process.env.PATH.split(':').map((each) => join(each, 'chromium')).find(existsSync);
  return launched ??= chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
  });
}

export function temporaryFolder(test) {
  const path = mkdtempSync(join(tmpdir(), 'hitbox-'));
  test.after(() => rmSync(path, { recursive: true }));
  return path;
}

/** What a test that failed had on its screen, and in its accessibility tree. */
async function keepPicture(test, page) {
  const name = `build/failures/${test.name.replace(/\W+/g, '-')}`;
  await page.screenshot({ path: `${name}.png` });
  writeFileSync(`${name}.txt`, await page.frames().at(-1).locator('body').ariaSnapshot());
}

/** A browser profile of its own. The test fails if a script throws or asks for anything outside. */
export async function newProfile(test, device = laptop) {
  const profile = await (await browser()).newContext(device);
  profile.setDefaultTimeout(patience);
  const faults = [];
  profile.on('weberror', (error) => faults.push(error.error().stack));
  const isOutside = (url) => /^http/.test(url.protocol) && url.hostname !== '127.0.0.1';
  await profile.route(isOutside, (route) => {
    faults.push(`asked for ${route.request().url()}`);
    return route.abort();
  });
  test.after(async () => {
    if (test.error) await Promise.all(profile.pages().map((page) => keepPicture(test, page)));
    await profile.close();
    assert.deepEqual(faults, []);
  });
  return profile;
}

/** Waits for the first frame in `root`, which is a page or a frame. */
export async function started(root) {
  await root.locator('#canvas').waitFor();
  await root.locator('#cover').waitFor({ state: 'hidden' });
}

/** Gives Playwright's `page`, and the `root` in which to look for elements. */
export async function openPage(test, { way = 'site', device, address = '', profile, url } = {}) {
  profile ??= await newProfile(test, device);
  const page = await profile.newPage();
  if (way === 'file') url = pathToFileURL(join(site, 'hitbox.html')).href;
  url ??= (await serve(test, new Map([['course.html', framing(`./${address}`)]]))).url;
  await page.goto(way === 'frame' ? `${url}course.html` : url + address);
  const root = way === 'frame' ? page.mainFrame().childFrames()[0] : page.mainFrame();
  await started(root);
  return { page, root, profile, url };
}
