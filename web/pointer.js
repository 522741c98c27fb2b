// The mouse, fingers and the wheel.

import { canvas, isFramed } from './elements.js';
import { isControlHeld, tellModifiers } from './keyboard.js';

/** @import { Clock } from './clock.js' */

/** For each of ImGui's buttons, its bit in `PointerEvent.buttons`. */
const buttonBits = [1, 2, 4];
/** How much of each `WheelEvent.deltaMode` makes a notch. */
const perNotch = [100, 3, 0.1];

/**
 * @param {Input} input
 * @param {Clock} clock
 * @param {() => void} onTap Called as a press ends, once the program has answered it.
 */
export function watchPointer(input, clock, onTap) {
  /** @param {MouseEvent} event */
  const place = (event) => /** @type {const} */ ([event.offsetX, event.offsetY]);
  /** @type {Set<number>} */
  const fingers = new Set();

  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerType === 'mouse') {
      tellModifiers(input, event);
      input.moveMouse(...place(event));
      buttonBits.forEach((bit, button) => input.pressButton(button, (event.buttons & bit) !== 0));
    } else if (fingers.has(event.pointerId)) {
      input.moveFinger(event.pointerId, ...place(event));
    }
    clock.wake();
  };
  /** @param {PointerEvent} event */
  const lift = (event) => {
    const cancelled = event.type === 'pointercancel';
    if (fingers.delete(event.pointerId)) {
      input.liftFinger(event.pointerId, cancelled);
    } else {
      follow(event);
    }
    clock.answer();
    if (!cancelled) onTap();
  };

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    if (event.pointerType !== 'mouse') fingers.add(event.pointerId);
    if (!document.hasFocus()) window.focus();
    follow(event);
  });
  canvas.addEventListener('pointermove', follow);
  canvas.addEventListener('pointerup', lift);
  canvas.addEventListener('pointercancel', lift);
  canvas.addEventListener('pointerleave', (event) => {
    if (event.pointerType !== 'mouse') return;
    input.leave();
    clock.wake();
  });
  // A press would take the focus from where typing goes, and so close a phone's keyboard.
  canvas.addEventListener('mousedown', (event) => {
    if (event.button < buttonBits.length) event.preventDefault();
  });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());

  canvas.addEventListener('wheel', (event) => {
    if (isFramed && !document.hasFocus()) return; // The reader is only scrolling past.
    event.preventDefault();
    const notch = perNotch[event.deltaMode] ?? 1;
    if (event.ctrlKey && !isControlHeld()) {
      // This is how browsers tell of a pinch on a touchpad.
      input.pinch(...place(event), Math.exp(-event.deltaY / notch));
    } else {
      tellModifiers(input, event);
      input.turnWheel(event.deltaX / notch, event.deltaY / notch);
    }
    clock.answer();
  }, { passive: false });
}
