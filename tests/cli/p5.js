// What the starter sketches use of p5.js. It prints a dot for each that draws with real numbers.
'use strict';
let numbersDrawn = 0;
for (const name of ['rect', 'ellipse', 'line', 'vertex', 'translate', 'rotate']) {
  globalThis[name] = (...numbers) => {
    if (!numbers.every(Number.isFinite)) throw new Error(`${name} is given ${numbers}`);
    numbersDrawn += numbers.length;
  };
}
const others = 'createCanvas color background fill stroke noStroke strokeWeight textSize text '
  + 'scale push pop beginShape endShape';
for (const name of others.split(' ')) globalThis[name] = () => {};
Object.assign(globalThis, { LEFT_ARROW: 37, UP_ARROW: 38, RIGHT_ARROW: 39, DOWN_ARROW: 40 });
globalThis.CLOSE = 'close';
globalThis.keyIsDown = (code) => code === 39;
globalThis.radians = (degrees) => (degrees * Math.PI) / 180;

// eslint-disable-next-line no-unused-vars -- The test adds the lines that call it.
function play(setup, draw) {
  numbersDrawn = 0;
  setup();
  for (let frame = 0; frame < 100; frame++) draw();
  process.stdout.write(numbersDrawn > 0 ? '.' : '?');
}
