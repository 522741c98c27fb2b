// Processing's names for what p5.js has too. Each is `name_` for the `name` that `_Drawing` declares
// in library/java/sketch.java, where its constants are.

_useIntColors();

let width_ = width, height_ = height, frameCount_ = 0, frameRate_ = 60;
let mouseX_ = 0, mouseY_ = 0, pmouseX_ = 0, pmouseY_ = 0, mousePressed_ = false, mouseButton_ = 0;
let key_ = 0, keyCode_ = 0, keyPressed_ = false;

const background_ = background, clear_ = clear, fill_ = fill, noFill_ = noFill, stroke_ = stroke;
const noStroke_ = noStroke, strokeWeight_ = strokeWeight, tint_ = tint, noTint_ = noTint;
const rect_ = rect, square_ = square, ellipse_ = ellipse, circle_ = circle, line_ = line, point_ = point;
const triangle_ = triangle, quad_ = quad, bezier_ = bezier, beginShape_ = beginShape, vertex_ = vertex;
const curveVertex_ = curveVertex, bezierVertex_ = bezierVertex;
const text_ = text, textSize_ = textSize, textLeading_ = textLeading, textWidth_ = textWidth;
const textAscent_ = textAscent, textDescent_ = textDescent;
const translate_ = translate, rotate_ = rotate, scale_ = scale, resetMatrix_ = resetMatrix;
const push_ = push, pop_ = pop, pushMatrix_ = push, popMatrix_ = _popMatrix;
const red_ = red, green_ = green, blue_ = blue, alpha_ = alpha, noise_ = noise;
const millis_ = millis, second_ = second, minute_ = minute, hour_ = hour;
const loop_ = loop, noLoop_ = noLoop, redraw_ = redraw;
const _load_ = loadImage, _image_ = image, _fillWith_ = background, _setRate_ = frameRate;

const _modes = [CORNER, CORNERS, RADIUS, CENTER];
const _sides = new Map([[3, CENTER], [37, LEFT], [39, RIGHT], [101, TOP], [102, BOTTOM]]);

function size_(w, h) {
  _openCanvas(w, h);
  [width_, height_] = [width, height];
}
function rectMode_(mode) { rectMode(_modes[mode]); }
function ellipseMode_(mode) { ellipseMode(_modes[mode]); }
function imageMode_(mode) { imageMode(_modes[mode]); }
function textAlign_(across, down) { textAlign(_sides.get(across) ?? LEFT, _sides.get(down) ?? BASELINE); }
function colorMode_(mode, ...ranges) { colorMode(mode === 3 ? HSB : RGB, ...ranges); }
function endShape_(mode) { endShape(mode === 2 ? CLOSE : undefined); }
function arc_(x, y, w, h, from, to, mode) { arc(x, y, w, h, from, to, [undefined, OPEN, CHORD, PIE][mode ?? 0]); }

function _asInt([r, g, b, opacity]) { return (opacity << 24) | (r << 16) | (g << 8) | b; }
function color_(a, b, c, d) { return _asInt(color(a, b, c, d).levels); }
function lerpColor_(from, to, share) { return _asInt(lerpColor(from, to, share).levels); }
function get_(x, y) { return _asInt(get(x, y)); }

function _widthOf_(picture) { return picture.width; }
function _heightOf_(picture) { return picture.height; }
function _resize_(picture, w, h) { picture.resize(w, h); }
function _part_(picture, x, y, w, h) { return picture.get(x, y, w, h); }

// A key that types nothing is CODED.
const _typedKeys = new Map([["Enter", 10], ["Escape", 27], ["Tab", 9], ["Backspace", 8], ["Delete", 127]]);

function _tellProcessing(name) {
  [mouseX_, mouseY_, pmouseX_, pmouseY_] = [mouseX, mouseY, pmouseX, pmouseY];
  [mousePressed_, keyPressed_] = [mouseIsPressed, keyIsPressed];
  if (name === "draw") {
    frameCount_++;
    frameRate_ = frameRate();
  } else if (name === "mousePressed") {
    mouseButton_ = mouseButton === LEFT ? 37 : mouseButton === RIGHT ? 39 : 3;
  } else if (name.startsWith("key")) {
    key_ = key.length === 1 ? _code(key) : _typedKeys.get(key) ?? 0xffff;
    keyCode_ = _typedKeys.get(key) ?? keyCode;
  }
  const own = _ownGlobal(name === "preload" ? "settings()" : `${name}()`);
  if (own) own();
}
