#include "reading/scene_words.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <tuple>

#include <fmt/ranges.h>

#include "base/say.hpp"
#include "base/words.hpp"
#include "geometry/contact.hpp"
#include "reading/narration.hpp"
#include "reading/phrases.hpp"
#include "reading/verdict.hpp"

namespace hitbox::reading {
namespace {

constexpr std::size_t most_bodies_told = 60;
constexpr std::size_t most_neighbours_told = 4;
constexpr std::size_t most_effects_told = 4;
constexpr std::size_t most_groups_told = 8;
constexpr std::size_t most_corners_told = 32;
constexpr int longest_side_told = 32;
constexpr std::size_t most_sprites_told = 6;

std::string joined(const std::vector<std::string>& sentences) {
  return fmt::format("{}", fmt::join(sentences, " "));
}

std::string outline_sentence(const geometry::Shape& shape) {
  if (std::holds_alternative<geometry::Point>(shape) ||
      std::holds_alternative<geometry::Segment>(shape))
    return {};
  if (const auto* turned = std::get_if<geometry::TurnedBox>(&shape))
    return outline_sentence(turned->corners());
  const auto* polygon = std::get_if<geometry::Polygon>(&shape);
  if (polygon != nullptr && polygon->points.size() <= most_corners_told) {
    return say("Its corners are {corners}.",
               "corners"_a = listed(as_words(polygon->points, place_text)));
  }
  const Rect edges = geometry::bounds(shape);
  return say("Its left is {left}, right {right}, top {top} and bottom {bottom}.",
             "left"_a = number_text(edges.x), "right"_a = number_text(edges.right()),
             "top"_a = number_text(edges.y), "bottom"_a = number_text(edges.bottom()));
}

/// "0 to 2, 5 and 7 to 9"
std::string lit_columns(const geometry::Pixels& pixels, int row) {
  std::vector<std::string> runs;
  for (int column = 0; column < pixels.columns(); ++column) {
    if (!pixels.lit(column, row)) continue;
    const int first = column;
    while (pixels.lit(column + 1, row)) ++column;
    runs.push_back(first == column
                       ? std::to_string(first)
                       : say("{first} to {last}", "first"_a = first, "last"_a = column));
  }
  return runs.empty() ? "none" : listed(runs);
}

std::vector<std::string> pixel_rows(const geometry::Pixels& pixels) {
  std::vector<std::string> rows;
  for (int row = 0; row < pixels.rows(); ++row) {
    const int first = row;
    const std::string columns = lit_columns(pixels, row);
    while (row + 1 < pixels.rows() && lit_columns(pixels, row + 1) == columns) ++row;
    rows.push_back(first == row ? say("Lit columns in row {row}: {columns}.", "row"_a = row,
                                      "columns"_a = columns)
                                : say("Lit columns in rows {first} to {last}: {columns}.",
                                      "first"_a = first, "last"_a = row, "columns"_a = columns));
  }
  return rows;
}

/// A swarm's one picture is spelt out once.
void add_pixels(std::vector<BodyWords>& told, const scene::Scene& scene) {
  std::vector<const scene::Body*> spelt;
  for (BodyWords& words : told) {
    const scene::Body& body = scene.bodies[words.body];
    const auto* sprite = std::get_if<geometry::Sprite>(&body.shape);
    if (sprite == nullptr) continue;
    const geometry::Pixels& pixels = sprite->pixels;
    if (std::max(pixels.columns(), pixels.rows()) > longest_side_told) continue;
    const auto twin = std::ranges::find_if(spelt, [&](const scene::Body* other) {
      return std::get<geometry::Sprite>(other->shape).pixels == pixels;
    });
    if (twin != spelt.end()) {
      words.text = in_a_row(
          {words.text, say("It has the same pixels as {other}.", "other"_a = body_phrase(**twin))});
    } else if (spelt.size() < most_sprites_told) {
      words.pixels = pixel_rows(pixels);
      spelt.push_back(&body);
    }
  }
}

std::string crowd_sentences(const scene::Scene& scene, std::size_t told) {
  std::map<std::string_view, std::pair<int, int>> groups;
  for (const scene::Body& body : scene.bodies) {
    if (body.group.empty()) continue;
    ++groups[body.group].first;
    groups[body.group].second += body.alive ? 1 : 0;
  }
  std::vector<std::string> sentences;
  for (const auto& [name, counts] : groups | std::views::take(most_groups_told)) {
    sentences.push_back(say("The list {group} holds {count}, with {alive} alive.", "group"_a = name,
                            "count"_a = counts.first, "alive"_a = counts.second));
  }
  if (told < scene.bodies.size()) {
    sentences.push_back(say("Of {count} bodies, the nearest {told} are described.",
                            "count"_a = scene.bodies.size(), "told"_a = told));
  }
  return joined(sentences);
}

std::optional<std::size_t> subject_of(const Givens& given, std::optional<std::size_t> chosen) {
  if (chosen && *chosen < given.before().bodies.size()) return chosen;
  if (!given.bodies_of(0).empty()) return given.bodies_of(0).front();
  return given.before().bodies.empty() ? std::nullopt : std::optional<std::size_t>(0);
}

double gap_between(const Rect& a, const Rect& b) {
  return length({std::max({0.0, a.x - b.right(), b.x - a.right()}),
                 std::max({0.0, a.y - b.bottom(), b.y - a.bottom()})});
}

/// The first `most` of these bodies, by `rank` and then by their distance from the subject.
std::vector<std::size_t> nearest_first(const scene::Scene& scene, std::size_t subject,
                                       const std::vector<std::size_t>& bodies, std::size_t most,
                                       const auto& rank) {
  const Rect from = geometry::bounds(scene.bodies[subject].shape);
  std::vector<std::tuple<int, double, std::size_t>> ranked;
  ranked.reserve(bodies.size());
  for (const std::size_t body : bodies) {
    const double gap = gap_between(from, geometry::bounds(scene.bodies[body].shape));
    ranked.emplace_back(rank(body, gap), gap, body);
  }
  const auto end = ranked.begin() + static_cast<std::ptrdiff_t>(std::min(most, ranked.size()));
  std::ranges::partial_sort(ranked, end);
  std::vector<std::size_t> nearest;
  for (auto each = ranked.begin(); each != end; ++each) nearest.push_back(std::get<2>(*each));
  return nearest;
}

/// The bodies that the code would test the subject against: those of its other parameters, if it
/// has any. A dead one is of interest only where the subject is on it.
std::vector<std::size_t> neighbours_of(const Givens& given, std::size_t subject) {
  const scene::Scene& scene = given.before();
  std::vector<std::size_t> others;
  for (const lesson::Argument& argument : given.arguments()) {
    if (!std::ranges::contains(argument.bodies, subject))
      others.insert(others.end(), argument.bodies.begin(), argument.bodies.end());
  }
  if (others.empty()) {
    for (std::size_t body = 0; body < scene.bodies.size(); ++body) {
      if (body != subject) others.push_back(body);
    }
  }
  return nearest_first(
      scene, subject, others, most_neighbours_told,
      [&](std::size_t body, double gap) { return scene.bodies[body].alive || gap == 0 ? 0 : 1; });
}

struct AxisWords {
  std::string_view before, after, at_start, at_end, within, sharing;
};

/// How the stretch from `low` to `high` lies to another.
std::string axis_phrase(const AxisWords& words, double low, double high, double other_low,
                        double other_high) {
  const auto with = [](std::string_view phrase, double length) {
    return fmt::format(fmt::runtime(phrase), "length"_a = number_text(length));
  };
  if (high < other_low) return with(words.before, other_low - high);
  if (low > other_high) return with(words.after, low - other_high);
  if (high == other_low) return std::string(words.at_start);
  if (low == other_high) return std::string(words.at_end);
  const double shared = std::min(high, other_high) - std::max(low, other_low);
  return shared > 0 ? with(words.sharing, shared) : std::string(words.within);
}

std::string neighbour_phrase(const scene::Body& body) {
  return body.alive ? body_phrase(body) : say("{body} (not alive)", "body"_a = body_phrase(body));
}

bool is_round(const geometry::Shape& shape) {
  return std::holds_alternative<geometry::Circle>(shape) ||
         std::holds_alternative<geometry::Point>(shape);
}

std::string measured_relation(const scene::Body& body, const scene::Body& other) {
  constexpr AxisWords across{"{length} to the left",
                             "{length} to the right",
                             "in line with the left edge",
                             "in line with the right edge",
                             "between the left and right edges",
                             "overlapping by {length} on x"};
  constexpr AxisWords down{"{length} above",
                           "{length} below",
                           "level with the top edge",
                           "level with the bottom edge",
                           "between the top and bottom edges",
                           "overlapping by {length} on y"};
  constexpr std::array<std::string_view, 3> sentences{
      "{body} is clear of {other}.", "{body} only touches {other}.", "{body} overlaps {other}."};
  const Rect a = geometry::bounds(body.shape);
  const Rect b = geometry::bounds(other.shape);
  const std::string how =
      is_round(body.shape) && is_round(other.shape)
          ? say("Their centres are {length} apart.",
                "length"_a = number_text(length(a.center() - b.center())))
          : say("It is {x}, and {y}.", "x"_a = axis_phrase(across, a.x, a.right(), b.x, b.right()),
                "y"_a = axis_phrase(down, a.y, a.bottom(), b.y, b.bottom()));
  const geometry::Contact contact = geometry::contact(body.shape, other.shape);
  const std::string meeting = fmt::format(
      fmt::runtime(sentences.at(static_cast<std::size_t>(contact))),
      "body"_a = body_phrase(body, InSentence::Opening), "other"_a = neighbour_phrase(other));
  const auto* circle = std::get_if<geometry::Circle>(&body.shape);
  if (circle == nullptr || is_round(other.shape) || contact != geometry::Contact::Overlapping)
    return in_a_row({meeting, how});
  const bool inside = geometry::hits(geometry::Point{circle->x, circle->y}, other.shape);
  return in_a_row({meeting, how, inside ? "Its centre is inside." : "Its centre is outside."});
}

/// What a glance gives. A gap or an overlap may be the very thing that is asked for.
std::string rough_relation(const scene::Body& body, const scene::Body& other) {
  constexpr std::array<std::string_view, 9> directions{"above and to the left of",
                                                       "straight above",
                                                       "above and to the right of",
                                                       "straight to the left of",
                                                       "on",
                                                       "straight to the right of",
                                                       "below and to the left of",
                                                       "straight below",
                                                       "below and to the right of"};
  const Vec2 way = geometry::bounds(body.shape).center() - geometry::bounds(other.shape).center();
  const auto third = [](double offset) { return offset < 0 ? 0U : (offset > 0 ? 2U : 1U); };
  return say("The middle of {body} is {direction} the middle of {other}.",
             "body"_a = body_phrase(body),
             "direction"_a = directions.at(3 * third(way.y) + third(way.x)),
             "other"_a = neighbour_phrase(other));
}

std::string relation(const Snapshot& now, std::size_t subject, std::size_t other) {
  const std::vector<scene::Body>& bodies = now.before().bodies;
  return now.revealed() != nullptr ? measured_relation(bodies[subject], bodies[other])
                                   : rough_relation(bodies[subject], bodies[other]);
}

/// All that it meets, and else the nearest.
std::string closest_relations(const Snapshot& now, std::size_t subject) {
  const std::vector<scene::Body>& bodies = now.before().bodies;
  std::vector<std::string> sentences;
  bool told_of_one_alive = false;
  for (const std::size_t other : neighbours_of(now, subject)) {
    const bool meets =
        now.revealed() != nullptr &&
        geometry::contact(bodies[subject].shape, bodies[other].shape) != geometry::Contact::Apart;
    if (!meets && told_of_one_alive) continue;
    sentences.push_back(relation(now, subject, other));
    told_of_one_alive = told_of_one_alive || bodies[other].alive;
  }
  return joined(sentences);
}

/// "x 12 and vy −6"
std::string changed_numbers(const scene::Body& was, const scene::Body& is) {
  std::vector<std::string> numbers;
  for (const std::string_view field : scene::number_fields(is)) {
    const std::optional<double> number = scene::read_number(is, field);
    if (number && number != scene::read_number(was, field))
      numbers.push_back(fmt::format("{} {}", field, number_text(*number)));
  }
  return listed(numbers);
}

std::string effect_on(const scene::Body& was, const scene::Body& is) {
  const std::string name = body_phrase(is);
  std::vector<std::string> sentences;
  if (const std::string numbers = changed_numbers(was, is); !numbers.empty())
    sentences.push_back(
        say("The code gives {body} {numbers}.", "body"_a = name, "numbers"_a = numbers));
  if (was.alive != is.alive) {
    sentences.push_back(is.alive ? say("The code brings {body} to life.", "body"_a = name)
                                 : say("The code leaves {body} not alive.", "body"_a = name));
  }
  const auto* before = std::get_if<geometry::Sprite>(&was.shape);
  const auto* after = std::get_if<geometry::Sprite>(&is.shape);
  if (before != nullptr && after != nullptr && before->pixels != after->pixels) {
    sentences.push_back(say("The code takes {body} from {before} lit to {after}.", "body"_a = name,
                            "before"_a = counted(before->pixels.lit_count(), "pixel"),
                            "after"_a = after->pixels.lit_count()));
  }
  return joined(sentences);
}

std::vector<std::string> effects_between(const scene::Scene& was, const scene::Scene& is,
                                         std::optional<std::size_t> but = {}) {
  std::vector<std::size_t> changed;
  for (std::size_t body = 0; body < std::min(was.bodies.size(), is.bodies.size()); ++body) {
    if (body != but && was.bodies[body] != is.bodies[body]) changed.push_back(body);
  }
  // What has been broken or eaten matters more than what has only moved.
  std::ranges::stable_partition(changed, [&](std::size_t body) {
    return geometry::position(was.bodies[body].shape) == geometry::position(is.bodies[body].shape);
  });
  std::vector<std::string> effects;
  for (const std::size_t body : changed | std::views::take(most_effects_told)) {
    if (std::string effect = effect_on(was.bodies[body], is.bodies[body]); !effect.empty())
      effects.push_back(std::move(effect));
  }
  if (changed.size() > most_effects_told)
    effects.push_back(
        say("It changes {count} more.", "count"_a = changed.size() - most_effects_told));
  return effects;
}

std::string place_sentence(const scene::Body& body) {
  return say("{body} is at {place}.", "body"_a = body_phrase(body, InSentence::Opening),
             "place"_a = place_text(geometry::position(body.shape)));
}

std::string change_sentence(const scene::Body& was, const scene::Body& is) {
  const std::string numbers = changed_numbers(was, is);
  if (numbers.empty()) return in_a_row({body_sentence(is), outline_sentence(is.shape)});
  if (geometry::position(was.shape) != geometry::position(is.shape)) return place_sentence(is);
  return say("{body} now has {numbers}.", "body"_a = body_phrase(is, InSentence::Opening),
             "numbers"_a = numbers);
}

/// Where drags keep their effects, others change too; then it is the chosen one that was moved.
std::optional<std::size_t> moved_body(const scene::Scene& was, const scene::Scene& is,
                                      std::optional<std::size_t> chosen) {
  if (was.bodies.size() != is.bodies.size()) return std::nullopt;
  std::vector<std::size_t> changed;
  for (std::size_t body = 0; body < is.bodies.size(); ++body) {
    if (was.bodies[body] != is.bodies[body]) changed.push_back(body);
  }
  if (chosen && std::ranges::contains(changed, *chosen)) return chosen;
  return changed.size() == 1 ? std::optional(changed.front()) : std::nullopt;
}

}  // namespace

std::vector<std::size_t> bodies_of_note(const Givens& given, std::optional<std::size_t> chosen,
                                        std::size_t most) {
  const scene::Scene& scene = given.before();
  const std::optional<std::size_t> subject = subject_of(given, chosen);
  if (!subject) return {};
  std::vector<std::size_t> all(scene.bodies.size());
  for (std::size_t body = 0; body < all.size(); ++body) all[body] = body;
  // The nearest of each list, so that a swarm does not crowd out its shields.
  std::vector<std::size_t> firsts{*subject};
  for (const lesson::Argument& argument : given.arguments()) {
    const auto nearest =
        nearest_first(scene, *subject, argument.bodies, 2, [](auto...) { return 0; });
    firsts.insert(firsts.end(), nearest.begin(), nearest.end());
  }
  std::vector<std::size_t> noted =
      nearest_first(scene, *subject, all, most, [&](std::size_t body, double /*gap*/) {
        if (body == *subject) return 0;
        if (std::ranges::contains(firsts, body)) return 1;
        return scene.bodies[body].group.empty() ? 2 : 3;
      });
  std::ranges::sort(noted);
  return noted;
}

SceneWords scene_words(const Snapshot& now, std::optional<std::size_t> chosen) {
  const scene::Scene& scene = now.before();
  SceneWords words;
  for (const std::size_t index : bodies_of_note(now, chosen, most_bodies_told)) {
    const scene::Body& body = scene.bodies[index];
    words.bodies.push_back({index, in_a_row({body_sentence(body), outline_sentence(body.shape)})});
  }
  add_pixels(words.bodies, now.scene());
  words.crowd = crowd_sentences(scene, words.bodies.size());
  if (const std::optional<std::size_t> subject = subject_of(now, chosen)) {
    for (const std::size_t other : neighbours_of(now, *subject))
      words.relations.push_back(relation(now, *subject, other));
  }
  words.effects = effects_between(scene, now.scene());
  return words;
}

std::string verdict_words(const Snapshot& now) {
  if (now.revealed() == nullptr) return "What the code says is hidden.";
  const Verdict said = verdict(now);
  std::vector<std::string> tallies;
  for (const lesson::Overlay& overlay : now.setup().overlays()) {
    if (overlay.form->name == "count") tallies.push_back(tally_sentence(now, overlay));
  }
  return in_a_row({say("{headline}.", "headline"_a = said.headline), joined(tallies), said.remark});
}

std::string whereabouts(const Snapshot& now, std::optional<std::size_t> chosen) {
  const std::optional<std::size_t> subject = subject_of(now, chosen);
  if (!subject) return {};
  return in_a_row(
      {place_sentence(now.before().bodies[*subject]), closest_relations(now, *subject)});
}

std::optional<std::string> move_words(const Snapshot& now, const judge::Run& earlier,
                                      std::optional<std::size_t> chosen) {
  const std::optional<std::size_t> moved = moved_body(earlier.before(), now.before(), chosen);
  if (!moved) return std::nullopt;
  std::string change =
      in_a_row({change_sentence(earlier.before().bodies[*moved], now.before().bodies[*moved]),
                closest_relations(now, *moved)});
  if (now.revealed() == nullptr) return change;
  const bool keeps = now.setup().drag() == lesson::DragMode::Keep;
  const std::vector<std::string> effects =
      keeps ? effects_between(earlier.after(), now.scene(), moved)
            : effects_between(now.before(), now.scene());
  return in_a_row({change, verdict_words(now), joined(effects)});
}

}  // namespace hitbox::reading
