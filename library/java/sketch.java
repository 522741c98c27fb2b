// The part of Processing that draws. See lang.java for how to read it.

// The screen, the mouse and the keys. Each is `name_` in library/javascript/processing.js.
class _Drawing extends _Processing {
  static int width, height, frameCount, mouseX, mouseY, pmouseX, pmouseY, mouseButton, keyCode;
  static float frameRate;
  static boolean mousePressed, keyPressed;
  static char key;

  static void background(int rgb);
  static void background(int rgb, float alpha);
  static void background(float a);
  static void background(float a, float b);
  static void background(float a, float b, float c);
  static void background(float a, float b, float c, float d);
  static void fill(int rgb);
  static void fill(int rgb, float alpha);
  static void fill(float a);
  static void fill(float a, float b);
  static void fill(float a, float b, float c);
  static void fill(float a, float b, float c, float d);
  static void stroke(int rgb);
  static void stroke(int rgb, float alpha);
  static void stroke(float a);
  static void stroke(float a, float b);
  static void stroke(float a, float b, float c);
  static void stroke(float a, float b, float c, float d);
  static void tint(int rgb);
  static void tint(int rgb, float alpha);
  static void tint(float a);
  static void tint(float a, float b);
  static void tint(float a, float b, float c);
  static void tint(float a, float b, float c, float d);
  static int color(int rgb);
  static int color(int rgb, float alpha);
  static int color(float a);
  static int color(float a, float b);
  static int color(float a, float b, float c);
  static int color(float a, float b, float c, float d);
  static void clear();
  static void noFill();
  static void noStroke();
  static void noTint();
  static void beginShape();
  static void endShape();
  static void resetMatrix();
  static void push();
  static void pop();
  static void pushMatrix();
  static void popMatrix();
  static void loop();
  static void noLoop();
  static void redraw();
  static void rectMode(int mode);
  static void ellipseMode(int mode);
  static void imageMode(int mode);
  static void textAlign(int mode);
  static void colorMode(int mode);
  static void endShape(int mode);
  static int millis();
  static int second();
  static int minute();
  static int hour();
  static float red(int rgb);
  static float green(int rgb);
  static float blue(int rgb);
  static float alpha(int rgb);
  static void rect(float x, float y, float w, float h);
  static void rect(float x, float y, float w, float h, float a);
  static void rect(float x, float y, float w, float h, float a, float b, float c, float d);
  static void ellipse(float x, float y, float w, float h);
  static void arc(float x, float y, float w, float h, float a, float b);
  static void square(float x, float y, float w);
  static void circle(float x, float y, float diameter);
  static void point(float x1, float y1);
  static void vertex(float x1, float y1);
  static void curveVertex(float x1, float y1);
  static void line(float x1, float y1, float x2, float y2);
  static void triangle(float x1, float y1, float x2, float y2, float x3, float y3);
  static void bezierVertex(float x1, float y1, float x2, float y2, float x3, float y3);
  static void quad(float x1, float y1, float x2, float y2, float x3, float y3, float x4, float y4);
  static void bezier(float x1, float y1, float x2, float y2, float x3, float y3, float x4, float y4);
  static void translate(float x, float y);
  static void scale(float x);
  static void scale(float x, float y);
  static float noise(float x);
  static float noise(float x, float y);
  static float noise(float x, float y, float z);
  static void rotate(float a);
  static void strokeWeight(float a);
  static void textSize(float a);
  static void textLeading(float a);
  static void _setRate(float a);
  static void size(int w, int h);
  static void arc(float x, float y, float w, float h, float from, float to, int mode);
  static void colorMode(int mode, float most);
  static void colorMode(int mode, float first, float second, float third);
  static void colorMode(int mode, float first, float second, float third, float alpha);
  static int lerpColor(int from, int to, float share);
  static int get(int x, int y);
  static void text(_Text words, float x, float y);
  static void text(_Text words, float x, float y, float w, float h);
  static void textAlign(int across, int down);
  static float textWidth(_Text words);
  static float textAscent();
  static float textDescent();
  static Object _load(String file);
  static void _image(Object picture, float x, float y, float w, float h);
  static void _fillWith(Object picture);
  static int _widthOf(Object picture);
  static int _heightOf(Object picture);
  static void _resize(Object picture, int w, int h);
  static Object _part(Object picture, int x, int y, int w, int h);
}

// What needs a screen. It is apart from `_Processing`, whose sums any lesson's code may use.
class _Sketch extends _Drawing {
  static final int CORNER = 0, CORNERS = 1, RADIUS = 2, CENTER = 3, DIAMETER = 3, TOP = 101, BOTTOM = 102, BASELINE = 0;
  static final int OPEN = 1, CLOSE = 2, CHORD = 2, PIE = 3, RGB = 1, HSB = 3, ROUND = 2, SQUARE = 1, PROJECT = 4;
  static final int LEFT = 37, UP = 38, RIGHT = 39, DOWN = 40, SHIFT = 16, CONTROL = 17, ALT = 18, CODED = 0xFFFF;
  static final int ARROW = 0, CROSS = 1, HAND = 12, P2D = 0, displayWidth = 960, displayHeight = 600;
  static final char BACKSPACE = 8, TAB = 9, ENTER = 10, RETURN = 13, ESC = 27, DELETE = 127;

  static void size(int w, int h, int renderer) { size(w, h); }
  static void fullScreen() { size(displayWidth, displayHeight); }
  static void fullScreen(int renderer) { fullScreen(); }
  static void frameRate(float rate) { _setRate(rate); }
  static void exit() { noLoop(); }
  static void text(int number, float x, float y) { text(str(number), x, y); }
  static void text(char letter, float x, float y) { text(str(letter), x, y); }
  static void text(float number, float x, float y) { text(nf(number, 1, 3), x, y); }
  static PImage loadImage(String file) { return new PImage(_load(file)); }
  static void background(PImage picture) { _fillWith(picture._own); }
  static void image(PImage picture, float x, float y) { image(picture, x, y, picture.width, picture.height); }
  static void image(PImage picture, float x, float y, float w, float h) { _image(picture._own, x, y, w, h); }

  // All text is in Hitbox Lab's own font.
  static PFont createFont(String name, float size) { return new PFont(size); }
  static PFont createFont(String name, float size, boolean isSmooth) { return new PFont(size); }
  static PFont loadFont(String file) { return new PFont(0); }
  static void textFont(PFont font) { textSize(font._size); }
  static void textFont(PFont font, float size) { textSize(size); }

  // These change only how the window looks, or how long it waits, or would write a file.
  static void smooth(int... level) {}
  static void noSmooth() {}
  static void cursor(int... kind) {}
  static void noCursor() {}
  static void strokeCap(int kind) {}
  static void strokeJoin(int kind) {}
  static void pixelDensity(int density) {}
  static void delay(int milliseconds) {}
  static void randomSeed(long seed) {}
  static void save(String file) {}
  static void saveFrame(String... file) {}
}

// What `super` is in a sketch's own methods.
class SketchBase {
  static void stop() {}
}

class PImage {
  Object _own;
  int width, height;

  PImage(Object own) { _own = own; _measure(); }
  void resize(int w, int h) { _Drawing._resize(_own, w, h); _measure(); }
  PImage get(int x, int y, int w, int h) { return new PImage(_Drawing._part(_own, x, y, w, h)); }
  PImage copy() { return get(0, 0, width, height); }
  void _measure() { width = _Drawing._widthOf(_own); height = _Drawing._heightOf(_own); }
}

class PFont {
  float _size;

  PFont(float size) { _size = size; }
}

// Sound is silent.
class SoundFile {
  SoundFile(Object sketch, String file) {}
  void play(float... how) {}
  void loop(float... how) {}
  void amp(float volume) {}
  void pause() {}
  void stop() {}
  void rewind() {}
  void close() {}
  boolean isPlaying() { return false; }
}

class AudioPlayer extends SoundFile {
  AudioPlayer() { super(null, ""); }
}

class Minim {
  Minim(Object sketch) {}
  void stop() {}
  AudioPlayer loadFile(String file, int... room) { return new AudioPlayer(); }
}
