#include "ui/panels/listing_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "app/actions/games.hpp"
#include "app/actions/homework.hpp"
#include "base/say.hpp"

namespace hitbox::ui {
namespace {

void draw_in_place_of_code(const char* name, const Rect& area, int task) {
  const Panel panel(name, area, {16, 14});
  paragraph(
      say("This code is the answer to task {task}, so it is hidden until you have that right.",
          "task"_a = task),
      bold_text(14.5, theme().quiet));
  paragraph("You can answer from the page and the picture, or do that task first.", quiet_text(14));
}

}  // namespace

void ListingView::draw(Context& context, const reading::Moment& moment, const Rect& area,
                       const diagram::Style& style) {
  const App& app = context.app();
  if (const int task = task_answered_by(app, moment.run->setup()); task > 0)
    return draw_in_place_of_code(name_, area, task);
  const bool stepped =
      std::exchange(step_, moment.step) != moment.step && !app.workbench.dragging();
  const std::tuple layout{area.size(), style.em, app.language()};
  const bool reflowed = std::exchange(layout_, layout) != layout;
  if (std::exchange(visit_, app.visit) != app.visit || stepped || reflowed) scroll_.reset();

  const Panel panel(name_, area, {}, no_scrolling);
  diagram::Listing listing = diagram::draw_listing(moment, {.area = {0, 0, area.w - px(4), area.h},
                                                            .style = style,
                                                            .language = app.language(),
                                                            .focus = context.focus(),
                                                            .scroll = scroll_,
                                                            .has_scroll_bar = true,
                                                            .memo = &memo_});
  mark_listing(name_, area, moment);
  surface().show({std::move(listing.figure), area.corner()});
  if (double scroll = listing.scroll; scroller(area, listing.height, scroll)) {
    scroll_ = scroll;
    surface().wake_in(0);
  }
  handle_pointer(context, listing, area);
}

void ListingView::handle_pointer(Context& context, const diagram::Listing& listing,
                                 const Rect& area) const {
  move_cursor(area.corner());
  const Pressable lines =
      pressable(name_, area.size() - Vec2{listing.height > area.h ? scroller_width() : 0, 0},
                Role::Decoration);
  const Vec2 at = pointer() - area.corner();
  if (lines.hovered) context.hover(diagram::focus_at(listing.targets, at));
  const bool in_game = is_inspecting(context.app());
  int number = 0;
  for (const diagram::ListingRow& row : listing.rows) {
    surface().mark(fmt::format("{} row {}", name_, ++number), row.area.moved(area.corner()));
    if (!leads_ || !lines.hovered || !row.step || (!in_game && context.workbench().hidden))
      continue;
    if (!row.area.contains(at)) continue;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (!lines.pressed || touch().has_strayed()) continue;
    in_game ? context.issue(app::go_to_step_of_call, *row.step)
            : context.issue(&app::Workbench::pause_at, *row.step);
  }
}

diagram::Style code_style(double width) {
  return {surface().theme_name(),
          std::clamp<double>(std::floor(width / 30), px(layout().has_tabs() ? 13 : 13.5), px(16))};
}

}  // namespace hitbox::ui
