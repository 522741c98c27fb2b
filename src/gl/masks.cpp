#include "gl/masks.hpp"

#include <cmath>
#include <limits>
#include <memory>

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>

#include "figure/outline.hpp"
#include "figure/typeface.hpp"

namespace hitbox::gl {
namespace {

/// FreeType counts in 64ths of a pixel, with y upward.
constexpr long per_pixel = 64;

FT_Vector to_freetype(Vec2 point) {
  return {std::lround(point.x * per_pixel), std::lround(-point.y * per_pixel)};
}

Vec2 from_freetype(FT_Pos x, FT_Pos y) {
  return Vec2{static_cast<double>(x), static_cast<double>(-y)} / per_pixel;
}

FT_Library freetype() { return figure::Typeface::of(figure::Face::Regular).library(); }

/// The arrays behind an outline of straight lines.
struct OutlineStore {
  static constexpr std::size_t most_points = std::numeric_limits<std::uint16_t>::max();

  std::vector<FT_Vector> points;
  std::vector<std::uint16_t> contour_ends;
  std::vector<std::uint8_t> tags = std::vector<std::uint8_t>(points.size(), FT_CURVE_TAG_ON);

  FT_Outline outline(std::size_t contour_count, std::size_t point_count) {
    return {static_cast<std::uint16_t>(contour_count),
            static_cast<std::uint16_t>(point_count),
            points.data(),
            tags.data(),
            contour_ends.data(),
            FT_OUTLINE_NONE};
  }
};

Mask rasterize(FT_Outline outline, const Rect& view) {
  FT_BBox box{};
  FT_Outline_Get_CBox(&outline, &box);
  const Rect extent =
      Rect::between(from_freetype(box.xMin, box.yMin), from_freetype(box.xMax, box.yMax));
  const Rect area = figure::on_whole_pixels(extent.grown(0.5).clipped(view));
  if (area.w == 0 || area.h == 0) return {};
  Mask mask{static_cast<int>(area.x), static_cast<int>(area.y), static_cast<int>(area.w),
            static_cast<int>(area.h)};
  mask.coverage.resize(static_cast<std::size_t>(mask.width) * mask.height);
  const FT_Bitmap bitmap{.rows = static_cast<unsigned>(mask.height),
                         .width = static_cast<unsigned>(mask.width),
                         .pitch = mask.width,
                         .buffer = mask.coverage.data(),
                         .num_grays = 256,
                         .pixel_mode = FT_PIXEL_MODE_GRAY};
  FT_Outline_Translate(&outline, -mask.left * per_pixel, (mask.top + mask.height) * per_pixel);
  FT_Outline_Get_Bitmap(freetype(), &outline, &bitmap);
  return mask;
}

}  // namespace

Mask glyph_mask(const figure::Glyph& glyph, double size, double shift) {
  constexpr Rect largest{-4096, -4096, 8192, 8192};
  FT_Face face = figure::Typeface::of(glyph.face).handle();
  if (FT_Set_Char_Size(face, 0, std::lround(size * per_pixel), 0, 0) != 0 ||
      FT_Load_Glyph(face, glyph.index, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0) {
    return {};
  }
  FT_Outline_Translate(&face->glyph->outline, std::lround(shift * per_pixel), 0);
  return rasterize(face->glyph->outline, largest);
}

Mask fill_mask(std::span<const Vec2> polygon, const Rect& view) {
  if (polygon.empty() || polygon.size() > OutlineStore::most_points) return {};
  OutlineStore store{std::vector<FT_Vector>(polygon.size()),
                     {static_cast<std::uint16_t>(polygon.size() - 1)}};
  std::ranges::transform(polygon, store.points.begin(), to_freetype);
  return rasterize(store.outline(1, polygon.size()), view);
}

Mask stroke_mask(std::span<const Vec2> chain, bool closed, double width, const Rect& view) {
  // FreeType reads outside its arrays if it is asked to stroke a line that goes nowhere.
  const auto moves = [](Vec2 from, Vec2 to) {
    return to_freetype(from).x != to_freetype(to).x || to_freetype(from).y != to_freetype(to).y;
  };
  FT_Stroker stroker = nullptr;
  if (std::ranges::adjacent_find(chain, moves) == chain.end() ||
      FT_Stroker_New(freetype(), &stroker) != 0)
    return {};
  const std::unique_ptr<FT_StrokerRec_, decltype(&FT_Stroker_Done)> release(stroker,
                                                                            FT_Stroker_Done);
  FT_Stroker_Set(stroker, std::lround(width / 2 * per_pixel), FT_STROKER_LINECAP_BUTT,
                 FT_STROKER_LINEJOIN_MITER_FIXED, std::lround(figure::miter_limit * 0x10000));
  FT_Vector at = to_freetype(chain.front());
  FT_Stroker_BeginSubPath(stroker, &at, closed ? 0 : 1);
  for (const Vec2 point : chain) {
    at = to_freetype(point);
    FT_Stroker_LineTo(stroker, &at);
  }
  FT_UInt points = 0;
  FT_UInt contours = 0;
  if (FT_Stroker_EndSubPath(stroker) != 0 ||
      FT_Stroker_GetCounts(stroker, &points, &contours) != 0 ||
      points > OutlineStore::most_points) {
    return {};
  }
  OutlineStore store{std::vector<FT_Vector>(points), std::vector<std::uint16_t>(contours)};
  FT_Outline outline = store.outline(0, 0);
  FT_Stroker_Export(stroker, &outline);
  return rasterize(outline, view);
}

}  // namespace hitbox::gl
