#pragma once

#include "base/files.hpp"
#include "export/formats.hpp"

/// The formats that hold every slide in one file. Each draws the slides once, in order, and leaves
/// the commit to its caller.
namespace hitbox::exports {

/// Slides measured in points reach the writers scaled up by this, since cells and clips keep to
/// whole pixels.
constexpr double paper_pixels_per_point = 3;

void write_pdf(WholeFile& file, const Sequence& slides);
void write_pptx(WholeFile& file, const Sequence& slides);
void write_gif(WholeFile& file, const Sequence& slides);
void write_html(WholeFile& file, const Sequence& slides);

}  // namespace hitbox::exports
