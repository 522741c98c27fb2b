// The web page round a p5.js sketch. Buttons are drawn and can be pressed. Sound is silent, other
// elements are not shown, and what only changes the page's look does nothing.

const ARROW = "default",
  CROSS = "crosshair",
  HAND = "pointer",
  MOVE = "move",
  TEXT = "text";
const WAIT = "wait",
  ROUND = "round",
  SQUARE = "butt",
  PROJECT = "square",
  MITER = "miter";
const BEVEL = "bevel",
  BLEND = "source-over",
  ADD = "lighter",
  WORD = "WORD",
  CHAR = "CHAR";

function _ignore() {
  return this;
}
const cursor = _ignore,
  noCursor = _ignore,
  smooth = _ignore,
  noSmooth = _ignore;
const strokeCap = _ignore,
  strokeJoin = _ignore,
  blendMode = _ignore,
  textWrap = _ignore;
const pixelDensity = _ignore,
  fullscreen = _ignore,
  describe = _ignore,
  loadFont = _ignore;
const soundFormats = _ignore,
  userStartAudio = _ignore,
  outputVolume = _ignore,
  masterVolume = _ignore;
const filter = _ignore,
  saveCanvas = _ignore,
  setAttributes = _ignore,
  getAudioContext = _ignore;
const drawingContext = {};
const alert = print;
// There is nobody to ask.
function prompt(question, answer) {
  return answer ?? "Player";
}
function confirm() {
  return true;
}

class Audio {
  constructor() {
    this.play =
      this.stop =
      this.pause =
      this.loop =
      this.setVolume =
      this.setLoop =
      this.rate =
      this.amp =
      this.playMode =
        _ignore;
  }
  isPlaying() {
    return false;
  }
  isLooping() {
    return false;
  }
  isLoaded() {
    return true;
  }
}
function loadSound() {
  return new Audio();
}
const createAudio = loadSound;

const _stored = new Map();
function storeItem(name, value) {
  _stored.set(name, value);
}
function getItem(name) {
  return _stored.get(name) ?? null;
}
const localStorage = { getItem, setItem: (name, value) => storeItem(name, `${value}`) };

class Date {
  static now() {
    return Math.floor(millis());
  }
  constructor() {
    this._time = Date.now();
  }
  getTime() {
    return this._time;
  }
  valueOf() {
    return this._time;
  }
}
const performance = { now: millis };

const _listeners = [];
function addEventListener(kind, action) {
  _listeners.push({ kind, action });
}
const window = {
  innerWidth: windowWidth,
  innerHeight: windowHeight,
  addEventListener,
  alert,
  localStorage,
  setTimeout,
  setInterval,
  clearTimeout,
  clearInterval,
};

function _pageElement() {
  const getContext = () =>
    _lack("Here only p5.js can draw. Use `createCanvas`, `setup` and `draw`.");
  const classList = { add: _ignore, remove: _ignore, toggle: _ignore };
  return { style: {}, value: "", classList, getContext, addEventListener: _ignore, play: _ignore };
}
const document = {
  addEventListener,
  body: _pageElement(),
  getElementById: _pageElement,
  querySelector: _pageElement,
};

let _elements = [];

class Element {
  constructor(label, value) {
    [this._label, this._value, this._isShown, this.x, this.y] = [label, value, true, 0, 0];
  }
  position(x, y) {
    return x === undefined ? { x: this.x, y: this.y } : Object.assign(this, { x, y });
  }
  size(w, h) {
    return Object.assign(this, { width: w, height: h });
  }
  html(label) {
    return label === undefined ? this._label : Object.assign(this, { _label: label });
  }
  value(value) {
    return value === undefined ? this._value : Object.assign(this, { _value: value });
  }
  color() {
    return color(this._value);
  }
  show() {
    return Object.assign(this, { _isShown: true });
  }
  hide() {
    return Object.assign(this, { _isShown: false });
  }
  remove() {
    _elements = _elements.filter((each) => each !== this);
  }
  mousePressed(action) {
    return Object.assign(this, { _action: action });
  }
  mouseClicked(action) {
    return this.mousePressed(action);
  }
}
Object.assign(Element.prototype, {
  style: _ignore,
  parent: _ignore,
  child: _ignore,
  id: _ignore,
  class: _ignore,
  addClass: _ignore,
  center: _ignore,
  attribute: _ignore,
  input: _ignore,
  changed: _ignore,
  mouseOver: _ignore,
  mouseOut: _ignore,
});

const _canvas = new Element(),
  canvas = _canvas;

function createCanvas(w, h, renderer) {
  if (renderer === WEBGL) _lack("WEBGL is not available here. Only flat sketches can run.");
  _openCanvas(w, h);
  return _canvas.size(width, height);
}
const resizeCanvas = createCanvas;
function createP(label) {
  return new Element(label);
}
const createImg = createP,
  createA = createP;
const createDiv = createP,
  createSpan = createP,
  createElement = createP,
  select = createP;
function createInput(value = "") {
  return new Element("", value);
}
function createSlider(low, high, value = (low + high) / 2) {
  return new Element("", value);
}
function createColorPicker(value = "black") {
  return new Element("", value);
}
function removeElements() {
  _elements = [];
}

function createButton(label) {
  const made = new Element(label).size(16 + 7 * `${label}`.length, 24);
  _elements = [..._elements.slice(-20), made];
  return made;
}

function _drawButtons() {
  for (const { _isShown, _label, x, y, width, height } of _elements) {
    if (!_isShown) continue;
    push();
    resetMatrix();
    Object.assign(_pen, {
      fill: 0xefefefff,
      stroke: 0x767676ff,
      weight: 1,
      rectMode: CORNER,
      size: 13,
    });
    rect(
      Math.min(x, _canvas.width - width),
      Math.min(y, _canvas.height - height),
      width,
      height,
      3,
    );
    fill("black");
    textAlign(CENTER, CENTER);
    text(
      _label,
      Math.min(x, _canvas.width - width) + width / 2,
      Math.min(y, _canvas.height - height) + height / 2,
    );
    pop();
  }
}

// One that the page would have below or beside the canvas is drawn at its edge.
function _pressElement() {
  const isUnderMouse = (each) => {
    const x = mouseX - Math.min(each.x, width - each.width),
      y = mouseY - Math.min(each.y, height - each.height);
    return each._isShown && x >= 0 && y >= 0 && x < each.width && y < each.height;
  };
  (_elements.findLast(isUnderMouse) ?? _canvas)._action?.();
}

const _eventKinds = {
  keyPressed: "keydown",
  keyReleased: "keyup",
  mousePressed: "mousedown",
  mouseClicked: "click",
};

function _tellSketch(name) {
  const own = _ownGlobal(name) ?? (name === "mousePressed" ? _ownGlobal("touchStarted") : null);
  if (name === "draw") {
    if (typeof own === "function") own();
    if (_elements.length > 0) _drawButtons();
    return;
  }
  const code = key === " " ? "Space" : key.length === 1 ? `Key${key.toUpperCase()}` : key;
  const event = {
    key,
    keyCode,
    code,
    which: keyCode,
    clientX: mouseX,
    clientY: mouseY,
    preventDefault: _ignore,
  };
  if (name === "mousePressed") _pressElement();
  for (const { kind, action } of _listeners) if (kind === _eventKinds[name]) action(event);
  (window[`on${_eventKinds[name]}`] ?? document[`on${_eventKinds[name]}`])?.(event);
  if (typeof own === "function") own(event);
}
