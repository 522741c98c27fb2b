#include "script/javascript/inspection.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/ranges.h>

#include "base/items.hpp"
#include "base/utf8.hpp"
#include "script/javascript/members.hpp"
#include "script/javascript/values.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/table.hpp"
#include "script/syntax/characters.hpp"

// The layout is that of node's `util.inspect` with its usual options: a value goes on one line if
// that fits and it holds at most three levels, and many short items are set in columns.

namespace hitbox::script::javascript {
namespace {

using Texts = std::vector<std::string>;

constexpr std::size_t line_width = 80;
constexpr std::size_t deepest = 2;
constexpr std::size_t most_items = 100;
constexpr std::size_t separator_width = 2;

std::string in_quotes(std::string_view text) {
  const char quote = !text.contains('\'') ? '\'' : !text.contains('"') ? '"' : '`';
  std::string result{quote};
  for (const char next : text) {
    const std::size_t special = std::string_view("\n\t\r\\").find(next);
    if (special != std::string_view::npos) result += '\\';
    result += special != std::string_view::npos ? "ntr\\"[special] : next;
  }
  return result + quote;
}

std::string as_key(const std::string& name) {
  const bool is_plain = !name.empty() && !syntax::is_digit(name[0]) &&
                        std::ranges::all_of(name, [](unsigned char letter) {
                          return letter < 0x80 && syntax::is_name_character(letter);
                        });
  return is_plain ? name : in_quotes(name);
}

/// Rows of several items each; or the items as they are, if they are too long or too unlike.
Texts in_columns(const Texts& items, std::size_t indent, bool are_numbers) {
  const auto widths = transformed(
      items, [](const std::string& it) { return character_count(it) + separator_width; });
  const std::size_t widest = std::ranges::max(widths);
  const auto total = static_cast<double>(std::ranges::fold_left(widths, 0UZ, std::plus{}));
  const auto count = static_cast<double>(items.size());
  const auto most = static_cast<double>(widest);
  if (widest * 3 + indent >= line_width || (total / most <= 5 && widest > 8)) return items;
  const double biased = std::max(most - 3 - std::sqrt(most - total / count), 1.0);
  const std::size_t columns =
      std::min({static_cast<std::size_t>(std::lround(std::sqrt(2.5 * biased * count) / biased)),
                (line_width - indent) / widest, 12UZ});
  if (columns <= 1) return items;
  std::vector<std::size_t> column_widths(columns);
  for (std::size_t at = 0; at < items.size(); ++at)
    column_widths[at % columns] = std::max(column_widths[at % columns], widths[at]);
  Texts rows;
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (at % columns == 0) rows.emplace_back();
    const std::string padding(column_widths[at % columns] - widths[at], ' ');
    const bool is_last = at + 1 == items.size() || (at + 1) % columns == 0;
    rows.back() += (are_numbers ? padding : "") + items[at];
    if (!is_last) rows.back() += ", " + (are_numbers ? "" : padding);
  }
  return rows;
}

class Inspector {
 public:
  explicit Inspector(Runtime& runtime) : runtime_(runtime) {}

  std::string text_for(const Value& value) {
    if (value.is(Type::String)) {
      runtime_.charge(text_of(value).size());
      return in_quotes(text_of(value));
    }
    if (value.same(Value::real(-0.0))) return "-0";
    if (is_primitive(value)) return to_text(runtime_, value);
    if (value.is(Type::Host)) return runtime_.host->name(value.host_index());
    if (is_function(value)) return function_text(value);
    if (std::ranges::contains(open_, value.bits)) return "[Circular]";
    if (const Value error = core_global(runtime_, "Error");
        error.is_set() && is_instance_of(runtime_, value, error))
      return fmt::format("{}: {}", field_text(value, "name"), field_text(value, "message"));
    return whole_text(value);
  }

 private:
  std::string field_text(const Value& object, std::string_view name) {
    const Value field = item_of(runtime_, object, runtime_.string(name));
    return field.is(Type::String) ? std::string(text_of(field)) : "";
  }

  std::string function_text(const Value& value) const {
    const std::string name = function_name(runtime_, value);
    if (!value.is(Type::Class))
      return name.empty() ? "[Function (anonymous)]" : fmt::format("[Function: {}]", name);
    const Buffer<Value>& ancestors = value.as<Class>().ancestors;
    return fmt::format(
        "[class {}{}]", name,
        ancestors.size > 0 ? " extends " + function_name(runtime_, ancestors[0]) : "");
  }

  /// What goes before its bracket.
  std::string title_of(const Value& value) const {
    if (value.is_table())
      return fmt::format("{}({}) ", value.is(Type::Set) ? "Set" : "Map", value.as<Table>().count);
    if (!value.is(Type::Instance) || is_plain_object(value)) return {};
    return runtime_.name_of(value.as<Instance>().of->name) + " ";
  }

  Texts parts_of(const Value& value) {
    Texts parts;
    if (value.is(Type::Dict)) {
      for_each_pair(runtime_, value.as<Table>(), [&](const Table::Pair& pair) {
        parts.push_back(text_for(pair.key) + " => " + text_for(pair.value));
      });
    } else if (is_array(value) || value.is(Type::Set)) {
      for_each_item(runtime_, value, [&](const Value& item) {
        parts.push_back(parts.size() < most_items || value.is(Type::Set) ? text_for(item) : "");
      });
    } else {
      for (const std::string& key : own_keys(runtime_, value))
        parts.push_back(as_key(key) + ": " +
                        text_for(item_of(runtime_, value, runtime_.string(key))));
    }
    return parts;
  }

  bool is_empty(const Value& value) {
    if (value.is_table()) return value.as<Table>().count == 0;
    return value.is_sequence() ? items_of(value).size == 0 : own_keys(runtime_, value).empty();
  }

  /// Tells whether they have been put in columns.
  bool arrange_items(const Value& array, Texts& parts) {
    const std::size_t count = parts.size();
    parts.resize(std::min(count, most_items));
    const std::size_t shown = parts.size();
    if (count > 6) {
      const bool are_numbers = !any_item(runtime_, array, std::not_fn(is_number));
      parts = in_columns(parts, 2 * open_.size(), are_numbers);
    }
    const bool is_arranged = parts.size() != shown;
    if (count > shown)
      parts.push_back(
          fmt::format("... {} more item{}", count - shown, count > shown + 1 ? "s" : ""));
    return is_arranged;
  }

  std::string whole_text(const Value& value) {
    const std::string title = title_of(value);
    const std::string opening = title + (is_array(value) ? '[' : '{');
    const char closing = is_array(value) ? ']' : '}';
    if (is_empty(value)) return opening + closing;
    if (open_.size() > deepest) {
      return fmt::format("[{}]", !title.empty()    ? title.substr(0, title.find_first_of("( "))
                                 : is_array(value) ? "Array"
                                                   : "Object");
    }
    open_.push_back(value.bits);
    Texts parts = parts_of(value);
    open_.pop_back();
    const bool is_arranged = is_array(value) && arrange_items(value, parts);
    const std::string line = fmt::to_string(fmt::join(parts, ", "));
    runtime_.charge(line.size());
    runtime_.heap.require(8 * line.size());
    const std::size_t indent = 2 * open_.size();
    if (!is_arranged && !line.contains('\n') &&
        character_count(line) + separator_width + indent + opening.size() + 10 <= line_width)
      return fmt::format("{} {} {}", opening, line, closing);
    const std::string margin = '\n' + std::string(indent, ' ');
    return fmt::format("{0}{1}  {2}{1}{3}", opening, margin, fmt::join(parts, ',' + margin + "  "),
                       closing);
  }

  Runtime& runtime_;
  std::vector<std::uint64_t> open_;  ///< What is being shown, from the outermost.
};

}  // namespace

std::string inspected(Runtime& runtime, const Value& value) {
  return Inspector(runtime).text_for(value);
}

}  // namespace hitbox::script::javascript
