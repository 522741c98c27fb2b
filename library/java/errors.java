// Exceptions. The machine raises its own as Python's, and `_caught` turns them into these.

class Throwable {
  // The machine reads these three by their names.
  String[] args = {};
  Object _site, _message;

  Throwable() {}
  Throwable(String message) { if (message != null) args = new String[] {message}; }
  String getMessage() { return args.length > 0 ? args[0] : null; }
  void printStackTrace() { _Machine.print(this + "\n"); }

  String toString() {
    String name = _Machine.className(this);
    String home = name.startsWith("Concurrent") || name.startsWith("NoSuch") ? "java.util." : "java.lang.";
    if (_named(name, null) != null) name = home + name;
    return getMessage() == null ? name : name + ": " + getMessage();
  }

  // What was thrown, if it is of one of these classes; else null.
  static Throwable _caught(Object thrown, String[] classes) {
    Throwable made = thrown instanceof Throwable ? (Throwable) thrown : _translated(thrown);
    for (String name : classes) {
      if (_Machine.hasMember(made, "is " + name)) return made;
    }
    return null;
  }

  static Throwable _translated(Object fault) {
    String[] words = (String[]) _Machine.fieldNamed(fault, "args");
    String text = words == null ? "" : "" + words[0];
    int colon = text.indexOf(":", 0);
    String detail = colon + 1 == text.length() ? null : text.substring(colon + 1, text.length());
    Throwable made = colon < 0 ? null : _named(text.substring(0, colon), detail);
    if (made == null) {
      // Types have been checked, so only null can lack a member.
      boolean isAssertion = _Machine.className(fault).equals("AssertionError");
      made = isAssertion ? new AssertionError(text) : new NullPointerException(text);
    }
    made._site = _Machine.fieldNamed(fault, "_site");
    made._message = _Machine.fieldNamed(fault, "_message");
    return made;
  }

  static Throwable _named(String name, String message) {
    switch (name) {
      case "Exception": return new Exception(message);
      case "Error": return new Error(message);
      case "RuntimeException": return new RuntimeException(message);
      case "AssertionError": return new AssertionError(message);
      case "InterruptedException": return new InterruptedException(message);
      case "ArithmeticException": return new ArithmeticException(message);
      case "ClassCastException": return new ClassCastException(message);
      case "ConcurrentModificationException": return new ConcurrentModificationException(message);
      case "IllegalArgumentException": return new IllegalArgumentException(message);
      case "IllegalStateException": return new IllegalStateException(message);
      case "IndexOutOfBoundsException": return new IndexOutOfBoundsException(message);
      case "NegativeArraySizeException": return new NegativeArraySizeException(message);
      case "NoSuchElementException": return new NoSuchElementException(message);
      case "NullPointerException": return new NullPointerException(message);
      case "UnsupportedOperationException": return new UnsupportedOperationException(message);
      case "NumberFormatException": return new NumberFormatException(message);
      case "ArrayIndexOutOfBoundsException": return new ArrayIndexOutOfBoundsException(message);
      case "StringIndexOutOfBoundsException": return new StringIndexOutOfBoundsException(message);
      default: return null;
    }
  }
}

class Exception extends Throwable {
  Exception() {}
  Exception(String message) { super(message); }
}

class Error extends Throwable {
  Error() {}
  Error(String message) { super(message); }
}

class RuntimeException extends Exception {
  RuntimeException() {}
  RuntimeException(String message) { super(message); }
}

class AssertionError extends Error {
  AssertionError() {}
  AssertionError(String message) { super(message); }
}

class InterruptedException extends Exception {
  InterruptedException() {}
  InterruptedException(String message) { super(message); }
}

class ArithmeticException extends RuntimeException {
  ArithmeticException() {}
  ArithmeticException(String message) { super(message); }
}

class ClassCastException extends RuntimeException {
  ClassCastException() {}
  ClassCastException(String message) { super(message); }
}

class ConcurrentModificationException extends RuntimeException {
  ConcurrentModificationException() {}
  ConcurrentModificationException(String message) { super(message); }
}

class IllegalArgumentException extends RuntimeException {
  IllegalArgumentException() {}
  IllegalArgumentException(String message) { super(message); }
}

class IllegalStateException extends RuntimeException {
  IllegalStateException() {}
  IllegalStateException(String message) { super(message); }
}

class IndexOutOfBoundsException extends RuntimeException {
  IndexOutOfBoundsException() {}
  IndexOutOfBoundsException(String message) { super(message); }
}

class NegativeArraySizeException extends RuntimeException {
  NegativeArraySizeException() {}
  NegativeArraySizeException(String message) { super(message); }
}

class NoSuchElementException extends RuntimeException {
  NoSuchElementException() {}
  NoSuchElementException(String message) { super(message); }
}

class NullPointerException extends RuntimeException {
  NullPointerException() {}
  NullPointerException(String message) { super(message); }
}

class UnsupportedOperationException extends RuntimeException {
  UnsupportedOperationException() {}
  UnsupportedOperationException(String message) { super(message); }
}

class NumberFormatException extends IllegalArgumentException {
  NumberFormatException() {}
  NumberFormatException(String message) { super(message); }
}

class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {
  ArrayIndexOutOfBoundsException() {}
  ArrayIndexOutOfBoundsException(String message) { super(message); }
}

class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {
  StringIndexOutOfBoundsException() {}
  StringIndexOutOfBoundsException(String message) { super(message); }
}
