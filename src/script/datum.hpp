#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace hitbox::script {

struct Datum;
struct NamedDatum;
using Data = std::vector<Datum>;
using NamedData = std::vector<NamedDatum>;

struct None {};
/// An int that 64 bits cannot hold, in decimal digits.
struct BigInteger {
  std::string text;
  friend bool operator==(const BigInteger&, const BigInteger&) = default;
};
/// Something that lives outside the interpreter, such as a body.
struct HostObject {
  int index = 0;
};
struct Collection {
  enum class Kind : std::uint8_t { List, Tuple, Set, Dict };
  Kind kind = Kind::List;
  Data items;               ///< For a dict, each key and then its value.
  std::size_t omitted = 0;  ///< How many more items there were, in a shortened copy.
};
/// An object of one of the code's own classes.
struct Record {
  std::string type;
  NamedData fields;
};
/// What cannot leave a run, such as a function or a list inside itself.
struct Opaque {
  std::string text;
};

/// A copy of a Python value, which needs no interpreter.
struct Datum {
  std::variant<None, bool, std::int64_t, double, std::string, HostObject, Collection, Record,
               Opaque, BigInteger>
      form;

  static Datum list(Data items);
  static Datum tuple(Data items);
  static Datum host(std::size_t index);
  /// An int if it is whole, else a float.
  static Datum whole_or_float(double number);

  template <typename T>
  const T* get_if() const {
    return std::get_if<T>(&form);
  }
  template <typename T>
  bool is() const {
    return std::holds_alternative<T>(form);
  }

  /// The value of an int or a float, or the nearest that a double has; not of a bool.
  std::optional<double> number() const;
  /// The items of a list, tuple or set, or else null.
  const Data* items() const;
  /// What `if` makes of it.
  bool truthy() const;

  /// As Python's `==`, so 1, 1.0 and True are equal and a list differs from a tuple. Records are
  /// equal when their types and fields are.
  friend bool operator==(const Datum& a, const Datum& b);
};

struct NamedDatum {
  std::string name;
  Datum value;
  friend bool operator==(const NamedDatum&, const NamedDatum&) = default;
};

inline Datum Datum::host(std::size_t index) { return {HostObject{static_cast<int>(index)}}; }

/// The value with this name, or null.
const Datum* find(const NamedData& data, std::string_view name);

using HostNamer = std::function<std::string(int index)>;

/// As Python's `repr`, with "..." for omitted items.
std::string repr(const Datum& datum, const HostNamer& name_of = {});

}  // namespace hitbox::script
