#include <algorithm>
#include <ranges>

#include <fmt/ranges.h>

#include "base/items.hpp"
#include "base/words.hpp"
#include "script/java/checker.hpp"

// Which method a call means, as in section 15.12.2 of the Java Language Specification: first of
// those that need no boxing, then of those that do, and last of those that take any number.

namespace hitbox::script::java {
namespace {

constexpr int phase_of_boxing = 1;
constexpr int phase_of_gathering = 2;

StaticType parameter_at(const MethodInfo& method, std::size_t at, bool gathers) {
  return gathers && at + 1 >= method.parameters.size() ? method.parameters.back().item()
                                                       : method.parameters[at];
}

std::size_t lambda_arity(const syntax::Module& module, NodeId id) {
  if (const auto* brief = module.get_if<syntax::Lambda>(id)) return brief->parameters.size();
  return module.get<syntax::Function>(module.get<syntax::FunctionValue>(id).function)
      .parameters.size();
}

std::string types_listed(const std::vector<StaticType>& types) {
  const auto spell = [](const StaticType& type) {
    return type.is("_Text") ? "Object" : spelling(type);
  };
  return fmt::format("`({})`", fmt::join(transformed(types, spell), ", "));
}

}  // namespace

std::optional<Checker::Choice> Checker::applicable(const MethodInfo& method,
                                                   const StaticType& receiver,
                                                   std::span<const Argument> arguments, int phase,
                                                   const Bindings& open) const {
  Choice made{&method, open, phase == phase_of_gathering};
  const std::size_t count = method.parameters.size();
  if (made.gathers ? !method.has_rest || arguments.size() + 1 < count : arguments.size() != count)
    return std::nullopt;
  for (const ClassInfo* variable : method.variables) made.bindings[variable] = {};
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    if (arguments[at].value)
      infer(parameter_at(method, at, made.gathers), declarations_.boxed(arguments[at].value->type),
            made.bindings);
  }
  made.bindings.merge(bindings_in(receiver, *method.owner));
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    const StaticType wanted = substituted(parameter_at(method, at, made.gathers), made.bindings);
    const MethodInfo* function = wanted.of != nullptr ? wanted.of->only_method() : nullptr;
    if (arguments[at].value ? !fits(arguments[at].value->type, wanted, phase >= phase_of_boxing)
                            : function == nullptr || function->parameters.size() !=
                                                         lambda_arity(module_, arguments[at].node))
      return std::nullopt;
  }
  return made;
}

void Checker::fail_to_choose(NodeId id, const Methods& methods, const StaticType& receiver,
                             std::span<const Argument> arguments) const {
  const auto takes_them = [&](const MethodInfo* it) {
    return it->parameters.size() == arguments.size();
  };
  const std::string& called = methods.front()->name;
  const auto given = transformed(
      arguments, [](const Argument& it) { return it.value ? it.value->type : StaticType{}; });
  if (std::ranges::count_if(methods, takes_them) == 1) {
    const MethodInfo& only = **std::ranges::find_if(methods, takes_them);
    Bindings bindings = bindings_in(receiver, *only.owner);
    for (const ClassInfo* variable : only.variables) bindings[variable] = {};
    for (const auto& [argument, parameter] : std::views::zip(arguments, only.parameters)) {
      const StaticType wanted = substituted(parameter, bindings);
      if (argument.value && !fits(argument.value->type, wanted, true))
        fail_to_fit(argument.node, argument.value->type, wanted);
    }
  }
  constexpr std::size_t most_shown = 4;
  const auto choices =
      transformed(methods | std::views::take(most_shown),
                  [](const MethodInfo* it) { return types_listed(it->parameters); });
  const std::string message = fmt::format("`{}` takes {}, but is given {}.", called,
                                          listed(choices, "or"), types_listed(given));
  fail(id, "{}", message);
}

Checker::Choice Checker::choose(NodeId id, const Methods& methods, const StaticType& receiver,
                                NodeIds& given, const Bindings& open) {
  const std::vector<Argument> arguments = transformed(given, [&](NodeId each) {
    return module_.is<syntax::Lambda, syntax::FunctionValue>(each) ? Argument{each}
                                                                   : Argument{each, value(each)};
  });
  std::vector<Choice> found;
  for (int phase = 0; phase <= phase_of_gathering && found.empty(); ++phase) {
    for (const MethodInfo* method : methods) {
      if (auto fitting = applicable(*method, receiver, arguments, phase, open))
        found.push_back(std::move(*fitting));
    }
  }
  if (found.empty()) fail_to_choose(id, methods, receiver, arguments);
  const auto is_most_specific = [&](const Choice& one) {
    return std::ranges::all_of(found, [&](const Choice& other) {
      return std::ranges::all_of(std::views::iota(0UZ, arguments.size()), [&](std::size_t at) {
        const StaticType wider = parameter_at(*other.method, at, other.gathers);
        const StaticType narrower = parameter_at(*one.method, at, one.gathers);
        return wider.is("_Text") ||
               (!narrower.is("_Text") && is_subtype(substituted(narrower, one.bindings),
                                                    substituted(wider, other.bindings)));
      });
    });
  };
  const auto best = std::ranges::find_if(found, is_most_specific);
  if (best == found.end()) {
    fail(id, "This could mean `{}` with {} or with {}. Cast an argument to choose.",
         methods.front()->name, types_listed(found[0].method->parameters),
         types_listed(found[1].method->parameters));
  }
  Choice chosen = std::move(*best);
  const MethodInfo& method = *chosen.method;
  check_access(id, *method.owner, method.modifiers, method.name);
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    const StaticType wanted = parameter_at(method, at, chosen.gathers);
    if (arguments[at].value) {
      fit(given[at], *arguments[at].value, substituted(wanted, chosen.bindings));
    } else {
      infer(wanted, lambda(given[at], substituted(wanted, chosen.bindings)), chosen.bindings);
    }
  }
  if (chosen.gathers) {
    const auto rest = given.begin() + std::ssize(method.parameters) - 1;
    const NodeId array = add_unseen(id, syntax::List{{rest, given.end()}});
    given.erase(rest, given.end());
    given.push_back(array);
  }
  return chosen;
}

}  // namespace hitbox::script::java
