// --- functions take any number of arguments
function f(a, b = a * 2, ...more) { return [a, b, more]; }
console.log(f(), f(1), f(1, undefined), f(1, null), f(1, 2, 3, 4), f(...[5, 6], 7), ((a) => a)(1, 2));
const grow = (list = []) => { list.push(1); return list; };
console.log(grow(), grow(), (function () {})(), f.name, grow.name);
// --- closures
function counter() { let n = 0; return { up: () => ++n, get value() { return n; } }; }
const [a, b] = [counter(), counter()];
a.up(); a.up(); b.up();
const fact = (n) => (n < 2 ? 1 : n * fact(n - 1));
console.log(a.value, b.value, fact(20), ((x) => (y) => x + y)(1)(2));
// --- this is the object before the dot
const ball = {
  x: 1,
  move(by) { this.x += by; return this; },
  twice: function () { [1, 2].forEach((n) => this.move(n)); },
};
ball.move(1).move(2).twice();
const other = { x: 100, move: ball.move };
other.move(1); other["move"](1);
ball.move.call(other, 10); ball.move.apply(other, [20]); ball.move.bind(other, 30)();
console.log(ball.x, other.x);
// --- classes
class Shape {
  static count = 0;
  static #secret = 4;
  sides = 0;
  #id = ++Shape.count;
  constructor(x) { this.x = x; }
  get id() { return this.#id; }
  get left() { return this.x; }
  set left(value) { this.x = value; }
  describe() { return `shape ${this.id}`; }
  static describe() { return `${this.count} shapes ${Shape.#secret}`; }
  toString() { return `<${this.x}>`; }
}
class Box extends Shape {
  sides = 4;
  right = this.x + 10;
  onHit = () => this.sides;
  constructor(x, w) { super(x); this.w = w; }
  describe() { return `${super.describe()}, a box from ${super.left}`; }
}
class Square extends Box { isSquare = true; }
const box = new Square(3, 8), hit = box.onHit;
box.left += 2;
console.log(box, box.describe(), Shape.describe(), hit(), box.count, `${box}`, box + "!", [box].join());
console.log(box instanceof Shape, new Shape(1) instanceof Box, [] instanceof Array, box.constructor.name);
// --- constructor functions and prototypes
function Ball(x) { this.x = x; this.grow = function () { this.x *= 2; }; }
Ball.prototype.move = function (by) { this.x += by; };
Ball.prototype.kind = "ball";
Ball.made = 1;
function Fast(x) { Ball.call(this, x); this.fast = true; }
Fast.prototype = Object.create(Ball.prototype);
Fast.prototype.constructor = Fast;
function Empty() {}
function Maker() { return { made: true }; }
const fast = new Fast(1);
fast.move(2); fast.grow();
console.log(fast.x, fast.kind, fast instanceof Ball, Ball.made, new Empty, new Maker(), Object.keys(fast));
// --- object literals
const x = 1, key = "dyn";
const o = { x, "two words": 2, [key + "amic"]: 3, 10: "ten", 2: "two", default: 0, ...{ y: 4, x: 5 } };
o.z = 6; o["w" + 1] = 7; delete o.y; delete o["two words"];
console.log(o, "x" in o, "y" in o, o.hasOwnProperty("z"), o.missing, Object.entries({ a: 1 }));
const counts = {};
for (const word of ["pear", "x", "fig", "key", "pear"]) counts[word] = (counts[word] || 0) + 1;
console.log(counts, counts.x, Object.values(counts), Object.assign({}, counts, { fig: 0 }));
// --- arrays
const a = [3, 1, 10, 2];
console.log(a.push(5, 6), a.pop(), a.shift(), a.unshift(0), a, a.slice(1, -1), a.concat([7], 8), a.at(-1));
console.log([...a].sort(), [...a].sort((p, q) => q - p), a.indexOf(10), a.includes(4), a.join("-"), [].pop());
console.log(a.splice(1, 2, "x"), a, a.splice(-1), a.splice(0, 0), a.splice(1, -1), a.reverse(), a.splice(-9, 1));
const b = [1, 2, 3, 4];
console.log(b.map((n, i) => n * i), b.filter((n) => n % 2), b.reduce((s, n) => s + n), b.reduce((s, n) => s + n, ""));
console.log(b.find((n) => n > 2), b.find((n) => n > 9), b.findIndex((n) => n > 2), b.some((n) => n > 3), b.every((n) => n));
console.log(new Array(3).fill(0), Array(2).length, Array.from("ab"), [[1, [2]], 3].flat(), b.flatMap((n) => [n, n]).length);
console.log(Array.isArray(b), [NaN].includes(NaN), [NaN].indexOf(NaN), [...b.entries()][1], b == b.slice(), b.fill(7, 2));
// --- Map and Set
const ball = {}, m = new Map([["a", 1]]), s = new Set([1, 2, 2]);
m.set(ball, 2).set(3, "three"); s.add(ball).add("1");
console.log(m.get(ball), m.get({}), m.get(6 / 2), m.has("a"), m.size, m.delete("a"), m.delete("a"), [...m.keys()]);
console.log(s.has(2), s.size, [...s], Array.from(m.values()), s instanceof Set);
for (const item of s) s.delete(item);
m.forEach((value, key) => console.log(key, value));
m.clear();
console.log(s, m);
// --- a collision, as a beginner writes it
function collides(a, b) {
  return a.x < b.x + b.w && a.x + a.w > b.x && a.y < b.y + b.h && a.y + a.h > b.y
}
var bricks = []
for (var c = 0; c < 3; c++) {
  bricks[c] = []
  for (var r = 0; r < 2; r++) bricks[c][r] = { x: c * 30, y: r * 12, w: 30, h: 12, status: 1 }
}
const ball = { x: 25, y: 8, w: 8, h: 4 }
bricks.flat().filter(b => collides(ball, b)).forEach(b => b.status = 0)
console.log(bricks.map(column => column.map(b => b.status)), collides(ball, { x: 0, y: 0, width: 99 }))
