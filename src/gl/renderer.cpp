#include "gl/renderer.hpp"

#include <algorithm>
#include <cmath>

#include "base/overloaded.hpp"
#include "figure/outline.hpp"
#include "figure/visible.hpp"

namespace hitbox::gl {
namespace {

/// The stroke, if a shape's own shader can draw it.
figure::Stroke solid_part(const figure::Stroke& stroke) {
  return figure::is_drawn(stroke) && !figure::is_dashed(stroke) ? stroke : figure::Stroke{};
}

bool has_dashes(const figure::Stroke& stroke) {
  return figure::is_drawn(stroke) && figure::is_dashed(stroke);
}

GLuint packed(figure::Color color) {
  return color.r | color.g << 8 | color.b << 16 | GLuint{color.a} << 24;
}

bool is_all(const ByteBlock& block, std::uint8_t value) {
  std::uint8_t unlike = 0;
  for (std::ptrdiff_t y = 0; y < block.height && unlike == 0; ++y) {
    for (int x = 0; x < block.width; ++x) unlike |= block.first[y * block.stride + x] ^ value;
  }
  return unlike == 0;
}

}  // namespace

void Renderer::draw(const figure::Figure& figure, const Placement& placement,
                    std::span<const Rect> areas) {
  placement_ = placement;
  batch_.begin(target_.size());
  atlas_.bind();
  atlas_.passing().clear();
  const Rect whole = placement.pixels_of(Rect::between({}, figure.size));
  batch_.clip_to(areas, whole);
  batch_.fill({&whole, 1}, figure.background);
  for (const figure::Shown& shown : figure::VisibleItems(figure)) {
    const Rect reach = placement.to_device(shown.area).grown(1);
    if (std::ranges::none_of(areas, [&](const Rect& area) { return area.overlaps(reach); }))
      continue;
    const std::optional<Rect> view = batch_.clip_to(
        areas, figure::on_whole_pixels(reach).clipped(placement.pixels_of(shown.clip)));
    if (!view) continue;
    clip_ = shown.clip;
    view_ = *view;
    match(*shown.item, [](const figure::Clip&) {}, [this](const auto& item) { draw(item); });
  }
  batch_.flush();
}

void Renderer::prepare(const figure::Figure& figure, const Placement& placement) {
  placement_ = placement;
  atlas_.bind();
  batch_.clip_to({}, {});
  for (const figure::Shown& shown : figure::VisibleItems(figure)) {
    const auto* text = std::get_if<figure::Text>(shown.item);
    if (text == nullptr) continue;
    view_ = placement.pixels_of(shown.area);
    if (view_.w > 0 && view_.h > 0) draw(*text);
  }
}

void Renderer::draw(const figure::Box& box) {
  const double scale = placement_.scale;
  const figure::Stroke solid = solid_part(box.stroke);
  if (box.fill.a > 0 || solid.width > 0) {
    batch_.add_shape({placement_.to_device(box.rect.center()), box.rect.size() * scale / 2,
                      figure::fitted_radius(box) * scale, box.fill, solid.color,
                      solid.width * scale});
  }
  if (has_dashes(box.stroke)) {
    draw_dashes(figure::outline(box, clip_.grown(box.stroke.width)), true, box.stroke);
  }
}

void Renderer::draw(const figure::Circles& circles) {
  const figure::Stroke solid = solid_part(circles.stroke);
  for (const figure::Disc& disc : circles.discs) {
    const double radius = disc.radius * placement_.scale;
    if (radius <= 0) continue;
    if (circles.fill.a > 0 || solid.width > 0) {
      batch_.add_shape({placement_.to_device(disc.center),
                        {radius, radius},
                        radius,
                        circles.fill,
                        solid.color,
                        solid.width * placement_.scale});
    }
    if (has_dashes(circles.stroke)) {
      draw_dashes(figure::outline(disc, clip_.grown(circles.stroke.width)), true, circles.stroke);
    }
  }
}

void Renderer::draw(const figure::Path& path) {
  if (path.closed && path.fill.a > 0)
    draw_mask(fill_mask(to_device(path.points), view_), path.fill);
  if (has_dashes(path.stroke)) {
    draw_dashes(path.points, path.closed, path.stroke);
  } else if (figure::is_drawn(path.stroke)) {
    draw_chain(path.points, path.closed, path.stroke);
  }
}

void Renderer::draw(const figure::Lines& lines) {
  for (const auto& [from, to] : lines.ends) {
    if (has_dashes(lines.stroke)) {
      draw_dashes(std::array{from, to}, false, lines.stroke);
    } else {
      draw_chain(std::array{from, to}, false, lines.stroke);
    }
  }
}

void Renderer::draw_dashes(std::span<const Vec2> points, bool closed,
                           const figure::Stroke& stroke) {
  const Rect view = clip_.grown(stroke.width * figure::miter_limit);
  for (const figure::Chain& dash : figure::inked_chains(points, closed, stroke, view)) {
    draw_chain(dash, false, stroke);
  }
}

void Renderer::draw_chain(std::span<const Vec2> points, bool closed, const figure::Stroke& stroke) {
  const double width = stroke.width * placement_.scale;
  if (points.size() > 2) {
    draw_mask(stroke_mask(to_device(points), closed, width, view_), stroke.color);
    return;
  }
  const Vec2 step = (points[1] - points[0]) * placement_.scale;
  const double span = length(step);
  if (span == 0) return;
  batch_.add_shape({.center = placement_.to_device(points[0]) + step / 2,
                    .half_size = {span / 2, width / 2},
                    .fill = stroke.color,
                    .x_axis = step / span});
}

/// In tiles, so that the middle of a large shape is neither stored nor shaded.
void Renderer::draw_mask(const Mask& mask, figure::Color color) {
  constexpr int tile = 32;
  std::vector<Rect> solid;
  for (int y = 0; y < mask.height; y += tile) {
    for (int x = 0; x < mask.width; x += tile) {
      const ByteBlock block{&mask.coverage[static_cast<std::size_t>(y) * mask.width + x],
                            std::min(tile, mask.width - x), std::min(tile, mask.height - y),
                            mask.width};
      if (is_all(block, 0)) continue;
      const Rect area{1.0 * mask.left + x, 1.0 * mask.top + y, 1.0 * block.width,
                      1.0 * block.height};
      if (!is_all(block, 255)) {
        batch_.add_mask(area, store_passing(block), color);
      } else if (!solid.empty() && solid.back().right() == area.x && solid.back().y == area.y) {
        solid.back().w += area.w;
      } else {
        solid.push_back(area);
      }
    }
  }
  batch_.fill(solid, color);
}

Vec2 Renderer::store_passing(const ByteBlock& block) {
  if (const auto texel = atlas_.passing().store(block)) return *texel;
  batch_.flush();
  atlas_.passing().clear();
  return atlas_.passing().store(block).value();
}

void Renderer::draw(const figure::Cells& cells) {
  CellStyle style;
  for (std::size_t ink = 0; ink < std::min(cells.palette.size(), style.palette.size()); ++ink) {
    style.palette[ink] = {packed(cells.palette[ink].fill), packed(cells.palette[ink].hatch)};
  }
  const Vec2 size = figure::cell_size(cells) * placement_.scale;
  const double gap = figure::whole_gap(cells, placement_.scale);
  style.inside = gap > 0 ? Vec2{0.5 - gap / 2 / size.x, 0.5 - gap / 2 / size.y} : Vec2{1, 1};
  style.hatch_spacing = std::max(cells.hatch_spacing, 1.0) * placement_.scale;
  style.hatch_offset = -placement_.corner.x - placement_.corner.y;

  const figure::CellRange range = figure::cells_in_view(cells, clip_);
  constexpr int most = Atlas::longest_side;
  for (int top = range.top; top < range.bottom; top += most) {
    for (int left = range.left; left < range.right; left += most) {
      draw_cell_block(
          cells,
          {left, top, std::min(left + most, range.right), std::min(top + most, range.bottom)},
          style);
    }
  }
}

void Renderer::draw_cell_block(const figure::Cells& cells, const figure::CellRange& block,
                               const CellStyle& style) {
  const Vec2 size = figure::cell_size(cells) * placement_.scale;
  const int columns = block.right - block.left;
  const int rows = block.bottom - block.top;
  const Vec2 corner =
      placement_.to_device(cells.rect.corner()) + Vec2{block.left * size.x, block.top * size.y};
  const Rect area = figure::on_whole_pixels(
      Rect{corner.x, corner.y, columns * size.x, rows * size.y}.clipped(view_));
  const std::size_t first = static_cast<std::size_t>(block.top) * cells.columns + block.left;
  const Vec2 texel = store_passing({&cells.inks[first], columns, rows, cells.columns});
  // A pixel's centre that lies exactly on an edge belongs to what follows, whatever the rounding.
  constexpr Vec2 nudge{1.0 / 64, 1.0 / 64};
  const Vec2 start = area.corner() - corner + nudge;
  batch_.add_cells(
      area,
      {texel.x + start.x / size.x, texel.y + start.y / size.y, area.w / size.x, area.h / size.y},
      style);
}

void Renderer::draw(const figure::Picture& picture) {
  batch_.flush();
  pictures_.bind(picture.png);
  batch_.add_picture(placement_.to_device(picture.rect));
  atlas_.bind();
}

/// Glyphs sit on a whole row of pixels, and to a quarter of a pixel along it, as they do in Cairo.
void Renderer::draw(const figure::Text& text) {
  const double size = text.font.size * placement_.scale;
  const Vec2 origin = placement_.to_device(text.origin);
  const double baseline = std::floor(origin.y + 0.5);
  for (const figure::Glyph& glyph : text.glyphs) {
    const double exact_x = origin.x + glyph.x * placement_.scale;
    if (exact_x < view_.x - 2 * size || exact_x > view_.right() + size) continue;
    const double x = std::floor(exact_x + 0.125);
    const StoredGlyph& stored =
        stored_glyph(glyph, size, static_cast<int>((exact_x + 0.125 - x) * 4));
    if (stored.area.w > 0)
      batch_.add_mask(stored.area.moved({x, baseline}), stored.texel, text.color);
  }
}

const Renderer::StoredGlyph& Renderer::stored_glyph(const figure::Glyph& glyph, double size,
                                                    int quarters) {
  const std::uint64_t key = static_cast<std::uint64_t>(size * 64) << 24 | glyph.index << 8 |
                            static_cast<unsigned>(glyph.face) << 2 | quarters;
  if (const auto found = glyphs_.find(key); found != glyphs_.end()) return found->second;

  const Mask mask = glyph_mask(glyph, size, quarters / 4.0);
  const ByteBlock block{mask.coverage.data(), std::min(mask.width, Atlas::longest_side),
                        std::min(mask.height, Atlas::longest_side), mask.width};
  std::optional<Vec2> texel = atlas_.lasting().store(block);
  if (!texel) {
    batch_.flush();
    glyphs_.clear();
    atlas_.lasting().clear();
    texel = atlas_.lasting().store(block);
  }
  const Rect area{1.0 * mask.left, 1.0 * mask.top, 1.0 * block.width, 1.0 * block.height};
  return glyphs_[key] = {area, texel.value()};
}

std::vector<Vec2> Renderer::to_device(std::span<const Vec2> points) const {
  std::vector<Vec2> placed(points.size());
  std::ranges::transform(points, placed.begin(),
                         [&](Vec2 point) { return placement_.to_device(point); });
  return placed;
}

}  // namespace hitbox::gl
