#include "replay/findings.hpp"

#include <algorithm>
#include <cmath>

#include "base/say.hpp"
#include "base/words.hpp"
#include "geometry/contact.hpp"
#include "reading/phrases.hpp"
#include "reading/scope.hpp"

namespace hitbox::replay {
namespace {

double gap_between(const Rect& a, const Rect& b) {
  return std::max({a.x - b.right(), b.x - a.right(), a.y - b.bottom(), b.y - a.bottom(), 0.0});
}

/// With a picture as its pixels.
geometry::Shape seen_shape(const Game& game, const FrameTrace& traced, std::uint32_t actor,
                           std::size_t step) {
  geometry::Shape shape = traced.shape_at(actor, step);
  std::optional<geometry::Pixels> pixels = game.gallery().pixels_of(traced.actors()[actor].mark);
  if (!pixels) return shape;
  const Rect bounds = geometry::bounds(shape);
  return geometry::Sprite{std::round(bounds.x), std::round(bounds.y), *std::move(pixels)};
}

std::string_view crossing_words(Vec2 move, const Rect& mover, const Rect& other) {
  const Rect was = mover.moved(-move);
  if (was.y >= other.bottom() && mover.bottom() <= other.y)
    return "{first} went from below {second} to above it, with no frame in between.";
  if (was.bottom() <= other.y && mover.y >= other.bottom())
    return "{first} went from above {second} to below it, with no frame in between.";
  return move.x > 0
             ? "{first} went from the left of {second} to its right, with no frame in between."
             : "{first} went from the right of {second} to its left, with no frame in between.";
}

/// One traced frame, as the judge of its suspects.
class Court {
 public:
  Court(const Game& game, const FrameTrace& traced, std::size_t frame)
      : game_(game), traced_(traced), frame_(frame) {}

  const PairTests& tests() const { return tests_; }

  std::optional<Finding> hear(const Suspect& suspect) const {
    const auto first = traced_.actor_of(suspect.pair[0]);
    const auto second = traced_.actor_of(suspect.pair[1]);
    if (!first || !second) return std::nullopt;
    const ActorPair pair{*first, *second};
    const std::optional<PairTest> test = tests_.decisive(pair);
    if (!test) return std::nullopt;
    if (suspect.sign == Suspect::Sign::Trembled) {
      if (test->answer != PairTest::Answer::Hit) return std::nullopt;
      return finding(Finding::Kind::Stuck, suspect.frame, pair, *test,
                     "{first} is still inside {second} after turning back, so line {line} finds "
                     "the hit again, and it turns back again.");
    }
    if (suspect.sign == Suspect::Sign::Sank) {
      if (!is_false_miss(game_, traced_, pair, *test)) return std::nullopt;
      return finding(Finding::Kind::HitboxDiffers, frame_, pair, *test,
                     "{first} is drawn well inside {second}, but line {line} says that they miss.");
    }
    if (test->answer != PairTest::Answer::Miss || !test->is_about_touching || !test->is_thorough)
      return std::nullopt;
    const scene::Body& mover = traced_.actors()[*first].body;
    const scene::Body& other = traced_.actors()[*second].body;
    return finding(Finding::Kind::PassedThrough, frame_, pair, *test,
                   crossing_words(mover.velocity - other.velocity, geometry::bounds(mover.shape),
                                  geometry::bounds(other.shape)));
  }

  std::optional<Finding> false_hit(ActorPair pair) const {
    const std::optional<PairTest> test = tests_.decisive(pair);
    const auto gap = test ? gap_of_false_hit(traced_, pair, *test) : std::nullopt;
    if (!gap) return std::nullopt;
    const auto speed = [&](std::uint32_t actor) {
      return length(traced_.actors()[actor].body.velocity);
    };
    if (speed(pair[1]) > speed(pair[0])) std::swap(pair[0], pair[1]);
    return finding(
        Finding::Kind::HitboxDiffers, frame_, pair, *test,
        "{first} is drawn {gap} pixels from {second}, but line {line} says that they hit.", *gap);
  }

 private:
  Finding finding(Finding::Kind kind, std::size_t frame, ActorPair pair, const PairTest& test,
                  std::string_view words, double gap = 0) const {
    const FrameTrace::Actor& first = traced_.actors()[pair[0]];
    const FrameTrace::Actor& second = traced_.actors()[pair[1]];
    const int line = line_of(traced_.trace(), test);
    return {kind,
            frame,
            {first.shape, second.shape},
            line,
            say(fmt::runtime(words),
                "first"_a = reading::body_phrase(first.body, reading::InSentence::Opening),
                "second"_a = reading::body_phrase(second.body), "line"_a = line,
                "gap"_a = std::lround(gap)),
            frame_};
  }

  const Game& game_;
  const FrameTrace& traced_;
  std::size_t frame_;
  PairTests tests_{traced_};
};

}  // namespace

int line_of(const script::Trace& trace, const PairTest& test) {
  return trace.program().place(reading::own_site(trace, test.deciding)).line;
}

std::optional<double> gap_of_false_hit(const FrameTrace& traced, ActorPair pair,
                                       const PairTest& test) {
  if (test.answer != PairTest::Answer::Hit || !test.is_about_touching) return std::nullopt;
  const auto whole = [&](std::size_t side, std::optional<std::size_t> drawing) {
    std::optional<Rect> all;
    for (const std::uint32_t part : test.parts.at(side)) {
      Rect bounds = geometry::bounds(traced.shape_at(part, test.deciding));
      if (drawing) {
        const Vec2 corner = traced.actors()[part].drawn.at(*drawing).value_or(bounds.corner());
        bounds = bounds.moved(corner - bounds.corner());
      }
      all = all.value_or(bounds).united(bounds);
    }
    return all.value();
  };
  const Rect a = whole(0, {});
  const Rect b = whole(1, {});
  // Code may look a move ahead, and may leave a little room round a picture.
  const Vec2 move = traced.actors()[pair[0]].body.velocity - traced.actors()[pair[1]].body.velocity;
  const double allowed = std::max({10.0, length(move) + 4, std::min({a.w, a.h, b.w, b.h}) / 4});
  const double gap = gap_between(a, b);
  const bool is_apart = gap > allowed && gap_between(whole(0, 0), whole(1, 0)) > allowed &&
                        gap_between(whole(0, 1), whole(1, 1)) > allowed;
  return is_apart ? std::optional(gap) : std::nullopt;
}

bool is_false_miss(const Game& game, const FrameTrace& traced, ActorPair pair,
                   const PairTest& test) {
  if (test.answer != PairTest::Answer::Miss || !test.is_about_touching || !test.is_thorough)
    return false;
  const geometry::Shape a = seen_shape(game, traced, pair[0], test.deciding);
  const geometry::Shape b = seen_shape(game, traced, pair[1], test.deciding);
  return lies_deep(geometry::bounds(a), geometry::bounds(b)) && geometry::hits(a, b);
}

Job<std::vector<Conviction>> try_suspects(const Game& game, std::vector<Suspect> suspects) {
  constexpr Work reading_a_pair = 3'000;
  std::vector<Conviction> convictions;
  // A game that draws before it tests shows in one frame what it compares in the next.
  const std::size_t first = suspects.front().frame;
  for (std::size_t frame = first; frame <= first + 1 && !suspects.empty(); ++frame) {
    if (frame <= game.first() || frame > game.last()) break;
    const auto traced = co_await game.trace(frame);
    const Court court(game, *traced, frame);
    for (const Suspect& suspect : suspects) {
      if (const auto found = court.hear(suspect)) convictions.push_back({suspect, *found});
    }
    const auto reaction = std::ranges::find(suspects, Suspect::Sign::Reacted, &Suspect::sign);
    for (const ActorPair pair :
         reaction != suspects.end() ? court.tests().pairs() : std::vector<ActorPair>()) {
      co_await Spend{reading_a_pair};
      const std::optional<Finding> found = court.false_hit(pair);
      for (auto each = reaction; found && each != suspects.end(); ++each) {
        if (each->sign == Suspect::Sign::Reacted) convictions.push_back({*each, *found});
      }
    }
    std::erase_if(suspects, [&](const Suspect& suspect) {
      return suspect.sign != Suspect::Sign::Trembled || !convictions.empty();
    });
  }
  co_return convictions;
}

}  // namespace hitbox::replay
