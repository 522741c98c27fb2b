// What the user is offered when the browser, or the frame round the page, may refuse something.

import { element, make } from './elements.js';

const dialog = element('way-out', HTMLDialogElement);

/**
 * @param {string} text
 * @param {...HTMLElement} content
 */
export function offer(text, ...content) {
  element('way-out-text', HTMLElement).textContent = text;
  element('way-out-content', HTMLElement).replaceChildren(...content);
  if (!dialog.open) dialog.showModal();
  dialog.querySelector('textarea')?.select();
}

/**
 * @param {string} ariaLabel
 * @param {string} value
 * @returns {HTMLElement}
 */
export function textToCopy(ariaLabel, value) {
  return make('textarea', { ariaLabel, value, readOnly: true });
}

/** @param {string} url */
export function openTab(url) {
  const whole = new URL(url, location.href).href;
  const tab = open(whole, '_blank');
  if (tab) tab.opener = null;
  else offer('A new tab was refused. Copy this into one.', textToCopy('The address', whole));
}

/** The site has them in a file of their own, and the single file in itself. */
export async function showLicences() {
  const source = element('notices', HTMLElement);
  const text = source instanceof HTMLLinkElement
    ? await (await fetch(source.href)).text()
    : source.textContent;
  const shown = { textContent: text, tabIndex: 0, role: 'group', ariaLabel: 'Their licences' };
  offer('Hitbox Lab is made with these libraries and fonts.', make('pre', shown));
}
