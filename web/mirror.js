// Real HTML that mirrors the canvas, for screen readers and the keyboard. It lies over the canvas
// unseen, each element on what it stands for. src/ui/access/ is the program's side.

import { partOf, patch, placeCaret, setCovered } from './mirror-elements.js';
import { watchMirror } from './mirror-input.js';

/** @import { Part } from './mirror-elements.js' */

/**
 * What `Mirror::update` gives.
 * @typedef {object} Update
 * @property {string} title
 * @property {[number, number]} size
 * @property {string} ink
 * @property {string} paper
 * @property {Part[]} page
 * @property {Part[]} popups
 * @property {string} [focus] The key of the part that should now have the focus.
 * @property {{topic: number, text: string}[]} [say]
 */

// In milliseconds: the quiet to wait for before speaking, and the longest to wait in all.
const pause = 250;
const pauseInCode = 1200;
const longestWait = 2500;

const tabStops = ':is(button, input, textarea, [tabindex])'
  + ':not([tabindex="-1"], :disabled, [inert] *)';

/**
 * A polite live region that waits for the user's hands to rest, and then says only the latest on
 * each topic.
 * @param {HTMLElement} region
 */
function createVoice(region) {
  /** @type {Map<number, string>} */
  const waiting = new Map();
  let timer = 0;
  let since = 0;
  const speak = () => {
    const line = document.createElement('p');
    line.textContent = [...waiting].sort(([a], [b]) => a - b).map(([, text]) => text).join(' ');
    waiting.clear();
    region.replaceChildren(line);
  };
  const wait = () => {
    if (waiting.size === 0) return;
    clearTimeout(timer);
    const isCoding = partOf(document.activeElement)?.kind === 'editor';
    const left = since + longestWait - performance.now();
    timer = setTimeout(speak, isCoding ? pauseInCode : Math.min(pause, left));
  };
  return {
    wait,
    /** @param {{topic: number, text: string}} announcement */
    say({ topic, text }) {
      if (waiting.size === 0) since = performance.now();
      waiting.set(topic, text);
      wait();
    },
  };
}

/**
 * Where the focus starts in a dialog or a menu.
 * @param {HTMLElement} popup
 */
function entranceOf(popup) {
  if (partOf(popup)?.kind === 'dialog') return popup;
  const chosen = popup.querySelector('[role=menuitemradio][aria-checked=true]');
  return chosen ?? popup.querySelector('button') ?? popup;
}

/**
 * @param {HTMLElement} root It covers the canvas exactly.
 * @param {(json: string) => void} send To `Mirror::act`.
 * @returns {{update: (json: string) => void}}
 */
export function createMirror(root, send) {
  const [main, title, page, popups, spoken] = ['main', 'h1', 'div', 'div', 'div']
    .map((tag) => document.createElement(tag));
  title.tabIndex = -1;
  spoken.setAttribute('role', 'status');
  main.append(title, page, popups, spoken);
  root.classList.add('mirror');
  root.replaceChildren(main);

  const voice = createVoice(spoken);
  /** One who is pointing at the canvas must not lose the focus to the mirror. */
  let isPointing = false;
  let isPatching = false;
  /** @type {{popup: HTMLElement, opener: Element[]}[]} */
  let opened = [];

  watchMirror(root, (action) => {
    // Removing an element can look like leaving it.
    if (isPatching) return;
    if (action.do !== 'focus' || action.key) isPointing = false;
    voice.wait();
    send(JSON.stringify(action));
  });
  document.addEventListener('pointerdown', ({ target }) => {
    if (target instanceof Node && root.contains(target)) return;
    isPointing = true;
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && root.contains(focused)) focused.blur();
  }, { capture: true });

  /** @param {string | undefined} key */
  const byKey = (key) => root.querySelector(`[data-key="${CSS.escape(key ?? '')}"]:not([inert], [inert] *, :disabled)`);

  /** The focused element, and then all that hold it. */
  const focusPath = () => {
    const path = [];
    let each = document.activeElement;
    for (; each && main.contains(each); each = each.parentElement) path.push(each);
    return path;
  };

  /**
   * The same control, or else what is nearest to where it was.
   * @param {Element[]} path
   */
  const survivorOf = ([focused, ...holders]) => {
    if (!focused) return null;
    if (focused.isConnected && !focused.matches(':disabled, [inert] *')) return focused;
    const holder = holders.find((each) => each.isConnected && !each.closest('[inert]'));
    return byKey(partOf(focused)?.key) ?? holder?.querySelector(tabStops) ?? title;
  };

  /**
   * A popup takes the focus as it opens, and gives it back as it closes. One that takes the place
   * of another, as a dialog does of its menu, gives it back to what opened that.
   * @param {Element[]} path
   */
  const followPopups = (path) => {
    const closed = opened.find(({ popup }) => !popup.isConnected);
    const opener = closed?.opener ?? path;
    opened = opened.filter(({ popup }) => popup.isConnected);
    const fresh = /** @type {HTMLElement[]} */ ([...popups.children])
      .filter((child) => !opened.some(({ popup }) => popup === child));
    opened.push(...fresh.map((popup) => ({ popup, opener })));
    const top = fresh.at(-1);
    return top ? entranceOf(top) : survivorOf(opener);
  };

  return {
    update(json) {
      /** @type {Update} */
      const now = JSON.parse(json);
      const path = focusPath();
      const hadFocus = document.hasFocus();
      root.style.setProperty('--ink', now.ink);
      root.style.setProperty('--paper', now.paper);
      if (title.textContent !== now.title) title.textContent = now.title;
      isPatching = true;
      patch(page, now.page, now.size);
      patch(popups, now.popups, now.size);
      setCovered(page, now.popups.length > 0);
      isPatching = false;

      const kept = followPopups(path);
      const wanted = now.focus ? byKey(now.focus) ?? title : kept;
      // In a frame, the page round it may have the user's attention.
      const mayTake = !isPointing && hadFocus && !document.querySelector('dialog[open]');
      if (mayTake && wanted instanceof HTMLElement && wanted !== document.activeElement) {
        placeCaret(wanted);
        wanted.focus({ preventScroll: true });
      }
      now.say?.forEach((announcement) => voice.say(announcement));
    },
  };
}
