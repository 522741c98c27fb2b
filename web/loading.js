// Getting the program, and what covers the page until it runs.

import { element } from './elements.js';

const cover = element('cover', HTMLElement);
const isSite = element('program', HTMLElement) instanceof HTMLLinkElement;
const holder = element('homework', HTMLElement);
export const homework = holder.textContent ?? '';
export const isScormPackage = holder.hasAttribute('data-scorm');
/** A file cannot fetch itself, so this is taken before anything in it changes. */
const ownText = isSite || homework ? '' : `<!doctype html>\n${document.documentElement.outerHTML}`;

/** @type {Host['fetchPage']} */
export function fetchPage() {
  /** @type {ReturnType<Host['fetchPage']>} */
  const page = { bytes: null, failed: false };
  (isSite ? fetch('hitbox.html') : Promise.resolve(new Response(ownText)))
    .then((response) => response.ok ? response.arrayBuffer() : Promise.reject(new Error()))
    .then((bytes) => page.bytes = new Uint8Array(bytes), () => page.failed = true);
  return page;
}

/** @param {string} text */
export function showCover(text) {
  element('cover-text', HTMLElement).textContent = text;
  element('screen', HTMLElement).inert = true;
  cover.hidden = false;
}

export function hideCover() {
  cover.hidden = true;
}

/** It is gzipped by us, since many hosts would not. The single file holds it in base 64. */
async function packedProgram() {
  const source = element('program', HTMLElement);
  const response = await fetch(source instanceof HTMLLinkElement
    ? source.href
    : `data:application/gzip;base64,${source.textContent}`);
  source.remove();
  if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
  return response.body;
}

/** Such a page may not fetch even the files beside it, so it turns to the single file. */
export function leaveIfCutOff() {
  const isCutOff = isSite && (origin === 'null' || location.protocol === 'file:');
  if (isCutOff) location.replace(`hitbox.html${location.hash}`);
  return isCutOff;
}

export async function loadProgram() {
  const code = (await packedProgram()).pipeThrough(new DecompressionStream('gzip'));
  const module = await WebAssembly.compileStreaming(
    new Response(code, { headers: { 'Content-Type': 'application/wasm' } }),
  );
  return /** @type {Promise<Program>} */ (new Promise((resolve, reject) => {
    createProgram({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(module, imports).then((made) => done(made, module), reject);
      },
    }).then(resolve, reject);
  }));
}

/** From the next visit on, the site works with no network. */
export function keepOffline() {
  // Over plain http there is none, and a private window may refuse.
  if (isSite) navigator.serviceWorker?.register('worker.js').catch(() => undefined);
}
