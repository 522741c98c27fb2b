// The bodies that a lesson gives. Each field also answers to a getter and a setter, such as
// getCenterX() and setCenterX(5), and to its other names, such as width.

class Body implements _BuiltIn {
  String name, look, color;
  double x, y, vx, vy, left, right, top, bottom, center_x, center_y;
  boolean alive;
}

class Point extends Body {}

class Box extends Body {
  double w, h;
}

class TurnedBox extends Body {
  double w, h, angle;
}

class Circle extends Body {
  double r;
}

class Segment extends Body {
  double x2, y2;
}

class Polygon extends Body {
  ArrayList<double[]> points;
}

class Sprite extends Box {
  boolean[][] pixels;
}
