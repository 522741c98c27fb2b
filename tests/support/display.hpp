#pragma once

#include <string>

#include "support/process.hpp"

namespace hitbox::test {

/// A screen of a test's own: Xvfb on a free display number, ended with this object. Nothing on it
/// uses the shader cache in the user's home, whose index their Mesa and ours would each resize.
class Display {
 public:
  explicit Display(int width = 1920, int height = 1080);

  /// Such as ":3".
  const std::string& name() const { return name_; }
  /// The command, set to run on this screen with the test tools' software OpenGL, and with the
  /// program's own file chooser in place of the desktop's.
  Command with(const Command& command) const;
  /// Makes the windows of this very process open here. Make them after it and end them before it.
  void enter() const;

 private:
  Process server_;
  std::string name_;
};

}  // namespace hitbox::test
