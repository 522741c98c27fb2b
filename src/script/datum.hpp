#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "script/syntax/language.hpp"

namespace hitbox::script {

struct Datum;
struct NamedDatum;
using Data = std::vector<Datum>;
using NamedData = std::vector<NamedDatum>;

struct None {
  bool is_undefined = false;  ///< JavaScript's. It only matters to how it is printed.
  friend bool operator==(None /*a*/, None /*b*/) { return true; }
};
/// An int that 64 bits cannot hold, in decimal digits.
struct BigInteger {
  std::string text;
  friend bool operator==(const BigInteger&, const BigInteger&) = default;
};
/// Something that lives outside the interpreter, such as a body.
struct HostObject {
  int index = 0;
  friend bool operator==(HostObject, HostObject) = default;
};
struct Collection {
  enum class Kind : std::uint8_t { List, Tuple, Set, Dict };
  Kind kind = Kind::List;
  Data items;               ///< For a dict, each key and then its value.
  std::size_t omitted = 0;  ///< How many more items there were, in a shortened copy.
  friend bool operator==(const Collection& a, const Collection& b);
};
/// An object of one of the code's own classes.
struct Record {
  std::string type;
  NamedData fields;
  friend bool operator==(const Record& a, const Record& b);
};
/// What cannot leave a run, such as a function or a list inside itself.
struct Opaque {
  std::string text;
  friend bool operator==(const Opaque&, const Opaque&) = default;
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

/// Where a printed value departs from Python's `repr`. Whatever shows values in its own words, such
/// as a sentence or a label, gives one of these to `printed` and needs no printer of its own.
struct Notation {
  /// The text for a value or for any item in it; or nothing, to leave it to Python's way.
  std::function<std::optional<std::string>(const Datum&)> spelling;
  /// If not 0, collections are written for reading: they break off with "…" once their items have
  /// taken this many bytes, and have bare brackets, as in `(1)` and `{}` for an empty set.
  std::size_t brief_length = 0;
  syntax::Language language = syntax::Language::Python;  ///< Whose words and brackets it uses.
};

std::string printed(const Datum& datum, const Notation& notation);

using HostNamer = std::function<std::string(int index)>;

/// As Python's `repr`, with "..." for omitted items.
std::string repr(const Datum& datum, const HostNamer& name_of = {});

// Parts of `printed` that also serve a run's own values, which it prints without copying them.

std::string float_repr(double number);
std::string javascript_number(double number);
std::string string_repr(std::string_view text);

/// Appends the brackets, commas and colons of a collection. Between them, `write_part(index)` must
/// append each of its `parts`: the items, or for a dict each key and then its value.
void write_collection(std::string& text, Collection::Kind kind, std::size_t parts, bool has_more,
                      const std::function<void(std::size_t)>& write_part,
                      std::size_t brief_length = 0);

}  // namespace hitbox::script
