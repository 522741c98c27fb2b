#include <cmath>
#include <cstdlib>
#include <type_traits>

#include "base/words.hpp"
#include "script/library/library.hpp"
#include "script/runtime/big_ints.hpp"
#include "script/runtime/comparison.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/operators.hpp"
#include "script/runtime/printing.hpp"
#include "script/syntax/literals.hpp"

namespace hitbox::script::library {
namespace {

/// The text without what Python allows and `scan_number` does not: spaces, a plus, and underscores.
std::string bare_number(std::string_view text) {
  text = trimmed(text, " \t\n\r\f\v");
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  return syntax::without_separators(text, 10);
}

template <typename Number>
Value parsed(Runtime& runtime, const Value& string, std::string_view wanted) {
  runtime.charge(40 + 4 * text_of(string).size());
  const std::string text = bare_number(text_of(string));
  const char* const last = text.data() + text.size();
  Number number = 0;
  const auto [end, error] = scan_number(text, number);
  if (error == std::errc::invalid_argument || end != last || text.ends_with(')')) {
    fail(Fault::Kind::Value, "{} is not {}.", excerpt(runtime, string), wanted);
  }
  if constexpr (std::is_integral_v<Number>) {
    return error == std::errc{} ? Value::integer(number) : big::from_text(runtime, text);
  } else {
    if (error != std::errc{})
      fail(Fault::Kind::Value, "{} is too large or too small for {}.", excerpt(runtime, string),
           wanted);
    return Value::real(number);
  }
}

/// To a multiple of a power of ten. A half goes to the even one.
Value round_int(Runtime& runtime, const Value& number, std::int64_t digits) {
  using enum syntax::BinaryOperator;
  if (digits >= 0) return unary(runtime, syntax::UnaryOperator::Plus, number);
  if (digits < -big::most_bits * 3 / 10) return Value::integer(0);
  const Value unit = binary(runtime, Power, Value::integer(10), Value::integer(-digits));
  const Value rest = binary(runtime, Modulo, number, unit);
  const Value short_by = binary(runtime, Subtract, unit, rest);
  const bool is_odd = truthy(
      binary(runtime, BitAnd, binary(runtime, FloorDivide, number, unit), Value::integer(1)));
  const bool goes_up = is_odd ? !less(runtime, rest, short_by) : less(runtime, short_by, rest);
  return goes_up ? binary(runtime, Add, number, short_by) : binary(runtime, Subtract, number, rest);
}

double round_float(double number, std::int64_t digits) {
  constexpr int most_digits = 330;
  if (!std::isfinite(number) || digits > most_digits) return number;
  if (digits < 0) {
    const double unit = std::pow(10.0, -static_cast<double>(digits));
    return std::copysign(std::isfinite(unit) ? number - std::remainder(number, unit) : 0.0, number);
  }
  // Through exact decimals, so that 2.675, which is really a little less, rounds down.
  const std::string text = fmt::format("{:.{}f}", number, digits);
  scan_number(text, number);
  return number;
}

}  // namespace

Value to_int(Runtime& runtime, const Arguments& arguments) {
  if (arguments.size() == 0) return Value::integer(0);
  const Value& value = arguments[0];
  if (value.is_any_int()) return unary(runtime, syntax::UnaryOperator::Plus, value);
  if (value.is(Type::String)) return parsed<std::int64_t>(runtime, value, "a whole number");
  return truncated(runtime, need_number(runtime, value, "int()"));
}

Value to_float(Runtime& runtime, const Arguments& arguments) {
  if (arguments.size() == 0) return Value::real(0);
  const Value& value = arguments[0];
  if (value.is(Type::String)) return parsed<double>(runtime, value, "a number");
  return Value::real(need_number(runtime, value, "float()"));
}

Value round(Runtime& runtime, const Arguments& arguments) {
  const Value* given = arguments.optional(1, "ndigits");
  const std::int64_t digits = given != nullptr ? need_int(runtime, *given, "round()") : 0;
  if (arguments[0].is_any_int()) return round_int(runtime, arguments[0], digits);
  const double number = need_number(runtime, arguments[0], "round()");
  if (given == nullptr) return truncated(runtime, std::nearbyint(number));
  runtime.charge(digits > 15 || std::abs(number) > 1e15 ? 4'000 : 150);
  return Value::real(round_float(number, digits));
}

}  // namespace hitbox::script::library
