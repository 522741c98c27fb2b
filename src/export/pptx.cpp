#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include "export/markup.hpp"
#include "export/package.hpp"
#include "export/png.hpp"
#include "export/slide_shapes.hpp"
#include "export/writers.hpp"
#include "figure/writing.hpp"

namespace hitbox::exports {
namespace {

constexpr double usual_slide_width = 12'192'000;
constexpr long shortest_slide_side = 914'400;

constexpr std::string_view title_role = R"(type="title")";
constexpr std::string_view caption_role = R"(type="body" idx="1")";

/// A paragraph for each line of the text, in the style that this markup gives.
std::string paragraphs(std::string_view text, std::string_view run_style = {}) {
  std::string markup;
  for (const auto line : std::views::split(text, '\n')) {
    const std::string_view direction =
        figure::starts_right_to_left(std::string_view(line)) ? R"(<a:pPr algn="r" rtl="1"/>)" : "";
    markup += fmt::format("<a:p>{}<a:r>{}<a:t>{}</a:t></a:r></a:p>", direction, run_style,
                          escaped(std::string_view(line)));
  }
  return markup.empty() ? "<a:p/>" : markup;
}

std::string wrapping_body(const std::string& paragraphs) {
  return filled_template("pptx/text-body.xml", {{"paragraphs", paragraphs}});
}

std::string background(figure::Color color) {
  return fmt::format("<p:bg><p:bgPr>{}<a:effectLst/></p:bgPr></p:bg>", solid_fill(color));
}

/// Where a notes page shows its slide, which is stretched to fill the frame.
std::string miniature_frame(Vec2 slide) {
  constexpr Rect room{685'800, 685'800, 5'486'400, 3'086'100};
  const double fit = std::min(room.w / slide.x, room.h / slide.y);
  return DrawingMl().frame(Rect::around(room.center(), slide * fit));
}

class Presentation {
 public:
  Presentation(platform::NewFile& file, const figure::Slide& first, const Sequence& slides,
               platform::Threads threads)
      : size_(first.picture.size),
        paper_(first.paper),
        flat_(slides.flat),
        spelling_{slides.in_points ? emus_per_point / paper_pixels_per_point
                                   : usual_slide_width / std::max(size_.x, size_.y)},
        package_(file),
        encoder_(std::move(threads)) {}

  Job<Done> add_slide(figure::Slide slide) {
    const std::size_t number = ++slide_count_;
    const std::string slide_name = fmt::format("slides/slide{}.xml", number);
    const std::string notes_name = fmt::format("notesSlides/notesSlide{}.xml", number);
    std::vector<Relation> relations{{"slideLayout", "../slideLayouts/slideLayout1.xml"},
                                    {"notesSlide", "../" + notes_name}};
    SlideShapes shapes(
        spelling_, [&](const std::string& png) { return embed(png, relations); },
        slide.description);
    const figure::Color paper = slide.picture.background;
    const std::string title = text_shape(title_role, slide.title);
    std::string drawn;
    if (flat_) {
      drawn = shapes.picture(co_await encoder_.encode(std::move(slide.picture)),
                             Rect::between({}, size_), "Picture");
    } else {
      drawn = co_await shapes.shapes_of(slide.picture);
      slide.notes += (slide.notes.empty() ? "" : "\n\n") + slide.description;
    }
    for (const figure::TextBlock& block : slide.blocks)
      drawn += shapes.text_box(block.area, text_body(block, solid_fill(block.color)), block.name);
    // Shapes are read aloud in their order, but nothing shows through a flat slide's picture.
    add_part(slide_name, "slide",
             filled_template("pptx/slide.xml",
                             {{"background", flat_ && paper.a == 255 ? background(paper) : ""},
                              {"shapes", (flat_ ? drawn + title : title + drawn) +
                                             text_shape(caption_role, slide.caption)}}),
             relations);
    add_part(notes_name, "notesSlide",
             filled_template("pptx/notes.xml", {{"paragraphs", paragraphs(slide.notes)}}),
             {{"notesMaster", "../notesMasters/notesMaster1.xml"}, {"slide", "../" + slide_name}});
    co_return {};
  }

  void finish(const std::string& title) {
    add_masters();
    add_contents();
    package_.add_xml("docProps/core.xml", "package.core-properties",
                     filled_template("pptx/properties.xml", {{"title", escaped(title)}}));
    package_.finish({{"officeDocument", "ppt/presentation.xml"},
                     {"metadata/core-properties", "docProps/core.xml"}});
  }

 private:
  std::string embed(const std::string& png, std::vector<Relation>& relations) {
    const std::string name = fmt::format("media/image{}.png", ++picture_count_);
    package_.add_file("ppt/" + name, png);
    relations.push_back({"image", "../" + name});
    return fmt::format("rId{}", relations.size());
  }

  std::string placeholder(std::string_view role, const Rect& area, const std::string& body) const {
    const bool is_title = role == title_role;
    return filled_template("pptx/text.xml", {{"id", is_title ? "3" : "4"},
                                             {"name", is_title ? "Title" : "Caption"},
                                             {"role", std::string(role)},
                                             {"frame", spelling_.frame(area)},
                                             {"body", body}});
  }

  std::string text_body(const figure::TextBlock& block, std::string_view fill) const {
    return wrapping_body(
        paragraphs(block.text, fmt::format(R"(<a:rPr lang="en-GB" sz="{}" b="{:d}">{}</a:rPr>)",
                                           spelling_.font_size(block.font.size),
                                           block.font.face == figure::Face::Bold, fill)));
  }

  /// Among shapes it takes its colour from the template that it is pasted into.
  std::string text_shape(std::string_view role, const figure::TextBlock& block) const {
    if (block.text.empty()) return {};
    return placeholder(role, block.area, text_body(block, flat_ ? solid_fill(block.color) : ""));
  }

  void add_part(const std::string& name, std::string_view type, const std::string& xml,
                const std::vector<Relation>& relations = {}) {
    package_.add_xml("ppt/" + name, fmt::format("officedocument.presentationml.{}", type), xml,
                     relations);
  }

  /// What a slide that the teacher adds later starts from.
  void add_masters() {
    const auto strip = [&](double top, double height) {
      return Rect{0.03 * size_.x, top * size_.y, 0.94 * size_.x, height * size_.y};
    };
    const std::string shapes =
        placeholder(title_role, strip(0.035, 0.1), wrapping_body(paragraphs("Title"))) +
        placeholder(caption_role, strip(0.88, 0.1), wrapping_body(paragraphs("Caption")));
    add_part(
        "slideMasters/slideMaster1.xml", "slideMaster",
        filled_template("pptx/master.xml", {{"background", background(paper_)},
                                            {"paper", is_dark(paper_) ? "dk" : "lt"},
                                            {"ink", is_dark(paper_) ? "lt" : "dk"},
                                            {"shapes", shapes}}),
        {{"slideLayout", "../slideLayouts/slideLayout1.xml"}, {"theme", "../theme/theme1.xml"}});
    add_part("slideLayouts/slideLayout1.xml", "slideLayout",
             filled_template("pptx/layout.xml", {{"shapes", shapes}}),
             {{"slideMaster", "../slideMasters/slideMaster1.xml"}});
    // PowerPoint asks to repair a file whose two masters share one theme.
    add_part("notesMasters/notesMaster1.xml", "notesMaster",
             filled_template("pptx/notes-master.xml", {{"frame", miniature_frame(size_)}}),
             {{"theme", "../theme/theme2.xml"}});
    for (const std::string name : {"ppt/theme/theme1.xml", "ppt/theme/theme2.xml"}) {
      package_.add_xml(name, "officedocument.theme", filled_template("pptx/theme.xml"));
    }
  }

  void add_contents() {
    constexpr std::size_t first_slide_id = 256;
    std::vector<Relation> relations{{"slideMaster", "slideMasters/slideMaster1.xml"},
                                    {"notesMaster", "notesMasters/notesMaster1.xml"},
                                    {"theme", "theme/theme1.xml"},
                                    {"presProps", "presProps.xml"}};
    std::string slides;
    for (std::size_t index = 0; index < slide_count_; ++index) {
      relations.push_back({"slide", fmt::format("slides/slide{}.xml", index + 1)});
      slides += fmt::format(R"(<p:sldId id="{}" r:id="rId{}"/>)", first_slide_id + index,
                            relations.size());
    }
    const auto side = [&](double pixels) {
      return fmt::to_string(std::max(spelling_.emus(pixels), shortest_slide_side));
    };
    add_part("presProps.xml", "presProps", filled_template("pptx/settings.xml"));
    add_part(
        "presentation.xml", "presentation.main",
        filled_template("pptx/presentation.xml",
                        {{"slides", slides}, {"width", side(size_.x)}, {"height", side(size_.y)}}),
        relations);
  }

  Vec2 size_;
  figure::Color paper_;
  bool flat_;
  DrawingMl spelling_;
  Package package_;
  PngEncoder encoder_;
  std::size_t slide_count_ = 0;
  std::size_t picture_count_ = 0;
};

}  // namespace

Job<Done> write_pptx(platform::NewFile& file, const Sequence& slides, platform::Threads threads) {
  figure::Slide first = co_await slides.draw(0);
  Presentation presentation(file, first, slides, std::move(threads));
  co_await presentation.add_slide(std::move(first));
  for (std::size_t index = 1; index < slides.count; ++index) {
    co_await presentation.add_slide(co_await slides.draw(index));
  }
  presentation.finish(slides.title);
  co_return {};
}

}  // namespace hitbox::exports
