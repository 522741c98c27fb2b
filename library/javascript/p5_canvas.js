// What p5.js and Processing draw alike. A shape's place goes to the screen as the sketch gave it,
// or by sums from that, so that a trace can follow it back: see src/device/device.hpp.

const CORNER = "corner", CORNERS = "corners", CENTER = "center", RADIUS = "radius";
const LEFT = "left", RIGHT = "right", TOP = "top", BOTTOM = "bottom", BASELINE = "alphabetic";
const NORMAL = "normal", ITALIC = "italic", BOLD = "bold", BOLDITALIC = "bold italic";
const CLOSE = "close", OPEN = "open", CHORD = "chord", PIE = "pie", P2D = "p2d", WEBGL = "webgl";
const windowWidth = 960, windowHeight = 600, displayWidth = 960, displayHeight = 600;

let width = 100, height = 100;

// A function that is run on a lesson's page has no screen, and draws nothing.
const _hasScreen = typeof __host__ !== "undefined";
const _SCREEN = -1;

// All that `push` keeps. A colour of 0 is none. A point (x, y) is drawn at
// (xx * x + yx * y + dx, xy * x + yy * y + dy).
let _pen = {
  fill: 0xffffffff, stroke: 0x000000ff, weight: 1, hasFill: false, tint: 255,
  rectMode: CORNER, ellipseMode: CENTER, imageMode: CORNER,
  size: 12, leading: 15, face: 0, across: LEFT, down: BASELINE,
  isMoved: false, isBent: false, xx: 1, xy: 0, yx: 0, yy: 1, dx: 0, dy: 0,
};
let _keptPens = [];

function _openCanvas(w, h) {
  [width, height] = [Math.trunc(w) || 100, Math.trunc(h) || 100];
  if (!_hasScreen) return;
  __host__.open(width, height);
  __host__.draw_fill(0, 0, width, height, _SCREEN, _hasIntColors ? 0xccccccff : 0xffffffff, 0);
}

function fill(a, b, c, d) {
  _pen.fill = _packed(a, b, c, d);
  _pen.hasFill = true;
}
function stroke(a, b, c, d) { _pen.stroke = _packed(a, b, c, d); }
function noFill() { _pen.fill = 0; }
function noStroke() { _pen.stroke = 0; }
function strokeWeight(weight) { _pen.weight = +weight || 0; }
function tint(a, b, c, d) { _pen.tint = _packed(a, b, c, d) % 256; }
function noTint() { _pen.tint = 255; }
function rectMode(mode) { _pen.rectMode = mode; }
function ellipseMode(mode) { _pen.ellipseMode = mode; }
function imageMode(mode) { _pen.imageMode = mode; }

function push() {
  const p = _pen;
  if (_keptPens.length < 1000) _keptPens.push(p);
  _pen = {
    fill: p.fill, stroke: p.stroke, weight: p.weight, hasFill: p.hasFill, tint: p.tint,
    rectMode: p.rectMode, ellipseMode: p.ellipseMode, imageMode: p.imageMode,
    size: p.size, leading: p.leading, face: p.face, across: p.across, down: p.down,
    isMoved: p.isMoved, isBent: p.isBent, xx: p.xx, xy: p.xy, yx: p.yx, yy: p.yy, dx: p.dx, dy: p.dy,
  };
}
function pop() { _pen = _keptPens.pop() ?? _pen; }

// As `pop`, but the colours and modes stay as they are.
function _popMatrix() {
  const { isMoved, isBent, xx, xy, yx, yy, dx, dy } = _keptPens.pop() ?? _pen;
  Object.assign(_pen, { isMoved, isBent, xx, xy, yx, yy, dx, dy });
}

function resetMatrix() {
  _pen.isMoved = _pen.isBent = false;
  _pen.xx = _pen.yy = 1;
  _pen.xy = _pen.yx = _pen.dx = _pen.dy = 0;
}

function translate(x, y = 0) {
  if (typeof x === "object") return translate(x.x, x.y);
  [_pen.dx, _pen.dy] = _pen.isMoved ? _placed(x, y, 0) : [x, y];
  _pen.isMoved = true;
}

function _bend(xx, xy, yx, yy) {
  const p = _pen;
  [p.xx, p.xy, p.yx, p.yy] = [
    p.xx * xx + p.yx * xy, p.xy * xx + p.yy * xy, p.xx * yx + p.yx * yy, p.xy * yx + p.yy * yy,
  ];
  p.isMoved = true;
  p.isBent = p.xx !== 1 || p.yy !== 1 || p.xy !== 0 || p.yx !== 0;
}
function rotate(angle) { _bend(cos(angle), sin(angle), -sin(angle), cos(angle)); }
function scale(x, y = x) { _bend(x, 0, 0, y); }

function _isTurned() { return _pen.xy !== 0 || _pen.yx !== 0; }
function _zoom() { return _pen.isBent ? Math.sqrt(Math.abs(_pen.xx * _pen.yy - _pen.xy * _pen.yx)) : 1; }

// On the screen. A trace follows the first part of a sum, so that is the one that says where the
// thing is: the origin, if the point is within `reach` of it.
function _placed(x, y, reach) {
  const p = _pen;
  if (!p.isMoved) return [x, y];
  const isNear = Math.abs(x) <= reach && Math.abs(y) <= reach;
  if (p.isBent) [x, y] = [x * p.xx + y * p.yx, y * p.yy + x * p.xy];
  return isNear ? [p.dx + x, p.dy + y] : [x + p.dx, y + p.dy];
}

// Its corner and size, which is never negative; or null if it is nowhere, as with `undefined`.
function _bounds(mode, x, y, w, h) {
  const sum = x + y + w + h;
  if (sum !== +sum) return typeof sum === "string" ? _bounds(mode, +x, +y, +w, +h) : null;
  if (mode === CORNER && w >= 0 && h >= 0) return [x, y, w, h];
  if (mode === CORNERS) return _bounds(CORNER, x, y, w - x, h - y);
  if (mode === RADIUS) return _bounds(CENTER, x, y, 2 * w, 2 * h);
  if (mode === CENTER) return [x - Math.abs(w) / 2, y - Math.abs(h) / 2, Math.abs(w), Math.abs(h)];
  return [w < 0 ? x + w : x, h < 0 ? y + h : y, Math.abs(w), Math.abs(h)];
}

// Bounds on the screen, for a pen that is not turned.
function _placedBounds(bounds) {
  if (!_pen.isMoved) return bounds;
  const [x, y, w, h] = bounds;
  return _bounds(CORNER, ..._placed(x, y, Math.max(w, h)), w * _pen.xx, h * _pen.yy);
}

function _lineWidth() { return _pen.stroke && _pen.weight > 0 ? Math.max(1, Math.round(_pen.weight * _zoom())) : 0; }
function _isSeen() { return _hasScreen && (_pen.fill !== 0 || _lineWidth() > 0); }
// A shape is drawn in its fill and then given an edge; or with no fill, as its edge alone.
function _ink() { return _pen.fill || _pen.stroke; }
function _inkWidth() { return _pen.fill ? 0 : _lineWidth(); }
function _addEdge() { if (_pen.fill && _lineWidth() > 0) __host__.edge(_pen.stroke, _lineWidth()); }

function background(a, b, c, d) {
  if (!_hasScreen) return;
  if (a instanceof Image) __host__.draw_picture(0, 0, width, height, _SCREEN, a._picture, -1, 255, 0);
  else __host__.draw_fill(0, 0, width, height, _SCREEN, _packed(a, b, c, d), 0);
}
function clear() { background("white"); }

function rect(x, y, w, h = w, radius = 0) {
  const own = _bounds(_pen.rectMode, x, y, w, h);
  if (!own || !_isSeen()) return;
  if (_isTurned()) {
    [x, y, w, h] = own;
    return _polygon([x, y, x + w, y, x + w, y + h, x, y + h], true, Math.max(w, h));
  }
  const box = _placedBounds(own);
  if (!box) return;
  __host__.draw_box(box[0], box[1], box[2], box[3], _SCREEN, _ink(), _inkWidth(), +radius || 0);
  _addEdge();
}
function square(x, y, side, radius) { rect(x, y, side, side, radius); }

function ellipse(x, y, w, h = w) {
  const own = _bounds(_pen.ellipseMode, x, y, w, h);
  if (!own || !_isSeen()) return;
  if (w === h && own[2] === own[3] && Math.abs(_pen.xx) === Math.abs(_pen.yy)) {
    const isCentered = _pen.ellipseMode === CENTER && typeof (x + y) === "number";
    const half = own[2] / 2, radius = half * _zoom();
    [x, y] = isCentered ? _placed(x, y, half) : _placed(own[0] + half, own[1] + half, half);
    if (isNaN(x + y + radius)) return;
    __host__.draw_circle(x, y, radius, radius, _SCREEN, _ink(), _inkWidth());
  } else if (_isTurned()) {
    return _polygon(_alongEllipse(own, 0, (TAU * 23) / 24), true, Math.max(own[2], own[3]));
  } else {
    const box = _placedBounds(own);
    if (!box) return;
    __host__.draw_ellipse(box[0], box[1], box[2], box[3], _SCREEN, _ink(), _inkWidth());
  }
  _addEdge();
}
function circle(x, y, diameter) { ellipse(x, y, diameter, diameter); }

function _alongEllipse([x, y, w, h], from, to) {
  const numbers = [];
  for (let step = 0; step < 24; step++) {
    const angle = lerp(from, to, step / 23);
    numbers.push(x + (w / 2) * (1 + Math.cos(angle)), y + (h / 2) * (1 + Math.sin(angle)));
  }
  return numbers;
}

function arc(x, y, w, h, from, to, mode) {
  const own = _bounds(_pen.ellipseMode, x, y, w, h);
  if (!own) return;
  const sweep = ((((to - from) * _radiansEach) % TAU) + TAU) % TAU || TAU;
  const numbers = _alongEllipse(own, from * _radiansEach, from * _radiansEach + sweep);
  const isPie = mode === PIE || (mode === undefined && _pen.fill !== 0);
  if (isPie) numbers.unshift(own[0] + own[2] / 2, own[1] + own[3] / 2);
  _polygon(numbers, isPie || mode === CHORD, Math.max(w, h));
}

function line(x1, y1, x2, y2) {
  const [a, b] = [_placed(x1, y1, 0), _placed(x2, y2, 0)];
  if (!_hasScreen || _lineWidth() === 0 || typeof (x1 + y1 + x2 + y2) !== "number") return;
  if (!isNaN(a[0] + a[1] + b[0] + b[1])) __host__.draw_line(a[0], a[1], b[0], b[1], _SCREEN, _pen.stroke, _lineWidth());
}

function point(x, y) {
  [x, y] = _placed(x, y, 0);
  const radius = _lineWidth() / 2;
  if (_hasScreen && radius > 0 && !isNaN(x + y)) __host__.draw_circle(x, y, radius, radius, _SCREEN, _pen.stroke, 0);
}

// Each x is followed by its y.
function _polygon(numbers, isClosed, reach = 30) {
  const all = [];
  for (let i = 0; i < numbers.length; i += 2) all.push(..._placed(numbers[i], numbers[i + 1], reach));
  if (all.length < 4 || !_isSeen() || !all.every(Number.isFinite)) return;
  __host__.draw_polygon(all[0], all[1], all[2], all[3], _SCREEN, _ink(), _inkWidth(), isClosed || _pen.fill !== 0, all.slice(4));
  _addEdge();
}
function triangle(...numbers) { _polygon(numbers.slice(0, 6), true); }
function quad(...numbers) { _polygon(numbers.slice(0, 8), true); }

let _vertices = [];
function beginShape() { _vertices = []; }
function vertex(x, y) { _vertices.push(x, y); }
// The shape goes straight from each to the next.
const curveVertex = vertex;
function bezierVertex(x2, y2, x3, y3, x4, y4) {
  const [x1, y1] = _vertices.slice(-2);
  for (let step = 1; step <= 12; step++) {
    vertex(bezierPoint(x1, x2, x3, x4, step / 12), bezierPoint(y1, y2, y3, y4, step / 12));
  }
}
function endShape(mode) { _polygon(_vertices, mode === CLOSE); }
function bezierPoint(a, b, c, d, t) {
  return (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t ** 2 * c + t ** 3 * d;
}
function bezier(x, y, ...rest) {
  _vertices = [x, y];
  bezierVertex(...rest);
  endShape();
}

// As [red, green, blue, alpha].
function get(x, y) {
  const isInside = x >= 0 && y >= 0 && x < width && y < height;
  return _hasScreen && isInside ? [...__host__.color_at(_SCREEN, x, y)] : [0, 0, 0, 0];
}

function textSize(size) {
  if (size > 0) [_pen.size, _pen.leading] = [+size, size * 1.25];
  return _pen.size;
}
function textLeading(leading) { return (_pen.leading = leading ?? _pen.leading); }
function textAlign(across, down = _pen.down) { [_pen.across, _pen.down] = [across, down]; }
function textStyle(style) { _pen.face = style === ITALIC ? 3 : style === NORMAL ? 0 : 2; }
// All text is in Hitbox Lab's own font.
function textFont(font, size) { textSize(size); }
function textAscent() { return 0.8 * _pen.size; }
function textDescent() { return 0.2 * _pen.size; }
function textWidth(words) { return _hasScreen ? __host__.text_width(`${words}`, _pen.face, _pen.size) : 0; }

function _wrapped(words, room) {
  const lines = [];
  for (const word of words.split(" ")) {
    const longer = lines.length > 0 ? `${lines.at(-1)} ${word}` : null;
    if (longer !== null && textWidth(longer) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function text(words, x, y, w, h) {
  const p = _pen;
  const ink = p.hasFill || _hasIntColors ? p.fill || p.stroke : 0x000000ff;
  if (!_hasScreen || !ink || words === undefined || words === null || isNaN(x + y)) return;
  let lines = `${words}`.replaceAll("\t", "  ").split("\n");
  const across = p.across === CENTER ? 0.5 : p.across === RIGHT ? 1 : 0;
  const down = p.down === CENTER ? 0.5 : p.down === BOTTOM ? 1 : 0;
  const box = w === undefined ? null : _bounds(p.rectMode, x, y, w, h ?? 0);
  if (box) {
    lines = lines.flatMap((each) => _wrapped(each, box[2]));
    [x, y] = [box[0] + across * box[2], box[1] + down * box[3]];
  }
  const size = p.size * _zoom();
  if (!(size >= 1)) return;
  const drop = p.down === BASELINE && !box ? 0 : p.size * (0.8 - down) - down * p.leading * (lines.length - 1);
  lines.forEach((each, i) => {
    const [at, baseline] = _placed(+x, +y + drop + i * p.leading, 0);
    const [wide, high] = [__host__.text_width(each, p.face, size), Math.ceil(1.3 * size)];
    if (wide === 0 || isNaN(at + baseline)) return;
    const picture = __host__.text(each, p.face, size, wide, high, size, ink, 0);
    __host__.draw_picture(at - across * wide, baseline - size, wide, high, _SCREEN, picture, -1, 255, 0);
  });
}

class Image {
  constructor(picture = 0, w = 0, h = 0) { [this._picture, this.width, this.height] = [picture, w, h]; }
  _changed(step, w, h, option = 0, x = 0, y = 0) {
    const picture = _hasScreen ? __host__.changed(this._picture, step, w, h, option, 0, x, y) : null;
    return picture === null ? this : new Image(picture, Math.trunc(w), Math.trunc(h));
  }
  resize(w, h) {
    [w, h] = [w || (h * this.width) / this.height, h || (w * this.height) / this.width];
    if (w >= 1 && h >= 1) Object.assign(this, this._changed("scaled", w, h, 1));
  }
  get(x = 0, y = 0, w = this.width, h = this.height) { return this._changed("cropped", w, h, 0, x, y); }
}

function loadImage(file, whenLoaded) {
  const loaded = _hasScreen ? new Image(...__host__.load(`${file}`)) : new Image();
  if (whenLoaded) whenLoaded(loaded);
  return loaded;
}

function image(shown, x, y, w = shown?.width, h = shown?.height, ...part) {
  if (!_hasScreen) return;
  if (!(shown instanceof Image)) {
    throw new TypeError("`image` needs a picture first. Has `loadImage` given this one its value?");
  }
  if (part.length > 0) shown = shown.get(...part);
  const p = _pen, own = _bounds(p.imageMode, x, y, w, h);
  let box = own && !_isTurned() ? _placedBounds(own) : null;
  if (own && _isTurned() && own[2] * _zoom() >= 1 && own[3] * _zoom() >= 1) {
    [x, y, w, h] = own;
    const angle = -Math.round(degrees(Math.atan2(p.xy, p.xx)));
    const wide = Math.round(Math.abs(w * p.xx) + Math.abs(h * p.yx));
    const high = Math.round(Math.abs(w * p.xy) + Math.abs(h * p.yy));
    shown = shown._changed("scaled", w * _zoom(), h * _zoom(), 1)._changed("turned", wide, high, 0, angle, 1);
    box = _bounds(CENTER, ..._placed(x + w / 2, y + h / 2, Math.max(w, h)), wide, high);
  } else if (p.xx < 0 || p.yy < 0) {
    shown = shown._changed("flipped", shown.width, shown.height, (p.xx < 0) + 2 * (p.yy < 0));
  }
  if (box) __host__.draw_picture(box[0], box[1], box[2], box[3], _SCREEN, shown._picture, -1, p.tint, 0);
}
