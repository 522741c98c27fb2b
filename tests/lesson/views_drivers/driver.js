// Reads scenes, calls a rule on each, and prints the result and the scene as the rule left it.
'use strict';
const input = require('fs').readFileSync(process.argv[2], 'utf8').trim().split(/\s+/).reverse();
const readWord = () => input.pop();
const readNumber = () => Number(readWord());
const readMany = (read) => Array.from({ length: readNumber() }, read);

function readBody(classNamed) {
  const shape = readWord();
  const [x, y, vx, vy, alive] = Array.from({ length: 5 }, readNumber);
  const details = {
    point: () => [x, y],
    box: () => [x, y, readNumber(), readNumber()],
    'turned-box': () => [x, y, readNumber(), readNumber(), readNumber()],
    circle: () => [x, y, readNumber()],
    segment: () => [x, y, readNumber(), readNumber()],
    polygon: () => [readMany(() => [readNumber(), readNumber()])],
    sprite: () => [x, y, readMany(() => [...readWord()].map((pixel) => pixel === '#'))],
  }[shape]();
  let body;
  try {
    const className = shape.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());
    body = new (classNamed(className))(...details);
  } catch {
    // The scene has a body of a shape that the rule is never given.
    const fields = { box: 'x y w h', circle: 'x y r', segment: 'x y x2 y2', polygon: 'points' };
    const names = (fields[shape] ?? 'x y pixels').split(' ');
    body = { x, y, ...Object.fromEntries(details.map((detail, i) => [names[i], detail])) };
  }
  return Object.assign(body, { shape, vx, vy, alive: alive === 1 });
}

function bodyWords(body) {
  const details = {
    point: () => [],
    box: () => [body.w, body.h],
    'turned-box': () => [body.w, body.h, body.angle],
    circle: () => [body.r],
    segment: () => [body.x2, body.y2],
    polygon: () => [body.points.length, ...body.points.flat()],
    sprite: () => [
      body.pixels.length,
      ...body.pixels.map((row) => row.map((lit) => (lit ? '#' : '.')).join('')),
    ],
  }[body.shape]();
  return [body.shape, body.x, body.y, body.vx, body.vy, Number(body.alive), ...details].join(' ');
}

// eslint-disable-next-line no-unused-vars -- The test adds the line that calls it.
function drive(classNamed, rule) {
  readMany(() => {
    const bodies = readMany(() => readBody(classNamed));
    const readValue = () => (readWord() === 'body' ? bodies[readNumber()] : readMany(readValue));
    const words = (value) => {
      if (Array.isArray(value)) return ['list', value.length, ...value.map(words)].join(' ');
      if (bodies.includes(value)) return `body ${bodies.indexOf(value)}`;
      return new Map([[true, 'True'], [false, 'False'], [null, 'None']]).get(value) ?? value;
    };
    const given = readValue();
    const result = rule(...given);
    console.log([words(result), bodies.length, ...bodies.map(bodyWords), words(given)].join(' '));
  });
}
