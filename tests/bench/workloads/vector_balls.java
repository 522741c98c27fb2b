// vector_balls.py in Java.

class VectorBalls {
  static class Vector {
    double x, y;

    Vector(double x, double y) {
      this.x = x;
      this.y = y;
    }

    Vector plus(Vector other) {
      return new Vector(x + other.x, y + other.y);
    }

    Vector minus(Vector other) {
      return new Vector(x - other.x, y - other.y);
    }

    Vector times(double scale) {
      return new Vector(x * scale, y * scale);
    }

    double dot(Vector other) {
      return x * other.x + y * other.y;
    }

    double length() {
      return Math.sqrt(Math.pow(x, 2) + Math.pow(y, 2));
    }
  }

  static class Ball {
    Vector position, velocity;
    int radius;

    Ball(int n) {
      position = new Vector(15 + n % 10 * 28, 15 + n / 10 * 28);
      velocity = new Vector(Math.cos(n), Math.sin(n)).times(2);
      radius = 6 + n % 5;
    }
  }

  static boolean bounce(Ball a, Ball b) {
    Vector offset = b.position.minus(a.position);
    double distance = offset.length();
    if (distance == 0 || distance >= a.radius + b.radius) return false;
    Vector normal = offset.times(1 / distance);
    double closing = a.velocity.minus(b.velocity).dot(normal);
    if (closing > 0) {
      a.velocity = a.velocity.minus(normal.times(closing));
      b.velocity = b.velocity.plus(normal.times(closing));
    }
    return true;
  }

  public static void main(String[] words) {
    Ball[] balls = new Ball[60];
    for (int n = 0; n < balls.length; n++) balls[n] = new Ball(n);
    int bounces = 0;
    for (int frame = 0; frame < 250; frame++) {
      for (int i = 0; i < balls.length; i++) {
        Ball ball = balls[i];
        ball.position = ball.position.plus(ball.velocity);
        if (ball.position.x <= 0 || ball.position.x >= 300) ball.velocity.x *= -1;
        if (ball.position.y <= 0 || ball.position.y >= 200) ball.velocity.y *= -1;
        for (int j = i + 1; j < balls.length; j++) {
          if (bounce(ball, balls[j])) bounces++;
        }
      }
    }
    System.out.printf("%d %.3f%n", bounces, balls[0].position.x);
  }
}
