import { make } from './elements.js';
import { isForPage, strike } from './keyboard.js';
import { offer, textToCopy } from './way-out.js';

/** @import { Clock } from './clock.js' */

/** @type {string | null} What the program has just copied, until the browser has it. */
let copying = null;
let pasted = '';

export const pastedText = () => pasted;

/** @param {string} text */
export async function copyText(text) {
  copying = text;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    await new Promise((resolve) => setTimeout(resolve)); // Ctrl+C's own event may yet take it.
    if (copying !== null) {
      offer('The clipboard is not allowed here. Copy this yourself.', textToCopy('The text', text));
    }
  }
  copying = null;
}

/** @param {Uint8Array} png */
export async function copyPicture(png) {
  const picture = new Blob([png.slice()], { type: 'image/png' });
  try {
    await navigator.clipboard.write([new ClipboardItem({ [picture.type]: picture })]);
  } catch {
    const shown = make('img', { src: URL.createObjectURL(picture), alt: 'The picture to copy' });
    offer('The clipboard is not allowed here. Right-click or hold this picture to copy it.', shown);
  }
}

/**
 * @param {Input} input
 * @param {string} text
 */
export function paste(input, text) {
  pasted = text;
  strike(input, 'V', true);
}

/**
 * The keys for copying and pasting work even where the clipboard is otherwise refused.
 * @param {Input} input
 * @param {Clock} clock
 * @param {(file: File) => void} openFile
 */
export function watchClipboard(input, clock, openFile) {
  for (const type of /** @type {const} */ (['copy', 'cut'])) {
    document.addEventListener(type, (event) => {
      if (isForPage(event) || copying === null) return;
      event.preventDefault();
      event.clipboardData?.setData('text/plain', copying);
      copying = null;
    });
  }
  document.addEventListener('paste', (event) => {
    if (isForPage(event) || !event.clipboardData) return;
    event.preventDefault();
    const text = event.clipboardData.getData('text/plain');
    const [file] = event.clipboardData.files;
    if (file && !text) openFile(file);
    else paste(input, text);
    clock.answer();
  });
}
