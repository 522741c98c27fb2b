#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <utility>

#include "figure/slide.hpp"

namespace hitbox::exports {

/// Writes figures as SVG elements. Text is outlined, and each glyph is defined once for all the
/// figures of one document.
class SvgWriter {
 public:
  /// What goes inside an `<svg>` whose view box is the figure's size.
  std::string elements(const figure::Figure& figure);
  /// A `<defs>` element with the glyphs used so far.
  std::string glyph_definitions() const;

 private:
  void add(const figure::Box& box);
  void add(const figure::Circles& circles);
  void add(const figure::Path& path);
  void add(const figure::Lines& lines);
  void add(const figure::Cells& cells);
  void add(const figure::Picture& picture);
  void add(const figure::Text& text);
  void add(const figure::Clip& clip);

  /// Opens a group that is confined to the shape with this path data.
  void open_clipped_group(const std::string& data);

  std::string out_;
  Rect clip_;
  int clip_count_ = 0;
  std::set<std::pair<figure::Face, std::uint32_t>> glyphs_;
};

/// A whole SVG file, which also holds the slide's title and description as text. One for paper
/// gives its size in points, and any other in pixels.
std::string svg_file(figure::Slide slide, bool for_paper = false);

}  // namespace hitbox::exports
