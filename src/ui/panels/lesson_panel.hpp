#pragma once

#include <string>

#include "ui/panels/context.hpp"
#include "ui/panels/task_card.hpp"

namespace hitbox::ui {

/// The lesson picker, the page's text and task, and the way to other pages.
class LessonPanel {
 public:
  void draw(Context& context, const Rect& area, bool with_turner);

 private:
  void draw_turner(Context& context, Rect area);
  void draw_page(Context& context, const Rect& area);

  TaskCard task_card_;
  bool task_is_below_ = false;  ///< Out of sight, in the last frame.
  bool wants_task_ = false;
  std::size_t visit_ = 0;
};

void draw_page_title(const std::string& title);
/// Space that opens the list of pages. The caller paints its `text`.
void page_list_button(Context& context, std::string_view text, Vec2 size);

std::string_view part_title(lesson::Part part);
/// "3 of 8 done", or nothing for a lesson that has not been begun.
std::string progress_text(tasks::Tally tally);

}  // namespace hitbox::ui
