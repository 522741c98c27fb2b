// java.awt and java.awt.geom. `Rectangle2D.Double` and `Rectangle2D.Float` are both `Rectangle2D`, and
// `AwtPoint` is what `Point` means where java.awt is imported.

abstract class _Located {
  abstract double getX();
  abstract double getY();
  double distance(double x, double y) { return Math.sqrt(distanceSq(x, y)); }
  double distance(_Located other) { return distance(other.getX(), other.getY()); }
  double distanceSq(double x, double y) { return Point2D.distanceSq(getX(), getY(), x, y); }
  double distanceSq(_Located other) { return distanceSq(other.getX(), other.getY()); }

  boolean equals(Object other) { return other instanceof _Located && distanceSq((_Located) other) == 0; }
}

class Point2D extends _Located {
  double x, y;

  Point2D() {}
  Point2D(double x, double y) { setLocation(x, y); }
  double getX() { return x; }
  double getY() { return y; }
  void setLocation(double x, double y) { this.x = x; this.y = y; }
  String toString() { return "Point2D.Double[" + x + ", " + y + "]"; }

  static double distance(double x1, double y1, double x2, double y2) { return Math.sqrt(distanceSq(x1, y1, x2, y2)); }
  static double distanceSq(double x1, double y1, double x2, double y2) { return (x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2); }
}

class AwtPoint extends _Located {
  int x, y;

  AwtPoint() {}
  AwtPoint(int x, int y) { setLocation(x, y); }
  AwtPoint(AwtPoint other) { setLocation(other.x, other.y); }
  double getX() { return x; }
  double getY() { return y; }
  void setLocation(int x, int y) { this.x = x; this.y = y; }
  void translate(int dx, int dy) { x += dx; y += dy; }
  String toString() { return "java.awt.Point[x=" + x + ",y=" + y + "]"; }
}

abstract class _Rectangular {
  abstract double getX();
  abstract double getY();
  abstract double getWidth();
  abstract double getHeight();
  double getMinX() { return getX(); }
  double getMinY() { return getY(); }
  double getMaxX() { return getX() + getWidth(); }
  double getMaxY() { return getY() + getHeight(); }
  double getCenterX() { return getX() + getWidth() / 2; }
  double getCenterY() { return getY() + getHeight() / 2; }
  boolean isEmpty() { return getWidth() <= 0 || getHeight() <= 0; }
  boolean contains(_Located point) { return contains(point.getX(), point.getY()); }
  boolean contains(_Rectangular it) { return contains(it.getX(), it.getY(), it.getWidth(), it.getHeight()); }
  boolean intersects(_Rectangular it) { return intersects(it.getX(), it.getY(), it.getWidth(), it.getHeight()); }

  boolean contains(double x, double y) {
    return x >= getX() && x < getMaxX() && y >= getY() && y < getMaxY();
  }

  boolean contains(double x, double y, double w, double h) {
    if (isEmpty() || w <= 0 || h <= 0) return false;
    return x >= getX() && x + w <= getMaxX() && y >= getY() && y + h <= getMaxY();
  }

  boolean intersects(double x, double y, double w, double h) {
    if (isEmpty() || w <= 0 || h <= 0) return false;
    return x + w > getX() && x < getMaxX() && y + h > getY() && y < getMaxY();
  }

  boolean equals(Object other) {
    if (!(other instanceof _Rectangular)) return false;
    _Rectangular it = (_Rectangular) other;
    return getX() == it.getX() && getY() == it.getY() && getWidth() == it.getWidth() && getHeight() == it.getHeight();
  }
}

class Rectangle2D extends _Rectangular {
  double x, y, width, height;

  Rectangle2D() {}
  Rectangle2D(double x, double y, double width, double height) { setRect(x, y, width, height); }
  double getX() { return x; }
  double getY() { return y; }
  double getWidth() { return width; }
  double getHeight() { return height; }

  void setRect(double x, double y, double width, double height) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  void setFrame(double x, double y, double width, double height) { setRect(x, y, width, height); }
}

class Rectangle extends _Rectangular {
  int x, y, width, height;

  Rectangle() {}
  Rectangle(int x, int y, int width, int height) { setBounds(x, y, width, height); }
  double getX() { return x; }
  double getY() { return y; }
  double getWidth() { return width; }
  double getHeight() { return height; }

  void setBounds(int x, int y, int width, int height) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  Rectangle(int width, int height) { this(0, 0, width, height); }
  Rectangle(Rectangle other) { this(other.x, other.y, other.width, other.height); }
  Rectangle getBounds() { return new Rectangle(this); }
  AwtPoint getLocation() { return new AwtPoint(x, y); }
  void setLocation(int x, int y) { setBounds(x, y, width, height); }
  void setSize(int width, int height) { setBounds(x, y, width, height); }
  void translate(int dx, int dy) { setLocation(x + dx, y + dy); }
  void grow(int across, int down) { setBounds(x - across, y - down, width + 2 * across, height + 2 * down); }
  String toString() { return "java.awt.Rectangle[x=" + x + ",y=" + y + ",width=" + width + ",height=" + height + "]"; }

  Rectangle intersection(Rectangle other) {
    int left = Math.max(x, other.x), top = Math.max(y, other.y);
    int right = Math.min(x + width, other.x + other.width), bottom = Math.min(y + height, other.y + other.height);
    return new Rectangle(left, top, right - left, bottom - top);
  }

  Rectangle union(Rectangle other) {
    int left = Math.min(x, other.x), top = Math.min(y, other.y);
    int right = Math.max(x + width, other.x + other.width), bottom = Math.max(y + height, other.y + other.height);
    return new Rectangle(left, top, right - left, bottom - top);
  }
}
