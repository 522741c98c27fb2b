import java.awt.*;
import java.awt.geom.*;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;

class Library {
  static void texts() {
    String s = "Hello, wörld", none = null;
    System.out.println(s.length() + " " + s.charAt(8) + s.substring(7) + s.substring(0, 2) + s.indexOf("l") + s.indexOf('r') + s.lastIndexOf("l") + none);
    System.out.println("abC".toUpperCase() + "  x ".trim() + "ab".repeat(2) + s.replace("l", "L") + s.contains("wö") + s.startsWith("He") + s.endsWith("x"));
    System.out.println("a".compareTo("b") + " " + "ab".compareTo("a") + "a".equals(none) + "A".equalsIgnoreCase("a") + ("ab" == "ab") + (s.substring(0, 2) == "He"));
    System.out.println(Arrays.toString("a,b,,c,,".split(",")) + String.join("-", "x", "y") + Arrays.toString("abc".split("")) + String.valueOf(1.0f));
    none += 1;
    StringBuilder built = new StringBuilder();
    for (char c : "abc".toCharArray()) built.append(c).append(c - 'a').append(0.5f);
    System.out.println(built.reverse() + none + 1 + 2 + (1 + 2) + Character.isDigit('4') + Character.toUpperCase('q'));
  }

  static void lists() {
    ArrayList<Integer> numbers = new ArrayList<Integer>();
    for (int i = 5; i > 0; i--) numbers.add(i * i);
    numbers.remove(0);
    numbers.remove(Integer.valueOf(4));
    numbers.add(1, 7);
    int total = numbers.set(0, 2);
    for (int n : numbers) total += n;
    System.out.println(numbers + " " + total + numbers.contains(9) + numbers.indexOf(8) + Collections.max(numbers) + numbers.get(1) / 2);
    numbers.removeIf(n -> n % 2 == 0);
    for (Iterator<Integer> it = numbers.iterator(); it.hasNext();) if (it.next() == 7) it.remove();
    ArrayList<Double> reals = new ArrayList<>();
    double three = 3;
    reals.add(three);
    ArrayList<Character> letters = new ArrayList<>();
    letters.add('x');
    System.out.println(numbers + " " + reals + letters + letters.get(0) + numbers.isEmpty() + reals.contains(3.0));
    HashMap<String, Integer> counts = new HashMap<>();
    for (String word : "a b a".split(" ")) counts.put(word, counts.getOrDefault(word, 0) + 1);
    for (Map.Entry<String, Integer> entry : counts.entrySet()) System.out.print(entry.getKey() + entry.getValue());
    HashSet<Integer> seen = new HashSet<>();
    System.out.println(counts + " " + counts.get("z") + seen.add(1) + seen.add(1) + seen.contains(1) + seen.remove(1) + seen.size());
    double[][] grid = new double[2][3];
    grid[1][2] = 4;
    int[][] rows = {{3, 1, 2}, {}}, later = new int[2][];
    int[] copy = rows[0].clone();
    Arrays.sort(copy);
    System.out.println(Arrays.deepToString(grid) + Arrays.toString(copy) + rows[0][0] + later[1] + Arrays.toString(Arrays.copyOf(copy, 4)) + new boolean[1][0].length);
  }

  static class TooFast extends RuntimeException {
    final int speed;
    TooFast(int speed) { super("speed " + speed); this.speed = speed; }
  }

  static int risky(int kind) {
    int[] small = new int[2];
    ArrayList<String> words = new ArrayList<>(Arrays.asList("a", "b", "c"));
    Rectangle none = null;
    Integer missing = null;
    try {
      if (kind == 0) return 1 / kind;
      if (kind == 1) return small[-1];
      if (kind == 2) return words.get(3).length();
      if (kind == 3) return none.x;
      if (kind == 4) return missing;
      if (kind == 5) return Integer.parseInt("five");
      if (kind == 6) throw new TooFast(99);
      if (kind == 7) return ((String) (Object) small).length();
      if (kind == 8) return "abc".charAt(3);
      for (String word : words) if (word.equals(kind == 9 ? "a" : kind == 10 ? "b" : "c")) words.remove(word);
      return words.size();
    } finally {
      System.out.print(kind + ": ");
    }
  }

  static void exceptions() {
    for (int kind = 0; kind < 12; kind++) {
      try {
        System.out.println(risky(kind));
      } catch (TooFast e) {
        System.out.println(e.getMessage() + e.speed);
      } catch (ArithmeticException | ArrayIndexOutOfBoundsException | IllegalArgumentException e) {
        System.out.println(e);
      } catch (Exception e) {
        System.out.println(e.getClass().getSimpleName());
      }
    }
  }

  static void shapes() {
    Rectangle a = new Rectangle(0, 0, 4, 4);
    for (int x = -5; x <= 5; x++) {
      for (int w = 0; w <= 4; w += 2) {
        Rectangle b = new Rectangle(x, 1, w, 3);
        Rectangle2D c = new Rectangle2D.Double(x / 2.0, 1, w, 3);
        System.out.println(a.intersects(b) + " " + a.contains(b) + a.contains(x, w) + b.contains(new Point(1, 1)) + c.intersects(a) + c.getCenterX() + a.intersection(b) + a.union(b));
      }
    }
    a.translate(1, 2);
    System.out.println(a.getMaxY() + " " + a.getLocation().distance(new Point(4, 6)) + Point2D.distance(0, 0, 5, 12) + a.equals(a.getBounds()));
  }

  public static void main(String[] args) {
    texts();
    lists();
    exceptions();
    shapes();
  }
}
