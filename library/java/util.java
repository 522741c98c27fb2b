// java.util and java.util.function. See lang.java for how to read it.

interface Predicate<T> { boolean test(T value); }
interface Function<T, R> { R apply(T value); }
interface BiFunction<T, U, R> { R apply(T first, U second); }
interface ToDoubleFunction<T> { double applyAsDouble(T value); }
interface Consumer<T> { void accept(T value); }
interface Supplier<T> { T get(); }

interface Comparator<T> {
  int compare(T a, T b);

  static <T> Comparator<T> comparingDouble(ToDoubleFunction<T> key) {
    return (a, b) -> Double.compare(key.applyAsDouble(a), key.applyAsDouble(b));
  }
}

interface Collection<E> extends _BuiltIn {
  int size();
  boolean add(E item);
  void clear();

  boolean isEmpty() { return size() == 0; }
  Object[] toArray() { return (Object[]) (Object) _Machine.copy(this); }
  Iterator<E> iterator() { return new Iterator<E>(this); }
  void forEach(Consumer<E> action) { for (E item : this) action.accept(item); }

  boolean contains(Object item) {
    return this instanceof Set ? ((Map) (Object) this).containsKey(item) : ((List) this).indexOf(item) >= 0;
  }

  boolean remove(Object item) {
    if (!contains(item)) return false;
    ((Map) (Object) this).remove(this instanceof Set ? item : (Object) ((List) this).indexOf(item));
    return true;
  }

  boolean addAll(Collection<? extends E> more) {
    int before = size();
    for (Object item : more.toArray()) add((E) item);
    return size() > before;
  }

  boolean removeAll(Collection<?> unwanted) { return removeIf(item -> unwanted.contains(item)); }

  boolean removeIf(Predicate<E> test) {
    ArrayList<E> kept = new ArrayList<>();
    for (E item : this) {
      if (!test.test(item)) kept.add(item);
    }
    if (kept.size() == size()) return false;
    clear();
    addAll(kept);
    return true;
  }
}

class Iterator<E> {
  Collection<E> _whole;
  List<E> _items;
  int _next = 0, _size;

  Iterator(Collection<E> whole) {
    _whole = whole;
    _items = whole instanceof List ? (List<E>) whole : new ArrayList<E>(whole);
    _size = whole.size();
  }

  boolean hasNext() { return _next != _items.size(); }

  E next() {
    if (_whole.size() != _size) {
      _Machine.fail("ConcurrentModificationException", "", "This list has changed. Use the iterator's own `remove()`.");
    }
    if (!hasNext()) _Machine.fail("NoSuchElementException", "", "There is no next item.");
    return _items.get(_next++);
  }

  void remove() {
    E item = _items.remove(--_next);
    if (_whole != _items) _whole.remove(item);
    _size--;
  }
}

interface List<E> extends Collection<E> {
  E get(int index);
  E set(int index, E item);
  E remove(int index);
  void insert(int index, E item);

  void add(int index, E item) { insert(index, item); }
  E getFirst() { return get(0); }
  E getLast() { return get(size() - 1); }
  static <T> List<T> of(T... items) { return _Machine.copy(items); }

  int indexOf(Object item) {
    for (int i = 0; i < size(); i++) {
      if (Objects.equals(item, get(i))) return i;
    }
    return -1;
  }

  // A copy, where Java's is a view.
  List<E> subList(int begin, int end) {
    ArrayList<E> part = new ArrayList<>();
    for (int i = begin; i < end; i++) part.add(get(i));
    return part;
  }

  // Merge sort, which keeps equal items in their order.
  void sort(Comparator<E> order) {
    if (size() < 2) return;
    List<E> first = subList(0, size() / 2), second = subList(size() / 2, size());
    first.sort(order);
    second.sort(order);
    for (int i = 0, j = 0; i + j < size();) {
      boolean takesFirst = j == second.size()
          || (i < first.size() && Collections._compare(first.get(i), second.get(j), order) <= 0);
      set(i + j, takesFirst ? first.get(i++) : second.get(j++));
    }
  }
}

class ArrayList<E> implements List<E> {
  static ArrayList<E> _new();
  static ArrayList<E> _new(int room) { return _new(); }
  static ArrayList<E> _new(Collection<? extends E> items) { return _Machine.copy(items); }
}

interface Set<E> extends Collection<E> {}

class HashSet<E> implements Set<E> {
  static HashSet<E> _new();

  static HashSet<E> _new(Collection<? extends E> items) {
    HashSet<E> made = _new();
    made.addAll(items);
    return made;
  }
}

interface Map<K, V> extends _BuiltIn {
  int size();
  V get(Object key);
  V put(K key, V value);
  V remove(Object key);
  boolean containsKey(Object key);
  void clear();

  boolean isEmpty() { return size() == 0; }
  V getOrDefault(Object key, V otherwise) { return containsKey(key) ? get(key) : otherwise; }
  V putIfAbsent(K key, V value) { return get(key) == null ? put(key, value) : get(key); }
  boolean containsValue(Object value) { return values().contains(value); }
  Set<K> keySet() { return new HashSet<K>((List<K>) (Object) _Machine.copy(this)); }
  static <K, V> Entry<K, V> entry(K key, V value) { return new Entry<K, V>(key, value); }

  Collection<V> values() {
    ArrayList<V> all = new ArrayList<>();
    for (K key : keySet()) all.add(get(key));
    return all;
  }

  Set<Entry<K, V>> entrySet() {
    HashSet<Entry<K, V>> all = new HashSet<>();
    for (K key : keySet()) all.add(entry(key, get(key)));
    return all;
  }

  static <K, V> Map<K, V> ofEntries(Entry<K, V>... entries) {
    HashMap<K, V> made = new HashMap<>();
    for (Entry<K, V> entry : entries) made.put(entry.getKey(), entry.getValue());
    return made;
  }
}

class Entry<K, V> {
  K _key;
  V _value;

  Entry(K key, V value) { _key = key; _value = value; }
  K getKey() { return _key; }
  V getValue() { return _value; }
  String toString() { return _key + "=" + _value; }
}

class HashMap<K, V> implements Map<K, V> {
  static HashMap<K, V> _new();

  static HashMap<K, V> _new(Map<K, V> other) {
    HashMap<K, V> made = _new();
    for (K key : other.keySet()) made.put(key, other.get(key));
    return made;
  }
}

class Objects implements _BuiltIn {
  static boolean equals(Object a, Object b) { return a == null ? b == null : a.equals(b); }
  static boolean deepEquals(Object a, Object b) { return equals(a, b); }
  static <T> T requireNonNullElse(T value, T otherwise) { return value != null ? value : otherwise; }
}

class Collections implements _BuiltIn {
  static <T> void sort(List<T> list) { list.sort(null); }
  static <T> void sort(List<T> list, Comparator<T> order) { list.sort(order); }
  static <T> void swap(List<T> list, int i, int j) { list.set(i, list.set(j, list.get(i))); }
  static <T> T min(Collection<T> items) { return _best(items, -1); }
  static <T> T max(Collection<T> items) { return _best(items, 1); }

  static <T> void reverse(List<T> list) {
    for (int i = 0; i < list.size() / 2; i++) swap(list, i, list.size() - 1 - i);
  }

  static <T> void shuffle(List<T> list) {
    for (int i = list.size(); i > 1; i--) swap(list, i - 1, (int) (Math.random() * i));
  }

  static <T> List<T> nCopies(int count, T item) {
    ArrayList<T> all = new ArrayList<>();
    while (all.size() < count) all.add(item);
    return all;
  }

  static <T> T _best(Collection<T> items, int way) {
    if (items.isEmpty()) _Machine.fail("NoSuchElementException", "", "This list is empty.");
    T best = null;
    for (T item : items) {
      if (best == null || way * _compare(item, best, null) > 0) best = item;
    }
    return best;
  }

  static <T> int _compare(T a, T b, Comparator<T> order) {
    if (order != null) return order.compare(a, b);
    if (a instanceof Long) return Long.compare((Long) a, (Long) b);
    if (a instanceof Double) return Double.compare((Double) a, (Double) b);
    if (a instanceof String) return ((String) a).compareTo((String) b);
    if (a instanceof Enum) return ((Enum) a).compareTo((Enum) b);
    return ((Comparable<T>) a).compareTo(b);
  }
}

class Arrays implements _BuiltIn {
  static String toString(_Text array);
  static String deepToString(_Text array);
  static <T> List<T> asList(T... items) { return (List<T>) (Object) items; }
  static boolean equals(Object a, Object b) { return Objects.equals(a, b); }
  static boolean deepEquals(Object a, Object b) { return Objects.equals(a, b); }
  static void sort(Object array) { ((List<Object>) array).sort(null); }
  static <T> void sort(T[] array, Comparator<T> order) { asList(array).sort(order); }
  static void fill(int[] array, int item) { _fill(array, item); }
  static void fill(char[] array, char item) { _fill(array, (int) item); }
  static void fill(float[] array, float item) { _fill(array, item); }
  static void fill(double[] array, double item) { _fill(array, item); }
  static void fill(boolean[] array, boolean item) { _fill(array, item); }
  static void fill(Object[] array, Object item) { _fill(array, item); }
  static int[] copyOf(int[] array, int length) { return (int[]) _resized(array, length, 0); }
  static double[] copyOf(double[] array, int length) { return (double[]) _resized(array, length, 0.0); }
  static <T> T[] copyOf(T[] array, int length) { return (T[]) _resized(array, length, null); }

  static void _fill(Object array, Object item) {
    for (int i = 0; i < ((Object[]) array).length; i++) ((Object[]) array)[i] = item;
  }

  static Object _resized(Object array, int length, Object filler) {
    Object[] made = new Object[length];
    _fill(made, filler);
    System.arraycopy(array, 0, made, 0, Math.min(length, ((Object[]) array).length));
    return made;
  }
}

// The generator that Java's documentation specifies, so that a seed gives the same numbers.
class Random {
  long _seed;

  Random() { this((long) (Math.random() * 1e15)); }
  Random(long seed) { _seed = seed ^ 0x5DEECE66DL; }
  int nextInt() { return _next(32); }
  int nextInt(int low, int high) { return low + nextInt(high - low); }
  boolean nextBoolean() { return _next(1) != 0; }
  float nextFloat() { return _next(24) / (float) (1 << 24); }
  double nextDouble() { return (((long) _next(26) << 27) + _next(27)) / (double) (1L << 53); }

  int nextInt(int bound) {
    if (bound <= 0) _Machine.fail("IllegalArgumentException", "bound must be positive", "The bound must be more than 0.");
    if ((bound & -bound) == bound) return (int) (bound * (long) _next(31) >> 31);
    for (;;) {
      int bits = _next(31);
      if (bits - bits % bound + (bound - 1) >= 0) return bits % bound;
    }
  }

  int _next(int bits) {
    _seed = (_seed * 0x5DEECE66DL + 0xB) & ((1L << 48) - 1);
    return (int) (_seed >>> (48 - bits));
  }
}
