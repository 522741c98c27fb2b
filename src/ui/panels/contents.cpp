#include "ui/panels/contents.hpp"

#include <optional>
#include <utility>

#include <fmt/format.h>

#include "app/actions/pages.hpp"
#include "base/words.hpp"
#include "diagram/game/field.hpp"
#include "diagram/prose.hpp"
#include "diagram/stage.hpp"
#include "diagram/worksheet/paper_words.hpp"
#include "ui/panels/lesson_panel.hpp"
#include "ui/panels/menu_bar.hpp"
#include "ui/widgets/cards.hpp"

namespace hitbox::ui {
namespace {

void draw_contents_heading(Context& context, SearchBox& search) {
  constexpr std::string_view heading = "Collision detection, one step at a time";
  constexpr std::string_view about =
      "Drag the shapes, and step through the code that decides whether they hit.";
  if (layout().has_tabs()) {
    paragraph(heading, bold_text(21));
  } else {
    label(heading, bold_text(27));
    align_right(button_width("Carry on"));
    draw_carry_on(context);
  }
  const double field = px(300);
  if (text_size(about, quiet_text(16)).x + field + px(24) > width_or_rest(0)) {
    paragraph(about, quiet_text(16));
    return search.draw_field(context, 0);
  }
  caption(about, quiet_text(16));
  align_right(field);
  search.draw_field(context, field);
}

void draw_section_title(std::string_view title) {
  ImGui::Dummy({0, 0});
  label(title, bold_text(18, theme().accent));
}

const app::LearningPath& draw_path_picker(Context& context) {
  const std::vector<app::LearningPath>& paths = app::learning_paths();
  const app::LearningPath& path = app::learning_path(context.app().settings.path);
  auto chosen = static_cast<std::size_t>(&path - paths.data());
  if (chips("Path", as_words(paths, &app::LearningPath::title), chosen))
    context.issue(app::choose_path, paths[chosen].id);
  paragraph(path.about, quiet_text());
  return path;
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
  const Pressable press =
      card({"own-game", title}, {width, summary.size.y + px(26) + 2 * margin - px(4)});
  outline().last().spoken = in_a_row({title + ":", words});
  if (press.pressed) context.issue(app.own_game ? Do::ShowOwnGame : Do::OpenGame);
  Rect rest = press.area.grown(-margin).moved({0, -px(3)});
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
  const Panel panel("Contents", area, layout().has_tabs() ? Vec2{12, 12} : Vec2{36, 18});
  take_keyboard();
  draw_contents_heading(context, search_);
  if (search_.has_query()) return search_.draw_results(context);

  const App& app = context.app();
  if (!app.kept_lessons.empty()) {
    draw_section_title("From zips and links");
    draw_cards(context, app.kept_lessons, false);
  }
  ImGui::Dummy({0, 0});
  const app::LearningPath& path = draw_path_picker(context);
  draw_cards(context, path.lessons(app.course), path.lesson_ids.empty());

  draw_section_title("What is your game doing?");
  draw_own_game_card(context, width_or_rest(0));
  ImGui::Dummy({0, 0});
  symptoms_.draw(context, deadline_);
}

/// Tab and the arrows start among the cards, and not among the menus.
void ContentsPage::take_keyboard() {
  const int frame = ImGui::GetFrameCount();
  const bool appears = std::exchange(drawn_in_, frame) + 1 < frame;
  if (!any_popup_open() && (appears || ImGui::IsKeyPressed(ImGuiKey_Tab))) ImGui::SetWindowFocus();
}

void ContentsPage::draw_cards(Context& context, std::span<const lesson::LessonPointer> lessons,
                              bool in_parts) {
  CardGrid grid(layout().form == Layout::Form::Columns ? 360 : 320);
  std::optional<lesson::Part> part;
  for (const lesson::LessonPointer& lesson : lessons) {
    if (in_parts && std::exchange(part, lesson->rank.part) != lesson->rank.part) {
      label(part_title(lesson->rank.part), bold_text(18, theme().accent));
      grid.begin_row();
    }
    grid.next();
    draw_card(context, lesson, grid.card_width());
  }
}

void ContentsPage::draw_card(Context& context, const lesson::LessonPointer& lesson, double width) {
  const App& app = context.app();
  const bool is_narrow = width < px(360);
  const std::string key = tasks::work_key(*lesson);
  const Pressable press = card({key, lesson->title}, {width, px(is_narrow ? 140 : 124)},
                               key == tasks::work_key(app.lesson()));
  const tasks::Tally tally = app.progress.tally(*lesson);
  outline().last().spoken = in_a_row({lesson->title + ":", lesson->summary, progress_text(tally)});
  if (press.pressed) context.issue(app::open_lesson, lesson);
  if (!ImGui::IsItemVisible()) return;
  Rect rest = press.area.grown(-px(10));
  const std::string title = lesson->folder.empty()
                                ? fmt::format("{}  {}", lesson->rank.order, lesson->title)
                                : lesson->title;
  if (is_narrow) paint_text(cut_top(rest, px(26)).moved({0, -px(3)}), title, bold_text(15.5));
  draw_thumbnail(app, lesson, cut_left(rest, px(is_narrow ? 84 : 128)));
  cut_left(rest, px(12));
  if (!is_narrow) paint_text(cut_top(rest, px(26)), title, bold_text(15.5));
  paint_tally(cut_bottom(rest, px(20)), *lesson, tally);
  paint_wrapped(rest, lesson->summary, card_text());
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
