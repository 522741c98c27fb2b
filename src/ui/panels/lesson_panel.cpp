#include "ui/panels/lesson_panel.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/actions/attempts.hpp"
#include "app/actions/homework.hpp"
#include "app/actions/pages.hpp"
#include "app/actions/starters.hpp"
#include "base/say.hpp"
#include "diagram/worksheet/paper_words.hpp"
#include "figure/text.hpp"
#include "reading/narration.hpp"
#include "ui/panels/homework_page.hpp"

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

void draw_way_to_contents(Context& context, Rect area, double side) {
  move_cursor(area.corner());
  if (const auto& homework = context.app().homework) {
    const std::string words = "Homework: " + tasks_left_text(homework->work);
    return context.button(Do::Contents, words,
                          {.tooltip = "All of its tasks", .size = {area.w, side}});
  }
  context.button(Do::Contents, Icon::Tiles, {.size = {side, side}});
  cut_left(area, side + px(6));
  move_cursor(area.corner());
  draw_lesson_picker(context, area.w);
}

/// The page's own words may quote the numbers of its own scene.
std::string page_text(const App& app) {
  const lesson::Page* page = app.setup().page();
  if (page == nullptr) return app.lesson().summary;
  if (!app.on_fresh_scene()) return page->text;
  if (!layout().has_tabs()) return diagram::text_for_variant(*page);
  // The stepper has the numbers too, but is on another tab.
  return fmt::format("{}\n\n{}", diagram::text_for_variant(*page),
                     diagram::verbatim(reading::given_numbers(app.workbench.scene())));
}

void draw_starter_buttons(Context& context) {
  if (!command(Do::SaveStarter).offered(context.app())) return;
  context.button(Do::SaveStarter, "Save the game…", {.primary = true});
  flow(button_width("Copy it"));
  context.button(Do::CopyStarter, "Copy it");
  const std::string_view library = starter_library(context.app()).title;
  paragraph(starter_is_own(context.app())
                ? say("A whole {library} game, built round your own code.", "library"_a = library)
                : say("A whole {library} game, built round this rule.", "library"_a = library),
            quiet_text(13.5));
}

void draw_page_list(Context& context) {
  const App& app = context.app();
  const std::vector<lesson::Page>& pages = app.lesson().pages;
  for (std::size_t index = 0; index < pages.size(); ++index) {
    if (app.homework && app.homework->work.assignment().number_of(index) == 0) continue;
    const bool done = pages[index].task && app.progress.is_done(app.lesson(), *pages[index].task);
    const Choice row = app.homework ? task_choice(app.homework->work, index)
                                    : Choice{fmt::format("{}  {}", index + 1, pages[index].title),
                                             done ? "done" : "", theme().good};
    if (list_row(row, index == app.setup().page_index)) {
      context.issue(app::open_page, app.setup().lesson, index);
      ImGui::CloseCurrentPopup();
    }
    if (index == app.setup().page_index && ImGui::IsWindowAppearing()) ImGui::SetScrollHereY();
  }
}

void draw_page_number(Context& context, const Rect& area) {
  const App& app = context.app();
  const std::optional<app::PageNumber> page = page_number(app);
  const std::string_view word = area.w <= px(100) ? "" : app.homework ? "Task " : "Page ";
  const std::string text =
      page ? fmt::format("{}{} of {}", word, page->number, page->count) : "Pages";
  move_cursor(area.corner());
  page_list_button(context, text, area.size());
  paint_text(area, text, quiet_text(14.5), 0.5);
}

}  // namespace

void draw_page_title(const std::string& title) {
  const figure::Font font{figure::Face::Bold, px(layout().has_tabs() ? 19 : 21)};
  figure::Figure lines{{width_or_rest(0), 0}};
  for (const std::string& line : figure::wrap_text(title, font, lines.size.x)) {
    lines.add(figure::set_text(line, font, theme().ink, {0, lines.size.y + font.size}));
    lines.size.y += std::round(font.size * 1.27);
  }
  surface().mark_text(title, picture(std::move(lines)), Role::Heading);
}

void page_list_button(Context& context, std::string_view text, Vec2 size) {
  const Pressable press = pressable({"pages", text}, size, Role::Menu);
  outline().last().expanded = ImGui::IsPopupOpen("Pages");
  if (press.hovered) paint_box(press.area, theme().paper, theme().border);
  tooltip("Go to a page");
  if (press.pressed) ImGui::OpenPopup("Pages");
  const Vec2 screen = from_imgui(ImGui::GetIO().DisplaySize);
  const bool upward = press.area.y > screen.y / 2;
  const double edge = upward ? press.area.y - px(6) : press.area.bottom() + px(6);
  const double width = std::min<double>(px(400), screen.x - px(16));
  ImGui::SetNextWindowPos(to_imgui(Vec2{px(8), edge}), ImGuiCond_Always, {0, upward ? 1.0F : 0.0F});
  ImGui::SetNextWindowSizeConstraints(
      to_imgui(Vec2{width, 0}), to_imgui(Vec2{width, (upward ? edge : screen.y - edge) - px(6)}));
  if (begin_list("Pages")) {
    draw_page_list(context);
    end_list();
  }
}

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

void LessonPanel::draw(Context& context, const Rect& area, bool with_turner) {
  const Region region("Lesson");
  Rect rest = area;
  if (layout().has_tabs()) {
    cut_top(rest, px(7));
  } else {
    const double side = control_height() + px(2);
    Rect top = cut_top(rest, side + px(23)).grown(-px(12));
    draw_way_to_contents(context, top, side);
  }
  const double margin = px(layout().has_tabs() ? 6 : 14);
  if (with_turner) {
    const Rect strip = cut_bottom(rest, control_height() + 2 * margin);
    if (layout().has_tabs()) {
      fill_area(strip, theme().panel);
      rule_above(strip);
    }
    draw_turner(context, strip.grown(-margin));
  }
  draw_page(context, rest);
}

void LessonPanel::draw_turner(Context& context, Rect area) {
  const App& app = context.app();
  const double least = layout().has_tabs() ? px(84) : 0;
  const Rect back = cut_left(area, std::max(button_width("Back"), least));
  const Rect next = cut_right(area, std::max(button_width("Next"), least));
  move_cursor(back.corner());
  context.button(Do::PreviousPage, "Back", {.size = back.size()});
  const bool last = !app.homework && app.setup().page_index == app.lesson().pages.size() - 1;
  // On a small screen, Next must not look like the thing to do while there is a task.
  const bool waits = layout().has_tabs() && app.setup().task() != nullptr && !is_task_done(app);
  move_cursor(next.corner());
  context.button(
      Do::NextPage, "Next",
      {.primary = !waits, .tooltip = last ? "Next lesson (N)" : "", .size = next.size()});
  area = {area.x + px(4), area.y, area.w - px(8), area.h};
  if (!layout().has_tabs()) return draw_page_number(context, area);
  if (!task_is_below_) return;
  move_cursor(area.corner());
  wants_task_ = button({"to-task", "Your task ↓"}, {.primary = true, .size = area.size()});
}

void LessonPanel::draw_page(Context& context, const Rect& area) {
  const App& app = context.app();
  if (std::exchange(visit_, app.visit) != app.visit) ImGui::SetNextWindowScroll({0, 0});
  const Panel panel("Page", {area.x, area.y, area.w - 1, area.h}, {14, 3});
  const lesson::Page* page = app.setup().page();
  const std::string& own_title = page != nullptr ? page->title : app.lesson().title;
  draw_page_title(app.document.title.empty() ? own_title : app.document.title);
  if (!app.document.caption.empty()) paragraph(app.document.caption, {.color = theme().accent});
  prose(app, page_text(app));
  ImGui::Dummy({0, px(1)});
  if (page != nullptr && page->starter) draw_starter_buttons(context);
  const bool was_below = std::exchange(task_is_below_, false);
  if (app.setup().task() != nullptr) {
    const double top = ImGui::GetCursorScreenPos().y;
    if (std::exchange(wants_task_, false))
      ImGui::SetScrollFromPosY(static_cast<float>(top - area.y - px(4)), 0);
    task_card_.draw(context);
    const double hidden = task_card_.asking_bottom() - area.bottom();
    task_is_below_ = hidden > px(4) && top > area.y + px(24) && !app.attempt.feedback;
  }
  if (task_is_below_ != was_below) surface().wake_in(0);
  if (app.settings.show_notes && !app.homework && page != nullptr && !page->notes.empty()) {
    caption("For the teacher", bold_text(14, theme().quiet));
    prose(app, page->notes, 14);
  }
}

}  // namespace hitbox::ui
