#pragma once

#include <string>
#include <vector>

#include "figure/figure.hpp"

namespace hitbox::test {

struct DrawnText {
  std::string text;
  Rect area;
  double size = 0;
  std::optional<Rect> clip;
};

/// Every run of text in a figure, read from the primitives that a back end would draw.
inline std::vector<DrawnText> texts_in(const figure::Figure& figure) {
  std::vector<DrawnText> texts;
  std::optional<Rect> clip;
  for (const figure::Item& item : figure.items) {
    if (const auto* limit = std::get_if<figure::Clip>(&item)) clip = limit->rect;
    const auto* text = std::get_if<figure::Text>(&item);
    if (text == nullptr || text->utf8.empty()) continue;
    const double size = text->font.size;
    texts.push_back({text->utf8,
                     {text->origin.x, text->origin.y - 0.75 * size, text->width, 0.93 * size},
                     size,
                     clip});
  }
  return texts;
}

inline bool has_text(const figure::Figure& figure, std::string_view wanted) {
  return std::ranges::contains(texts_in(figure), wanted, &DrawnText::text);
}

/// The first text that covers another or is cut off, in words. Empty if there is none.
inline std::string text_fault(const figure::Figure& figure) {
  const std::vector<DrawnText> texts = texts_in(figure);
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const Rect core = texts[i].area.grown(-0.03 * texts[i].size);
    if (!Rect::between({}, figure.size).contains(core) ||
        !texts[i].clip.value_or(core).contains(core)) {
      return "'" + texts[i].text + "' is cut off";
    }
    for (std::size_t j = 0; j < i; ++j) {
      if (texts[j].area.overlaps(core))
        return "'" + texts[i].text + "' covers '" + texts[j].text + "'";
    }
  }
  return {};
}

}  // namespace hitbox::test
