#include "diagram/stage/labels.hpp"

#include <algorithm>
#include <array>

#include "figure/text.hpp"

namespace hitbox::diagram {

std::vector<Vec2> spots_around(const Rect& rect, Vec2 size, double gap) {
  const Vec2 middle = rect.center();
  const Vec2 away = (rect.size() + size) / 2 + Vec2{gap, gap};
  return {{middle.x, middle.y - away.y},
          {middle.x, middle.y + away.y},
          {middle.x + away.x, middle.y},
          {middle.x - away.x, middle.y}};
}

void LabelPlacer::avoid_line(Vec2 from, Vec2 to) {
  constexpr int pieces = 16;
  const Vec2 piece = (to - from) / pieces;
  for (int i = 0; i < pieces; ++i) avoid(Rect::between(from + piece * i, from + piece * (i + 1)));
}

std::optional<Rect> LabelPlacer::free_place(const LabelRequest& label, Vec2 center, Vec2 size,
                                            bool fussy) const {
  const Rect centers = Rect::around(bounds_.center(), bounds_.size() - size - Vec2{2, 2});
  if (centers.w < 0 || centers.h < 0) return std::nullopt;
  const Rect place = Rect::around(centers.nearest(center), size);
  const auto in_the_way = [room = place.grown(1)](const Rect& other) {
    return other.overlaps(room);
  };
  if (std::ranges::any_of(taken_, in_the_way)) return std::nullopt;
  if (fussy && covers_something(label, place)) return std::nullopt;
  return place;
}

bool LabelPlacer::covers_something(const LabelRequest& label, const Rect& place) const {
  const bool inside = label.may_cover && label.may_cover->contains(place);
  return std::ranges::any_of(avoided_, [&](const Rect& other) {
    return other.overlaps(place) && !(inside && other.contains(*label.may_cover));
  });
}

std::optional<Rect> LabelPlacer::search(const LabelRequest& label, int rings, bool fussy) const {
  const Vec2 size = label.pill.size();
  constexpr std::array<Vec2, 8> directions{
      {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
  for (int ring = 1; ring <= rings; ++ring) {
    for (const Vec2 direction : directions) {
      const Vec2 spot = bounds_.nearest(label.spots.front()) + direction * (ring * size.y * 0.6);
      if (const auto place = free_place(label, spot, size, fussy)) return place;
    }
  }
  return std::nullopt;
}

std::optional<Rect> LabelPlacer::find_place(const LabelRequest& label) const {
  const Vec2 size = label.pill.size();
  const auto first_free_spot = [&](bool fussy) -> std::optional<Rect> {
    for (const Vec2 spot : label.spots) {
      const auto place = free_place(label, spot, size, fussy);
      if (place && (!label.optional || length(place->center() - spot) < 1)) return place;
    }
    return std::nullopt;
  };
  if (label.optional) return first_free_spot(label.rank != Rank::Index);
  return first_free_spot(true)
      .or_else([&] { return search(label, label.rank == Rank::Name ? 4 : 2, true); })
      .or_else([&] { return first_free_spot(false); })
      .or_else([&] { return search(label, 60, false); });
}

void LabelPlacer::place_all(Stage& stage, const Style& style) {
  std::ranges::stable_sort(requests_, {}, &LabelRequest::rank);
  figure::Figure pills;
  for (LabelRequest& label : requests_) {
    label.pill.text = figure::shorten_text(label.pill.text, label.pill.font,
                                           bounds_.w - 2 * label.pill.font.size);
    const auto place = find_place(label);
    if (!place && !label.optional) ++stage.dropped_labels;
    if (!place) continue;
    // A label glides if it is about the same thing, whatever it now says.
    const bool has_focus = label.focus != Focus{};
    const std::string& name = has_focus ? label.focus.name : label.pill.text;
    stage.figure.begin_part("leader " + name, label.focus.body.value_or(0));
    figure::Part& part = pills.begin_part("label " + name, label.focus.body.value_or(0));
    if (label.rank == Rank::Index) part.name = "row and column numbers";
    // In one group with its body, it would lie under whatever lies over that.
    if (!label.owner.empty())
      part.name = (covers_something(label, *place) ? "label " : "") + label.owner;
    const Vec2 start = label.subject.nearest(place->center());
    const Vec2 end = place->nearest(start);
    if (length(end - start) > (label.rank == Rank::Name ? 2.2 : 0.9) * style.em &&
        bounds_.contains(start)) {
      add_line(stage.figure, start, end, {style.colors().ink, style.em / 16});
    }
    if (label.may_cover && (!label.may_cover->contains(*place) || covers_something(label, *place)))
      label.pill.fill = style.colors().paper;
    HITBOX_ASSERT(bounds_.contains(*place));
    add_pill(pills, label.pill, *place);
    taken_.push_back(*place);
    stage.labels.push_back({*place, label.pill.text});
    if (has_focus) stage.targets.push_back({*place, label.focus});
  }
  add_figure(stage.figure, std::move(pills));
}

}  // namespace hitbox::diagram
