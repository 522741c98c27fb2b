#include "replay/explanation.hpp"

#include <algorithm>
#include <utility>

#include "base/embedded.hpp"
#include "base/say.hpp"
#include "lesson/arguments.hpp"
#include "reading/phrases.hpp"
#include "replay/findings.hpp"
#include "scene/toml.hpp"

namespace hitbox::replay {
namespace {

using judge::Recorded;

/// A lesson of one rule, which is the whole game, so that all that shows a run can show this one.
lesson::Setup setup_of_game(const Game& game, lesson::Course course, std::size_t frame,
                            scene::Scene scene, bool is_pair) {
  lesson::Rule rule{.id = "game",
                    .against = "game",
                    .truth = &lesson::truth_queries().front(),
                    .judged = false,
                    .code = game.file().code};
  if (is_pair) {
    for (const scene::Body& body : scene.bodies) rule.parameters.push_back({body.name});
    rule.overlays.push_back(lesson::make_overlay("shared", {}, {}));
  }
  const std::string file = platform::Path(rule.code.file).filename().string();
  rule.title = file;
  auto own = std::make_shared<lesson::Lesson>();
  own->id = platform::Path(file).stem().string();
  own->title = say("{file}, frame {frame}", "file"_a = file, "frame"_a = frame);
  own->rules = {std::move(rule)};
  return {.course = std::move(course),
          .lesson = std::move(own),
          .rule_id = "game",
          .scene = std::move(scene)};
}

std::string_view miss_words(const PairTest& test, Vec2 from_second) {
  if (test.by_pixels) return "Line {line} found that their boxes overlap, but no pixels do.";
  if (!test.axis) return "Line {line} found {first} too far from {second}.";
  if (test.axis == reading::Axis::X) {
    return from_second.x < 0 ? "Line {line} found {first} too far left of {second}."
                             : "Line {line} found {first} too far right of {second}.";
  }
  return from_second.y < 0 ? "Line {line} found {first} too far above {second}."
                           : "Line {line} found {first} too far below {second}.";
}

class Explainer {
 public:
  Explainer(const Game& game, const FrameTrace& traced, std::size_t frame)
      : game_(game), traced_(traced), frame_(frame) {}

  void choose_all() {
    const std::size_t count = std::min(traced_.actors().size(), scene::max_bodies);
    for (std::uint32_t actor = 0; actor < count; ++actor) cast_.push_back(actor);
    recorded_.headline = say("Frame {frame}", "frame"_a = frame_);
    step_ = traced_.error() ? traced_.trace().steps().size() : 1;
  }

  void choose(ActorPair pair) {
    cast_ = {pair[0], pair[1]};
    const PairTests tests(traced_);
    test_ = tests.decisive(pair);
    if (test_) {
      for (const std::size_t step : test_->steps) recorded_.key_steps.push_back(step + 1);
    }
    step_ = test_ ? test_->deciding + 1 : traced_.trace().steps().size();
    judge(pair);
  }

  Explanation finish(lesson::Course course, bool is_pair) && {
    recorded_.trace = traced_.trace().with_placements(placements());
    recorded_.outcome.error = traced_.error();
    recorded_.scene_at = [traced = traced_, cast = cast_, scroll = scroll()](std::size_t steps) {
      scene::Scene scene;
      for (const std::uint32_t actor : cast) {
        scene::Body& body = scene.bodies.emplace_back(traced.actors()[actor].body);
        body.shape = geometry::moved(traced.shape_at(actor, steps), -scroll);
        // Its move so far, which leads back to where the frame before drew it.
        if (const std::optional<Vec2> was = traced.actors()[actor].drawn[0])
          body.velocity = geometry::bounds(body.shape).corner() + scroll - *was;
      }
      return scene;
    };
    const Rect view = is_pair ? view_of_pair() : screen();
    lesson::Setup setup =
        setup_of_game(game_, std::move(course), frame_, recorded_.scene_at(0), is_pair);
    return {std::make_shared<judge::Run>(std::move(setup), std::move(recorded_)), step_, view,
            view.moved(scroll())};
  }

 private:
  Vec2 scroll() const { return test_ ? test_->scroll : Vec2{}; }
  Rect screen() const { return Rect::between({}, game_.frame(frame_)->screen.size); }

  script::Placements placements() const {
    script::Placements found;
    for (const auto& [id, roles] : traced_.roles()) {
      for (const FrameTrace::Role& role : roles) {
        const auto body = role.actor < cast_.size() && cast_[role.actor] == role.actor
                              ? std::optional<int>(role.actor)
                              : find_index<int>(cast_, role.actor);
        if (body && role.scale == 1) found.try_emplace(id, *body, role.axis == reading::Axis::Y);
      }
    }
    return found;
  }

  /// Round both, where they are and where they came from. Of a long wall it has the near part.
  Rect view_of_pair() const {
    std::vector<Rect> places;
    for (const scene::Body& body : recorded_.scene_at(step_).bodies) {
      const Rect bounds = geometry::bounds(body.shape);
      const bool was_put = length(body.velocity) > length(screen().size()) / 4;
      places.push_back(was_put ? bounds : bounds.united(bounds.moved(-body.velocity)));
    }
    std::ranges::sort(places, {}, [](const Rect& place) { return std::max(place.w, place.h); });
    const double room = 4 * std::max({places[0].w, places[0].h, 20.0});
    const Vec2 near = places[1].nearest(places[0].center());
    const Rect both = places[0].united(places[1].clipped(Rect::around(near, {2 * room, 2 * room})));
    return both.grown(0.25 * std::max({both.w, both.h, 20.0}));
  }

  bool has_finding(Finding::Kind kind, ActorPair pair) const {
    const Pair shapes{traced_.actors()[pair[0]].shape, traced_.actors()[pair[1]].shape};
    return std::ranges::any_of(game_.findings(), [&](const Finding& each) {
      return each.kind == kind && each.tested_in == frame_ &&
             std::ranges::is_permutation(each.shapes, shapes);
    });
  }

  void judge(ActorPair pair) {
    const auto tell = [&](Recorded::Tone tone, std::string_view words, double gap = 0) {
      const bool is_hit = test_ && test_->answer == PairTest::Answer::Hit;
      recorded_.tone = tone;
      recorded_.headline = is_hit ? "Why a hit?" : "Why no hit?";
      recorded_.remark = say(fmt::runtime(words), "gap"_a = std::lround(gap),
                             "line"_a = test_ ? line_of(traced_.trace(), *test_) : 0,
                             "first"_a = reading::body_phrase(traced_.actors()[pair[0]].body),
                             "second"_a = reading::body_phrase(traced_.actors()[pair[1]].body));
    };
    using enum Recorded::Tone;
    if (!test_ && traced_.trace().truncated())
      return tell(Miss, "No line compared them in the part of this long frame that was recorded.");
    if (!test_) return tell(Miss, "No line compared {first} with {second} in this frame.");
    if (test_->answer == PairTest::Answer::Partial)
      return tell(Miss, "Line {line} compared them, but no line tested both their x and their y.");
    if (const auto gap = gap_of_false_hit(traced_, pair, *test_))
      return tell(Wrong, "Line {line} found a hit, though they are drawn {gap} pixels apart.",
                  *gap);
    if (has_finding(Finding::Kind::Stuck, pair))
      return tell(Wrong, "Line {line} found a hit, and will again: {first} does not get clear.");
    if (test_->answer == PairTest::Answer::Hit)
      return tell(Hit, "Line {line} found {first} overlapping {second}.");
    if (has_finding(Finding::Kind::PassedThrough, pair))
      return tell(Wrong, "Line {line} found {first} already past {second}.");
    if (is_false_miss(game_, traced_, pair, *test_))
      return tell(Wrong, "Line {line} found no hit, though {first} is drawn inside {second}.");
    const auto center = [&](std::uint32_t actor) {
      return geometry::bounds(traced_.shape_at(actor, step_)).center();
    };
    tell(Miss, miss_words(*test_, center(pair[0]) - center(pair[1])));
  }

  const Game& game_;
  const FrameTrace& traced_;
  std::size_t frame_;
  std::vector<std::uint32_t> cast_;  ///< The actor of each body.
  std::optional<PairTest> test_;
  Recorded recorded_{traced_.trace()};
  std::size_t step_ = 0;
};

}  // namespace

Job<Explanation> explain(const Game& game, lesson::Course course, std::size_t frame,
                         std::optional<Pair> pair) {
  const auto traced = co_await game.trace(frame);
  Explainer explainer(game, *traced, frame);
  if (pair) {
    ActorPair actors{};
    for (std::size_t side = 0; side < actors.size(); ++side) {
      const auto actor = traced->actor_of(pair->at(side));
      if (!actor) {
        throw Error(say("frame {frame} does not draw {shape}", "frame"_a = frame,
                        "shape"_a = game.name_of(pair->at(side))));
      }
      actors.at(side) = *actor;
    }
    explainer.choose(actors);
  } else {
    explainer.choose_all();
  }
  co_return std::move(explainer).finish(std::move(course), pair.has_value());
}

lesson::Setup lesson_for(const lesson::Course& course, Finding::Kind kind) {
  const std::string file = "assets/findings.toml";
  const scene::Toml all = scene::Toml::parse(embedded_file(file), file);
  const scene::Toml& entry = all.need(name_of(kind), "the table");
  const lesson::LessonPointer lesson = course.open(entry.text_or("lesson"));
  const auto page = find_index(lesson->pages, entry.text_or("page"), &lesson::Page::title);
  return lesson::Setup::of_page(course, lesson, page.value());
}

std::optional<lesson::Setup> pair_in_lesson(const Explanation& explanation, std::size_t step) {
  const lesson::Setup& own = explanation.run->setup();
  if (own.parameters().size() != 2) return std::nullopt;
  scene::Scene scene = explanation.run->scene_at(step);
  if (std::ranges::any_of(scene.bodies, [](const auto& body) { return !!scene::fault_in(body); }))
    return std::nullopt;
  for (const lesson::LessonPointer& lesson : own.course.lessons()) {
    const lesson::Rule& rule = lesson->rules.front();
    const auto is_shaped = [](const lesson::Parameter& each) { return each.shapes.size() == 1; };
    if (rule.truth->form != lesson::AnswerForm::YesOrNo || rule.parameters.size() != 2 ||
        !std::ranges::all_of(rule.parameters, is_shaped))
      continue;
    for (int turn = 0; turn < 2; ++turn, std::ranges::reverse(scene.bodies)) {
      scene.bodies[0].name = rule.parameters[0].name;
      scene.bodies[1].name = rule.parameters[1].name;
      if (!fits(rule.parameters, scene)) continue;
      lesson::Setup setup = lesson::Setup::of_lesson(own.course, lesson);
      setup.scene = std::move(scene);
      return setup;
    }
  }
  return std::nullopt;
}

}  // namespace hitbox::replay
