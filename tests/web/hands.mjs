// A user who works the canvas with a mouse or a finger. The mirror is only their eyes: it tells
// where things are and what they say, and all input goes to the canvas.

import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

import { patience, started } from './browser.mjs';

/** For the first lesson. */
export const rightCode = 'def hits(bullet, alien):\n'
  + '    return alien.left <= bullet.x < alien.right and alien.top <= bullet.y < alien.bottom';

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
  const send = (type, ...places) => devTools.send('Input.dispatchTouchEvent', {
    type,
    touchPoints: places.map((place, id) => ({ ...place, id })),
  });
  return {
    land: (...places) => send('touchStart', ...places),
    move: (...places) => send('touchMove', ...places),
    lift: () => send('touchEnd'),
  };
}

/** Waits for `look` to give something, and gives it. */
export async function until(look, what = String(look)) {
  for (const end = Date.now() + patience; Date.now() < end; await pause(30)) {
    const seen = await look();
    if (seen) return seen;
  }
  throw new Error(`This never came about: ${what}`);
}

/** Waits for these words to be announced. What has been heard is not heard again. */
export function hear(root, words) {
  const said = root.getByRole('status').filter({ hasText: words });
  return said.evaluate((each) => each.replaceChildren());
}

export async function userAt({ page, root }) {
  const touch = await root.evaluate(() => matchMedia('(pointer: coarse)').matches);
  const devTools = await page.context().newCDPSession(page);
  const pointer = touch ? fingersOn(devTools) : mouseOn(page);
  const find = (roles, name) => [roles].flat().map((role) => root.getByRole(role, { name }))
    .reduce((some, more) => some.or(more)).last();
  const user = {
    page,
    root,
    devTools,
    pointer,
    find,
    press: (key) => page.keyboard.press(key),
    see: (words) => root.getByRole('main').getByText(words).first().waitFor({ state: 'attached' }),
    hear: (words) => hear(root, words),
    follow: (address) => root.evaluate((to) => location.assign(to), address).then(user.settle),
    reload: () => page.reload().then(() => started(root)),

    /** Until the program has stopped drawing, or for some frames if it goes on. */
    settle: () => root.evaluate(async () => {
      for (let frames = 0; frames < 6; frames += 1) await new Promise(requestAnimationFrame);
    }),
    /** Once it has stopped moving. */
    async boxOf(role, name) {
      for (let last = ''; ;) {
        await user.settle();
        const box = await find(role, name).boundingBox();
        if (JSON.stringify(box) === last) return box;
        last = JSON.stringify(box);
      }
    },
    placeOf: async (role, name) => middle(await user.boxOf(role, name)),
    async tapAt(place) {
      if (touch) return page.touchscreen.tap(place.x, place.y).then(user.settle);
      return page.mouse.click(place.x, place.y).then(user.settle);
    },
    tap: async (role, name) => user.tapAt(await user.placeOf(role, name)),
    async pick(first, ...items) {
      const menu = root.getByRole('button', { name: touch ? 'Menu' : first, exact: true }).first();
      await user.tapAt(middle(await menu.boundingBox()));
      for (const item of touch ? [first, ...items] : items) {
        await user.tap(['menuitem', 'menuitemcheckbox'], new RegExp(`^${item}`));
      }
    },
    async select(list, choice) {
      await user.tap('button', new RegExp(`^${list}`));
      await user.tap('menuitemradio', choice);
    },
    showTab: (name) => touch && user.tap('radio', name),

    async bodyAt(name) {
      const place = new RegExp(`\\b${name} is [^.]*? at \\((\\S+), (\\S+)\\)`);
      const words = () => find('region', /^(Stage|Game)$/).ariaSnapshot();
      const [, x, y] = await until(async () => place.exec((await words()).replaceAll('−', '-')));
      return { x: Number(x), y: Number(y) };
    },
    /** In the first lesson, whose alien is 16 wide. It goes on until the body is there. */
    async dragTo(name, goal) {
      const scale = (await user.boxOf('application', 'Move alien')).width / 16;
      const hand = await user.placeOf('application', `Move ${name}`);
      await pointer.land(hand);
      await until(async () => {
        const { x, y } = await user.bodyAt(name);
        hand.x += (goal.x - x) * scale;
        hand.y += (goal.y - y) * scale;
        await pointer.move(hand);
        await pause(450);
        return x === goal.x && y === goal.y;
      }, `${name} at ${JSON.stringify(goal)}`);
      await pointer.lift();
    },

    compose: (text) => devTools.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    }),
    /** A phone's keyboard sends no keys: only words being composed, and then settled. */
    async type(text) {
      if (!touch) return page.keyboard.type(text);
      for (const piece of text.match(/\w+|[^]/g)) {
        if (piece.length > 1) await user.compose(piece.slice(0, -1));
        await devTools.send('Input.insertText', { text: piece });
      }
    },
    code: () => find('textbox', 'Your code').inputValue(),
    async replaceCode(text) {
      await user.tap('textbox', 'Your code');
      await user.press('Control+A');
      await user.type(text.replaceAll('\n    ', '\n')); // The editor indents.
    },

    /** Gives the path of the file. */
    async download(action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      const path = join(dirname(await download.path()), download.suggestedFilename());
      await download.saveAs(path);
      return path;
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
