// Makes build/web, the static site with hitbox.html in it, from web/ and the linked program.
//
// Usage: node tools/web/assemble.mjs PROGRAM_FOLDER LIBRARIES_PREFIX

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

import { buildSync, transformSync } from 'esbuild';

const [programFolder, libraries] = process.argv.slice(2);

const output = 'build/web';
/** The oldest browsers that have both WebAssembly's exceptions and DecompressionStream. */
const target = ['chrome105', 'firefox114', 'safari16.4'];

const manifest = {
  name: 'Hitbox Lab',
  description: 'See how collision detection works',
  start_url: '.',
  display: 'standalone',
  background_color: '#ffffff',
};

const text = (path) => readFileSync(path, 'utf8');
const hash = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 10);

function bundle(entry, define = {}) {
  const options = { bundle: true, write: false, format: 'iife', minify: true, target, define };
  return buildSync({ entryPoints: [entry], ...options }).outputFiles[0].text;
}

/** web/index.html, with these lines in place of its two markers. */
function page(lines) {
  let html = text('web/index.html');
  for (const [name, tags] of Object.entries(lines)) {
    const marker = `<!-- ${name} -->`;
    if (!html.includes(marker)) throw new Error(`web/index.html has no ${marker}`);
    html = html.replace(marker, () => tags.join('\n'));
  }
  return html;
}

function inline(tag, attributes, content) {
  if (new RegExp(`</${tag}|<!--`, 'i').test(content)) {
    throw new Error(`This text would break out of its <${tag}>: ${content.slice(0, 60)}`);
  }
  return `<${[tag, ...attributes].join(' ')}>${content}</${tag}>`;
}

// Many hosts send a .wasm unpacked, and some unpack a .gz on the way. Any leaves a .bin alone.
const program = execFileSync('libdeflate-gzip', ['-12', '-c'], { input: readFileSync(`${programFolder}/program.wasm`), maxBuffer: Infinity });
const script
  = transformSync(text(`${programFolder}/program.js`), { minify: true, target }).code
    + bundle('web/page.js');
const style = bundle('web/page.css');
const icon = readFileSync('assets/desktop/hitbox.svg');
const notices = text(`${libraries}/notices.txt`);

const site = new Map();

/** Adds a file under a name that changes with its content, so that no cache serves a stale one. */
function addHashed(name, content) {
  const hashed = name.replace('.', `-${hash(content)}.`);
  site.set(hashed, content);
  return hashed;
}

const iconFile = addHashed('icon.svg', icon);
const icons = [{ src: iconFile, type: 'image/svg+xml', sizes: 'any' }];
site.set('manifest.json', JSON.stringify({ ...manifest, icons }));
site.set('notices.txt', notices);
site.set('index.html', page({
  head: [
    `<link rel="preload" as="fetch" crossorigin id="program" href="${addHashed('program.bin', program)}">`,
    `<link rel="stylesheet" href="${addHashed('page.css', style)}">`,
    `<link rel="icon" href="${iconFile}">`,
    '<link rel="manifest" href="manifest.json">',
    '<link rel="license" id="notices" href="notices.txt">',
  ],
  scripts: [`<script src="${addHashed('page.js', script)}"></script>`],
}));
site.set('worker.js', bundle('web/worker.js', {
  FILES: JSON.stringify([...site.keys()]),
  VERSION: JSON.stringify(hash([...site.values()].map(hash).join())),
}));

const base64 = program.toString('base64');
site.set('hitbox.html', page({
  head: [
    inline('style', [], style),
    `<link rel="icon" href="data:image/svg+xml;base64,${icon.toString('base64')}">`,
  ],
  scripts: [
    inline('script', ['type="application/octet-stream"', 'id="program"'], base64),
    inline('script', ['type="text/plain"', 'id="notices"'], notices),
    inline('script', [], script),
  ],
}));

rmSync(output, { recursive: true, force: true });
mkdirSync(output, { recursive: true });
for (const [name, content] of site) writeFileSync(`${output}/${name}`, content);
