#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "ui/access/node.hpp"

namespace hitbox::ui {

struct Announcement {
  /// One that is still waiting to be spoken gives way to a later one on the same topic.
  enum class Topic { Page, Scene, Step, Error, Task, Notice };

  Topic topic{};
  std::string text;
};

/// Tells what has changed that a sighted user would notice without looking for it.
class Announcer {
 public:
  /// Since it was last asked. It waits for a drag to end, and for code to finish.
  std::vector<Announcement> changes(const app::App& app, const Tree& tree);

 private:
  struct Heard {
    std::size_t visit = 0;
    app::Screen screen{};
    reading::Moment moment;
    std::optional<std::size_t> selected;
    std::string verdict;
    std::string error;
    std::vector<std::string> news;
    std::string score;
    std::size_t frame = 0;  ///< The game's, when the player was last told where things are.
  };

  static Heard hear(const app::App& app, const Tree& tree);
  std::optional<Announcement> stage_change(const app::App& app, const Heard& now) const;
  std::optional<Announcement> game_change(const app::App& app, Heard& now) const;

  std::optional<Heard> heard_;
  std::string notice_;
};

}  // namespace hitbox::ui
