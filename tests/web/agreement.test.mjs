// The page's layers must trace, mark and export exactly as the desktop's do. This is the longest
// of the files, which start in the order of their names.

import assert from 'node:assert/strict';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';

import { temporaryFolder } from './browser.mjs';
import { commandsInNode, onDesktop, python } from './commands.mjs';

const web = await commandsInNode();
const lessons = JSON.parse(onDesktop(['list', '--json']).stdout);

function sameOnBoth(words) {
  const expected = onDesktop(words);
  assert.notEqual(expected.status, 2, expected.stderr);
  assert.deepEqual(web.command(words), expected, words.join(' '));
  return expected;
}

/** Those of a lesson's files, put on the page's disk too. */
function shared(pattern) {
  const paths = globSync(pattern).sort().map((path) => resolve(path));
  for (const path of paths) web.writeFile(path, readFileSync(path));
  return paths;
}

test('learners’ own games play and are explained alike', () => {
  for (const game of shared('tests/{replay,device}/games/*.py')) {
    sameOnBoth(['play', game, '--frames', '150', '--json']);
  }
});

test('JavaScript and Java print alike', () => {
  for (const script of shared('tests/script/{java/*.java,javascript/scripts/*.js}')) {
    sameOnBoth(['exec', script]);
  }
});

/** For each code task, the command that marks its right answers and the lesson's rules. */
function markings({ id, pages }) {
  const rules = shared(`lessons/${id}/rules/*.py`);
  return pages.filter(({ task }) => task).flatMap(({ task }) => {
    const answers = shared(`tests/tasks/answers/${id}/${task.id}.*.py`);
    return answers.length ? [['check', id, ...answers, ...rules, '--task', task.id, '--json']] : [];
  });
}

const grades = ({ stdout }) => JSON.parse(stdout).map(({ file, mark }) => `${file}: ${mark}`);

for (const lesson of lessons) {
  test(`${lesson.id} has the same traces`, () => {
    const run = ['run', lesson.id, '--steps', '--json'];
    for (const index of lesson.pages.keys()) sameOnBoth([...run, '--page', `${index + 1}`]);
    for (const rule of lesson.rules) sameOnBoth([...run, '--rule', rule.id]);
  });

  test(`${lesson.id} has the same marks, even if sin, pow and the like round otherwise`, (t) => {
    t.after(() => web.roundOtherwise(false));
    for (const words of markings(lesson)) {
      web.roundOtherwise(false);
      const expected = sameOnBoth(words);
      web.roundOtherwise(true);
      assert.deepEqual(grades(web.command(words)), grades(expected));
    }
  });
}

test('rounding otherwise changes the last bit of what is not exact', (t) => {
  t.after(() => web.roundOtherwise(false));
  const sums = 'math.sin(1), math.atan2(1, 3), 2 ** 0.3, math.exp(1), 9 ** 0.5';
  web.writeFile('sums.py', `import math\nprint(${sums})`);
  const results = [false, true].map((isOn) => {
    web.roundOtherwise(isOn);
    return web.command(['exec', 'sums.py']).stdout.split(' ').map(Number);
  });
  const gaps = results[0].map((usual, index) => Math.abs(results[1][index] / usual - 1));
  assert.equal(gaps.pop(), 0);
  for (const gap of gaps) assert.ok(gap > 0 && gap < 5e-16, `${gap}`);
});

test('the games play the same', () => {
  for (const game of ['breakout', 'coins', 'invaders', 'tile-seams', 'platformer']) {
    sameOnBoth(['play', game, '--frames', '300', '--json']);
  }
});

test('every format is written, and reads as the desktop’s does', (t) => {
  const folder = temporaryFolder(t);
  const readers = {
    png: 'im = Image.open(path); print(im.size, im.convert("RGB").getpixel((5, 5)))',
    gif: 'im = Image.open(path); print(im.size, im.n_frames)',
    pptx: 'print([slide.shapes.title.text for slide in pptx.Presentation(path).slides])',
    pdf: 'subprocess.run([f"{sys.prefix}/bin/pdftotext", path, "-"], check=True)',
  };
  for (const [format, reader] of Object.entries(readers)) {
    const [path, twin] = ['desktop', 'page'].map((name) => join(folder, `${name}.${format}`));
    web.writeFile(path, '');
    sameOnBoth(['export', 'box-box', '--size', '640x360', '--output', path]);
    writeFileSync(twin, web.readFile(path));
    assert.equal(python(reader, twin), python(reader, path), format);
  }
});

/** Trimming a font numbers its letters anew. */
function renumbered(svg) {
  const ids = [...new Set(svg.match(/\bg\d+-\d+/g))];
  return svg.replace(/\bg\d+-\d+/g, (id) => ids.indexOf(id));
}

// An SVG holds the outline and the place of each letter.
test('the trimmed fonts give the same slides', (t) => {
  const path = join(temporaryFolder(t), 'slide.svg');
  web.writeFile(path, '');
  for (const { id } of lessons) {
    sameOnBoth(['export', id, '--page', '2', '--output', path]);
    const ours = new TextDecoder().decode(web.readFile(path));
    assert.equal(renumbered(ours), renumbered(readFileSync(path, 'utf8')), id);
  }
});
