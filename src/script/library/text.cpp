#include <algorithm>
#include <array>
#include <limits>

#include "base/utf8.hpp"
#include "script/library/library.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/formatting.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/printing.hpp"
#include "script/syntax/characters.hpp"

// The methods of strings.

namespace hitbox::script::library {
namespace {

constexpr std::string_view white_space = " \t\n\r\f\v\x1C\x1D\x1E\x1F";
constexpr std::size_t not_found = std::string_view::npos;

bool is_lower(char letter) { return 'a' <= letter && letter <= 'z'; }
bool is_upper(char letter) { return 'A' <= letter && letter <= 'Z'; }
bool is_letter(char letter) { return is_lower(letter) || is_upper(letter); }

/// For methods whose answer would need Unicode's tables.
std::string_view ascii_text(Runtime& runtime, const Value& string) {
  if (!string.as<String>().is_ascii())
    fail(Fault::Kind::Lack, "this method only works on plain English letters here.");
  runtime.charge(text_of(string).size());
  return text_of(string);
}

std::string_view text_argument(const Runtime& runtime, const Arguments& arguments,
                               std::size_t index) {
  return need_string(runtime, arguments[index], "this method");
}

std::int64_t most_times(const Runtime& runtime, const Value* given) {
  const std::int64_t count = given != nullptr ? need_int(runtime, *given, "this method") : -1;
  return count < 0 ? std::numeric_limits<std::int64_t>::max() : count;
}

/// `IsCapital` is given the text and a position in it.
template <auto IsCapital>
Value string_recased(Runtime& runtime, const Arguments& arguments) {
  std::string text(ascii_text(runtime, arguments[0]));
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_letter(text[at]) && is_upper(text[at]) != IsCapital(text, at)) text[at] ^= 'a' - 'A';
  }
  return runtime.string(text);
}

template <auto Test>
Value string_is(Runtime& runtime, const Arguments& arguments) {
  const std::string_view text = ascii_text(runtime, arguments[0]);
  return Value::boolean(!text.empty() && std::ranges::all_of(text, Test));
}

template <bool Left, bool Right>
Value string_strip(Runtime& runtime, const Arguments& arguments) {
  const std::string_view unwanted =
      arguments.optional(1) != nullptr ? text_argument(runtime, arguments, 1) : white_space;
  const std::string_view text = text_of(arguments[0]);
  std::size_t first = Left ? text.size() : 0;
  std::size_t end = Right ? 0 : text.size();
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view character = first_characters(text.substr(at), 1);
    if (runtime.find_text(unwanted, character) == not_found) {
      first = std::min(first, at);
      end = std::max(end, at + character.size());
    }
    at += character.size();
  }
  return runtime.string(first < end ? text.substr(first, end - first) : "");
}

Value string_split(Runtime& runtime, const Arguments& arguments) {
  std::string_view text = text_of(arguments[0]);
  const Value* given = arguments.optional(1, "sep");
  const std::string_view separator =
      given != nullptr ? need_string(runtime, *given, "split()") : " ";
  if (separator.empty())
    fail(Fault::Kind::Value, "split() cannot split at an empty string. Use list(...).");
  runtime.charge(text.size() * 4);
  Sequence& parts = runtime.sequence(Type::List);
  for (std::int64_t left = most_times(runtime, arguments.optional(2, "maxsplit"));; --left) {
    if (given == nullptr) {
      text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
      if (text.empty()) break;
    }
    const std::size_t end = left == 0          ? not_found
                            : given != nullptr ? runtime.find_text(text, separator)
                                               : text.find_first_of(white_space);
    append(runtime, parts, runtime.string(text.substr(0, end)));
    if (end == not_found) break;
    text.remove_prefix(end + separator.size());
  }
  return Value::of(&parts);
}

Value string_splitlines(Runtime& runtime, const Arguments& arguments) {
  const std::string whole = syntax::with_plain_line_ends(text_of(arguments[0]));
  Sequence& lines = runtime.sequence(Type::List);
  for (std::string_view text = whole; !text.empty();) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    append(runtime, lines, runtime.string(text.substr(0, end)));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return Value::of(&lines);
}

Value string_join(Runtime& runtime, const Arguments& arguments) {
  std::string text;
  std::string_view separator;
  for_each_item(runtime, arguments[1], [&](const Value& item) {
    if (item.is_number()) fail("join() needs strings. Turn each number into one with str(...).");
    const std::string_view part = need_string(runtime, item, "join()");
    runtime.heap.require(text.size() + separator.size() + part.size());
    text.append(separator).append(part);
    separator = text_of(arguments[0]);
  });
  return runtime.string(text);
}

/// Calls `visit` with the place of each match, up to `most`. An empty part is between characters.
template <typename Visit>
void for_each_match(Runtime& runtime, std::string_view text, std::string_view part,
                    std::int64_t most, const Visit& visit) {
  for (std::size_t at = 0; most > 0; --most) {
    runtime.charge(4);
    at = runtime.find_text(text, part, at);
    if (at == not_found) return;
    visit(at);
    if (at == text.size()) return;
    at += part.empty() ? first_characters(text.substr(at), 1).size() : part.size();
  }
}

Value string_replace(Runtime& runtime, const Arguments& arguments) {
  const std::string_view text = text_of(arguments[0]);
  const std::string_view old_part = text_argument(runtime, arguments, 1);
  const std::string_view new_part = text_argument(runtime, arguments, 2);
  std::string result;
  std::size_t copied = 0;
  for_each_match(runtime, text, old_part, most_times(runtime, arguments.optional(3)),
                 [&](std::size_t at) {
                   runtime.heap.require(result.size() + new_part.size());
                   result.append(text.substr(copied, at - copied)).append(new_part);
                   copied = at + old_part.size();
                 });
  return runtime.string(result.append(text.substr(copied)));
}

Value string_count(Runtime& runtime, const Arguments& arguments) {
  std::int64_t count = 0;
  for_each_match(runtime, text_of(arguments[0]), text_argument(runtime, arguments, 1),
                 most_times(runtime, nullptr), [&](std::size_t) { ++count; });
  return Value::integer(count);
}

Value string_find(Runtime& runtime, const Arguments& arguments) {
  const std::string_view text = text_of(arguments[0]);
  const std::size_t at = runtime.find_text(text, text_argument(runtime, arguments, 1));
  if (at == not_found) return Value::integer(-1);
  runtime.charge(at);
  return Value::integer(static_cast<std::int64_t>(character_count(text.substr(0, at))));
}

Value string_index(Runtime& runtime, const Arguments& arguments) {
  const Value index = string_find(runtime, arguments);
  if (index.as_int() >= 0) return index;
  fail(Fault::Kind::Value, "{} is not in this string. Check with `in` first.",
       excerpt(runtime, arguments[1]));
}

template <bool AtStart>
Value string_has_end(Runtime& runtime, const Arguments& arguments) {
  const std::string_view text = text_of(arguments[0]);
  const auto fits = [&](const Value& given) {
    const std::string_view part = need_string(runtime, given, "this method");
    runtime.charge(part.size() / 8);
    return AtStart ? text.starts_with(part) : text.ends_with(part);
  };
  return Value::boolean(arguments[1].is(Type::Tuple) ? any_item(runtime, arguments[1], fits)
                                                     : fits(arguments[1]));
}

std::size_t shortfall(Runtime& runtime, const Arguments& arguments) {
  const std::int64_t length = arguments[0].as<String>().length;
  const std::size_t missing =
      as_size(std::max(need_int(runtime, arguments[1], "a width"), length) - length);
  runtime.heap.require(missing);
  runtime.charge(missing * 4);
  return missing;
}

/// `Before` is given the padding and the width, and says how much of the padding comes first.
template <auto Before>
Value string_padded(Runtime& runtime, const Arguments& arguments) {
  const std::string_view fill = arguments.size() > 2 ? text_argument(runtime, arguments, 2) : " ";
  if (character_count(fill) != 1) fail("the filling must be exactly one character.");
  const std::size_t padding = shortfall(runtime, arguments);
  runtime.heap.require(padding * fill.size());
  std::string text;
  for (std::size_t count = 0; count < padding; ++count) text += fill;
  return runtime.string(text.insert(Before(padding, as_size(arguments[1].bits)) * fill.size(),
                                    text_of(arguments[0])));
}

Value string_zfill(Runtime& runtime, const Arguments& arguments) {
  std::string text(text_of(arguments[0]));
  const bool has_sign = text.starts_with('-') || text.starts_with('+');
  return runtime.string(text.insert(has_sign ? 1 : 0, shortfall(runtime, arguments), '0'));
}

Value string_format(Runtime& runtime, const Arguments& arguments) {
  return runtime.string(brace_format(runtime, arguments));
}

constexpr auto string_table = std::to_array<Native>({
    {"upper", 1, 1, string_recased<[](auto&, auto) { return true; }>},
    {"lower", 1, 1, string_recased<[](auto&, auto) { return false; }>},
    {"capitalize", 1, 1, string_recased<[](auto&, auto at) { return at == 0; }>},
    {"title", 1, 1,
     string_recased<[](auto& text, auto at) { return at == 0 || !is_letter(text[at - 1]); }>},
    {"isdigit", 1, 1, string_is<syntax::is_digit>},
    {"isalpha", 1, 1, string_is<is_letter>},
    {"strip", 1, 2, string_strip<true, true>},
    {"lstrip", 1, 2, string_strip<true, false>},
    {"rstrip", 1, 2, string_strip<false, true>},
    {"split", 1, 3, string_split, {"sep", "maxsplit"}},
    {"splitlines", 1, 1, string_splitlines},
    {"join", 2, 2, string_join, {}, "_with_items"},
    {"replace", 3, 4, string_replace},
    {"count", 2, 2, string_count},
    {"find", 2, 2, string_find},
    {"index", 2, 2, string_index},
    {"startswith", 2, 2, string_has_end<true>},
    {"endswith", 2, 2, string_has_end<false>},
    {"ljust", 2, 3, string_padded<[](std::size_t, std::size_t) { return std::size_t{0}; }>},
    {"rjust", 2, 3, string_padded<[](std::size_t padding, std::size_t) { return padding; }>},
    {"center", 2, 3, string_padded<[](std::size_t padding, std::size_t width) {
       return padding / 2 + (padding & width & 1);
     }>},
    {"zfill", 2, 2, string_zfill},
    {"format", 1, Native::any_number, string_format, {"*"}},
});

}  // namespace

std::span<const Native> string_methods() { return string_table; }

}  // namespace hitbox::script::library
