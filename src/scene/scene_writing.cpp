#include <limits>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/error.hpp"
#include "base/items.hpp"
#include "base/sizes.hpp"
#include "scene/scene_file.hpp"
#include "scene/toml.hpp"
#include "script/datum.hpp"

namespace hitbox::scene {
namespace {

/// `key = "text"`, or nothing if the text is empty.
std::string text_line(std::string_view key, std::string_view text) {
  return text.empty() ? "" : fmt::format("{} = {}\n", key, toml_text(text));
}

std::string state_text(const StateValue& value) {
  // A float keeps its point, or it would come back as an int.
  if (const auto* number = std::get_if<double>(&value)) return script::float_repr(*number);
  if (const auto* text = std::get_if<std::string>(&value)) return toml_text(*text);
  return std::visit([](const auto& other) { return fmt::to_string(other); }, value);
}

std::string shape_lines(const Body& body) {
  if (const auto* polygon = std::get_if<geometry::Polygon>(&body.shape)) {
    const auto corners =
        transformed(polygon->points, [](Vec2 at) { return fmt::format("[{}, {}]", at.x, at.y); });
    return fmt::format("points = [{}]\n", fmt::join(corners, ", "));
  }
  std::string text;
  for (const std::string_view field : number_fields(body)) {
    if (field == "vx" || field == "vy") continue;
    text += fmt::format("{} = {}\n", field, *read_number(body, field));
  }
  if (const auto* sprite = std::get_if<geometry::Sprite>(&body.shape)) {
    text +=
        fmt::format("pixels = [\n  \"{}\",\n]\n", fmt::join(sprite->pixels.text(), "\",\n  \""));
  }
  return text;
}

std::string body_text(const Body& body) {
  if (const auto fault = fault_in(body)) throw Error("cannot save this scene: " + fault->message);
  std::string text = "\n[[body]]\n" + text_line("name", body.name) +
                     text_line("group", body.group) +
                     text_line("shape", name_of(kind_of(body.shape))) + shape_lines(body);
  if (body.velocity != Vec2{}) {
    text += fmt::format("vx = {}\nvy = {}\n", body.velocity.x, body.velocity.y);
  }
  if (!body.alive) text += "alive = false\n";
  return text + text_line("look", body.look) + text_line("color", body.color);
}

std::string stroke_text(const PenStroke& stroke) {
  std::string points;
  for (const auto [x, y] : stroke.points)
    points += fmt::format("{}[{}, {}]", points.empty() ? "" : ", ", x, y);
  return fmt::format("\n[[stroke]]\ntool = \"{}\"\nwidth = {}\npoints = [{}]\n",
                     stroke.highlights ? "highlighter" : "pen", stroke.width, points);
}

}  // namespace

std::string scene_file_text(const SceneFile& file) {
  std::string text = "format = 1\n" + text_line("lesson", file.lesson);
  if (file.page) text += fmt::format("page = {}\n", *file.page + 1);
  text += text_line("rule", file.rule);
  if (file.step && *file.step <= std::numeric_limits<int>::max()) {
    text += fmt::format("step = {}\n", *file.step);
  }
  if (const auto& view = file.view) {
    text += fmt::format("view = [{}, {}, {}, {}]\n", view->x, view->y, view->w, view->h);
  }
  text += text_line("language", file.language) + text_line("title", file.title) +
          text_line("caption", file.caption);
  if (file.code) text += fmt::format("code = {}\n", toml_text(*file.code));

  if (!file.scene.state.empty()) text += "\n[state]\n";
  for (const auto& [key, value] : file.scene.state) {
    text += fmt::format("{} = {}\n", toml_key(key), state_text(value));
  }
  // Copies of a large sprite could make gigabytes of text, so this stops at the limit.
  constexpr std::size_t longest = 16 * megabyte;
  for (const Body& body : file.scene.bodies) {
    if (text.size() <= longest) text += body_text(body);
  }
  for (const PenStroke& stroke : file.scene.strokes) text += stroke_text(stroke);
  if (text.size() > longest) {
    throw Error("cannot save this scene: its file would be larger than the limit of 16 MB");
  }
  return text;
}

}  // namespace hitbox::scene
