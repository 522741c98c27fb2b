#include "lesson/binding/matching.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "base/indices.hpp"
#include "base/items.hpp"
#include "base/words.hpp"

// Inputs that have a place are gathered into *things*: an object, a pair, or an x and a y with the
// same owner. Sizes and the like then join the things that they are named after. Last, every way of
// giving the things to the bodies is scored. A box or a segment may take two, as its two ends.

namespace hitbox::lesson {
namespace {

using geometry::ShapeKind;
using Kind = Meaning::Kind;
using Anchor = Meaning::Anchor;

/// Where an input comes from. Those further down count only when the others are too few.
enum class Tier : std::uint8_t { Parameter, Self, Field, Global };

struct Input {
  const Use* use = nullptr;
  Meaning meaning;
  Tier tier = Tier::Parameter;
  bool has_value = false;  ///< Whether the file gives it one.
};

struct Thing {
  std::vector<std::string> owner;
  std::vector<Input> inputs;
  std::size_t first = 0;  ///< Its first input's position among them all.
  bool is_loose = false;
  bool is_list = false;
  // What the code expects it to have.
  bool has_radius = false;
  bool has_box = false;
  bool has_size = false;
  bool has_mask = false;
};

bool is_loose_number(const Input& input) {
  return input.meaning.kind == Kind::Place && !input.meaning.is_pair() && !input.use->has_parts();
}

bool is_a_number(const Use& use) {
  return !use.has_parts() && !use.is_rect && (use.is_in_arithmetic || use.is_compared);
}

bool has_shape(const Parameter& parameter, ShapeKind shape) {
  return std::ranges::contains(parameter.shapes, shape);
}

class Matcher {
 public:
  Matcher(const Outline& outline, syntax::NodeId function, const Uses& uses,
          std::span<const Parameter> parameters)
      : outline_(outline), uses_(uses), parameters_(parameters) {
    for (const auto& [name, use] : uses.parameters) {
      if (!is_self(name))
        add_input(name, *use, Tier::Parameter, false);
      else
        add_self(function, *use);
    }
    for (const auto& [name, use] : uses.globals) {
      const bool is_constant =
          outline.has(name) && std::ranges::none_of(name, [](char it) { return it >= 'a'; });
      if (!is_constant) add_input(name, *use, Tier::Global, outline.has(name));
    }
  }

  std::optional<Match> best() {
    for (const Tier last : {Tier::Self, Tier::Field, Tier::Global}) {
      for (const bool with_self : {true, false}) {
        gather_things(last, with_self);
        if (auto match = assigned()) return match;
      }
      const auto is_needed = [](const Uses::Named& it) {
        return is_self(it.name) || it.use->is_needed;
      };
      if (last != Tier::Self || !std::ranges::all_of(uses_.parameters, is_needed)) continue;
      if (auto match = by_usual_order()) return match;
    }
    return by_usual_order();
  }

 private:
  void add_self(syntax::NodeId function, const Use& use) {
    Meaning meaning{.owner = words_of_name(outline_.name_of(outline_.class_of(function)))};
    meaning.owner.emplace_back("self");
    if (has_a_place(outline_, use)) inputs_.push_back({&use, meaning, Tier::Self});
    for (const auto& [name, field] : use.fields) {
      const bool is_own = outline_.meaning(name).kind != Kind::Unknown && owner_of(name).empty();
      if (!is_own || !has_a_place(outline_, use)) add_input(name, *field, Tier::Field, false);
    }
  }

  /// Without words such as "rect", which may be only a part of it.
  std::vector<std::string> owner_of(std::string_view name) const {
    std::vector<std::string> owner = outline_.meaning(name).owner;
    std::erase_if(owner, [&](const std::string& word) {
      return outline_.meaning(word).kind != Kind::Unknown || parse_number<int>(word);
    });
    return owner;
  }

  void add_input(const std::string& name, const Use& use, Tier tier, bool has_value) {
    if (use.is_written_first) return;
    Input input{&use, outline_.meaning(name), tier, has_value};
    const bool holds_others = !use.fields.empty() && !has_a_place(outline_, use) &&
                              use.each == nullptr && input.meaning.kind == Kind::Unknown;
    if (holds_others && tier != Tier::Field && !has_value) {
      for (const auto& [inner, field] : use.fields) add_input(inner, *field, Tier::Field, false);
    }
    // `r1` and `pos` may be whole boxes, whatever they are called.
    const bool is_round =
        input.meaning.kind == Kind::Radius || input.meaning.kind == Kind::Diameter;
    if ((is_round || input.meaning.kind == Kind::Unknown) && !is_a_number(use))
      input.meaning.across = input.meaning.down = Anchor::Own;
    if (is_round && has_a_place(outline_, use)) {
      input.meaning.owner.emplace_back(input.meaning.kind == Kind::Radius ? "r" : "d");
      input.meaning.kind = Kind::Unknown;
    }
    inputs_.push_back(std::move(input));
  }

  bool is_thing(const Input& input) const {
    const Kind kind = input.meaning.kind;
    const Use& use = *input.use;
    if (!use.is_read) return false;
    if (kind == Kind::Place || kind == Kind::Points) return true;
    if (kind != Kind::Unknown && kind != Kind::Whole) return false;
    const bool is_only_passed_on = input.tier == Tier::Parameter && use.is_needed &&
                                   !use.has_parts() && !is_a_number(use) && kind == Kind::Whole;
    return has_a_place(outline_, use) || use.each != nullptr || is_only_passed_on;
  }

  void note_parts(Thing& thing, const Meaning& meaning, const Use& use, int depth = 0) const {
    const bool is_edge = meaning.kind == Kind::Place &&
                         (meaning.across == Anchor::High || meaning.down == Anchor::High);
    thing.has_radius |= meaning.kind == Kind::Radius || meaning.kind == Kind::Diameter;
    thing.has_box |= meaning.kind == Kind::Width || meaning.kind == Kind::Height || is_edge ||
                     use.is_rect || use.items.size() == 4;
    thing.has_size |= meaning.is_size() || use.items.size() > 2;
    thing.has_mask |= meaning.kind == Kind::Mask;
    if (depth == 2) return;
    for (const std::string& name : use.names) note_parts(thing, outline_.meaning(name), {}, 2);
    for (const auto* parts : {&use.fields, &use.keys}) {
      for (const auto& [name, part] : *parts) {
        thing.has_box |= is_rect_method(name);
        note_parts(thing, outline_.meaning(name), *part, depth + 1);
      }
    }
  }

  void join(Thing& thing, const Input& input) const {
    thing.inputs.push_back(input);
    note_parts(thing, input.meaning, *input.use);
  }

  static bool fills_same_slot(const Input& a, const Input& b) {
    const auto same = [](Anchor one, Anchor other) {
      return one != Anchor::None && other != Anchor::None &&
             (one == Anchor::High) == (other == Anchor::High);
    };
    return a.meaning.kind == b.meaning.kind &&
           (a.meaning.kind != Kind::Place && a.meaning.kind != Kind::Velocity
                ? true
                : same(a.meaning.across, b.meaning.across) || same(a.meaning.down, b.meaning.down));
  }

  static bool has_slot(const Thing& thing, const Input& input) {
    return std::ranges::any_of(thing.inputs,
                               [&](const Input& it) { return fills_same_slot(it, input); });
  }

  void gather_things(Tier last, bool with_self) {
    things_.clear();
    std::vector<std::size_t> parts;
    for (std::size_t at = 0; at < inputs_.size(); ++at) {
      const Input& input = inputs_[at];
      if (input.tier == Tier::Self && !with_self) continue;
      if (input.tier != Tier::Self && !is_thing(input)) {
        if (input.meaning.kind != Kind::Unknown && input.meaning.kind < Kind::Reach)
          parts.push_back(at);
      } else if (input.tier <= last) {
        add_thing(input, at);
      }
    }
    has_self_ = with_self && std::ranges::contains(inputs_, Tier::Self, &Input::tier);
    std::erase_if(parts, [&](std::size_t at) { return join_by_name(inputs_[at]); });
    for (const std::size_t at : parts) join_by_order(at, parts);
  }

  void add_thing(const Input& input, std::size_t at) {
    const bool is_loose = is_loose_number(input);
    for (Thing& thing : things_ | std::views::reverse) {
      if (!is_loose || !thing.is_loose || thing.owner != input.meaning.owner) continue;
      if (!has_slot(thing, input)) return join(thing, input);
    }
    const bool is_list = input.meaning.kind == Kind::Points ||
                         (input.use->each != nullptr && input.meaning.kind != Kind::Place);
    join(things_.emplace_back(Thing{input.meaning.owner, {}, at, is_loose, is_list}), input);
  }

  bool join_by_name(const Input& part) {
    Thing* best = nullptr;
    std::ptrdiff_t most = 0;
    for (Thing& thing : things_) {
      // An object can be asked for its size, so one from the file is meant as it stands.
      if (part.has_value && !thing.inputs.front().use->fields.empty()) continue;
      const auto is_shared = [&](const std::string& word) {
        return std::ranges::contains(thing.owner, word);
      };
      const std::ptrdiff_t shared = 2 * std::ranges::count_if(part.meaning.owner, is_shared);
      const std::ptrdiff_t score =
          shared > 0 ? shared + (thing.owner == part.meaning.owner ? 1 : 0) : 0;
      const bool is_better =
          score > most || (score == most && best != nullptr && has_slot(*best, part));
      if (is_better) std::tie(best, most) = std::pair(&thing, score);
    }
    if (best != nullptr) join(*best, part);
    return best != nullptr;
  }

  /// One for each thing go to them in turn. Otherwise a part belongs to the thing just before it.
  void join_by_order(std::size_t at, std::span<const std::size_t> parts) {
    const Input& part = inputs_[at];
    if (things_.empty() || part.has_value || (part.tier == Tier::Field && has_self_)) return;
    if (part.meaning.kind == Kind::Whole && !part.use->is_needed) return;
    const auto alike =
        std::ranges::count_if(parts, [&](auto it) { return fills_same_slot(inputs_[it], part); });
    const auto suits = [&](const Thing& thing) {
      const bool is_round = part.meaning.kind == Kind::Radius;
      const auto is_against = [&](const std::string& word) {
        return suggests_shape(word, is_round ? ShapeKind::Box : ShapeKind::Circle) ||
               (suggests_shape(word, ShapeKind::Point) && has_a_point());
      };
      return !has_slot(thing, part) && !(is_round ? thing.has_box : thing.has_radius) &&
             std::ranges::none_of(thing.owner, is_against);
    };
    Thing* chosen = nullptr;
    for (Thing& thing : things_) {
      const bool in_turn = alike >= std::ssize(things_) || part.tier != Tier::Parameter;
      if (suits(thing) && (chosen == nullptr || (!in_turn && thing.first < at))) chosen = &thing;
    }
    const auto lacking =
        std::ranges::find_if(things_, [&](const Thing& it) { return !has_slot(it, part); });
    join(chosen != nullptr ? *chosen : lacking != things_.end() ? *lacking : things_.back(), part);
  }

  bool has_a_point() const {
    return std::ranges::any_of(parameters_,
                               [](const Parameter& it) { return has_shape(it, ShapeKind::Point); });
  }

  /// Nothing if it cannot be that body.
  static std::optional<int> fit_of(const Thing& thing, const Parameter& parameter) {
    const bool is_polygon = has_shape(parameter, ShapeKind::Polygon);
    if (parameter.group && thing.is_loose) return std::nullopt;
    if (!parameter.group && !is_polygon && is_a_list_of_things(*thing.inputs.front().use))
      return -3;
    if (parameter.group || parameter.shapes.size() != 1)
      return parameter.group == thing.is_list ? 2 : -4;
    const ShapeKind shape = parameter.shapes.front();
    int fit = 0;
    for (const std::string& word : thing.owner) {
      fit += word == parameter.name ? 3 : suggests_shape(word, shape) ? 2 : 0;
    }
    const bool is_sized = thing.has_box || thing.has_radius || thing.has_size || thing.has_mask;
    switch (shape) {
      case ShapeKind::Point: return fit + (is_sized || thing.is_list ? -4 : 4);
      case ShapeKind::Circle:
        return fit + (thing.has_radius ? 4 : thing.has_box ? -1 : is_sized ? 2 : 0);
      case ShapeKind::TurnedBox:
      case ShapeKind::Box:
        return fit + (thing.has_box ? 4 : thing.has_radius ? -3 : is_sized ? 2 : 0);
      case ShapeKind::Sprite: return fit + (thing.has_mask ? 6 : thing.has_box ? 1 : 0);
      case ShapeKind::Polygon: return fit + (thing.is_list ? 4 : 0);
      case ShapeKind::Segment: return fit + (thing.has_radius ? -3 : 0);
    }
    return fit;
  }

  static bool is_bare(const Thing& thing) {
    return !thing.has_radius && !thing.has_size && !thing.is_list && !thing.has_mask;
  }

  /// Gives the things, from `next` on, to the bodies in this order, each taking one or two.
  void share_out(std::span<const std::size_t> order, std::size_t next, const Match& so_far) {
    if (order.empty() || next == things_.size()) {
      if (order.empty() && next == things_.size() && (!best_ || so_far.fit > best_->fit))
        best_ = so_far;
      return;
    }
    const Parameter& parameter = parameters_[order.front()];
    const std::optional<int> fit = fit_of(things_[next], parameter);
    if (!fit) return;
    Match match = so_far;
    match.fit += *fit;
    for (const Input& input : things_[next].inputs)
      match.targets[input.use] = {order.front(), input.meaning};
    share_out(order.subspan(1), next + 1, match);

    const bool has_two_ends =
        has_shape(parameter, ShapeKind::Box) || has_shape(parameter, ShapeKind::Segment);
    if (!has_two_ends || parameter.group || next + 1 == things_.size() || !is_bare(things_[next]) ||
        !is_bare(things_[next + 1]))
      return;
    for (Input input : things_[next + 1].inputs) {
      for (Anchor* side : {&input.meaning.across, &input.meaning.down}) {
        if (*side == Anchor::Own) *side = Anchor::End;
      }
      input.meaning.kind = input.meaning.kind == Kind::Velocity ? Kind::Velocity : Kind::Place;
      match.targets[input.use] = {order.front(), input.meaning};
    }
    match.fit += 2 + (are_of_a_series(things_[next], things_[next + 1]) ? 2 : 0);
    share_out(order.subspan(1), next + 2, match);
  }

  /// As `x1` and `x2` are, or `line_start` and `line_end`.
  bool are_of_a_series(const Thing& a, const Thing& b) const {
    const auto stem = [&](std::vector<std::string> words) {
      std::erase_if(words, [&](const std::string& word) {
        return parse_number<int>(word) || outline_.meaning(word).kind == Kind::Place;
      });
      return words;
    };
    return !a.owner.empty() && !b.owner.empty() && stem(a.owner) == stem(b.owner);
  }

  std::optional<Match> assigned() {
    constexpr std::size_t most_bodies_reordered = 4;
    best_.reset();
    std::vector<std::size_t> order = indices(parameters_.size());
    int penalty = 0;
    do {
      share_out(order, 0, {.fit = std::exchange(penalty, -1)});
    } while (order.size() <= most_bodies_reordered && std::ranges::next_permutation(order).found);
    return best_;
  }

  /// For names that say nothing: x, y and then the sizes, for each body in turn.
  std::optional<Match> by_usual_order() const {
    constexpr auto numbers_by_shape = std::to_array<std::string_view>(
        {"x y", "x y w h", "x y r", "x y end_x end_y", "", "x y w h"});
    std::vector<const Use*> given;
    for (const auto& [name, use] : uses_.parameters) {
      if (!is_self(name)) given.push_back(use);
    }
    Match match{.fit = -2};
    if (given.size() == parameters_.size() &&
        std::ranges::none_of(given, [](auto* it) { return is_a_number(*it); })) {
      for (std::size_t at = 0; at < given.size(); ++at) match.targets[given[at]] = {at, {}};
      return match;
    }
    for (std::size_t at = 0; at < parameters_.size(); ++at) {
      if (parameters_[at].group || parameters_[at].shapes.empty()) return std::nullopt;
      const auto shape = static_cast<std::size_t>(parameters_[at].shapes.front());
      for (const auto name : std::views::split(numbers_by_shape.at(shape), ' ')) {
        const std::size_t next = match.targets.size();
        if (next == given.size() || given[next]->has_parts()) return std::nullopt;
        match.targets[given[next]] = {at, outline_.meaning(std::string_view(name))};
      }
    }
    return match.targets.size() == given.size() ? std::optional(match) : std::nullopt;
  }

  const Outline& outline_;
  const Uses& uses_;
  std::span<const Parameter> parameters_;
  std::vector<Input> inputs_;
  std::vector<Thing> things_;
  bool has_self_ = false;
  std::optional<Match> best_;
};

}  // namespace

bool is_a_list_of_things(const Use& use) {
  return use.each != nullptr && (use.each->has_parts() || use.each->is_rect);
}

bool is_used_as_vector(const Use& use) {
  return std::ranges::any_of(use.fields, [](const auto& field) {
    return field.second->is_called &&
           (is_vector_method(field.first) || has_word("dist mag magSq sub mult", field.first));
  });
}

bool has_a_place(const Outline& outline, const Use& use) {
  const auto gives_a_place = [&](const auto& part) {
    const Meaning meaning = outline.meaning(part.first);
    const auto is_a_part_of_it = [&](const std::string& word) {
      return word.size() == 1 || outline.meaning(word).kind != Kind::Unknown ||
             is_one_of(word, {"hit", "collision", "col", "collide", "point"});
    };
    const bool is_placed = meaning.kind == Kind::Place || meaning.kind == Kind::Points ||
                           (meaning.kind == Kind::Whole && part.second->is_needed);
    return (is_placed && std::ranges::all_of(meaning.owner, is_a_part_of_it)) ||
           (is_rect_method(part.first) && part.second->is_called && part.first != "copy") ||
           is_one_of(part.first, {"p1", "p2", "getP1", "getP2", "pixels"});
  };
  return use.is_rect || !use.items.empty() || is_used_as_vector(use) ||
         std::ranges::any_of(use.fields, gives_a_place) ||
         std::ranges::any_of(use.keys, gives_a_place);
}

std::optional<Match> match_inputs(const Outline& outline, syntax::NodeId function, const Uses& uses,
                                  std::span<const Parameter> parameters) {
  return Matcher(outline, function, uses, parameters).best();
}

}  // namespace hitbox::lesson
