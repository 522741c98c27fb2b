#include "ui/panels/contents.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "app/actions/pages.hpp"
#include "base/words.hpp"
#include "diagram/game/field.hpp"
#include "diagram/prose.hpp"
#include "diagram/stage.hpp"
#include "diagram/worksheet/paper_words.hpp"
#include "figure/text.hpp"
#include "ui/panels/lesson_panel.hpp"
#include "ui/panels/menu_bar.hpp"

namespace hitbox::ui {
namespace {

void draw_contents_heading(Context& context) {
  constexpr std::string_view heading = "Collision detection, one step at a time";
  if (layout().has_tabs()) {
    paragraph(heading, bold_text(21));
  } else {
    label(heading, bold_text(27));
    align_right(button_width("Carry on"));
    draw_carry_on(context);
  }
  paragraph("Drag the shapes, and step through the code that decides whether they hit.",
            quiet_text(16));
}

void paint_summary(Rect area, const std::string& summary) {
  const TextStyle style{figure::Face::Regular, 13.5, theme().quiet};
  // The margin allows for ImGui's text being a little wider than a figure's.
  for (const std::string& line :
       figure::wrap_text(summary, {style.face, px(style.size)}, area.w * 0.94)) {
    if (area.h >= px(18)) paint_text(cut_top(area, px(18)), line, style);
  }
}

void draw_own_game_card(Context& context, double width) {
  const App& app = context.app();
  const std::string title = "Your own game";
  std::string words =
      "Play a pygame program or a sketch of yours, rewind it, and ask why things did or did not "
      "hit. ";
  words += layout().touch ? "Tap here to choose its file, or a zip of it with its pictures."
                          : "Click here to choose its file, or drop or paste it on this window.";
  if (app.own_game)
    words = fmt::format("Go back to {}. To open another, use the File menu.", app.own_game->name());
  const double margin = px(12);
  figure::Figure summary =
      diagram::draw_prose(diagram::verbatim(words), width - 2 * margin, figure_style(14));
  const Pressable card =
      pressable({"own-game", title}, {width, summary.size.y + px(26) + 2 * margin - px(4)});
  outline().last().spoken = in_a_row({title + ":", words});
  if (card.pressed) context.issue(app.own_game ? Do::ShowOwnGame : Do::OpenGame);
  paint_box(card.area, mixed(theme().paper, theme().accent, card.hovered ? 0.06 : 0),
            card.hovered ? theme().accent : theme().border, 10);
  Rect rest = card.area.grown(-margin).moved({0, -px(3)});
  paint_text(cut_top(rest, px(26)), title, bold_text(15.5));
  surface().show({std::move(summary), rest.corner()});
}

void paint_tally(Rect area, const lesson::Lesson& lesson, tasks::Tally tally) {
  if (tally.done == 0) {
    return paint_text(area, counted(std::ssize(lesson.pages), "page"), quiet_text(13));
  }
  label_at(cut_right(area, px(92)), progress_text(tally), bold_text(13, theme().good), 1);
  Rect bar = Rect::around(area.center(), {area.w, px(6)});
  paint_box(bar, theme().border, {}, 3);
  bar.w *= 1.0 * tally.done / tally.tasks;
  paint_box(bar, theme().good, {}, 3);
}

}  // namespace

void ContentsPage::draw(Context& context, const Rect& area) {
  if (std::exchange(theme_name_, surface().theme_name()) != surface().theme_name())
    thumbnails_.clear();
  deadline_ = app::Clock::now() + 3 * app::slice_of_frame;
  const Region region("All lessons");
  const Panel panel("Contents", area, layout().has_tabs() ? Vec2{12, 12} : Vec2{36, 24});
  draw_contents_heading(context);

  draw_own_game_card(context, width_or_rest(0));
  const double gap = px(14);
  const double room = width_or_rest(0) + gap;
  const int columns = std::max(
      1, static_cast<int>(room / (px(layout().form == Layout::Form::Columns ? 360 : 320) + gap)));
  std::string part;
  int column = 0;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, to_imgui(Vec2{gap, gap}));
  std::vector<lesson::LessonPointer> lessons = context.app().kept_lessons;
  lessons.append_range(context.app().course.lessons());
  for (const lesson::LessonPointer& lesson : lessons) {
    const std::string title(lesson->folder.empty() ? part_title(lesson->rank.part)
                                                   : "From zips and links");
    if (std::exchange(part, title) != title) {
      ImGui::Dummy({0, 0});
      label(title, bold_text(18, theme().accent));
      column = 0;
    }
    if (column++ % columns != 0) ImGui::SameLine();
    draw_card(context, lesson, std::floor(room / columns - gap));
  }
  ImGui::PopStyleVar();
}

void ContentsPage::draw_card(Context& context, const lesson::LessonPointer& lesson, double width) {
  const App& app = context.app();
  const bool is_narrow = width < px(360);
  const Pressable card =
      pressable({tasks::work_key(*lesson), lesson->title}, {width, px(is_narrow ? 140 : 128)});
  const tasks::Tally tally = app.progress.tally(*lesson);
  outline().last().spoken = in_a_row({lesson->title + ":", lesson->summary, progress_text(tally)});
  if (card.pressed) context.issue(app::open_lesson, lesson);
  if (!ImGui::IsItemVisible()) return;
  const bool present = tasks::work_key(*lesson) == tasks::work_key(app.lesson());
  paint_box(card.area, mixed(theme().paper, theme().accent, card.hovered ? 0.06 : 0),
            present || card.hovered ? theme().accent : theme().border, 10, present ? 2 : 1);
  Rect rest = card.area.grown(-px(10));
  const std::string title = lesson->folder.empty()
                                ? fmt::format("{}  {}", lesson->rank.order, lesson->title)
                                : lesson->title;
  if (is_narrow) paint_text(cut_top(rest, px(26)).moved({0, -px(3)}), title, bold_text(15.5));
  draw_thumbnail(app, lesson, cut_left(rest, px(is_narrow ? 84 : 128)));
  cut_left(rest, px(12));
  if (!is_narrow) paint_text(cut_top(rest, px(26)), title, bold_text(15.5));
  paint_tally(cut_bottom(rest, px(20)), *lesson, tally);
  paint_summary(rest, lesson->summary);
}

void ContentsPage::draw_thumbnail(const App& app, const lesson::LessonPointer& lesson,
                                  const Rect& area) {
  auto& [run, picture] = thumbnails_[(lesson->folder / lesson->id).string()];
  if (picture.size != area.size()) surface().wake_in(0);
  if (picture.size != area.size() && app::Clock::now() < deadline_) {
    const Rect whole{0, 0, area.w, area.h};
    const lesson::Setup setup = lesson::Setup::of_lesson(app.course, lesson);
    if (!run && !game::can_play(setup)) run = std::make_shared<judge::Run>(setup);
    if (!run) {
      picture = diagram::draw_field({{game::make_frame(0, setup.scene, {}, nullptr)}},
                                    {.area = whole, .style = figure_style(9), .thumbnail = true})
                    .figure;
    } else if (app::work_for_a_slice([&](Work budget) { return run->advance(budget); })) {
      const diagram::StageOptions options{.area = whole,
                                          .view = diagram::fitted_view(*run),
                                          .style = figure_style(9),
                                          .thumbnail = true};
      picture = diagram::draw_stage({run, run->step_count()}, options).figure;
      run.reset();
    }
  }
  surface().show({picture, area.corner()});
}

}  // namespace hitbox::ui
