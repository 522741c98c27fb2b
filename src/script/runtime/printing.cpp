#include "script/runtime/printing.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/utf8.hpp"
#include "script/runtime/big_ints.hpp"
#include "script/runtime/classes.hpp"
#include "script/runtime/conversion.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/runtime.hpp"
#include "script/runtime/table.hpp"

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

std::string class_repr(const Runtime& runtime, const Class& type) {
  const std::string prefix = type.module == main_module ? "__main__."
                             : type.module == runtime.program.builtins
                                 ? ""
                                 : runtime.program.links[type.module].name + ".";
  return fmt::format("<class '{}{}'>", prefix, runtime.name_of(type.name));
}

/// The `repr` of what has no items to show.
std::string simple_repr(const Runtime& runtime, const Value& value) {
  switch (value.type) {
    case Type::None:
    case Type::Bool:
    case Type::Int:
    case Type::Float: return printed(immediate_datum(value), {});
    case Type::BigInt: return (value.to_float() < 0 ? "-" : "") + big::digits(value);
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
    case Type::Class: return class_repr(runtime, value.as<Class>());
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
    const Value& method = class_member(*value.as<Instance>().of, symbol);
    if (!method.is_set()) return false;
    if (runtime_.texts.empty()) throw Detour{value, method};
    add(need_string(runtime_, runtime_.texts.front(), "the result of " + runtime_.name_of(symbol)));
    runtime_.texts = runtime_.texts.subspan(1);
    return true;
  }

  void write(const Value& value) {
    if (value.is_pixels()) return write(as_list_if_pixels(runtime_, value));
    if (value.is_sequence() || value.is_table())
      return write_items(value, collection_kind(value.type));
    if (value.is(Type::View)) {
      constexpr std::array openings{"dict_keys(", "dict_values(", "dict_items("};
      add(openings.at(static_cast<int>(value.as<View>().kind)));
      write_items(value, Collection::Kind::List);
      return add(")");
    }
    runtime_.charge(value.is(Type::Float) ? 80 : 20);
    if (value.is(Type::BigInt)) runtime_.charge(big::work_of_digits(value));
    if (!write_by_method(value, repr_symbol)) add(simple_repr(runtime_, value));
  }

  void write_items(const Value& value, Collection::Kind kind) {
    if (std::ranges::contains(open_, value.bits)) {
      return add(value.is(Type::Tuple) ? "(...)" : value.is_table() ? "{...}" : "[...]");
    }
    open_.push_back(value.bits);
    check_nesting(static_cast<int>(open_.size()));
    std::vector<Value> parts;
    if (value.is(Type::Dict)) {
      for_each_pair(runtime_, value.as<Table>(), [&](const Table::Pair& pair) {
        parts.insert(parts.end(), {pair.key, pair.value});
      });
    } else {
      for_each_item(runtime_, value, [&](const Value& item) { parts.push_back(item); });
    }
    runtime_.charge(16 + 10 * parts.size());
    runtime_.heap.require(2 * text_.size());
    write_collection(text_, kind, parts.size(), false, [&](std::size_t at) { write(parts[at]); });
    open_.pop_back();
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
  std::string text;
  write_collection(text, Collection::Kind::Tuple, items_of(value).size, false, [&](std::size_t at) {
    const Value& item = items_of(value)[at];
    text += item.is(Type::Tuple) ? "(...)" : excerpt(runtime, item);
  });
  return text;
}

}  // namespace hitbox::script
