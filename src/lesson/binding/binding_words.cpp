#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "base/say.hpp"
#include "base/words.hpp"
#include "lesson/binding/binding.hpp"
#include "lesson/binding/body_parts.hpp"

namespace hitbox::lesson {
namespace {

/// With `{0}` for the body.
std::string_view forms_like(std::string_view value, geometry::ShapeKind shape) {
  using enum geometry::ShapeKind;
  const auto commas = std::ranges::count(value, ',');
  if (commas == 1 && shape == Point) return "({0}.x, {0}.y)";
  if (commas == 1 && shape == Segment) return "({0}.x, {0}.y);({0}.x2, {0}.y2)";
  if (commas == 1 && shape == Circle) return "({0}.x, {0}.y);({0}.left, {0}.top)";
  if (commas == 1)
    return "({0}.left, {0}.top);({0}.center_x, {0}.center_y);({0}.right, {0}.bottom);({0}.w, "
           "{0}.h)";
  if (commas == 2) return shape == Circle ? "({0}.x, {0}.y, {0}.r)" : "";
  if (commas > 2) {
    return shape == Point || shape == Segment
               ? ""
               : "({0}.left, {0}.top, {0}.w, {0}.h);({0}.center_x, {0}.center_y, {0}.w, {0}.h);"
                 "({0}.left, {0}.top, {0}.right, {0}.bottom)";
  }
  if (value.ends_with(".mask")) return "{0}.mask";
  if (shape == Point) return "{0}.x;{0}.y";
  if (shape == Segment) return "{0}.x;{0}.y;{0}.x2;{0}.y2";
  if (shape == Circle) return "{0}.x;{0}.y;{0}.r;{0}.w;{0}.left;{0}.top";
  return "{0}.left;{0}.top;{0}.right;{0}.bottom;{0}.center_x;{0}.center_y;{0}.w;{0}.h;{0}.w / "
         "2;{0}.h / 2";
}

}  // namespace

std::string link_text(const Link& link) { return fmt::format("{} ← {}", link.name, link.value); }

std::string left_out_text(const Binding& binding) {
  const std::string lines =
      listed(as_words(binding.lines_left_out, [](int it) { return std::to_string(it); }));
  if (lines.empty()) return {};
  return binding.lines_left_out.size() == 1
             ? say("Line {line} is left out, as it needs the rest of the game.", "line"_a = lines)
             : say("Lines {lines} are left out, as they need the rest of the game.",
                   "lines"_a = lines);
}

std::vector<std::string> choices_for(const Link& link, std::span<const Parameter> parameters) {
  if (link.name == result_link) return result_readings();
  std::vector<std::string> choices;
  const bool is_a_body = std::ranges::contains(parameters, link.value, &Parameter::name);
  for (const Parameter& parameter : parameters) {
    if (parameter.group && !is_a_body) continue;
    const std::string_view forms =
        is_a_body ? "{0}" : forms_like(link.value, BodyParts(parameter).shape);
    for (const auto form : std::views::split(forms, ';'))
      choices.push_back(fmt::format(fmt::runtime(std::string_view(form)), parameter.name));
  }
  if (!std::ranges::contains(choices, link.value)) choices.insert(choices.begin(), link.value);
  return choices;
}

}  // namespace hitbox::lesson
