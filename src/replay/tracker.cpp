#include "replay/tracker.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/items.hpp"

namespace hitbox::replay {

std::optional<ShapeId> Tracker::shape_named(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found != by_name_.end() ? std::optional(found->second) : std::nullopt;
}

std::uint32_t Tracker::family_for(const Namer& namer, std::uint32_t noun, device::Mark::Kind kind) {
  constexpr std::array plain_words{"", "box", "ellipse", "circle", "line", "polygon", "picture"};
  if (noun < family_of_noun_.size() && family_of_noun_[noun]) return *family_of_noun_[noun];
  const std::string& own = namer.nouns()[noun].word;
  const std::string_view word =
      own.empty() ? plain_words.at(std::to_underlying(kind)) : own.c_str();
  const auto known = find_index<std::uint32_t>(families_, word, &Family::word);
  if (!known) families_.push_back({std::string(word)});
  const std::uint32_t family = known.value_or(static_cast<std::uint32_t>(families_.size() - 1));
  family_of_noun_.resize(namer.nouns().size());
  if (!own.empty()) family_of_noun_[noun] = family;
  return family;
}

void Tracker::pair_up(Family& family) {
  std::vector<Sighting>& before = family.before;
  const auto take = [](Sighting& now, Sighting& was) {
    now.move = now.center - was.center;
    now.shape = std::exchange(was.shape, no_shape);
  };
  // Things are mostly drawn in the same order, so each search starts just after the last match.
  const auto pair_by = [&](const auto& matches) {
    constexpr std::size_t farthest = 64;
    std::size_t next = 0;
    for (Sighting& now : family.now) {
      if (now.shape != no_shape) continue;
      while (next < before.size() && before[next].shape == no_shape) ++next;
      for (std::size_t tried = 0; tried < std::min(before.size(), farthest); ++tried) {
        const std::size_t at = (next + tried) % before.size();
        if (before[at].shape == no_shape || !matches(now, before[at])) continue;
        take(now, before[at]);
        next = at + 1;
        break;
      }
    }
  };
  const auto reach = [](const Sighting& was) { return 3 * was.size + 2 * length(was.move) + 40; };
  const bool is_alone = before.size() == 1 && family.now.size() == 1;
  pair_by([&](const Sighting& now, const Sighting& was) {
    const bool is_same = now.owner != 0 && now.owner == was.owner;
    if (now.center == was.center + was.move || now.center == was.center)
      return is_same || now.center == was.center + was.move || now.is_old;
    return !now.is_old && is_alone && (is_same || !now.is_several);
  });
  std::erase_if(family.now,
                [](const Sighting& now) { return now.is_old && now.shape == no_shape; });
  pair_by([](const Sighting& now, const Sighting& was) {
    return now.owner != 0 && now.owner == was.owner;
  });
  std::erase_if(before, [](const Sighting& was) { return was.shape == no_shape; });
  constexpr std::size_t most_searched = 100'000;
  if (before.size() * family.now.size() > most_searched) {
    return pair_by([&](const Sighting& now, const Sighting& was) {
      return length(now.center - was.center) < reach(was);
    });
  }
  for (Sighting& was : before) {
    const auto miss = [&](const Sighting& now) {
      // Such as the half of a rock that has been split.
      const bool is_another = now.owner != 0 && was.owner != 0 && now.is_several &&
                              std::abs(now.size - was.size) > was.size / 4;
      return now.shape != no_shape || is_another ? HUGE_VAL
                                                 : length(now.center - was.center - was.move);
    };
    const auto nearest = std::ranges::min_element(family.now, {}, miss);
    if (nearest != family.now.end() && miss(*nearest) < reach(was)) take(*nearest, was);
  }
}

void Tracker::name_newcomers(std::uint32_t index) {
  Family& family = families_[index];
  for (const Sighting& now : family.now) shapes_[now.shape].last_use = uses_;
  std::size_t number = 0;
  for (Sighting& now : family.now) {
    if (now.shape != no_shape) continue;
    // The first of several is "brick1", and a second of a kind is "ball2".
    if (now.is_several) number = std::max<std::size_t>(number, 1);
    for (; now.shape == no_shape; number += number == 0 ? 2 : 1) {
      if (number >= family.by_number.size()) family.by_number.resize(number + 1);
      ShapeId& shape = family.by_number[number];
      if (shape == no_shape) {
        const bool ends_in_digit = '0' <= family.word.back() && family.word.back() <= '9';
        std::string name = family.word;
        if (number > 0) name += (ends_in_digit ? "_" : "") + std::to_string(number);
        while (by_name_.contains(name)) name += '_';
        shape = by_name_[name] = static_cast<ShapeId>(shapes_.size());
        shapes_.push_back({std::move(name), index});
      } else if (shapes_[shape].last_use + 1 >= uses_) {
        continue;
      }
      shapes_[shape].last_use = uses_;
      now.shape = shape;
    }
  }
}

void Tracker::track(device::Screen& screen, const Namer& namer) {
  using Kind = device::Mark::Kind;
  ++uses_;
  for (Family& family : families_) {
    std::swap(family.before, family.now);
    family.now.clear();
  }
  // From the front, so that it is known whether a family has any new mark when its old ones come.
  for (std::size_t at = screen.marks.size(); at-- > 0;) {
    device::Mark& mark = screen.marks[at];
    const std::uint32_t index = std::exchange(mark.drawer, no_shape);
    if (mark.kind == Kind::Fill || mark.kind == Kind::Text) continue;
    const Drawer& drawer = namer.drawers()[index];
    std::vector<Sighting>& seen = families_[family_for(namer, drawer.noun, mark.kind)].now;
    const bool is_old = at < screen.older;
    if (is_old && !seen.empty() && !seen.back().is_old) continue;
    seen.push_back({.center = mark.bounds().center(),
                    .size = std::max(mark.w, mark.h),
                    .owner = drawer.owner,
                    .mark = static_cast<std::uint32_t>(at),
                    .is_several = namer.nouns()[drawer.noun].is_several,
                    .is_old = is_old});
  }
  for (std::uint32_t index = 0; index < families_.size(); ++index) {
    Family& family = families_[index];
    if (family.now.empty()) continue;
    std::ranges::reverse(family.now);
    pair_up(family);
    name_newcomers(index);
    for (const Sighting& now : family.now) screen.marks[now.mark].drawer = now.shape;
  }
}

void Tracker::go_back_to(const Frame& frame) {
  uses_ += 2;
  for (Family& family : families_) family.now.clear();
  for (const device::Mark& mark : frame.screen.marks) {
    if (mark.drawer == no_shape) continue;
    shapes_[mark.drawer].last_use = uses_;
    families_[family_of(mark.drawer)].now.push_back(
        {.center = mark.bounds().center(), .size = std::max(mark.w, mark.h), .shape = mark.drawer});
  }
}

}  // namespace hitbox::replay
