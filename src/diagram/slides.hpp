#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "diagram/slides/map_memo.hpp"
#include "diagram/theme.hpp"
#include "figure/slide.hpp"
#include "game/frame.hpp"
#include "reading/snapshot.hpp"
#include "views/listing.hpp"

namespace hitbox::diagram {

enum class Layout { Slide, Stage, Code };

struct SlideStyle {
  Vec2 size{1920, 1080};
  Layout layout = Layout::Slide;
  ThemeName theme = ThemeName::Light;
  views::Language language = views::Language::Pseudocode;
  bool transparent = false;
  bool map = false;  ///< Computes the verdict map, and draws it under the bodies.
  double zoom = 1;   ///< Scales the text.

  friend bool operator==(const SlideStyle&, const SlideStyle&) = default;
};

/// What one slide shows. With `moment.hidden` it is a question slide.
struct Shot {
  reading::Moment moment;
  std::optional<Rect> view;         ///< Else the fitted view.
  std::string title;                ///< Else the page's, or the lesson's.
  std::string caption;              ///< Else the step's sentence.
  std::optional<game::Sight> game;  ///< A frame of a game, in place of the stage.
  bool solved = false;              ///< It shows one way to do its page's task.
  /// Copies of a shot share it, so that the steps of a run cost one map between them.
  std::shared_ptr<MapMemo> maps = std::make_shared<MapMemo>();
};

/// Any thread may run it, on a finished run. The threads are for its map.
Job<figure::Slide> draw_slide(Shot shot, SlideStyle style, platform::Threads threads = {});

/// A slide with room left for its stage and listing, for a presenter to draw live. An area is
/// empty where the layout has no such part.
struct SlideFrame {
  figure::Slide slide;
  Rect stage_area;
  Style stage_style;
  Rect listing_area;
  Style listing_style;
};

SlideFrame draw_slide_frame(const Shot& shot, const SlideStyle& style);

/// How the page's game begins. Nothing if the page does not play, or the scene is not a game's.
std::optional<game::Sight> opening_sight(const lesson::Setup& setup);

/// The steps worth a slide or a click, as `Moment::step`s: all of a short run; of a long one, the
/// first, the last and those that change a body or gather a result.
std::vector<std::size_t> telling_steps(const judge::Run& run);

/// Every page of a lesson at its last step, with a question slide before each page that asks one.
Job<std::vector<Shot>> lesson_shots(const lesson::Course& course, const lesson::Lesson& lesson);

/// A lesson's questions on A4 pages (in points), followed by an answer key if asked. Throws `Error`
/// if it has none that can be answered on paper.
Job<std::vector<figure::Slide>> draw_worksheet(const lesson::Course& course,
                                               const lesson::Lesson& lesson,
                                               views::Language language, bool answers);

}  // namespace hitbox::diagram
