// Getting the program, and what covers the page until it runs.

import { element } from './elements.js';

const cover = element('cover', HTMLElement);
const isSite = element('program', HTMLElement) instanceof HTMLLinkElement;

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
