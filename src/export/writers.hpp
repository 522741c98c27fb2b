#pragma once

#include "base/files.hpp"
#include "export/formats.hpp"
#include "export/resolution.hpp"

/// The formats that hold every slide in one file. Each draws the slides once, in order, and leaves
/// the commit to its caller.
namespace hitbox::exports {

inline double pixels_per_point_of(const Sequence& slides) {
  return slides.in_points ? paper_pixels_per_point : slide_pixels_per_point;
}

void write_pdf(WholeFile& file, const Sequence& slides);
void write_pptx(WholeFile& file, const Sequence& slides);
void write_gif(WholeFile& file, const Sequence& slides);
void write_html(WholeFile& file, const Sequence& slides);

}  // namespace hitbox::exports
