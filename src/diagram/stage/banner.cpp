
#include "diagram/stage/layers.hpp"
#include "figure/text.hpp"
#include "reading/verdict.hpp"

namespace hitbox::diagram {
namespace {

Pill headline_pill(const Canvas& canvas, const reading::Verdict& said) {
  const double size = canvas.options.compact ? 1.05 : 1.15;
  const Theme& colors = canvas.colors();
  switch (said.tone) {
    using enum reading::Verdict::Tone;
    case Hit: return canvas.badge(said.headline, colors.good, size);
    case Miss: return canvas.badge(said.headline, colors.quiet, size);
    case Wrong: return canvas.badge("✗ " + said.headline, colors.bad, size);
    case Pending: break;
  }
  return {said.headline, canvas.font(Face::Bold, size), colors.ink, colors.chip};
}

/// On one line if it fits, and else smaller on two.
void draw_remark(const Canvas& canvas, const std::string& remark, bool wrong, const Rect& area) {
  figure::Font font = canvas.font(wrong ? Face::Bold : Face::Medium);
  if (figure::text_width(remark, font) > area.w)
    font.size = std::max(0.88 * font.size, canvas.options.style.least_size);
  std::vector<std::string> lines = figure::wrap_text(remark, font, area.w);
  if (lines.size() > 2) {
    lines = {lines[0], figure::shorten_text(remark.substr(lines[0].size() + 1), font, area.w)};
  }
  const double spacing = font.size * 1.2;
  double middle = area.center().y - spacing * static_cast<double>(lines.size() - 1) / 2;
  for (const std::string& line : lines) {
    canvas.write(line, font, wrong ? canvas.colors().bad : canvas.colors().quiet, {area.x, middle},
                 0);
    middle += spacing;
  }
}

}  // namespace

void overlays::draw_count(const OverlayCanvas& canvas) {
  canvas.gathered.tallies += reading::tally_sentence(canvas.now, canvas.overlay) + " ";
}

double headline_width(const Canvas& canvas) {
  return headline_pill(canvas, reading::verdict(canvas.now)).size().x + 0.3 * canvas.em();
}

void draw_banner(const Canvas& canvas, const Rect& area) {
  const reading::Verdict said = reading::verdict(canvas.now);
  const double em = canvas.em();
  const bool has_room =
      !canvas.options.compact || area.w > std::max(17 * em, headline_width(canvas) + 5 * em);
  const std::string remark = has_room ? canvas.gathered.tallies + said.remark : "";

  Pill pill = headline_pill(canvas, said);
  const double room = area.w * (remark.empty() ? 1 : 0.6) - 2 * em;
  if (!canvas.options.compact || pill.size().x > area.w) {
    if (pill.size().x > room)
      pill.font = canvas.font(pill.font.face, 0.85 * pill.font.size / canvas.em());
    pill.text = figure::shorten_text(pill.text, pill.font, room);
  }
  const Vec2 size{pill.size().x + 0.3 * em, 1.8 * em};
  const Rect place{area.x, area.center().y - size.y / 2, size.x, size.y};
  add_pill(canvas.figure(), pill, place);
  canvas.stage.labels.push_back({place, pill.text});

  const double left = place.right() + 0.7 * em;
  if (remark.empty() || area.right() - left < 3 * em) return;
  draw_remark(canvas, remark, said.tone == reading::Verdict::Tone::Wrong,
              {left, area.y, area.right() - left, area.h});
}

}  // namespace hitbox::diagram
