// What the user does to the mirror's elements, as actions for the program.

import { partOf } from './mirror-elements.js';

/**
 * What `Mirror::act` takes.
 * @typedef {object} Action
 * @property {'focus' | 'press' | 'set' | 'enter' | 'scroll' | 'key' | 'close'} do
 * @property {string} [key] The node's.
 * @property {string} [text] A field's, or the name of a key as the table of commands has it.
 * @property {number} [number]
 * @property {number} [anchor] An editor's selection, in bytes.
 * @property {number} [cursor]
 */

/** @type {Record<string, number>} In lines. */
const scrolls = { Down: 2, Up: -2, PageDown: 10, PageUp: -10, End: 1e6, Home: -1e6 };
const popup = '[role=menu], [role=dialog]';
const bodyKeys = /^((Shift\+)?(Left|Right|Up|Down)|Ctrl\+(Left|Right)|Enter)$/;
/** The program gets no key that is pressed in a real field but these, which are not for typing. */
const keysFromFields = /^(F[125]|Ctrl\+(Enter|S))$/;

/**
 * "Ctrl+Shift+Left"
 * @param {KeyboardEvent} event
 */
function chordOf({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const name = key.length === 1 ? key.toUpperCase() : key.replace('Arrow', '');
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${altKey ? 'Alt+' : ''}${shiftKey ? 'Shift+' : ''}${name}`;
}

/**
 * @param {HTMLElement} menu
 * @param {string} chord
 */
function moveInMenu(menu, chord) {
  const items = [...menu.querySelectorAll('button')];
  const now = items.findIndex((item) => item === document.activeElement);
  const to = { Down: (now + 1) % items.length, Up: Math.max(now, 0) - 1, Home: 0, End: -1 }[chord];
  if (to !== undefined) items.at(to)?.focus();
  return to !== undefined;
}

/**
 * @param {HTMLElement} root
 * @param {(action: Action) => void} send
 */
export function watchMirror(root, send) {
  /** @type {HTMLElement | undefined} */
  let lastBody;

  /** @param {HTMLTextAreaElement} editor */
  const sendCode = (editor) => {
    const { value, selectionStart, selectionEnd, selectionDirection } = editor;
    const [low, high] = [selectionStart, selectionEnd]
      .map((end) => new TextEncoder().encode(value.slice(0, end)).length);
    const [anchor, cursor] = selectionDirection === 'backward' ? [high, low] : [low, high];
    send({ do: 'set', key: partOf(editor)?.key, text: value, anchor, cursor });
  };

  /**
   * @param {HTMLElement} target
   * @param {string} chord
   * @returns {boolean} Whether the key was used.
   */
  const useKey = (target, chord) => {
    const { kind, key, expanded } = partOf(target) ?? {};
    const menu = target.closest('[role=menu]');
    if (menu instanceof HTMLElement && moveInMenu(menu, chord)) return true;
    if ((chord === 'Escape' && target.closest(popup)) || (chord === 'Left' && menu)) {
      send({ do: 'close' });
    } else if (expanded === false && chord === (menu ? 'Right' : 'Down')) {
      send({ do: 'press', key });
    } else if (kind === 'scroller' && chord in scrolls) {
      send({ do: 'scroll', key, number: scrolls[chord] });
    } else if (kind === 'body' && bodyKeys.test(chord)) {
      send({ do: 'key', key, text: chord });
    } else if (kind === 'textField' && chord === 'Enter') {
      send({ do: 'enter', key });
    } else if (kind === 'numberField' && chord === 'Escape') {
      lastBody?.focus();
    } else if (target.matches('input, textarea') && keysFromFields.test(chord)) {
      if (!target.closest('[role=dialog]')) send({ do: 'key', text: chord });
    } else {
      return false;
    }
    return true;
  };

  root.addEventListener('keydown', (event) => {
    const { target } = event;
    if (!(target instanceof HTMLElement) || event.isComposing) return;
    const chord = chordOf(event);
    if (useKey(target, chord)) event.preventDefault();
    const presses = target instanceof HTMLButtonElement && (chord === 'Enter' || chord === ' ');
    if (event.defaultPrevented || presses || target.closest(popup)) event.stopPropagation();
  });
  root.addEventListener('click', ({ target }) => {
    const part = partOf(target);
    const presses = target instanceof HTMLButtonElement || part?.checked !== undefined;
    if (presses) send({ do: 'press', key: part?.key });
  });
  root.addEventListener('input', ({ target }) => {
    const { kind, key } = partOf(target) ?? {};
    if (target instanceof HTMLTextAreaElement) sendCode(target);
    if (!(target instanceof HTMLInputElement)) return;
    if (kind === 'slider') send({ do: 'set', key, number: target.valueAsNumber });
    if (kind === 'textField') send({ do: 'set', key, text: target.value });
  });
  // Not at each key, or a body on its way to 120 would be judged, and announced, at 1 and at 12.
  root.addEventListener('change', ({ target }) => {
    const { kind, key } = partOf(target) ?? {};
    if (kind !== 'numberField' || !(target instanceof HTMLInputElement)) return;
    send({ do: 'set', key, text: target.value });
  });
  document.addEventListener('selectionchange', () => {
    const editor = document.activeElement;
    if (editor instanceof HTMLTextAreaElement && partOf(editor)) sendCode(editor);
  });
  root.addEventListener('focusin', ({ target }) => {
    if (partOf(target)?.kind === 'body' && target instanceof HTMLElement) lastBody = target;
    send({ do: 'focus', key: partOf(target)?.key ?? 'text' });
  });
  root.addEventListener('focusout', ({ target, relatedTarget }) => {
    const part = partOf(target);
    if (part?.kind === 'numberField' && target instanceof HTMLInputElement) {
      target.value = part.value ?? '';
    }
    if (!partOf(relatedTarget)) send({ do: 'focus' });
  });
  // A screen reader presses a control by making up a click, which is not one on the canvas.
  for (const type of ['pointerdown', 'pointerup', 'mousedown', 'mouseup']) {
    root.addEventListener(type, (event) => event.stopPropagation());
  }
}
