// --- semicolons may be left out
let a = 1
let b = a
++b
const f = function () { return a }
function g() {
  return
  5
}
const list = [1, 2]
  .map(n => n + 1)
  .filter(n => n > 2)
do a++; while (a < 3) console.log(a, b, f(), g(), list)
if (a) console.log("x"); else console.log("y")
// --- var and functions are hoisted
console.log(early(), later);
function early() { console.log(inner); var inner = 1; { var inner = 2; } return inner; }
var later = 3;
var later;
for (var i = 0; i < 3; i++) {}
if (later) { function inBlock() { return 7; } }
console.log(later, i, inBlock());
// --- let belongs to its block
let x = 1;
{ let x = 2; { x++; let y = x; console.log(y); } }
function f(x) { if (x) { let x = 9; console.log(x); } return x; }
for (let n = 0; n < 2; n++) { let fresh; console.log(fresh); fresh = n; }
while (x < 2) { const y = x++; console.log(y); }
console.log(x, f(4));
// --- each turn of a loop has its own let
const withLet = [], withVar = [], withOf = [];
for (let i = 0; i < 3; i++) withLet.push(() => i);
for (var j = 0; j < 3; j++) withVar.push(() => j);
for (const k of "ab") { const twice = k + k; withOf.push(() => k + twice); }
console.log([withLet, withVar, withOf].map((all) => all.map((get) => get())));
// --- a name that is never declared is a global
function set() { score = 5; for (i = 0; i < 2; i++) score += i; }
set();
console.log(score, i);
// --- increments and assignments give values
function f() {
  let i = 0, a, b;
  const row = [10, 20, 30], box = { n: 1 };
  console.log(i++ + i++, i, ++i * 2, row[--i]--, row, box.n++, (box.n *= 5), (a = b = 4), a + b);
  i = i++;
  i += i += 2;
  if ((a = 0)) console.log("never");
  for (a = 0, b = 5; a < b; a++, b--);
  console.log(i, a, b);
}
f();
// --- switch falls through, and compares strictly
function kind(n) {
  let text = "";
  switch (n) {
    case 1: text += "one ";
    case 2: text += "two"; break;
    default: text += "other ";
    case "3": { text += "three"; }
  }
  return text;
}
console.log([1, 2, 3, "3", "1"].map(kind));
for (let i = 0; i < 4; i++) { switch (i) { case 1: continue; case 2: break; } console.log(i); }
// --- loops
let n = 0;
do { n++; if (n === 2) continue; if (n > 3) break; console.log(n); } while (true);
for (;;) if (++n > 6) break;
for (const key in { a: 1, b: 2 }) console.log(key);
for (const index in ["x", "y"]) console.log(index + 1);
for (const [key, value] of new Map([[1, 2]])) console.log(key, value, n);
// --- splice inside a loop skips an item
for (const way of [0, 1, 2]) {
  const coins = [1, 2, 3, 4];
  if (way === 0) for (let i = 0; i < coins.length; i++) coins.splice(i, 1);
  if (way === 1) for (const coin of coins) coins.splice(coins.indexOf(coin), 1);
  if (way === 2) coins.forEach((coin, i) => coins.splice(i, 1));
  console.log(coins);
}
// --- try, throw and finally
class Miss extends Error { constructor(by) { super(`missed by ${by}`); this.name = "Miss"; this.by = by; } }
function attempt(action) {
  try { return action(); }
  catch (e) { return e instanceof Error ? `${e.name} ${e.by}` : e; }
  finally { console.log("finally"); }
}
console.log(attempt(() => 1), attempt(() => { throw 42; }), attempt(() => { throw new Miss(3); }));
console.log(attempt(() => null.x), attempt(() => nowhere), attempt(() => (5)()), `${new Miss(1)}`);
for (const i of [1, 2, 3]) {
  try { switch (i) { case 1: continue; case 2: break; default: throw "x"; } }
  catch { console.log("caught"); } finally { console.log("end", i); }
}
// --- destructuring
const [a, , b = 5, ...rest] = [1, 2, undefined, 4, 5];
const { x, y: why = 2, z: { deep } = { deep: "d" }, ...others } = { x: 1, p: 2, q: 3 };
let [m, n] = [1, 2];
[m, n] = [n, m];
({ m, n = 9 } = { m: n });
const area = ({ w, h = w }, [scale] = [1]) => w * h * scale;
console.log(a, b, rest, x, why, deep, others, m, n, area({ w: 3 }), area({ w: 2, h: 5 }, [2]));
// --- optional chains
const o = { a: { f: () => 1 }, n: null };
console.log(o.a?.f(), o.n?.x.y, o.b?.[0], o.a.g?.(), o.n?.f(), o.n ?? 5, 0 ?? 5);
// --- error: a field of undefined
const balls = [{ x: 1 }];
console.log(balls[0].x);
console.log(balls[1].x);
// --- error: a const is given a value
const speed = 1;
console.log(speed);
speed += 1;
// --- error: a let is used too early
function f() {
  console.log(x);
  let x = 1;
}
f();
// --- error: a let outside its block
if (true) { let hit = true; }
console.log(hit);
// --- error: declared twice
let x = 1;
let x = 2;
// --- error: thrown through a finally
try {
  throw new RangeError("far");
} finally {
  console.log("first");
}
// --- error: a class before its lines
const ball = new Ball();
class Ball {}
// --- error: a class without new
class Ball {}
const ball = Ball();
// --- error: Python's names are not here
console.log(len([1]));
