// JavaScript's built-in objects. An array, a string, a number, a function, a Map and a Set find
// their methods in the class of that name. `_convert` is what a class does when it is called
// without `new`. Other names that start with `_` are in src/script/library/javascript_natives.cpp.

class Error {
  constructor(message) {
    if (message !== undefined) this.message = `${message}`;
  }
  static _convert(message) { return new Error(message); }
  toString() { return this.message ? `${this.name}: ${this.message}` : this.name; }
}
class TypeError extends Error {}
class RangeError extends Error {}
class ReferenceError extends Error {}
class SyntaxError extends Error {}
Error.prototype.name = "Error";
TypeError.prototype.name = "TypeError";
RangeError.prototype.name = "RangeError";
ReferenceError.prototype.name = "ReferenceError";
SyntaxError.prototype.name = "SyntaxError";
Error.prototype.message = "";

class Object {
  constructor() { return {}; }
  static keys(object) { return _keys(object); }
  static values(object) { return _keys(object).map((key) => object[key]); }
  static entries(object) { return _keys(object).map((key) => [key, object[key]]); }
  static fromEntries(entries) {
    const made = {};
    for (const [key, value] of entries) made[key] = value;
    return made;
  }
  static assign(target, ...sources) {
    for (const source of sources) _copyFields(target, source);
    return target;
  }
  static create(model) {
    if (model === null) return {};
    return typeof model === "function" ? _blank(model) : _copyFields({}, model);
  }
  static freeze(object) { return object; }
  static hasOwn(object, key) { return _keys(object).indexOf(`${key}`) >= 0; }
  static is(a, b) { return a === b ? a !== 0 || 1 / a === 1 / b : a !== a && b !== b; }
  hasOwnProperty(key) { return Object.hasOwn(this, key); }
  toString() { return `${this}`; }
  valueOf() { return this; }
}

class Function {
  call(self, ...given) { return _apply(this, self, given); }
  apply(self, given = []) { return _apply(this, self, [...given]); }
  bind(self, ...first) { return (...rest) => _apply(this, self, [...first, ...rest]); }
}

// Where `index` points among `length` items, counting back from the end if it is negative.
function _position(index, length, otherwise) {
  if (index === undefined) return otherwise;
  const whole = Math.trunc(index) || 0;
  return whole < 0 ? Math.max(whole + length, 0) : Math.min(whole, length);
}

function _byText(a, b) {
  return `${a}` < `${b}` ? -1 : `${a}` > `${b}` ? 1 : 0;
}

// A merge sort, which keeps equal items in their order.
function _sorted(items, order) {
  if (items.length < 2) return items;
  const half = Math.floor(items.length / 2);
  const left = _sorted(items.slice(0, half), order);
  const right = _sorted(items.slice(half), order);
  const all = [];
  let i = 0;
  let j = 0;
  while (i < left.length && j < right.length) {
    all.push(order(right[j], left[i]) < 0 ? right[j++] : left[i++]);
  }
  return [...all, ...left.slice(i), ...right.slice(j)];
}

class Array {
  constructor(...items) {
    if (items.length === 1 && typeof items[0] === "number") items.length = items.pop();
    return items;
  }
  static _convert(...items) { return new Array(...items); }
  static isArray(value) { return _isArray(value); }
  static of(...items) { return items; }
  static from(source, change) {
    const hasItems = _isArray(source) || typeof source === "string" || source.size !== undefined;
    const items = hasItems ? [...source] : new Array(source.length ?? 0);
    return change ? items.map((item, i) => change(item, i)) : items;
  }
  at(index) { return this[index < 0 ? Math.trunc(index) + this.length : Math.trunc(index)]; }
  unshift(...items) {
    this.splice(0, 0, ...items);
    return this.length;
  }
  concat(...more) { return [...this, ...more.flat()]; }
  includes(sought, from) {
    return sought === sought ? this.indexOf(sought, from) >= 0 : this.some((item) => item !== item);
  }
  lastIndexOf(sought) { return this.findLastIndex((item) => item === sought); }
  fill(value, first, end) {
    const stop = _position(end, this.length, this.length);
    for (let i = _position(first, this.length, 0); i < stop; i++) this[i] = value;
    return this;
  }
  reverse() {
    for (let i = 0, j = this.length - 1; i < j; i++, j--) [this[i], this[j]] = [this[j], this[i]];
    return this;
  }
  sort(order = _byText) {
    const sorted = _sorted(this.filter((item) => item !== undefined), order);
    for (let i = 0; i < this.length; i++) this[i] = sorted[i];
    return this;
  }
  toSorted(order) { return [...this].sort(order); }
  toReversed() { return [...this].reverse(); }
  forEach(visit, self) {
    if (self !== undefined) visit = visit.bind(self);
    for (let i = 0, n = this.length; i < n && i < this.length; i++) visit(this[i], i, this);
  }
  map(change) {
    const made = [];
    for (let i = 0, n = this.length; i < n && i < this.length; i++) made.push(change(this[i], i, this));
    return made;
  }
  filter(test) {
    const kept = [];
    for (let i = 0, n = this.length; i < n && i < this.length; i++) {
      const item = this[i];
      if (test(item, i, this)) kept.push(item);
    }
    return kept;
  }
  findIndex(test) {
    for (let i = 0; i < this.length; i++) if (test(this[i], i, this)) return i;
    return -1;
  }
  findLastIndex(test) {
    for (let i = this.length - 1; i >= 0; i--) if (test(this[i], i, this)) return i;
    return -1;
  }
  find(test) { return this[this.findIndex(test)]; }
  findLast(test) { return this[this.findLastIndex(test)]; }
  some(test) { return this.findIndex(test) >= 0; }
  every(test) {
    for (let i = 0; i < this.length; i++) if (!test(this[i], i, this)) return false;
    return true;
  }
  reduce(combine, ...start) {
    if (start.length + this.length === 0) {
      throw new TypeError("`reduce` needs a starting value when the array is empty.");
    }
    let total = start.length > 0 ? start[0] : this[0];
    for (let i = start.length > 0 ? 0 : 1; i < this.length; i++) total = combine(total, this[i], i, this);
    return total;
  }
  flat(depth = 1) {
    const all = [];
    for (const item of this) {
      if (depth < 1 || !_isArray(item)) all.push(item);
      else for (const part of item.flat(depth - 1)) all.push(part);
    }
    return all;
  }
  flatMap(change) { return this.map(change).flat(); }
  keys() { return this.map((item, i) => i); }
  values() { return this; }
  entries() { return this.map((item, i) => [i, item]); }
}

class String {
  constructor(value = "") { _lack("Here `String` is used without `new`. Remove that."); }
  static _convert(...given) { return given.length > 0 ? `${given[0]}` : ""; }
  static fromCharCode(...codes) { return codes.map((code) => _character(code)).join(""); }
  at(index) { return this[index < 0 ? index + this.length : index]; }
  charAt(index = 0) { return this[Math.trunc(index)] ?? ""; }
  charCodeAt(index) { return this.charAt(index) ? _code(this.charAt(index)) : NaN; }
  substring(first, end = this.length) {
    const [a, b] = [Math.max(first || 0, 0), Math.max(end || 0, 0)];
    return this.slice(Math.min(a, b), Math.max(a, b));
  }
  substr(first, count = this.length) { return this.slice(first).slice(0, Math.max(count, 0)); }
  includes(part, from) { return this.indexOf(part, from) >= 0; }
  startsWith(part, from = 0) { return this.slice(from, from + part.length) === part; }
  endsWith(part) { return part === "" || this.slice(-part.length) === part; }
  lastIndexOf(part) {
    for (let i = this.length - part.length; i >= 0; i--) if (this.startsWith(part, i)) return i;
    return -1;
  }
  concat(...more) { return this + more.map(String).join(""); }
  repeat(count) {
    if (count < 0) throw new RangeError("`repeat` needs a count of 0 or more.");
    return new Array(Math.trunc(count) || 0).fill(this).join("");
  }
  padStart(length, filler = " ") { return _padding(length - this.length, `${filler}`) + this; }
  padEnd(length, filler = " ") { return this + _padding(length - this.length, `${filler}`); }
  split(separator, limit) {
    if (separator === "") return [...this].slice(0, limit);
    const parts = [];
    let from = 0;
    for (let at; separator !== undefined && (at = this.indexOf(separator, from)) >= 0; ) {
      parts.push(this.slice(from, at));
      from = at + `${separator}`.length;
    }
    return [...parts, this.slice(from)].slice(0, limit);
  }
  replace(old, fresh) {
    const at = this.indexOf(old);
    if (at < 0) return this;
    const middle = typeof fresh === "function" ? fresh(old) : fresh;
    return this.slice(0, at) + middle + this.slice(at + `${old}`.length);
  }
  replaceAll(old, fresh) { return this.split(old).join(fresh); }
  localeCompare(other) { return _byText(this.toLowerCase(), other.toLowerCase()) || _byText(other, this); }
}

function _padding(length, filler) {
  return length > 0 ? filler.repeat(length).slice(0, length) : "";
}

const _digits = "0123456789abcdefghijklmnopqrstuvwxyz";

class Number {
  static EPSILON = 2 ** -52;
  static MAX_SAFE_INTEGER = 2 ** 53 - 1;
  static MIN_SAFE_INTEGER = 1 - 2 ** 53;
  static MAX_VALUE = 1.7976931348623157e308;
  static MIN_VALUE = 5e-324;
  static POSITIVE_INFINITY = Infinity;
  static NEGATIVE_INFINITY = -Infinity;
  static NaN = NaN;
  static parseFloat = parseFloat;
  static parseInt = parseInt;
  constructor() { _lack("Here `Number` is used without `new`. Remove that."); }
  static _convert(...given) { return given.length > 0 ? +given[0] : 0; }
  static isNaN(value) { return value !== value; }
  static isFinite(value) { return typeof value === "number" && isFinite(value); }
  static isInteger(value) { return Number.isFinite(value) && value === Math.floor(value); }
  toFixed(places) { return _fixed(this, places); }
  toString(base = 10) {
    if (base === 10 || !isFinite(this)) return `${this}`;
    if (this !== Math.floor(this)) _lack("Here only a whole number can be written in another base.");
    if (this < 0) return "-" + (-this).toString(base);
    return (this < base ? "" : Math.floor(this / base).toString(base)) + _digits[this % base];
  }
}

function Boolean(value) { return !!value; }
function isNaN(value) { return +value !== +value; }
function isFinite(value) { return Math.abs(value) < Infinity; }

function parseInt(value, base) {
  let text = `${value}`.trim().toLowerCase();
  const sign = text[0] === "-" ? -1 : 1;
  if (text[0] === "-" || text[0] === "+") text = text.slice(1);
  if (text.startsWith("0x") && (!base || base === 16)) [text, base] = [text.slice(2), 16];
  base = base || 10;
  let total = NaN;
  for (const letter of base >= 2 && base <= 36 ? text : "") {
    const digit = _digits.indexOf(letter);
    if (digit < 0 || digit >= base) break;
    total = (total || 0) * base + digit;
  }
  return sign * total;
}

class Map {
  constructor(entries) {
    const made = _table(true);
    for (const [key, value] of entries ?? []) _put(made, key, value);
    return made;
  }
  get(key) { return _get(this, key); }
  set(key, value) { return _put(this, key, value); }
  has(key) { return _has(this, key); }
  delete(key) { return _erase(this, key); }
  clear() { for (const [key] of this) _erase(this, key); }
  keys() { return [...this].map((entry) => entry[0]); }
  values() { return [...this].map((entry) => entry[1]); }
  entries() { return [...this]; }
  forEach(visit) { for (const [key, value] of this) visit(value, key, this); }
}

class Set {
  constructor(items) {
    const made = _table(false);
    for (const item of items ?? []) _put(made, item);
    return made;
  }
  add(item) { return _put(this, item); }
  has(item) { return _has(this, item); }
  delete(item) { return _erase(this, item); }
  clear() { for (const item of this) _erase(this, item); }
  keys() { return [...this]; }
  values() { return [...this]; }
  forEach(visit) { for (const item of this) visit(item, item, this); }
}

function _json(value, indent, margin) {
  if (typeof value === "string") {
    let text = value;
    for (const [old, fresh] of ["\\\\", '""', "\nn", "\tt"]) text = text.replaceAll(old, "\\" + fresh);
    return `"${text}"`;
  }
  if (value === undefined || typeof value === "function") return undefined;
  if (typeof value === "number" && !isFinite(value)) return "null";
  if (value === null || typeof value !== "object") return `${value}`;
  const inner = margin + indent;
  const parts = _isArray(value)
    ? value.map((item) => _json(item, indent, inner) ?? "null")
    : _keys(value).flatMap((key) => {
        const text = _json(value[key], indent, inner);
        return text === undefined ? [] : `${_json(key)}:${indent ? " " : ""}${text}`;
      });
  const all = parts.length > 0 ? inner + parts.join("," + inner) + margin : "";
  return _isArray(value) ? `[${all}]` : `{${all}}`;
}

const JSON = {
  stringify: (value, _, space = "") =>
    _json(value, typeof space === "number" ? " ".repeat(space) : space, space ? "\n" : ""),
  parse: () => _lack("`JSON.parse` is not available here. Write the object in the code."),
};

function _log(...values) {
  _print(values.map((value) => (typeof value === "string" ? value : _inspect(value))).join(" "));
}

const console = {
  log: _log,
  info: _log,
  warn: _log,
  error: _log,
  debug: _log,
  table: _log,
  clear() {},
  assert(holds, ...values) {
    if (!holds) _log(values.length > 0 ? "Assertion failed:" : "Assertion failed", ...values);
  },
};
