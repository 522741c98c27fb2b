#include "script/interpreter/name_faults.hpp"

#include <array>

#include "script/library/library.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/fields.hpp"
#include "script/syntax/advice.hpp"

namespace hitbox::script {
namespace {

constexpr auto mistaken_names = std::to_array<syntax::KnownMistake>({
    {"true", "Python writes `True`, with a capital."},
    {"TRUE", "Python writes `True`."},
    {"false", "Python writes `False`, with a capital."},
    {"FALSE", "Python writes `False`."},
    {"none null NULL nil nullptr undefined", "Python writes `None`."},
    {"this", "Python calls it `self`."},
    {"self", "It must be the first parameter of this function. Add it to the `def`."},
    {"Infinity", "Write `math.inf`, after `import math`."},
    {"Math", "Write `math`, after `import math`; `abs`, `min` and `max` need neither."},
    {"math", "Write `import math` at the top."},
    {"random", "Write `import random` at the top."},
    {"console println", "To show a value, use print(...)."},
    {"xrange", "Write `range`."},
    {"frozenset", "Use a sorted tuple."},
    {"eval exec __import__ globals locals", "Code here cannot make or look into other code."},
    {"pygame sys os time", "Write `import {0}` at the top."},
});

bool self_has(const Runtime& runtime, const Activation& user, const std::string& name) {
  if (!user.code->starts_with_self()) return false;
  const Value& first = user.registers[0];
  const Value& self = first.is(Type::Cell) ? first.as<Cell>().value : first;
  const auto symbol = runtime.program.symbol_named(name);
  return self.is(Type::Instance) && symbol && kept_member(runtime, self, *symbol).value != nullptr;
}

std::string cure_for_name(const Runtime& runtime, const Activation& user, const Global& global) {
  const std::string& name = global.name;
  if (self_has(runtime, user, name)) return fmt::format(" Write `self.{}`.", name);
  if (const auto cure = look_up_mistake(mistaken_names, name)) return " " + *cure;
  for (const FunctionInfo& function : runtime.program.functions) {
    if (function.name == name && function.site.module == global.module && function.owner.empty()) {
      return " Its `def` has not run yet, or is inside another function. Move it up, or out.";
    }
  }
  if (name.size() > 1 && library_member(Owner::Math, name).is_set()) {
    return fmt::format(" Write `math.{}`, after `import math`.", name);
  }
  std::vector<std::string> known = library_names(Owner::Builtins);
  if (const auto builtins = runtime.program.builtins) {
    for (const auto& [other, slot] : runtime.program.links[*builtins].globals) {
      if (!other.starts_with('_')) known.push_back(other);
    }
  }
  known.insert(known.begin(), user.code->variables.begin(), user.code->variables.end());
  for (const auto& [other, slot] : runtime.program.links[global.module].globals) {
    if (runtime.globals[slot].is_set()) known.push_back(other);
  }
  const std::string close = name.size() > 1 ? suggestion(name, known) : "";
  return close.empty() ? " Give it a value first; or if it is text, put it in quotes." : close;
}

}  // namespace

void fail_unknown_name(const Runtime& runtime, const Activation& user, const Global& global) {
  fail(Fault::Kind::Name, "`{}` is not defined.{}", global.name,
       cure_for_name(runtime, user, global));
}

void fail_unset_variable(const Runtime& runtime, const Code& code, Register variable) {
  const std::string& name = code.variables[variable];
  const auto global = runtime.program.global_named(code.site.module, name);
  if (global && runtime.globals[*global].is_set()) {
    fail(Fault::Kind::UnboundLocal,
         "`{0}` has no value yet, since assigning to it makes it this function's own. To use the "
         "one outside, start the function with `global {0}`.",
         name);
  }
  fail(Fault::Kind::UnboundLocal,
       "`{}` has no value yet. Give it one before this line, whichever way the code comes.", name);
}

}  // namespace hitbox::script
