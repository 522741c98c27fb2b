#include "lesson/binding/body_parts.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/items.hpp"
#include "base/words.hpp"
#include "lesson/binding/readable.hpp"
#include "scene/code/field.hpp"
#include "script/syntax/parser.hpp"

namespace hitbox::lesson {
namespace {

bool is_round_or_thin(const BodyParts& parts) {
  using enum geometry::ShapeKind;
  return parts.shape == Point ||
         (!parts.as_box && (parts.shape == Circle || parts.shape == Segment));
}

std::string coordinate_of(const BodyParts& parts, Meaning::Anchor anchor, bool is_down) {
  using enum Meaning::Anchor;
  const bool is_segment = parts.shape == geometry::ShapeKind::Segment;
  const bool is_centred =
      parts.shape == geometry::ShapeKind::Circle || parts.shape == geometry::ShapeKind::Point;
  if ((anchor == Own && is_round_or_thin(parts)) || (anchor == Middle && is_centred))
    return parts.field(is_down ? "y" : "x");
  if (anchor == End && is_segment) return parts.field(is_down ? "y2" : "x2");
  if (anchor == Middle) return parts.field(is_down ? "center_y" : "center_x");
  if (anchor == High || anchor == End) return parts.field(is_down ? "bottom" : "right");
  return parts.field(is_down ? "top" : "left");
}

/// By the names that it is unpacked into, if they all say.
std::vector<Meaning> layout_by_names(const Outline& outline, const Use& use) {
  std::vector<Meaning> layout;
  for (const std::string& name : use.names) {
    Meaning meaning = outline.meaning(name);
    if (meaning.kind == Meaning::Kind::Unknown || meaning.kind > Meaning::Kind::Size) return {};
    for (const auto side : {&Meaning::across, &Meaning::down}) {
      const auto is_taken = [&](const Meaning& earlier) {
        return earlier.kind == Meaning::Kind::Place && earlier.*side == Meaning::Anchor::Own;
      };
      if (meaning.*side == Meaning::Anchor::Own && std::ranges::any_of(layout, is_taken))
        meaning.*side = Meaning::Anchor::End;
    }
    layout.push_back(std::move(meaning));
  }
  return layout;
}

}  // namespace

BodyParts::BodyParts(const Parameter& parameter)
    : body("$" + parameter.name),
      shape(parameter.shapes.empty() ? geometry::ShapeKind::Box : parameter.shapes.front()) {}

std::string BodyParts::field(std::string_view name) const {
  return fmt::format("{}.{}", body, name);
}

std::string BodyParts::number(const Meaning& meaning) const {
  using enum Meaning::Kind;
  const bool is_down = meaning.across == Meaning::Anchor::None;
  if (meaning.kind == Place)
    return coordinate_of(*this, is_down ? meaning.down : meaning.across, is_down);
  if (meaning.kind == Velocity) return field(is_down ? "vy" : "vx");
  if (meaning.kind == Alive) return field("alive");
  if (shape == geometry::ShapeKind::Point || shape == geometry::ShapeKind::Segment) return "0";
  std::string size = field(meaning.kind == Height ? "h" : "w");
  const bool is_circle = shape == geometry::ShapeKind::Circle;
  if (meaning.kind == Radius || (meaning.kind == Size && is_circle && !as_box))
    size = is_circle ? field("r") : size + " / 2";
  if (meaning.is_halved) size += " / 2";
  return meaning.is_squared ? fmt::format("({}) ** 2", size) : size;
}

ExpressionPair BodyParts::pair(const Meaning& meaning) const {
  using enum Meaning::Kind;
  if (meaning.kind == Velocity) return {field("vx"), field("vy")};
  if (meaning.kind == Size) {
    return {number({.kind = Width, .is_halved = meaning.is_halved}),
            number({.kind = Height, .is_halved = meaning.is_halved})};
  }
  const bool is_placed = meaning.kind == Place && meaning.is_pair();
  return {coordinate_of(*this, is_placed ? meaning.across : Meaning::Anchor::Own, false),
          coordinate_of(*this, is_placed ? meaning.down : Meaning::Anchor::Own, true)};
}

std::vector<Meaning> BodyParts::layout(const Outline& outline, const Use& use) const {
  std::vector<Meaning> named = layout_by_names(outline, use);
  if (!named.empty() && named.size() >= use.items.size()) return named;
  const bool is_circle = shape == geometry::ShapeKind::Circle && !as_box;
  const bool is_segment = shape == geometry::ShapeKind::Segment;
  std::string_view names = is_segment ? "x y end_x end_y" : "left top w h";
  if (use.items.size() == 2 && std::ranges::any_of(use.items, &Use::has_parts)) {
    const auto is_summed = [](const Use* it) { return it->is_in_arithmetic; };
    names = is_circle                                                            ? "pos r"
            : !is_segment && std::ranges::any_of(use.items[1]->items, is_summed) ? "pos size"
                                                                                 : "pos end";
  } else if (use.items.size() == 3 && !use.is_rect && (is_circle || !use.names.empty())) {
    names = "x y size";
  } else if (use.items.size() > 2 && !use.is_rect && !is_segment && use.items[2]->is_compared &&
             !use.items[2]->is_in_arithmetic) {
    names = "left top right bottom";  // A width would be added to something.
  }
  std::vector<Meaning> usual;
  for (const auto name : std::views::split(names, ' '))
    usual.push_back(meaning_of(std::string_view(name), {}));
  return usual;
}

std::string reach_of(std::span<const Parameter> parameters) {
  std::vector<std::string> radii;
  for (const Parameter& parameter : parameters) {
    const std::string radius = BodyParts(parameter).number({.kind = Meaning::Kind::Radius});
    if (radius != "0" && !parameter.group) radii.push_back(radius);
  }
  return radii.empty() ? "0" : fmt::format("{}", fmt::join(radii, " + "));
}

std::string with_bodies_as(std::string_view expression, std::string_view prefix) {
  std::string text;
  for (const char letter : expression)
    text += letter == '$' ? prefix : std::string_view(&letter, 1);
  return text;
}

bool mentions_body(std::string_view expression, std::string_view body) {
  for (std::size_t at = 0; (at = expression.find(body, at)) != std::string_view::npos; ++at) {
    const std::string_view rest = expression.substr(at + body.size());
    if (rest.empty() || std::string_view(".,)]}: \n").contains(rest.front())) return true;
  }
  return false;
}

std::vector<std::string> expressions_in(const BindingNote& note,
                                        std::span<const Parameter> parameters) try {
  using namespace script::syntax;
  const Module module = parse_expression(note.value, "");
  const std::vector<std::string> bodies = as_words(parameters, &Parameter::name);
  const NodeId whole = module.get<ExpressionStatement>(module.body.front()).value;
  TextEdits edits;
  walk(module, whole, [&](NodeId id) {
    const auto* field = module.get_if<Attribute>(id);
    if (module.is<Name>(id)) {
      const std::string name(module.name_at(id));
      if (!std::ranges::contains(bodies, name))
        throw Error(
            fmt::format("This page has no body called `{}`. It has {}.", name, listed(bodies)));
      edits.replace(module[id].range, "$" + name);
    } else if (field != nullptr) {
      if (!module.is<Name>(field->object) ||
          (!scene::field_named(field->name) && field->name != "mask"))
        throw Error(fmt::format("A body has no field `{}`.", field->name));
    } else if (!module.is<IntLiteral, FloatLiteral, BoolLiteral, NoneLiteral, StringLiteral, Binary,
                          Tuple>(id) &&
               module.operand_of(id, UnaryOperator::Negate) == no_node) {
      throw Error("A binding can hold only bodies, their fields, numbers and arithmetic.");
    }
  });
  if (note.value.contains('$')) throw Error("A binding cannot hold `$`.");
  const std::string marked = edits.applied_to(module.source);
  const NodeIds* items = module.written_items(whole);
  // Each name before an item has moved it on by one `$`.
  const auto moved = [&](std::uint32_t byte) {
    return byte + std::ranges::count_if(module.all<Name>(), [&](const auto& it) {
             return module[it.first].range.begin.byte < byte;
           });
  };
  return transformed(items != nullptr ? *items : NodeIds{whole}, [&](NodeId id) {
    const auto begin = static_cast<std::size_t>(moved(module[id].range.begin.byte));
    return marked.substr(begin, static_cast<std::size_t>(moved(module[id].range.end.byte)) - begin);
  });
} catch (const Error& error) {
  throw Error(note.place, error.message());
}

}  // namespace hitbox::lesson
