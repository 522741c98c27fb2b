// Text from any keyboard or input method. It goes into a real textarea under the caret, and each
// change to that is played to the program as keys. Phones tell of most keys in no other way.

import { canvas, element } from './elements.js';
import { strike } from './keyboard.js';

/** @import { Clock } from './clock.js' */

const field = element('typing', HTMLTextAreaElement);
/** Something for Backspace to erase, so that we hear of it. */
const padding = ' '.repeat(32);

export class Typing {
  #input;
  #paste;
  /** @type {string[]} What the field held, in code points, when the program last heard. */
  #known = [];
  #composing = false;
  #wanted = false;

  /**
   * @param {Input} input
   * @param {Clock} clock
   * @param {(text: string) => void} paste
   */
  constructor(input, clock, paste) {
    this.#input = input;
    this.#paste = paste;
    field.addEventListener('compositionstart', () => this.#composing = true);
    field.addEventListener('compositionend', () => this.#composing = false);
    field.addEventListener('input', () => {
      this.#playChange();
      if (!this.#composing && !field.value.startsWith(padding)) this.startAfresh();
      clock.wake();
    });
  }

  get isActive() {
    return document.activeElement === field;
  }

  /** @param {View} view */
  follow(view) {
    if (view.typing) {
      const { top } = canvas.getBoundingClientRect();
      field.style.left = `${view.caretX}px`;
      field.style.top = `${Math.max(0, Math.min(view.caretY, canvas.clientHeight - view.caretHeight)) + top}px`;
      field.style.height = `${view.caretHeight}px`;
    }
    if (view.typing === this.#wanted) return;
    this.#wanted = view.typing;
    const isInRealField = !this.isActive && document.activeElement?.matches('input, textarea');
    if (!view.typing) {
      field.blur();
      field.hidden = true;
    } else if (!isInRealField) {
      this.focus();
    }
  }

  /** Takes the focus if the program wants text. iOS opens its keyboard only during a tap. */
  focus() {
    if (!this.#wanted) return;
    field.hidden = false;
    field.focus({ preventScroll: true });
    this.startAfresh();
  }

  /** The caret has moved, so what was typed before it may no longer be replaced. */
  startAfresh() {
    if (field.value !== padding) field.value = padding;
    if (this.isActive) field.setSelectionRange(padding.length, padding.length);
    this.#known = [...padding];
    this.#composing = false;
  }

  #playChange() {
    const now = [...field.value];
    let same = 0;
    while (same < now.length && now[same] === this.#known[same]) same += 1;
    for (let left = this.#known.length; left > same; left -= 1) strike(this.#input, 'Backspace');
    this.#known = now;

    const added = now.slice(same).join('');
    const line = added.replace(/\n$/, '');
    if (line.includes('\n')) {
      this.#paste(added); // Typed, each line would be indented once more.
      return;
    }
    this.#input.holdModifiers(false, false, false, false);
    this.#input.type(line);
    if (line === added) return;
    strike(this.#input, 'Enter');
    this.startAfresh();
  }
}
