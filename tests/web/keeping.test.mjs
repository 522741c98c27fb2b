// Work must outlast reloads, other tabs, links, a lost network and a move to another computer.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { newProfile, openPage, serve, started } from './browser.mjs';
import { onDesktop } from './commands.mjs';
import { until, userAt } from './hands.mjs';

const writing = '#lesson=point-box&page=11';
const predicting = '#lesson=point-box&page=3';
const predictingLater = '#lesson=point-box&page=8';

async function write(user, code) {
  await user.replaceCode(code);
  await until(async () => await user.code() === code);
}

async function predict(user) {
  await user.tap('button', /^true$/i);
  await user.hear('Done.');
}

async function expectWork(user, code, tasksDone) {
  await user.follow(writing);
  await until(async () => await user.code() === code, code);
  await user.follow('#contents');
  await user.find('button', new RegExp(`Did the bullet hit.*\\b${tasksDone} of 11`)).waitFor();
}

for (const way of ['site', 'file']) {
  test(`progress, and code typed a moment ago, outlast a reload: ${way}`, async (t) => {
    const user = await userAt(await openPage(t, { way, address: predicting }));
    await predict(user);
    await user.follow(writing);
    await write(user, '# mine');
    await user.reload();
    await expectWork(user, '# mine', 1);
  });
}

test('two tabs lose nothing', async (t) => {
  const opened = await openPage(t, { address: writing });
  const { profile, url } = opened;
  const first = await userAt(opened);
  const second = await userAt(await openPage(t, { profile, url, address: writing }));
  await write(first, '# from the first');
  await first.follow(predicting);
  await predict(first);
  await write(second, '# from the second');
  await second.follow(predictingLater);
  await predict(second);
  for (const { page } of [first, second]) await page.goto('about:blank');

  const third = await userAt(await openPage(t, { profile, url }));
  await expectWork(third, '# from the second', 2);
  await third.follow(writing);
  await third.pick('Edit', 'Earlier versions');
  await third.see('from the first');
});

test('refused storage is told of at once', async (t) => {
  const user = await userAt(await openPage(t, { way: 'frame' }));
  await user.find('button', /will not keep anything.*Save my work/).waitFor();
});

test('full storage is told of, and the work is kept once there is room', async (t) => {
  const opened = await openPage(t, { address: writing });
  const user = await userAt(opened);
  await user.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => IDBObjectStore.prototype.put = put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await write(user, '# mine');
  await user.find('button', /storage is full/).waitFor();
  await user.page.evaluate(() => window.makeRoom());
  await user.follow(predicting);
  await predict(user);
  await user.reload();
  await expectWork(user, '# mine', 1);
});

test('the file of one’s work carries it to another browser', async (t) => {
  const school = await userAt(await openPage(t, { address: predicting }));
  await predict(school);
  await school.follow(writing);
  await write(school, '# from school');
  const path = await school.download(() => school.pick('File', 'Save my work'));

  const home = await userAt(await openPage(t, { way: 'file', address: predictingLater }));
  await predict(home);
  await home.choose(path, () => home.pick('File', 'Open my work'));
  await home.hear('Your work is here');
  await home.reload();
  await expectWork(home, '# from school', 2);
});

test('the site works with no network after one visit', async (t) => {
  const { url, stop } = await serve(t);
  const { page, profile } = await openPage(t, { url });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  stop();
  await predict(await userAt(await openPage(t, { profile, url, address: predicting })));
});

test('a shared moment opens for a visitor, whose own work stays', async (t) => {
  const opened = await openPage(t, { address: writing });
  const teacher = await userAt(opened);
  await write(teacher, '# the teacher’s');
  await teacher.dragTo('bullet', { x: 30, y: 2 });
  await teacher.tap('button', /^Share/);
  const link = await teacher.find('textbox', /^Link/).inputValue();
  const html = await teacher.find('textbox', 'HTML to embed').inputValue();

  const profile = await newProfile(t);
  const visitor = await userAt(await openPage(t, { profile, url: opened.url, address: writing }));
  await write(visitor, '# my own');
  await visitor.follow(new URL(link).hash);
  await until(async () => await visitor.code() === '# the teacher’s');
  assert.deepEqual(await visitor.bodyAt('bullet'), { x: 30, y: 2 });
  await write(visitor, '# changed on the visit');
  await visitor.reload();
  await visitor.tap('button', /^My work|own work/);
  await until(async () => await visitor.code() === '# my own');

  await visitor.follow(new URL(link).hash.slice(0, -12));
  await visitor.find('button', /cut off/).waitFor();

  const blog = await profile.newPage();
  await blog.goto((await serve(t, new Map([['blog.html', `<!doctype html>${html}`]]))).url + 'blog.html');
  const [frame] = blog.mainFrame().childFrames();
  await started(frame);
  const reader = await userAt({ page: blog, root: frame });
  await reader.dragTo('bullet', { x: 25, y: 10 });
  assert.equal(await frame.getByRole('button', { name: 'File' }).count(), 0);
});

test('a link from the command line opens, and Back and Forward go between pages', async (t) => {
  const { url } = await serve(t);
  const link = onDesktop(['link', 'point-box', '--page=1', '--set=bullet.x=19', '--site', url]);
  const user = await userAt(await openPage(t, { url: link.stdout.trim() }));
  assert.equal((await user.bodyAt('bullet')).x, 19);
  await user.tap('button', /^Next$/);
  await user.page.waitForURL(/#lesson=point-box&page=2$/);
  await user.page.goBack();
  await user.find('heading', 'A game cannot see').waitFor();
  assert.equal((await user.bodyAt('bullet')).x, 19);
  await user.page.goForward();
  await user.find('heading', 'Every place is two numbers').waitFor();
});
