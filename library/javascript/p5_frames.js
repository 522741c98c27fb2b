// A sketch's frames, with the keys, the mouse and a clock that counts frames and not real time.

const LEFT_ARROW = 37, UP_ARROW = 38, RIGHT_ARROW = 39, DOWN_ARROW = 40;
const BACKSPACE = 8, TAB = 9, ENTER = 13, RETURN = 13, SHIFT = 16, CONTROL = 17, ALT = 18;
const OPTION = 18, ESCAPE = 27, DELETE = 46;

let frameCount = 0, deltaTime = 1000 / 60, focused = true;
let key = "", keyCode = 0, keyIsPressed = false;
let mouseX = 0, mouseY = 0, pmouseX = 0, pmouseY = 0, movedX = 0, movedY = 0;
let mouseIsPressed = false, mouseButton = 0, touches = [];

let _now = 0, _rate = 60, _isLooping = true, _mustDraw = true;
let _held = [], _buttons = 0, _timers = [], _timersMade = 0;

function millis() { return _now; }
function second() { return Math.floor(_now / 1000) % 60; }
function minute() { return Math.floor(_now / 60000) % 60; }
function hour() { return 12; }
function frameRate(rate) {
  if (rate > 0) _rate = Math.min(rate, 60);
  return _rate;
}
const getFrameRate = frameRate, setFrameRate = frameRate;
function noLoop() { _isLooping = false; }
function loop() { _isLooping = true; }
function isLooping() { return _isLooping; }
function redraw() { _mustDraw = true; }

function _addTimer(action, wait, repeats, given) {
  _timers.push({ id: ++_timersMade, action, wait: +wait || 0, due: _now + (+wait || 0), repeats, given });
  return _timersMade;
}
function setTimeout(action, wait, ...given) { return _addTimer(action, wait, false, given); }
function setInterval(action, wait, ...given) { return _addTimer(action, wait, true, given); }
function clearTimeout(id) { _timers = _timers.filter((timer) => timer.id !== id); }
const clearInterval = clearTimeout;

function _ringTimers() {
  for (const timer of _timers) {
    while (timer.due <= _now && _timers.includes(timer)) {
      timer.due += Math.max(timer.wait, 4);
      if (!timer.repeats) clearTimeout(timer.id);
      if (typeof timer.action === "function") timer.action(...timer.given);
    }
  }
}

// By the names that the screen gives them.
const _namedKeys = new Map([
  ["left", ["ArrowLeft", 37]], ["up", ["ArrowUp", 38]], ["right", ["ArrowRight", 39]],
  ["down", ["ArrowDown", 40]], ["space", [" ", 32]], ["return", ["Enter", 13]],
  ["enter", ["Enter", 13]], ["escape", ["Escape", 27]], ["tab", ["Tab", 9]],
  ["backspace", ["Backspace", 8]], ["delete", ["Delete", 46]], ["shift", ["Shift", 16]],
  ["ctrl", ["Control", 17]], ["alt", ["Alt", 18]],
]);

// Its `key` and `keyCode`.
function _keyNamed(name) {
  const named = _namedKeys.get(name.split(" ").at(-1));
  if (named || name.length > 1) return named ?? [name, 0];
  const mark = ";=,-./`".indexOf(name), capital = name.toUpperCase();
  const isShifted = _held.some((other) => other.endsWith("shift"));
  return [isShifted ? capital : name, mark >= 0 ? 186 + mark : _code(capital)];
}

function keyIsDown(wanted) {
  for (const name of _held) if (_keyNamed(name).includes(wanted)) return true;
  return false;
}

function _takeKeys(keys, tell) {
  const before = _held;
  _held = keys;
  keyIsPressed = keys.length > 0;
  for (const name of before.filter((each) => !keys.includes(each))) {
    [key, keyCode] = _keyNamed(name);
    tell("keyReleased");
  }
  for (const name of keys.filter((each) => !before.includes(each))) {
    [key, keyCode] = _keyNamed(name);
    tell("keyPressed");
    if (key.length === 1 || keyCode === ENTER) tell("keyTyped");
  }
}

function _takeMouse(x, y, buttons, tell) {
  const pressed = buttons & ~_buttons, released = _buttons & ~buttons;
  [mouseX, mouseY, _buttons] = [x, y, buttons];
  if (x !== pmouseX || y !== pmouseY) tell(mouseIsPressed ? "mouseDragged" : "mouseMoved");
  mouseIsPressed = buttons !== 0;
  if (pressed) mouseButton = pressed & 1 ? LEFT : pressed & 4 ? RIGHT : CENTER;
  if (pressed) tell("mousePressed");
  if (released) tell("mouseReleased");
  if (released & 1) tell("mouseClicked");
}

// Never returns. `tell` is given the name of each thing that the sketch may have a function for:
// "setup", "draw", "keyPressed" and the like. A frame ends when `draw` has returned.
function _runSketch(tell) {
  _openCanvas(width, height);
  tell("preload");
  tell("setup");
  for (;;) {
    const input = __host__.new_input();
    [pmouseX, pmouseY] = [mouseX, mouseY];
    if (input) _takeKeys(input[0], tell);
    if (input) _takeMouse(input[1], input[2], input[3], tell);
    [movedX, movedY] = [mouseX - pmouseX, mouseY - pmouseY];
    if (_timers.length > 0) _ringTimers();
    if (_isLooping || _mustDraw) {
      _mustDraw = false;
      frameCount++;
      resetMatrix();
      tell("draw");
    }
    _now += deltaTime = 1000 / _rate;
    __host__.end_frame(true, _rate);
  }
}
