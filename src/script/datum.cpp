#include "script/datum.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "base/items.hpp"
#include "base/overloaded.hpp"
#include "base/utf8.hpp"
#include "base/words.hpp"
#include "script/runtime/comparison.hpp"
#include "script/runtime/conversion.hpp"

namespace hitbox::script {
namespace {

void write_datum(std::string& text, const Datum& datum, const Notation& notation) {
  if (const auto own = notation.spelling ? notation.spelling(datum) : std::nullopt) {
    text += *own;
    return;
  }
  const bool is_python = notation.language == syntax::Language::Python;
  const bool is_javascript = notation.language == syntax::Language::JavaScript;
  match(
      datum.form,
      [&](None none) { text += is_python           ? "None"
                               : none.is_undefined ? "undefined"
                                                   : "null"; },
      [&](bool truth) { text += is_python ? (truth ? "True" : "False") : fmt::to_string(truth); },
      [&](std::int64_t number) { text += fmt::to_string(number); },
      [&](const BigInteger& number) { text += number.text; },
      [&](double number) {
        text += is_javascript ? javascript_number(number) : float_repr(number);
      },
      [&](const std::string& string) { text += string_repr(string); },
      [&](HostObject object) { text += fmt::format("<object {}>", object.index); },
      [&](const Opaque& opaque) { text += opaque.text; },
      [&](const Collection& many) {
        const auto write_part = [&](std::size_t at) {
          write_datum(text, many.items[at], notation);
        };
        const bool is_array = !is_python && many.kind == Collection::Kind::Tuple;
        write_collection(text, is_array ? Collection::Kind::List : many.kind, many.items.size(),
                         many.omitted > 0, write_part, notation.brief_length);
      },
      [&](const Record& record) {
        text += !is_javascript            ? record.type + '('
                : record.type == "object" ? "{"
                                          : record.type + " {";
        for (const char* separator = ""; const auto& [name, value] : record.fields) {
          text += std::exchange(separator, ", ") + name + (is_javascript ? ": " : "=");
          write_datum(text, value, notation);
        }
        text += is_javascript ? '}' : ')';
      });
}

}  // namespace

Datum Datum::list(Data items) { return {Collection{Collection::Kind::List, std::move(items)}}; }

Datum Datum::tuple(Data items) { return {Collection{Collection::Kind::Tuple, std::move(items)}}; }

Datum Datum::whole_or_float(double number) {
  return immediate_datum(script::whole_or_float(number));
}

std::optional<double> Datum::number() const {
  if (const auto* whole = get_if<std::int64_t>()) return static_cast<double>(*whole);
  if (const auto* real = get_if<double>()) return *real;
  if (const auto* big = get_if<BigInteger>())
    return parse_number<double>(big->text).value_or(big->text.starts_with('-') ? -HUGE_VAL
                                                                               : HUGE_VAL);
  return std::nullopt;
}

const Data* Datum::items() const {
  const auto* collection = get_if<Collection>();
  if (collection == nullptr || collection->kind == Collection::Kind::Dict) return nullptr;
  return &collection->items;
}

bool Datum::truthy() const {
  if (const auto* text = get_if<std::string>()) return !text->empty();
  if (const auto* many = get_if<Collection>()) return !many->items.empty() || many->omitted > 0;
  return script::truthy(immediate_value(*this));
}

bool operator==(const Collection& a, const Collection& b) {
  if (a.kind != b.kind || a.items.size() != b.items.size() || a.omitted != b.omitted) return false;
  if (a.items == b.items) return true;
  if (a.kind == Collection::Kind::Set) return std::ranges::is_permutation(a.items, b.items);
  if (a.kind != Collection::Kind::Dict) return false;
  for (std::size_t key = 0; key < a.items.size(); key += 2) {
    std::size_t other = 0;
    while (other < b.items.size() && b.items[other] != a.items[key]) other += 2;
    if (other == b.items.size() || b.items[other + 1] != a.items[key + 1]) return false;
  }
  return true;
}

bool operator==(const Record& a, const Record& b) = default;

bool operator==(const Datum& a, const Datum& b) {
  if (a.form.index() == b.form.index()) return a.form == b.form;
  if (a.is<BigInteger>() || b.is<BigInteger>()) return a.number() == b.number();
  const Value left = immediate_value(a);
  const Value right = immediate_value(b);
  return left.is_number() && right.is_number() && order_small_numbers(left, right) == 0;
}

const Datum* find(const NamedData& data, std::string_view name) {
  const NamedDatum* found = find_item(data, name, &NamedDatum::name);
  return found == nullptr ? nullptr : &found->value;
}

std::string float_repr(double number) {
  if (std::isnan(number)) return "nan";
  // fmt picks the same digits as Python, and turns to an exponent at the same sizes.
  std::string text = fmt::to_string(number);
  if (text.find_first_of(".en") == std::string::npos) text += ".0";
  return text;
}

/// The shortest digits that give the number, laid out as ECMAScript's `Number::toString` says.
std::string javascript_number(double number) {
  if (std::isnan(number)) return "NaN";
  if (number < 0) return '-' + javascript_number(-number);
  if (std::isinf(number)) return "Infinity";
  std::string text = fmt::to_string(std::abs(number));
  const std::size_t mark = text.find('e');
  if (mark == std::string::npos) return text;
  const int exponent = *parse_number<int>(text.substr(mark + 1));
  text.resize(mark);
  if (exponent < -6 || exponent > 20) return fmt::format("{}e{:+}", text, exponent);
  std::erase(text, '.');
  return exponent < 0 ? "0." + std::string(-exponent - 1, '0') + text
                      : text + std::string(exponent + 1 - text.size(), '0');
}

std::string string_repr(std::string_view text) {
  const char quote = text.contains('\'') && !text.contains('"') ? '"' : '\'';
  std::string result{quote};
  while (!text.empty()) {
    const auto [code, length] = first_character(text);
    if (code == '\n' || code == '\r' || code == '\t') {
      result += code == '\n' ? "\\n" : code == '\r' ? "\\r" : "\\t";
    } else if (code < 0x20 || (0x7F <= code && code <= 0xA0) || code == 0xAD) {
      result += fmt::format("\\x{:02x}", static_cast<unsigned>(code));
    } else {
      if (code == '\\' || text[0] == quote) result += '\\';
      result += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return result + quote;
}

void write_collection(std::string& text, Collection::Kind kind, std::size_t parts, bool has_more,
                      const std::function<void(std::size_t)>& write_part,
                      std::size_t brief_length) {
  using enum Collection::Kind;
  const bool is_brief = brief_length != 0;
  const bool is_empty_set = kind == Set && parts == 0 && !has_more && !is_brief;
  const std::string_view brackets = kind == List                    ? "[]"
                                    : kind == Tuple || is_empty_set ? "()"
                                                                    : "{}";
  if (is_empty_set) text += "set";
  text += brackets[0];
  const std::size_t start = text.size();
  std::size_t part = 0;
  while (part < parts && (!is_brief || text.size() - start < brief_length)) {
    if (part > 0) text += ", ";
    write_part(part++);
    if (kind != Dict) continue;
    text += ": ";
    write_part(part++);
  }
  if (has_more || part < parts) text.append(part > 0 ? ", " : "").append(is_brief ? "…" : "...");
  if (kind == Tuple && !is_brief && parts + (has_more ? 1 : 0) == 1) text += ',';
  text += brackets[1];
}

std::string printed(const Datum& datum, const Notation& notation) {
  std::string text;
  write_datum(text, datum, notation);
  return text;
}

std::string repr(const Datum& datum, const HostNamer& name_of) {
  const auto host_name = [&](const Datum& part) {
    const auto* object = part.get_if<HostObject>();
    return object != nullptr && name_of ? std::optional(name_of(object->index)) : std::nullopt;
  };
  return printed(datum, {host_name});
}

}  // namespace hitbox::script
