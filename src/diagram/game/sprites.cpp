#include "diagram/game/sprites.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "diagram/marks.hpp"
#include "diagram/stage/looks.hpp"
#include "figure/outline.hpp"

namespace hitbox::diagram {
namespace {

figure::Cells shaded_cells(const geometry::Pixels& pixels, const Rect& area, figure::Color color,
                           const ScreenColors& colors) {
  figure::Cells cells = sprite_cells(pixels, area, color);
  cells.palette.push_back({mixed(color, figure::Color::hex(0xffffff), 0.4)});
  cells.palette.push_back({mixed(color, colors.sky, 0.3)});
  auto ink = cells.inks.begin();
  for (int row = 0; row < cells.rows; ++row) {
    for (int column = 0; column < cells.columns; ++column, ++ink) {
      if (*ink == 0) continue;
      if (!pixels.lit(column, row + 1)) *ink = 3;
      if (!pixels.lit(column, row - 1)) *ink = 2;
    }
  }
  return cells;
}

/// A point is too small to see, so it is the tip of a streak.
void add_streak(figure::Figure& figure, Vec2 tip, Vec2 velocity, const Camera& camera,
                figure::Color color) {
  const double speed = length(velocity);
  const Vec2 tail = speed > 0 ? velocity * (-6 / speed) : Vec2{0, 1.5};
  add_line(figure, camera.to_picture(tip), camera.to_picture(tip + tail),
           {color, std::max(1.5 * camera.scale(), 2.0)});
}

/// Boxes lie on whole pixels with their outline inside, as pixel art does.
void add_crisp_shape(figure::Figure& figure, const geometry::Shape& shape, const Camera& camera,
                     figure::Color fill, figure::Stroke stroke) {
  using enum geometry::ShapeKind;
  const geometry::ShapeKind kind = geometry::kind_of(shape);
  if (kind == Segment && stroke.width == 0) stroke = {fill, camera.scale()};
  if (kind != Box && kind != Sprite)
    return add_shape(figure, shape, camera, fill, stroke, 1.5 * camera.scale());
  const Rect box = figure::on_whole_pixels(camera.to_picture(geometry::bounds(shape)));
  figure.add(figure::Box{box.grown(-stroke.width / 2), fill, stroke});
}

/// Null if it is drawn as a plain shape.
const geometry::Pixels* art_of(const scene::Body& body) {
  const auto* sprite = std::get_if<geometry::Sprite>(&body.shape);
  const geometry::Pixels* look = look_named(body.look);
  return look == nullptr && sprite != nullptr ? &sprite->pixels : look;
}

void add_sprite(figure::Figure& figure, const scene::Body& body, const Camera& camera,
                const ScreenColors& colors) {
  const Rect area = camera.to_picture(geometry::bounds(body.shape));
  const figure::Color color = colors.of(body);
  if (const auto* point = std::get_if<geometry::Point>(&body.shape)) {
    add_streak(figure, point->at(), body.velocity, camera, color);
  } else if (const geometry::Pixels* art = art_of(body)) {
    figure.add(shaded_cells(*art, figure::on_whole_pixels(area), color, colors));
  } else if (body.look == "ball") {
    figure.add(figure::Circles{{{area.center(), std::min(area.w, area.h) / 2}}, color});
  } else {
    add_crisp_shape(figure, body.shape, camera, color, {});
  }
}

/// Whether the second is just to the right of the first, in its colour and on its grid of pixels.
bool continues_row(const scene::Body* first, const scene::Body* second) {
  constexpr double widest_gap = 64;
  const auto is_unstretched = [](const scene::Body& body) {
    const geometry::Pixels* art = art_of(body);
    return art != nullptr &&
           geometry::bounds(body.shape).size() == Vec2{1.0 * art->columns(), 1.0 * art->rows()};
  };
  const Rect left = geometry::bounds(first->shape);
  const Rect right = geometry::bounds(second->shape);
  const double gap = right.x - left.right();
  return left.y == right.y && left.h == right.h && 0 <= gap && gap <= widest_gap &&
         gap == std::floor(gap) && first->color == second->color && is_unstretched(*first) &&
         is_unstretched(*second);
}

/// As one grid of cells, since each grid makes software OpenGL stop and wait.
void add_row(figure::Figure& figure, std::span<const scene::Body* const> row, const Camera& camera,
             const ScreenColors& colors) {
  const Rect all = geometry::bounds(row.front()->shape).united(geometry::bounds(row.back()->shape));
  geometry::Pixels pixels(static_cast<int>(std::lround(all.w)), art_of(*row.front())->rows());
  for (const scene::Body* body : row) {
    const geometry::Pixels& art = *art_of(*body);
    const auto start = static_cast<int>(std::lround(geometry::bounds(body->shape).x - all.x));
    for (int y = 0; y < art.rows(); ++y) {
      for (int x = 0; x < art.columns(); ++x) {
        if (art.lit(x, y)) pixels.set(start + x, y, true);
      }
    }
  }
  figure.add(shaded_cells(pixels, figure::on_whole_pixels(camera.to_picture(all)),
                          colors.of(*row.front()), colors));
}

}  // namespace

figure::Color ScreenColors::of(const scene::Body& body) const {
  const auto name = std::ranges::find(scene::color_names, body.color);
  return name != scene::color_names.end() ? bodies.at(name - scene::color_names.begin()) : ink;
}

const ScreenColors& screen_colors(ThemeName name) {
  constexpr auto rgb = figure::Color::hex;
  static constexpr ScreenColors lit{rgb(0x0b1020),
                                    rgb(0x1a2342),
                                    rgb(0xf4f6ff),
                                    rgb(0xffe066),
                                    rgb(0xff6b6b),
                                    {rgb(0x4db5ff), rgb(0xff9640), rgb(0x45d483), rgb(0xb98cff),
                                     rgb(0xff5d6c), rgb(0xffd23f), rgb(0x9aa6bd)}};
  static constexpr ScreenColors printed{rgb(0xffffff),
                                        rgb(0xebebeb),
                                        rgb(0x000000),
                                        rgb(0x000000),
                                        rgb(0x000000),
                                        {rgb(0x383838), rgb(0x505050), rgb(0x707070), rgb(0x202020),
                                         rgb(0x303030), rgb(0x606060), rgb(0x787878)}};
  return name == ThemeName::Print ? printed : lit;
}

void add_sprites(figure::Figure& figure, std::span<const scene::Body* const> bodies,
                 const Camera& camera, const ScreenColors& colors) {
  while (!bodies.empty()) {
    const auto end = std::ranges::adjacent_find(bodies, std::not_fn(continues_row));
    const std::size_t count = end == bodies.end() ? bodies.size() : end - bodies.begin() + 1;
    count > 1 ? add_row(figure, bodies.first(count), camera, colors)
              : add_sprite(figure, *bodies.front(), camera, colors);
    bodies = bodies.subspan(count);
  }
}

void add_hitbox(figure::Figure& figure, const scene::Body& body, const Camera& camera,
                figure::Stroke stroke) {
  add_crisp_shape(figure, body.shape, camera, {}, stroke);
}

void add_backdrop(figure::Figure& figure, const geometry::Pixels& pixels, const Rect& area,
                  figure::Color color) {
  const Vec2 cell{area.w / pixels.columns(), area.h / pixels.rows()};
  for (int column = 0; column < pixels.columns(); ++column) {
    for (int row = 0; row < pixels.rows(); ++row) {
      const int top = row;
      while (pixels.lit(column, row)) ++row;
      if (row == top) continue;
      const Rect run{area.x + column * cell.x, area.y + top * cell.y, cell.x, (row - top) * cell.y};
      figure.add(figure::Box{figure::on_whole_pixels(run), color});
    }
  }
}

}  // namespace hitbox::diagram
