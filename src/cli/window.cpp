#include "ui/window.hpp"

#include <memory>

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
            ui::open_window(platform::desktop(), choices->request, choices->present);
            return Status::Done;
          }};
}

}  // namespace hitbox::cli
