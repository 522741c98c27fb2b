#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "script/runtime/code.hpp"
#include "script/runtime/heap.hpp"
#include "script/runtime/host_link.hpp"
#include "script/runtime/meter.hpp"
#include "script/runtime/value.hpp"

namespace hitbox::script {

/// What operations have changed since a trace's recorder last looked.
struct Journal {
  struct Edit {
    Object* object;
    std::size_t first;  ///< Of its items or pairs.
    std::size_t end;
  };
  struct PixelWrite {
    int object;
    int row;
    int column;
    bool lit;
  };
  struct FieldWrite {
    int object;
    int field;
    Value before;
    Value after;
  };
  std::vector<Edit> edits;
  std::vector<PixelWrite> pixels;
  std::vector<FieldWrite> fields;
  const Native* native = nullptr;  ///< The built-in function that has just returned, if one has.
  std::span<Value> arguments;

  bool is_empty() const { return edits.empty() && pixels.empty() && fields.empty(); }
};

/// Thrown by an operation that needs some of the code's own to be run first: the rest of a
/// generator, or the `__str__` or `__repr__` of an object. The interpreter runs that as it runs any
/// call, and then tries the operation again; so nothing may have been changed before the throw.
struct Detour {
  static constexpr Work throwing_work = 3'900;

  Value subject;
  Value method;           ///< Unset for a generator.
  bool one_item = false;  ///< Whether the generator need only give its next item.
  Value sought;           ///< If set, it passes over the items that do not equal this.
  /// A list or set to add the items to as they come, since the generator may look at it.
  Value into;
};

/// Thrown by an operation that has met an object whose special methods must decide, such as an item
/// with `__eq__`. A function of library/builtins.py then does the whole operation in its place; so
/// nothing may have been changed before the throw.
struct NeedsMethods {};

/// What every operation of one run shares.
struct Runtime {
  const Compiled& program;
  Limits limits;
  Host* owner;
  Meter meter{limits.work};
  Heap heap{meter, limits.memory};
  HostLink host{*this, owner, program.symbols.size()};
  std::vector<Value> globals;
  bool wrote_shared = false;  ///< Whether a global or an attribute of a class has been set.
  std::string output;
  std::uint64_t random_state = 0;
  Journal* journal = nullptr;  ///< Only while a trace is being recorded.
  /// If not null, each step sets the byte here at its instruction's d, traced or not.
  std::uint8_t* steps_taken = nullptr;
  bool paused = false;           ///< The interpreter stops as if its slice had ended.
  std::span<const Value> texts;  ///< What detours have made for this try, and is yet to be used.

  void charge(std::uint64_t work) { meter.charge(static_cast<Work>(work)); }

  /// Every change to a list, dict, set or instance must be told here.
  void edited(Object& object, std::size_t first = 0, std::size_t end = ~std::size_t{0}) const {
    if (object.history != 0 && journal != nullptr) journal->edits.push_back({&object, first, end});
  }

  Value string(std::string_view text);
  /// As `text.find(part, from)`, counting the work.
  std::size_t find_text(std::string_view text, std::string_view part, std::size_t from = 0);
  Sequence& sequence(Type type, std::span<const Value> items = {}) {
    auto& made = heap.make<Sequence>(type);
    heap.reserve(made.items, items.size());
    for (Value* to = made.items.data; const Value& item : items) copy_value(*to++, item);
    made.items.size = static_cast<std::uint32_t>(items.size());
    return made;
  }
  Value tuple(std::span<const Value> items) {
    if (items.empty()) return Value::of(&sequence(Type::Tuple));  // It may be about to be filled.
    Sequence& made = heap.make_tuple(items.size());
    for (Value* to = made.items.data; const Value& item : items) copy_value(*to++, item);
    return Value::of(&made);
  }
  Value pair(const Value& first, const Value& second) {
    Sequence& made = heap.make_tuple(2);
    copy_value(made.items[0], first);
    copy_value(made.items[1], second);
    return Value::of(&made);
  }
  /// A global of library/builtins.py. Unset if the program is without that.
  Value builtin(std::string_view name) const {
    const auto slot =
        program.builtins ? program.global_named(*program.builtins, name) : std::nullopt;
    return slot ? globals[*slot] : Value{};
  }
  const std::string& name_of(SymbolId symbol) const { return program.symbols[symbol].name; }
};

}  // namespace hitbox::script
