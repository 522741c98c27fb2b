// In a browser a size has 32 bits, and the call stack is small. Each limit must still end in the
// desktop's own words, and whatever is within it must still work.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { crc32 } from 'node:zlib';

import { newProfile, temporaryFolder } from './browser.mjs';
import { commandsIn, onDesktop } from './commands.mjs';

/** Gives a function that runs a command among some files on both, and wants one answer. */
async function comparer(t) {
  const folder = temporaryFolder(t);
  const web = await commandsIn(await (await newProfile(t)).newPage());
  return async (words, files = {}) => {
    for (const [name, content] of Object.entries(files)) {
      writeFileSync(join(folder, name), content);
      await web.evaluate((it, file) => it.writeFile(...file), [name, content]);
    }
    const expected = onDesktop(words, folder);
    const about = `${words.join(' ')}: ${Object.values(files).join().slice(0, 80)}`;
    assert.deepEqual(await web.evaluate((it, given) => it.command(given), words), expected, about);
    return expected;
  };
}

/** Each is small, or 0, when cut to 32 bits, either as it is or as a count of 16-byte values. */
const huge = ['4294967296', '4294967297', '-4294967295', '268435456', '2 ** 62 + 1'];

const usesOfN = [
  'len([0] * n)',
  'len((1, 2) * n)',
  'len("ab" * n)',
  'len(list(range(n)))',
  'len(range(n))',
  'range(n)[-1]',
  'range(2 * n)[n]',
  'range(n)[1::2]',
  'list(range(0, 3, n))',
  '[1, 2, 3][n]',
  '"abc"[n]',
  '"àbc"[n]',
  '[1, 2, 3][n:]',
  '[1, 2, 3][:n]',
  '[1, 2, 3][::n]',
  '"abc"[n:]',
  '"àbc"[::n]',
  '[1, 2].pop(n)',
  '[1, 2].index(2, n)',
  '[1, 2].insert(n, 0)',
  'len("a".ljust(n))',
  'len("a".center(n, "é"))',
  'len("1".zfill(n))',
  '"a b c".split(" ", n)',
  '"aaa".replace("a", "b", n)',
  'len(f"{1:{n}}")',
  'len(f"{1.5:.{n}f}")',
  'len(("%" + str(n) + "d") % 1)',
  '("{" + str(n) + "}").format(1, 2)',
  'round(1.25, n)',
  'round(125, -n)',
  '1 << n',
  '8 >> n',
  '2 ** n',
  'chr(n + 64)',
  'int("11", n + 1)',
  'list(enumerate("a", n))',
  'random.sample([1, 2, 3], n)',
  'random.randrange(n)',
  'random.choice(range(n))',
  'math.factorial(n)',
];

test('numbers beyond 32 bits are never cut short', async (t) => {
  const same = await comparer(t);
  for (const use of usesOfN) {
    for (const n of huge) {
      const code = `import math, random\nrandom.seed(1)\nn = ${n}\nprint(${use})\n`;
      await same(['exec', 'a.py'], { 'a.py': code });
    }
  }
});

test('work and memory run out at the same place', async (t) => {
  const same = await comparer(t);
  const kept = ['[i]', '(i, i)', '{i: i}', 'str(i)', 'lambda: i', '(x for x in [i])', '2**70 + i'];
  for (const item of kept) {
    const code = `def hits(a, b):\n  all = []\n  for i in range(10 ** 9):\n    all.append(${item})\n`
      + '    if i % 1000 == 0:\n      print(i)\n';
    const { stderr } = await same(['run', 'box-box', '--code', 'a.py'], { 'a.py': code });
    assert.match(stderr, /limit/);
  }
  for (const growth of ['s = s + s', 's = s.replace("a", s)', 's = s.join([s] * 70000)']) {
    const code = `s = "a" * 70000\nwhile True:\n  ${growth}\n  print(len(s))\n`;
    assert.match((await same(['exec', 'a.py'], { 'a.py': code })).stderr, /limit/);
  }
});

const nested = (open, middle, close) => (depth) =>
  open.repeat(depth) + middle + close.repeat(depth);
const deepExpressions = [
  nested('(', '1', ')'),
  nested('[', '1', ']'),
  nested('-', '1', ''),
  nested('abs(', '1', ')'),
  nested('1 + ', '1', ''),
  nested('not ', '1', ''),
  nested('1 if a.x else ', '1', ''),
  nested('lambda: ', '1', ''),
  nested('[', '1', ' for i in [1]]'),
];

test('the deepest code fits the call stack, and deeper code is refused', async (t) => {
  const same = await comparer(t);
  const blocks = (depth) =>
    Array.from({ length: depth }, (_, at) => `${' '.repeat(at + 1)}if a.w:\n`);
  const bodies = [
    ...deepExpressions.flatMap((make) => [30, 48, 95, 20_000].map((depth) => ` x = ${make(depth)}\n`)),
    ...[95, 500].map((depth) => `${blocks(depth).join('')}${' '.repeat(depth + 1)}x = 1\n`),
    ...[95, 5000].map((depth) => ` if a.w == 0: x = 0\n${' elif a.w == 0: x = 0\n'.repeat(depth)}`),
  ];
  for (const body of bodies) {
    const files = { 'a.py': `def hits(a, b):\n${body} return True\n` };
    await same(['run', 'box-box', '--code', 'a.py', '--steps', '--json'], files);
    for (const language of ['pseudocode', 'cpp']) {
      await same(['code', 'box-box', '--code', 'a.py', '--language', language]);
    }
  }
});

test('the deepest calls and data fit the call stack', async (t) => {
  const same = await comparer(t);
  const calls = ['f(n - 1)', 'max([n - 1], key=f)', 'sum(f(m) for m in [n - 1])'];
  const wrappings = ['enumerate(x)', 'zip(x)', '(y for y in x)'];
  const uses = ['print(x)', 'print(x == y, x < y)', 'print(len({x}))', 'return x'];
  const bodies = [
    ...calls.flatMap((call) => [300, 990, 5000].map((depth) =>
      ` def f(n):\n  return n and ${call}\n print(f(${depth}))\n`)),
    ...uses.flatMap((use) => [98, 20_000].map((depth) =>
      ` x = y = ()\n for i in range(${depth}):\n  x, y = (x,), (y,)\n ${use}\n`)),
    ...wrappings.flatMap((wrapped) => [90, 990, 20_000].map((depth) =>
      ` x = [1]\n for i in range(${depth}):\n  x = ${wrapped}\n print(len(list(x)))\n`)),
  ];
  for (const body of bodies) {
    await same(['run', 'box-box', '--code', 'a.py'], { 'a.py': `def hits(a, b):\n${body} return True\n` });
  }
});

const little = (number, length) =>
  Array.from({ length }, (_, at) => Number(BigInt(number) >> BigInt(8 * at) & 255n));
const bytes = (...parts) => Uint8Array.from(parts.flatMap((part) => [...Buffer.from(part)]));

/** One stored file, which claims in a Zip64 field to have this size. */
function zipClaiming(size, name, text) {
  const extra = bytes(little(1, 2), little(16, 2), little(size, 8), little(text.length, 8));
  const lengths = bytes(little(-1, 8), little(name.length, 2), little(extra.length, 2));
  const facts = bytes(little(45, 2), little(0, 8), little(crc32(text), 4), lengths);
  const file = bytes('PK\x03\x04', facts, name, extra, text);
  const listing = bytes('PK\x01\x02', little(45, 2), facts, little(0, 14), name, extra);
  const place = bytes(little(listing.length, 4), little(file.length, 4), little(0, 2));
  return bytes(file, listing, 'PK\x05\x06', little(0, 4), little(1, 2), little(1, 2), place);
}

test('files and pictures that claim huge sizes are refused', async (t) => {
  const same = await comparer(t);
  const answer = 'def hits(a, b):\n  return True\n';
  const marking = async (size) => {
    const files = { 'a.zip': zipClaiming(size, 'ada.py', answer) };
    return (await same(['check', 'box-box', 'a.zip'], files)).stdout;
  };
  assert.notEqual(await marking(2 ** 32 + answer.length), await marking(answer.length));

  const refused = async (...given) => assert.equal((await same(...given)).status, 2);
  for (const size of ['65536x65536', '4294967396x100']) {
    await refused(['export', 'box-box', '--size', size, '--output', 'a.png']);
  }
  await refused(['play', 'breakout', '--frames', '4294967297']);
  const body = 'format = 1\n[[body]]\nname = "a"\nshape = "box"\nx = 0\ny = 0\nw = 1\nh = 1\n';
  const additions = [
    'group = "all"\nscatter = { count = 4294967297, w = 9, h = 9 }',
    'group = "all"\nrepeat = { columns = 65536, rows = 65536, dx = 1, dy = 1 }',
    ...[250, 20_000].map((depth) => `vx = ${nested('[', '', ']')(depth)}`),
  ];
  for (const more of additions) {
    await refused(['run', 'box-box', '--scene', 'a.toml'], { 'a.toml': body + more });
  }
  await same(['check', 'box-box', 'a.ipynb'], { 'a.ipynb': `{"cells": ${nested('[', '', ']')(200_000)}}` });
});
