#pragma once

#include <map>
#include <optional>
#include <string>

#include "app/contents/clip.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// A card for each symptom. Its picture plays once as it comes into sight, and once more whenever
/// the pointer or the focus comes to it, so a window that is left alone soon sleeps.
class SymptomCards {
 public:
  /// Pictures are made only until `deadline`, and the rest in later frames.
  void draw(Context& context, app::Clock::time_point deadline);

 private:
  struct Player {
    std::optional<Job<app::Clip>> making;
    std::optional<app::Clip> clip;
    double began = 0;       ///< On ImGui's clock.
    int seen_in = -2;       ///< The last frame that showed it.
    bool attended = false;  ///< Whether it had the pointer or the focus then.
  };

  void draw_card(Context& context, const app::Symptom& symptom, Vec2 size, double picture_height);
  void play(const App& app, const app::Symptom& symptom, const Rect& area, bool is_attended);

  std::map<std::string, Player> players_;  ///< By symptom.
  app::Clock::time_point deadline_;
};

}  // namespace hitbox::ui
