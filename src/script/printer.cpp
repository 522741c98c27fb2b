#include "script/printer.hpp"

#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "base/utf8.hpp"

namespace hitbox::script {
namespace {

void write_datum(std::string& text, const Datum& datum, const Notation& notation) {
  if (const auto own = notation.spelling ? notation.spelling(datum) : std::nullopt) {
    text += *own;
    return;
  }
  const Overloaded cases{
      [&](None) { text += "None"; },
      [&](bool truth) { text += truth ? "True" : "False"; },
      [&](std::int64_t number) { text += fmt::to_string(number); },
      [&](const BigInteger& number) { text += number.text; },
      [&](double number) { text += float_repr(number); },
      [&](const std::string& string) { text += string_repr(string); },
      [&](HostObject object) { text += fmt::format("<object {}>", object.index); },
      [&](const Opaque& opaque) { text += opaque.text; },
      [&](const Collection& many) {
        const auto write_part = [&](std::size_t at) {
          write_datum(text, many.items[at], notation);
        };
        write_collection(text, many.kind, many.items.size(), many.omitted > 0, write_part,
                         notation.brief_length);
      },
      [&](const Record& record) {
        text += record.type + '(';
        for (const char* separator = ""; const auto& [name, value] : record.fields) {
          text += std::exchange(separator, ", ") + name + '=';
          write_datum(text, value, notation);
        }
        text += ')';
      },
  };
  std::visit(cases, datum.form);
}

}  // namespace

std::string float_repr(double number) {
  if (std::isnan(number)) return "nan";
  // fmt picks the same digits as Python, and turns to an exponent at the same sizes.
  std::string text = fmt::to_string(number);
  if (text.find_first_of(".en") == std::string::npos) text += ".0";
  return text;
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
