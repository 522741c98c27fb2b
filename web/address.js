// The address bar follows the page on show, and the page follows the address bar.

import { isFramed } from './elements.js';

/** @type {string | null} The place on show. The bar may hold a longer link to it. */
let shown = null;

/** @param {(link: string) => void} open */
export function watchAddress(open) {
  const follow = () => {
    shown = null;
    open(location.hash);
  };
  addEventListener('hashchange', follow);
  follow();
}

/** @param {View} view */
export function showAddress({ address, embedded }) {
  const before = shown;
  shown = address;
  if (address === before || !address || embedded || location.protocol === 'about:') return;
  if (before === null && location.hash) return;
  // A frame shares its Back button with the site round it.
  const isNewEntry = before !== null && !isFramed;
  history[isNewEntry ? 'pushState' : 'replaceState'](null, '', address);
}
