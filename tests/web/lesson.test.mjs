// The first lesson from end to end, and a game, by mouse and by finger.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { laptop, openPage, phone, waysFor } from './browser.mjs';
import { rightCode, until, userAt } from './hands.mjs';

async function doLesson(user) {
  const turnTo = async (title) => {
    await user.tap('button', /^Next$/);
    await user.find('heading', title).waitFor();
  };
  const done = () => user.hear('Done.');
  const choose = (answer) => user.tap('button', new RegExp(`^${answer}$`, 'i'));
  const check = async (code) => {
    await user.showTab('Code');
    await user.replaceCode(code);
    await user.tap('button', 'Check my code');
  };

  await user.dragTo('bullet', { x: 22, y: 8 });
  await done();
  await turnTo('Every place is two numbers');
  await user.dragTo('bullet', { x: 8, y: -2 });
  await done();
  await turnTo('First, check x');
  await choose('true');
  await done();
  await turnTo('Then check y');
  await choose('only y');
  await done();
  await turnTo('Is 16 inside?');
  await choose('false');
  await done();
  await turnTo('Aliens move');
  await user.dragTo('bullet', { x: 35, y: 21 });
  await done();
  await turnTo('A rule from an old tutorial');
  await user.dragTo('bullet', { x: 8, y: -2 });
  await done();
  await turnTo('Think like the computer');
  await choose('true');
  await done();
  await turnTo('Mend it');
  await check(rightCode.replace('< alien.right', '<= alien.right'));
  await user.hear('should give False');
  await check(rightCode);
  await done();
  await user.showTab('Lesson');
  await turnTo('What do 55 aliens cost?');
  await user.tap('textbox', 'Your answer');
  await user.type('220\n');
  await done();
  await turnTo('Write it yourself');
  await check(rightCode);
  await done();

  await user.pick('View', 'All lessons');
  await user.find('button', /Did the bullet hit\?.*all done/i).waitFor();
}

for (const [means, device] of Object.entries({ mouse: laptop, finger: phone })) {
  for (const way of waysFor(means)) {
    test(`a whole lesson is done by ${means}: ${way}`, async (t) => {
      const user = await userAt(await openPage(t, { way, device }));
      // This notice stays until it is pressed, and would lie over the editor.
      if (way === 'frame') await user.tap('button', /will not keep anything/);
      await doLesson(user);
    });
  }
}

test('two fingers zoom the stage, and move no body', async (t) => {
  const user = await userAt(await openPage(t, { device: phone }));
  const width = async () => (await user.boxOf('application', 'Move alien')).width;
  const [before, place] = [await width(), await user.bodyAt('alien')];
  const { x, y } = await user.placeOf('application', 'Move alien');
  const apart = (reach) => [{ x: x - reach, y }, { x: x + reach, y }];
  await user.pointer.land(...apart(80));
  for (const reach of [70, 60, 50, 40]) await user.pointer.move(...apart(reach)).then(user.settle);
  await user.pointer.lift();
  await until(async () => await width() < 0.7 * before);
  assert.deepEqual(await user.bodyAt('alien'), place);
});

test('a game is played by its keys, and by the buttons on a phone', async (t) => {
  for (const device of [laptop, phone]) {
    const address = '#lesson=coins&page=11';
    const user = await userAt(await openPage(t, { device, address }));
    const before = await user.bodyAt('tank');
    if (device === phone) {
      await user.pointer.land(await user.placeOf('button', /^Right$/));
    } else {
      await user.press('Space');
      await user.page.keyboard.down('ArrowRight');
    }
    await user.hear('Coins: 9'); // There is one straight ahead.
    await (device === phone ? user.pointer.lift() : user.page.keyboard.up('ArrowRight'));
    await user.tap('button', /^Play or pause/);
    assert((await user.bodyAt('tank')).x > before.x + 30);
    await user.page.close();
  }
});

test('accents, input methods and a phone’s corrections reach the editor', async (t) => {
  const address = '#lesson=point-box&page=11';
  const user = await userAt(await openPage(t, { device: phone, address }));
  await user.showTab('Code');
  await user.replaceCode('# ');
  for (const [drafts, settled] of [[['´'], 'é'], [['t', 'te', 'teh'], 'the'], [['ni'], '你']]) {
    for (const draft of drafts) await user.compose(draft);
    await user.devTools.send('Input.insertText', { text: settled });
  }
  await user.type('\nx');
  await until(async () => await user.code() === '# éthe你\nx');
});

test('a still page draws nothing, and draws again when WebGL is given back', async (t) => {
  const user = await userAt(await openPage(t));
  const { page } = user;
  await page.evaluate(() => {
    const gl = document.querySelector('canvas').getContext('webgl2');
    const blit = gl.blitFramebuffer;
    Object.assign(window, { drawn: 0, loser: gl.getExtension('WEBGL_lose_context') });
    gl.blitFramebuffer = (...given) => {
      window.drawn += 1;
      blit.apply(gl, given);
    };
  });
  await until(async () => {
    await page.evaluate(() => window.drawn = 0);
    await page.waitForTimeout(1000);
    return page.evaluate(() => window.drawn === 0);
  });
  const picture = await page.screenshot();
  await page.evaluate(() => window.loser.loseContext());
  await user.settle();
  assert(!picture.equals(await page.screenshot()));
  await page.evaluate(() => window.loser.restoreContext());
  await until(async () => picture.equals(await page.screenshot()));
});
