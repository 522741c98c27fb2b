// Measures the page in Chromium, and prints JSON for web_rows.py. Times are in seconds.
//
// Usage: node web_probe.mjs start ours|pyodide, exec SCRIPT..., or drag ADDRESS

import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';

import { chromium } from 'playwright-core';

import { commandsIn } from '../web/commands.mjs';

const viewport = { width: 1366, height: 768 };
const [warmFrames, timedFrames] = [10, 60];

const types = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
};
const pyodidePage = `<!doctype html><script type="module">
  import { loadPyodide } from './pyodide.mjs';
  window.pyodide = await loadPyodide();
  performance.mark('ready');
</script>`;

/** Every file that has been sent, by its address. */
const sent = new Map();
const server = createServer(({ url }, response) => {
  const path = url.replace('/ours/', 'build/web/').replace('/pyodide/', 'node_modules/pyodide/');
  const file = url === '/pyodide/index.html' ? pyodidePage : existsSync(path) && readFileSync(path);
  if (file) sent.set(url, file);
  response.writeHead(file ? 200 : 404, { 'Content-Type': types[extname(url)] ?? 'text/plain' });
  response.end(file || '');
});
await new Promise((done) => server.listen(0, '127.0.0.1', done));

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
});

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Times each of the page's frames. With `probe.waits`, that is until SwiftShader has drawn it. */
function timeFrames() {
  const request = requestAnimationFrame;
  window.probe = { times: [], waits: false, nextFrame: () => new Promise((done) => request(done)) };
  window.requestAnimationFrame = (draw) => request((time) => {
    const start = performance.now();
    draw(time);
    if (window.probe.waits) {
      const gl = document.querySelector('canvas').getContext('webgl2');
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    }
    window.probe.times.push((performance.now() - start) / 1000);
  });
}

/** A first visit, with nothing in any cache. */
async function visit(whose, address = '') {
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  await page.addInitScript(timeFrames);
  await page.goto(`http://127.0.0.1:${server.address().port}/${whose}/index.html${address}`);
  const name = whose === 'ours' ? 'first-frame' : 'ready';
  const timeOf = (given) => performance.getEntriesByName(given)[0]?.startTime;
  const mark = await page.waitForFunction(timeOf, name, { polling: 100, timeout: 120_000 });
  return { page, seconds: await mark.jsonValue() / 1000 };
}

async function start(whose) {
  const times = [];
  while (times.length < 5) {
    const { page, seconds } = await visit(whose);
    times.push(seconds);
    await page.close();
  }
  const bytes = sent.values().reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);
  return { seconds: median(times), bytes };
}

async function exec(...scripts) {
  const { page } = await visit('pyodide');
  const commands = await commandsIn(page);
  const times = { ours: [], pyodide: [] };
  for (const script of scripts) {
    const runs = await commands.evaluate((ours, code) => {
      const timed = (run) => [1, 2, 3].map(() => {
        const begun = performance.now();
        return { output: run(), seconds: (performance.now() - begun) / 1000 };
      });
      ours.writeFile('script.py', code);
      return {
        ours: timed(() => ours.command(['exec', 'script.py']).stdout),
        pyodide: timed(() => {
          let output = '';
          window.pyodide.setStdout({ batched: (line) => output += `${line}\n` });
          const globals = window.pyodide.toPy({ __name__: '__main__' });
          window.pyodide.runPython(code, { globals });
          return output;
        }),
      };
    }, readFileSync(script, 'utf8'));
    assert.equal(runs.ours[0].output, runs.pyodide[0].output, script);
    for (const whose in times) times[whose].push(median(runs[whose].map((run) => run.seconds)));
  }
  return times;
}

/** Points at one place after another, from the middle out, until the cursor offers to move one. */
async function findBody(page) {
  const places = [];
  for (let x = 400; x < 1000; x += 15) for (let y = 150; y < 650; y += 15) places.push([x, y]);
  const fromMiddle = ([x, y]) => Math.hypot(x - 680, y - 380);
  for (const place of places.sort((a, b) => fromMiddle(a) - fromMiddle(b))) {
    await page.mouse.move(...place);
    const cursor = await page.evaluate(async () => {
      await window.probe.nextFrame();
      return document.querySelector('canvas').style.cursor;
    });
    if (cursor === 'move') return place;
  }
  throw new Error('there is no body to drag');
}

async function dragFrames(page, [x, y], direction, waits) {
  await page.evaluate((given) => Object.assign(window.probe, { times: [], waits: given }), waits);
  for (let frame = 1; frame <= warmFrames + timedFrames; ++frame) {
    await page.mouse.move(x + direction * frame, y + direction * frame / 2);
    await page.evaluate(() => window.probe.nextFrame());
  }
  return page.evaluate((warm) => window.probe.times.slice(warm), warmFrames);
}

/** The most that the tab's process has had resident. */
async function peakMemory() {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(({ id }) =>
    1024 * readFileSync(`/proc/${id}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)[1]));
}

async function drag(address) {
  const { page } = await visit('ours', address);
  const [x, y] = await findBody(page);
  await page.mouse.down();
  const whole = await dragFrames(page, [x, y], 1, true);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const reach = warmFrames + timedFrames;
  const slowed = await dragFrames(page, [x + reach, y + reach / 2], -1, false);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await page.mouse.up();

  await page.waitForTimeout(3000);
  await page.evaluate(() => window.probe.times = []);
  await page.waitForTimeout(3000);
  const idleFrames = await page.evaluate(() => window.probe.times.length);
  return { whole, slowed, idleFrames, memory: await peakMemory() };
}

try {
  const [name, ...words] = process.argv.slice(2);
  console.log(JSON.stringify(await { start, exec, drag }[name](...words)));
} finally {
  await browser.close();
  server.close();
}
