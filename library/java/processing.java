// The part of Processing that needs no screen. See lang.java for how to read it.

class _Processing implements _BuiltIn {
  static final float PI = (float) Math.PI, TWO_PI = 2 * PI, TAU = 2 * PI, HALF_PI = PI / 2, QUARTER_PI = PI / 4;

  static int abs(int a);
  static float abs(float a);
  static int min(int a, int b);
  static float min(float a, float b);
  static int max(int a, int b);
  static float max(float a, float b);
  static int floor(float a);
  static int ceil(float a);
  static int round(float a);
  static float sqrt(float a);
  static float sin(float a);
  static float cos(float a);
  static float tan(float a);
  static float asin(float a);
  static float acos(float a);
  static float atan(float a);
  static float exp(float a);
  static float log(float a);
  static float atan2(float y, float x);
  static float pow(float base, float exponent);
  static float dist(float x1, float y1, float x2, float y2);
  static int _int(float a);
  static float _float(float a);
  static String str(_Text value);

  // Processing has none for doubles. These are for a method of a sketch's that is given bodies.
  static double abs(double a);
  static double min(double a, double b);
  static double max(double a, double b);
  static double sqrt(double a);
  static double pow(double base, double exponent);
  static double dist(double x1, double y1, double x2, double y2);
  static double sq(double a) { return a * a; }
  static double constrain(double value, double low, double high) { return max(low, min(value, high)); }

  static int _int(int a) { return a; }
  static int _int(boolean a) { return a ? 1 : 0; }
  static int _int(String text) { return (int) _float(text); }
  static float _float(String text) { return (float) Double.parseDouble(text); }
  static char _char(int code) { return (char) code; }
  static boolean _boolean(int a) { return a != 0; }
  static int min(int a, int b, int c) { return min(min(a, b), c); }
  static float min(float a, float b, float c) { return min(min(a, b), c); }
  static int max(int a, int b, int c) { return max(max(a, b), c); }
  static float max(float a, float b, float c) { return max(max(a, b), c); }
  static int constrain(int value, int low, int high) { return max(low, min(value, high)); }
  static float constrain(float value, float low, float high) { return max(low, min(value, high)); }
  static float sq(float a) { return a * a; }
  static float mag(float x, float y) { return dist(0, 0, x, y); }
  static float radians(float degrees) { return degrees * (PI / 180); }
  static float degrees(float radians) { return radians * (180 / PI); }
  static float lerp(float from, float to, float share) { return from + (to - from) * share; }
  static float norm(float value, float from, float to) { return (value - from) / (to - from); }
  static float map(float value, float from, float to, float low, float high) { return lerp(low, high, norm(value, from, to)); }
  static float random(float high) { return random(0, high); }

  static float random(float low, float high) {
    float value = low + (high - low) * (float) Math.random();
    return value < high ? value : low;
  }

  static int[] append(int[] items, int item) { return (int[]) (Object) append((Object[]) (Object) items, item); }
  static float[] append(float[] items, float item) { return (float[]) (Object) append((Object[]) (Object) items, item); }

  static <T> T[] append(T[] items, T item) {
    T[] longer = Arrays.copyOf(items, items.length + 1);
    longer[items.length] = item;
    return longer;
  }

  static void print(_Text... values) { _Machine.print(String.join(" ", (String[]) (Object) values)); }
  static void println(_Text... values) { _Machine.print(String.join(" ", (String[]) (Object) values) + "\n"); }
  static String nf(float number) { return number == (int) number ? str((int) number) : str(number); }
  static String nf(int number, int digits) { return (number < 0 ? "-" : "") + String.format("%0" + digits + "d", abs(number)); }

  static String nf(float number, int left, int right) {
    return (number < 0 ? "-" : "") + String.format("%0" + (left + right + min(right, 1)) + "." + right + "f", abs(number));
  }
}

class PVector {
  float x, y, z;

  PVector() {}
  PVector(float x, float y) { set(x, y, 0); }
  PVector(float x, float y, float z) { set(x, y, z); }
  PVector set(float x, float y) { return set(x, y, 0); }
  PVector set(PVector v) { return set(v.x, v.y, v.z); }
  PVector set(float x, float y, float z) { this.x = x; this.y = y; this.z = z; return this; }
  PVector copy() { return new PVector(x, y, z); }
  PVector get() { return copy(); }
  PVector add(PVector v) { return add(v.x, v.y, v.z); }
  PVector add(float dx, float dy) { return add(dx, dy, 0); }
  PVector add(float dx, float dy, float dz) { x += dx; y += dy; z += dz; return this; }
  PVector sub(PVector v) { return sub(v.x, v.y, v.z); }
  PVector sub(float dx, float dy) { return sub(dx, dy, 0); }
  PVector sub(float dx, float dy, float dz) { x -= dx; y -= dy; z -= dz; return this; }
  PVector mult(float by) { return set(x * by, y * by, z * by); }
  PVector div(float by) { return set(x / by, y / by, z / by); }
  float magSq() { return dot(this); }
  float mag() { return (float) Math.sqrt(magSq()); }
  float dot(PVector v) { return x * v.x + y * v.y + z * v.z; }
  float dist(PVector v) { return z == v.z ? _Processing.dist(x, y, v.x, v.y) : sub(this, v).mag(); }
  float heading() { return (float) Math.atan2(y, x); }
  PVector normalize() { return mag() == 0 ? this : div(mag()); }
  PVector setMag(float size) { return normalize().mult(size); }
  PVector limit(float most) { return magSq() > most * most ? setMag(most) : this; }
  PVector lerp(PVector to, float share) { return add(sub(to, this).mult(share)); }
  String toString() { return "[ " + x + ", " + y + ", " + z + " ]"; }
  boolean equals(Object other) { return other instanceof PVector && sub(this, (PVector) other).magSq() == 0; }

  PVector rotate(float angle) {
    PVector turn = fromAngle(angle);
    return set(x * turn.x - y * turn.y, x * turn.y + y * turn.x, z);
  }

  static PVector add(PVector a, PVector b) { return a.copy().add(b); }
  static PVector sub(PVector a, PVector b) { return a.copy().sub(b); }
  static PVector mult(PVector v, float by) { return v.copy().mult(by); }
  static PVector div(PVector v, float by) { return v.copy().div(by); }
  static float dist(PVector a, PVector b) { return a.dist(b); }
  static float dot(PVector a, PVector b) { return a.dot(b); }
  static PVector lerp(PVector from, PVector to, float share) { return from.copy().lerp(to, share); }
  static PVector fromAngle(float angle) { return new PVector((float) Math.cos(angle), (float) Math.sin(angle)); }
  static PVector random2D() { return fromAngle((float) (Math.random() * Math.PI * 2)); }

  static float angleBetween(PVector a, PVector b) {
    float sizes = a.mag() * b.mag();
    return sizes == 0 ? 0 : (float) Math.acos(Math.clamp(a.dot(b) / sizes, -1, 1));
  }
}
