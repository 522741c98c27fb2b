// What goes in and out of the page: downloads, chosen and dropped files, and the clipboard.

import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { newProfile, openPage, temporaryFolder, ways } from './browser.mjs';
import { onDesktop, python } from './commands.mjs';
import { rightCode, until, userAt } from './hands.mjs';

const writing = '#lesson=point-box&page=11';

/** For each format: its choice in the dialog, how Python reads it, and what that must print. */
const formats = [
  ['PNG picture', 'png', 'im = Image.open(path); im.load(); print(im.size)', /\(1920, 1080\)/],
  ['SVG drawing', 'svg', 'print(ET.parse(path).getroot().tag)', /svg}svg/],
  ['PDF document', 'pdf', 'subprocess.run([f"{sys.prefix}/bin/pdftotext", path, "-"])', /bullet/],
  ['PowerPoint', 'pptx', 'print(pptx.Presentation(path).slides[0].shapes.title.text)', /A game/],
  ['HTML page', 'html', 'print(open(path).read(5000))', /<title>.*(cannot see|bullet)/],
  ['GIF animation', 'gif', 'im = Image.open(path); im.seek(3); print(im.size)', /\(1920, 1080\)/],
  ['PNG picture', 'zip', 'z = ZipFile(path); print(Image.open(z.open(z.filelist[3])))', /1920/],
];

for (const way of ['site', 'file']) {
  test(`every export is downloaded, and opens: ${way}`, async (t) => {
    const user = await userAt(await openPage(t, { way }));
    for (const [choice, ending, reader, expected] of formats) {
      await user.tap('button', /^Export/);
      await user.select('Format', choice);
      if (ending === 'zip') await user.select('Content', 'All steps');
      const path = await user.download(() => user.tap('button', /^Export$/));
      assert(path.endsWith(`.${ending}`), path);
      assert.match(python(reader, path), expected);
    }
  });
}

test('a frame that forbids downloads offers the address of the moment', async (t) => {
  const user = await userAt(await openPage(t, { way: 'frame', address: '#lesson=box-box&page=2' }));
  await user.tap('button', /^Export/);
  await user.tap('button', /^Export$/);
  const address = await user.find('textbox', 'The address of this moment').inputValue();
  const whole = await userAt(await openPage(t, { url: address }));
  await whole.tap('button', /^Export/);
  const path = await whole.download(() => whole.tap('button', /^Export$/));
  assert.match(path, /box-box.*\.png$/);
});

test('a class is marked from a chosen folder or a dropped zip, as on the desktop', async (t) => {
  const folder = join(temporaryFolder(t), 'class 9b');
  mkdirSync(join(folder, 'Zoë'), { recursive: true });
  writeFileSync(join(folder, 'Zoë', 'answer.py'), rightCode);
  writeFileSync(join(folder, 'sam.py'), rightCode.replace('< alien.right', '<= alien.right'));
  writeFileSync(join(folder, 'endless.py'), 'def hits(bullet, alien):\n    while True: pass');
  python('shutil.make_archive(path, "zip", path)', folder);
  const grades = (path) => readFileSync(path, 'utf16le').trim().split('\n')
    .map((row) => row.split('\t').slice(1));
  onDesktop(['check', 'point-box', folder, '--spreadsheet', `${folder}.csv`]);
  assert.equal(grades(`${folder}.csv`).length, 4);

  for (const isZip of [false, true]) {
    const user = await userAt(await openPage(t, { address: writing }));
    await user.pick('File', 'Mark a folder');
    await user.find('dialog', 'Mark a folder').waitFor();
    if (isZip) await user.drop(`${folder}.zip`);
    else await user.choose(folder, () => user.tap('button', 'Choose folder'));
    await until(() => user.find('button', 'Save as CSV').isEnabled());
    const path = await user.download(() => user.tap('button', 'Save as CSV'));
    assert.deepEqual(grades(path), grades(`${folder}.csv`));
  }
});

test('a teacher’s lesson opens from a zip or a folder, and is there after a reload', async (t) => {
  const folder = join(temporaryFolder(t), 'our-own');
  cpSync('lessons/point-box', folder, { recursive: true });
  const head = join(folder, 'lesson.toml');
  writeFileSync(head, readFileSync(head, 'utf8').replace('A game cannot see', 'Année 9'));
  python('shutil.make_archive(path, "zip", path)', folder);
  for (const path of [`${folder}.zip`, folder]) {
    const user = await userAt(await openPage(t));
    await user.drop(path);
    await user.find('heading', 'Année 9').waitFor();
    await user.reload();
    await user.find('heading', 'Année 9').waitFor();
  }
});

test('a scene is saved, opened again, and outlasts a reload', async (t) => {
  const user = await userAt(await openPage(t));
  await user.dragTo('bullet', { x: 20, y: 3 });
  const path = await user.download(() => user.press('Control+S'));
  assert.equal(JSON.parse(onDesktop(['run', path, '--json']).stdout).result, false);

  const other = await userAt(await openPage(t));
  await other.choose(path, () => other.pick('File', 'Open scene'));
  await until(async () => (await other.bodyAt('bullet')).x === 20);
  await other.dragTo('bullet', { x: 5, y: 3 });
  await other.reload();
  assert.deepEqual(await other.bodyAt('bullet'), { x: 5, y: 3 });
  const again = await other.download(() => other.press('Control+S'));
  assert.equal(JSON.parse(onDesktop(['run', again, '--json']).stdout).result, true);
});

test('a file of another kind is refused by name', async (t) => {
  const path = join(temporaryFolder(t), 'essay.docx');
  writeFileSync(path, 'words');
  const user = await userAt(await openPage(t));
  await user.drop(path);
  await user.find('button', /essay\.docx: this is not a scene/).waitFor();
});

test('text is copied and pasted, and a picture is copied', async (t) => {
  const profile = await newProfile(t);
  await profile.grantPermissions(['clipboard-read', 'clipboard-write']);
  const user = await userAt(await openPage(t, { profile, address: writing }));
  const { page } = user;
  const text = `# naïve\n${rightCode}\n`;
  await page.evaluate((given) => navigator.clipboard.writeText(given), text);
  await user.replaceCode('');
  await user.press('Control+V');
  await until(async () => await user.code() === text);
  await user.type('# more');
  await user.press('Control+A');
  await user.press('Control+C');
  await until(() => page.evaluate(async () => /more$/.test(await navigator.clipboard.readText())));

  await user.pick('File', 'Copy picture');
  const width = await until(() => page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return item.types.includes('image/png')
      && (await createImageBitmap(await item.getType('image/png'))).width;
  }));
  assert.equal(width, 1920);
});

test('a frame that forbids the clipboard shows the text instead', async (t) => {
  const user = await userAt(await openPage(t, { way: 'frame' }));
  await user.pick('Edit', 'Copy');
  assert.match(await user.find('textbox', 'The text').inputValue(), /hits\(bullet, alien\)/);
});

test('the licences come with each kind of page', async (t) => {
  for (const way of ways) {
    const user = await userAt(await openPage(t, { way }));
    await user.pick('Help', 'About');
    await user.tap('button', 'Licences');
    assert.match(await user.find('group', 'Their licences').textContent(), /UBUNTU FONT LICENCE/);
  }
});
