#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "diagram/game/screen.hpp"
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
  enum class Purpose { Page, Opening, ExitQuestion };
  Purpose purpose = Purpose::Page;
  std::shared_ptr<const judge::Run> compared;  ///< Another rule's run, to stand beside it.
  std::optional<double> dial;                  ///< See `StageOptions`.
  bool folds_code = false;
  /// With a title of its own it has the page's prompt, badge and counter only if this asks for
  /// them.
  bool prompts = false;
  std::optional<Rect> game_view;  ///< See `FieldOptions`.
  /// A frame of a learner's own game: small, on the stage; or with no run, by itself. Then the
  /// title and the caption must be given.
  std::optional<ScreenSight> screen;
  /// Copies of a shot share them, so that the steps of a run cost one map between them.
  std::shared_ptr<std::array<MapMemo, 2>> maps = std::make_shared<std::array<MapMemo, 2>>();

  /// The moment, and then that of the compared run if there is one.
  std::vector<reading::Moment> moments() const;
};

/// Any thread may run it, on a finished run. The threads are for its map.
Job<figure::Slide> draw_slide(Shot shot, SlideStyle style, platform::Threads threads = {});

/// A slide with room left for its stage and listing, for a presenter to draw live. An area is
/// empty where the layout has no such part.
struct SlideFrame {
  struct Pane {
    Rect stage;
    Rect listing;
  };

  figure::Slide slide;
  std::vector<Pane> panes;  ///< One for each of the shot's moments.
  Style stage_style;
  Style listing_style;
};

SlideFrame draw_slide_frame(const Shot& shot, const SlideStyle& style);

/// How the page's game begins. Nothing if the page does not play, or the scene is not a game's.
std::optional<game::Sight> opening_sight(const lesson::Setup& setup);

/// The steps worth a slide or a click, as `Moment::step`s: all of a short run; of a long one, the
/// first, the last and those that change a body or gather a result.
std::vector<std::size_t> telling_steps(const judge::Run& run);

/// A title slide, each page's question and answer, and an exit question. The first page that has a
/// sound rule also has its key steps, and later ones list it only if their task quotes or edits it.
Job<std::vector<Shot>> lesson_shots(const lesson::Course& course, const lesson::Lesson& lesson);

}  // namespace hitbox::diagram
