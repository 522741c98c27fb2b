#include "script/runtime/classes.hpp"

#include <algorithm>
#include <vector>

#include "base/items.hpp"
#include "script/runtime/faults.hpp"

namespace hitbox::script {
namespace {

constexpr std::size_t most_ancestors = 100;
constexpr Value no_member;

using Lineage = std::vector<Class*>;

/// Each class comes before its bases, and bases keep their order. This is the C3 linearization of
/// Barrett and others, "A monotonic superclass linearization for Dylan" (1996), which Python uses.
Lineage merged(Runtime& runtime, std::vector<Lineage> lines) {
  Lineage order;
  while (std::erase(lines, Lineage{}), !lines.empty()) {
    runtime.charge(lines.size() * lines.size() * 4);
    const auto can_be_next = [&](const Lineage& line) {
      return std::ranges::none_of(lines, [&](const Lineage& other) {
        return std::ranges::contains(std::span(other).subspan(1), line.front());
      });
    };
    const auto next = std::ranges::find_if(lines, can_be_next);
    if (next == lines.end())
      fail("these bases are in an order that cannot be kept. Put each class before its own bases.");
    if (order.size() == most_ancestors)
      fail(Fault::Kind::Lack, "a class can inherit from at most {} others.", most_ancestors);
    order.push_back(next->front());
    for (Lineage& line : lines) std::erase(line, order.back());
  }
  return order;
}

Lineage ancestors_from(Runtime& runtime, std::span<const Value> bases) {
  std::vector<Lineage> lines;
  Lineage direct;
  for (const Value& base : bases) {
    if (base.is(Type::Native) && is_type(base)) {
      fail(Fault::Kind::Lack, "a class cannot inherit from `{}` here. Keep one in a field instead.",
           base.as<Native>().name);
    }
    if (is_type(base)) continue;  // Such as `Generic[T]`, which only serves hints.
    if (!base.is(Type::Class)) fail_on(runtime, base, "a class can only inherit from a class");
    if (is_root_class(runtime, base.as<Class>())) continue;
    direct.push_back(&base.as<Class>());
    lines.push_back({direct.back()});
    for (const Value& each : direct.back()->ancestors) lines.back().push_back(&each.as<Class>());
  }
  lines.push_back(std::move(direct));
  return merged(runtime, std::move(lines));
}

void enter_member(Runtime& runtime, Class& type, SymbolId symbol, const Value& value) {
  std::uint16_t& index = type.table[symbol].member;
  if (index == 0) {
    if (type.members.size == Class::no_slot) runtime.heap.fail();
    runtime.heap.push(type.members, value);
    index = static_cast<std::uint16_t>(type.members.size - 1);
  }
  type.members[index] = value;
}

[[gnu::noinline]] void make_table(Runtime& runtime, Class& type) {
  // Whether it has one already depends on earlier runs.
  const auto unmetered = runtime.meter.unmetered();
  runtime.heap.resize(type.members, 1);
  runtime.heap.resize(type.table, runtime.program.symbols.size());
  const auto enter_own = [&](const Class& holder) {
    for (std::uint32_t at = 0; at < holder.names.size; ++at) {
      if (holder.items[at].is_set())
        enter_member(runtime, type, holder.names[at], holder.items[at]);
    }
  };
  for (std::uint32_t at = type.ancestors.size; at-- > 0;) enter_own(type.ancestors[at].as<Class>());
  enter_own(type);
}

Value* own_member(const Class& type, SymbolId symbol) {
  const SymbolId* const found = std::ranges::find(type.names, symbol);
  return found == type.names.end() ? nullptr : &type.items[found - type.names.data];
}

}  // namespace

Class& make_class(Runtime& runtime, SymbolId name, ModuleId module, std::span<const Value> bases) {
  auto& made = runtime.heap.make<Class>(Type::Class);
  made.name = name;
  made.module = module;
  for (Class* ancestor : ancestors_from(runtime, bases)) {
    runtime.heap.push(made.ancestors, Value::of(ancestor));
    runtime.heap.push(ancestor->descendants, Value::of(&made));
    made.traits |= ancestor->traits;
    runtime.wrote_shared = true;
  }
  return made;
}

Instance& make_instance(Runtime& runtime, Class& of) {
  if (of.table.size == 0) [[unlikely]]
    make_table(runtime, of);
  auto& made = runtime.heap.make<Instance>(Type::Instance);
  made.of = &of;
  made.table = of.table.data;
  runtime.heap.resize(made.items, of.fields.size);
  return made;
}

const Value& search_for_member(const Class& type, SymbolId symbol, const Class* after) {
  for (std::uint32_t at = 0; at <= type.ancestors.size; ++at) {
    const Class& holder = at == 0 ? type : type.ancestors[at - 1].as<Class>();
    const Value* found = after == nullptr ? own_member(holder, symbol) : nullptr;
    if (found != nullptr && found->is_set()) return *found;
    if (&holder == after) after = nullptr;
  }
  return no_member;
}

void set_member(Runtime& runtime, Class& type, SymbolId symbol, const Value& value) {
  runtime.charge(type.names.size / 8 + type.descendants.size * std::size_t{16});
  if (Value* own = own_member(type, symbol)) {
    *own = value;
  } else {
    runtime.heap.push(type.names, symbol);
    runtime.heap.push(type.items, value);
  }
  runtime.wrote_shared = true;
  const auto unmetered = runtime.meter.unmetered();
  const auto update = [&](Class& heir) {
    heir.traits |= runtime.program.symbols[symbol].traits;
    if (heir.table.size != 0) enter_member(runtime, heir, symbol, search_for_member(heir, symbol));
  };
  update(type);
  for (const Value& heir : type.descendants) update(heir.as<Class>());
}

Value special_method(const Runtime& runtime, const Value& value, std::string_view name) {
  if (!has_methods(value)) return {};
  const Compiled& program = runtime.program;
  const Value holder =
      value.is(Type::Instance)
          ? Value::of(value.as<Instance>().of)
          : class_member(value.as<Class>(), *program.symbol_named("__metaclass__"));
  const auto symbol = program.symbol_named(name);
  if (!symbol || !holder.is(Type::Class)) return {};
  const Value& method = class_member(holder.as<Class>(), *symbol);
  return method.is(Type::Closure) ? method : Value{};
}

bool is_root_class(const Runtime& runtime, const Class& type) {
  return type.name == object_symbol && type.module == runtime.program.builtins;
}

bool derives_from(const Runtime& runtime, const Class& type, const Class& base) {
  const auto is_base = [&](const Value& ancestor) { return &ancestor.as<Class>() == &base; };
  return &type == &base || is_root_class(runtime, base) ||
         std::ranges::any_of(type.ancestors, is_base);
}

std::uint8_t traits_of_member(std::string_view name) {
  if (!name.starts_with("__") || !name.ends_with("__")) return 0;
  if (is_one_of(name, {"__bool__", "__len__"})) return traits::special | traits::truth;
  if (name == "__eq__") return traits::special | traits::equality;
  if (name == "__by_fields__") return traits::by_fields;
  if (name == "__as_first__") return traits::by_fields | traits::as_first;
  if (name == "__metaclass__") return traits::metaclass;
  const bool is_plain = is_one_of(name, {"__init__", "__str__", "__repr__", "__name__", "__file__",
                                         "__slots__", "__annotations__", "__extras__"});
  return is_plain ? 0 : traits::special;
}

}  // namespace hitbox::script
