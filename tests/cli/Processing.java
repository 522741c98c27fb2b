import java.util.*;
import java.util.function.*;

// What the starter sketches use of Processing, with its types.
class Processing {
  static final int LEFT = 37, UP = 38, RIGHT = 39, DOWN = 40, CLOSE = 2;
  boolean keyPressed;
  int keyCode;

  void size(int w, int h) {}
  int color(int r, int g, int b) { return 0; }
  void background(float r, float g, float b) {}
  void fill(int rgb) {}
  void fill(float r, float g, float b) {}
  void stroke(int rgb) {}
  void noStroke() {}
  void strokeWeight(float weight) {}
  void textSize(float size) {}
  void text(String words, float x, float y) {}
  void scale(float by) {}
  void pushMatrix() {}
  void popMatrix() {}
  void translate(float x, float y) {}
  void rotate(float angle) {}
  float radians(float degrees) { return 0; }
  void rect(float x, float y, float w, float h) {}
  void ellipse(float x, float y, float w, float h) {}
  void line(float x1, float y1, float x2, float y2) {}
  void beginShape() {}
  void vertex(float x, float y) {}
  void endShape(int mode) {}
}
