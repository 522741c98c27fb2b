
#include "diagram/stage/layers.hpp"
#include "geometry/region.hpp"

namespace hitbox::diagram {
namespace {

/// Past this many, marks on pairs would hide the bodies.
constexpr std::size_t most_marks = 60;

/// Gives the pixels that the region covers, if it has any.
std::optional<Rect> draw_region(const Canvas& canvas, std::size_t first, std::size_t second) {
  const geometry::Region region =
      geometry::shared_region(canvas.shape_of(first), canvas.shape_of(second));
  std::optional<Rect> covered;
  const auto cover = [&](const geometry::Shape& part) {
    const Rect area = canvas.at(geometry::bounds(part));
    covered = covered.value_or(area).united(area);
  };
  figure::Color amber = canvas.colors().overlap;
  // Over two sprites' pixels it would turn to mud.
  if (std::holds_alternative<geometry::Sprite>(canvas.shape_of(second))) amber.a = 240;
  for (const geometry::Polygon& piece : region.areas) {
    cover(piece);
    canvas.draw_shape(piece, amber, {});
  }
  for (const geometry::Segment& line : region.lines) {
    cover(line);
    const bool is_point = line.start() == line.end();
    canvas.draw_shape(is_point ? geometry::Shape(geometry::Point{line.x, line.y}) : line, {},
                      canvas.solid(canvas.colors().ink, is_point ? 0.1 : 0.26));
  }
  if (covered && std::max(covered->w, covered->h) < 4 * canvas.em()) canvas.labels.avoid(*covered);
  return covered;
}

std::vector<geometry::PairContact> living_contacts(const Canvas& canvas) {
  std::vector<std::size_t> living;
  std::vector<const geometry::Shape*> shapes;
  for (std::size_t body = 0; body < canvas.now.before().bodies.size(); ++body) {
    if (!canvas.now.before().bodies[body].alive) continue;
    living.push_back(body);
    shapes.push_back(&canvas.shape_of(body));
  }
  std::vector<geometry::PairContact> found = geometry::contacts_among(shapes, most_marks);
  for (geometry::PairContact& pair : found)
    pair = {living[pair.first], living[pair.second], pair.contact};
  return found;
}

void mark_body(const Canvas& canvas, std::size_t body, std::string_view words, bool wrong) {
  const figure::Color color = wrong ? canvas.colors().bad : canvas.colors().good;
  canvas.draw_shape(canvas.shape_of(body), {},
                    wrong ? canvas.dashed(color, 0.2) : canvas.solid(color, 0.2));
  if (!canvas.in_sight(canvas.area_of(body))) return;
  const std::string text = say(fmt::runtime(words), "body"_a = canvas.body(body).name);
  canvas.label_beside(canvas.badge(text, color, 0.8), canvas.area_of(body), Rank::Measure, {body});
}

/// The circles of a result made of pairs, in one batch however many they are.
void draw_found_pairs(const Canvas& canvas, const std::vector<std::size_t>& bodies) {
  figure::Circles found{.fill = canvas.colors().overlap,
                        .stroke = canvas.solid(canvas.colors().ink, 0.06)};
  std::vector<bool> seen(canvas.now.scene().bodies.size());
  for (const std::size_t body : bodies) {
    const auto* circle = std::get_if<geometry::Circle>(&canvas.shape_of(body));
    if (circle == nullptr || seen[body]) continue;
    seen[body] = true;
    found.discs.push_back({canvas.at(circle->center()), circle->r * canvas.scale()});
  }
  canvas.add(std::move(found));
}

/// A result that is the column and row of a cell one unit wide.
void mark_cell(const Canvas& canvas, const script::Datum& cell, const std::string& text,
               bool wrong) {
  const script::Data* place = cell.items();
  if (place == nullptr || place->size() != 2 || !place->front().number() || !place->back().number())
    return;
  const Rect area = canvas.at(Rect{*place->front().number(), *place->back().number(), 1, 1});
  if (!canvas.in_sight(area)) return;
  const figure::Color color = wrong ? canvas.colors().bad : canvas.colors().good;
  canvas.add(figure::Box{area, {}, wrong ? canvas.dashed(color, 0.2) : canvas.solid(color, 0.2)});
  canvas.label_beside(canvas.badge(text, color, 0.8), area);
}

void draw_found_cell(const Canvas& canvas, const judge::Run& run) {
  const bool wrong = run.result_differs();
  mark_cell(canvas, run.result(), wrong ? "wrong cell" : "hit", wrong);
  if (wrong) mark_cell(canvas, *run.expected(), "missed", true);
}

}  // namespace

void overlays::draw_shared(const OverlayCanvas& canvas) {
  const auto& bodies = canvas.now.before().bodies;
  std::vector<std::pair<std::size_t, Rect>> seconds;
  for (const std::size_t second : canvas.now.bodies_of(1)) {
    if (bodies[second].alive) seconds.emplace_back(second, canvas.area_of(second));
  }
  std::size_t drawn = 0;
  for (const std::size_t first : canvas.now.bodies_of(0)) {
    if (!bodies[first].alive) continue;
    const Rect reach = canvas.area_of(first).grown(1);
    for (const auto& [second, area] : seconds) {
      if (reach.overlaps(area) && draw_region(canvas, first, second) && ++drawn == most_marks)
        return;
    }
  }
  const std::vector<std::size_t>& active = canvas.now.active_bodies();
  if (drawn > 0 && active.size() == 2) draw_loupe(canvas, active[0], active[1]);
}

void overlays::draw_pairs(const OverlayCanvas& canvas) {
  const auto& bodies = canvas.now.before().bodies;
  for (const geometry::PairContact& pair : living_contacts(canvas)) {
    const Rect both = canvas.area_of(pair.first).clipped(canvas.area_of(pair.second));
    const Rect area = draw_region(canvas, pair.first, pair.second).value_or(both);
    if (!canvas.in_sight(area)) continue;
    const bool hit = pair.contact == geometry::Contact::Overlapping;
    const std::string text = say(fmt::runtime(hit ? "{a} hits {b}" : "{a} only touches {b}"),
                                 "a"_a = bodies[pair.first].name, "b"_a = bodies[pair.second].name);
    canvas.label_beside(
        canvas.badge(text, hit ? canvas.colors().good : canvas.colors().quiet, 0.75), area);
  }
}

void draw_hits(const Canvas& canvas) {
  const reading::Snapshot& now = canvas.now;
  if (now.result() == nullptr || now.has_overlay(&lesson::OverlayForm::judges_pairs)) return;
  if (now.setup().truth().form == lesson::AnswerForm::Cell)
    return draw_found_cell(canvas, *now.ended());
  const std::vector<std::size_t> got = reading::bodies_in(*now.result(), now.before());
  if (now.setup().truth().form == lesson::AnswerForm::Pairs) return draw_found_pairs(canvas, got);

  const auto& expected = now.ended()->expected();
  const std::vector<std::size_t> wanted =
      now.ended()->result_differs() ? reading::bodies_in(*expected, now.before()) : got;
  if (got.size() + wanted.size() > most_marks) return;
  // The verdict names the wrong ones, and what hit them may be lying over their own labels.
  for (const std::size_t body : got) {
    const bool wrong = !std::ranges::contains(wanted, body);
    mark_body(canvas, body, wrong ? "{body}: not really hit" : "hit", wrong);
  }
  for (const std::size_t body : wanted) {
    if (!std::ranges::contains(got, body)) mark_body(canvas, body, "{body}: missed", true);
  }
}

}  // namespace hitbox::diagram
