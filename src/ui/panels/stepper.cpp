#include "ui/panels/stepper.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/actions/attempts.hpp"
#include "base/words.hpp"
#include "figure/text.hpp"
#include "reading/narration.hpp"

namespace hitbox::ui {
namespace {

void draw_step_sentence(const App& app, const Rect& area) {
  const app::Workbench& workbench = app.workbench;
  const std::optional<Error>& error = workbench.error();
  if (app.workbench.painting())
    return draw_sentence("You are painting the scene as it is before the first step.", theme().ink,
                         area);
  const bool held_back = error && !workbench.run().error();
  if (held_back && app.editing) {
    return draw_sentence("The picture is from before the error, and waits for you to mend it.",
                         theme().quiet, area);
  }
  // A run that failed part of the way can still be stepped through, up to its error.
  if (held_back || (error && workbench.at_end())) {
    const Place& place = error->place();
    const bool here = place.line > 0 && place.file == app.setup().code().file;
    // A lesson's own file has lines that are not shown, so its numbers would mislead.
    const std::string line = app.setup().edited ? fmt::format("Line {}: ", place.line) : "";
    return draw_sentence(with_quotes(here ? line + error->message() : error->what()), theme().bad,
                         area);
  }
  draw_sentence(reading::sentence(workbench.moment()), theme().ink, area);
}

void draw_scrubber(Context& context, const Rect& area) {
  const app::Workbench& workbench = context.workbench();
  std::size_t step = context.app().workbench.painting() ? 0 : workbench.moment().step;
  move_cursor(area.corner());
  ImGui::BeginDisabled(!command(Do::Play).available(context.app()));
  // Their names and their number could give a prediction away.
  const std::vector<SliderStop> stops =
      workbench.hidden ? std::vector<SliderStop>() : slider_stops(workbench.key_steps());
  const bool moved = slider("Steps", step, workbench.step_count(), area.size(), stops);
  if (ImGui::IsItemActivated() || (moved && !ImGui::IsItemActive()))
    context.issue(&app::Workbench::prepare_to_step);
  ImGui::EndDisabled();
  if (moved) context.issue(&app::Workbench::pause_at, step);
}

std::string step_count_text(const App& app) {
  const app::Workbench& workbench = app.workbench;
  if (app.workbench.painting()) return "Painting";
  if (workbench.busy() && workbench.run().trace() == nullptr) return "Running…";
  if (workbench.hidden) return "Hidden";
  if (workbench.step_count() == 0) return "No steps";
  return fmt::format("Step {} of {}{}", workbench.step(), workbench.step_count(),
                     workbench.run().trace()->truncated() ? "+" : "");
}

}  // namespace

void draw_sentence(const std::string& text, figure::Color color, const Rect& area) {
  figure::Font font{figure::Face::Medium, px(18)};
  if (figure::text_width(text, font) > area.w || is_short_bar(area.w)) font.size = px(15);
  const double spacing = font.size * 1.28;
  const auto most = static_cast<std::size_t>(std::max(2.0, area.h / spacing));
  std::vector<std::string> lines = figure::wrap_text(text, font, area.w);
  const bool cut = lines.size() > most;
  if (cut) {
    lines[most - 1] = figure::shorten_text(lines[most - 1] + " " + lines[most], font, area.w);
    lines.resize(most);
  }
  figure::Figure picture{area.size()};
  double middle = area.h / 2 - spacing * (static_cast<double>(lines.size()) - 1) / 2;
  for (const std::string& line : lines) {
    picture.add(figure::set_text(line, font, color, {0, figure::centered_baseline(middle, font)}));
    middle += spacing;
  }
  move_cursor(area.corner());
  surface().mark_text(text, ui::picture(std::move(picture)));
  if (cut) tooltip(text);
}

std::optional<double> speed_picker(std::string_view name, const std::vector<std::string>& titles,
                                   std::span<const double> speeds, double speed, const Rect& area) {
  const std::vector<Choice> choices(titles.begin(), titles.end());
  std::size_t chosen = std::ranges::lower_bound(speeds, speed) - speeds.begin();
  move_cursor({area.x, area.center().y - control_height() / 2 - px(1)});
  return dropdown(name, choices, chosen, area.w) ? std::optional(speeds[chosen]) : std::nullopt;
}

void draw_icon_commands(Context& context, Rect& row, const std::vector<IconCommand>& commands) {
  const double width = std::max<double>(px(39), control_height());
  for (const IconCommand& each : commands) {
    move_cursor(cut_left(row, width + px(5)).corner());
    context.button(each.id, each.icon, {.primary = each.primary, .size = {width, row.h}});
  }
  cut_left(row, px(7));
}

void draw_counter(Rect& row, std::string_view text, std::string_view widest) {
  label_at(cut_right(row, text_size(widest, quiet_text()).x + px(6)), text, quiet_text(), 1);
}

void draw_counter_between(Context& context, Rect& row, std::string_view text,
                          std::string_view widest, Do back, Do forward) {
  const double side = layout().touch ? control_height() : px(26);
  const auto small_button = [&](Do id, Icon icon) {
    move_cursor({cut_right(row, side).x, row.center().y - side / 2});
    context.button(id, icon, {.size = {side, side}});
  };
  small_button(forward, Icon::Right);
  label_at(cut_right(row, text_size(widest, quiet_text(14)).x), text, quiet_text(14), 0.5);
  small_button(back, Icon::Left);
  cut_right(row, px(10));
}

void draw_step_counter(Context& context, Rect& row, std::string_view text, std::size_t count,
                       Do back, Do forward) {
  // Wide enough for any step of this run, so that the slider keeps its length.
  const std::string widest = fmt::format("Step {0} of {0}+", std::max<std::size_t>(count, 888));
  draw_counter_between(context, row, text, widest, back, forward);
}

std::vector<SliderStop> slider_stops(std::span<const reading::KeyStep> keys) {
  return transformed(keys,
                     [](const reading::KeyStep& key) { return SliderStop{key.step, key.name}; });
}

bool is_short_bar(double width) { return width < px(560); }

double transport_height() { return std::max<double>(px(35), control_height()); }

double stepper_height(double width) {
  if (!layout().has_tabs()) return px(65) + transport_height();
  return px(is_short_bar(width) && layout().room.y >= 640 ? 66 : 48) + transport_height();
}

void draw_stepper(Context& context, const Rect& area) {
  const Region region("Steps");
  const app::Workbench& workbench = context.workbench();
  Rect rest = layout().has_tabs()
                  ? Rect{area.x + px(10), area.y + px(2), area.w - px(20), area.h - px(7)}
                  : Rect{area.x + px(20), area.y + px(5), area.w - px(34), area.h - px(18)};
  Rect row = cut_bottom(rest, transport_height());
  if (!is_short_bar(area.w) && workbench.can_watch_move()) {
    const Rect place = cut_right(rest, button_width("Watch the move"));
    move_cursor({place.x, std::floor(place.center().y - control_height() / 2)});
    context.button(Do::WatchMove, "Watch the move");
    cut_right(rest, px(10));
  }
  draw_step_sentence(context.app(), rest);

  const bool is_asking =
      workbench.hidden && app::has_task(workbench.setup(), lesson::TaskKind::Predict);
  if (is_asking && layout().has_tabs() && !context.app().embedded && !context.app().presenting()) {
    move_cursor(row.corner());
    if (button({"to-question", "Back to the question"}, {.primary = true, .size = row.size()}))
      context.tab = Tab::Lesson;
    return;
  }
  const bool play_leads = workbench.at_end() || workbench.playing();
  const IconCommand play{Do::Play, workbench.playing() ? Icon::Pause : Icon::Play, play_leads};
  if (is_short_bar(area.w)) {
    draw_icon_commands(
        context, row,
        {{Do::PreviousKey, Icon::Back}, play, {Do::NextKey, Icon::Forward, !play_leads}});
    const std::size_t count = workbench.hidden ? 0 : workbench.step_count();
    if (count > 0)
      draw_counter(row, fmt::format("{}/{}", workbench.step(), count),
                   fmt::format("{0}/{0}", count));
    return draw_scrubber(context, row);
  }
  draw_icon_commands(context, row,
                     {{Do::First, Icon::First},
                      {Do::PreviousKey, Icon::Back},
                      play,
                      {Do::NextKey, Icon::Forward, !play_leads},
                      {Do::Last, Icon::Last}});
  // The Step menu has the rest.
  if (area.w < px(720)) {
    draw_counter(row, step_count_text(context.app()), "Step 888 of 888");
    return draw_scrubber(context, row);
  }
  const auto titles =
      as_words(app::play_speeds, [](double speed) { return number_text(speed) + "×"; });
  const auto speed = speed_picker("Speed", titles, app::play_speeds, context.app().settings.speed,
                                  cut_left(row, px(80)));
  if (speed) context.issue(app::choose_speed, *speed);
  tooltip("Key steps a second. From 10×, it plays every step.");
  cut_left(row, px(10));
  draw_step_counter(context, row, step_count_text(context.app()), workbench.step_count(), Do::Back,
                    Do::Forward);
  draw_scrubber(context, row);
}

}  // namespace hitbox::ui
