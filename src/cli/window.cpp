#include "ui/desktop/window.hpp"

#include <memory>

#include "app/actions/pages.hpp"
#include "cli/commands.hpp"

namespace hitbox::cli {

Command window_command() {
  struct Choices {
    lesson::Request request;
    bool present = false;
  };
  const auto choices = std::make_shared<Choices>();
  std::vector<Option> options = input_options(choices->request);
  options.front().required = false;
  options.push_back({"--present", &choices->present, "Start in presenter mode"});
  return {"", "Hitbox Lab: see how collision detection works. With no command, opens the window.",
          options, [choices] {
            app::App app = app::start_app(choices->request, platform::desktop());
            app.store->write_in_background();
            if (choices->present) set_presenting(app, true);
            if (choices->present && !app.document.file) app.workbench.go_to(0);
            ui::open_window(app::Controller(app));
            return Status::Done;
          }};
}

}  // namespace hitbox::cli
