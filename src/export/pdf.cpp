#include <string>

#include <cairo-pdf.h>
#include <fmt/format.h>

#include "base/utf8.hpp"
#include "export/painter.hpp"
#include "export/sink.hpp"
#include "export/writers.hpp"

namespace hitbox::exports {
namespace {

cairo_status_t write_to_sink(void* sink, const unsigned char* bytes, unsigned count) {
  return static_cast<Sink*>(sink)->write(bytes, count) ? CAIRO_STATUS_SUCCESS
                                                       : CAIRO_STATUS_WRITE_ERROR;
}

void draw_items(Painter& painter, const figure::Figure& figure) {
  for (const figure::Shown& shown : figure::VisibleItems(figure)) painter.draw(shown);
}

void draw_block(Painter& painter, const figure::TextBlock& block, Vec2 page) {
  figure::Figure words{page};
  figure::add_text_block(words, block);
  draw_items(painter, words);
}

/// A page is read aloud, and its text copied, in the order in which it is drawn.
void add_page(cairo_surface_t* pdf, const figure::Slide& slide, double pixels_per_point) {
  const Vec2 size = slide.picture.size;
  cairo_pdf_surface_set_size(pdf, size.x / pixels_per_point, size.y / pixels_per_point);
  Painter painter(pdf, Rect::between({}, size), 1 / pixels_per_point);
  painter.draw_background(slide.picture.background);
  draw_block(painter, slide.title, size);
  draw_items(painter, slide.picture);
  draw_block(painter, slide.caption, size);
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
    add_page(pdf.get(), slide, pixels_per_point_of(slides));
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
