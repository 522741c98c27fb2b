// java.lang. A method with no body is built in: see src/script/library/java.cpp. A name that starts
// with an underscore is hidden from other code.

// Its objects are the machine's own values, so its methods cannot be overridden.
interface _BuiltIn {}

// As a parameter: any value, which arrives as its text.
class _Text implements _BuiltIn {}

class _Machine implements _BuiltIn {
  static void print(_Text text);
  static void fail(String exception, String detail, String explanation);
  static String className(Object object);
  static boolean hasMember(Object object, String name);
  static Object fieldNamed(Object object, String name);
  static boolean sameValue(Object a, Object b);
  static <T> ArrayList<T> copy(Object items);
}

// For an adapter, in place of a class that is not in the file.
class _Blank {}

interface _Equatable {
  boolean equals(Object other);
  int hashCode();
}

class Object {
  String toString();

  boolean equals(Object other) {
    if (_Machine.hasMember(this, "equals(Object)")) return ((_Equatable) this).equals(other);
    _Machine.className(this);  // Fails for null.
    return _Machine.sameValue(this, other);
  }

  Class getClass() { return (Class) (Object) _Machine.className(this); }
}

class Class implements _BuiltIn {
  String getName() { return (String) (Object) this; }
  String getSimpleName() { return getName(); }
}

interface Comparable<T> {
  int compareTo(T other);
}

interface Runnable {
  void run();
}

abstract class Enum {
  String _name;
  int _ordinal;

  String name() { return _name; }
  int ordinal() { return _ordinal; }
  String toString() { return _name; }
  int compareTo(Enum other) { return _ordinal - other._ordinal; }

  static Enum _find(Enum[] all, String name) {
    for (Enum each : all) {
      if (each._name.equals(name)) return each;
    }
    _Machine.fail("IllegalArgumentException", name, "This enum has no constant `" + name + "`.");
    return null;
  }
}

class _Output implements _BuiltIn {
  static void print(_Text text);
  static void println() { print("\n"); }
  static void println(_Text text) { print(text + "\n"); }
  static void printf(String format, Object... values) { print(String.format(format, values)); }
}

class System implements _BuiltIn {
  static void arraycopy(Object from, int start, Object to, int at, int count) {
    ArrayList<Object> items = _Machine.copy(from);
    for (int i = 0; i < count; i++) ((Object[]) to)[at + i] = items.get(start + i);
  }
}

class Math implements _BuiltIn {
  static final double PI = 3.141592653589793;
  static final double E = 2.718281828459045;

  static int abs(int a);
  static long abs(long a);
  static float abs(float a);
  static double abs(double a);
  static int min(int a, int b);
  static long min(long a, long b);
  static float min(float a, float b);
  static double min(double a, double b);
  static int max(int a, int b);
  static long max(long a, long b);
  static float max(float a, float b);
  static double max(double a, double b);
  static int round(float a);
  static long round(double a);
  static double sqrt(double a);
  static double cbrt(double a);
  static double sin(double a);
  static double cos(double a);
  static double tan(double a);
  static double asin(double a);
  static double acos(double a);
  static double atan(double a);
  static double exp(double a);
  static double log(double a);
  static double log10(double a);
  static double floor(double a);
  static double ceil(double a);
  static double rint(double a);
  static double atan2(double y, double x);
  static double hypot(double x, double y);
  static double pow(double base, double exponent);
  static double copySign(double size, double sign);
  static double random();

  static float signum(float a) { return a > 0 ? 1 : a < 0 ? -1 : a; }
  static double signum(double a) { return a > 0 ? 1 : a < 0 ? -1 : a; }
  static double toRadians(double degrees) { return degrees * 0.017453292519943295; }
  static double toDegrees(double radians) { return radians * 57.29577951308232; }
  static int floorDiv(int a, int b) { return (int) floorDiv((long) a, b); }
  static int floorMod(int a, int b) { return (int) floorMod((long) a, b); }
  static long floorDiv(long a, long b) { return a % b != 0 && a < 0 != b < 0 ? a / b - 1 : a / b; }
  static long floorMod(long a, long b) { return a - floorDiv(a, b) * b; }
  static int clamp(long value, int low, int high) { return (int) min(high, max(value, low)); }
  static float clamp(float value, float low, float high) { return min(high, max(value, low)); }
  static double clamp(double value, double low, double high) { return min(high, max(value, low)); }
}

abstract class Number implements _BuiltIn {
  int intValue();
  long longValue();
  float floatValue();
  double doubleValue();
}

class Byte extends Number {
  static final byte MIN_VALUE = -128, MAX_VALUE = 127;
}

class Short extends Number {
  static final short MIN_VALUE = -32768, MAX_VALUE = 32767;
}

class Integer extends Number {
  static final int MIN_VALUE = 0x80000000, MAX_VALUE = 0x7FFFFFFF;

  static Integer _new(int value) { return value; }
  static Integer valueOf(int value);
  static Integer valueOf(String text) { return parseInt(text); }
  static int parseInt(String text);
  static String toString(int value);
  static int min(int a, int b);
  static int max(int a, int b);
  static int signum(int a) { return compare(a, 0); }
  static int compare(int a, int b) { return a < b ? -1 : a > b ? 1 : 0; }
  int compareTo(Integer other) { return compare(this, other); }
}

class Long extends Number {
  static final long MIN_VALUE = 0x8000000000000000L, MAX_VALUE = 0x7FFFFFFFFFFFFFFFL;

  static long parseLong(String text);
  static String toString(long value);
  static int compare(long a, long b) { return a < b ? -1 : a > b ? 1 : 0; }
}

class Float extends Number {
  static final float MIN_VALUE = 1.4e-45f, MAX_VALUE = 3.4028235e38f;
  static final float POSITIVE_INFINITY = 1f / 0, NEGATIVE_INFINITY = -1f / 0, NaN = 0f / 0;

  static float parseFloat(String text) { return (float) Double.parseDouble(text); }
  static String toString(float value);
  static boolean isNaN(float a) { return a != a; }
  static int compare(float a, float b) { return Double.compare(a, b); }
}

class Double extends Number {
  static final double MIN_VALUE = 4.9e-324, MAX_VALUE = 1.7976931348623157e308;
  static final double POSITIVE_INFINITY = 1.0 / 0, NEGATIVE_INFINITY = -1.0 / 0, NaN = 0.0 / 0;

  static Double _new(double value) { return value; }
  static Double valueOf(double value);
  static Double valueOf(String text) { return parseDouble(text); }
  static double parseDouble(String text);
  static String toString(double value);
  static double min(double a, double b);
  static double max(double a, double b);
  static boolean isNaN(double a) { return a != a; }
  static boolean isInfinite(double a) { return Math.abs(a) == POSITIVE_INFINITY; }
  static boolean isFinite(double a) { return Math.abs(a) < POSITIVE_INFINITY; }
  int compareTo(Double other) { return compare(this, other); }

  static int compare(double a, double b) {
    if (a != a || b != b) return Boolean.compare(a != a, b != b);
    if (a == 0 && b == 0) return compare(1 / a, 1 / b);
    return a < b ? -1 : a > b ? 1 : 0;
  }
}

class Boolean implements _BuiltIn {
  boolean booleanValue();
  static Boolean valueOf(boolean value);
  static String toString(boolean value);
  static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }
  static int compare(boolean a, boolean b) { return a == b ? 0 : a ? 1 : -1; }
}

// Only A to Z are letters here.
class Character implements _BuiltIn {
  char charValue();
  static String toString(char letter);
  static boolean isDigit(char c) { return '0' <= c && c <= '9'; }
  static boolean isUpperCase(char c) { return 'A' <= c && c <= 'Z'; }
  static boolean isLowerCase(char c) { return 'a' <= c && c <= 'z'; }
  static boolean isLetter(char c) { return isUpperCase(c) || isLowerCase(c); }
  static boolean isLetterOrDigit(char c) { return isLetter(c) || isDigit(c); }
  static boolean isWhitespace(char c) { return c == ' ' || ('\t' <= c && c <= '\r'); }
  static char toUpperCase(char c) { return isLowerCase(c) ? (char) (c - 32) : c; }
  static char toLowerCase(char c) { return isUpperCase(c) ? (char) (c + 32) : c; }
}

class String implements _BuiltIn {
  static String _new() { return ""; }
  static String _new(String text) { return text + ""; }
  static String _new(char[] letters) { return valueOf(letters); }
  static String valueOf(_Text value);
  static String format(String format, Object... values);

  int length();
  boolean equals(Object other);
  char charAt(int index);
  String substring(int begin, int end);
  int indexOf(String part, int from);

  boolean isEmpty() { return length() == 0; }
  String substring(int begin) { return substring(begin, length()); }
  int indexOf(String part) { return indexOf(part, 0); }
  int indexOf(char letter) { return indexOf("" + letter, 0); }
  boolean contains(String part) { return indexOf(part, 0) >= 0; }
  boolean startsWith(String part) { return indexOf(part, 0) == 0; }
  boolean endsWith(String part) { return indexOf(part, length() - part.length()) >= 0; }
  String concat(String more) { return this + more; }
  String replace(char old, char fresh) { return replace("" + old, "" + fresh); }
  boolean equalsIgnoreCase(String other) { return other != null && toLowerCase().equals(other.toLowerCase()); }

  static String valueOf(char[] letters) {
    String all = "";
    for (char letter : letters) all += letter;
    return all;
  }

  static String join(String gap, String... parts) {
    String all = "";
    for (int i = 0; i < parts.length; i++) all += i == 0 ? parts[i] : gap + parts[i];
    return all;
  }
  static String join(String gap, Collection<String> parts) {
    return join(gap, (String[]) (Object) _Machine.copy(parts));
  }

  int lastIndexOf(String part) {
    int at = length() - part.length();
    while (at >= 0 && indexOf(part, at) != at) at--;
    return Math.max(at, -1);
  }

  int compareTo(String other) {
    for (int i = 0; i < length() && i < other.length(); i++) {
      if (charAt(i) != other.charAt(i)) return charAt(i) - other.charAt(i);
    }
    return length() - other.length();
  }

  char[] toCharArray() {
    char[] letters = new char[length()];
    for (int i = 0; i < letters.length; i++) letters[i] = charAt(i);
    return letters;
  }

  String toUpperCase() {
    String all = "";
    for (char letter : toCharArray()) all += Character.toUpperCase(letter);
    return all;
  }

  String toLowerCase() {
    String all = "";
    for (char letter : toCharArray()) all += Character.toLowerCase(letter);
    return all;
  }

  String trim() {
    int begin = 0, end = length();
    while (begin < end && charAt(begin) <= ' ') begin++;
    while (begin < end && charAt(end - 1) <= ' ') end--;
    return substring(begin, end);
  }

  String repeat(int count) {
    String all = "";
    for (int i = 0; i < count; i++) all += this;
    return all;
  }

  String replace(String old, String fresh) {
    String parts = join(fresh, _pieces(old));
    return old.isEmpty() && !isEmpty() ? fresh + parts + fresh : parts;
  }

  String[] split(String gap) {
    for (char letter : gap.toCharArray()) {
      if ("\\.[]{}()*+?^$|".indexOf(letter) >= 0) {
        _Machine.fail("UnsupportedOperationException", gap, "Here `split` takes plain text, and no pattern.");
      }
    }
    ArrayList<String> parts = _pieces(gap);
    while (!isEmpty() && parts.size() > 0 && parts.get(parts.size() - 1).isEmpty()) parts.remove(parts.size() - 1);
    return (String[]) (Object) parts;
  }

  ArrayList<String> _pieces(String gap) {
    ArrayList<String> parts = _Machine.copy("");
    int begin = 0;
    for (;;) {
      int end = gap.isEmpty() ? (begin + 1 < length() ? begin + 1 : -1) : indexOf(gap, begin);
      parts.add(substring(begin, end < 0 ? length() : end));
      if (end < 0) return parts;
      begin = end + gap.length();
    }
  }
}

class StringBuilder {
  String _text = "";

  StringBuilder() {}
  StringBuilder(String text) { _text = text; }
  StringBuilder append(_Text more) { _text += more; return this; }
  StringBuilder insert(int at, _Text more) { _text = _text.substring(0, at) + more + _text.substring(at); return this; }
  int length() { return _text.length(); }
  char charAt(int index) { return _text.charAt(index); }
  String toString() { return _text; }

  StringBuilder reverse() {
    String backwards = "";
    for (char letter : _text.toCharArray()) backwards = letter + backwards;
    _text = backwards;
    return this;
  }
}
