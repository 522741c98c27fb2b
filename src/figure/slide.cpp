#include "figure/slide.hpp"

#include <utility>

#include "figure/text.hpp"

namespace hitbox::figure {

void add_text_block(Figure& figure, const TextBlock& block) {
  const double line_height = block.font.size * TextBlock::line_spacing;
  Vec2 origin{block.area.x, centered_baseline(block.area.y + line_height / 2, block.font)};
  for (const std::string& line : wrap_text(block.text, block.font, block.area.w)) {
    figure.add(set_text(line, block.font, block.color, origin));
    origin.y += line_height;
  }
}

double text_height(const TextBlock& block) {
  const auto lines = wrap_text(block.text, block.font, block.area.w).size();
  return static_cast<double>(lines) * block.font.size * TextBlock::line_spacing;
}

Figure flatten(Slide slide) {
  Figure figure = std::move(slide.picture);
  figure.add(Clip{});
  add_text_block(figure, slide.title);
  for (const TextBlock& block : slide.blocks) add_text_block(figure, block);
  add_text_block(figure, slide.caption);
  return figure;
}

}  // namespace hitbox::figure
