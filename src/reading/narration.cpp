#include "reading/narration.hpp"

#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/overloaded.hpp"
#include "base/words.hpp"
#include "reading/phrases.hpp"
#include "reading/step_sentence.hpp"
#include "reading/verdict.hpp"
#include "scene/code/replay.hpp"

namespace hitbox::reading {
namespace {

std::string shape_in_words(const geometry::Shape& shape) {
  const auto at = [](Vec2 point) {
    return fmt::format("({}, {})", number_text(point.x), number_text(point.y));
  };
  return std::visit(
      Overloaded{
          [&](const geometry::Point& point) { return "a point at " + at(point.at()); },
          [&](const geometry::Box& box) {
            return fmt::format("a box at {}, {} wide and {} high", at(box.corner()),
                               number_text(box.w), number_text(box.h));
          },
          [&](const geometry::Circle& circle) {
            return fmt::format("a circle at {} of radius {}", at(circle.center()),
                               number_text(circle.r));
          },
          [&](const geometry::Segment& line) {
            return fmt::format("a segment from {} to {}", at(line.start()), at(line.end()));
          },
          [&](const geometry::Polygon& polygon) {
            return fmt::format("a polygon with {} corners, the first at {}", polygon.points.size(),
                               at(polygon.points.front()));
          },
          [&](const geometry::Sprite& sprite) {
            return fmt::format("a {} by {} sprite at {} with {} lit", sprite.pixels.columns(),
                               sprite.pixels.rows(), at({sprite.x, sprite.y}),
                               counted(sprite.pixels.lit_count(), "pixel"));
          },
      },
      shape);
}

}  // namespace

std::string sentence(const Moment& moment) {
  const Snapshot now(moment);
  if (now.hidden()) {
    const std::string numbers = givens(now.run());
    return numbers.empty() ? "Make your prediction first." : "Predict first.  " + numbers;
  }
  if (!now.run().finished()) return "The code is still running.";
  if (now.at_end() && now.run().error()) return now.run().error()->message();
  if (now.scope() != nullptr)
    return step_sentence(now.scope()->trace(), now.scene(), now.scope()->step());
  if (!now.at_end()) return "Nothing has run yet. Step forward to start.";
  if (now.steps_done() == 0) return "The code has run to its end.";
  return fmt::format("The run went on to its end, but only its first {} steps were recorded.",
                     now.steps_done());
}

void narrate(const std::shared_ptr<const judge::Run>& run,
             const std::function<void(std::size_t, const std::string&)>& tell) {
  const std::size_t count = run->step_count();
  if (count == 0) return;
  scene::Replay replay(*run->call());
  for (std::size_t step = 0; step < count; ++step) {
    const bool is_error = run->trace()->steps()[step].kind == script::StepKind::Error;
    tell(step,
         is_error ? run->error()->message() : step_sentence(*run->trace(), replay.at(step), step));
  }
}

std::string givens(const judge::Run& run) {
  constexpr std::size_t few_bodies = 4;
  const auto& bodies = run.before().bodies;
  const auto wanted = [&](const scene::Body& body) {
    return (body.group.empty() || bodies.size() <= few_bodies) &&
           !std::holds_alternative<geometry::Polygon>(body.shape);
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
    entries.push_back(fmt::format("{}:\u00a0{}.", body.name, fmt::join(numbers, ", ")));
  }
  return fmt::format("{}", fmt::join(entries, "  "));
}

Verdict verdict(const Moment& moment) { return verdict(Snapshot(moment)); }

std::string description(const Moment& moment) {
  constexpr std::size_t described_bodies = 6;
  const Snapshot now(moment);
  const auto& bodies = now.scene().bodies;
  std::string text;
  for (const scene::Body& body : bodies | std::views::take(described_bodies)) {
    text += fmt::format("{} is {}", capitalized(body_phrase(body)), shape_in_words(body.shape));
    if (body.velocity != Vec2{}) {
      text += fmt::format(", with velocity ({}, {})", number_text(body.velocity.x),
                          number_text(body.velocity.y));
    }
    text += body.alive ? ". " : ", and is not alive. ";
  }
  if (bodies.size() > described_bodies) {
    text += fmt::format("There are {} bodies in all. ", bodies.size());
  }
  if (now.at_end()) {
    const Verdict said = verdict(now);
    text += fmt::format("{}. {}", said.headline, said.remark);
  }
  if (text.ends_with(' ')) text.pop_back();
  return text;
}

}  // namespace hitbox::reading
