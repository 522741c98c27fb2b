#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "base/error.hpp"
#include "script/runtime/value.hpp"

// Operations throw `Error` with no place; the interpreter adds it.

namespace hitbox::script {

struct Runtime;

/// An error that code can catch as one of Python's exceptions. Any other `Error` but a `LimitError`
/// is a `RuntimeError`.
class Fault : public Error {
 public:
  /// `Lack` is for what Python would do and we cannot, and is never caught.
  enum class Kind : std::uint8_t {
    Type,
    Value,
    Index,
    Key,
    Attribute,
    Name,
    UnboundLocal,
    ZeroDivision,
    Overflow,
    Assertion,
    Runtime,
    StopIteration,
    Lack,
  };

  Fault(Kind of, std::string message, const Value& with = {});

  Kind kind;
  Value argument;  ///< What Python's exception would hold, if that is not a message.
};

[[noreturn]] void fail_with(Fault::Kind kind, fmt::string_view format, fmt::format_args arguments);

/// The message gets a capital letter, unless it starts with code such as "range()".
template <typename... Parts>
[[noreturn]] void fail(Fault::Kind kind, fmt::format_string<Parts...> format, Parts&&... parts) {
  fail_with(kind, format.get(), fmt::make_format_args(parts...));
}
/// With a `TypeError`.
template <typename... Parts>
[[noreturn]] void fail(fmt::format_string<Parts...> format, Parts&&... parts) {
  fail_with(Fault::Kind::Type, format.get(), fmt::make_format_args(parts...));
}

/// Such as "an int", "a list" or "None".
std::string describe(const Runtime& runtime, const Value& value);

/// Fails with "`need`, but this is a list", and the likely cause if the value suggests one.
[[noreturn]] void fail_on(const Runtime& runtime, const Value& value, std::string_view need);

/// A sentence on how a value of the wrong kind tends to come about, after a space; or nothing.
std::string_view likely_cause(const Value& value);

/// " Did you mean `x`?", or nothing if no name is close.
std::string suggestion(std::string_view typed, std::span<const std::string> names);

/// For a count, an index or the like, which must fit in 64 bits.
[[noreturn]] void fail_overflow();
/// Fails if data is nested more deeply than the limit.
void check_nesting(int depth);

// Each fails unless the value is of that kind. `user` is what needs it, such as "range()".
std::int64_t need_int(const Runtime& runtime, const Value& value, std::string_view user);
double need_number(const Runtime& runtime, const Value& value, std::string_view user);
std::string_view need_string(const Runtime& runtime, const Value& value, std::string_view user);
/// The list, if code may change it.
Sequence& need_changeable(const Value& list);

}  // namespace hitbox::script
