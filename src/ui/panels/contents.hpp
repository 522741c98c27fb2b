#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>

#include "ui/panels/context.hpp"
#include "ui/panels/search_box.hpp"
#include "ui/panels/symptom_cards.hpp"

namespace hitbox::ui {

/// The ways into the course: a path's lessons with the learner's progress, symptoms, and a search.
class ContentsPage {
 public:
  void draw(Context& context, const Rect& area);

 private:
  struct Thumbnail {
    std::shared_ptr<judge::Run> run;  ///< Only while it is being made.
    figure::Figure figure;
  };

  void take_keyboard();
  void draw_cards(Context& context, std::span<const lesson::LessonPointer> lessons, bool in_parts);
  void draw_card(Context& context, const lesson::LessonPointer& lesson, double width);
  void draw_thumbnail(const App& app, const lesson::LessonPointer& lesson, const Rect& area);

  std::map<std::string, Thumbnail> thumbnails_;  ///< By lesson, in the theme below.
  diagram::ThemeName theme_name_{};
  app::Clock::time_point deadline_;  ///< For making pictures in this frame.
  int drawn_in_ = -2;                ///< The last frame that showed it.
  SearchBox search_;
  SymptomCards symptoms_;
};

}  // namespace hitbox::ui
