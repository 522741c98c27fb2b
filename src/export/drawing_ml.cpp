#include "export/drawing_ml.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "export/markup.hpp"

namespace hitbox::exports {
namespace {

using figure::Face;

/// DrawingML counts shares in thousandths of a percent.
long share_units(double share) { return std::lround(share * 100'000); }

bool is_code(Face face) { return face == Face::Code || face == Face::CodeBold; }

double line_pitch(const std::vector<figure::TextLine>& lines) {
  const double em = lines.front().runs.front().text->font.size;
  return lines.size() > 1 ? std::min(pitch_of(lines), 2.2 * em) : 1.4 * em;
}

std::string text_body(std::string_view anchor, std::string_view paragraphs) {
  return fmt::format(
      R"(<p:txBody><a:bodyPr wrap="none" lIns="0" tIns="0" rIns="0" bIns="0" anchor="{}">)"
      R"(<a:noAutofit/></a:bodyPr><a:lstStyle/>{}</p:txBody>)",
      anchor, paragraphs);
}

}  // namespace

std::string solid_fill(figure::Color color) {
  if (color.a == 0) return "<a:noFill/>";
  return fmt::format(
      R"(<a:solidFill><a:srgbClr val="{}">{}</a:srgbClr></a:solidFill>)", hex_digits(color),
      color.a < 255 ? fmt::format(R"(<a:alpha val="{}"/>)", share_units(color.a / 255.0)) : "");
}

std::string preset_form(std::string_view name, std::string_view adjustments) {
  return fmt::format(R"(<a:prstGeom prst="{}"><a:avLst>{}</a:avLst></a:prstGeom>)", name,
                     adjustments);
}

long DrawingMl::emus(double pixels) const { return std::lround(pixels * emus_per_pixel); }

long DrawingMl::font_size(double pixels) const {
  return std::clamp(std::lround(100 * pixels * emus_per_pixel / emus_per_point), 100L, 400'000L);
}

std::string DrawingMl::frame(const Rect& area, bool of_group) const {
  const auto place = [&](std::string_view offset, std::string_view extent) {
    return fmt::format(R"(<a:{} x="{}" y="{}"/><a:{} cx="{}" cy="{}"/>)", offset, emus(area.x),
                       emus(area.y), extent, emus(std::max(area.w, 0.0)),
                       emus(std::max(area.h, 0.0)));
  };
  return fmt::format("<a:xfrm>{}{}</a:xfrm>", place("off", "ext"),
                     of_group ? place("chOff", "chExt") : "");
}

std::string DrawingMl::paints(figure::Color fill, const figure::Stroke& stroke) const {
  if (!is_drawn(stroke)) return solid_fill(fill) + "<a:ln><a:noFill/></a:ln>";
  std::string dashes;
  if (is_dashed(stroke)) {
    dashes = fmt::format(R"(<a:custDash><a:ds d="{}" sp="{}"/></a:custDash>)",
                         share_units(stroke.dash / stroke.width),
                         share_units(stroke.gap / stroke.width));
  }
  return fmt::format(R"({}<a:ln w="{}" cap="flat">{}{}<a:miter lim="{}"/></a:ln>)",
                     solid_fill(fill), emus(stroke.width), solid_fill(stroke.color), dashes,
                     share_units(figure::miter_limit));
}

std::string DrawingMl::free_form(std::span<const figure::Chain> chains, bool closed,
                                 const Rect& area) const {
  std::string steps;
  for (const figure::Chain& chain : chains) {
    for (const Vec2& point : chain) {
      steps += fmt::format(R"(<a:{0}><a:pt x="{1}" y="{2}"/></a:{0}>)",
                           &point == chain.data() ? "moveTo" : "lnTo", emus(point.x - area.x),
                           emus(point.y - area.y));
    }
    if (closed) steps += "<a:close/>";
  }
  return fmt::format(
      R"(<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/>)"
      R"(<a:pathLst><a:path w="{}" h="{}"{}>{}</a:path></a:pathLst></a:custGeom>)",
      std::max(emus(area.w), 1L), std::max(emus(area.h), 1L), closed ? "" : R"( fill="none")",
      steps);
}

std::string DrawingMl::run(const figure::Run& piece) const {
  const Face face = piece.text->font.face;
  // Courier New is too thin to be projected unless it is bold.
  return fmt::format(
      R"(<a:r><a:rPr lang="en-GB" sz="{}" b="{:d}" i="{:d}" noProof="1">{}<a:latin typeface="{}"/>)"
      R"(</a:rPr><a:t>{}{}</a:t></a:r>)",
      font_size(piece.text->font.size), face == Face::Bold || is_code(face), face == Face::Italic,
      solid_fill(piece.text->color), is_code(face) ? "Courier New" : "Arial",
      std::string(piece.spaces, ' '), escaped(piece.text->utf8));
}

std::string DrawingMl::label(const figure::Text& text) const {
  return text_body("ctr", fmt::format(R"(<a:p><a:pPr algn="ctr"/>{}</a:p>)", run({&text})));
}

std::string DrawingMl::passage(const std::vector<figure::TextLine>& lines, figure::Role role,
                               const Rect& area) const {
  const double pitch = line_pitch(lines);
  const auto points = [&](double pixels) { return pixels < 0.5 ? 0 : font_size(pixels); };
  std::string paragraphs;
  double last = lines.front().baseline - pitch;
  for (const figure::TextLine& line : lines) {
    const double indent =
        role == figure::Role::Code ? 0 : line.runs.front().text->origin.x - area.x;
    paragraphs +=
        fmt::format(R"(<a:p><a:pPr marL="{}" algn="l"><a:lnSpc><a:spcPts val="{}"/></a:lnSpc>)"
                    R"(<a:spcBef><a:spcPts val="{}"/></a:spcBef></a:pPr>)",
                    emus(indent), points(pitch),
                    points(line.baseline - std::exchange(last, line.baseline) - pitch));
    for (const figure::Run& piece : line.runs) paragraphs += run(piece);
    paragraphs += fmt::format(R"(<a:endParaRPr sz="{}"/></a:p>)",
                              font_size(lines.front().runs.front().text->font.size));
  }
  return text_body("t", paragraphs);
}

Rect label_area(const figure::Text& text) {
  // From the middle of a line of each typeface to its baseline, in ems.
  const double drop = is_code(text.font.face) ? 0.27 : 0.35;
  return Rect::around(text.origin + Vec2{text.width / 2, -drop * text.font.size},
                      {text.width, 1.2 * text.font.size});
}

Rect passage_area(const std::vector<figure::TextLine>& lines) {
  // Where the spacing of lines is exact, this share of it is above the baseline.
  constexpr double ascent = 0.8;
  const double pitch = line_pitch(lines);
  std::optional<Rect> area;
  for (const figure::TextLine& line : lines) {
    for (const auto& [text, spaces] : line.runs) {
      const Rect word{text->origin.x, line.baseline - ascent * pitch, text->width, pitch};
      area = area.value_or(word).united(word);
    }
  }
  return *area;
}

}  // namespace hitbox::exports
