#include "script/runtime/printing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include <fmt/ranges.h>

#include "script/runtime/big_ints.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/runtime.hpp"
#include "script/runtime/strings.hpp"
#include "script/runtime/table.hpp"
#include "script/syntax/characters.hpp"

namespace hitbox::script {
namespace {

std::string range_repr(const Range& range) {
  if (range.step == 1) return fmt::format("range({}, {})", range.start, range.stop);
  return fmt::format("range({}, {}, {})", range.start, range.stop, range.step);
}

std::string native_repr(const Native& native) {
  if (type_made_by(native)) return fmt::format("<class '{}'>", native.name);
  return fmt::format("<built-in function {}>", native.name);
}

/// The `repr` of what has no items to show.
std::string simple_repr(const Runtime& runtime, const Value& value) {
  switch (value.type) {
    case Type::None: return "None";
    case Type::Bool: return value.bits != 0 ? "True" : "False";
    case Type::Int: return fmt::to_string(value.as_int());
    case Type::BigInt: return (value.to_float() < 0 ? "-" : "") + big::digits(value);
    case Type::Float: return float_repr(value.as_float());
    case Type::String: return string_repr(text_of(value));
    case Type::Range: return range_repr(value.as<Range>());
    case Type::Host: return runtime.host->name(value.host_index());
    case Type::Grid: return runtime.host->name(value.host_index()) + ".pixels";
    case Type::GridRow:
      return fmt::format("{}.pixels[{}]", runtime.host->name(value.host_index()), value.row());
    case Type::Native: return native_repr(value.as<Native>());
    case Type::Closure:
      return fmt::format("<function {}>",
                         runtime.program.functions[value.as<Closure>().code->function].name);
    case Type::Class:
      return fmt::format("<class '__main__.{}'>", runtime.name_of(value.as<Class>().name));
    case Type::Instance:
      return fmt::format("<{} object>", runtime.name_of(value.as<Instance>().of->name));
    default: return fmt::format("<{}>", describe(runtime, value));
  }
}

class ValuePrinter {
 public:
  explicit ValuePrinter(Runtime& runtime) : runtime_(runtime) {}

  std::string print(const Value& value, bool as_repr) && {
    if (as_repr || !write_by_method(value, str_symbol)) write(value);
    return std::move(text_);
  }

 private:
  void add(std::string_view text) {
    runtime_.charge(8 + text.size());
    runtime_.heap.require(2 * (text_.size() + text.size()));
    text_ += text;
  }

  bool write_by_method(const Value& value, SymbolId symbol) {
    if (!value.is(Type::Instance)) return false;
    const Value& method = value.as<Instance>().of->items[symbol];
    if (!method.is_set()) return false;
    if (runtime_.texts.empty()) throw Detour{value, method};
    add(need_string(runtime_, runtime_.texts.front(), "the result of " + runtime_.name_of(symbol)));
    runtime_.texts = runtime_.texts.subspan(1);
    return true;
  }

  void write(const Value& value) {
    switch (value.type) {
      case Type::List: return write_items(value, "[", "]");
      case Type::Tuple: return write_items(value, "(", items_of(value).size == 1 ? ",)" : ")");
      case Type::Dict: return write_items(value, "{", "}");
      case Type::Set:
        return value.as<Table>().count == 0 ? add("set()") : write_items(value, "{", "}");
      case Type::Grid:
      case Type::GridRow: return write(as_list_if_pixels(runtime_, value));
      case Type::View: {
        constexpr std::array openings{"dict_keys([", "dict_values([", "dict_items(["};
        return write_items(value, openings.at(static_cast<int>(value.as<View>().kind)), "])");
      }
      default:
        runtime_.charge(value.is(Type::Float) ? 80 : 20);
        if (value.is(Type::BigInt)) runtime_.charge(big::work_of_digits(value));
        if (!write_by_method(value, repr_symbol)) add(simple_repr(runtime_, value));
    }
  }

  void write_items(const Value& value, std::string_view opening, std::string_view closing) {
    add(opening);
    if (std::ranges::contains(open_, value.bits)) {
      add("...");
      return add(closing == ",)" ? ")" : closing);
    }
    open_.push_back(value.bits);
    check_nesting(static_cast<int>(open_.size()));
    std::string_view separator;
    const auto write_item = [&](const Value& item) {
      add(std::exchange(separator, ", "));
      write(item);
    };
    if (value.is(Type::Dict)) {
      for_each_pair(runtime_, value.as<Table>(), [&](const Table::Pair& pair) {
        write_item(pair.key);
        add(": ");
        write(pair.value);
      });
    } else {
      for_each_item(runtime_, value, write_item);
    }
    open_.pop_back();
    add(closing);
  }

  Runtime& runtime_;
  std::string text_;
  std::vector<std::uint64_t> open_;  ///< The collections that are being written.
};

}  // namespace

std::string str_of(Runtime& runtime, const Value& value) {
  if (!value.is(Type::String)) return ValuePrinter(runtime).print(value, false);
  runtime.charge(text_of(value).size() / 4);
  return std::string(text_of(value));
}

std::string repr_of(Runtime& runtime, const Value& value) {
  return ValuePrinter(runtime).print(value, true);
}

std::string excerpt(const Runtime& runtime, const Value& value) {
  constexpr std::size_t longest = 60;
  if (value.is(Type::String)) return string_repr(first_characters(text_of(value), longest));
  if (!value.is(Type::Tuple) || items_of(value).size > 4) return simple_repr(runtime, value);
  std::vector<std::string> items;
  for (const Value& item : items_of(value)) {
    items.push_back(item.is(Type::Tuple) ? "(...)" : excerpt(runtime, item));
  }
  return fmt::format("({}{})", fmt::join(items, ", "), items.size() == 1 ? "," : "");
}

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
    const std::string_view character = first_character(text);
    text.remove_prefix(character.size());
    const char32_t code = syntax::character_at(character, 0).code;
    if (code == '\n' || code == '\r' || code == '\t') {
      result += code == '\n' ? "\\n" : code == '\r' ? "\\r" : "\\t";
    } else if (code < 0x20 || (0x7F <= code && code <= 0xA0) || code == 0xAD) {
      result += fmt::format("\\x{:02x}", static_cast<unsigned>(code));
    } else {
      if (code == '\\' || character[0] == quote) result += '\\';
      result += character;
    }
  }
  return result + quote;
}

}  // namespace hitbox::script
