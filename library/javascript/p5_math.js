// The arithmetic of p5.js, which needs no screen.

const PI = Math.PI, TWO_PI = 2 * PI, TAU = 2 * PI, HALF_PI = PI / 2, QUARTER_PI = PI / 4;
const DEGREES = "degrees", RADIANS = "radians";

const { abs, floor, ceil, sqrt, pow, exp, log } = Math;
const dist = _native("dist"), constrain = _native("constrain"), mag = Math.hypot;

let _radiansEach = 1; // Of the unit that angles are in.

function angleMode(mode) { _radiansEach = mode === DEGREES ? PI / 180 : 1; }
function sin(angle) { return Math.sin(angle * _radiansEach); }
function cos(angle) { return Math.cos(angle * _radiansEach); }
function tan(angle) { return Math.tan(angle * _radiansEach); }
function asin(value) { return Math.asin(value) / _radiansEach; }
function acos(value) { return Math.acos(value) / _radiansEach; }
function atan(value) { return Math.atan(value) / _radiansEach; }
function atan2(y, x) { return Math.atan2(y, x) / _radiansEach; }
function radians(angle) { return angle * (PI / 180); }
function degrees(angle) { return angle * (180 / PI); }

function min(a, ...more) { return _isArray(a) ? Math.min(...a) : Math.min(a, ...more); }
function max(a, ...more) { return _isArray(a) ? Math.max(...a) : Math.max(a, ...more); }
function sq(n) { return n * n; }
function fract(n) { return n - Math.floor(n); }
function round(n, places) { return places ? Math.round(n * 10 ** places) / 10 ** places : Math.round(n); }
function lerp(from, to, share) { return share * (to - from) + from; }
function norm(n, from, to) { return (n - from) / (to - from); }
function map(n, from, to, low, high, isKeptIn) {
  const result = ((n - from) / (to - from)) * (high - low) + low;
  return isKeptIn ? constrain(result, Math.min(low, high), Math.max(low, high)) : result;
}

function int(value) { return typeof value === "string" ? parseInt(value) : Math.trunc(value) || 0; }
function float(value) { return parseFloat(value); }
function str(value) { return `${value}`; }
function char(code) { return _character(code); }
function unchar(letter) { return _code(letter); }
function boolean(value) { return typeof value === "string" ? value === "true" : !!value; }
function nf(n, before = 0, after) {
  const [whole, rest] = (after === undefined ? `${abs(n)}` : abs(n).toFixed(after)).split(".");
  return (n < 0 ? "-" : "") + whole.padStart(before, "0") + (rest ? `.${rest}` : "");
}
function print(...values) { console.log(...values); }
function append(items, item) {
  items.push(item);
  return items;
}
function shorten(items) {
  items.pop();
  return items;
}
function join(items, separator) { return items.join(separator); }
function split(text, separator) { return text.split(separator); }

function random(low, high) {
  if (_isArray(low)) return low[Math.floor(Math.random() * low.length)];
  if (high === undefined) return Math.random() * (low ?? 1);
  return Math.random() * Math.abs(high - low) + Math.min(low, high);
}
// A game's random numbers are the same each time already.
function randomSeed() {}
function randomGaussian(mean = 0, spread = 1) {
  return mean + spread * sqrt(-2 * log(1 - Math.random())) * Math.cos(TAU * Math.random());
}
function shuffle(items, isInPlace) {
  const all = isInPlace ? items : [...items];
  for (let i = all.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [all[i], all[j]] = [all[j], all[i]];
  }
  return all;
}

// Smooth and from 0 to 1, as p5's is, but with other values.
function noise(x, y = 0, z = 0) {
  const at = (i, j) => fract(Math.sin(i * 127.1 + j * 311.7) * 43758.5453);
  const eased = (n) => fract(n) ** 2 * (3 - 2 * fract(n));
  const layer = (u, v) => {
    const row = (j) => lerp(at(floor(u), j), at(floor(u) + 1, j), eased(u));
    return lerp(row(floor(v)), row(floor(v) + 1), eased(v));
  };
  return (2 * layer(x + z, y - z) + layer(2 * x - z, 2 * y + z)) / 3;
}
function noiseSeed() {}
function noiseDetail() {}

// Each method that takes a vector takes an array or loose numbers too.
function _asVector(x, y, z) {
  if (_isArray(x)) return new Vector(x[0], x[1], x[2]);
  return typeof x === "object" ? x : new Vector(x, y, z);
}

class Vector {
  constructor(x, y, z) {
    this.x = x || 0;
    this.y = y || 0;
    this.z = z || 0;
  }
  static add(a, b) { return a.copy().add(b); }
  static sub(a, b) { return a.copy().sub(b); }
  static mult(a, by) { return a.copy().mult(by); }
  static div(a, by) { return a.copy().div(by); }
  static dist(a, b) { return a.dist(b); }
  static dot(a, b) { return a.dot(b); }
  static cross(a, b) { return a.cross(b); }
  static mag(a) { return a.mag(); }
  static normalize(a) { return a.copy().normalize(); }
  static lerp(a, b, share) { return a.copy().lerp(b, share); }
  static fromAngle(angle, length = 1) {
    return new Vector(length * Math.cos(angle), length * Math.sin(angle));
  }
  static random2D() { return Vector.fromAngle(Math.random() * TAU); }

  copy() { return new Vector(this.x, this.y, this.z); }
  array() { return [this.x, this.y, this.z]; }
  toString() { return `p5.Vector Object : [${this.x}, ${this.y}, ${this.z}]`; }
  set(x, y, z) {
    const other = _asVector(x, y, z);
    this.x = other.x;
    this.y = other.y;
    this.z = other.z || 0;
    return this;
  }
  add(x, y, z) {
    const other = _asVector(x, y, z);
    this.x += other.x;
    this.y += other.y;
    this.z += other.z || 0;
    return this;
  }
  sub(x, y, z) {
    const other = _asVector(x, y, z);
    this.x -= other.x;
    this.y -= other.y;
    this.z -= other.z || 0;
    return this;
  }
  mult(x, y = x, z = x) {
    if (typeof x === "object") return this.mult(x.x, x.y, x.z);
    return this.set(this.x * x, this.y * y, this.z * z);
  }
  div(x, y = x) { return x === 0 || y === 0 ? this : this.set(this.x / x, this.y / y, this.z / x); }
  dot(x, y, z) {
    const other = _asVector(x, y, z);
    return this.x * other.x + this.y * other.y + this.z * (other.z || 0);
  }
  cross({ x, y, z }) {
    return new Vector(this.y * z - this.z * y, this.z * x - this.x * z, this.x * y - this.y * x);
  }
  equals(x, y, z) {
    "Its comparisons can be stepped through.";
    const other = _asVector(x, y, z);
    return this.x === other.x && this.y === other.y && this.z === (other.z || 0);
  }
  magSq() { return this.x * this.x + this.y * this.y + this.z * this.z; }
  mag() { return sqrt(this.magSq()); }
  dist(other) {
    return this.z || other.z ? Vector.sub(other, this).mag() : dist(this.x, this.y, other.x, other.y);
  }
  normalize() { return this.div(this.mag()); }
  setMag(length) { return this.normalize().mult(length); }
  limit(most) { return this.mag() > most ? this.setMag(most) : this; }
  heading() { return atan2(this.y, this.x); }
  setHeading(angle) { return this.set(Vector.fromAngle(angle * _radiansEach, this.mag())); }
  rotate(angle) { return this.setHeading(this.heading() + angle); }
  angleBetween(other) { return atan2(this.x * other.y - this.y * other.x, this.dot(other)); }
  lerp(other, share) { return this.add(Vector.sub(other, this).mult(share)); }
  reflect(normal) {
    const unit = Vector.normalize(normal);
    return this.sub(unit.mult(2 * this.dot(unit)));
  }
}

function createVector(x, y, z) { return new Vector(x, y, z); }

class p5 {
  static Vector = Vector;
  constructor(sketch) {
    if (sketch) _lack("p5's instance mode is not available here. Write `setup` and `draw` on their own.");
  }
}
