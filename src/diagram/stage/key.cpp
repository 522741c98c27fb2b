#include <algorithm>

#include "diagram/stage/layers.hpp"
#include "figure/text.hpp"

namespace hitbox::diagram {

void draw_key(const Canvas& canvas) {
  const std::vector<KeyEntry>& entries = canvas.gathered.key;
  if (entries.empty()) return;
  const double em = canvas.em();
  const figure::Font font = canvas.font(Face::Medium, 0.82);
  const double symbol = 1.25 * em;
  const double space = 0.8 * em;
  const double line_height = 1.25 * em;
  const double left = canvas.plot().x +
                      (canvas.now.has_overlay(&lesson::OverlayForm::lines_rulers) ? 1.3 : 0.2) * em;
  const double room = canvas.plot().right() - left - em;

  // The entries flow into lines, which are then set against the bottom of the plot.
  std::vector<std::pair<Vec2, std::string>> placed;
  Vec2 pen;
  double widest = 0;
  const auto lead_of = [&](const KeyEntry& entry) {
    return entry.swatch || entry.arrow_width > 0 ? symbol : 0;
  };
  const double on_one_line =
      std::ranges::fold_left(entries, -space, [&](double sum, const KeyEntry& entry) {
        return sum + lead_of(entry) + figure::text_width(entry.text, font) + space;
      });
  for (const KeyEntry& entry : entries) {
    const double lead = lead_of(entry);
    std::string text = figure::shorten_text(entry.text, font, room - lead);
    const double width = lead + figure::text_width(text, font);
    // Words by themselves head the entries after them.
    const bool new_line = pen.x + width > room || (lead == 0 && on_one_line > room);
    if (pen.x > 0 && new_line) pen = {0, pen.y + line_height};
    placed.emplace_back(pen + Vec2{lead, 0}, std::move(text));
    widest = std::max(widest, pen.x + width);
    pen.x += width + space;
  }
  const double height = pen.y + line_height + 0.2 * em;
  const Rect panel{left, canvas.plot().bottom() - height, widest + 0.7 * em, height};
  if (!canvas.plot().grown(1).contains(panel)) return;
  canvas.labels.reserve(canvas.stage.key = panel);
  canvas.add(figure::Box{panel, canvas.colors().paper.faded(0.92), {}, 0.3 * em});

  for (std::size_t i = 0; i < entries.size(); ++i) {
    const KeyEntry& entry = entries[i];
    const Vec2 start =
        panel.corner() + placed[i].first + Vec2{0.35 * em, 0.1 * em + line_height / 2};
    add_text(canvas.figure(), placed[i].second, font, entry.color, start);
    if (entry.swatch) {
      const Rect square = Rect::around(start - Vec2{0.7 * em, 0}, Vec2{0.85, 0.85} * em);
      canvas.add(figure::Cells{square, 1, 1, {0}, {*entry.swatch}, 0, 0.4 * em});
      canvas.add(figure::Box{square, {}, canvas.solid(canvas.colors().quiet, 0.05)});
    } else if (entry.arrow_width > 0) {
      add_arrow(canvas.figure(), start - Vec2{symbol, 0}, start - Vec2{0.25 * em, 0},
                canvas.solid(entry.color, entry.arrow_width));
    }
  }
}

}  // namespace hitbox::diagram
