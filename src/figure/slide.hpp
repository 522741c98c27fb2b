#pragma once

#include <string>

#include "figure/figure.hpp"

namespace hitbox::figure {

/// Text that a format may keep editable. It wraps inside `area`, from the top-left, with its
/// lines `line_spacing` ems apart. The maker picks a size at which it fits.
struct TextBlock {
  static constexpr double line_spacing = 1.25;

  Rect area;
  std::string text;
  Font font;
  Color color;
  std::string name;  ///< What it is, such as "Question". The title and the caption need none.
};

/// One page of an export.
struct Slide {
  Figure picture;  ///< All but the title, the caption and the blocks.
  TextBlock title;
  TextBlock caption;
  std::string description;  ///< The picture in words, for those who cannot see it.
  std::string notes;        ///< For the speaker.
  /// What its colours are meant to be seen on, even if the picture has no background.
  Color paper = Color::hex(0xFFFFFF);
  std::vector<TextBlock> blocks;  ///< They are read after the title.
};

void add_text_block(Figure& figure, const TextBlock& block);
double text_height(const TextBlock& block);

/// The picture with the title, the blocks and the caption drawn on it.
Figure flatten(Slide slide);

}  // namespace hitbox::figure
