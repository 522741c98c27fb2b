#include "export/svg.hpp"

#include <cmath>
#include <iterator>
#include <span>

#include <fmt/format.h>

#include "base/base64.hpp"
#include "export/markup.hpp"
#include "export/resolution.hpp"
#include "figure/cells.hpp"
#include "figure/outline.hpp"
#include "figure/typeface.hpp"
#include "figure/visible.hpp"

namespace hitbox::exports {
namespace {

constexpr double glyph_units = 1000;

/// To a hundredth, which prints short.
double brief(double number) { return std::round(number * 100) / 100; }

std::string point_data(Vec2 point) { return fmt::format("{} {}", brief(point.x), brief(point.y)); }

std::string rectangles_data(std::span<const Rect> rects) {
  std::string data;
  for (const Rect& rect : rects) {
    fmt::format_to(std::back_inserter(data), "M{0} {1}h{2}v{3}h-{2}z", rect.x, rect.y, rect.w,
                   rect.h);
  }
  return data;
}

std::string paint_attributes(std::string_view name, figure::Color color) {
  if (color.a == 0) return fmt::format(R"( {}="none")", name);
  std::string attributes = fmt::format(R"( {}="#{}")", name, hex_digits(color));
  if (color.a < 255) attributes += fmt::format(R"( {}-opacity="{:.3}")", name, color.a / 255.0);
  return attributes;
}

std::string style_attributes(figure::Color fill, const figure::Stroke& stroke = {}) {
  std::string attributes = paint_attributes("fill", fill);
  if (!figure::is_drawn(stroke)) return attributes;
  attributes += paint_attributes("stroke", stroke.color);
  attributes += fmt::format(R"( stroke-width="{}")", brief(stroke.width));
  if (figure::is_dashed(stroke)) {
    attributes += fmt::format(R"( stroke-dasharray="{:.5} {:.5}")", stroke.dash, stroke.gap);
  }
  return attributes;
}

std::string path_element(const std::string& data, figure::Color fill,
                         const figure::Stroke& stroke = {}) {
  return fmt::format(R"(<path d="{}"{}/>)", data, style_attributes(fill, stroke));
}

std::string glyph_id(figure::Face face, std::uint32_t index) {
  return fmt::format("g{}-{}", static_cast<int>(face), index);
}

std::string glyph_data(figure::Face face, std::uint32_t index) {
  using Kind = figure::OutlinePiece::Kind;
  std::string data;
  for (const auto& [kind, to, control] : figure::Typeface::of(face).outline(index)) {
    if (kind == Kind::Curve) {
      data += "Q" + point_data(control * glyph_units) + " ";
    } else {
      data += kind == Kind::Move ? "M" : "L";
    }
    data += point_data(to * glyph_units);
  }
  return data;
}

}  // namespace

std::string SvgWriter::elements(const figure::Figure& figure) {
  clip_ = Rect::between({}, figure.size);
  if (figure.background.a > 0) add(figure::Box{clip_, figure.background});
  open_clipped_group(rectangles_data({&clip_, 1}));
  for (const figure::Shown& shown : figure::VisibleItems(figure)) {
    if (shown.clip != clip_) add(figure::Clip{shown.clip});
    std::visit([this](const auto& shape) { add(shape); }, *shown.item);
    out_ += '\n';
  }
  return std::exchange(out_, {}) + "</g>";
}

std::string SvgWriter::glyph_definitions() const {
  std::string markup = "<defs>\n";
  for (const auto& [face, index] : glyphs_) {
    markup +=
        fmt::format("<path id=\"{}\" d=\"{}\"/>\n", glyph_id(face, index), glyph_data(face, index));
  }
  return markup + "</defs>";
}

void SvgWriter::open_clipped_group(const std::string& data) {
  out_ += fmt::format(
      R"svg(<clipPath id="c{0}"><path d="{1}"/></clipPath><g clip-path="url(#c{0})">)svg",
      ++clip_count_, data);
}

void SvgWriter::add(const figure::Clip& clip) {
  clip_ = clip.rect.value_or(clip_);
  const Rect area = figure::on_whole_pixels(clip_);
  out_ += "</g>";
  open_clipped_group(rectangles_data({&area, 1}));
}

void SvgWriter::add(const figure::Box& box) {
  // SVG draws nothing for a rectangle with no area, not even its stroke.
  if (box.rect.w == 0 || box.rect.h == 0) {
    add(figure::Path{figure::outline(box, clip_), true, {}, box.stroke});
    return;
  }
  out_ += fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}"{}/>)",
                      brief(box.rect.x), brief(box.rect.y), brief(box.rect.w), brief(box.rect.h),
                      brief(figure::fitted_radius(box)), style_attributes(box.fill, box.stroke));
}

void SvgWriter::add(const figure::Circles& circles) {
  out_ += fmt::format("<g{}>", style_attributes(circles.fill, circles.stroke));
  for (const auto& [center, radius] : circles.discs) {
    if (radius <= 0) continue;
    out_ += fmt::format(R"(<circle cx="{}" cy="{}" r="{}"/>)", brief(center.x), brief(center.y),
                        brief(radius));
  }
  out_ += "</g>";
}

void SvgWriter::add(const figure::Path& path) {
  std::string data;
  for (const Vec2 point : path.points) data += (data.empty() ? "M" : "L") + point_data(point);
  out_ += path.closed ? path_element(data + "Z", path.fill, path.stroke)
                      : path_element(data, {}, path.stroke);
}

void SvgWriter::add(const figure::Lines& lines) {
  out_ += fmt::format("<g{}>", style_attributes({}, lines.stroke));
  for (const auto& [from, to] : lines.ends) {
    out_ += fmt::format(R"(<path d="M{}L{}"/>)", point_data(from), point_data(to));
  }
  out_ += "</g>";
}

void SvgWriter::add(const figure::Cells& cells) {
  const std::vector<std::vector<Rect>> areas = figure::ink_areas(cells, clip_);
  for (std::size_t index = 0; index < areas.size(); ++index) {
    if (areas[index].empty()) continue;
    const auto [fill, hatch] = cells.palette[index];
    const std::string data = rectangles_data(areas[index]);
    if (fill.a > 0) out_ += path_element(data, fill);
    if (hatch.a == 0) continue;
    open_clipped_group(data);
    add(figure::hatch_lines(cells, hatch, clip_.clipped(cells.rect)));
    out_ += "</g>";
  }
}

void SvgWriter::add(const figure::Picture& picture) {
  std::string data = base64_of(*picture.png, "+/");
  data.resize((data.size() + 3) / 4 * 4, '=');
  const auto [x, y, w, h] = picture.rect;
  out_ += fmt::format(R"(<image x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none" )"
                      R"(xlink:href="data:image/png;base64,{}"/>)",
                      brief(x), brief(y), brief(w), brief(h), data);
}

void SvgWriter::add(const figure::Text& text) {
  const double scale = text.font.size / glyph_units;
  out_ += fmt::format(R"svg(<g transform="translate({}) scale({:.6})"{}>)svg",
                      point_data(text.origin), scale, style_attributes(text.color));
  for (const figure::Glyph& glyph : text.glyphs) {
    if (text.utf8[glyph.byte] == ' ') continue;
    glyphs_.emplace(glyph.face, glyph.index);
    fmt::format_to(std::back_inserter(out_), R"(<use xlink:href="#{}" x="{}"/>)",
                   glyph_id(glyph.face, glyph.index), std::lround(glyph.x / scale));
  }
  out_ += "</g>";
}

std::string svg_file(figure::Slide slide, bool for_paper) {
  const std::string title = escaped(slide.title.text);
  const std::string description = escaped(slide.description);
  const figure::Figure figure = figure::flatten(std::move(slide));
  SvgWriter writer;
  const std::string elements = writer.elements(figure);
  const auto length = [for_paper](double pixels) {
    return for_paper ? fmt::format("{:g}pt", pixels / paper_pixels_per_point)
                     : fmt::to_string(pixels);
  };
  return filled_template("picture.svg", {{"shown_width", length(figure.size.x)},
                                         {"shown_height", length(figure.size.y)},
                                         {"width", fmt::to_string(figure.size.x)},
                                         {"height", fmt::to_string(figure.size.y)},
                                         {"title", title},
                                         {"description", description},
                                         {"glyphs", writer.glyph_definitions()},
                                         {"elements", elements}});
}

}  // namespace hitbox::exports
