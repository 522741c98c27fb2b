#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

namespace hitbox::script {

struct Code;
struct Native;

/// As wide as an origin, so that the two are written as one word.
enum class Type : std::uint32_t {
  Unset,  ///< A variable or field with no value yet. Code never holds one.
  None,
  Bool,
  Int,
  Float,
  Host,
  Grid,     ///< A host object's pixels.
  GridRow,  ///< One row of them.
  Native,
  Module,
  // The rest live on the heap.
  String,
  BigInt,  ///< An int that 64 bits cannot hold.
  List,
  Tuple,
  Dict,
  Set,
  Range,
  View,
  Iterator,
  Generator,
  Closure,
  Method,
  Class,
  Instance,
  Cell,
  // These four are each a `Sequence`.
  Super,         ///< An object, and the class after which its members are sought.
  Property,      ///< Its getter, setter and deleter, each of which may be None.
  StaticMethod,  ///< Its function.
  ClassMethod,
};

/// The start of everything on the heap.
struct Object {
  Type type : 8 = Type::Unset;
  bool marked = false;        ///< Always, for a program's constants, so that no run writes to them.
  bool frozen = false;        ///< A list that mirrors the host's data, and so cannot be changed.
  bool joined = false;        ///< A tuple whose items follow it in the same block.
  std::uint32_t history = 0;  ///< Where a trace keeps its past; 0 if none does.
  Object* next = nullptr;
};

struct Value {
  Type type = Type::Unset;
  /// An `OriginId`, in what would be padding, so it goes wherever the value is copied, at no cost.
  /// It is 0 in a new value, and always in an untraced run.
  std::uint32_t origin = 0;
  std::uint64_t bits = 0;

  static constexpr Value none() { return {Type::None}; }
  /// JavaScript's, which is a None that is not `null`.
  static constexpr Value undefined() { return {Type::None, 0, 1}; }
  static constexpr Value boolean(bool truth) { return {Type::Bool, 0, truth ? 1U : 0U}; }
  static constexpr Value integer(std::int64_t number) { return tagged(Type::Int, number); }
  static constexpr Value real(double number) {
    return {Type::Float, 0, std::bit_cast<std::uint64_t>(number)};
  }
  static constexpr Value tagged(Type type, std::int64_t number) {
    return {type, 0, static_cast<std::uint64_t>(number)};
  }
  static constexpr Value grid_row(int object, std::int64_t row) {
    return tagged(Type::GridRow, row << 32 | object);
  }
  static Value of(const Object* object) { return pointing(object->type, object); }
  static Value of(const Native* native) { return pointing(Type::Native, native); }

  /// Whether it is of any of these types.
  bool is(std::same_as<Type> auto... wanted) const { return ((type == wanted) || ...); }
  bool is_set() const { return type != Type::Unset; }
  /// Whether `as_int` holds it. Python counts a bool as an int.
  bool is_integral() const { return type == Type::Int || type == Type::Bool; }
  bool is_any_int() const { return is_integral() || type == Type::BigInt; }
  bool is_number() const { return is_any_int() || type == Type::Float; }
  bool is_sequence() const { return type == Type::List || type == Type::Tuple; }
  bool is_table() const { return type == Type::Dict || type == Type::Set; }
  /// Whether it holds other values that code can see: a list, tuple, dict, set or object.
  bool has_parts() const { return is_sequence() || is_table() || type == Type::Instance; }
  bool is_pixels() const { return type == Type::Grid || type == Type::GridRow; }
  bool is_object() const { return type >= Type::String; }
  /// Whether, as a member of a class, it stands for something other than itself.
  bool is_descriptor() const { return type >= Type::Property; }
  /// Python's `is`.
  bool same(const Value& other) const { return type == other.type && bits == other.bits; }

  std::int64_t as_int() const { return static_cast<std::int64_t>(bits); }
  double as_float() const { return std::bit_cast<double>(bits); }
  /// Of any number. An int that is too large gives an infinity.
  double to_float() const;
  /// Of a host object, its grid or a row.
  int host_index() const { return static_cast<int>(bits); }
  int row() const { return static_cast<int>(bits >> 32); }
  template <typename T>
  T& as() const {
    return *std::bit_cast<T*>(static_cast<std::uintptr_t>(bits));
  }

 private:
  static Value pointing(Type type, const void* pointer) {
    return {type, 0, std::bit_cast<std::uintptr_t>(pointer)};
  }
};

/// Copies a word at a time, as values are made: a processor stalls if it reads two fresh words as
/// one. `volatile` keeps the compiler from joining them.
inline void copy_value(Value& to, const Value& from) {
  std::memmove(static_cast<void*>(&to), &from, offsetof(Value, bits));
  static_cast<volatile std::uint64_t&>(to.bits) = from.bits;
}

/// `copy_value`, as the last link in a chain of conditions.
inline bool set_value(Value& to, const Value& from) {
  copy_value(to, from);
  return true;
}

/// An array whose storage comes from a `Heap`.
template <typename T>
struct Buffer {
  alignas(8) T* data = nullptr;  ///< Eight bytes in a browser too; see heap.cpp.
  alignas(8) std::uint32_t size = 0;
  std::uint32_t capacity = 0;

  T* begin() const { return data; }
  T* end() const { return data + size; }
  T& operator[](std::uint64_t index) const { return data[index]; }
  std::span<T> span() const { return {data, size}; }
};

struct String : Object {
  Buffer<char> bytes;        ///< UTF-8.
  std::uint32_t length = 0;  ///< In characters.
  std::uint32_t hash = 0;

  std::string_view view() const { return {bytes.data, bytes.size}; }
  bool is_ascii() const { return length == bytes.size; }
  /// Works out `length` and `hash` from the bytes.
  void seal();
  /// Makes it one that is on no heap, with bytes that outlast it.
  void make_constant(std::span<char> text);
};

struct BigInt : Object {
  Buffer<std::uint64_t> words;  ///< Its size, from the lowest word.
  double nearest = 0;           ///< It has the sign.
};

inline double Value::to_float() const {
  if (is(Type::Float)) return as_float();
  return is(Type::BigInt) ? as<BigInt>().nearest : static_cast<double>(as_int());
}

/// A list or a tuple, and the base of all that is mostly a row of values.
struct Sequence : Object {
  Buffer<Value> items;
};

/// A dict or a set. Entries stay in the order in which they came.
struct Table : Object {
  struct Pair {
    Value key;  ///< Unset once removed.
    Value value;
    std::uint64_t hash = 0;
  };
  Buffer<Pair> pairs;
  Buffer<std::uint32_t> buckets;  ///< One more than an index into `pairs`, or 0 when free.
  std::uint32_t count = 0;
  std::uint32_t buckets_used = 0;
};

struct Range : Object {
  std::int64_t start = 0;
  std::int64_t stop = 0;
  std::int64_t step = 1;
  std::int64_t length = 0;

  std::int64_t at(std::int64_t index) const {
    // Unsigned, since the product alone may be too large though the item is not.
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(index) * step + start);
  }
};

/// What a dict's `keys`, `values` or `items` gives.
struct View : Object {
  enum class Kind : std::uint8_t { Keys, Values, Items };
  Kind kind{};
  Table* table = nullptr;
};

/// `items` holds each source followed by the position in it.
struct Iterator : Sequence {
  enum class Kind : std::uint8_t { Plain, Enumerate, Zip, StrictZip, Reversed };
  Kind kind{};
  int depth = 1;  ///< How many iterators are wrapped in one another here.
  std::int64_t count = 0;
};

struct Instruction;

/// `items` holds its registers between turns.
struct Generator : Sequence {
  const Code* code = nullptr;
  const Instruction* resume_at = nullptr;  ///< Null once it has ended.
  /// What it gave when it was run ahead for a built-in function, and how much of that is used.
  Sequence* backlog = nullptr;
  std::uint32_t served = 0;
  bool running = false;

  bool has_backlog() const { return backlog != nullptr && served < backlog->items.size; }
  bool must_run_for_next() const { return resume_at != nullptr && !has_backlog(); }
  void end() {
    resume_at = nullptr;
    running = false;
    items.size = 0;
  }
};

/// `items` holds its default arguments and then the cells that it captured; and last its class,
/// if it uses `super()`.
struct Closure : Sequence {
  const Code* code = nullptr;
};

struct Method : Object {
  Value receiver;
  Value function;
};

/// An index into `Compiled::symbols`.
using SymbolId = std::uint32_t;

/// What the members of a class ask of built-in operations.
namespace traits {
constexpr std::uint8_t special = 1;    ///< Any special method but `__init__` and those for text.
constexpr std::uint8_t truth = 2;      ///< `__bool__` or `__len__`.
constexpr std::uint8_t equality = 4;   ///< `__eq__`.
constexpr std::uint8_t by_fields = 8;  ///< Its objects are equal, and hash, by their fields.
constexpr std::uint8_t as_first = 16;  ///< Likewise, but each stands for its first field alone.
constexpr std::uint8_t metaclass = 32;
}  // namespace traits

/// `items` holds its own members, in the order of `names`. Only a class that has had an instance
/// has a table by symbol, since a library brings many that are never used.
struct Class : Sequence {
  static constexpr std::uint16_t no_slot = 0xFFFF;
  struct Entry {
    std::uint16_t slot = no_slot;  ///< Where its instances keep that field.
    std::uint16_t member = 0;      ///< An index into `members`.
  };
  SymbolId name = 0;
  std::uint16_t module = 0;
  std::uint8_t traits = 0;
  Buffer<SymbolId> names;
  Buffer<Value> ancestors;  ///< In the order in which they are searched.
  Buffer<Value> descendants;
  Buffer<Entry> table;
  Buffer<Value> members;    ///< Its own and those that it inherits. The first is Unset.
  Buffer<SymbolId> fields;  ///< By slot.
};

/// `items` holds its fields, by slot; it may be shorter than its class's `fields`.
struct Instance : Sequence {
  Class* of = nullptr;
  const Class::Entry* table = nullptr;  ///< The class's, a step nearer.
};

/// A variable that an inner function uses too.
struct Cell : Object {
  Value value;
};

/// Whether it is an object whose class has any of these `traits`.
inline bool has_trait(const Value& value, std::uint8_t wanted) {
  return value.is(Type::Instance) && (value.as<Instance>().of->traits & wanted) != 0;
}
/// What an object with `traits::as_first` stands for, such as a tuple; any other value as it is.
inline const Value& unwrapped(const Value& value) {
  const bool wraps = has_trait(value, traits::as_first) && value.as<Instance>().items.size > 0 &&
                     !value.as<Instance>().items[0].is(Type::Instance, Type::Unset);
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): callers use it within the expression.
  return wraps ? value.as<Instance>().items[0] : value;
}
/// Whether built-in operations on it are for special methods to do: its class's or its metaclass's.
inline bool has_methods(const Value& value) {
  return has_trait(value, traits::special) ||
         (value.is(Type::Class) && (value.as<Class>().traits & traits::metaclass) != 0);
}

inline std::string_view text_of(const Value& string) { return string.as<String>().view(); }
inline Buffer<Value>& items_of(const Value& sequence) { return sequence.as<Sequence>().items; }

}  // namespace hitbox::script
