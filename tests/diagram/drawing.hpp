#pragma once

#include <string>
#include <vector>

#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "diagram/stage.hpp"

namespace hitbox::test {

/// What one stage has and another lacks, read back from its primitives into the scene's units.
class Drawing {
 public:
  Drawing(diagram::Stage stage, const diagram::Stage& plain, double em) : stage_(std::move(stage)) {
    for (const figure::Item& item : stage_.figure.items) {
      if (!std::ranges::contains(plain.figure.items, item)) read(item, em);
    }
    // The key, in the bottom left corner, has an arrow of its own.
    const Rect visible = stage_.camera.visible();
    std::erase_if(marks_, [&](const Mark& mark) {
      return mark.kind == "arrow" && mark.points[0].y > visible.bottom() - 2;
    });
  }

  /// Such as "box (1, 2) (3, 4)", from the back to the front. Labels are left out.
  std::vector<std::string> marks(std::string_view only_kind = {}) const {
    std::vector<std::string> texts;
    for (const Mark& mark : marks_) {
      if (only_kind.empty() || mark.kind == only_kind) texts.push_back(text_of(mark));
    }
    return texts;
  }

  /// The box round all the marks.
  std::string extent() const {
    Rect all = Rect::around(marks_.at(0).points[0], {});
    for (const Mark& mark : marks_) {
      for (const Vec2 point : mark.points) all = all.united(Rect::around(point, {}));
    }
    return text_of({"box", {all.corner(), all.far_corner()}});
  }

  /// Whether a label with this text lies within `reach` units of the point.
  bool says(std::string_view text, Vec2 point, double reach = 1) const {
    return std::ranges::any_of(stage_.labels, [&](const diagram::Label& label) {
      return label.text == text && label.area.grown(reach * stage_.camera.scale())
                                       .contains(stage_.camera.to_picture(point));
    });
  }

  const figure::Figure& figure() const { return stage_.figure; }

 private:
  struct Mark {
    std::string kind;
    std::vector<Vec2> points;
  };

  static std::string text_of(const Mark& mark) {
    const auto rounded = [](double number) { return std::round(number * 1000) / 1000 + 0.0; };
    std::string text = mark.kind;
    for (const Vec2 point : mark.points)
      text += fmt::format(" ({}, {})", rounded(point.x), rounded(point.y));
    return text;
  }

  void add(std::string kind, std::vector<Vec2> pixels) {
    for (Vec2& pixel : pixels) pixel = stage_.camera.to_scene(pixel);
    marks_.push_back({std::move(kind), std::move(pixels)});
  }

  /// A head makes an arrow of the line before it, and a second head makes a span of that.
  void add_head(Vec2 tip) {
    Mark& shaft = marks_.back();
    const bool first = shaft.kind == "line";
    shaft.points[first ? 1 : 0] = stage_.camera.to_scene(tip);
    shaft.kind = first ? "arrow" : "span";
  }

  void read(const figure::Item& item, double em) {
    std::visit(Overloaded{
                   [&](const figure::Box& box) {
                     const bool backs_text = box.corner_radius > 0;
                     if (!backs_text) add("box", {box.rect.corner(), box.rect.far_corner()});
                   },
                   [&](const figure::Lines& lines) {
                     const bool leads_to_label = lines.stroke.width == em / 16;
                     if (leads_to_label) return;
                     for (const auto& [from, to] : lines.ends) add("line", {from, to});
                   },
                   [&](const figure::Circles& circles) {
                     for (const auto& [center, radius] : circles.discs) {
                       circles.fill.a > 0 ? add("dot", {center})
                                          : add("circle", {center, center + Vec2{radius, 0}});
                     }
                   },
                   [&](const figure::Path& path) {
                     const bool is_head = path.points.size() == 3 && path.stroke.width == 0;
                     is_head ? add_head(path.points[0]) : add("path", path.points);
                   },
                   [](const auto&) {},
               },
               item);
  }

  diagram::Stage stage_;
  std::vector<Mark> marks_;
};

}  // namespace hitbox::test
