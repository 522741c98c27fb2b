#include "script/program.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include <fmt/ranges.h>

#include "base/embedded.hpp"
#include "base/items.hpp"
#include "base/words.hpp"
#include "script/braced/parser.hpp"
#include "script/library/library.hpp"
#include "script/machine.hpp"
#include "script/runtime/code.hpp"
#include "script/syntax/parser.hpp"
#include "script/syntax/top_level.hpp"

namespace hitbox::script {
namespace {

/// The top level may run again before every call, of which marking makes thousands.
constexpr Work most_set_up_work = 20'000;

/// A function that a run could start in.
struct Candidate {
  Entry entry;
  const FunctionInfo* info = nullptr;
  int least = 0;  ///< Arguments, besides `self`.
  int most = 0;

  bool takes(int count) const { return least <= count && count <= most; }
};

/// Whether it is a function or a plain method outside any other, or with braces the value of a
/// variable there.
bool has_own_name(const syntax::Module& module, syntax::NodeId id) {
  using enum syntax::Function::Kind;
  const auto* function = module.get_if<syntax::Function>(id);
  if (function != nullptr ? function->kind != Plain && function->kind != Arrow
                          : !module.has_braces())
    return false;
  const bool is_value = function == nullptr || module.is<syntax::FunctionValue>(module[id].parent);
  const syntax::NodeId parent =
      module[is_value && function != nullptr ? module[id].parent : id].parent;
  const auto* naming = module.get_if<syntax::Assign>(parent);
  if (is_value && (naming == nullptr || !module.is<syntax::Name>(naming->targets.front())))
    return false;
  return parent == syntax::no_node || module[parent].function == syntax::no_node;
}

/// The functions and methods at the top level of the main module; methods first.
std::vector<Candidate> entry_candidates(const Compiled& program) {
  const syntax::Module& module = program.modules[main_module];
  std::map<std::pair<bool, std::string>, Candidate> latest;
  for (const Code& code : std::span(program.plain).first(program.functions.size())) {
    const FunctionInfo& info = program.functions[code.function];
    if (info.site.module != main_module || !has_own_name(module, info.site.node)) continue;
    if (info.name.starts_with("__")) continue;
    const auto* function = module.get_if<syntax::Function>(info.site.node);
    const auto is_decorated = [&](std::string_view name) {
      return function != nullptr && std::ranges::any_of(function->decorators, [&](auto id) {
               return module.text(id).substr(1) == name;
             });
    };
    const bool takes_self =
        !is_decorated("staticmethod") && (!info.owner.empty() || code.starts_with_self());
    const int hidden = takes_self ? 1 : 0;
    const int most = code.has_rest ? no_register : static_cast<int>(code.positional_count) - hidden;
    latest[{info.owner.empty(), info.owner + "." + info.name}] = {
        {code.function, takes_self}, &info, static_cast<int>(code.required_count) - hidden, most};
  }
  return transformed(latest, [](const auto& named) { return named.second; });
}

std::string wrong_parameters(const Compiled& program, const Candidate& function, int count) {
  const std::string& name = function.info->name;
  if (function.entry.takes_self && !program.plain[function.entry.function].starts_with_self()) {
    return fmt::format("`{}` is a method, so its first parameter must be `self`. Add it.", name);
  }
  return fmt::format("`{}` is given {}, but has {}{}. Give it one for each.", name,
                     counted(count, "argument"), counted(function.most, "parameter"),
                     function.entry.takes_self && !program.modules[main_module].has_braces()
                         ? " besides `self`"
                         : "");
}

}  // namespace

syntax::Module parse(const Source& source) {
  const syntax::Language language = syntax::language_of_file(source.file);
  return language == syntax::Language::Python ? syntax::parse(source.text, source.file)
                                              : braced::parse(source.text, source.file, language);
}

Program Program::of_expression(const syntax::Module& expression,
                               std::span<const std::string> names) {
  return Program({"", fmt::format("import math\ndef expression({}): return ({}\n)",
                                  fmt::join(names, ", "), expression.source)});
}

Program Program::of_functions(const Source& source, const Resolver& resolver) {
  Program whole(source, resolver);
  if (std::ranges::all_of(whole.modules(), &syntax::NodeIds::empty, syntax::test_lines_of))
    return whole;
  Machine machine(whole, nullptr);
  machine.start_script();
  if (machine.run(most_set_up_work) && !machine.outcome().error) return whole;
  return Program(source, resolver, TestLines::Skip);
}

std::span<const syntax::Module> Program::modules() const { return compiled_->modules; }

const syntax::Module* Program::module_to_copy(std::string_view name) const {
  const auto id = find_index<ModuleId>(compiled_->links, name, &ModuleLinks::name);
  return id && (!module(*id).is_library || name.starts_with("hitbox")) ? &module(*id) : nullptr;
}

std::span<const FunctionInfo> Program::functions() const { return compiled_->functions; }

FunctionInfo Program::function(int index) const {
  if (std::cmp_less(index, functions().size())) return functions()[index];
  const Site site = compiled_->plain[index].site;
  return {module(site.module).file, "", site};
}

bool Program::soon_sets_up() const {
  const syntax::Module& own = module();
  const auto is_at_top = [&](const auto& it) { return own[it.first].function == syntax::no_node; };
  if (!own.skipped.empty() || std::ranges::none_of(own.all<syntax::While>(), is_at_top))
    return true;
  Machine machine(*this, nullptr);
  machine.start_script();
  return machine.run(50 * most_set_up_work) && !machine.outcome().error;
}

bool is_built_in_module(std::string name) {
  std::ranges::replace(name, '.', '/');
  return name == "math" || name == "random" || find_embedded_file("library/" + name + ".py") ||
         find_embedded_file("library/" + name + "/__init__.py");
}

bool has_member(std::string_view module, std::string_view name) {
  if (module == "math" || module == "random")
    return library_member(module == "math" ? Owner::Math : Owner::Random, name).is_set();
  if (module != "builtins") return false;
  if (library_member(Owner::Builtins, name).is_set() || name == "__name__") return true;
  const std::string_view written = embedded_file("library/builtins.py");
  return std::ranges::any_of(
      std::array{"\ndef {}(", "\nclass {}(", "\nclass {}:", "\n{} = "},
      [&](const char* form) { return written.contains(fmt::format(fmt::runtime(form), name)); });
}

Entry Program::entry(const std::string& name, int argument_count) const {
  if (adapter_) return {*adapter_};
  const Candidate* misfit = nullptr;
  const Candidate* named = nullptr;
  std::vector<const Candidate*> fitting;
  const std::vector<Candidate> candidates = entry_candidates(*compiled_);
  for (const Candidate& candidate : candidates) {
    const bool fits = candidate.takes(argument_count);
    if (fits) fitting.push_back(&candidate);
    const std::string& own = candidate.info->name;
    if (own == name || (module().has_braces() && syntax::snake_case(own) == name))
      (fits ? named : misfit) = &candidate;
  }
  if (named != nullptr) return named->entry;
  if (misfit != nullptr) {
    throw Error(place(misfit->info->site), wrong_parameters(*compiled_, *misfit, argument_count));
  }
  if (fitting.size() == 1) return fitting.front()->entry;
  const std::string missing = fmt::format("There is no function called `{}`.", name);
  if (fitting.empty()) {
    constexpr std::array headings{"`def {}(...):`", "`function {}(...)`", "a method `{}`"};
    const auto heading = fmt::runtime(headings[std::to_underlying(module().language)]);
    throw Error({module().file, 1, 1},
                fmt::format("{} Write {} with {}.", missing, fmt::format(heading, name),
                            counted(argument_count, "parameter")));
  }
  throw Error(place(fitting.back()->info->site), missing + " Give that name to the one to be run.");
}

}  // namespace hitbox::script
