#pragma once

#include <map>
#include <string>

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// In a lesson's place, for a learner's own game: its name, and a card for each group of findings.
class FindingsPanel {
 public:
  void draw(Context& context, Rect area);

 private:
  void draw_card(Context& context, const app::FindingGroup& group);
  const std::string& lesson_title(const App& app, replay::Finding::Kind kind);

  std::map<replay::Finding::Kind, std::string> lesson_titles_;
};

}  // namespace hitbox::ui
