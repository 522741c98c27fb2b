#include "ui/games/own_news.hpp"

#include <filesystem>

#include "base/say.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {
namespace {

std::string playing_text(const app::OwnPlay& play) {
  if (play.is_replaying()) {
    return layout().touch ? "This is a replay. Touch the game or a key to take over from here."
                          : "This is a replay. Press a key to take over from here. Esc pauses.";
  }
  return layout().touch ? "You are playing." : "You are playing. Esc pauses.";
}

std::string picking_text(const app::OwnPlay& play) {
  const replay::Game& game = play.game();
  if (play.pointed()) {
    return say("This is {shape}. Enter picks it, and Tab goes to the next.",
               "shape"_a = game.name_of(*play.pointed()));
  }
  return say("Now pick a second shape, to ask why it did or did not hit {shape}.",
             "shape"_a = game.name_of(*play.picked()));
}

std::string ending_text(const app::OwnPlay& play) {
  if (play.last() == 0)
    return play.file().code.file.contains(".py")
               ? "The program ended without showing a frame. A game's loop calls "
                 "pygame.display.flip()."
               : "The program ended without showing a frame. A sketch has a function called draw.";
  return say("The game quit after frame {n}. Rewind it, or start it again.", "n"_a = play.last());
}

}  // namespace

OwnNews news_of(const app::OwnPlay& play) {
  if (const std::optional<app::Rerun>& rerun = play.rerun()) {
    return {rerun->frames() > 1 ? "Playing the same keys to your new code…" : "Starting…"};
  }
  if (const std::optional<Error>& refusal = play.refusal()) {
    return {with_quotes(say("The game waits for you to mend line {line}: {message}",
                            "line"_a = refusal->place().line, "message"_a = refusal->message())),
            true, true};
  }
  if (play.inquiry()) return {say("Running frame {n} again…", "n"_a = play.inquiry()->frame)};
  if (play.is_playing()) return {playing_text(play)};
  if (play.picked() || play.pointed()) return {picking_text(play), false, true};
  if (play.is_over() && play.game().error())
    return {with_quotes(fault_text(*play.game().error())), true, true};
  if (play.has_just_changed()) {
    const std::string fates = app::fates_text(play.groups());
    return {in_a_row({"The same keys were played again.",
                      fates.empty() ? "Nothing was worth a look, before or now." : fates}),
            false, true};
  }
  if (play.is_over()) return {ending_text(play), false, true};
  if (play.last() == 0) return {"Starting…"};
  if (play.last() == 1) {
    return {layout().touch ? "Ready. Play until something goes wrong, and then pause."
                           : "Ready. Play until something goes wrong, and then press Esc."};
  }
  return {layout().touch ? "Tap two shapes, to ask why they did or did not hit."
                         : "Click two shapes, to ask why they did or did not hit."};
}

std::string fault_text(const Error& error) {
  const Place& place = error.place();
  if (place.line == 0) return "The game stopped: " + error.message();
  return fmt::format("The game stopped in {}, line {}: {}",
                     std::filesystem::path(place.file).filename().string(), place.line,
                     error.message());
}

}  // namespace hitbox::ui
