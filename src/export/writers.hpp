#pragma once

#include "export/formats.hpp"
#include "export/resolution.hpp"

/// The formats that hold every slide in one file. Each draws the slides once, in order, and leaves
/// the commit to its caller.
namespace hitbox::exports {

inline double pixels_per_point_of(const Sequence& slides) {
  return slides.in_points ? paper_pixels_per_point : slide_pixels_per_point;
}

Job<Done> write_pdf(platform::NewFile& file, const Sequence& slides);
Job<Done> write_html(platform::NewFile& file, const Sequence& slides);
Job<Done> write_pptx(platform::NewFile& file, const Sequence& slides, platform::Threads threads);
Job<Done> write_gif(platform::NewFile& file, const Sequence& slides, platform::Threads threads);

}  // namespace hitbox::exports
