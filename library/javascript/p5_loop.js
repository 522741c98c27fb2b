// What runs after a p5.js sketch's own lines.

_runSketch(_tellSketch);
