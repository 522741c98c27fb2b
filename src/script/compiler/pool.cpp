#include "script/compiler/pool.hpp"

#include <utility>

#include "script/library/library.hpp"
#include "script/runtime/classes.hpp"

namespace hitbox::script {
namespace {

template <typename T>
int index_after_adding(std::vector<T>& items, T item) {
  items.push_back(std::move(item));
  return static_cast<int>(items.size() - 1);
}

}  // namespace

Pool::Pool(Compiled& program) : program_(program) {
  program.library_names = library_names;
  program.library_member = library_member;
  for (const char* name : {"__init__", "__str__", "__repr__", "object", "append", "push"})
    symbol(name);
}

int Pool::constant(const Value& value) { return index_after_adding(program_.constants, value); }

Value Pool::string(const std::string& text) {
  if (const auto found = strings_.find(text); found != strings_.end()) {
    return Value::of(found->second);
  }
  auto& [bytes, object] = program_.strings.emplace_back(text);
  object.make_constant(bytes);
  strings_.emplace(bytes, &object);
  return Value::of(&object);
}

int Pool::symbol(const std::string& name) {
  if (const auto known = program_.symbol_named(name)) return static_cast<int>(*known);
  Symbol symbol{.name = name, .traits = traits_of_member(name)};
  for (std::size_t owner = 0; owner < owner_count; ++owner) {
    symbol.members.at(owner) = library_member(static_cast<Owner>(owner), name);
  }
  program_.symbol_ids.emplace(name, static_cast<SymbolId>(program_.symbols.size()));
  return index_after_adding(program_.symbols, std::move(symbol));
}

int Pool::static_symbol(const std::string& name) {
  const int twin = symbol("static " + name);
  const int plain = symbol(name);
  program_.symbols[plain].as_static = twin;
  return twin;
}

int Pool::keyword_list(std::vector<std::string> names) {
  return index_after_adding(program_.keyword_lists, std::move(names));
}

int Pool::global(ModuleId module, const std::string& name) {
  if (const auto slot = program_.global_named(module, name)) return *slot;
  const bool is_python =
      syntax::language_of_file(program_.links[module].file) == syntax::Language::Python;
  const Value initial = name == "__name__"   ? string(program_.links[module].name)
                        : name == "__file__" ? string(program_.links[module].file)
                        : is_python          ? library_member(Owner::Builtins, name)
                                             : Value{};
  return program_.links[module].globals[name] =
             index_after_adding(program_.globals, Global{name, module, initial});
}

void Pool::add_submodule(ModuleId package, const std::string& name, ModuleId module) {
  program_.globals[global(package, name)].initial = Value::tagged(Type::Module, module);
}

std::optional<int> Pool::builtin(std::string_view name) const {
  return program_.builtins ? program_.global_named(*program_.builtins, name) : std::nullopt;
}

void Pool::add_function(FunctionInfo function) {
  const Site site = function.site;
  functions_[site] = index_after_adding(program_.functions, std::move(function));
}

}  // namespace hitbox::script
