#include "reading/scope.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "base/assert.hpp"
#include "base/items.hpp"
#include "base/words.hpp"
#include "scene/code/field.hpp"

namespace hitbox::reading {
namespace {

/// How many steps back an ended call still counts as recent, and how many calls out to look.
constexpr std::size_t recent_steps = 2000;
constexpr std::size_t nearest_frames = 8;

std::optional<script::Datum> field_value(const scene::Body& body, std::string_view name) {
  const auto field = scene::field_named(name);
  if (field == scene::Field::Alive) return script::Datum{body.alive};
  if (field == scene::Field::Name) return script::Datum{body.name};
  if (!field) return std::nullopt;
  if (const auto own = scene::read_number(body, scene::name_of(*field)))
    return script::Datum::whole_or_float(*own);
  const Rect bounds = geometry::bounds(body.shape);
  if (field == scene::Field::W) return script::Datum::whole_or_float(bounds.w);
  if (field == scene::Field::H) return script::Datum::whole_or_float(bounds.h);
  return std::nullopt;
}

}  // namespace

Scope::Scope(const script::Trace& trace, const scene::Scene& scene, std::size_t step)
    : trace_(&trace), scene_(&scene), step_(step) {
  HITBOX_ASSERT(step < trace.steps().size());
  std::vector<script::FrameId> seen = call_stack(trace, step);
  seen.resize(std::min(seen.size(), nearest_frames));
  const std::vector<script::FrameId> stack = seen;
  for (const script::FrameId frame : stack) add(trace.variables(frame, step), frame);
  in_reach_ = variables_.size();
  for (const script::FrameId frame : stack) add(trace.left_overs(frame, step), frame);

  for (std::size_t back = 0; back <= std::min(step, recent_steps); ++back) {
    const script::Step& earlier = trace.steps()[step - back];
    const bool turned = earlier.kind == script::StepKind::Turn;
    if ((turned && std::ranges::contains(stack, earlier.frame)) || seen.size() > nearest_frames) {
      break;
    }
    if (std::ranges::contains(seen, earlier.frame)) continue;
    seen.push_back(earlier.frame);
    add(trace.variables(earlier.frame, step - back), earlier.frame);
    add(trace.left_overs(earlier.frame, step - back), earlier.frame);
  }
  add(trace.globals(trace.steps()[step].module, step), std::nullopt);
}

void Scope::add(std::vector<script::Variable> variables, std::optional<script::FrameId> frame) {
  std::erase_if(variables, [&](const script::Variable& variable) {
    return std::ranges::contains(variables_, variable.name, &script::Variable::name);
  });
  std::ranges::move(variables, std::back_inserter(variables_));
  frames_.resize(variables_.size(), frame);
}

std::optional<script::FrameId> Scope::frame_of(std::string_view name) const {
  const auto index = find_index(variables_, name, &script::Variable::name);
  return index ? frames_[*index] : std::nullopt;
}

std::optional<script::Datum> Scope::value(std::string_view text, std::size_t item_limit) const {
  if (const auto literal = parse_number<double>(text))
    return script::Datum::whole_or_float(*literal);

  if (const std::size_t dot = text.rfind('.'); dot != std::string_view::npos) {
    const std::string_view name = text.substr(dot + 1);
    const std::optional<script::Datum> owner = value(text.substr(0, dot));
    if (const auto* record = owner ? owner->get_if<script::Record>() : nullptr) {
      const script::Datum* field = script::find(record->fields, name);
      return field != nullptr ? std::optional(*field) : std::nullopt;
    }
    const auto body = owner ? body_in(*owner, *scene_) : scene_->index_of(text.substr(0, dot));
    return body ? field_value(scene_->bodies[*body], name) : std::nullopt;
  }
  const auto found = std::ranges::find(variables_, text, &script::Variable::name);
  if (found == variables_.end()) return std::nullopt;
  return trace_->value(found->value, step_, item_limit);
}

std::optional<double> Scope::number(std::string_view text) const {
  const auto number = value(text).and_then(&script::Datum::number);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

bool Scope::after_loop() const {
  for (std::size_t back = 0; back <= std::min(step_, recent_steps); ++back) {
    const script::StepKind kind = trace_->steps()[step_ - back].kind;
    if (kind == script::StepKind::Turn) return false;
    if (kind == script::StepKind::LoopEnd) return true;
  }
  return false;
}

std::vector<std::size_t> Scope::bodies() const {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < in_reach_; ++i) {
    if (found.size() >= 2 && frames_[i] != frames_[i - 1]) break;
    const auto body = body_in(trace_->value(variables_[i].value, step_, 0), *scene_);
    if (body && !std::ranges::contains(found, *body)) found.push_back(*body);
  }
  return found;
}

std::vector<script::FrameId> call_stack(const script::Trace& trace, std::size_t step) {
  std::vector<script::FrameId> stack{trace.steps()[step].frame};
  while (const auto parent = trace.frame(stack.back()).parent) stack.push_back(*parent);
  return stack;
}

script::Site own_site(const script::Trace& trace, std::size_t step) {
  script::Site site = trace.steps()[step].site();
  script::Frame frame = trace.frame(trace.steps()[step].frame);
  while (trace.program().module(site.module).is_library && frame.parent) {
    site = frame.call;
    frame = trace.frame(*frame.parent);
  }
  return site;
}

std::optional<std::size_t> body_in(const script::Datum& value, const scene::Scene& scene) {
  const auto* object = value.get_if<script::HostObject>();
  if (object == nullptr || static_cast<std::size_t>(object->index) >= scene.bodies.size()) {
    return std::nullopt;
  }
  return object->index;
}

}  // namespace hitbox::reading
