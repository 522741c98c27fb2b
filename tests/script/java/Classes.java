import java.util.*;

class Classes {
  interface Shape {
    int SIDES = 0;
    double area();
    default String describe() { return "area " + area(); }
  }

  static abstract class Thing implements Shape, Comparable<Thing> {
    static int made;
    protected String name = "thing";
    int size = 1;
    private int id = ++made;

    Thing() { hello(); }
    Thing(String name) { this(); this.name = name; }
    void hello() { System.out.println("hello " + id); }
    private String secret() { return "thing's"; }
    String tell() { return secret(); }
    int size() { return size; }
    public int compareTo(Thing other) { return Double.compare(area(), other.area()); }
    @Override public String toString() { return name + "#" + id; }
  }

  static class Square extends Thing {
    int size = 3;
    double side = 2;

    Square(double side) { super("square"); this.side *= side; }
    void hello() { System.out.println("side is " + side); super.hello(); }
    String secret() { return "square's"; }
    public double area() { return side * side; }
    public boolean equals(Object other) { return other instanceof Square && ((Square) other).side == side; }
  }

  static class Dot extends Thing {
    public double area() { return SIDES; }
    public String describe() { return "just a dot"; }
  }

  enum Side {
    LEFT(-1), RIGHT(1), TOP(0);
    final int dx;
    Side(int dx) { this.dx = dx; }
    Side flipped() { return this == LEFT ? RIGHT : LEFT; }
  }

  static class Pair<A, B> {
    A first;
    B second;
    Pair(A first, B second) { this.first = first; this.second = second; }
  }

  int score = Settings.START;
  class Player {
    void gain() { score += 2; Classes.this.score++; }
  }

  static String which(int a) { return "int"; }
  static String which(long a) { return "long"; }
  static String which(double a) { return "double"; }
  static String which(Object a) { return "Object"; }
  static String which(Thing a) { return "Thing"; }
  static String which(int a, int... more) { return "many " + more.length; }
  static <T extends Comparable<T>> T larger(T a, T b) { return a.compareTo(b) > 0 ? a : b; }
  static int doubled = Settings.START * 2;

  public static void main(String[] args) {
    Square square = new Square(1.5);
    Thing thing = square, dot = new Dot();
    System.out.println(square.size + " " + thing.size + " " + square.size() + " " + thing.tell() + " " + thing + " " + dot);
    System.out.println(thing.describe() + ", " + dot.describe() + " " + (dot instanceof Shape) + (dot instanceof Square) + larger(thing, dot));
    System.out.println(which('a') + which(1L) + which(1f) + which("s") + which(square) + which(1, 2, 3) + which((Object) dot) + which(true));
    System.out.println(thing.equals(new Square(1.5)) + " " + dot.equals(dot) + " " + (thing == square) + " " + Thing.made + " " + doubled);
    ArrayList<Thing> all = new ArrayList<>(List.of(thing, dot));
    Collections.sort(all);
    System.out.println(all + " " + all.indexOf(new Square(1.5)) + " " + dot.getClass().getSimpleName());
    for (Side side : Side.values()) {
      switch (side) {
        case LEFT, RIGHT -> System.out.println(side + " " + side.flipped() + side.dx);
        default -> System.out.println(side.name() + side.ordinal() + (Side.valueOf("TOP") == side));
      }
    }
    Pair<Double, String> pair = new Pair<>(0.5, "left");
    var other = new Pair<>(2, new int[] {4});
    System.out.println(pair.first * other.first + pair.second.length() + other.second[0]);
    Shape unit = () -> 1;
    Comparator<Thing> largest = (a, b) -> { return b.compareTo(a); };
    all.sort(largest);
    System.out.println(unit.area() + " " + all);
    Classes game = new Classes();
    game.play();
  }

  void play() {
    new Player().gain();
    System.out.println(score);
  }
}

class Settings {
  static int START;
  static { START = 20; }
}
