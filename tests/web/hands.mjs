// A user who works the canvas with a mouse or a finger. The mirror is only their eyes: it tells
// where things are and what they say, and all input goes to the canvas.

import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';

const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

function mouseOn(page) {
  return {
    land: async ({ x, y }) => {
      await page.mouse.move(x, y);
      await page.mouse.down();
    },
    move: ({ x, y }) => page.mouse.move(x, y),
    lift: () => page.mouse.up(),
  };
}

function fingersOn(devTools) {
  const send = (type, ...places) => devTools.send('Input.dispatchTouchEvent',
    { type, touchPoints: places.map((place, id) => ({ ...place, id })) });
  return {
    land: (...places) => send('touchStart', ...places),
    move: (...places) => send('touchMove', ...places),
    lift: () => send('touchEnd'),
  };
}

/** Waits for `look` to give something, and gives it. */
export async function until(look, what = String(look)) {
  for (const end = Date.now() + 30_000; Date.now() < end; await pause(30)) {
    const seen = await look();
    if (seen) return seen;
  }
  throw new Error(`This never came about: ${what}`);
}

export async function userAt({ page, root }, { touch = false } = {}) {
  const devTools = await page.context().newCDPSession(page);
  const pointer = touch ? fingersOn(devTools) : mouseOn(page);
  const find = (role, name) => root.getByRole(role, { name }).last();
  const user = {
    page,
    root,
    devTools,
    pointer,
    find,
    press: (key) => page.keyboard.press(key),
    see: (words) => root.getByRole('main').getByText(words).first().waitFor({ state: 'attached' }),
    text: (region) => root.getByRole('region', { name: region, exact: true }).ariaSnapshot(),

    /** Until the program has stopped drawing, or for some frames if it goes on. */
    settle: () => root.evaluate(async () => {
      for (let frames = 0; frames < 6; frames += 1) await new Promise(requestAnimationFrame);
    }),
    async placeOf(role, name) {
      await find(role, name).waitFor();
      await user.settle();
      return middle(await find(role, name).boundingBox());
    },
    async tapAt(place) {
      if (touch) return page.touchscreen.tap(place.x, place.y).then(user.settle);
      return page.mouse.click(place.x, place.y).then(user.settle);
    },
    tap: async (role, name) => user.tapAt(await user.placeOf(role, name)),
    async pick(first, ...items) {
      await user.tap('button', new RegExp(`^${touch ? 'Menu' : first}$`));
      for (const item of touch ? [first, ...items] : items) {
        await user.tap('menuitem', new RegExp(`^${item}`));
      }
    },

    /** A phone's keyboard sends no keys: only words being composed, and then settled. */
    async type(text) {
      if (!touch) return page.keyboard.type(text);
      for (const piece of text.match(/\w+|[^]/g)) {
        const end = piece.length;
        if (end > 1) {
          await devTools.send('Input.imeSetComposition',
            { text: piece.slice(0, -1), selectionStart: end - 1, selectionEnd: end - 1 });
        }
        await devTools.send('Input.insertText', { text: piece });
      }
    },
    code: () => find('textbox', 'Your code').inputValue(),
    async replaceCode(text) {
      await user.tap('textbox', 'Your code');
      await user.press('Control+A');
      await user.type(text);
    },

    async download(action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    },
    async choose(paths, action) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()]);
      await chooser.setFiles(paths);
    },
    /** Real files or folders, as a file manager would. */
    async drop(...files) {
      const data = { items: [], files, dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop']) {
        await devTools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
      }
    },
  };
  return user;
}
