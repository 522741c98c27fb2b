#include "ui/panels/lesson_panel.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/actions/pages.hpp"
#include "figure/text.hpp"

namespace hitbox::ui {
namespace {

std::string numbered_title(const lesson::Lesson& lesson) {
  return lesson.folder.empty() ? fmt::format("{}  {}", lesson.rank.order, lesson.title)
                               : lesson.title;
}

void draw_lesson_picker(Context& context, double width) {
  const App& app = context.app();
  // Listing the lessons reads them all, which can wait until the list is asked for.
  const bool open = is_dropped_down("Lesson");
  std::vector<lesson::LessonPointer> lessons;
  if (open) lessons = app.course.lessons();
  if (!std::ranges::contains(lessons, app.setup().lesson)) lessons.push_back(app.setup().lesson);

  std::vector<Choice> choices;
  std::string_view part;
  for (const lesson::LessonPointer& lesson : lessons) {
    const std::string_view heading =
        lesson->folder.empty() ? part_title(lesson->rank.part) : "Your own";
    choices.push_back({numbered_title(*lesson),
                       open ? progress_text(app.progress.tally(*lesson)) : "", theme().good,
                       std::string(std::exchange(part, heading) == heading ? "" : heading)});
  }
  std::size_t chosen = std::ranges::find(lessons, app.setup().lesson) - lessons.begin();
  if (dropdown("Lesson", choices, chosen, width)) context.issue(app::open_lesson, lessons[chosen]);
}

void draw_page_title(const std::string& title) {
  const figure::Font font{figure::Face::Bold, px(21)};
  figure::Figure lines{{width_or_rest(0), 0}};
  for (const std::string& line : figure::wrap_text(title, font, lines.size.x)) {
    lines.add(figure::set_text(line, font, theme().ink, {0, lines.size.y + font.size}));
    lines.size.y += std::round(font.size * 1.27);
  }
  surface().mark_text(title, picture(std::move(lines)), Role::Heading);
}

void draw_page_list(Context& context) {
  const App& app = context.app();
  const std::vector<lesson::Page>& pages = app.lesson().pages;
  for (std::size_t index = 0; index < pages.size(); ++index) {
    const bool done = pages[index].task && app.progress.is_done(app.lesson(), *pages[index].task);
    if (list_row({fmt::format("{}  {}", index + 1, pages[index].title), done ? "done" : "",
                  theme().good},
                 index == app.setup().page_index)) {
      context.issue(app::open_page, app.setup().lesson, index);
      ImGui::CloseCurrentPopup();
    }
  }
}

void draw_page_number(Context& context, const Rect& area) {
  const App& app = context.app();
  const std::optional<std::size_t> page = app.setup().page_index;
  const std::string_view word = area.w > px(100) ? "Page " : "";
  const std::string text =
      page ? fmt::format("{}{} of {}", word, *page + 1, app.lesson().pages.size()) : "Pages";
  move_cursor(area.corner());
  const Pressable press = pressable({"pages", text}, area.size(), Role::Menu);
  outline().last().expanded = ImGui::IsPopupOpen("Pages");
  if (press.hovered) paint_box(area, theme().paper, theme().border);
  paint_text(area, text, quiet_text(14.5), 0.5);
  tooltip("Go to a page");
  if (press.pressed) ImGui::OpenPopup("Pages");
  ImGui::SetNextWindowPos({px(8), static_cast<float>(area.y) - px(6)}, ImGuiCond_Always, {0, 1});
  ImGui::SetNextWindowSizeConstraints({px(400), 0}, {px(400), static_cast<float>(area.y) - px(12)});
  if (begin_list("Pages")) {
    draw_page_list(context);
    end_list();
  }
}

void draw_page_turner(Context& context, Rect area) {
  const App& app = context.app();
  const Rect back = cut_left(area, button_width("Back"));
  const Rect next = cut_right(area, button_width("Next"));
  move_cursor(back.corner());
  context.button(Do::PreviousPage, "Back");
  const bool last = app.setup().page_index == app.lesson().pages.size() - 1;
  move_cursor(next.corner());
  context.button(Do::NextPage, "Next", {.primary = true, .tooltip = last ? "Next lesson (N)" : ""});
  draw_page_number(context, {area.x + px(4), area.y, area.w - px(8), area.h});
}

}  // namespace

std::string_view part_title(lesson::Part part) {
  switch (part) {
    case lesson::Part::Core: return "The core";
    case lesson::Part::Games: return "Games";
    case lesson::Part::Further: return "Further";
  }
  return {};
}

std::string progress_text(tasks::Tally tally) {
  if (tally.done == 0) return {};
  return tally.done == tally.tasks ? "all done"
                                   : fmt::format("{} of {} done", tally.done, tally.tasks);
}

void LessonPanel::draw(Context& context, const Rect& area) {
  const Region region("Lesson");
  Rect rest = area;
  Rect top = cut_top(rest, px(54)).grown(-px(12));
  const double side = control_height() + px(2);
  move_cursor(cut_left(top, side + px(6)).corner());
  context.button(Do::Contents, Icon::Tiles, {.size = {side, side}});
  move_cursor(top.corner());
  draw_lesson_picker(context, top.w);
  draw_page_turner(context, cut_bottom(rest, control_height() + 2 * px(14)).grown(-px(14)));
  draw_page(context, rest);
}

void LessonPanel::draw_page(Context& context, const Rect& area) {
  const App& app = context.app();
  if (std::exchange(visit_, app.visit) != app.visit) ImGui::SetNextWindowScroll({0, 0});
  const Panel panel("Page", {area.x, area.y, area.w - 1, area.h}, {14, 3});
  const lesson::Page* page = app.setup().page();
  const std::string& own_title = page != nullptr ? page->title : app.lesson().title;
  draw_page_title(app.document.title.empty() ? own_title : app.document.title);
  if (!app.document.caption.empty()) paragraph(app.document.caption, {.color = theme().accent});
  const std::string_view text = page != nullptr ? page->text : app.lesson().summary;
  // The page's words may quote the numbers of its own scene.
  prose(app.on_fresh_scene() ? "This is a new scene. Read its numbers from the stage." : text);
  ImGui::Dummy({0, px(1)});
  if (app.setup().task() != nullptr) task_card_.draw(context);
  if (app.settings.show_notes && page != nullptr && !page->notes.empty()) {
    caption("For the teacher", bold_text(14, theme().quiet));
    prose(page->notes, 14);
  }
}

}  // namespace hitbox::ui
