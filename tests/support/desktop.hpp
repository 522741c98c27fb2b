#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "support/display.hpp"

namespace hitbox::test {

/// Asks again and again, for up to a minute.
bool comes_true(const std::function<bool()>& condition);

/// A screen and a home folder on which to use the real program.
class Desktop {
 public:
  /// Starts the program, and gives its window the focus at the screen's corner. `launcher` goes
  /// before the program's name, and must end by replacing itself with it, as `env` does.
  std::unique_ptr<Process> open(const Command& arguments, const Command& launcher = {}) const;

  /// Runs another program on this screen.
  Finished run(const Command& command) const { return run_program(display_.with(command)); }
  const std::string& display_name() const { return display_.name(); }
  /// Throws if xdotool fails.
  void xdotool(const Command& command) const;
  /// The same, with the program's window as the one that commands act on.
  void on_window(const Process& program, const Command& command) const;
  void focus(const Process& program) const { on_window(program, {"windowfocus", "--sync"}); }
  /// Presses Ctrl+Q in the program's window, and waits for its end. It is killed if it stays.
  Finished quit(Process& program) const;

  const TemporaryFolder& home() const { return home_; }
  /// A file in the program's config folder.
  std::string config_file(std::string_view name) const;

 private:
  Display display_{1280, 720};
  TemporaryFolder home_;
};

}  // namespace hitbox::test
