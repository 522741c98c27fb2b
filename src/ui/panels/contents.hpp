#pragma once

#include <map>
#include <string>

#include "reading/moment.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The whole course, as a card for each lesson with a picture and the learner's progress.
class ContentsPage {
 public:
  void draw(Context& context, const Rect& area);

 private:
  void draw_card(Context& context, const lesson::LessonPointer& lesson, double width);
  void draw_thumbnail(const App& app, const lesson::LessonPointer& lesson, const Rect& area);

  std::map<std::string, figure::Figure> thumbnails_;  ///< By lesson, in the theme below.
  diagram::ThemeName theme_name_{};
};

}  // namespace hitbox::ui
