#include <algorithm>
#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/indices.hpp"
#include "base/items.hpp"
#include "base/say.hpp"
#include "base/words.hpp"
#include "reading/view_context.hpp"
#include "script/syntax/scanner.hpp"
#include "tasks/starter/plan.hpp"
#include "tasks/starter/sketch_styles.hpp"
#include "tasks/starter/starter.hpp"
#include "views/listing.hpp"

namespace hitbox::tasks {
namespace {

using geometry::ShapeKind;

/// In the order of `SketchStyle::drawings`: a sprite is a box too, so it is asked about first.
constexpr auto drawn_shapes =
    std::to_array<std::pair<ShapeKind, std::string_view>>({{ShapeKind::Sprite, "Sprite"},
                                                           {ShapeKind::Box, "Box"},
                                                           {ShapeKind::Circle, "Circle"},
                                                           {ShapeKind::Segment, "Segment"},
                                                           {ShapeKind::Polygon, "Polygon"},
                                                           {ShapeKind::TurnedBox, "TurnedBox"},
                                                           {ShapeKind::Point, "Point"}});

constexpr int small_zoom = 4;

std::string filled_in(std::string_view pattern, const auto&... parts) {
  return fmt::format(fmt::runtime(pattern), parts...);
}

std::string sketch_number(double number) {
  return script::repr(script::Datum::whole_or_float(number));
}

/// Processing takes `0.5` for a float, and the rule means a double.
std::string with_double_literals(std::string_view code) {
  std::string text;
  while (!code.empty()) {
    const auto piece = script::syntax::first_piece(code);
    const std::string_view part =
        code.starts_with("//") ? code.substr(0, code.find('\n')) : piece.text;
    text += part;
    if (piece.kind == script::syntax::PieceKind::Number &&
        part.find_first_of(".e") != std::string_view::npos)
      text += 'd';
    code.remove_prefix(part.size());
  }
  return text;
}

class SketchWriter {
 public:
  SketchWriter(const lesson::Setup& setup, const SketchStyle& style)
      : style_(style), plan_(plan_sketch(setup)) {
    const script::Program program = setup.program();
    views::Context context = reading::view_context(setup, program);
    context.function = plan_.function;
    parts_ =
        views::sketch_parts(program.adapter() != nullptr ? *program.adapter() : program.module(),
                            style.language, context);
    if (style.language == views::Language::Java)
      parts_.functions = with_double_literals(parts_.functions);
  }

  std::string text() && {
    heading();
    text_ += "\n// ---- The rule ----\n\n" + parts_.functions + "\n// ---- The game ----\n\n";
    variables();
    setup_function();
    draw_function();
    show_function();
    text_ += "\n// ---- The bodies ----\n\n" + parts_.bodies;
    for (const auto& [pixels, name] : pictures_) picture(name, pixels);
    if (!pictures_.empty()) text_ += style_.pixels_of;
    return std::string(trimmed(text_, "\n")) + '\n';
  }

 private:
  /// A line that ends with a brace opens a block, and one that starts with a brace ends it.
  void add(std::string_view pattern, const auto&... parts) {
    add_lines(filled_in(pattern, parts...));
  }
  void add_lines(std::string_view lines) {
    if (lines.empty()) text_ += '\n';
    for (const auto range : std::views::split(lines, '\n')) {
      const std::string_view line = trimmed(std::string_view(range));
      if (line.starts_with('}')) --depth_;
      text_ += std::string(2 * depth_, ' ') + std::string(line) + '\n';
      if (line.ends_with('{')) ++depth_;
    }
  }

  std::string name(std::size_t parameter) const {
    const std::string& wanted = plan_.parameters[parameter].name;
    return plan_.free_name(has_word(style_.reserved, wanted) ? "the_" + wanted : wanted);
  }
  bool is_group(std::size_t parameter) const { return plan_.arguments[parameter].group; }
  bool remembers_hit() const { return plan_.flying && plan_.steered && has_result(); }
  bool has_result() const { return parts_.result != views::SketchParts::Result::Nothing; }
  bool has_shape(ShapeKind kind) const {
    return std::ranges::any_of(plan_.arguments, [&](const lesson::Argument& argument) {
      return std::ranges::any_of(argument.bodies, [&](auto body) {
        return kind_of(plan_.scene.bodies[body].shape) == kind;
      });
    });
  }

  void for_each(std::size_t parameter, const auto& write) {
    if (!is_group(parameter)) return write(name(parameter));
    add(style_.for_each, name(parameter));
    write(std::string("body"));
    add_lines("}");
  }

  void heading() {
    std::string title = plan_.title;
    std::erase_if(title, [](char letter) { return letter == '\n' || letter == '\\'; });
    text_ += fmt::format("// {}\n//\n// {}\n", title, plan_.about());
    if (plan_.steered)
      text_ += "// " + say("The arrow keys move `{body}`.", "body"_a = name(*plan_.steered)) + '\n';
    text_ += fmt::format("// {}\n", style_.how_to_run);
    // Java wants its imports above all else.
    if (parts_.bodies.starts_with("import ")) {
      const std::size_t end = parts_.bodies.find("\n\n") + 1;
      text_ += '\n' + parts_.bodies.substr(0, end);
      parts_.bodies.erase(0, end + 1);
    }
  }

  void variables() {
    if (plan_.steered) add(style_.constant, "int", speed_, plan_.is_small() ? 1 : 3);
    if (has_shape(ShapeKind::Point)) add(style_.constant, "int", "DOT", plan_.is_small() ? 2 : 8);
    for (std::size_t index = 0; index < plan_.parameters.size(); ++index) {
      const std::string& shape = parts_.shapes.at(index);
      const std::string list = filled_in(style_.list_type, shape);
      add(style_.variable, is_group(index) ? list : shape, name(index),
          is_group(index) ? style_.new_list : "null");
      if (plan_.arguments[index].columns)
        add(style_.variable, filled_in(style_.list_type, list), name(index) + "_by_column",
            style_.new_list);
    }
    if (remembers_hit()) add(style_.variable, "String", "last_hit", "\"none\"");
  }

  std::string making(const scene::Body& body) {
    std::vector<std::string> values;
    if (const auto* polygon = std::get_if<geometry::Polygon>(&body.shape)) {
      const auto corners = transformed(polygon->points, [&](Vec2 at) {
        return filled_in(style_.corner, sketch_number(at.x), sketch_number(at.y));
      });
      values.push_back(filled_in(style_.corners, fmt::format("{}", fmt::join(corners, ", "))));
    } else {
      for (const std::string_view field : number_fields(body)) {
        if (!field.starts_with('v')) values.push_back(sketch_number(*read_number(body, field)));
      }
    }
    if (const auto* sprite = std::get_if<geometry::Sprite>(&body.shape)) {
      const std::size_t at =
          find_index(pictures_, sprite->pixels, &Picture::first).value_or(pictures_.size());
      if (at == pictures_.size())
        pictures_.emplace_back(sprite->pixels, fmt::format("PICTURE_{}", at + 1));
      values.push_back(fmt::format("pixels_of({})", pictures_[at].second));
    }
    const auto* drawn = find_item(drawn_shapes, kind_of(body.shape),
                                  &std::pair<ShapeKind, std::string_view>::first);
    return fmt::format("new {}({})", drawn->second, fmt::join(values, ", "));
  }

  void make_body(std::size_t parameter, std::size_t place) {
    const scene::Body& body = plan_.scene.bodies[plan_.arguments[parameter].bodies[place]];
    const bool moves = plan_.has_velocities() && body.velocity != Vec2{};
    std::string own = name(parameter);
    if (!is_group(parameter)) {
      add("{} = {};", own, making(body));
    } else if (!moves && body.alive) {
      return add(style_.add, own, making(body));
    } else {
      own = fmt::format("{}_{}", own, place + 1);
      add(style_.variable, parts_.shapes[parameter], own, making(body));
      add(style_.add, name(parameter), own);
    }
    if (moves)
      add("{0}.vx = {1};\n{0}.vy = {2};", own, sketch_number(body.velocity.x),
          sketch_number(body.velocity.y));
    if (!body.alive) add("{}.alive = false;", own);
  }

  void setup_function() {
    add_lines("");
    add(style_.function, "setup", "");
    const Vec2 size = plan_.size * (plan_.is_small() ? small_zoom : 1);
    add(style_.window, size.x, size.y);
    add("noStroke();\nstrokeWeight({});\ntextSize({});", plan_.is_small() ? 1 : 3,
        plan_.is_small() ? 6 : 20);
    for (std::size_t index = 0; index < plan_.parameters.size(); ++index) {
      const lesson::Argument& argument = plan_.arguments[index];
      for (std::size_t place = 0; place < argument.bodies.size(); ++place) make_body(index, place);
      std::size_t first = 0;
      for (const std::size_t count : argument.column_sizes) {
        if (argument.columns)
          add(style_.add, name(index) + "_by_column",
              filled_in(style_.part_of_list, name(index), first, first + count));
        first += count;
      }
    }
    add_lines("}");
  }

  void steer() {
    add(style_.variable, "int", "dx", 0);
    add(style_.variable, "int", "dy", 0);
    for (const auto& [key, step] :
         {std::pair{"LEFT", "dx = -"}, {"RIGHT", "dx = "}, {"UP", "dy = -"}, {"DOWN", "dy = "}})
      add("if ({}) {}{};", filled_in(style_.is_held, key), step, speed_);
    const auto move = [&](const std::string& body) { add(style_.move, body, "dx", "dy"); };
    if (plan_.parameters.size() > 1 || !is_group(0)) return for_each(*plan_.steered, move);
    if (!plan_.arguments.front().bodies.empty()) move(filled_in(style_.first_item, name(0)));
  }

  void fly(const std::string& body) {
    add(style_.move, body, body + ".vx", body + ".vy");
    const auto& [left, right, top, bottom] = style_.edges;
    add("if ({0}.{1} < 0) {0}.vx = Math.abs({0}.vx);", body, left);
    add("if ({0}.{1} > {2}) {0}.vx = -Math.abs({0}.vx);", body, right, plan_.size.x);
    add("if ({0}.{1} < 0) {0}.vy = Math.abs({0}.vy);", body, top);
    add("if ({0}.{1} > {2}) {0}.vy = -Math.abs({0}.vy);", body, bottom, plan_.size.y);
  }

  void call_rule() {
    const auto given = transformed(indices(plan_.parameters.size()), [&](std::size_t index) {
      return name(index) + (plan_.arguments[index].columns ? "_by_column" : "");
    });
    const std::string call =
        fmt::format("{}{}({})", plan_.owner.empty() ? "" : "new " + plan_.owner + "().",
                    plan_.function, fmt::join(given, ", "));
    has_result() ? add(style_.variable, parts_.result_type, "result", call) : add("{};", call);
    // With nothing left to hit, there would be nothing left to see.
    if (!plan_.flying || !plan_.steered || !plan_.written_fields.contains("alive")) return;
    if (!is_group(*plan_.steered))
      return add("{}.alive = true;  // It stays, to be hit again.", name(*plan_.steered));
    add(style_.variable, "boolean", "any_left", "false");
    for_each(*plan_.steered,
             [&](const auto& body) { add("if ({}.alive) any_left = true;", body); });
    for_each(*plan_.steered,
             [&](const auto& body) { add("if (!any_left) {}.alive = true;", body); });
  }

  void draw_function() {
    using enum views::SketchParts::Result;
    add_lines("");
    add(style_.function, "draw", "");
    if (plan_.steered) steer();
    if (plan_.flying) for_each(*plan_.flying, [&](const std::string& body) { fly(body); });
    add_lines("");
    call_rule();
    const std::string shown = parts_.result == List    ? filled_in(style_.length, "result")
                              : parts_.result == Tuple ? filled_in(style_.tuple_text, "result")
                                                       : "result";
    const std::string hit = parts_.result == Truth ? shown
                            : parts_.result == List || parts_.result == Number
                                ? fmt::format("{} {} 0", shown, style_.differs)
                                : fmt::format("result {} null", style_.differs);
    if (remembers_hit()) add(R"(if ({}) last_hit = "" + {};)", hit, shown);
    add_lines("");
    add_lines("background(20, 26, 35);");
    // What flies is in contact for a frame at a time, and the window must not flicker.
    if (!plan_.flying && has_result()) add("if ({}) background(96, 36, 44);", hit);
    if (plan_.is_small()) add("scale({});", small_zoom);
    for (std::size_t index = plan_.parameters.size(); index-- > 0;) {
      if (plan_.arguments[index].bodies.empty()) continue;
      const std::string& color = plan_.scene.bodies[plan_.arguments[index].bodies.front()].color;
      const auto numbers = color_numbers.at(find_index(scene::color_names, color).value_or(0));
      for_each(index, [&](const auto& body) { add("{}({}, color({}));", show_, body, numbers); });
    }
    if (has_result()) {
      add(R"(fill(233, 237, 243);{}text("{}: " + {}, {});)", '\n',
          remembers_hit()         ? "Last hit"
          : parts_.result == List ? "Found"
                                  : "Result",
          remembers_hit() ? "last_hit" : shown, plan_.is_small() ? "3, 8" : "10, 28");
    }
    add_lines("}");
  }

  void show_function() {
    add_lines("");
    add(style_.function, show_,
        filled_in(style_.parameter, "Body", "body") + ", " +
            filled_in(style_.parameter, "int", "shade"));
    if (plan_.has_deaths()) add_lines("if (!body.alive) return;");
    add_lines("fill(shade);");
    std::string_view lead;
    for (const auto& [shape, lines] : std::views::zip(drawn_shapes, style_.drawings)) {
      if (!has_shape(shape.first)) continue;
      add("{}if (body instanceof {}) {{", std::exchange(lead, "} else "), shape.second);
      add_lines(lines);
    }
    add_lines(lead.empty() ? "}" : "}\n}");
  }

  void picture(const std::string& called, const geometry::Pixels& pixels) {
    std::string rows;
    for (int row = 0; row < pixels.rows(); ++row)
      rows += fmt::format("  \"{}\",\n", pixel_row(pixels, row));
    text_ +=
        filled_in(style_.constant, "String[]", called, filled_in(style_.picture, rows)) + "\n\n";
  }

  using Picture = std::pair<geometry::Pixels, std::string>;

  const SketchStyle& style_;
  StarterPlan plan_;
  views::SketchParts parts_;
  std::string speed_ = plan_.free_name("SPEED");
  std::string show_ = plan_.free_name("show");
  std::vector<Picture> pictures_;
  std::string text_;
  std::size_t depth_ = 0;
};

}  // namespace

std::string p5_starter(const lesson::Setup& setup) { return SketchWriter(setup, p5_style).text(); }

std::string processing_starter(const lesson::Setup& setup) {
  return SketchWriter(setup, processing_style).text();
}

}  // namespace hitbox::tasks
