// A learner's own game in the page.

import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { openPage, temporaryFolder } from './browser.mjs';
import { python } from './commands.mjs';
import { userAt } from './hands.mjs';

const sticky = 'tests/replay/games/sticky_bat.py';

test('a dropped game is played, explained, mended and exported', async (t) => {
  const user = await userAt(await openPage(t));
  await user.drop(join(process.cwd(), sticky));
  await user.find('heading', 'sticky_bat.py').waitFor();
  await user.press('Space');
  await user.find('button', /^Stuck, frame 14/).waitFor();
  await user.press('Escape');
  await user.tap('button', /^Stuck, frame 14/);
  await user.see(/the ball does not get clear/);

  await user.tap('button', /^Export/);
  await user.select('Format', 'SVG drawing');
  const path = await user.download(() => user.tap('button', /^Export$/));
  assert.match(readFileSync(path, 'utf8'), /<title>sticky_bat.py, frame 14</);

  await user.tap('button', 'Back to the game');
  await user.tap('textbox', 'Your code');
  await user.press('Control+A');
  const mended = readFileSync(sticky, 'utf8').replace(/(\w+) = -\1/, '$1 = 0; ball.y -= 99');
  await user.devTools.send('Input.insertText', { text: mended });
  await user.see(/^Gone: Stuck/);
});

test('sketches in JavaScript and in Java open as games', async (t) => {
  const user = await userAt(await openPage(t));
  for (const [name, code] of [
    ['a.js', 'function setup() { print("half is " + 1 / 2); }\nfunction draw() {}'],
    ['b.pde', 'void setup() { println("half is " + 1 / 2 + "!"); }\nvoid draw() {}'],
  ]) {
    const path = join(temporaryFolder(t), name);
    writeFileSync(path, code);
    await user.drop(path);
    await user.see(name === 'a.js' ? 'half is 0.5' : 'half is 0!');
  }
});

test('a game in a dropped folder finds its pictures', async (t) => {
  const folder = join(temporaryFolder(t), 'my game');
  mkdirSync(join(folder, 'art'), { recursive: true });
  python('Image.new("RGB", (21, 13), "red").save(path)', join(folder, 'art', 'ship.png'));
  writeFileSync(join(folder, 'main.py'), `import pygame
screen = pygame.display.set_mode((200, 100))
ship = pygame.image.load("art/ship.png")
print("size", ship.get_size())
while True:
    screen.blit(ship, (5, 5))
    pygame.display.flip()
`);
  const user = await userAt(await openPage(t));
  await user.drop(folder);
  await user.see('size (21, 13)');
});
