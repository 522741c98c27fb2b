#include "script/runtime/formatting.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "base/utf8.hpp"
#include "script/runtime/big_ints.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/operators.hpp"
#include "script/runtime/printing.hpp"

namespace hitbox::script {
namespace {

/// `[[fill]align][sign][0][width][grouping][.precision][type]`
struct FormatSpec {
  std::string_view fill = " ";
  char align = 0;
  char sign = 0;
  std::size_t width = 0;
  char grouping = 0;
  std::optional<std::size_t> precision;
  char type = 0;
};

/// Takes the first character if it is one of these; else gives 0.
char take_one_of(std::string_view& text, std::string_view characters) {
  if (text.empty() || !characters.contains(text[0])) return 0;
  const char taken = text[0];
  text.remove_prefix(1);
  return taken;
}

std::optional<std::size_t> take_count(std::string_view& text) {
  constexpr std::size_t largest = 1'000'000;
  std::optional<std::size_t> count;
  while (const char digit = take_one_of(text, "0123456789")) {
    count = count.value_or(0) * 10 + (digit - '0');
    if (*count > largest)
      fail(Fault::Kind::Value, "a number in a format cannot be over {}.", largest);
  }
  return count;
}

FormatSpec parse_spec(std::string_view text, bool for_number) {
  constexpr std::string_view alignments = "<>^=";
  const std::string_view whole = text;
  FormatSpec spec;
  const std::size_t fill_size = text.empty() ? 0 : first_characters(text, 1).size();
  const bool has_fill = fill_size < text.size() && alignments.contains(text[fill_size]);
  if (has_fill) {
    spec.fill = text.substr(0, fill_size);
    text.remove_prefix(fill_size);
  }
  spec.align = take_one_of(text, alignments);
  spec.sign = take_one_of(text, "+- ");
  if (take_one_of(text, "0") != 0) {
    if (!has_fill) spec.fill = "0";
    if (spec.align == 0 && for_number) spec.align = '=';
  }
  spec.width = take_count(text).value_or(0);
  spec.grouping = take_one_of(text, ",_");
  const bool has_point = take_one_of(text, ".") != 0;
  if (has_point) spec.precision = take_count(text);
  spec.type = take_one_of(text, "bdoxXeEfFgG%s");
  if (!text.empty() || (has_point && !spec.precision)) {
    fail(Fault::Kind::Value,
         "`{}` is not a format that can be used here. Try one such as `.2f` or `>8`.", whole);
  }
  return spec;
}

std::string padded(std::string_view sign, std::string_view body, const FormatSpec& spec,
                   char usual_align) {
  const std::size_t length = sign.size() + character_count(body);
  const std::size_t padding = spec.width - std::min(spec.width, length);
  const char align = spec.align != 0 ? spec.align : usual_align;
  const std::size_t before = align == '<' ? 0 : align == '^' ? padding / 2 : padding;
  std::string text(align == '=' ? sign : "");
  for (std::size_t count = 0; count < before; ++count) text += spec.fill;
  text.append(align == '=' ? "" : sign).append(body);
  for (std::size_t count = before; count < padding; ++count) text += spec.fill;
  return text;
}

/// Separates thousands, with noughts in front to reach `least_size`.
std::string grouped(std::string_view body, char separator, std::size_t least_size) {
  std::size_t digits = std::min(body.find_first_not_of("0123456789"), body.size());
  if (digits == 0) return std::string(body);
  std::string backward(body.rbegin(), body.rend() - static_cast<std::ptrdiff_t>(digits));
  for (int count = 0; digits > 0 || backward.size() < least_size; ++count) {
    if (count > 0 && count % 3 == 0) backward += separator;
    backward += digits > 0 ? body[--digits] : '0';
  }
  return {backward.rbegin(), backward.rend()};
}

/// With a precision and no type: like `g`, but always with a point or an exponent.
std::string significant_digits(double size, int precision) {
  std::string text = fmt::format("{:.{}g}", size, precision);
  if (text.find_first_of("en") != std::string::npos || text.contains('.')) return text;
  if (std::cmp_less(text.size(), precision)) return text + ".0";
  std::string mantissa = text.substr(0, 1) + "." + text.substr(1);
  mantissa.erase(mantissa.find_last_not_of('0') + 1);
  if (mantissa.ends_with('.')) mantissa.pop_back();
  return fmt::format("{}e+{:02}", mantissa, text.size() - 1);
}

std::string float_digits(double size, const FormatSpec& spec) {
  const int precision = static_cast<int>(spec.precision.value_or(6));
  if (spec.type == '%') return fmt::format("{:.{}f}%", size * 100, precision);
  if (spec.type != 0) {
    return fmt::format(fmt::runtime(fmt::format("{{:.{}{}}}", precision, spec.type)), size);
  }
  return spec.precision ? significant_digits(size, std::max(precision, 1)) : float_repr(size);
}

std::string format_number(Runtime& runtime, const Value& number, const FormatSpec& spec) {
  const bool wants_int = std::string_view("bdoxX").contains(spec.type);
  const bool as_int = number.is_any_int() && (wants_int || spec.type == 0);
  if (spec.type == 's' || (wants_int && !as_int) || (as_int && spec.precision) ||
      (wants_int && spec.type != 'd' && spec.grouping != 0)) {
    fail(Fault::Kind::Value,
         "this format does not suit {}. For decimals write `.2f`, and for none, `.0f`.",
         number.is_any_int() ? "an int" : "a float");
  }
  if (number.is(Type::BigInt)) runtime.charge(big::work_of_digits(number));
  const double real = as_int ? number.to_float() : need_number(runtime, number, "this format");
  std::string body = as_int ? big::digits(number, wants_int ? spec.type : 'd')
                            : float_digits(std::abs(real), spec);
  const bool negative = std::signbit(real) && !std::isnan(real);
  const std::string_view sign = negative           ? "-"
                                : spec.sign == '+' ? "+"
                                : spec.sign == ' ' ? " "
                                                   : "";
  if (spec.grouping != 0) {
    const bool pads_inside = spec.align == '=' && spec.fill == "0" && spec.width > sign.size();
    body = grouped(body, spec.grouping, pads_inside ? spec.width - sign.size() : 0);
  }
  return padded(sign, body, spec, '>');
}

std::string format_text(std::string_view text, const FormatSpec& spec) {
  if ((spec.type != 0 && spec.type != 's') || spec.sign != 0 || spec.grouping != 0 ||
      spec.align == '=') {
    fail(Fault::Kind::Value, "this format is for a number, but the value is a string.");
  }
  return padded("", spec.precision ? first_characters(text, *spec.precision) : text, spec, '<');
}

void add_formatted(Runtime& runtime, std::string& text, std::string_view more) {
  runtime.charge(60 + 2 * more.size());
  runtime.heap.require(2 * (text.size() + more.size()));
  text += more;
}

/// Formats one value by what follows a `%`, and takes that from the pattern.
std::string percent_field(Runtime& runtime, std::string_view& pattern, const Value& value) {
  FormatSpec spec{.align = '>'};
  bool zeros = false;
  while (const char flag = take_one_of(pattern, "-+ 0")) {
    if (flag == '-') spec.align = '<';
    if (flag == '0') zeros = true;
    if (flag == '+' || (flag == ' ' && spec.sign == 0)) spec.sign = flag;
  }
  spec.width = take_count(pattern).value_or(0);
  if (take_one_of(pattern, ".") != 0) spec.precision = take_count(pattern).value_or(0);
  const char type = take_one_of(pattern, "srdioxXeEfFgG");
  if (type == 0)
    fail(Fault::Kind::Value,
         "this `%` format cannot be used here. Use an f-string, or `%%` for a `%`.");
  if (type == 's' || type == 'r') {
    spec.sign = 0;
    return format_text(type == 's' ? str_of(runtime, value) : repr_of(runtime, value), spec);
  }
  if (!value.is_number()) fail_on(runtime, value, fmt::format("`%{}` needs a number", type));
  if (zeros && spec.align == '>') {
    spec.fill = "0";
    spec.align = '=';
  }
  spec.type = type == 'i' ? 'd' : type;
  const bool truncates = spec.type == 'd' && value.is(Type::Float);
  return format_number(runtime, truncates ? truncated(runtime, value.as_float()) : value, spec);
}

const Value& brace_argument(std::string_view name, const Arguments& arguments,
                            std::size_t& automatic) {
  if (const Value* named = arguments.given(name)) return *named;
  std::string_view rest = name;
  const std::size_t index = 1 + (name.empty() ? automatic++ : take_count(rest).value_or(0));
  if (!rest.empty() || index >= arguments.size()) {
    fail(Fault::Kind::Index, "format() has no argument for `{{{}}}`. An f-string is simpler.",
         name);
  }
  return arguments[index];
}

}  // namespace

std::string format_field(Runtime& runtime, const Value& value, char conversion,
                         std::string_view spec) {
  if (spec.empty()) return conversion == 'r' ? repr_of(runtime, value) : str_of(runtime, value);
  const bool is_number = conversion == 0 && value.is_number();
  if (conversion == 0 && !is_number && !value.is(Type::String)) {
    fail_on(runtime, value, "a format after `:` needs a number or a string");
  }
  const FormatSpec parsed = parse_spec(spec, is_number);
  runtime.charge(200 + 4 * (parsed.width + parsed.precision.value_or(0)));
  return is_number ? format_number(runtime, value, parsed)
                   : format_text(format_field(runtime, value, conversion, ""), parsed);
}

std::string percent_format(Runtime& runtime, std::string_view pattern, const Value& values) {
  std::span<const Value> rest =
      values.is(Type::Tuple) ? items_of(values).span() : std::span(&values, 1);
  std::string text;
  for (;;) {
    const std::size_t mark = pattern.find('%');
    add_formatted(runtime, text, pattern.substr(0, mark));
    if (mark == std::string_view::npos) break;
    pattern.remove_prefix(mark + 1);
    if (take_one_of(pattern, "%") != 0) {
      text += '%';
      continue;
    }
    if (rest.empty()) fail("this string has more `%` fields than it is given values.");
    add_formatted(runtime, text, percent_field(runtime, pattern, rest.front()));
    rest = rest.subspan(1);
  }
  if (!rest.empty()) fail("this string has fewer `%` fields than it is given values.");
  return text;
}

std::string brace_format(Runtime& runtime, const Arguments& arguments) {
  std::string_view pattern = text_of(arguments[0]);
  std::string text;
  for (std::size_t automatic = 0;;) {
    const std::size_t mark = pattern.find_first_of("{}");
    add_formatted(runtime, text, pattern.substr(0, mark));
    if (mark == std::string_view::npos) return text;
    const std::string_view brace = pattern.substr(mark, 1);
    pattern.remove_prefix(mark + 1);
    if (take_one_of(pattern, brace) != 0) {
      text += brace;
      continue;
    }
    const std::size_t end = pattern.find('}');
    if (brace == "}" || end == std::string_view::npos) {
      fail(Fault::Kind::Value, "this string has a `{0}` on its own. Write `{0}{0}` to show one.",
           brace);
    }
    std::string_view field = pattern.substr(0, end);
    pattern.remove_prefix(end + 1);
    const std::string_view name = field.substr(0, field.find_first_of("!:"));
    field.remove_prefix(name.size());
    const char conversion = take_one_of(field, "!") != 0 ? take_one_of(field, "rs") : '\0';
    take_one_of(field, ":");
    const Value& value = brace_argument(name, arguments, automatic);
    add_formatted(runtime, text, format_field(runtime, value, conversion, field));
  }
}

}  // namespace hitbox::script
