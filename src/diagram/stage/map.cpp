#include <algorithm>

#include "diagram/stage/layers.hpp"
#include "judge/map/verdict_map.hpp"
#include "reading/phrases.hpp"

namespace hitbox::diagram {
namespace {

using judge::MapAnswer;

constexpr int answer_kinds = static_cast<int>(MapAnswer::Failed) + 1;
constexpr double hatch_spacing = 0.45;

figure::Color map_color(const Canvas& canvas, MapAnswer answer) {
  // For each answer, one of the bodies' colours and its strength; and how dark its grey is in
  // print. To a colour-blind eye there are only blue and yellow, so each side has one of those,
  // pale or deep.
  constexpr std::array<int, answer_kinds> hues{6, 6, 2, 3, 0, 1, 5, 3, 6, 4};
  constexpr std::array<double, answer_kinds> strengths{0,    0,   0.3,  0.45, 0.22,
                                                       0.55, 0.2, 0.58, 0.3,  0.3};
  constexpr std::array<double, answer_kinds> greys{0, 0, 0.2, 0.38, 0.1, 0.2, 0.3, 0.42, 0.5, 0.6};
  if (answer == MapAnswer::Unknown || answer == MapAnswer::Miss) return {};
  const Theme& colors = canvas.colors();
  const auto index = static_cast<std::size_t>(answer);
  if (canvas.options.style.theme_name == ThemeName::Print)
    return mixed(colors.paper, colors.ink, greys.at(index));
  return mixed(colors.paper, colors.bodies.at(hues.at(index)), strengths.at(index));
}

/// Writes an answer's word in its region, as near to the middle as the region comes.
void name_region(const Canvas& canvas, const judge::VerdictMap& map, MapAnswer answer) {
  std::vector<Vec2> places;
  const Rect area = canvas.at(map.area());
  const int stride = std::max(1, map.columns() / 60);
  for (int row = 0; row < map.rows(); row += stride) {
    for (int column = 0; column < map.columns(); column += stride) {
      if (map.cells()[row * map.columns() + column].answer != answer) continue;
      places.push_back(area.corner() + Vec2{(column + 0.5) * area.w / map.columns(),
                                            (row + 0.5) * area.h / map.rows()});
    }
  }
  if (places.empty()) return;
  const Vec2 middle =
      std::ranges::fold_left(places, Vec2{}, std::plus{}) / static_cast<double>(places.size());
  const Vec2 spot =
      std::ranges::min(places, {}, [middle](Vec2 place) { return length(place - middle); });
  const Pill pill = canvas.note(std::string(label_of(answer)), canvas.colors().ink, 0.78);
  canvas.labels.request({pill, canvas.plot(), {spot}, Rank::Index, true});
}

/// Whether the map has faults that its hatching would not show.
bool has_thin_faults(const Canvas& canvas, const judge::VerdictMap& map) {
  const double cell = canvas.at(map.area()).w / map.columns();
  const judge::MapFaults& faults = map.faults();
  return cell < hatch_spacing * canvas.em() && !(faults.lines.empty() && faults.points.empty());
}

}  // namespace

void draw_map(const Canvas& canvas, const judge::VerdictMap& map) {
  if (map.cells().empty()) return;
  figure::Cells cells{.rect = canvas.at(map.area()),
                      .columns = map.columns(),
                      .rows = map.rows(),
                      .hatch_spacing = hatch_spacing * canvas.em()};
  for (int answer = 0; answer < answer_kinds; ++answer) {
    const figure::Color fill = map_color(canvas, static_cast<MapAnswer>(answer));
    cells.palette.push_back({fill});
    cells.palette.push_back({fill, canvas.colors().bad});
  }
  cells.inks.resize(map.cells().size());
  std::ranges::transform(map.cells(), cells.inks.begin(), [](judge::MapCell cell) {
    return static_cast<std::uint8_t>(2 * static_cast<int>(cell.answer) + (cell.differs ? 1 : 0));
  });
  canvas.add(std::move(cells));
  for (const MapAnswer answer : map.answers()) {
    if (answer > MapAnswer::Miss && map.finished()) name_region(canvas, map, answer);
  }
}

void draw_thin_faults(const Canvas& canvas, const judge::VerdictMap& map) {
  if (!has_thin_faults(canvas, map)) return;
  constexpr double width = 0.24;
  const figure::Color ink = canvas.colors().bad;
  figure::Lines lines{.stroke = canvas.solid(ink, width)};
  figure::Circles dots{.fill = ink};
  for (const geometry::Segment& line : map.faults().lines) {
    const Vec2 from = canvas.at(line.start());
    const Vec2 to = canvas.at(line.end());
    const Vec2 cap = (to - from) * (lines.stroke.width / 2 / length(to - from));
    lines.ends.emplace_back(from - cap, to + cap);
    canvas.labels.avoid_line(from, to);
  }
  // A few are easy to overlook, and many make a line.
  const bool are_few = map.faults().points.size() <= 24 && !map.faults().has_areas;
  for (const Vec2 point : map.faults().points) {
    dots.discs.push_back({canvas.at(point), (are_few ? 1 : 0.5) * width * canvas.em()});
  }
  canvas.add(std::move(lines));
  canvas.add(std::move(dots));
}

void add_map_key(const Canvas& canvas, const judge::VerdictMap& map) {
  const Theme& colors = canvas.colors();
  std::vector<KeyEntry>& key = canvas.gathered.key;
  if (map.error()) {
    key.push_back({say("The map stopped: {why}", "why"_a = map.error()->message()), colors.bad});
  } else if (map.is_coarse()) {
    key.push_back({"This code is slow, so the map is coarse.", colors.quiet});
  }
  if (map.body() >= canvas.now.before().bodies.size()) return;
  const Vec2 center = canvas.area_of(map.body()).center();
  canvas.draw_dot(center, colors.ink, 0.24);
  canvas.labels.reserve(canvas.around(center, 0.3));
  const std::string body = reading::body_phrase(canvas.body(map.body()));
  key.push_back({say("With {body}'s centre there:", "body"_a = body), colors.ink});
  for (const MapAnswer answer : map.answers()) {
    if (answer == MapAnswer::Unknown) continue;
    key.push_back(
        {std::string(label_of(answer)), colors.ink, figure::CellInk{map_color(canvas, answer)}});
  }
  if (has_thin_faults(canvas, map) && !map.faults().has_areas) {
    key.push_back({"the code is wrong just here", colors.ink, figure::CellInk{colors.bad}});
  } else if (map.any_differs()) {
    key.push_back({"the code is wrong", colors.ink, figure::CellInk{{}, colors.bad}});
  }
}

}  // namespace hitbox::diagram
