#include "device/display.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/error.hpp"
#include "base/say.hpp"

namespace hitbox::device {
namespace {

/// Whether the covers hide all of the area between them. It says no once `effort` runs out.
bool is_covered(const Rect& area, std::span<const Rect> covers, int& effort, int depth = 0) {
  if (area.w <= 0 || area.h <= 0) return true;
  const auto cover =
      std::ranges::find_if(covers, [&](const Rect& it) { return it.overlaps(area); });
  effort -= static_cast<int>(cover - covers.begin()) + 1;
  if (cover == covers.end() || effort < 0 || depth > 200) return false;
  const Rect part = area.clipped(*cover);
  const std::array rest{Rect{area.x, area.y, area.w, part.y - area.y},
                        Rect{area.x, part.y, part.x - area.x, part.h},
                        Rect{part.right(), part.y, area.right() - part.right(), part.h},
                        Rect{area.x, part.bottom(), area.w, area.bottom() - part.bottom()}};
  return std::ranges::all_of(rest, [&](const Rect& left) {
    return is_covered(left, {cover + 1, covers.end()}, effort, depth + 1);
  });
}

bool looks_same(const Mark& a, const Mark& b) {
  return a.bounds() == b.bounds() && a.color == b.color && a.detail == b.detail && a.kind == b.kind;
}

}  // namespace

void Display::open(Vec2 size) { drawn_ = {size}; }

void Display::add(Mark mark) {
  const bool covers_screen = mark.bounds().contains(rect());
  if (covers_screen && mark.kind == Mark::Kind::Box && mark.detail == 0)
    mark.kind = Mark::Kind::Fill;
  // A missing picture that comes first, in the corner, was surely meant to cover the screen.
  const bool is_lost_backdrop = drawn_.marks.size() == drawn_.older &&
                                mark.kind == Mark::Kind::Picture && mark.x == 0 && mark.y == 0 &&
                                (*album_)[mark.detail].is_guess();
  if (is_lost_backdrop || (covers_screen && album_->is_opaque(mark))) {
    drawn_.marks.clear();
    drawn_.older = 0;
  }
  if (is_lost_backdrop) {
    Mark fill = mark;
    fill.w = static_cast<float>(drawn_.size.x);
    fill.h = static_cast<float>(drawn_.size.y);
    fill.color = backdrop_color;
    fill.detail = 0;
    fill.kind = Mark::Kind::Fill;
    drawn_.marks.push_back(fill);
  }
  if (drawn_.marks.size() == most_marks) {
    throw Error(
        say("This frame draws more than the limit of {limit} things. Does a loop never end, or "
            "lack a call of `pygame.display.flip()`?",
            "limit"_a = most_marks));
  }
  drawn_.marks.push_back(mark);
}

void Display::end_frame(bool shows_drawing, double frames_per_second) {
  if (shows_drawing) {
    if (drawn_.older > 0) {
      drop_hidden();
      if (drawn_.older > 0) drop_erasers();
      drop_faded();
    }
    if (drawn_.older > most_older_marks) {
      // The first is the backdrop.
      drawn_.marks.erase(drawn_.marks.begin() + 1,
                         drawn_.marks.begin() + 1 + drawn_.older - most_older_marks);
      drawn_.older = most_older_marks;
    }
    shown_ = drawn_;
  } else {
    shown_.size = drawn_.size;
    shown_.older = static_cast<std::uint32_t>(shown_.marks.size());
  }
  shown_.frames_per_second = frames_per_second;
  drawn_.older = static_cast<std::uint32_t>(drawn_.marks.size());
}

/// The test is given an older mark, and those behind it that are kept.
void Display::drop_older(const auto& is_dropped) {
  std::vector<Mark>& marks = drawn_.marks;
  std::uint32_t kept = 0;
  for (std::uint32_t at = 0; at < drawn_.older; ++at) {
    if (!is_dropped(marks[at], std::span(marks).first(kept))) marks[kept++] = marks[at];
  }
  marks.erase(marks.begin() + kept, marks.begin() + drawn_.older);
  drawn_.older = kept;
}

/// Those that this frame has covered, or has drawn again.
void Display::drop_hidden() {
  const auto newer = std::span(drawn_.marks).subspan(drawn_.older);
  if (newer.empty()) return;
  std::vector<Rect> covers;
  for (const Mark& mark : newer) {
    if (album_->is_opaque(mark)) covers.push_back(mark.bounds());
  }
  int effort = 1'000'000;
  const bool is_wiped = is_covered(rect(), covers, effort);
  effort = 1'000'000;
  drop_older([&](const Mark& mark, auto) {
    if (is_wiped || is_covered(album_->reach(mark).clipped(rect()), covers, effort)) return true;
    effort -= static_cast<int>(newer.size());
    const bool is_tint = mark.kind <= Mark::Kind::Box && mark.color.a < 255;
    return effort > 0 && !is_tint &&
           std::ranges::any_of(newer, [&](const Mark& other) { return looks_same(mark, other); });
  });
}

/// Those that put the backdrop back over something that has since been dropped.
void Display::drop_erasers() {
  const Mark first = drawn_.marks.front();
  const bool has_backdrop = first.bounds().contains(rect()) && album_->is_opaque(first);
  const auto is_eraser = [&](const Mark& mark) {
    if (!shows_picture(mark))
      return mark.color == (has_backdrop ? first.color : figure::Color::hex(0));
    const Picture& part = (*album_)[mark.detail];
    return has_backdrop && shows_picture(first) && part.kind == Picture::Kind::Cropped &&
           part.source == first.detail && part.area.x == mark.x - first.x &&
           part.area.y == mark.y - first.y;
  };
  int effort = 100'000;
  drop_older([&](const Mark& mark, std::span<const Mark> behind) {
    if ((has_backdrop && behind.empty()) || effort < 0 || !is_eraser(mark)) return false;
    effort -= static_cast<int>(behind.size());
    return std::ranges::none_of(behind.subspan(has_backdrop ? 1 : 0), [&](const Mark& other) {
      return album_->reach(other).overlaps(album_->reach(mark));
    });
  });
}

/// A game that leaves trails tints the whole screen in each frame. Under enough tints, nothing
/// shows.
void Display::drop_faded() {
  double showing = 1;
  for (std::uint32_t at = drawn_.older; at-- > 0;) {
    Mark& mark = drawn_.marks[at];
    if (mark.kind != Mark::Kind::Fill) continue;
    showing *= 1 - mark.color.a / 255.0;
    if (showing > 1.0 / 16) continue;
    mark.color.a = 255;
    drawn_.marks.erase(drawn_.marks.begin(), drawn_.marks.begin() + at);
    drawn_.older -= at;
    return;
  }
}

}  // namespace hitbox::device
