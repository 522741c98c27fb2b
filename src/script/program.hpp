#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "base/error.hpp"
#include "script/syntax/tree.hpp"

namespace hitbox::script {

struct Compiled;

struct Source {
  std::string file;  ///< Its name in errors. The ending gives its language.
  std::string text;
};

/// In the language of its file. Throws `Error` for code that is not in our subset of that.
syntax::Module parse(const Source& source);

/// Gives the code behind `import name`, or nothing if there is no such module. To refuse one with
/// a reason, throw `Error`; the place of the import is added.
using Resolver = std::function<std::optional<Source>(const std::string& name)>;

/// An index into `Program::modules`.
using ModuleId = std::uint16_t;
constexpr ModuleId main_module = 0;

/// A syntax node in one of a program's modules.
struct Site {
  ModuleId module = main_module;
  syntax::NodeId node = syntax::no_node;
  friend auto operator<=>(const Site&, const Site&) = default;
};

/// A `def`, a `lambda` or a generator expression.
struct FunctionInfo {
  std::string name;   ///< "<lambda>" and "<genexpr>" for those.
  std::string owner;  ///< The class, for a method.
  Site site;
};

/// The function that a run starts in.
struct Entry {
  int function = 0;  ///< An index into `Program::functions`.
  bool takes_self = false;
};

/// Whether a file's top level runs whole, or without the lines that only try its functions out.
enum class TestLines { Run, Skip };

/// A file of code with all that it imports, compiled. It never changes, so copies are cheap and
/// threads may share it.
class Program {
 public:
  /// Throws `Error` for code that is not in our subset, or an import that cannot be had. `math`
  /// and `random` are built in; `typing`, `__future__` and the types of `hitbox` only serve hints.
  explicit Program(const Source& source, const Resolver& resolver = {},
                   TestLines tests = TestLines::Run);

  /// For calling its functions, and not for running as a script. An author's own test lines may use
  /// anything, so if they fail or take long they are skipped.
  static Program of_functions(const Source& source, const Resolver& resolver);

  /// The source, and after it an adapter, which shares its globals but is no part of its module
  /// and makes no steps. Every `entry` is then the function that the adapter ends with.
  static Program with_adapter(const Source& source, const std::string& adapter,
                              const Resolver& resolver);

  /// One function, called "expression", which takes these names and may use `math` too. The module
  /// is from `syntax::parse_expression`.
  static Program of_expression(const syntax::Module& expression,
                               std::span<const std::string> names);

  /// The source first, and then what it imports.
  std::span<const syntax::Module> modules() const;
  const syntax::Module& module(ModuleId id = main_module) const { return modules()[id]; }
  /// The module that was imported by this name, unless Python has one of its own; else null.
  const syntax::Module* module_to_copy(std::string_view name) const;
  Place place(Site site) const { return module(site.module).place(site.node); }
  std::span<const FunctionInfo> functions() const;
  /// What a `Frame` of a trace runs: one of `functions`, or a module's top level, which has no
  /// node.
  FunctionInfo function(int index) const;

  /// The function or method of the main module that has this name, or else the only one that takes
  /// this many arguments besides `self`. Throws `Error`, saying what to write, if there is none.
  Entry entry(const std::string& name, int argument_count) const;

  /// The source and the adapter together, if it has one; else null.
  const syntax::Module* adapter() const { return adapter_ ? &modules().back() : nullptr; }
  /// False if its top level has a `while` loop that does not soon end, as a game's does not.
  bool soon_sets_up() const;

  /// For the interpreter.
  const Compiled& compiled() const { return *compiled_; }

 private:
  std::shared_ptr<const Compiled> compiled_;
  std::optional<int> adapter_;  ///< An index into `functions`.
};

/// Whether `import name` needs no resolver.
bool is_built_in_module(std::string name);
/// Whether "builtins", "math" or "random" has this name.
bool has_member(std::string_view module, std::string_view name);

}  // namespace hitbox::script
