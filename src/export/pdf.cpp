#include <string>
#include <utility>

#include <cairo-pdf.h>
#include <fmt/format.h>

#include "base/error.hpp"
#include "export/painter.hpp"
#include "export/sink.hpp"
#include "export/writers.hpp"
#include "figure/utf8.hpp"

namespace hitbox::exports {
namespace {

cairo_status_t write_to_sink(void* sink, const unsigned char* bytes, unsigned count) {
  return static_cast<Sink*>(sink)->write(bytes, count) ? CAIRO_STATUS_SUCCESS
                                                       : CAIRO_STATUS_WRITE_ERROR;
}

void add_page(cairo_surface_t* pdf, const figure::Figure& figure, double points_per_pixel) {
  const Vec2 page = figure.size * points_per_pixel;
  cairo_pdf_surface_set_size(pdf, page.x, page.y);
  Painter painter(pdf, Rect::between({}, figure.size), points_per_pixel);
  painter.draw_background(figure.background);
  for (const figure::Shown& shown : figure::VisibleItems(figure)) painter.draw(shown);
  cairo_surface_show_page(pdf);
}

void add_bookmark(cairo_surface_t* pdf, const std::string& title, std::size_t page) {
  cairo_pdf_surface_add_outline(pdf, CAIRO_PDF_OUTLINE_ROOT, title.c_str(),
                                fmt::format("page={}", page).c_str(), CAIRO_PDF_OUTLINE_FLAG_OPEN);
}

}  // namespace

void write_pdf(WholeFile& file, const Sequence& slides) {
  Sink sink(file);
  const Surface pdf(cairo_pdf_surface_create_for_stream(write_to_sink, &sink, 1, 1),
                    cairo_surface_destroy);
  cairo_pdf_surface_set_metadata(pdf.get(), CAIRO_PDF_METADATA_TITLE,
                                 figure::printable(slides.title).c_str());
  cairo_pdf_surface_set_metadata(pdf.get(), CAIRO_PDF_METADATA_CREATOR, "Hitbox Lab");
  // 1920 pixels make a page as wide as a usual slide.
  const double points_per_pixel = slides.in_points ? 1 : 0.5;
  std::string last_title;
  for (std::size_t index = 0; index < slides.count; ++index) {
    figure::Slide slide = slides.draw(index);
    const std::string title = figure::printable(slide.title.text);
    add_page(pdf.get(), figure::flatten(std::move(slide)), points_per_pixel);
    if (!title.empty() && title != last_title) add_bookmark(pdf.get(), title, index + 1);
    last_title = title;
    sink.check();
  }
  cairo_surface_finish(pdf.get());
  sink.check();
  if (const cairo_status_t status = cairo_surface_status(pdf.get());
      status != CAIRO_STATUS_SUCCESS) {
    throw Error(fmt::format("cannot make the PDF: {}", cairo_status_to_string(status)));
  }
}

}  // namespace hitbox::exports
