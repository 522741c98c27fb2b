#include "figure/blend.hpp"

#include <map>
#include <span>
#include <tuple>

#include "base/overloaded.hpp"

namespace hitbox::figure {
namespace {

/// All that can change smoothly in an item.
struct Joints {
  std::vector<Vec2> points;
  std::vector<double> lengths;
  std::vector<Color> colors;
};

/// Gives each joint to `change`, which may alter it.
void for_each_joint(Item& item, const auto& change) {
  const auto rect = [&](Rect& area) {
    Vec2 low = area.corner();
    Vec2 high = area.far_corner();
    change(low);
    change(high);
    area = Rect::between(low, high);
  };
  const auto paints = [&](Color& fill, Stroke& stroke) {
    change(fill);
    change(stroke.color);
    change(stroke.width);
  };
  std::visit(Overloaded{[&](Box& box) {
                          rect(box.rect);
                          paints(box.fill, box.stroke);
                        },
                        [&](Circles& circles) {
                          for (Disc& disc : circles.discs) {
                            change(disc.center);
                            change(disc.radius);
                          }
                          paints(circles.fill, circles.stroke);
                        },
                        [&](Path& path) {
                          for (Vec2& point : path.points) change(point);
                          paints(path.fill, path.stroke);
                        },
                        [&](Lines& lines) {
                          for (auto& [start, end] : lines.ends) {
                            change(start);
                            change(end);
                          }
                          Color none;
                          paints(none, lines.stroke);
                        },
                        [&](Cells& cells) {
                          rect(cells.rect);
                          for (CellInk& ink : cells.palette) {
                            change(ink.fill);
                            change(ink.hatch);
                          }
                        },
                        [&](Picture& picture) { rect(picture.rect); },
                        [&](Text& text) {
                          change(text.origin);
                          change(text.color);
                        },
                        [](Clip&) {}},
             item);
}

Joints joints_of(Item item) {
  Joints all;
  for_each_joint(item, Overloaded{[&](Vec2& point) { all.points.push_back(point); },
                                  [&](double& size) { all.lengths.push_back(size); },
                                  [&](Color& color) { all.colors.push_back(color); }});
  return all;
}

Item fainter(Item item, double opacity) {
  for_each_joint(item,
                 Overloaded{[&](Color& color) { color = color.faded(opacity); }, [](auto&) {}});
  return item;
}

Item arriving(Item item, const std::optional<Rect>& root, double share) {
  if (!root) return fainter(std::move(item), share);
  const auto grow = [&](Vec2& point) { point = part_way(root->nearest(point), point, share); };
  for_each_joint(item, Overloaded{grow, [](auto&) {}});
  return item;
}

/// Nothing if the two are too unlike to glide.
std::optional<Item> gliding(const Item& from, Item to, double share) {
  if (const auto* text = std::get_if<Text>(&from)) {
    if (text->utf8 != std::get<Text>(to).utf8 || text->font != std::get<Text>(to).font)
      return std::nullopt;
  }
  const Joints start = joints_of(from);
  const Joints end = joints_of(to);
  if (start.points.size() != end.points.size() || start.colors.size() != end.colors.size())
    return std::nullopt;
  auto point = start.points.begin();
  auto size = start.lengths.begin();
  auto color = start.colors.begin();
  // What is transparent has no hue of its own to pass through.
  const auto tint = [&](Color& last) {
    const Color first = *color++;
    last = mixed(first.a > 0 ? first : last.faded(0), last.a > 0 ? last : first.faded(0), share);
  };
  for_each_joint(to,
                 Overloaded{[&](Vec2& last) { last = part_way(*point++, last, share); },
                            [&](double& last) { last = std::lerp(*size++, last, share); }, tint});
  return to;
}

/// Each cell that has been emptied breaks in four, and the pieces shrink as they fall.
void add_crumbs(Figure& figure, const Cells& from, const Cells& to, double share) {
  constexpr std::size_t most_crumbs = 600;
  if (from.columns != to.columns || from.rows != to.rows) return;
  const Vec2 cell{to.rect.w / to.columns, to.rect.h / to.rows};
  const std::size_t limit = figure.items.size() + most_crumbs;
  for (int index = 0; index < std::ssize(to.inks) && figure.items.size() < limit; ++index) {
    const Color was = from.palette[from.inks[index]].fill;
    if (was.a == 0 || to.palette[to.inks[index]].fill.a > 0) continue;
    const int row = index / to.columns;
    const Vec2 middle =
        to.rect.corner() + Vec2{(index % to.columns + 0.5) * cell.x, (row + 0.5) * cell.y};
    const Vec2 fall{0, 1.2 * cell.y * share * share};
    for (const Vec2 way : {Vec2{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
      const Vec2 aside = Vec2{way.x * cell.x, way.y * cell.y} * (0.25 + 0.2 * share);
      figure.add(Box{Rect::around(middle + aside + fall, cell * ((1 - share) / 2)), was});
    }
  }
}

/// An item's part, its kind, and how many of the same came before it.
using ItemKey = std::tuple<std::size_t, std::size_t, std::size_t>;

struct KeyedItem {
  ItemKey key;
  const Part* part;
};

std::vector<KeyedItem> keyed_items(const Figure& figure) {
  static const Part nameless;
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> counts;
  std::vector<KeyedItem> keyed;
  keyed.reserve(figure.items.size());
  const Part* part = &nameless;
  auto next = figure.parts.begin();
  for (const Item& item : figure.items) {
    for (; next != figure.parts.end() && next->first <= keyed.size(); ++next) part = &*next;
    keyed.push_back({{part->key, item.index(), counts[{part->key, item.index()}]++}, part});
  }
  return keyed;
}

}  // namespace

Figure blend(const Figure& from, const Figure& to, double share) {
  const std::vector<KeyedItem> earlier = keyed_items(from);
  const std::vector<KeyedItem> later = keyed_items(to);
  std::map<ItemKey, std::size_t> unpaired;
  for (std::size_t index = 0; index < earlier.size(); ++index) unpaired[earlier[index].key] = index;
  std::vector<std::optional<std::size_t>> twins(later.size());
  std::vector<bool> stays(earlier.size());
  for (std::size_t index = 0; index < later.size(); ++index) {
    const auto twin = unpaired.find(later[index].key);
    if (twin == unpaired.end()) continue;
    twins[index] = twin->second;
    stays[twin->second] = true;
  }

  Figure between{to.size, to.background};
  // What is gone keeps its place in the stack: just over the last item that stays.
  const auto add_those_gone_from = [&](std::size_t index) {
    for (; index < stays.size() && !stays[index]; ++index) {
      if (!std::holds_alternative<Clip>(from.items[index]))
        between.add(fainter(from.items[index], 1 - share));
    }
  };
  add_those_gone_from(0);
  for (std::size_t index = 0; index < later.size(); ++index) {
    const Item& item = to.items[index];
    if (!twins[index]) {
      between.add(arriving(item, later[index].part->root, share));
      continue;
    }
    const Item& twin = from.items[*twins[index]];
    if (twin == item) {
      between.add(item);
    } else if (std::optional<Item> moved = gliding(twin, item, share)) {
      between.add(*std::move(moved));
      if (const auto* cells = std::get_if<Cells>(&item))
        add_crumbs(between, std::get<Cells>(twin), *cells, share);
    } else {
      between.add(fainter(twin, 1 - share));
      between.add(fainter(item, share));
    }
    add_those_gone_from(*twins[index] + 1);
  }
  return between;
}

void fade_from(Figure& figure, std::size_t first, double opacity) {
  for (Item& item : std::span(figure.items).subspan(first))
    item = fainter(std::move(item), opacity);
}

}  // namespace hitbox::figure
