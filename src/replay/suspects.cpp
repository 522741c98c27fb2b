#include "replay/suspects.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "geometry/sides.hpp"

namespace hitbox::replay {
namespace {

/// Whether `a` has come by `move` from one side of `b` to the other, and through it. Clipping a
/// corner, which any game that moves in steps allows, does not count.
bool has_crossed(const Rect& a, Vec2 move, const Rect& b) {
  const Rect was = a.moved(-move);
  const auto apart = [](const Rect& first, const Rect& second) {
    return std::array{first.right() <= second.x, first.x >= second.right(),
                      first.bottom() <= second.y, first.y >= second.bottom()};
  };
  const auto before = apart(was, b);
  const auto after = apart(a, b);
  for (std::size_t side = 0; side < 4; ++side) {
    if (!before.at(side) || !after.at(side ^ 1U)) continue;
    const Vec2 way = b.center() - was.center();
    const Rect level = was.moved(move * (side < 2 ? way.x / move.x : way.y / move.y));
    if (level.grown(0.01).overlaps(b.grown(0.01))) return true;
  }
  return false;
}

}  // namespace

bool lies_deep(const Rect& a, const Rect& b) {
  const Rect shared = a.clipped(b);
  return shared.w > 0.6 * std::min(a.w, b.w) && shared.h > 0.6 * std::min(a.h, b.h);
}

void Suspects::follow(const device::Mark& mark, Vec2 screen) {
  if (mark.drawer >= motions_.size()) motions_.resize(mark.drawer + 1);
  Motion& motion = motions_[mark.drawer];
  const Rect bounds = mark.bounds();
  if (motion.seen + 1 != drawn_) motion = {.bounds = bounds, .age = -1};
  const Vec2 move = bounds.center() - motion.bounds.center();
  const bool is_short = std::abs(move.x) < screen.x / 4 && std::abs(move.y) < screen.y / 4;
  const Vec2 change = move - motion.move;
  ++motion.age;
  motion.is_steady = motion.age > 0 && ((motion.age == 1 && is_short) ||
                                        dot(change, change) <= dot(move, move) / 4 + 100);
  motion.has_turned = move.x * motion.heading.x < 0 || move.y * motion.heading.y < 0;
  // A picture that changes its size moves its centre too.
  if (bounds.size() != motion.bounds.size()) motion.has_turned = false;
  motion.heading = {move.x != 0 ? move.x : motion.heading.x,
                    move.y != 0 ? move.y : motion.heading.y};
  motion.bounds = bounds;
  motion.move = move;
  motion.seen = drawn_;
  swept_.push_back({motion.is_steady ? bounds.united(bounds.moved(-move)) : bounds, mark.drawer,
                    move != Vec2{}});
}

void Suspects::watch_pair(ShapeId a, ShapeId b, std::size_t frame, const Tracker& tracker) {
  using enum Suspect::Sign;
  const Motion& first = motions_[a];
  const Motion& second = motions_[b];
  const Vec2 move = first.move - second.move;
  const auto raise = [&](Suspect::Sign sign, std::size_t when) {
    const auto [low, high] = std::minmax({tracker.family_of(a), tracker.family_of(b)});
    const bool is_faster = length(first.move) >= length(second.move);
    suspect({sign, when, is_faster ? Pair{a, b} : Pair{b, a},
             std::uint64_t{low} << 34 | std::uint64_t{high} << 2 | std::to_underlying(sign)});
  };
  const Rect shared = first.bounds.clipped(second.bounds);
  if (shared.w < 1 || shared.h < 1) {
    if (first.is_steady && second.is_steady && has_crossed(first.bounds, move, second.bounds))
      raise(Crossed, frame);
    return;
  }
  if (move == Vec2{}) return;

  constexpr std::size_t longest_between_turns = 3;
  constexpr int turns_of_tremble = 4;
  Overlap& overlap = overlaps_[{std::min(a, b), std::max(a, b)}];
  if (overlap.seen == 0 || !first.bounds.moved(-move).overlaps(second.bounds))
    overlap = {.began = frame};
  overlap.seen = drawn_;
  if (!overlap.was_deep && lies_deep(first.bounds, second.bounds)) {
    overlap.was_deep = true;
    raise(Sank, frame);
  }
  if (!first.has_turned && !second.has_turned) return;
  if (overlap.last_turn + longest_between_turns < drawn_ && overlap.turns < turns_of_tremble) {
    overlap.turns = 0;
    overlap.turning_since = frame <= overlap.began + longest_between_turns ? overlap.began : frame;
  }
  overlap.last_turn = drawn_;
  if (++overlap.turns == turns_of_tremble)
    raise(Trembled, std::max(overlap.turning_since, overlap.began));
}

void Suspects::watch_lines(std::span<const std::uint8_t> stepped, std::size_t frame) {
  if (std::ranges::equal(stepped, stepped_)) return;
  // The first lines to run are no reaction.
  for (std::size_t node = 0; node < stepped_.size() && frame > 2; ++node) {
    if (stepped[node] > stepped_[node])
      suspect({Suspect::Sign::Reacted, frame, {}, std::uint64_t{node} << 2 | 3U});
  }
  stepped_.assign(stepped.begin(), stepped.end());
}

/// Sweep and prune (Baraff, 1992) finds the pairs whose paths come near.
void Suspects::watch(const Frame& frame, std::span<const std::uint8_t> stepped,
                     const Tracker& tracker) {
  const device::Screen& screen = frame.screen;
  const auto is_shape = [&](const device::Mark& mark) {
    return mark.drawer != no_shape && !is_backdrop(mark, screen.size);
  };
  if (std::ranges::none_of(std::span(screen.marks).subspan(screen.older), is_shape)) return;
  watch_lines(stepped, frame.number);
  ++drawn_;
  swept_.clear();
  for (const device::Mark& mark : screen.marks) {
    if (is_shape(mark)) follow(mark, screen.size);
  }
  std::ranges::sort(swept_, {},
                    [](const Swept& each) { return std::pair(each.bounds.x, each.shape); });
  constexpr int most_pairs = 20'000;
  int pairs = 0;
  for (auto a = swept_.begin(); a != swept_.end() && pairs < most_pairs; ++a) {
    for (auto b = a + 1; b != swept_.end() && b->bounds.x <= a->bounds.right(); ++b) {
      if ((!a->moves && !b->moves) || b->bounds.y > a->bounds.bottom() ||
          a->bounds.y > b->bounds.bottom())
        continue;
      ++pairs;
      watch_pair(a->shape, b->shape, frame.number, tracker);
    }
  }
  constexpr std::size_t long_ago = 64;
  if (drawn_ % long_ago == 0)
    std::erase_if(overlaps_,
                  [&](const auto& each) { return each.second.seen + long_ago < drawn_; });
}

void Suspects::suspect(const Suspect& suspect) {
  constexpr std::uint32_t always_looked_at = 8;
  const std::uint32_t count = ++habits_[suspect.habit].innocent;
  // Twice for each doubling of the count.
  const std::uint32_t stride = std::bit_floor(count) / 2;
  if (count <= always_looked_at || count % stride == 0) waiting_.push_back(suspect);
}

std::vector<Suspect> Suspects::take() {
  std::vector<Suspect> taken;
  while (!waiting_.empty() && (taken.empty() || waiting_.front().frame == taken.front().frame)) {
    taken.push_back(waiting_.front());
    waiting_.pop_front();
  }
  return taken;
}

void Suspects::forget_after(std::size_t frame) {
  std::erase_if(waiting_, [&](const Suspect& each) { return each.frame > frame; });
  overlaps_.clear();
  stepped_.clear();
  habits_.clear();
  drawn_ += 2;
}

}  // namespace hitbox::replay
