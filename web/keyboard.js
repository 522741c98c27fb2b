// Keys: which go to the program, and which stay the browser's.

import { isApple } from './elements.js';

/** @import { Clock } from './clock.js' */
/** @import { Typing } from './typing.js' */

/** @type {Record<string, string>} ImGui's names, where they differ from `KeyboardEvent.key`. */
const names = {
  ArrowLeft: 'LeftArrow',
  ArrowRight: 'RightArrow',
  ArrowUp: 'UpArrow',
  ArrowDown: 'DownArrow',
  ' ': 'Space',
  '=': 'Equal',
  '+': 'KeypadAdd',
  '-': 'Minus',
  '.': 'Period',
  '/': 'Slash',
  '[': 'LeftBracket',
  ']': 'RightBracket',
};
/** With Ctrl, the editor and the fields use these. */
const editingKeys = /^([AZY7]|Slash|Period|\w+Arrow|Home|End|Backspace|Delete)$/;

let controlIsHeld = false;

export const isControlHeld = () => controlIsHeld;

/**
 * A letter is named by its label, or by its place if that label is not Latin.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  if (/^[a-z0-9]$/i.test(key)) return key.toUpperCase();
  return names[key] ?? (key.length > 1 ? key : code.replace(/^(Key|Digit)/, ''));
}

/**
 * @param {Input} input
 * @param {KeyboardEvent | MouseEvent} event
 */
export function tellModifiers(input, event) {
  const altGraph = event.getModifierState('AltGraph') && !isApple;
  const { ctrlKey, shiftKey, altKey, metaKey } = event;
  input.holdModifiers(ctrlKey && !altGraph, shiftKey, altKey && !altGraph, metaKey);
}

/**
 * Presses a key and lets it go, with no modifier but Ctrl (a Mac's Cmd) if that is wanted.
 * @param {Input} input
 * @param {string} name
 */
export function strike(input, name, withControl = false) {
  input.holdModifiers(withControl && !isApple, false, false, withControl && isApple);
  input.pressKey(name, true);
  input.pressKey(name, false);
  input.holdModifiers(false, false, false, false);
}

/**
 * Whether the event is for one of the page's real fields or its dialog, and so not for the canvas.
 * @param {Event} event
 */
export function isForPage({ target }) {
  return target instanceof Element && target.id !== 'typing'
    && target.closest('input, textarea, select, #way-out') !== null;
}

/**
 * @param {Input} input
 * @param {Clock} clock
 * @param {Typing} typing
 */
export function watchKeyboard(input, clock, typing) {
  /** @type {Map<string, string>} The names of the keys that are held, by their places. */
  const held = new Map();

  /** @param {KeyboardEvent} event */
  const onDown = (event) => {
    controlIsHeld = event.ctrlKey;
    // Phones and input methods send 229 for every key, and then say what was typed.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.defaultPrevented || isForPage(event)) return;
    const name = nameOf(event);
    const altGraph = event.getModifierState('AltGraph');
    const control = (isApple ? event.metaKey : event.ctrlKey) && !altGraph;
    const isCharacter = [...event.key].length === 1 && !control;
    const isPaste = (control && name === 'V') || (event.shiftKey && name === 'Insert');
    if (isPaste || (typing.isActive ? isCharacter : name === 'Tab')) return;

    tellModifiers(input, event);
    input.pressKey(name, true);
    held.set(event.code, name);
    if (isCharacter) input.type(event.key);
    const isBrowsers = control || /^F\d+$/.test(name)
      || (event.altKey && !altGraph && !typing.isActive);
    if (!isBrowsers || input.isShortcut(name, control, event.shiftKey)
      || (typing.isActive && editingKeys.test(name))) {
      event.preventDefault();
    }
    typing.startAfresh();
    if (!event.repeat) clock.answer();
    // A Mac never tells that a key has come up while Cmd is held, nor a phone's keyboard which one.
    if (event.metaKey || !event.code) input.pressKey(name, false);
    clock.wake();
  };

  document.addEventListener('keydown', onDown);
  addEventListener('keyup', (event) => {
    controlIsHeld = event.ctrlKey;
    input.pressKey(held.get(event.code) ?? '', false);
    held.delete(event.code);
    tellModifiers(input, event);
    clock.wake();
  }, { capture: true });
  for (const type of ['focus', 'blur']) {
    addEventListener(type, () => {
      controlIsHeld = false;
      input.setFocus(type === 'focus');
      clock.wake();
    });
  }
}
