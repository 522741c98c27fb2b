#include "diagram/listing/names.hpp"

#include "scene/code/field.hpp"

namespace hitbox::diagram {

/// Before a name has a value, it is taken for the parameter or the group member that it is called
/// after.
NameReader::Referent NameReader::referent_by_name(const std::string& name) const {
  const auto& parameters = now_.setup().parameters();
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const bool member = parameters[i].group && parameters[i].name == name + "s";
    if ((parameters[i].name != name && !member) || now_.bodies_of(i).empty()) continue;
    return {now_.bodies_of(i).front(), parameters[i].group};
  }
  return {};
}

NameReader::Referent NameReader::referent(script::Site function, const std::string& name) {
  const auto [entry, is_new] = variables_.try_emplace(function);
  if (is_new) entry->second = progress_.variables(function);
  const auto variable = std::ranges::find(entry->second, name, &script::Variable::name);
  if (variable == entry->second.end()) return referent_by_name(name);
  const script::Datum value = now_.trace()->value(variable->value, now_.steps_done() - 1, 0);
  if (value.is<script::Collection>()) return referent_by_name(name);
  return {reading::body_in(value, now_.scene())};
}

NameReader::Meaning NameReader::meaning_of(script::ModuleId module_id, const views::Token& token) {
  namespace syntax = script::syntax;
  const bool is_name = token.kind == views::TokenKind::Name;
  if ((!is_name && token.kind != views::TokenKind::Field) || token.node == syntax::no_node)
    return {};
  const syntax::Module& module = now_.program()->module(module_id);
  const script::Site function{module_id, module[token.node].function};

  // Both halves of `ball.right` stand for that edge.
  const auto* attribute =
      module.get_if<syntax::Attribute>(is_name ? module[token.node].parent : token.node);
  const auto* owner =
      attribute != nullptr ? module.get_if<syntax::Name>(attribute->object) : nullptr;
  if (!is_name && owner == nullptr) return {};
  const Referent found = referent(function, owner != nullptr ? owner->name : token.text);
  const auto colored_as = is_name ? found.body : std::nullopt;
  if (found.group) return {colored_as};
  if (!found.body) return {{}, is_name ? Focus{{}, token.text} : Focus{}};
  const auto field = attribute != nullptr ? scene::field_named(attribute->name) : std::nullopt;
  return {colored_as, {found.body, field ? std::string(scene::name_of(*field)) : ""}};
}

}  // namespace hitbox::diagram
