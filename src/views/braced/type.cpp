#include "views/braced/type.hpp"

#include <algorithm>
#include <utility>

#include "base/field_spellings.hpp"
#include "base/items.hpp"
#include "base/words.hpp"

namespace hitbox::views {
namespace {

/// Code such as `a = [a]` would make a type grow for ever.
constexpr int type_size_limit = 24;

int size_of_type(const Type& type) {
  int size = 1;
  for (const Type& part : type.parts) size += size_of_type(part);
  return size;
}

bool is_box_shape(std::string_view shape) { return shape == "Box" || shape == "Sprite"; }

Type or_none(Type type) {
  if (type.is(Type::Kind::Mixed, Type::Kind::None)) return type;
  return {Type::Kind::Optional, {std::move(type)}};
}

Type generic_type(const Module& module, const syntax::Subscript& hint) {
  using enum Type::Kind;
  const auto* several = module.get_if<syntax::Tuple>(hint.index);
  std::vector<Type> parts;
  for (const NodeId part : several != nullptr ? several->items : NodeIds{hint.index}) {
    if (module.name_at(part) == "...") return {};
    parts.push_back(hinted_type(module, part));
  }
  const std::string_view name = module.text(hint.object);
  if (name == "tuple" || name == "Tuple") return {Tuple, parts};
  if (parts.size() == 2 && (name == "dict" || name == "Dict")) return {Dict, parts};
  if (parts.size() != 1) return {};
  if (name == "list" || name == "List") return {List, parts};
  if (name == "set" || name == "Set") return {Set, parts};
  return name == "Optional" ? joined(parts.front(), {None}) : Type{};
}

}  // namespace

bool Type::holds(const Type& other) const {
  return *this == other ||
         std::ranges::any_of(parts, [&](const Type& part) { return part.holds(other); });
}

std::optional<std::size_t> Type::position_in_tuple(std::optional<std::int64_t> index) const {
  const auto size = std::ssize(parts);
  if (!index || *index < -size || *index >= size) return std::nullopt;
  return static_cast<std::size_t>((*index + size) % size);
}

Type Type::item() const {
  if (is(Kind::Optional)) return present().item();
  if (is_container()) return parts.front();
  Type all;
  for (const Type& part : parts) all = joined(all, part);
  return all;
}

Type list_of(Type item) { return {Type::Kind::List, {std::move(item)}}; }

Type body_type(std::string_view shape) {
  std::string name(shape.empty() ? "Body" : shape == "turned-box" ? "TurnedBox" : shape);
  if (name.front() >= 'a') name.front() = static_cast<char>(name.front() - 'a' + 'A');
  return {Type::Kind::Body, {}, name};
}

Type joined(const Type& a, const Type& b) {
  using enum Type::Kind;
  if (size_of_type(b) > type_size_limit) return {Mixed};
  if (a == b || b.is(Unknown)) return a;
  if (a.is(Unknown)) return b;
  if (a.is(None) || b.is(None)) return or_none((a.is(None) ? b : a).present());
  if (a.is(Optional) || b.is(Optional)) return or_none(joined(a.present(), b.present()));
  if (a.is_number() && b.is_number()) return {Float};
  if (a.kind != b.kind || a.parts.size() != b.parts.size()) return {Mixed};
  if (a.is(Body)) return body_type(is_box_shape(a.shape) && is_box_shape(b.shape) ? "Box" : "");
  Type both{a.kind};
  for (std::size_t i = 0; i < a.parts.size(); ++i)
    both.parts.push_back(joined(a.parts[i], b.parts[i]));
  return both;
}

Type hinted_type(const Module& module, NodeId hint) {
  using enum Type::Kind;
  if (module.is<syntax::NoneLiteral>(hint)) return {None};
  if (const auto* generic = module.get_if<syntax::Subscript>(hint))
    return generic_type(module, *generic);
  if (const auto* either = module.get_if<syntax::Binary>(hint)) {
    return joined(hinted_type(module, either->left), hinted_type(module, either->right));
  }
  const std::string_view name = module.name_at(hint);
  for (const auto& [spelling, kind] :
       {std::pair{"bool", Bool}, {"int", Int}, {"float", Float}, {"str", Text}}) {
    if (name == spelling) return {kind};
  }
  return has_word("Body Point Box Circle Segment Polygon Sprite TurnedBox", name) ? body_type(name)
                                                                                  : Type{};
}

std::optional<BodyField> body_field(const Type& body, std::string_view spelling) {
  using enum Type::Kind;

  if (!body.is(Body)) return std::nullopt;
  spelling = usual_field_name(spelling);
  const auto among = [spelling](std::initializer_list<std::string_view> names) {
    return is_one_of(spelling, names);
  };
  const bool sprite = body.shape == "Sprite";
  if (among({"left", "right", "top", "bottom"}))
    return BodyField{spelling, {sprite ? Int : Float}, true};
  if (among({"center_x", "center_y"})) return BodyField{spelling, {Float}, true};
  if (among({"x", "y", "vx", "vy"}) || (is_box_shape(body.shape) && among({"w", "h"})) ||
      (body.shape == "TurnedBox" && among({"w", "h", "angle"})) ||
      (body.shape == "Circle" && spelling == "r") ||
      (body.shape == "Segment" && among({"x2", "y2"}))) {
    return BodyField{spelling, {Float}};
  }
  if (spelling == "alive") return BodyField{spelling, {Bool}};
  if (spelling == "name") return BodyField{spelling, {Text}};
  if (sprite && spelling == "pixels") return BodyField{spelling, list_of(list_of({Bool}))};
  if (body.shape == "Polygon" && spelling == "points") {
    return BodyField{spelling, list_of({Tuple, {{Float}, {Float}}})};
  }
  return std::nullopt;
}

}  // namespace hitbox::views
