#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "diagram/listing/rows.hpp"
#include "ui/access/announcer.hpp"

namespace hitbox::ui {

class Shell;

/// The program's side of the HTML that mirrors its window, for screen readers and the keyboard.
/// web/mirror.js is the page's side, and describes the JSON that passes between them.
class Mirror {
 public:
  /// What the last frame showed, unless the page has had that already, or is still waiting for a
  /// frame to answer it. Call it between frames, and give the page the result before its next
  /// `act`.
  std::optional<std::string> update(const Shell& shell);

  /// Takes what the user did to the mirror, for the next frames to carry out. What is not
  /// understood, or is no longer on the screen, is ignored.
  void act(Shell& shell, std::string_view json);

 private:
  std::string where_to_focus(const app::App& app, const Tree& tree);

  diagram::CodeMemo memo_;
  Announcer announcer_;
  std::string shown_;
  std::string typing_;
  std::optional<std::pair<std::size_t, app::Screen>> page_;
};

}  // namespace hitbox::ui
