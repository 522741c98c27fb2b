// tile_walker.py in Java.

import java.util.HashMap;

class TileWalker {
  static final String[] ROWS = {
    "########################",
    "#......................#",
    "#.....###.......##.....#",
    "#..#........#..........#",
    "########################",
  };
  static final int TILE = 16;

  static boolean blocked(double x, double y) {
    for (int row = (int) (y / TILE); row <= (int) ((y + 11) / TILE); row++) {
      for (int column = (int) (x / TILE); column <= (int) ((x + 7) / TILE); column++) {
        if (ROWS[row].charAt(column) == '#') return true;
      }
    }
    return false;
  }

  public static void main(String[] words) {
    double x = 20, y = 20, vx = 1.5, vy = 0;
    HashMap<String, Integer> events = new HashMap<>();
    events.put("wall", 0);
    events.put("floor", 0);
    events.put("ceiling", 0);
    for (int frame = 0; frame < 200000; frame++) {
      if (blocked(x + vx, y)) {
        vx = -vx;
        events.put("wall", events.get("wall") + 1);
      } else {
        x += vx;
      }
      vy = Math.min(vy + 0.25, 6);
      if (blocked(x, y + vy)) {
        String event = vy > 0 ? "floor" : "ceiling";
        events.put(event, events.get(event) + 1);
        vy = vy > 0 && frame % 7 == 0 ? -4 : 0;
      } else {
        y += vy;
      }
    }
    System.out.println(events + " " + x + " " + y);
  }
}
