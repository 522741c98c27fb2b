#include "script/tracing/ledger.hpp"

#include <algorithm>

#include "script/runtime/printing.hpp"

namespace hitbox::script {

OriginId Ledger::stamp_given(Value& value) { return stamp(value, {}); }

/// For a value whose origin is about to be added.
std::uint64_t Ledger::payload_of(const Value& value) {
  if (!value.is_object()) return add_text(excerpt(runtime_, value));
  auto& object = value.as<Object>();
  if (object.marked) return lasting_text(text_of(value));
  if (object.history != 0) return object.history;
  if (value.has_parts()) {
    object.history = static_cast<std::uint32_t>(recording_.histories.size());
    recording_.histories.emplace_back();
    count(2 * sizeof(History));
    unwritten_.push_back({&object, next_origin_});
    return object.history;
  }
  return object.history = add_text(value.is(Type::String) ? std::string(text_of(value))
                                                          : excerpt(runtime_, value));
}

std::uint32_t Ledger::add_text(std::string text) {
  count(sizeof(std::string) + text.size());
  recording_.texts.push_back(std::move(text));
  return static_cast<std::uint32_t>(recording_.texts.size() - 1);
}

std::uint32_t Ledger::lasting_text(std::string_view text) {
  const auto [found, is_new] = lasting_texts_.try_emplace(text.data());
  if (is_new) found->second = add_text(std::string(text));
  return found->second;
}

std::uint32_t Ledger::operand_list(std::span<const OriginId> operands) {
  const auto index = static_cast<std::uint32_t>(recording_.operands.size());
  recording_.operands.push_back(static_cast<std::uint32_t>(operands.size()));
  for (const OriginId operand : operands) recording_.operands.push_back(operand);
  count((operands.size() + 1) * sizeof(OriginId));
  return index;
}

OriginId Ledger::tuple_of(std::span<Value> items, Site site) {
  History history;
  write(history, History::resized, static_cast<std::uint32_t>(items.size()));
  for (std::size_t cell = 0; cell < items.size(); ++cell)
    write(history, cell, origin_of(items[cell]));
  const OriginId tuple = append({recording_.histories.size(), site.node, 0, 0, site.module,
                                 Type::Tuple, Operation::Collection});
  recording_.histories.push_back(std::move(history));
  count(2 * sizeof(History));
  return tuple;
}

void Ledger::write(History& history, std::size_t cell, OriginId value) {
  history.add({static_cast<std::uint32_t>(recording_.steps.size()),
               static_cast<std::uint32_t>(cell), value});
  count(sizeof(History::Edit) * 3 / 2);
}

void Ledger::follow(const Journal::Edit& edit) {
  write_items(edit, no_origin);
  write_unwritten();
}

void Ledger::write_unwritten() {
  while (!unwritten_.empty()) {
    const auto [object, origin] = unwritten_.back();
    unwritten_.pop_back();
    write_items({object, 0, ~std::size_t{0}}, origin);
  }
}

void Ledger::write_items(const Journal::Edit& edit, OriginId whole) {
  const Value value = Value::of(edit.object);
  History& history = recording_.histories[edit.object->history];
  if (value.is(Type::Instance)) note_layout(value.as<Instance>(), history);
  const std::size_t size = value.is_table() ? value.as<Table>().pairs.size : items_of(value).size;
  const std::size_t width = value.is(Type::Dict) ? 2 : 1;
  if (history.size() != size * width) {
    write(history, History::resized, static_cast<std::uint32_t>(size * width));
  }
  const auto write_cell = [&](std::size_t cell, Value& item) {
    if (item.is_set() && item.origin == no_origin) {
      const Operation operation = whole == no_origin ? Operation::Given : Operation::Item;
      item.origin =
          add(item,
              {.first = whole, .second = static_cast<std::uint32_t>(cell), .operation = operation});
    }
    write(history, cell, item.is_set() ? item.origin : no_origin);
  };
  for (std::size_t index = edit.first; index < std::min(edit.end, size) && !is_full(); ++index) {
    write_cell(index * width,
               value.is_table() ? value.as<Table>().pairs[index].key : items_of(value)[index]);
    if (width == 2) write_cell(index * width + 1, value.as<Table>().pairs[index].value);
  }
}

/// Objects share a layout where they can.
void Ledger::note_layout(const Instance& instance, History& history) {
  const Class& type = *instance.of;
  std::vector<Layout>& layouts = recording_.layouts;
  const auto suits = [&](const Layout& layout) {
    return layout.name == type.name && std::ranges::equal(layout.fields, type.fields);
  };
  if (history.layout < layouts.size() && suits(layouts[history.layout])) return;
  constexpr std::size_t most_searched = 64;
  const auto recent = std::span(layouts).last(std::min(layouts.size(), most_searched));
  const auto found = std::ranges::find_if(recent, suits);
  history.layout = static_cast<std::uint32_t>(layouts.size() - (recent.end() - found));
  if (found != recent.end()) return;
  layouts.push_back({type.name, {type.fields.begin(), type.fields.end()}});
  count(2 * sizeof(Layout) + type.fields.size * sizeof(SymbolId));
}

}  // namespace hitbox::script
