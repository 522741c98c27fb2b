// The page as a screen reader gives it: by roles, names and keys, and never by places.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import axe from 'axe-core';

import { laptop, openPage, phone, waysFor } from './browser.mjs';
import { hear, rightCode } from './hands.mjs';

/** A learner who has only the keyboard and the accessibility tree. */
function learnerAt({ page, root }) {
  const find = (role, name) => root.getByRole(role, { name }).first();
  const hasFocus = (element) => element.evaluate((each) => each === document.activeElement);
  const learner = {
    find,
    press: (key) => page.keyboard.press(key),
    type: (text) => page.keyboard.type(text),
    read: (region) => root.getByRole('region', { name: region, exact: true }).ariaSnapshot(),
    hear: (words) => hear(root, words),
    isAt: (role, name) => find(role, name).and(root.locator(':focus')).waitFor(),

    async tabTo(role, name, key = 'Tab') {
      const element = await find(role, name).elementHandle();
      for (let presses = 0; !await hasFocus(element); presses += 1) {
        assert(presses < 60, `Tab never reaches the ${role} ${name}`);
        await learner.press(key);
      }
    },
    async use(role, name, key) {
      await learner.tabTo(role, name, key);
      await learner.press('Enter');
    },
    async turnTo(title) {
      await learner.press('Control+PageDown');
      await learner.isAt('heading', title);
    },
    async scene() {
      const text = (await learner.read('Stage')).replaceAll('−', '-');
      const numbers = (pattern) => pattern.exec(text).slice(1).map(Number);
      const [x, y] = numbers(/bullet is a point at \((\S+), (\S+)\)/);
      const [left, right, top, bottom]
        = numbers(/left is (\S+), right (\S+), top (\S+) and bottom (-?\d+)/);
      const inside = { x: left <= x && x < right, y: top <= y && y < bottom };
      return { bullet: { x, y }, alien: { x: left, left, right, top, bottom }, inside, text };
    },
    async nudge(key, distance) {
      await learner.tabTo('application', 'Move bullet');
      for (let left = distance; left > 0; left -= left >= 10 ? 10 : 1) {
        await learner.press(left >= 10 ? `Shift+${key}` : key);
      }
    },
    async choose(answer) {
      assert.doesNotMatch(await learner.read('Stage'), /Code says: \w/);
      await learner.use('button', new RegExp(`^${answer}$`, 'i'));
      await learner.hear('Done.');
    },
    async write(code) {
      await learner.tabTo('textbox', 'Your code');
      await learner.press('Control+A');
      await page.keyboard.insertText(code);
    },
  };
  return learner;
}

async function doDrags(learner) {
  let { bullet, alien } = await learner.scene();
  await learner.nudge('ArrowRight', alien.right - bullet.x + 1);
  await learner.hear(/It is 1 to the right.*Code says: miss/);
  await learner.tabTo('button', 'To the start');
  await learner.press('Space');
  await learner.hear('Nothing has run yet');
  await learner.press('End');
  await learner.hear('Code says: miss');

  await learner.turnTo('Every place is two numbers');
  ({ bullet, alien } = await learner.scene());
  await learner.nudge('ArrowUp', bullet.y - alien.top + 1);
  await learner.hear('Done.');
}

async function doPredictions(learner) {
  await learner.turnTo('First, check x');
  await learner.choose((await learner.scene()).inside.x);

  await learner.turnTo('Then check y');
  const { x, y } = (await learner.scene()).inside;
  await learner.choose(['neither', 'only x', 'only y', 'both'][x + 2 * y]);

  await learner.turnTo('Is 16 inside?');
  const { inside } = await learner.scene();
  await learner.choose(inside.x && inside.y);
}

async function doOldTutorial(learner) {
  await learner.turnTo('Aliens move');
  const { alien } = await learner.scene();
  await learner.use('application', 'Move bullet');
  await learner.isAt('spinbutton', 'bullet.x');
  for (const number of [alien.right - 1, alien.bottom - 1]) {
    await learner.press('Control+A');
    await learner.type(`${number}`);
    await learner.press('Tab');
  }
  await learner.hear('Done.');

  await learner.turnTo('A rule from an old tutorial');
  assert.doesNotMatch(await learner.read('Code'), /bullet\.y ≥/);
  await learner.nudge('ArrowUp', 20);
  await learner.hear(/But geometry says: miss.*Done\./);

  await learner.turnTo('Think like the computer');
  const scene = await learner.scene();
  const checks = [...(await learner.read('Code')).matchAll(/if (\w+)\.(\w+) (\S) (\d+)/g)];
  assert.equal(checks.length, 4);
  await learner.choose(checks.every(([, body, field, sign, number]) => {
    const over = scene[body][field] - number;
    return { '=': over === 0, '≥': over >= 0, '≤': over <= 0 }[sign];
  }));

  await learner.turnTo('Mend it');
  await learner.write(rightCode);
  await learner.use('button', 'Check my code', 'Shift+Tab');
  await learner.hear('Done.');
}

async function doLastPages(learner) {
  await learner.turnTo('What do 55 aliens cost?');
  const [, alive] = /with (\d+) alive/.exec(await learner.read('Stage'));
  await learner.tabTo('textbox', 'Your answer');
  await learner.type(`${4 * alive}\n`);
  await learner.hear('Done.');

  await learner.turnTo('Write it yourself');
  await learner.write(rightCode);
  await learner.type(' and');
  await learner.hear('Line 2: ');
  await learner.type(' True');
  await learner.press('Control+Enter');
  await learner.hear('Done.');
}

for (const way of waysFor('keyboard')) {
  test(`a whole lesson is done by the keyboard and the text alone: ${way}`, async (t) => {
    const learner = learnerAt(await openPage(t, { way }));
    // Inside a frame, the first Tab comes from the page round it.
    await learner.tabTo('button', 'File');
    for (const part of [doDrags, doPredictions, doOldTutorial, doLastPages]) await part(learner);
    await learner.use('button', /^Lesson: /, 'Shift+Tab');
    await learner.isAt('menuitemradio', /Did the bullet hit\?.*all done/);
  });
}

test('Tab leaves the page, and popups take the focus and give it back', async (t) => {
  const { page, root } = await openPage(t, { way: 'frame', address: '#lesson=point-box&page=11' });
  const learner = learnerAt({ page, root });
  await page.evaluate(() => document.body.append(document.createElement('button')));
  await learner.tabTo('textbox', 'Your code');
  await learnerAt({ page, root: page }).tabTo('button', '');

  await learner.use('button', 'Help', 'Shift+Tab');
  await learner.isAt('menuitem', 'Keys and mouse');
  await learner.press('End');
  await learner.press('Enter');
  await learner.isAt('dialog', 'Hitbox Lab');
  assert.equal(await root.getByRole('region').count(), 0);
  await learner.press('Escape');
  await learner.isAt('button', 'Help');
});

test('the focus shows on what it stands for, and the mouse goes through', async (t) => {
  const { page, root } = await openPage(t);
  const learner = learnerAt({ page, root });
  await learner.tabTo('button', 'Next');
  const next = learner.find('button', 'Next');
  assert.equal(await next.evaluate((each) => getComputedStyle(each).outlineStyle), 'solid');
  const { x, y, width, height } = await next.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await learner.find('heading', 'Every place is two numbers').waitFor();
  assert.equal(await root.getByRole('main').locator(':focus').count(), 0);
});

/** Each screen and dialog: the keys or the menu's items that open it, and what then shows. */
const views = [
  ['F1', 'dialog', 'Keys and mouse'],
  ['Control+E', 'dialog', 'Export'],
  ['Control+Shift+K', 'dialog', 'Deck'],
  ['Control+H', 'dialog', 'Earlier versions'],
  [['Help', 'About'], 'dialog', 'Hitbox Lab'],
  [['File', 'Title and caption'], 'dialog', 'Title and caption'],
  [['File', 'Mark a folder'], 'dialog', 'Mark a folder'],
  [['Edit', 'Name, group and look'], 'dialog', 'Body'],
  [['View'], 'menuitemcheckbox', 'Hide the outcome'],
  ['Control+L', 'region', 'All lessons'],
  ['F5', 'button', 'Onward'],
];

for (const [name, device, theme] of [
  ['laptop', laptop, 'Light'],
  ['laptop', laptop, 'Dark'],
  ['phone', phone, 'Light'],
]) {
  test(`axe-core finds nothing on a ${name}, in the theme ${theme}`, async (t) => {
    const { page, root } = await openPage(t, { device, address: '#lesson=point-box&page=9' });
    const learner = learnerAt({ page, root });
    await root.evaluate(axe.source);
    const audit = async (where) => {
      const { violations, passes } = await root.evaluate(() => window.axe.run());
      const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`));
      assert.deepEqual(found, [], where);
      assert(passes.some(({ id }) => id === 'button-name'));
    };
    const pick = async ([first, ...rest]) => {
      const items = root.getByRole('menuitem').or(root.getByRole('menuitemcheckbox'));
      await learner.find('button', device === phone ? 'Menu' : first).press('Enter');
      for (const item of device === phone ? [first, ...rest] : rest) {
        await items.filter({ hasText: new RegExp(`^${item}`) }).last().press('Enter');
      }
    };

    await pick(['View', 'Theme', theme]);
    const body = learner.find('application', 'Move bullet');
    await body.waitFor();
    await audit('a lesson');
    for (const [way, role, shown] of views) {
      await body.focus();
      await (Array.isArray(way) ? pick(way) : learner.press(way));
      await learner.find(role, shown).waitFor();
      await audit(shown);
      await learner.press('Escape');
      await learner.find(role, shown).waitFor({ state: 'detached' });
      if (device === phone && role.startsWith('menu')) await learner.press('Escape');
    }
    await page.evaluate(() => location.assign('#lesson=coins&page=11'));
    await learner.find('application', 'Play the game').waitFor();
    await audit('a game');
  });
}
