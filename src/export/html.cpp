#include <fmt/format.h>

#include "export/markup.hpp"
#include "export/svg.hpp"
#include "export/writers.hpp"
#include "figure/groups.hpp"

namespace hitbox::exports {
namespace {

int css_weight(figure::Face face) {
  if (face == figure::Face::Bold) return 700;
  return face == figure::Face::Medium ? 500 : 400;
}

/// Real text over the picture, measured in hundredths of the slide's width so that it scales too.
std::string text_element(std::string_view tag, const figure::TextBlock& block, double slide_width) {
  if (block.text.empty()) return {};
  const double unit = slide_width / 100;
  return fmt::format(
      R"(<{0} dir="auto" style="left:{1:.2f}cqw;top:{2:.2f}cqw;width:{3:.2f}cqw;font-size:{4:.3f}cqw;)"
      R"(line-height:{5};font-weight:{6};color:#{7}">{8}</{0}>)",
      tag, block.area.x / unit, block.area.y / unit, block.area.w / unit, block.font.size / unit,
      figure::TextBlock::line_spacing, css_weight(block.font.face), hex_digits(block.color),
      escaped(block.text));
}

std::string passage_elements(const figure::Figure& picture) {
  std::string markup;
  for (const auto& [role, text] : figure::passages_of(picture))
    markup +=
        fmt::format("<{0}>{1}</{0}>", role == figure::Role::Code ? "pre" : "p", escaped(text));
  return markup;
}

std::string page_start(const std::string& title, const figure::Slide& first) {
  return filled_template("page-start.html", {{"title", escaped(title)},
                                             {"paper", hex_digits(first.paper)},
                                             {"ink", is_dark(first.paper) ? "EEE" : "222"},
                                             {"scheme", is_dark(first.paper) ? "dark" : "light"},
                                             {"width", fmt::to_string(first.picture.size.x)},
                                             {"height", fmt::to_string(first.picture.size.y)}});
}

}  // namespace

Job<Done> write_html(platform::NewFile& file, const Sequence& slides) {
  SvgWriter svg;
  for (std::size_t index = 0; index < slides.count; ++index) {
    const figure::Slide slide = co_await slides.draw(index);
    const Vec2 size = slide.picture.size;
    if (index == 0) file.write(page_start(slides.title, slide));
    std::string blocks;
    for (const figure::TextBlock& block : slide.blocks) blocks += text_element("p", block, size.x);
    file.write(filled_template("page-slide.html",
                               {{"hidden", index == 0 ? "" : " hidden"},
                                {"description", escaped(slide.description)},
                                {"width", fmt::to_string(size.x)},
                                {"height", fmt::to_string(size.y)},
                                {"elements", svg.elements(slide.picture)},
                                {"title", text_element("h2", slide.title, size.x)},
                                {"blocks", blocks},
                                {"passages", passage_elements(slide.picture)},
                                {"caption", text_element("p", slide.caption, size.x)}}));
  }
  file.write(filled_template("page-end.html", {{"count", fmt::to_string(slides.count)},
                                               {"glyphs", svg.glyph_definitions()}}));
  co_return {};
}

}  // namespace hitbox::exports
