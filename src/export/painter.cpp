#include "export/painter.hpp"

#include <array>
#include <cmath>
#include <cstring>
#include <numbers>
#include <vector>

#include <cairo-ft.h>
#include <fmt/format.h>

#include "base/error.hpp"
#include "figure/cells.hpp"
#include "figure/image.hpp"
#include "figure/outline.hpp"
#include "figure/typeface.hpp"

namespace hitbox::exports {
namespace {

/// Made from our own FreeType faces, which spares the half second that fontconfig takes to start.
/// Cairo's caches refer to them until the program ends, and lock them for each use.
cairo_font_face_t* cairo_face(figure::Face face) {
  static const auto faces = [] {
    static const cairo_user_data_key_t owner{};
    std::array<cairo_font_face_t*, figure::face_count> made{};
    for (std::size_t index = 0; index < made.size(); ++index) {
      auto typeface = std::make_unique<figure::Typeface>(static_cast<figure::Face>(index));
      made[index] = cairo_ft_font_face_create_for_ft_face(typeface->handle(), FT_LOAD_NO_HINTING);
      cairo_font_face_set_user_data(made[index], &owner, typeface.release(), [](void* owned) {
        delete static_cast<figure::Typeface*>(owned);
      });
    }
    return made;
  }();
  return faces[static_cast<std::size_t>(face)];
}

void add_rectangle(cairo_t* context, const Rect& rect) {
  cairo_rectangle(context, rect.x, rect.y, rect.w, rect.h);
}

}  // namespace

void check_cairo(cairo_status_t status) {
  if (status == CAIRO_STATUS_SUCCESS) return;
  throw Error(fmt::format("cannot draw the picture: {}", cairo_status_to_string(status)));
}

Painter::Painter(cairo_surface_t* surface, const Rect& view, double scale)
    : context_(cairo_create(surface), cairo_destroy),
      view_(view),
      makes_pixels_(cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE) {
  cairo_scale(context(), scale, scale);
  cairo_translate(context(), -view.x, -view.y);
  cairo_set_miter_limit(context(), figure::miter_limit);
  const std::unique_ptr<cairo_font_options_t, decltype(&cairo_font_options_destroy)> options(
      cairo_font_options_create(), cairo_font_options_destroy);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_set_font_options(context(), options.get());
}

void Painter::draw_background(figure::Color color) {
  if (color.a == 0) return;
  set_color(color);
  cairo_paint(context());
}

void Painter::draw(const figure::Shown& shown) {
  if (shown.clip != clip_) draw(figure::Clip{shown.clip});
  std::visit([this](const auto& shape) { draw(shape); }, *shown.item);
}

void Painter::draw(const figure::Clip& clip) {
  clip_ = clip.rect.value_or(view_);
  cairo_reset_clip(context());
  add_rectangle(context(), figure::on_whole_pixels(clip_));
  cairo_clip(context());
}

void Painter::draw(const figure::Box& box) {
  const double radius = figure::fitted_radius(box);
  if (radius == 0) {
    add_rectangle(context(), box.rect);
  } else {
    constexpr double quarter = std::numbers::pi / 2;
    const Rect inner = box.rect.grown(-radius);
    cairo_move_to(context(), inner.x, box.rect.y);
    cairo_arc(context(), inner.right(), inner.y, radius, -quarter, 0);
    cairo_arc(context(), inner.right(), inner.bottom(), radius, 0, quarter);
    cairo_arc(context(), inner.x, inner.bottom(), radius, quarter, 2 * quarter);
    cairo_arc(context(), inner.x, inner.y, radius, 2 * quarter, 3 * quarter);
    cairo_close_path(context());
  }
  ink(box.fill, box.stroke);
}

void Painter::draw(const figure::Circles& circles) {
  for (const auto& [center, radius] : circles.discs) {
    const Rect area = Rect::around(center, {}).grown(radius + circles.stroke.width + 1);
    if (radius <= 0 || !area.overlaps(view_)) continue;
    cairo_arc(context(), center.x, center.y, radius, 0, 2 * std::numbers::pi);
    cairo_close_path(context());
    ink(circles.fill, circles.stroke);
  }
}

void Painter::draw(const figure::Path& path) {
  for (const Vec2 point : path.points) cairo_line_to(context(), point.x, point.y);
  if (path.closed) cairo_close_path(context());
  ink(path.closed ? path.fill : figure::Color{}, path.stroke);
}

void Painter::draw(const figure::Lines& lines) {
  for (const auto& [from, to] : lines.ends) {
    if (!Rect::between(from, to).grown(lines.stroke.width + 1).overlaps(view_)) continue;
    cairo_move_to(context(), from.x, from.y);
    cairo_line_to(context(), to.x, to.y);
    ink({}, lines.stroke);
  }
}

void Painter::draw(const figure::Cells& cells) {
  const Rect view = clip_.clipped(view_);
  const std::vector<std::vector<Rect>> areas = figure::ink_areas(cells, view);
  for (std::size_t index = 0; index < areas.size(); ++index) {
    const auto [fill, hatch] = cells.palette[index];
    if (areas[index].empty()) continue;
    if (fill.a > 0) {
      for (const Rect& area : areas[index]) add_rectangle(context(), area);
      ink(fill, {});
    }
    if (hatch.a == 0) continue;
    cairo_save(context());
    for (const Rect& area : areas[index]) add_rectangle(context(), area);
    cairo_clip(context());
    const figure::Lines stripes = figure::hatch_lines(cells, hatch, view.clipped(cells.rect));
    for (const auto& [from, to] : stripes.ends) {
      cairo_move_to(context(), from.x, from.y);
      cairo_line_to(context(), to.x, to.y);
    }
    ink({}, stripes.stroke);
    cairo_restore(context());
  }
}

void Painter::draw(const figure::Picture& picture) {
  const figure::Image image = figure::decode_png(*picture.png, figure::longest_picture_side);
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, image.width, image.height),
                        cairo_surface_destroy);
  check_cairo(cairo_surface_status(surface.get()));
  unsigned char* next = cairo_image_surface_get_data(surface.get());
  for (const auto [r, g, b, a] : image.pixels) {
    const std::uint32_t word =
        std::uint32_t{a} << 24 | r * a / 255 << 16 | g * a / 255 << 8 | b * a / 255;
    std::memcpy(next, &word, sizeof word);
    next += sizeof word;
  }
  cairo_surface_mark_dirty(surface.get());
  cairo_save(context());
  cairo_translate(context(), picture.rect.x, picture.rect.y);
  cairo_scale(context(), picture.rect.w / image.width, picture.rect.h / image.height);
  cairo_set_source_surface(context(), surface.get(), 0, 0);
  cairo_paint(context());
  cairo_restore(context());
}

void Painter::draw(const figure::Text& text) {
  set_color(text.color);
  cairo_set_font_size(context(), text.font.size);
  const std::vector<figure::Glyph>& glyphs = text.glyphs;
  for (std::size_t first = 0, end = 0; first < glyphs.size(); first = end) {
    while (end < glyphs.size() && glyphs[end].face == glyphs[first].face) ++end;
    draw_glyphs(text, first, end);
  }
}

void Painter::draw_glyphs(const figure::Text& text, std::size_t first, std::size_t end) {
  const auto byte_at = [&](std::size_t index) {
    return static_cast<int>(index < text.glyphs.size() ? text.glyphs[index].byte
                                                       : text.utf8.size());
  };
  // A baseline between two rows of pixels would blur every letter.
  const double baseline = makes_pixels_ ? std::floor(text.origin.y + 0.5) : text.origin.y;
  std::vector<cairo_glyph_t> glyphs;
  std::vector<cairo_text_cluster_t> clusters;
  for (std::size_t index = first; index < end; ++index) {
    glyphs.push_back({text.glyphs[index].index, text.origin.x + text.glyphs[index].x, baseline});
    clusters.push_back({byte_at(index + 1) - byte_at(index), 1});
  }
  // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): no flag is set.
  constexpr cairo_text_cluster_flags_t left_to_right{};
  const int count = static_cast<int>(glyphs.size());
  cairo_set_font_face(context(), cairo_face(text.glyphs[first].face));
  cairo_show_text_glyphs(context(), text.utf8.data() + byte_at(first),
                         byte_at(end) - byte_at(first), glyphs.data(), count, clusters.data(),
                         count, left_to_right);
}

void Painter::set_color(figure::Color color) {
  cairo_set_source_rgba(context(), color.r / 255.0, color.g / 255.0, color.b / 255.0,
                        color.a / 255.0);
}

void Painter::ink(figure::Color fill, const figure::Stroke& stroke) {
  if (fill.a > 0) {
    set_color(fill);
    cairo_fill_preserve(context());
  }
  if (figure::is_drawn(stroke)) {
    const std::array dashes{stroke.dash, stroke.gap};
    set_color(stroke.color);
    cairo_set_line_width(context(), stroke.width);
    cairo_set_dash(context(), dashes.data(), figure::is_dashed(stroke) ? 2 : 0, 0);
    cairo_stroke_preserve(context());
  }
  cairo_new_path(context());
}

}  // namespace hitbox::exports
