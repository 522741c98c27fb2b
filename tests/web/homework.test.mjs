// Homework from the teacher to the class and back: as a file, a link and a SCORM package.

import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

import axe from 'axe-core';

import { newProfile, openPage, phone, serve, started, temporaryFolder } from './browser.mjs';
import { onDesktop, python } from './commands.mjs';
import { rightCode, until, userAt } from './hands.mjs';

const tasks = 'make-it-miss,predict-x,write-hits';
const eitherAxis = rightCode.replace(' and ', ' or ');

async function audit(root) {
  await root.evaluate(axe.source);
  const { violations } = await root.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id} ${nodes[0].html.slice(0, 99)}`), []);
}

async function begin(user, name) {
  await user.tap('textbox', 'Your name');
  await user.type(`${name}\n`);
  await user.see(`${name}: 3 of 3 left`);
}

/** From the list of tasks, and back to it. Gives where the prediction's bullet was. */
async function doTasks(user, { predictsRight, code }) {
  const next = () => user.tap('button', /^Next$/);
  await user.tap('button', /^Start$/);
  await user.dragTo('bullet', { x: 22, y: 8 });
  await user.hear('Done.');
  await next();
  await user.find('heading', 'First, check x').waitFor();
  assert.doesNotMatch(await user.root.getByRole('main').ariaSnapshot(), /left_ok/);
  const [bullet, alien] = [await user.bodyAt('bullet'), await user.bodyAt('alien')];
  const isInside = alien.x <= bullet.x && bullet.x < alien.x + 16;
  await user.tap('button', new RegExp(`^${isInside === predictsRight}$`, 'i'));
  await user.hear(predictsRight ? 'Right' : 'Not quite');
  await next();
  await user.showTab('Code');
  await user.replaceCode(code);
  await user.press('Escape');
  await user.showTab('Lesson');
  await next();
  await user.see(code === rightCode ? 'All done' : '1 of 3 left');
  return bullet;
}

test('homework is set, done by a class, handed in and marked', async (t) => {
  const teacher = await userAt(await openPage(t));
  await teacher.pick('File', 'Set homework');
  await teacher.tap('button', 'Untick all');
  for (const page of [1, 3, 11]) await teacher.tap('checkbox', new RegExp(`^${page} `));
  const file = await teacher.download(() => teacher.tap('button', 'Save as one file'));

  const folder = temporaryFolder(t);
  const bullets = new Set();
  for (const [name, device, work] of [
    ['Ada', undefined, { predictsRight: true, code: rightCode }],
    ['Zoë <b>', phone, { predictsRight: false, code: eitherAxis }],
    ['Ben', undefined, { predictsRight: true, code: eitherAxis }],
  ]) {
    const student = await userAt(await openPage(t, { device, url: pathToFileURL(file).href }));
    await begin(student, name);
    bullets.add(JSON.stringify(await doTasks(student, work)));
    await student.reload();
    await student.tap('button', `Go on as ${name}`);
    await student.see(work.code === rightCode ? 'All done' : '1 of 3 left');
    await audit(student.root);
    const handIn = await student.download(() => student.tap('button', /^Hand in/));
    assert(readFileSync(handIn).length < 3000);
    copyFileSync(handIn, join(folder, basename(handIn)));
    await student.page.close();
  }
  assert.equal(bullets.size, 3);

  const rows = JSON.parse(onDesktop(['check', 'point-box', folder, '--json']).stdout);
  assert.deepEqual(rows.map((row) => [row.student, row.slip, ...row.tasks.map((it) => it.mark)]), [
    ['Ada', null, 'passed', 'passed', 'passed'],
    ['Ben', 'either-axis', 'passed', 'passed', 'wrong'],
    ['Zoë <b>', 'either-axis', 'passed', 'wrong', 'wrong'],
  ]);
  assert(rows.every((row) => !row.message.includes('numbers')));

  await teacher.follow('#lesson=coins');
  await teacher.pick('File', 'Mark a folder');
  await teacher.drop(folder);
  await teacher.find('radio', 'What to teach next').waitFor();
  const zip = await teacher.download(() => teacher.tap('button', 'Save report'));
  python(`ZipFile(path).extractall("${folder}")`, zip);
  const report = await teacher.page.context().newPage();
  await report.goto(pathToFileURL(join(folder, 'point-box-report.html')).href);
  await report.getByRole('heading', { name: /^2 students Joins the two axes/ }).waitFor();
  for (const { student, tasks: marks } of rows) {
    const points = +marks.reduce((sum, each) => sum + each.score, 0).toFixed(2);
    await report.getByRole('row', { name: student }).getByText(`${points} of 3`).waitFor();
  }
  await audit(report);
  await report.getByRole('link', { name: 'Put it on the board' }).click();
  const board = await report.locator('.board:target').boundingBox();
  assert.deepEqual(board, { x: 0, y: 0, ...report.viewportSize() });
  await report.goBack();
  await report.getByRole('link', { name: 'Zoë <b>' }).click();
  await report.getByText('A common slip').waitFor();
  await audit(report);
});

test('the single file sets homework too, and a link outlasts a reload', async (t) => {
  const teacher = await userAt(await openPage(t, { way: 'file', address: '#lesson=coins' }));
  await teacher.pick('File', 'Set homework');
  const file = await teacher.download(() => teacher.tap('button', 'Save as one file'));
  const opened = await userAt(await openPage(t, { url: `${pathToFileURL(file).href}#lesson=coins` }));
  await opened.see('It has 11 tasks');

  const { url } = await serve(t);
  const link = onDesktop(['assign', 'point-box', '--tasks', tasks, '--site', url]).stdout.trim();
  const student = await userAt(await openPage(t, { url: link }));
  await begin(student, 'Ada');
  await student.tap('button', /^Start$/);
  await student.reload();
  await student.find('button', 'Go on as Ada').waitFor();
});

/** A course that holds the package in a frame, and starts from what an earlier visit left. */
async function attend(t, page, stored = {}) {
  const core = { student_id: 's7', student_name: 'Lovelace, Ada', ...stored.core };
  const course = `<!doctype html><body style="margin: 0"><script src="scorm.js"></script><script>
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON(${JSON.stringify({ cmi: { ...stored, core } })});
    window.faults = [];
    window.committed = null;
    API.on('LMSSetValue', () => API.lastErrorCode === '0' || faults.push(API.lastErrorCode));
    API.on('LMSCommit', () => committed = API.renderCMIToJSONObject().cmi);
    </script><iframe src="sco.html" style="border: 0; width: 100vw; height: 99vh"></iframe>`;
  const { url } = await serve(t, new Map([
    ['course.html', course],
    ['sco.html', page],
    ['scorm.js', readFileSync('node_modules/scorm-again/dist/scorm12.js')],
  ]));
  const tab = await (await newProfile(t)).newPage();
  await tab.goto(`${url}course.html`);
  const root = tab.mainFrame().childFrames()[0];
  await started(root);
  const user = await userAt({ page: tab, root });
  user.record = () => tab.evaluate(() => window.committed);
  user.leave = async () => {
    await root.goto('about:blank');
    assert(await tab.evaluate(() => window.API.isTerminated()));
    assert.deepEqual(await tab.evaluate(() => window.faults), []);
    return user.record();
  };
  return user;
}

test('a SCORM package runs, scores and resumes on another computer', async (t) => {
  const folder = temporaryFolder(t);
  const { status } = onDesktop(['assign', 'point-box', '--tasks', tasks, '-o', 'a.zip'], folder);
  assert.equal(status, 0);
  python(`ZipFile(path).extractall("${folder}")`, join(folder, 'a.zip'));
  const page = readFileSync(join(folder, 'index.html'));

  const first = await attend(t, page);
  await first.see('Ada Lovelace: 3 of 3 left');
  assert.equal((await first.record()).core.lesson_status, 'incomplete');
  await doTasks(first, { predictsRight: false, code: `${eitherAxis} # mine` });
  const { core, suspend_data } = await first.leave();
  assert.deepEqual([core.lesson_status, core.exit], ['incomplete', 'suspend']);
  assert(core.score.raw > 33 && core.score.raw < 66, core.score.raw);
  assert(suspend_data.length <= 4096);

  const { lesson_status, score } = core;
  const second = await attend(t, page, { suspend_data, core: { lesson_status, score } });
  await second.find('button', /First, check x.*first try wrong/).waitFor();
  await second.tap('button', /^Go on$/);
  await until(async () => (await second.code()).includes('# mine'));
  await second.replaceCode(rightCode);
  await second.tap('button', 'Check my code');
  await until(async () => (await second.record()).core.lesson_status === 'completed');
  assert.equal((await second.leave()).core.score.raw, '67');

  const alone = await openPage(t, { url: pathToFileURL(join(folder, 'index.html')).href });
  await alone.root.getByText('cannot reach your course').first().waitFor({ state: 'attached' });
});
