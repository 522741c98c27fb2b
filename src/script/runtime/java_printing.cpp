#include <algorithm>
#include <cmath>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "script/runtime/classes.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/java_operations.hpp"
#include "script/runtime/printing.hpp"
#include "script/runtime/table.hpp"

namespace hitbox::script::java {
namespace {

/// A finite number's size, as 0.digits times ten to the `point`.
struct Decimal {
  std::string digits;
  int point = 0;

  explicit Decimal(std::string_view text) {
    const std::size_t mark = std::min(text.find('e'), text.size());
    digits = text.substr(0, mark);
    point = static_cast<int>(std::min(digits.find('.'), digits.size()));
    if (mark < text.size()) point += parse_number<int>(text.substr(mark + 1)).value_or(0);
    std::erase(digits, '.');
    for (; digits.starts_with('0'); --point) digits.erase(0, 1);
    while (digits.ends_with('0')) digits.pop_back();
    if (digits.empty()) point = 1;
  }

  /// A half goes up.
  void round_to(int count) {
    if (count >= std::ssize(digits)) return;
    const bool goes_up = count >= 0 && digits[count] >= '5';
    digits.resize(std::max(count, 0));
    if (!goes_up) return;
    while (digits.ends_with('9')) digits.pop_back();
    if (digits.empty()) ++point;
    digits.empty() ? void(digits = "1") : void(++digits.back());
  }

  std::string fixed(int places) const {
    std::string text;
    for (int at = std::min(point, 0); at < point + places; ++at) {
      if (at == point) text += text.empty() ? "0." : ".";
      text += 0 <= at && at < std::ssize(digits) ? digits[at] : '0';
    }
    return text.empty() ? "0" : text;
  }
};

/// With the fewest digits, but at least two, that tell it from its neighbours.
template <typename Real>
std::string real_text(Real number) {
  if (std::isnan(number)) return "NaN";
  const std::string sign = std::signbit(number) ? "-" : "";
  const Real size = std::abs(number);
  if (std::isinf(size)) return sign + "Infinity";
  Decimal decimal(fmt::format("{}", size));
  if (decimal.digits.size() == 1) decimal = Decimal(fmt::format("{:.1e}", size));
  const bool is_plain = -2 <= decimal.point && decimal.point <= 7;
  const std::string power = is_plain ? "" : fmt::format("E{}", std::exchange(decimal.point, 1) - 1);
  return sign +
         decimal.fixed(std::max(1, static_cast<int>(decimal.digits.size()) - decimal.point)) +
         power;
}

void spell_into(std::string& text, Runtime& runtime, const Value& value, Primitive type,
                int depth) {
  check_nesting(depth);
  runtime.charge(value.is(Type::String)  ? text_of(value).size() / 4
                 : value.is(Type::Float) ? 80
                                         : 20);
  runtime.heap.require(2 * text.size());
  const char* gap = "";
  const auto spell_item = [&](const Value& item) {
    text += std::exchange(gap, ", ");
    spell_into(text, runtime, item, type, depth + 1);
  };
  if (value.is(Type::None, Type::Bool)) {
    text += value.is(Type::None) ? "null" : value.bits != 0 ? "true" : "false";
  } else if (value.is(Type::Int) && type == Primitive::Char) {
    append_utf8(text, is_character_code(value.as_int()) ? static_cast<char32_t>(value.bits) : U'?');
  } else if (value.is_number() && type == Primitive::Float) {
    text += real_text(static_cast<float>(value.to_float()));
  } else if (value.is(Type::Float) || (value.is_number() && type == Primitive::Double)) {
    text += real_text(value.to_float());
  } else if (value.is(Type::Dict)) {
    text += '{';
    for_each_pair(runtime, value.as<Table>(), [&](const Table::Pair& pair) {
      text += std::exchange(gap, ", ");
      spell_into(text, runtime, pair.key, Primitive::Object, depth + 1);
      text += '=';
      spell_into(text, runtime, pair.value, type, depth + 1);
    });
    text += '}';
  } else if (value.is_sequence() || value.is_pixels() || value.is(Type::Set)) {
    text += '[';
    for_each_item(runtime, value, spell_item);
    text += ']';
  } else if (value.is(Type::Instance) &&
             !class_member(*value.as<Instance>().of, str_symbol).is_set()) {
    text += runtime.name_of(value.as<Instance>().of->name) + "@";
  } else {
    text += str_of(runtime, value);
  }
}

/// `%[flags][width][.places]letter`
struct Specifier {
  std::string_view flags;
  std::size_t width = 0;
  std::optional<int> places;
  char letter = 0;
};

Specifier take_specifier(std::string_view& rest) {
  const auto take = [&](std::string_view allowed) {
    const std::string_view taken = rest.substr(0, rest.find_first_not_of(allowed));
    rest.remove_prefix(taken.size());
    return taken;
  };
  const auto count = [&] {
    return int{parse_number<std::int16_t>(take("0123456789")).value_or(0)};
  };
  Specifier made{take("-+0, "), static_cast<std::size_t>(count())};
  if (!take(".").empty()) made.places = count();
  if (!rest.empty()) made.letter = rest.front();
  rest.remove_prefix(rest.empty() ? 0 : 1);
  return made;
}

std::string number_field(const Specifier& how, const Value& value) {
  const double number = value.to_float();
  if (!std::isfinite(number)) return real_text(number);
  std::string text = fmt::format("{}", distance_between(value.as_int(), 0));
  if (how.letter == 'f') {
    Decimal decimal(fmt::format("{}", std::abs(number)));
    decimal.round_to(decimal.point + how.places.value_or(6));
    text = decimal.fixed(how.places.value_or(6));
  }
  for (std::size_t end = std::min(text.find('.'), text.size()); how.flags.contains(',') && end > 3;)
    text.insert(end -= 3, ",");
  const std::string sign = std::signbit(number)      ? "-"
                           : how.flags.contains('+') ? "+"
                           : how.flags.contains(' ') ? " "
                                                     : "";
  if (how.flags.contains('0') && how.width > sign.size() + text.size())
    text.insert(0, how.width - sign.size() - text.size(), '0');
  return sign + text;
}

std::string field_text(Runtime& runtime, const Specifier& how, const Value& value) {
  if (how.letter == 's' || how.letter == 'b' || how.letter == 'c' || value.is(Type::None)) {
    const std::string text =
        spelt(runtime, value, how.letter == 'c' ? Primitive::Char : Primitive::Object);
    return how.places ? std::string(first_characters(text, *how.places)) : text;
  }
  if (how.letter != 'd' && how.letter != 'f')
    fail(Fault::Kind::Lack, "here a format has only `%d`, `%f`, `%s`, `%c`, `%b`, `%n` and `%%`.");
  if (value.is(how.letter == 'd' ? Type::Int : Type::Float)) return number_field(how, value);
  fail_as(runtime, "IllegalArgumentException", "",
          "In a format, `%d` is for a whole number, `%f` for a double, and `%s` for anything.");
}

}  // namespace

std::string spelt(Runtime& runtime, const Value& value, Primitive type) {
  std::string text;
  spell_into(text, runtime, value, type, 0);
  return text;
}

std::string formatted(Runtime& runtime, std::string_view pattern, std::span<const Value> values) {
  std::string text;
  for (std::size_t mark = 0; (mark = pattern.find('%')) != std::string_view::npos;) {
    text += pattern.substr(0, mark);
    pattern.remove_prefix(mark + 1);
    const Specifier how = take_specifier(pattern);
    if (how.letter == 'n' || how.letter == '%') {
      text += how.letter == 'n' ? '\n' : '%';
      continue;
    }
    if (values.empty())
      fail_as(runtime, "IllegalArgumentException", "", "This format has more `%` than values.");
    const std::string field = field_text(runtime, how, values.front());
    const std::string room(how.width - std::min(how.width, character_count(field)), ' ');
    text += how.flags.contains('-') ? field + room : room + field;
    runtime.charge(80 + field.size() + room.size());
    runtime.heap.require(2 * text.size());
    values = values.subspan(1);
  }
  return text + std::string(pattern);
}

}  // namespace hitbox::script::java
