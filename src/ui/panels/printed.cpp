#include "ui/panels/printed.hpp"

#include <algorithm>

namespace hitbox::ui {
namespace {

constexpr std::size_t longest_printed = 10'000;

}  // namespace

void draw_printed_panel(std::string_view output, const Rect& area, bool grows) {
  Rect rest = area.grown(-1);
  const Rect heading = cut_top(rest, px(25));
  label_at({heading.x + px(11), heading.y + px(2), heading.w - px(22), heading.h}, "Printed",
           bold_text(13.5, theme().accent));
  const Panel panel("Printed", rest, {11, 2});
  if (output.empty()) return paragraph("Nothing, so far.", quiet_text(14));
  const bool is_at_end = ImGui::GetScrollY() >= ImGui::GetScrollMaxY();
  if (output.ends_with('\n')) output.remove_suffix(1);
  paragraph(output.substr(0, longest_printed), {figure::Face::Code, 13.5});
  if (grows && is_at_end) ImGui::SetScrollHereY(1);
}

void draw_printed(std::string_view output, Rect& area, bool grows) {
  if (output.empty()) return;
  const auto lines =
      std::min<std::ptrdiff_t>(std::ranges::count(output.substr(0, longest_printed), '\n'), 3);
  const Rect strip = cut_bottom(area, px(34) + px(17) * std::max(1.0, static_cast<double>(lines)));
  rule_above(strip);
  draw_printed_panel(output, strip, grows);
}

}  // namespace hitbox::ui
