#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The step's sentence, over the buttons and the slider that move through the run.
void draw_stepper(Context& context, const Rect& area);
double stepper_height(double width);
/// Whether a bar this wide must do with only its chief controls.
bool is_short_bar(double width);
/// That of the buttons of the stepper and of a game.
double transport_height();

struct IconCommand {
  Do id;
  Icon icon;
  bool primary = false;
};

// What a game's bar has too. The first takes its room from the left of `row`, and the counters from
// its right.
void draw_icon_commands(Context& context, Rect& row, const std::vector<IconCommand>& commands);
void draw_counter(Rect& row, std::string_view text, std::string_view widest);
void draw_counter_between(Context& context, Rect& row, std::string_view text,
                          std::string_view widest, Do back, Do forward);
/// The count of a run's steps, between the buttons for one step back and forward.
void draw_step_counter(Context& context, Rect& row, std::string_view text, std::size_t count,
                       Do back, Do forward);
std::vector<SliderStop> slider_stops(std::span<const reading::KeyStep> keys);
/// A dropdown of speeds. Gives the one that was picked in this frame.
std::optional<double> speed_picker(std::string_view name, const std::vector<std::string>& titles,
                                   std::span<const double> speeds, double speed, const Rect& area);
/// One large line if that is enough, and else as many smaller ones as fit.
void draw_sentence(const std::string& text, figure::Color color, const Rect& area);

}  // namespace hitbox::ui
