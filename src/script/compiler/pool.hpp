#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "script/runtime/code.hpp"

namespace hitbox::script {

/// Fills the tables of a program that instructions refer to by index.
class Pool {
 public:
  explicit Pool(Compiled& program);

  /// Never shared between instructions, so that a trace can keep one origin for each.
  int constant(const Value& value);
  Value string(const std::string& text);
  int symbol(const std::string& name);
  int static_symbol(const std::string& name);
  int keyword_list(std::vector<std::string> names);
  int global(ModuleId module, const std::string& name);
  /// Makes it a member of its package, even before that has run.
  void add_submodule(ModuleId package, const std::string& name, ModuleId module);
  /// The global of library/builtins.py, if the program has that.
  std::optional<int> builtin(std::string_view name) const;
  const Compiled& program() const { return program_; }

  void add_function(FunctionInfo function);
  int function_at(Site site) const { return functions_.at(site); }

 private:
  Compiled& program_;
  std::map<std::string_view, const String*> strings_;
  std::map<Site, int> functions_;
};

}  // namespace hitbox::script
