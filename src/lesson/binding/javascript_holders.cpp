#include "lesson/binding/javascript_holders.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/items.hpp"
#include "lesson/binding/outline.hpp"
#include "lesson/binding/readable.hpp"

namespace hitbox::lesson {
namespace {

syntax::NodeId unwrapped_value(const syntax::Module& module, syntax::NodeId value) {
  const auto* written = module.get_if<syntax::FunctionValue>(value);
  return written != nullptr ? written->function : value;
}

/// The assignment that a statement is, or that is all it declares; or null.
const syntax::Assign* lone_assignment(const syntax::Module& module, syntax::NodeId statement) {
  const auto* line = module.get_if<syntax::Declaration>(statement);
  return module.get_if<syntax::Assign>(line && line->variables.size() == 1 ? line->variables[0]
                                                                           : statement);
}

/// A member, if the statement assigns to a name that follows this text. `owner` leads to it.
Holder::Part assigned_part(const syntax::Module& module, syntax::NodeId statement,
                           std::string_view lead, const std::string& owner) {
  const syntax::Assign* assign = lone_assignment(module, statement);
  if (assign == nullptr) return {statement};
  const auto* field = module.get_if<syntax::Attribute>(assign->targets[0]);
  const bool is_member =
      field != nullptr ? module.name_at(field->object) == lead || module.text(field->object) == lead
                       : lead.empty();
  if (!is_member) return {statement};
  const std::string name(field != nullptr ? field->name : module.name_at(assign->targets[0]));
  return {statement, name, unwrapped_value(module, assign->value), owner + '.' + name};
}

void add_class_parts(const syntax::Module& module, Holder& holder) {
  for (const syntax::NodeId id : module.get<syntax::Class>(holder.node).body) {
    const auto* method = module.get_if<syntax::Function>(id);
    if (method == nullptr) {
      holder.parts.push_back(assigned_part(module, id, "", holder.name));
    } else if (method->kind == syntax::Function::Kind::Fields) {
      for (const syntax::NodeId field : method->body)
        holder.parts.push_back(assigned_part(module, field, "this", "new " + holder.name + "()"));
    } else if (module[id].range.begin != module[holder.node].range.begin) {
      holder.parts.push_back(
          {id, method->name, id,
           fmt::format("{}{}.{}", holder.name, method->modifiers.is_static ? "" : ".prototype",
                       method->name)});
    }
  }
  std::ranges::sort(holder.parts, {}, [&](auto& it) { return module[it.node].range.begin.byte; });
}

void add_parts(const syntax::Module& module, Holder& holder) {
  if (module.is<syntax::Class>(holder.node)) add_class_parts(module, holder);
  if (const auto* maker = module.get_if<syntax::Function>(holder.node)) {
    for (const syntax::NodeId id : maker->body)
      holder.parts.push_back(assigned_part(module, id, "this", "new " + holder.name + "()"));
  } else if (const auto* object = module.get_if<syntax::ObjectLiteral>(holder.node)) {
    for (const syntax::NodeId id : object->members) {
      const auto* field = module.get_if<syntax::Property>(id);
      holder.parts.push_back(field == nullptr ? Holder::Part{id}
                                              : Holder::Part{id, field->name,
                                                             unwrapped_value(module, field->value),
                                                             holder.name + '.' + field->name});
    }
  }
  const std::string lead =
      holder.name + (module.is<syntax::ObjectLiteral>(holder.node) ? "" : ".prototype");
  for (const syntax::NodeId id : module.body) {
    Holder::Part part = assigned_part(module, id, lead, lead);
    if (module.is<syntax::Function>(part.value)) holder.parts.push_back(std::move(part));
  }
}

}  // namespace

std::pair<std::string, syntax::NodeId> named_value(const syntax::Module& module,
                                                   syntax::NodeId statement) {
  if (const auto* function = module.get_if<syntax::Function>(statement))
    return {function->name, statement};
  if (const auto* type = module.get_if<syntax::Class>(statement)) return {type->name, statement};
  const syntax::Assign* assign = lone_assignment(module, statement);
  if (assign == nullptr || !module.is<syntax::Name>(assign->targets[0]))
    return {"", syntax::no_node};
  return {std::string(module.name_at(assign->targets[0])), unwrapped_value(module, assign->value)};
}

std::vector<Holder> holders_in(const syntax::Module& module) {
  std::vector<Holder> holders;
  for (const syntax::NodeId statement : module.body) {
    auto [name, value] = named_value(module, statement);
    if (const auto* assign = module.get_if<syntax::Assign>(statement);
        assign != nullptr && module.text(assign->targets[0]).ends_with(".prototype")) {
      name = module.text(assign->targets[0]);
      value = assign->value;
    }
    if (!module.is<syntax::Class, syntax::Function, syntax::ObjectLiteral>(value)) continue;
    Holder holder{name, value, statement};
    add_parts(module, holder);
    const auto is_method = [&](const Holder::Part& it) {
      return module.is<syntax::Function>(it.value);
    };
    if (module.is<syntax::Class>(value) || std::ranges::any_of(holder.parts, is_method))
      holders.push_back(std::move(holder));
  }
  return holders;
}

std::string with_plain_arrows(const syntax::Module& module) {
  TextEdits edits;
  const auto span = [](syntax::Position at, std::size_t begin, std::size_t end) {
    return syntax::Range{{at.line, 0, static_cast<std::uint32_t>(begin)},
                         {at.line, 0, static_cast<std::uint32_t>(end)}};
  };
  const auto respell = [&](syntax::NodeId value, bool is_member) {
    const auto* lambda = module.get_if<syntax::Lambda>(value);
    const auto* function = module.get_if<syntax::Function>(value);
    if (lambda == nullptr &&
        (function == nullptr || function->kind != syntax::Function::Kind::Arrow))
      return;
    const auto [begin, end] = module[value].range;
    const syntax::NodeIds& given = lambda != nullptr ? lambda->parameters : function->parameters;
    const std::size_t sign =
        module.source.find("=>", given.empty() ? begin.byte : module[given.back()].range.end.byte);
    const bool needs_this = is_member && module.text(value).contains("this");
    const bool is_bare = module.source[begin.byte] != '(';
    if (needs_this)
      edits.replace(span(begin, begin.byte, begin.byte), is_bare ? "function (" : "function ");
    const std::string heading = !needs_this ? "=>" : is_bare ? ")" : "";
    edits.replace(span(begin, sign, sign + 2), heading + (lambda != nullptr ? " { return (" : ""));
    if (lambda != nullptr) edits.replace({end, end}, ") }");
  };
  for (const syntax::NodeId statement : module.body) {
    const auto [name, value] = named_value(module, statement);
    respell(value, false);
    Holder holder{name, value};
    if (value != syntax::no_node && !module.is<syntax::Lambda>(value)) add_parts(module, holder);
    for (const Holder::Part& part : holder.parts) respell(part.value, true);
  }
  return edits.applied_to(module.source);
}

}  // namespace hitbox::lesson
