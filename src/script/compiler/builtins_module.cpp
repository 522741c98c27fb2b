#include "script/compiler/builtins_module.hpp"

#include <algorithm>

#include "base/embedded.hpp"
#include "base/items.hpp"
#include "base/overloaded.hpp"
#include "script/library/library.hpp"
#include "script/runtime/classes.hpp"
#include "script/syntax/parser.hpp"
#include "script/syntax/top_level.hpp"

namespace hitbox::script {
namespace {

bool is_written_builtin(std::string_view name) {
  if (is_one_of(name, {"property", "super"})) return true;  // They are native, but lean on it.
  if (name.empty() || name.starts_with('_') || library_member(Owner::Builtins, name).is_set())
    return false;
  static const syntax::NameSet defined = [] {
    const Source source = builtins_source();
    const syntax::Module module = syntax::parse(source.text, source.file);
    return top_level_names(module, module.body).sets;
  }();
  return defined.contains(std::string(name));
}

}  // namespace

Source builtins_source() {
  return {"builtins.py", std::string(*find_embedded_file("library/builtins.py"))};
}

bool needs_builtins(const syntax::Module& module, const Storage& storage) {
  using namespace syntax;
  if (module.language == Language::JavaScript) return false;
  return std::ranges::any_of(storage.names.nodes(), [&](NodeId id) {
    return match(
        module[id].form, [](const OneOf<Raise, Try, With, Match, Yield> auto&) { return true; },
        [](const syntax::Class& it) { return !it.bases.empty(); },
        [](const OneOf<Function, Attribute> auto& it) { return traits_of_member(it.name) != 0; },
        [&](const Name& it) {
          return (it.name != host_global && traits_of_member(it.name) != 0) ||
                 is_written_builtin(storage.builtin_name(id)) ||
                 (module.is_library && storage.builtin_name(id).starts_with('_'));
        },
        [](const auto&) { return false; });
  });
}

}  // namespace hitbox::script
