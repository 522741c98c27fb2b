// Reads scenes, calls a rule on each, and prints the result and the scene as the rule left it.
class Driver {
  static Scanner input;
  static ArrayList<Body> bodies;

  static double number() { return Double.parseDouble(input.next()); }

  static <T> ArrayList<T> many(Supplier<T> read) {
    ArrayList<T> all = new ArrayList<>();
    for (double left = number(); left > 0; left--) all.add(read.get());
    return all;
  }

  static boolean[] row() {
    String word = input.next();
    boolean[] row = new boolean[word.length()];
    for (int i = 0; i < row.length; i++) row[i] = word.charAt(i) == '#';
    return row;
  }

  static Body body() {
    String shape = input.next();
    double x = number(), y = number(), vx = number(), vy = number(), alive = number();
    Body body = switch (shape) {
      case "point" -> new Point(x, y);
      case "box" -> new Box(x, y, number(), number());
      case "turned-box" -> new TurnedBox(x, y, number(), number(), number());
      case "circle" -> new Circle(x, y, number());
      case "segment" -> new Segment(x, y, number(), number());
      case "polygon" -> new Polygon(many(() -> new double[] {number(), number()}).toArray(new double[0][]));
      default -> new Sprite(x, y, many(Driver::row).toArray(new boolean[0][]));
    };
    body.vx = vx;
    body.vy = vy;
    body.alive = alive == 1;
    return body;
  }

  static Object value() {
    return input.next().equals("body") ? bodies.get((int) number()) : many(Driver::value);
  }

  static String bodyWords(Body body) {
    String words = body.getClass().getName().replace("Turned", "turned-").toLowerCase() + " "
        + body.x + " " + body.y + " " + body.vx + " " + body.vy + (body.alive ? " 1" : " 0");
    if (body instanceof Sprite sprite) {
      words += " " + sprite.pixels.length;
      for (boolean[] row : sprite.pixels) {
        words += " ";
        for (boolean lit : row) words += lit ? '#' : '.';
      }
    } else if (body instanceof Polygon polygon) {
      words += " " + polygon.points.size();
      for (double[] point : polygon.points) words += " " + point[0] + " " + point[1];
    }
    if (body instanceof Box box && !(body instanceof Sprite)) words += " " + box.w + " " + box.h;
    if (body instanceof TurnedBox box) words += " " + box.w + " " + box.h + " " + box.angle;
    if (body instanceof Circle circle) words += " " + circle.r;
    if (body instanceof Segment line) words += " " + line.x2 + " " + line.y2;
    return words;
  }

  static String words(Object value) {
    if (value == null) return "None";
    if (value instanceof Boolean truth) return truth ? "True" : "False";
    if (value instanceof Body) return "body " + bodies.indexOf(value);
    if (value instanceof List<?> list) value = list.toArray();
    if (!value.getClass().isArray()) return value.toString();
    int count = java.lang.reflect.Array.getLength(value);
    String words = "list " + count;
    for (int i = 0; i < count; i++) words += " " + words(java.lang.reflect.Array.get(value, i));
    return words;
  }

  static void drive(Object owner, String function) throws Exception {
    var rule = Arrays.stream(owner.getClass().getDeclaredMethods())
        .filter(method -> method.getName().equals(function)).findFirst().get();
    for (double left = number(); left > 0; left--) {
      bodies = many(Driver::body);
      List<?> given = (List<?>) value();
      String line = words(rule.invoke(owner, given.toArray())) + " " + bodies.size();
      for (Body body : bodies) line += " " + bodyWords(body);
      System.out.println(line + " " + words(given));
    }
  }
}
