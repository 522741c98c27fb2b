
#include <algorithm>
#include <deque>

#include "base/embedded.hpp"
#include "base/items.hpp"
#include "script/compiler/builtins_module.hpp"
#include "script/compiler/function_compiler.hpp"
#include "script/compiler/preludes.hpp"
#include "script/runtime/faults.hpp"
#include "script/syntax/top_level.hpp"

namespace hitbox::script {
namespace {

constexpr std::size_t most_modules = 100;

/// That of the variable or field whose value this is; or nothing.
std::string name_given_to(const syntax::Module& module, syntax::NodeId value) {
  const syntax::NodeId parent = module[value].parent;
  if (const auto* part = module.get_if<syntax::Property>(parent)) return part->name;
  const auto* naming = module.get_if<syntax::Assign>(parent);
  if (naming == nullptr) return {};
  const auto* field = module.get_if<syntax::Attribute>(naming->targets.front());
  return field != nullptr ? field->name : std::string(module.name_at(naming->targets.front()));
}

FunctionInfo function_info(const Analysis& analysis, syntax::NodeId node) {
  const syntax::Module& module = analysis.module;
  const auto* function = module.get_if<syntax::Function>(node);
  const auto* owner = module.get_if<syntax::Class>(module[node].parent);
  std::string name = function != nullptr               ? function->name
                     : module.is<syntax::Lambda>(node) ? ""
                                                       : "<genexpr>";
  if (name.empty() && module.has_braces()) name = name_given_to(module, node);
  if (name.empty()) name = module.has_braces() ? "<function>" : "<lambda>";
  return {name, owner != nullptr ? owner->name : "", {analysis.id, node}};
}

std::optional<Source> library_module(std::string name) {
  std::ranges::replace(name, '.', '/');
  for (const std::string& file : {name + ".py", name + "/__init__.py"}) {
    if (const auto text = find_embedded_file("library/" + file))
      return Source{file, std::string(*text)};
  }
  return std::nullopt;
}

bool makes_steps(const syntax::Module& module, syntax::NodeId node) {
  const auto* function = module.get_if<syntax::Function>(node);
  return !module.is_library || (function != nullptr && !function->body.empty() &&
                                module.is_docstring(function->body.front()));
}

class ProgramCompiler {
 public:
  ProgramCompiler(Compiled& program, const Resolver& resolver, TestLines tests)
      : program_(program), resolver_(resolver), tests_(tests), pool_(program) {}

  void compile(const Source& source) {
    add_module("__rule__", source);
    add_sketch_loop();
    add_builtins();
    program_.plain = image(Variant::Plain);
    program_.stepped = image(Variant::Stepped);
    program_.main_name = pool_.string("__main__");
    index_globals();
    std::ranges::move(modules_, std::back_inserter(program_.modules));
  }

 private:
  ModuleId add_module(const std::string& name, const Source& source, bool is_library = false) {
    if (source.text.size() > megabyte) {
      throw Error({source.file, 1, 1}, "This code is longer than the limit of 1 MB.");
    }
    const auto id = static_cast<ModuleId>(modules_.size());
    syntax::Module& module = modules_.emplace_back(parse(source));
    module.is_library = is_library;
    if (tests_ == TestLines::Skip && !is_library) module.skipped = test_lines_of(module);
    program_.links.push_back({name, source.file});
    if (const std::size_t dot = name.rfind('.'); dot != std::string::npos) {
      if (const auto package = loaded(name.substr(0, dot)))
        pool_.add_submodule(*package, name.substr(dot + 1), id);
    }
    Imports imports =
        resolve_imports(pool_, module,
                        {[this](const auto& other) { return load(other); },
                         [this](ModuleId other) { return modules_[other].is_library; }});
    Analysis& analysis = analyses_.try_emplace(id, id, module, std::move(imports)).first->second;
    for (const std::string& global : analysis.storage.globals) pool_.global(id, global);
    if (is_library) pool_.global(id, std::string(host_global));
    for (const auto& [node, variables] : analysis.storage.functions) {
      if (node != syntax::no_node) pool_.add_function(function_info(analysis, node));
    }
    if (module.language == syntax::Language::JavaScript) add_preludes(analysis);
    program_.run_order.push_back(id);
    return id;
  }

  ModuleId library_file(const std::string& file) {
    if (const auto known = loaded_file(file)) return *known;
    const std::string name = file.substr(0, file.rfind('.'));
    return add_module(name, {file, std::string(embedded_file("library/" + file))}, true);
  }

  std::optional<ModuleId> loaded_file(std::string_view file) const {
    const auto found = std::ranges::find_if(
        modules_, [&](const syntax::Module& it) { return it.is_library && it.file == file; });
    if (found == modules_.end()) return std::nullopt;
    return static_cast<ModuleId>(found - modules_.begin());
  }

  void add_preludes(Analysis& analysis) {
    check_javascript(analysis.module, analysis.storage.names);
    for (const char* name : {"__extras__", "length"}) pool_.symbol(name);
    for (const std::string& file : preludes_for(analysis.module, analysis.storage))
      analysis.preludes.push_back(library_file(file));
    program_.javascript_core = loaded_file(javascript_core);
  }

  void add_sketch_loop() {
    const Analysis& own = analyses_.at(main_module);
    if (own.module.language != syntax::Language::JavaScript ||
        (!own.storage.globals.contains("setup") && !own.storage.globals.contains("draw")))
      return;
    program_.sketch_loop = library_file("javascript/p5_loop.js");
    std::erase(program_.run_order, *program_.sketch_loop);
  }

  void add_builtins() {
    program_.builtins = loaded("builtins");
    const auto needs_them = [](const auto& entry) {
      return needs_builtins(entry.second.module, entry.second.storage);
    };
    if (!program_.builtins && std::ranges::any_of(analyses_, needs_them))
      program_.builtins = add_module("builtins", builtins_source(), true);
    if (!program_.builtins) return;
    std::erase(program_.run_order, *program_.builtins);
    program_.run_order.insert(program_.run_order.begin(), *program_.builtins);
    for (const char* name : {"__extras__", "__metaclass__", "__name__", "__class__"})
      pool_.symbol(name);
  }

  void index_globals() {
    for (ModuleLinks& links : std::span(program_.links).subspan(1)) {
      links.by_symbol.assign(program_.symbols.size(), -1);
      for (const auto& [name, slot] : links.globals) {
        if (const auto symbol = program_.symbol_named(name)) links.by_symbol[*symbol] = slot;
      }
    }
  }

  std::optional<ModuleId> loaded(const std::string& name) const {
    return find_index<ModuleId>(program_.links, name, &ModuleLinks::name);
  }

  /// A module of ours may be one whose own imports are still being loaded.
  std::optional<ModuleId> load(const std::string& name) {
    if (const std::size_t dot = name.rfind('.'); dot != std::string::npos) {
      if (std::ranges::count(name, '.') > syntax::nesting_limit || !load(name.substr(0, dot)))
        return std::nullopt;
    }
    if (const auto known = loaded(name)) {
      if (*known != main_module && (analyses_.contains(*known) || modules_[*known].is_library))
        return known;
      fail("`{}` imports this code in turn. Remove one of the imports.", name);
    }
    if (name == "builtins") return add_module(name, builtins_source(), true);
    const std::optional<Source> given = resolver_ ? resolver_(name) : std::nullopt;
    const std::optional<Source> source = given ? given : library_module(name);
    if (!source) return std::nullopt;
    if (modules_.size() == most_modules) fail("code can import at most {} modules.", most_modules);
    return add_module(name, *source, !given);
  }

  Image image(Variant variant) {
    Image codes;
    const auto add = [&](Site site) {
      const Analysis& analysis = analyses_.at(site.module);
      placing_errors(analysis.module, site.node, [&] {
        const Variant own = makes_steps(analysis.module, site.node) ? variant : Variant::Plain;
        codes.push_back(FunctionCompiler(pool_, analysis, site.node, own).compile());
      });
      codes.back().function = static_cast<int>(codes.size() - 1);
    };
    for (const FunctionInfo& function : program_.functions) add(function.site);
    for (const auto& [id, analysis] : analyses_) add({id, syntax::no_node});
    return codes;
  }

  Compiled& program_;
  const Resolver& resolver_;
  TestLines tests_;
  Pool pool_;
  std::deque<syntax::Module> modules_;
  std::map<ModuleId, Analysis> analyses_;
};

}  // namespace

Program::Program(const Source& source, const Resolver& resolver, TestLines tests) {
  auto program = std::make_shared<Compiled>();
  ProgramCompiler(*program, resolver, tests).compile(source);
  compiled_ = std::move(program);
}

}  // namespace hitbox::script
