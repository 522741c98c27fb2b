// swept_boxes.py in Java.

import java.util.ArrayList;

class SweptBoxes {
  static class Impact {
    double time;
    boolean onX;

    Impact(double time, boolean onX) {
      this.time = time;
      this.onX = onX;
    }
  }

  static class Block {
    double x, y, w, h, vx, vy;

    Block(double x, double y, double w, double h) {
      this.x = x;
      this.y = y;
      this.w = w;
      this.h = h;
    }

    Impact sweep(Block wall) {
      double[] across = slab(x, w, vx, wall.x, wall.w);
      double[] down = slab(y, h, vy, wall.y, wall.h);
      double time = Math.max(across[0], down[0]);
      if (0 <= time && time < Math.min(Math.min(across[1], down[1]), 1)) {
        return new Impact(time, across[0] > down[0]);
      }
      return null;
    }
  }

  static double[] slab(double start, double size, double speed, double low, double width) {
    if (speed == 0) return new double[] {Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
    double near = (low - start - size) / speed;
    double far = (low + width - start) / speed;
    return near < far ? new double[] {near, far} : new double[] {far, near};
  }

  public static void main(String[] words) {
    ArrayList<Block> walls = new ArrayList<>();
    walls.add(new Block(-9, -9, 218, 9));
    walls.add(new Block(-9, 200, 218, 9));
    walls.add(new Block(-9, 0, 9, 200));
    walls.add(new Block(200, 0, 9, 200));
    for (int n = 0; n < 8; n++) walls.add(new Block(30 + 40 * (n % 4), 50 + 70 * (n / 4), 15, 8));
    int bounces = 0;
    for (int n = 0; n < 40; n++) {
      Block box = new Block(5 + 4 * n, 10, 3, 3);
      box.vx = 3.25 - n / 9.0;
      box.vy = 2.5;
      for (int frame = 0; frame < 1000; frame++) {
        ArrayList<Impact> impacts = new ArrayList<>();
        for (Block wall : walls) {
          Impact impact = box.sweep(wall);
          if (impact != null) impacts.add(impact);
        }
        if (impacts.isEmpty()) {
          box.x += box.vx;
          box.y += box.vy;
          continue;
        }
        bounces++;
        Impact first = impacts.get(0);
        for (Impact it : impacts) {
          if (it.time < first.time || (it.time == first.time && !it.onX)) first = it;
        }
        if (first.onX) box.vx = -box.vx;
        else box.vy = -box.vy;
      }
    }
    System.out.println(bounces);
  }
}
