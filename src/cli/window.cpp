#include "ui/desktop/window.hpp"

#include <memory>

#include "app/actions/carrying.hpp"
#include "app/actions/documents.hpp"
#include "app/actions/exports.hpp"
#include "app/actions/homework.hpp"
#include "app/actions/links.hpp"
#include "app/actions/own_games.hpp"
#include "app/actions/pages.hpp"
#include "app/actions/presenting.hpp"
#include "cli/commands.hpp"

namespace hitbox::cli {

namespace {

/// A game, a link, a zip or a file of work opens on top of where the user last was.
app::App start_on_desktop(const lesson::Request& request) {
  const platform::Platform desktop = platform::desktop();
  const std::string& asked = request.lesson;
  const bool is_link = app::is_link(asked) && !desktop.files->exists(asked);
  const bool is_game = replay::is_game_file(asked) ||
                       (desktop.files->exists(asked) && app::find_game(desktop.files, asked));
  if (!is_link && !is_game && !app::is_carried_file(*desktop.files, asked) &&
      !app::may_be_homework(asked))
    return app::start_app(request, desktop);
  if (request.page || request.scene || request.rule || request.code || !request.settings.empty())
    throw Error(
        "a game, a link, a zip or a file of work takes none of --page, --scene, --rule, --code or "
        "--set");
  app::App app = app::start_app({}, desktop);
  if (is_link) {
    open_link_whole(app, asked);
  } else if (is_game) {
    open_game_at(app, asked);
  } else {
    open_path(app, asked);
    finish_errand(app);
  }
  return app;
}

}  // namespace

Command window_command() {
  struct Choices {
    lesson::Request request;
    bool present = false;
  };
  const auto choices = std::make_shared<Choices>();
  std::vector<Option> options = input_options(choices->request);
  options.front().required = false;
  options.front().help =
      "A lesson's id, folder or zip, a saved scene, a deck, a link, homework, a file of work, "
      "or your own pygame program or sketch";
  options.push_back({"--present", &choices->present, "Start in presenter mode"});
  return {"", "Hitbox Lab: see how collision detection works. With no command, opens the window.",
          options, [choices] {
            const std::string deck = app::is_deck_file(choices->request.lesson)
                                         ? std::exchange(choices->request.lesson, {})
                                         : "";
            app::App app = start_on_desktop(choices->request);
            if (!deck.empty()) {
              show_deck(app);
              open_deck(app, deck);
              if (choices->present && !app.deck.slides().empty()) present_deck(app, 0);
            }
            app.store->write_in_background();
            if (choices->present && !app.homework) set_presenting(app, true);
            if (choices->present && !app.document.file && !app.document.visit)
              app.workbench.go_to(0);
            ui::open_window(app::Controller(app));
            return Status::Done;
          }};
}

}  // namespace hitbox::cli
