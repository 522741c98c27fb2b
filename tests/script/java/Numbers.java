class Numbers {
  static final int SIZE = 3 * 4;
  static int counter;

  static int next() { return ++counter; }

  public static void main(String[] args) {
    System.out.println(1 / 2 + " " + -7 / 2 + " " + -7 % 3 + " " + 7 % -3 + " " + 1 / 2.0 + " " + 7.5 % 2);
    int big = Integer.MAX_VALUE;
    System.out.println((big + 1) + " " + (big + 1L) + " " + big * big + " " + -2147483648 / -1 + " " + Math.abs(big + 1));
    System.out.println((1 << 33) + " " + (1L << 33) + " " + (-8 >> 1) + " " + (-8 >>> 28) + " " + ~5 + " " + (6 & 3 | 8 ^ 1));
    System.out.println(0.1 + 0.2 + " " + (0.1f + 0.2f) + " " + 1e7 + " " + 1e-3 + " " + 1e-4 + " " + 123456789.0 + " " + 100f);
    System.out.println(1.0 / 0 + " " + 0.0 / 0 + " " + -0.0 + " " + Double.MIN_VALUE + " " + Float.MAX_VALUE + " " + (double) 0.1f);
    System.out.println((int) 3.9 + " " + (int) -3.9 + " " + (int) 1e20 + " " + (long) 1e20 + " " + (int) Double.NaN + " " + (byte) 200);
    char c = 'a';
    c++;
    c += 2;
    System.out.println(c + " " + (c + 1) + " " + (char) (c + 1) + " " + (int) c + c + ('a' + 'b'));
    byte b = 100;
    b += 100;
    short s = (short) 70000;
    int i = 5;
    i *= 1.5;
    i -= 0.5;
    double d = 7;
    d /= 2;
    float f = 16777217;
    long l = i;
    l <<= 40;
    l >>>= 2;
    System.out.println(b + " " + s + " " + i + " " + d + " " + f + " " + l + " " + (16777217 == f));
    double whole = 3;
    System.out.println(whole + " " + whole / 2 + " " + -(whole - 3) + " " + (true ? 1 : 2.0) + " " + (i > 0 ? 'x' : 0));
    System.out.println(Math.round(2.5) + " " + Math.round(-2.5) + " " + Math.round(0.49999999999999994) + " " + Math.rint(2.5) + " " + Math.round(1.5f));
    System.out.println(Math.min(0.0, -0.0) + " " + Math.max(1, Double.NaN) + " " + Math.max(1, 2L) + " " + Math.min(1, 2.5f) + " " + Math.pow(2, 10));
    System.out.println(Math.floorDiv(-7, 2) + " " + Math.floorMod(-7, 2) + " " + Math.sqrt(-1) + " " + Math.hypot(3, 4) + " " + Math.floor(-0.5) + Math.signum(-2.0));
    System.out.println(Math.toRadians(90) + " " + Math.toDegrees(Math.PI) + " " + 0xFFFFFFFF + " " + 0b101 + " " + 010 + " " + 1_000);
    int[] a = new int[3];
    i = 0;
    a[i++] = i;
    a[i] = i = 2;
    a[next()] += next();
    System.out.println(a[0] + " " + a[1] + " " + a[2] + " " + (i++ + i++ * --i) + " " + (i + (i = 10) + i));
    i += i++ + 1;
    i = i++;
    System.out.println(i + " " + (true ^ i > 0) + " " + (false | i > 0) + " " + (true & false == false));
    System.out.printf("%d|%5d|%-5d|%05d|%,d|%.2f|%8.3f|%.0f|%s|%b|%c|%%%n", 1, 2, 3, -4, 1234567, 0.125, -2.0005, 2.5, "s", true, 'c');
    System.out.println(String.format("%f %.1f %+.2f %s", 1e-7, 0.05, 999.999, 2.0) + Integer.parseInt("-12") + Double.parseDouble("1.50"));
    switch (SIZE) {
      case 1: System.out.println("one");
      case SIZE: System.out.println("twelve");
      case 13: System.out.println("and on"); break;
      default: System.out.println("other");
    }
    java.util.Random random = new java.util.Random(42);
    System.out.println(random.nextInt(10) + " " + random.nextInt() + " " + random.nextDouble() + " " + random.nextBoolean() + random.nextInt(16) + random.nextFloat());
  }
}
