#pragma once

#include <map>
#include <memory>
#include <string>

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The whole course, as a card for each lesson with a picture and the learner's progress.
class ContentsPage {
 public:
  void draw(Context& context, const Rect& area);

 private:
  struct Thumbnail {
    std::shared_ptr<judge::Run> run;  ///< Only while it is being made.
    figure::Figure figure;
  };

  void draw_card(Context& context, const lesson::LessonPointer& lesson, double width);
  void draw_thumbnail(const App& app, const lesson::LessonPointer& lesson, const Rect& area);

  std::map<std::string, Thumbnail> thumbnails_;  ///< By lesson, in the theme below.
  diagram::ThemeName theme_name_{};
  app::Clock::time_point deadline_;  ///< For making thumbnails in this frame.
};

}  // namespace hitbox::ui
