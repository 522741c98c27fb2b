#include "reading/narration.hpp"

#include <ranges>

#include <fmt/ranges.h>

#include "base/overloaded.hpp"
#include "reading/phrases.hpp"
#include "reading/step_sentence.hpp"
#include "scene/code/replay.hpp"
#include "views/listing.hpp"

namespace hitbox::reading {
namespace {

std::string shape_phrase(const geometry::Shape& shape) {
  const std::string at = place_text(geometry::position(shape));
  return match(
      shape, [&](const geometry::Point&) { return say("a point at {at}", "at"_a = at); },
      [&](const geometry::Box& box) {
        return say("a box at {at}, {w} wide and {h} high", "at"_a = at, "w"_a = number_text(box.w),
                   "h"_a = number_text(box.h));
      },
      [&](const geometry::TurnedBox& box) {
        return say(
            "a box with its centre at {at}, {w} wide and {h} high, turned by {angle} degrees",
            "at"_a = place_text(box.upright().center()), "w"_a = number_text(box.w),
            "h"_a = number_text(box.h), "angle"_a = number_text(box.angle));
      },
      [&](const geometry::Circle& circle) {
        return say("a circle at {at} of radius {r}", "at"_a = at, "r"_a = number_text(circle.r));
      },
      [&](const geometry::Segment& line) {
        return say("a segment from {at} to {end}", "at"_a = at, "end"_a = place_text(line.end()));
      },
      [&](const geometry::Polygon& polygon) {
        return say("a polygon with {count} corners, the first at {at}",
                   "count"_a = polygon.points.size(), "at"_a = place_text(polygon.points.front()));
      },
      [&](const geometry::Sprite& sprite) {
        return say("a {w} by {h} sprite at {at} with {pixels} lit", "w"_a = sprite.pixels.columns(),
                   "h"_a = sprite.pixels.rows(), "at"_a = at,
                   "pixels"_a = counted(sprite.pixels.lit_count(), "pixel"));
      });
}

}  // namespace

std::string body_sentence(const scene::Body& body) {
  std::string shape = shape_phrase(body.shape);
  if (body.velocity != Vec2{})
    shape = say("{shape}, with velocity {v}", "shape"_a = shape, "v"_a = place_text(body.velocity));
  return say(
      fmt::runtime(body.alive ? "{body} is {shape}." : "{body} is {shape}, and is not alive."),
      "body"_a = body_phrase(body, InSentence::Opening), "shape"_a = shape);
}

std::string sentence(const Snapshot& now) {
  if (now.revealed() == nullptr) {
    const std::string numbers = given_numbers(now.before());
    return numbers.empty() ? "Make your prediction first."
                           : say("Predict first.  {numbers}", "numbers"_a = numbers);
  }
  if (!now.revealed()->finished()) return "The code is still running.";
  if (now.error() != nullptr) return now.error()->message();
  if (now.scope() != nullptr) return step_sentence(*now.trace(), now.scene(), now.scope()->step());
  if (!now.at_end()) return "Nothing has run yet. Step forward to start.";
  if (now.steps_done() == 0) return "The code has run to its end.";
  return say("The run went on to its end, but only its first {count} steps were recorded.",
             "count"_a = now.steps_done());
}

std::string step_caption(const Snapshot& now) {
  namespace syntax = script::syntax;
  using enum script::StepKind;
  constexpr std::size_t few_items = 6;
  const script::Step* step = now.step();
  if (step == nullptr || step->value == script::no_origin) return {};
  const script::Trace& trace = *now.trace();
  const syntax::Module& module = trace.program().module(step->module);
  const auto shown = [&](script::OriginId id) {
    const script::Datum value = trace.value(id, now.scope()->step(), few_items);
    return is_bulky(value) ? size_phrase(*value.get_if<script::Collection>())
                           : value_text(value, now.scene());
  };
  const auto code = [&](syntax::NodeId node) {
    return views::expression_text(module, node, views::Language::Pseudocode);
  };
  if (step->kind == Comparison || step->kind == Test) {
    const syntax::NodeId denied = module.operand_of(step->node, syntax::UnaryOperator::Not);
    const syntax::NodeId asked = denied == syntax::no_node ? step->node : denied;
    const bool holds = step->holds == (denied == syntax::no_node);
    return fmt::format(
        "{}: {}", code(module.is<syntax::Call>(asked) ? module.callee_of(asked) : asked), holds);
  }
  if (step->kind == Return) {
    return say("{name} gives {value}", "value"_a = shown(step->value),
               "name"_a = trace.program().function(trace.frame(step->frame).function).name);
  }
  if (const auto* statement = module.get_if<syntax::ExpressionStatement>(step->node)) {
    const auto* method = module.get_if<syntax::Attribute>(module.callee_of(statement->value));
    const script::Origin call = trace.origin(step->value);
    if (method == nullptr || call.operation != script::Operation::Builtin || call.operands.empty())
      return {};
    return fmt::format("{} = {}", code(method->object), shown(call.operands.front()));
  }
  const std::optional<double> exact = before_rounding(trace, step->value);
  return fmt::format("{} = {}{}",
                     code(step->kind == Turn ? module.loop_variable(step->node)
                                             : module.children(step->node).front()),
                     shown(step->value),
                     exact ? say(", from {exact}", "exact"_a = number_text(*exact)) : "");
}

void narrate(const std::shared_ptr<const judge::Run>& run,
             const std::function<void(std::size_t, const std::string&)>& tell) {
  const std::size_t count = run->step_count();
  if (count == 0) return;
  if (run->recorded() != nullptr) {
    for (std::size_t step = 0; step < count; ++step) tell(step, sentence(Moment{run, step + 1}));
    return;
  }
  scene::Replay replay(*run->call());
  for (std::size_t step = 0; step < count; ++step) {
    const bool is_error = run->trace()->steps()[step].kind == script::StepKind::Error;
    tell(step,
         is_error ? run->error()->message() : step_sentence(*run->trace(), replay.at(step), step));
  }
}

std::string given_numbers(const scene::Scene& scene, std::size_t few_bodies,
                          std::size_t few_corners) {
  const auto& bodies = scene.bodies;
  const auto wanted = [&](const scene::Body& body) {
    const auto* polygon = std::get_if<geometry::Polygon>(&body.shape);
    return (body.group.empty() || bodies.size() <= few_bodies) &&
           (polygon == nullptr || polygon->points.size() <= few_corners);
  };
  std::vector<std::string> entries;
  for (const scene::Body& body :
       bodies | std::views::filter(wanted) | std::views::take(few_bodies)) {
    std::vector<std::string> numbers;
    for (const std::string_view field : scene::number_fields(body)) {
      if (field.starts_with('v') && body.velocity == Vec2{}) continue;
      numbers.push_back(
          fmt::format("{}\u00a0{}", field, number_text(*scene::read_number(body, field))));
    }
    if (const auto* polygon = std::get_if<geometry::Polygon>(&body.shape)) {
      numbers.push_back(say(
          "corners {points}",
          "points"_a = fmt::join(
              transformed(polygon->points, [](Vec2 point) { return place_text(point); }), " ")));
    }
    entries.push_back(fmt::format("{}:\u00a0{}.", body.name, fmt::join(numbers, ", ")));
  }
  return fmt::format("{}", fmt::join(entries, "  "));
}

std::string description(const Snapshot& now) {
  constexpr std::size_t described_bodies = 6;
  const auto& bodies = now.scene().bodies;
  std::string text;
  for (const scene::Body& body : bodies | std::views::take(described_bodies))
    text = in_a_row({text, body_sentence(body)});
  if (bodies.size() > described_bodies)
    text = in_a_row({text, say("There are {count} bodies in all.", "count"_a = bodies.size())});
  if (!now.at_end()) return text;
  const Verdict said = verdict(now);
  return in_a_row({text, say("{headline}.", "headline"_a = said.headline), said.remark});
}

}  // namespace hitbox::reading
