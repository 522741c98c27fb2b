#include "export/slide_shapes.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "export/markup.hpp"
#include "export/png.hpp"
#include "figure/cells.hpp"
#include "figure/scale.hpp"

namespace hitbox::exports {
namespace {

/// Nobody would edit more shapes than this in one group, or more pieces in one shape.
constexpr std::size_t most_pieces = 600;

std::size_t piece_count(const figure::Group& group) {
  std::size_t count = 0;
  for (const figure::Shown& shown : group.items) {
    const auto* circles = std::get_if<figure::Circles>(shown.item);
    count += circles != nullptr ? circles->discs.size() : 1;
  }
  return count;
}

}  // namespace

Job<std::string> SlideShapes::shapes_of(const figure::Figure& figure) {
  // A slide cannot clip, so whatever reaches out of its clip is cut.
  const figure::VisibleItems visible(figure, std::max(figure.size.x, figure.size.y) / 160);
  std::string markup;
  for (const figure::Group& group : figure::groups_of(figure, visible)) {
    constexpr Work item_cost = 2'000;
    co_await Spend{item_cost * std::ssize(group.items)};
    Shapes members = co_await members_of(group);
    if (members.size() == 1) markup += markup_of(std::move(members.front()), group.name);
    if (members.size() <= 1) continue;
    Rect area = members.front().area;
    for (const Shape& member : members) area = area.united(member.area);
    markup += fmt::format(
        "<p:grpSp><p:nvGrpSpPr>{}<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr>{}</p:grpSpPr>",
        identity(group.name), spelling_.frame(area, true));
    for (int number = 0; Shape& member : members)
      markup += markup_of(std::move(member), fmt::format("{} {}", group.name, ++number));
    markup += "</p:grpSp>";
  }
  co_return markup;
}

std::string SlideShapes::picture(std::string png, const Rect& area, std::string_view name) {
  return markup_of({.area = area, .png = std::move(png)}, name);
}

std::string SlideShapes::text_box(const Rect& area, std::string text, std::string_view name) {
  return markup_of({.area = area, .text = std::move(text)}, name);
}

Job<SlideShapes::Shapes> SlideShapes::members_of(const figure::Group& group) const {
  Shapes shapes;
  if (!group.is_passage() && piece_count(group) > most_pieces) {
    shapes.push_back(co_await painted(group.items));
    co_return shapes;
  }
  for (const figure::Shown& shown : group.items) {
    if (group.is_passage() && std::holds_alternative<figure::Text>(*shown.item)) continue;
    if (!add_shapes(shapes, shown)) shapes.push_back(co_await painted(std::vector(1, shown)));
  }
  const std::vector<figure::TextLine> lines = lines_of(group);
  if (group.is_passage() && !lines.empty()) {
    const Rect area = passage_area(lines);
    shapes.push_back({.area = area, .text = spelling_.passage(lines, group.role, area)});
  }
  co_return shapes;
}

bool SlideShapes::add_shapes(Shapes& shapes, const figure::Shown& shown) const {
  bool is_added = true;
  match(
      *shown.item,
      [&](const figure::Box& box) {
        const double radius = fitted_radius(box);
        const std::string form =
            radius > 0
                ? preset_form(
                      "roundRect",
                      fmt::format(R"(<a:gd name="adj" fmla="val {}"/>)",
                                  std::lround(1e5 * radius / std::min(box.rect.w, box.rect.h))))
                : preset_form("rect");
        shapes.push_back({box.rect, form + spelling_.paints(box.fill, box.stroke)});
      },
      [&](const figure::Circles& circles) {
        for (const auto& [center, radius] : circles.discs) {
          if (radius <= 0) continue;
          shapes.push_back(
              {Rect::around(center, {}).grown(radius),
               preset_form("ellipse") + spelling_.paints(circles.fill, circles.stroke)});
        }
      },
      [&](const figure::Path& path) {
        shapes.push_back(free_shape({path.points}, path.closed,
                                    path.closed ? path.fill : figure::Color{}, path.stroke));
      },
      [&](const figure::Lines& lines) {
        std::vector<figure::Chain> chains;
        chains.reserve(lines.ends.size());
        for (const auto& [from, to] : lines.ends) chains.push_back({from, to});
        shapes.push_back(free_shape(chains, false, {}, lines.stroke));
      },
      [&](const figure::Cells& cells) { is_added = add_cells(shapes, cells, shown.clip); },
      [&](const figure::Text& text) { add_label(shapes, text, shown.clip); },
      [&](const auto&) { is_added = false; });
  return is_added;
}

bool SlideShapes::add_cells(Shapes& shapes, const figure::Cells& cells, const Rect& clip) const {
  const std::vector<std::vector<Rect>> areas = ink_areas(cells, clip);
  Shapes inks;
  for (std::size_t ink = 0; ink < areas.size(); ++ink) {
    const auto [fill, hatch] = cells.palette[ink];
    if (areas[ink].empty() || (fill.a == 0 && hatch.a == 0)) continue;
    if (hatch.a > 0 || areas[ink].size() > most_pieces) return false;
    std::vector<figure::Chain> chains;
    for (const Rect& area : areas[ink]) chains.push_back(outline(figure::Box{area}, clip));
    inks.push_back(free_shape(chains, true, fill, {}));
  }
  shapes.append_range(inks);
  return true;
}

void SlideShapes::add_label(Shapes& shapes, const figure::Text& text, const Rect& clip) const {
  const Rect area = label_area(text);
  if (!clip.contains(area.center())) return;
  // Text in the middle of a patch of its own size is that patch's text, and moves with it.
  Shape* patch = shapes.empty() ? nullptr : &shapes.back();
  if (patch != nullptr && patch->form.starts_with("<a:prstGeom") && patch->text.empty() &&
      patch->area.h < 2 * area.h &&
      length(patch->area.center() - area.center()) < 0.15 * text.font.size) {
    patch->text = spelling_.label(text);
  } else {
    shapes.push_back({.area = area, .text = spelling_.label(text)});
  }
}

SlideShapes::Shape SlideShapes::free_shape(const std::vector<figure::Chain>& chains, bool closed,
                                           figure::Color fill, const figure::Stroke& stroke) const {
  Rect area = figure::bounds(chains.front());
  for (const figure::Chain& chain : chains) area = area.united(figure::bounds(chain));
  return {area, spelling_.free_form(chains, closed, area) + spelling_.paints(fill, stroke)};
}

Job<SlideShapes::Shape> SlideShapes::painted(std::vector<figure::Shown> items) {
  Rect area = items.front().area;
  figure::Figure part;
  for (const figure::Shown& shown : items) {
    area = area.united(shown.area);
    part.add(figure::Clip{shown.clip});
    part.add(*shown.item);
  }
  area = figure::on_whole_pixels(area.grown(0.5));
  part.size = area.size();
  std::string png = co_await png_bytes(moved(std::move(part), -area.corner()));
  co_return Shape{.area = area, .png = std::move(png)};
}

std::string SlideShapes::identity(std::string_view name) {
  const std::string description = std::exchange(description_, {});
  return fmt::format(
      R"(<p:cNvPr id="{}" name="{}"{}/>)", ++last_id_, escaped(name),
      description.empty() ? "" : fmt::format(R"( descr="{}")", escaped(description)));
}

std::string SlideShapes::markup_of(Shape shape, std::string_view name) {
  const std::string frame = spelling_.frame(shape.area);
  if (!shape.png.empty()) {
    return filled_template(
        "pptx/picture.xml",
        {{"identity", identity(name)}, {"file", embed_(std::move(shape.png))}, {"frame", frame}});
  }
  const bool is_text_box = shape.form.empty();
  return fmt::format(
      "<p:sp><p:nvSpPr>{}<p:cNvSpPr{}/><p:nvPr/></p:nvSpPr><p:spPr>{}{}</p:spPr>{}</p:sp>",
      identity(name), is_text_box ? R"( txBox="1")" : "", frame,
      is_text_box ? preset_form("rect") + "<a:noFill/>" : shape.form, shape.text);
}

}  // namespace hitbox::exports
