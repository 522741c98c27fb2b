#include <algorithm>
#include <string>

#include <cairo-pdf.h>
#include <fmt/format.h>

#include "base/utf8.hpp"
#include "export/painter.hpp"
#include "export/sink.hpp"
#include "export/writers.hpp"
#include "figure/groups.hpp"
#include "figure/text.hpp"

namespace hitbox::exports {
namespace {

cairo_status_t write_to_sink(void* sink, const unsigned char* bytes, unsigned count) {
  return static_cast<Sink*>(sink)->write(bytes, count) ? CAIRO_STATUS_SUCCESS
                                                       : CAIRO_STATUS_WRITE_ERROR;
}

/// Text ends with a space, or a reader would run it into the next.
void draw_spaced(Painter& painter, figure::Shown shown) {
  const auto* text = std::get_if<figure::Text>(shown.item);
  if (text == nullptr) return painter.draw(shown);
  figure::Text spaced = *text;
  figure::Glyph& space =
      spaced.glyphs.emplace_back(figure::set_text(" ", text->font, {}).glyphs.at(0));
  space.byte = static_cast<std::uint32_t>(text->utf8.size());
  space.x = static_cast<float>(text->width);
  spaced.utf8 += ' ';
  const figure::Item item = std::move(spaced);
  shown.item = &item;
  painter.draw(shown);
}

void draw_block(Painter& painter, const char* tag, const figure::TextBlock& block, Vec2 page) {
  if (block.text.empty()) return;
  figure::Figure words{page};
  figure::add_text_block(words, block);
  painter.tag(tag, [&] {
    for (const figure::Shown& shown : figure::VisibleItems(words)) draw_spaced(painter, shown);
  });
}

/// Groups that are only drawing make one figure between them, in which their order is kept.
void draw_picture(Painter& painter, const figure::Figure& picture) {
  const figure::VisibleItems visible(picture);
  std::vector<figure::Shown> waiting;
  const auto draw_waiting = [&](const char* tag) {
    if (waiting.empty()) return;
    std::ranges::stable_sort(waiting, {}, &figure::Shown::index);
    painter.tag(tag, [&] {
      for (const figure::Shown& shown : std::exchange(waiting, {})) draw_spaced(painter, shown);
    });
  };
  for (const figure::Group& group : figure::groups_of(picture, visible)) {
    const bool is_read = group.role != figure::Role::Drawing && group.role != figure::Role::Margin;
    if (is_read) draw_waiting("Figure");
    waiting.append_range(group.items);
    if (is_read) draw_waiting(group.role == figure::Role::Code ? "Code" : "P");
  }
  draw_waiting("Figure");
}

/// Cairo cannot give a figure a description, so that is a paragraph, too faint to be seen.
figure::TextBlock unseen_description(const figure::Slide& slide) {
  const Vec2 size = slide.picture.size;
  return {{0, 0, size.x, size.y},
          slide.description == slide.title.text ? "" : printable(slide.description),
          {.size = size.y / 200},
          {slide.paper.r, slide.paper.g, slide.paper.b, 1}};
}

/// A page is read aloud, and its text copied, in the order in which it is drawn.
void add_page(cairo_surface_t* pdf, const figure::Slide& slide, const Sequence& slides,
              std::size_t index) {
  const double pixels_per_point = pixels_per_point_of(slides);
  const Vec2 size = slide.picture.size;
  cairo_pdf_surface_set_size(pdf, size.x / pixels_per_point, size.y / pixels_per_point);
  Painter painter(pdf, Rect::between({}, size), 1 / pixels_per_point);
  painter.draw_background(slide.picture.background);
  if (index == 0) painter.begin_tag("Document");
  painter.tag("Sect", [&] {
    draw_block(painter, "H1", slide.title, size);
    for (const figure::TextBlock& block : slide.blocks) draw_block(painter, "P", block, size);
    draw_picture(painter, slide.picture);
    draw_block(painter, "P", unseen_description(slide), size);
    draw_block(painter, "P", slide.caption, size);
  });
  if (index + 1 == slides.count) painter.end_tag("Document");
  painter.check();
  cairo_surface_show_page(pdf);
}

void add_bookmark(cairo_surface_t* pdf, const std::string& title, std::size_t page) {
  cairo_pdf_surface_add_outline(pdf, CAIRO_PDF_OUTLINE_ROOT, title.c_str(),
                                fmt::format("page={}", page).c_str(), CAIRO_PDF_OUTLINE_FLAG_OPEN);
}

}  // namespace

Job<Done> write_pdf(platform::NewFile& file, const Sequence& slides) {
  Sink sink(file);
  const Surface pdf(cairo_pdf_surface_create_for_stream(write_to_sink, &sink, 1, 1),
                    cairo_surface_destroy);
  cairo_pdf_surface_set_metadata(pdf.get(), CAIRO_PDF_METADATA_TITLE,
                                 printable(slides.title).c_str());
  cairo_pdf_surface_set_metadata(pdf.get(), CAIRO_PDF_METADATA_CREATOR, "Hitbox Lab");
  std::string last_title;
  for (std::size_t index = 0; index < slides.count; ++index) {
    const figure::Slide slide = co_await slides.draw(index);
    const std::string title = printable(slide.title.text);
    add_page(pdf.get(), slide, slides, index);
    if (!title.empty() && title != last_title) add_bookmark(pdf.get(), title, index + 1);
    last_title = title;
    sink.check();
  }
  cairo_surface_finish(pdf.get());
  sink.check();
  check_cairo(cairo_surface_status(pdf.get()));
  co_return {};
}

}  // namespace hitbox::exports
