#include "script/javascript/values.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "base/words.hpp"
#include "script/javascript/members.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/fields.hpp"
#include "script/runtime/iteration.hpp"

namespace hitbox::script::javascript {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr std::string_view white_space = " \t\n\r\f\v";

double number_in(std::string_view text) {
  text = trimmed(text, white_space);
  if (text.empty()) return 0;
  if (std::uint64_t whole = 0; text.starts_with("0x") || text.starts_with("0X")) {
    const bool is_read = scan_number(text.substr(2), whole, 16).ptr == text.data() + text.size();
    return is_read && text.size() > 2 ? static_cast<double>(whole) : not_a_number;
  }
  const double number = take_number(text);
  return text.empty() ? number : not_a_number;
}

/// What the object's own method of this name gives; Unset if it has none.
Value answer_of(Runtime& runtime, const Value& object, std::string_view name) {
  const auto symbol = object.is(Type::Instance) ? runtime.program.symbol_named(name) : std::nullopt;
  const Value* method = symbol ? kept_member(runtime, object, *symbol).value : nullptr;
  if (method == nullptr || !method->is(Type::Closure)) return {};
  if (runtime.texts.empty()) throw Detour{object, *method};
  const Value answer = runtime.texts.front();
  runtime.texts = runtime.texts.subspan(1);
  if (!is_primitive(answer)) fail("`{}` must give text or a number.", name);
  return answer;
}

Value to_primitive(Runtime& runtime, const Value& value) {
  if (is_primitive(value)) return value;
  const Value own = answer_of(runtime, value, "valueOf");
  return own.is_set() ? own : runtime.string(to_text(runtime, value));
}

void add_items(Runtime& runtime, const Value& array, std::string_view separator, std::string& text,
               std::vector<std::uint64_t>& open) {
  if (std::ranges::contains(open, array.bits)) return;
  open.push_back(array.bits);
  check_nesting(static_cast<int>(open.size()));
  bool is_first = true;
  for_each_item(runtime, array, [&](const Value& item) {
    if (!std::exchange(is_first, false)) text += separator;
    runtime.charge(separator.size());
    runtime.heap.require(2 * text.size());
    if (is_array(item)) return add_items(runtime, item, ",", text, open);
    if (!is_nullish(item)) text += to_text(runtime, item);
  });
  open.pop_back();
}

bool are_same(Runtime& runtime, const Value& a, const Value& b) {
  if (is_number(a) && is_number(b)) return a.to_float() == b.to_float();
  if (!a.is(Type::String) || !b.is(Type::String)) return a.same(b);
  runtime.charge(std::min(text_of(a).size(), text_of(b).size()) / 16);
  return text_of(a) == text_of(b);
}

bool are_alike(Runtime& runtime, const Value& a, const Value& b) {
  if (is_nullish(a) || is_nullish(b)) return a.type == b.type;
  if (!is_primitive(a) && !is_primitive(b)) return a.same(b);
  const Value left = to_primitive(runtime, a);
  const Value right = to_primitive(runtime, b);
  if (left.type == right.type) return are_same(runtime, left, right);
  return to_number(runtime, left) == to_number(runtime, right);
}

std::partial_ordering order_of(Runtime& runtime, const Value& a, const Value& b) {
  const Value left = to_primitive(runtime, a);
  const Value right = to_primitive(runtime, b);
  if (!left.is(Type::String) || !right.is(Type::String))
    return to_number(runtime, left) <=> to_number(runtime, right);
  runtime.charge(std::min(text_of(left).size(), text_of(right).size()) / 16);
  return text_of(left) <=> text_of(right);
}

double calculated(Runtime& runtime, syntax::BinaryOperator op, double x, double y) {
  switch (op) {
    using enum syntax::BinaryOperator;
    case Add: return x + y;
    case Subtract: return x - y;
    case Multiply: return x * y;
    case Divide: return x / y;
    case Modulo: runtime.charge(numbers::work_of_remainder(x, y)); return std::fmod(x, y);
    case Power: return std::abs(x) == 1 && !std::isfinite(y) ? not_a_number : std::pow(x, y);
    case BitAnd: return to_int32(x) & to_int32(y);
    case BitOr: return to_int32(x) | to_int32(y);
    case BitXor: return to_int32(x) ^ to_int32(y);
    case ShiftLeft: return to_int32(x) << (to_int32(y) & 31);
    default: return to_int32(x) >> (to_int32(y) & 31);
  }
}

}  // namespace

double take_number(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
  const double sign = text.starts_with('-') ? -1 : 1;
  const std::string_view rest = text.substr(sign < 0 || text.starts_with('+') ? 1 : 0);
  if (constexpr std::string_view word = "Infinity"; rest.starts_with(word)) {
    text = rest.substr(word.size());
    return sign * std::numeric_limits<double>::infinity();
  }
  if (rest.find_first_of(".0123456789") != 0) return not_a_number;
  double number = not_a_number;
  const char* const stop = scan_number(rest, number).ptr;
  if (stop != rest.data()) text = rest.substr(stop - rest.data());
  return sign * number;
}

std::int32_t to_int32(double number) {
  if (!std::isfinite(number)) return 0;
  if (!numbers::fits_int(number)) number = std::fmod(number, 0x1p32);
  return static_cast<std::int32_t>(static_cast<std::int64_t>(number));
}

double to_number(Runtime& runtime, const Value& value) {
  if (value.is_number()) return value.to_float();
  if (is_nullish(value)) return is_undefined(value) ? not_a_number : 0;
  if (!value.is(Type::String)) return to_number(runtime, to_primitive(runtime, value));
  runtime.charge(20 + text_of(value).size());
  return number_in(text_of(value));
}

std::string to_text(Runtime& runtime, const Value& value) {
  runtime.charge(value.is(Type::String) ? text_of(value).size() / 4 : 60);
  if (value.is(Type::String)) return std::string(text_of(value));
  if (is_number(value)) return javascript_number(value.to_float());
  if (value.is(Type::Bool)) return value.bits != 0 ? "true" : "false";
  if (is_nullish(value)) return is_undefined(value) ? "undefined" : "null";
  if (is_array(value)) return joined(runtime, value, ",");
  if (is_function(value)) return "function " + function_name(runtime, value) + "() { ... }";
  if (value.is_table()) return value.is(Type::Set) ? "[object Set]" : "[object Map]";
  const Value own = answer_of(runtime, value, "toString");
  return own.is_set() ? to_text(runtime, own) : "[object Object]";
}

std::string joined(Runtime& runtime, const Value& array, std::string_view separator) {
  std::string text;
  std::vector<std::uint64_t> open;
  add_items(runtime, array, separator, text, open);
  return text;
}

Value calculate(Runtime& runtime, syntax::BinaryOperator op, const Value& a, const Value& b) {
  const Value left = to_primitive(runtime, a);
  const Value right = to_primitive(runtime, b);
  if (op != syntax::BinaryOperator::Add || (!left.is(Type::String) && !right.is(Type::String)))
    return Value::real(
        calculated(runtime, op, to_number(runtime, left), to_number(runtime, right)));
  const std::string first = to_text(runtime, left);
  return runtime.string(first + to_text(runtime, right));
}

bool holds(Runtime& runtime, syntax::CompareOperator op, const Value& a, const Value& b) {
  switch (op) {
    using enum syntax::CompareOperator;
    case Less: return order_of(runtime, a, b) < 0;
    case LessEqual: return order_of(runtime, a, b) <= 0;
    case Greater: return order_of(runtime, a, b) > 0;
    case GreaterEqual: return order_of(runtime, a, b) >= 0;
    case Equal: return are_alike(runtime, a, b);
    case NotEqual: return !are_alike(runtime, a, b);
    case Is: return are_same(runtime, a, b);
    case IsNot: return !are_same(runtime, a, b);
    default:
      if (is_primitive(b)) fail("`in` needs an object, but this is {}.", in_words(runtime, b));
      return item_of(runtime, b, a).is_set();
  }
}

std::string_view type_word(const Value& value) {
  if (is_number(value)) return "number";
  if (is_function(value)) return "function";
  if (is_undefined(value)) return "undefined";
  return value.is(Type::String) ? "string" : value.is(Type::Bool) ? "boolean" : "object";
}

std::string in_words(const Runtime& runtime, const Value& value) {
  if (is_nullish(value)) return is_undefined(value) ? "`undefined`" : "`null`";
  if (value.is_sequence()) return "an array";
  if (value.is(Type::Dict, Type::Set)) return value.is(Type::Set) ? "a Set" : "a Map";
  if (is_primitive(value)) return fmt::format("a {}", type_word(value));
  return is_plain_object(value) ? "an object" : describe(runtime, value);
}

}  // namespace hitbox::script::javascript
