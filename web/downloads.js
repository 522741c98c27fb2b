import { isFramed, make } from './elements.js';
import { offer, textToCopy } from './way-out.js';

/** @type {string | null} */
let lastUrl = null;

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 * @param {() => string} linkToMoment
 */
export function download(name, bytes, linkToMoment) {
  if (lastUrl) setTimeout(URL.revokeObjectURL, 60_000, lastUrl);
  lastUrl = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/octet-stream' }));
  const link = make('a', { href: lastUrl, download: name, textContent: `Download ${name} again` });
  link.click();
  if (!isFramed) return;
  // A frame that forbids downloads gives no sign of it. The program is in the middle of a call.
  const text = name.endsWith('.txt') ? new TextDecoder().decode(bytes.slice()) : null;
  queueMicrotask(() => offer(
    `The site round this page may have stopped the download. If so, ${text === null
      ? 'copy this address into a new tab, and do it from there.'
      : 'copy this text, and save it as a .txt file.'}`,
    textToCopy(text === null ? 'The address of this moment' : name, text ?? linkToMoment()),
    link,
  ));
}
