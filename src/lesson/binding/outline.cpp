#include "lesson/binding/outline.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include <fmt/format.h>

#include "base/items.hpp"
#include "base/words.hpp"
#include "script/program.hpp"
#include "script/syntax/names.hpp"
#include "script/syntax/top_level.hpp"

namespace hitbox::lesson {

using syntax::no_node;
using syntax::NodeId;

namespace {

constexpr std::string_view parts_of_a_game =
    "init quit display draw gfxdraw image transform font freetype mixer time event key mouse "
    "joystick Surface";

bool is_hint_module(std::string_view name) {
  return is_one_of(name, {"hitbox", "typing", "__future__", "collections.abc"});
}

std::string_view defined_name(const syntax::Module& module, NodeId id) {
  if (const auto* function = module.get_if<syntax::Function>(id)) return function->name;
  if (const auto* type = module.get_if<syntax::Class>(id)) return type->name;
  const auto* assign = module.get_if<syntax::Assign>(id);
  return assign != nullptr && assign->value != no_node ? module.name_at(assign->targets.front())
                                                       : "";
}

}  // namespace

std::string usual_name(const Outline& outline, NodeId function) {
  const std::string name = outline.name_of(function);
  return outline.module().has_braces() ? syntax::snake_case(name) : name;
}

bool is_builtin_name(std::string_view name) { return script::has_member("builtins", name); }

bool is_decorated(const syntax::Module& module, NodeId function, std::string_view name) {
  const auto* defined = module.get_if<syntax::Function>(function);
  return defined != nullptr && std::ranges::any_of(defined->decorators, [&](NodeId id) {
           return module.text(module.get<syntax::Decorator>(id).value).ends_with(name);
         });
}

bool is_getter(const syntax::Module& module, NodeId function) {
  const auto* defined = module.get_if<syntax::Function>(function);
  return (defined != nullptr && defined->kind == syntax::Function::Kind::Getter) ||
         is_decorated(module, function, "property");
}

Outline::Outline(const syntax::Module& module, IsLesson is_lesson)
    : module_(module), is_lesson_(std::move(is_lesson)) {
  for (const syntax::Node& node : module.nodes) {
    std::visit(
        [&](const auto& form) {
          if constexpr (requires { form.name; }) names_.insert(lower_case(form.name));
        },
        node.form);
  }
  if (module.has_braces()) {
    note_javascript();
    return;
  }
  // Functions may be called from above where they are defined, by other functions.
  for (const NodeId id : module.body) {
    if (const auto* import = module.get_if<syntax::Import>(id)) note_import(id, *import);
    if (!module.is<syntax::Function, syntax::Class>(id)) continue;
    givers_[std::string(defined_name(module, id))] = {id};
    note_function(id);
    if (const auto* type = module.get_if<syntax::Class>(id)) {
      classes_.push_back(id);
      for (const NodeId inner : type->body) note_function(inner);
    }
  }
  for (const NodeId id : module.body) {
    if (!module.is<syntax::Import, syntax::Function, syntax::Class>(id)) note_statement(id);
  }
}

void Outline::note_javascript() {
  holders_ = holders_in(module_);
  std::set<NodeId> defining;
  for (const Holder& holder : holders_) {
    classes_.push_back(holder.node);
    for (const Holder::Part& part : holder.parts) {
      const auto* method = module_.get_if<syntax::Function>(part.value);
      if (method == nullptr) continue;
      methods_[part.value] = {&holder, &part};
      defining.insert(part.node);
      if (method->kind <= syntax::Function::Kind::Arrow) functions_.push_back(part.value);
    }
  }
  for (const NodeId id : module_.body) {
    if (const auto* import = module_.get_if<syntax::Import>(id)) note_import(id, *import);
    const auto [name, value] = named_value(module_, id);
    const bool is_holder = std::ranges::contains(classes_, value);
    if (!is_holder && !module_.is<syntax::Function>(value)) continue;
    givers_[name] = {id};
    defining.insert(id);
    if (!is_holder) functions_.push_back(value);
    is_from_a_project_ = is_from_a_project_ || name == "setup" || name == "draw";
  }
  for (const Holder& holder : holders_) {
    if (defining.insert(holder.statement).second)
      givers_[holder.name.substr(0, holder.name.find('.'))].push_back(holder.statement);
  }
  has_lacking_star_ = true;  // A page's scripts share their globals.
  for (const NodeId id : module_.body) {
    if (!defining.contains(id) && !module_.is<syntax::Import>(id)) note_statement(id);
  }
}

void Outline::note_function(NodeId id) {
  if (!module_.is<syntax::Function>(id) || defined_name(module_, id).starts_with("__")) return;
  const auto is_replaced = [&](NodeId other) {
    return defined_name(module_, other) == defined_name(module_, id) &&
           title_of(other) == title_of(id);
  };
  std::erase_if(functions_, is_replaced);
  functions_.push_back(id);
}

void Outline::note_import(NodeId id, const syntax::Import& import) {
  for (const syntax::ImportedName& imported : import.names) {
    const std::string& source = import.from.empty() ? imported.name : import.from;
    const bool is_plain =
        is_one_of(source, {"math", "random"}) || is_hint_module(source) || is_lesson_(source);
    is_from_a_project_ = is_from_a_project_ || !is_plain;
    if (imported.name == "*" && is_plain) {
      givers_["*" + source] = {id};
    } else if (imported.name == "*") {
      has_lacking_star_ = true;
    } else if (!is_available_module(source) ||
               (import.from == "pygame" && has_word(parts_of_a_game, imported.name))) {
      lacking_[imported.bound_name()] = source;
    } else {
      givers_[imported.bound_name()].push_back(id);
      if (imported.name == "pygame") pygame_names_.insert(imported.bound_name());
    }
  }
}

/// What comes after the main loop has begun is the game's play, and not its set-up.
void Outline::note_statement(NodeId id) {
  bool loops = false;
  syntax::walk(module_, id, [&](NodeId part) { loops = loops || module_.is<syntax::While>(part); });
  const bool is_main = module_.text(id).starts_with("if __name__");
  const bool runs = !loops && !is_main && can_run(id);
  syntax::NameSet names = top_level_names(module_, {id}).sets;
  // `let ball;` waits for `setup` to give it a value.
  for (const NodeId part :
       module_.is<syntax::Declaration>(id) ? module_.children(id) : syntax::NodeIds()) {
    const auto& variable = module_.get<syntax::Assign>(part);
    if (variable.value == no_node)
      names.erase(*beyond_reach_.emplace(module_.name_at(variable.targets[0])).first);
  }
  for (const std::string& name : names) {
    const bool is_set_already = givers_.contains(name);
    if (is_set_already && (is_past_set_up_ || !runs || !is_variable(name))) continue;
    if (runs && !lacking_.contains(name)) {
      givers_[name].push_back(id);
      runnable_.clear();
    } else {
      beyond_reach_.insert(name);
    }
  }
  is_past_set_up_ = is_past_set_up_ || loops;
}

bool Outline::mentions(std::string_view name) const { return names_.contains(lower_case(name)); }

std::string Outline::name_of(NodeId definition) const {
  if (const Holder* holder = find_item(holders_, definition, &Holder::node)) return holder->name;
  if (methods_.contains(definition)) return methods_.at(definition).second->name;
  if (definition == no_node || !module_.is<syntax::FunctionValue>(module_[definition].parent))
    return std::string(defined_name(module_, definition));
  return named_value(module_, module_[module_[definition].parent].statement).first;
}

std::string Outline::title_of(NodeId function) const {
  const NodeId type = class_of(function);
  return fmt::format("{}{}{}", name_of(type), type == no_node ? "" : ".", name_of(function));
}

std::string Outline::reference_to(NodeId function) const {
  return methods_.contains(function) ? methods_.at(function).second->reference : title_of(function);
}

NodeId Outline::definition(std::string_view name) const {
  const auto found = givers_.find(name);
  NodeId id = found != givers_.end() ? found->second.back() : no_node;
  if (module_.has_braces() && id != no_node) id = named_value(module_, id).second;
  return module_.is<syntax::Function, syntax::Class>(id) ? id : no_node;
}

NodeId Outline::class_of(NodeId function) const {
  if (methods_.contains(function)) return methods_.at(function).first->node;
  const NodeId parent = module_[function].parent;
  return module_.is<syntax::Class>(parent) ? parent : no_node;
}

NodeId Outline::member(NodeId type, std::string_view name) const {
  if (type == no_node) return module_.takes_self(definition(name)) ? definition(name) : no_node;
  for (const auto& [id, method] : methods_) {
    if (method.first->node == type && method.second->name == name &&
        module_.get<syntax::Function>(id).kind != syntax::Function::Kind::Setter)
      return id;
  }
  if (!module_.is<syntax::Class>(type)) return no_node;
  const auto& defined = module_.get<syntax::Class>(type);
  for (const NodeId id : defined.body | std::views::reverse) {
    if (defined_name(module_, id) == name && !module_.has_braces() &&
        !is_decorated(module_, id, ".setter"))
      return id;
  }
  for (const NodeId base : defined.bases) {
    // A base is defined higher up, which also keeps this from going round for ever.
    const NodeId parent = definition(module_.name_at(base));
    if (parent >= type || !module_.is<syntax::Class>(parent)) continue;
    if (const NodeId found = member(parent, name); found != no_node) return found;
  }
  return no_node;
}

bool Outline::has(std::string_view name) const {
  if (!givers(name).empty()) return true;
  if (!module_.has_braces()) return is_builtin_name(name);
  // The mouse is a point that a page can give.
  return !beyond_reach_.contains(name) && !is_one_of(name, {"mouseX", "mouseY"}) &&
         script::has_member("javascript", name);
}

syntax::NodeIds Outline::givers(std::string_view name) const {
  if (const auto found = givers_.find(name); found != givers_.end()) return found->second;
  syntax::NodeIds stars;
  for (auto it = givers_.lower_bound("*"); it != givers_.end() && it->first.starts_with('*');
       ++it) {
    const std::string source = it->first.substr(1);
    if (script::has_member(source, name) || is_lesson_(source)) stars.append_range(it->second);
  }
  return stars;
}

bool Outline::is_variable(std::string_view name) const {
  const syntax::NodeIds ids = givers(name);
  return !ids.empty() && definition(name) == no_node &&
         !module_.is<syntax::Function, syntax::Class, syntax::Import>(ids.front());
}

std::string Outline::lacking_source(std::string_view name) const {
  const auto found = lacking_.find(name);
  return found != lacking_.end() ? found->second : "";
}

bool Outline::is_beyond_reach(std::string_view name) const {
  return has_lacking_star_ || lacking_.contains(name) || beyond_reach_.contains(name);
}

std::string Outline::other_import(const std::string& name) const {
  if (module_.has_braces() || has(name) || !is_beyond_reach(name) || beyond_reach_.contains(name))
    return {};
  if (is_one_of(name, {"math", "random", "pygame"})) return "import " + name;
  if (name == "pg") return "import pygame as pg";
  if (lacking_source(name) == "numpy" && is_one_of(name, {"np", "numpy"}))
    return "import hitbox_numpy as " + name;
  if (is_one_of(name, {"Rect", "Vector2"})) return "from pygame import " + name;
  return script::has_member("math", name) && name.size() > 1 ? "from math import " + name : "";
}

bool Outline::is_available_module(const std::string& name) const {
  return is_hint_module(name) || is_lesson_(name) || script::is_built_in_module(name);
}

bool Outline::needs_a_game(NodeId attribute) const {
  const auto* field = module_.get_if<syntax::Attribute>(attribute);
  if (field == nullptr) return false;
  const std::string_view root = module_.name_at(field->object);
  if (module_.has_braces()) return is_one_of(root, {"document", "location", "ctx", "context"});
  return ((pygame_names_.contains(root) || root == "pygame") &&
          has_word(parts_of_a_game, field->name)) ||
         is_one_of(root, {"sys", "os", "time"});
}

bool Outline::can_run(NodeId id) const { return can_run(id, 0); }

bool Outline::can_run(NodeId id, int depth) const {
  constexpr int deepest = 20;
  if (module_.is<syntax::Class>(id))
    id = member(id, module_.has_braces() ? "constructor" : "__init__");
  if (id == no_node || depth > deepest) return id == no_node;
  if (depth > 0 && !runnable_.try_emplace(id, true).second) return runnable_[id];
  const syntax::Names names(module_, {id});
  const bool runs = std::ranges::all_of(names.nodes(), [&](NodeId part) {
    const std::string_view name = module_.name_at(part);
    if (name.empty()) return !needs_a_game(part);
    const syntax::Variable* own = names.variable(part);
    if (own != nullptr && (own->scope != no_node || !own->writes.empty())) return true;
    if (name == "this") return true;
    if (is_one_of(name, {"input", "open", "exit", "quit"}) || !has(name)) return false;
    return definition(name) == no_node || can_run(definition(name), depth + 1);
  });
  if (depth > 0) runnable_[id] = runs;
  return runs;
}

}  // namespace hitbox::lesson
