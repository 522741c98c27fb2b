#include "replay/frame_trace.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

#include "base/items.hpp"

namespace hitbox::replay {

using reading::Axis;
using script::Operation;
using script::OriginId;

FrameTrace::FrameTrace(script::Trace trace, std::optional<Error> error, const Game& game,
                       const Frame& before, const Frame* now, std::size_t earlier_calls)
    : trace_(std::move(trace)), error_(std::move(error)) {
  for (const script::Variable& global :
       trace_.globals(script::main_module, trace_.steps().size())) {
    if (std::ranges::none_of(global.name, [](char c) { return 'a' <= c && c <= 'z'; }))
      constants_.push_back(global.value);
  }
  std::ranges::sort(constants_);
  std::vector<Spine> spines;
  if (now != nullptr) add_actors(game, *now, earlier_calls, true, spines);
  add_actors(game, before, 0, false, spines);
  for (const Axis axis : {Axis::X, Axis::Y}) follow_camera(spines, axis);
  for (const Spine& spine : spines) {
    for (const auto& [id, role] : spine.claims) add_role(id, role);
  }

  moves_.resize(actors_.size());
  const std::vector<script::Store> stores = trace_.stores();
  for (auto first = stores.begin(); first != stores.end();) {
    const auto last = std::ranges::find_if(
        first, stores.end(), [&](const script::Store& each) { return each.slot != first->slot; });
    claim_slot({std::exchange(first, last), last});
  }
  for (const auto& [id, role] : std::exchange(slot_claims_, {})) add_role(id, role);
  for (std::vector<Move>& moves : moves_) std::ranges::stable_sort(moves, {}, &Move::step);
}

void FrameTrace::add_actors(const Game& game, const Frame& frame, std::size_t first_call,
                            bool is_now, std::vector<Spine>& spines) {
  const std::span<const script::Change> calls = trace_.changes();
  for (std::size_t at = 0; at < frame.screen.marks.size(); ++at) {
    const device::Mark& mark = frame.screen.marks[at];
    const auto shape = mark.drawer != no_shape ? game.gallery().shape_of(mark) : std::nullopt;
    if (!shape || is_backdrop(mark, frame.screen.size)) continue;
    const auto [known, is_new] =
        actor_of_.try_emplace(mark.drawer, static_cast<std::uint32_t>(actors_.size()));
    if (is_new) actors_.push_back({mark.drawer, {game.name_of(mark.drawer), {}, *shape}, mark});
    const Vec2 corner = geometry::bounds(*shape).corner();
    Actor& actor = actors_[known->second];
    actor.drawn.at(is_now ? 1 : 0) = corner;
    if (!is_new) actor.body.velocity = actor.mark.bounds().center() - mark.bounds().center();
    if (at < frame.screen.older || first_call + mark.call >= calls.size()) continue;
    // The device itself is the first operand.
    const script::Origin call = trace_.origin(calls[first_call + mark.call].after);
    if (!call.name.starts_with("draw") || call.operands.size() < 3) continue;
    spines.push_back({claims_along(call.operands[1], {known->second, Axis::X}, corner.x), is_now});
    spines.push_back({claims_along(call.operands[2], {known->second, Axis::Y}, corner.y), is_now});
  }
  std::erase_if(spines, [](const Spine& spine) { return spine.claims.empty(); });
}

/// A camera is a scroll that changes alike for several shapes. What the frame before drew through
/// it is put where this frame's camera would show it.
void FrameTrace::follow_camera(std::vector<Spine>& spines, Axis axis) {
  std::map<std::uint32_t, double> scrolls_now;
  std::map<std::pair<double, double>, int> votes;
  for (const Spine& spine : spines) {
    const Role& root = spine.claims.back().role;
    if (root.axis != axis || !std::isfinite(root.scroll)) continue;
    if (spine.is_now) {
      scrolls_now[root.actor] = root.scroll;
    } else if (const auto now = scrolls_now.find(root.actor);
               now != scrolls_now.end() && now->second != root.scroll) {
      ++votes[{root.scroll, now->second}];
    }
  }
  const auto most = std::ranges::max_element(votes, {}, [](const auto& it) { return it.second; });
  if (most == votes.end() || most->second < 2) return;
  const auto [was, is] = most->first;
  const Vec2 shift = reading::point_on(axis, is - was, 0);
  for (Spine& spine : spines) {
    const Role root = spine.claims.back().role;
    if (spine.is_now || root.axis != axis || root.scroll != was) continue;
    for (Claim& claim : spine.claims) {
      claim.role.offset += is - was;
      if (claim.role.scroll == was) claim.role.scroll = is;
    }
    Actor& actor = actors_[root.actor];
    actor.drawn[0] = actor.drawn[0].value_or(Vec2{}) + shift;
    if (actor.drawn[1])
      actor.body.velocity = actor.body.velocity - shift;
    else
      actor.body.shape = geometry::moved(actor.body.shape, shift);
  }
}

bool FrameTrace::is_constant(OriginId id, int depth) const {
  if (std::ranges::binary_search(constants_, id)) return true;
  const script::Origin origin = trace_.origin(id);
  if (origin.operation == Operation::Literal) return true;
  const bool is_sum = origin.operation == Operation::Binary || origin.operation == Operation::Unary;
  return is_sum && depth < 4 &&
         std::ranges::all_of(
             origin.operands, [&](OriginId operand) { return is_constant(operand, depth + 1); });
}

std::vector<FrameTrace::Claim> FrameTrace::claims_along(OriginId id, Role role,
                                                        double corner) const {
  std::vector<Claim> claims;
  using enum script::syntax::BinaryOperator;
  constexpr int longest_spine = 24;
  for (int length = 0; length < longest_spine && trace_.number(id); ++length) {
    role.offset = corner - *trace_.number(id) * role.scale;
    claims.push_back({id, role});
    if (const OriginId chosen = reading::chosen_origin(trace_, id); chosen != id) {
      id = chosen;
      continue;
    }
    const script::Origin origin = trace_.origin(id);
    if (origin.operation == Operation::Builtin && !origin.operands.empty() &&
        is_one_of(origin.name, {"int", "float", "round", "floor", "ceil", "trunc"})) {
      id = origin.operands.front();
      continue;
    }
    if (origin.operation != Operation::Binary || origin.binary > Modulo || is_constant(id)) break;
    const bool is_swapped = origin.binary <= Multiply && is_constant(origin.operands[0]);
    id = origin.operands[is_swapped ? 1 : 0];
    const OriginId side = origin.operands[is_swapped ? 0 : 1];
    const double by = trace_.number(side).value_or(0);
    if (origin.binary <= Subtract) {
      ++role.depth;
      const double sign = origin.binary == Subtract ? -1 : 1;
      if (is_swapped) role.scale *= sign;
      if (!is_constant(side)) role.scroll += sign * by * role.scale;
    } else if (origin.binary != Modulo) {
      if (by == 0) break;
      role.scale = origin.binary == Multiply ? role.scale * by : role.scale / by;
    }
  }
  return claims;
}

void FrameTrace::add_role(OriginId id, const Role& role) {
  constexpr std::size_t most_sharing = 8;
  std::vector<Role>& roles = roles_[id];
  if (!roles.empty() && roles.front().depth < role.depth) return;
  if (!roles.empty() && roles.front().depth > role.depth) roles.clear();
  const auto is_same = [&](const Role& known) {
    return known.actor == role.actor && known.axis == role.axis;
  };
  if (roles.size() < most_sharing && std::ranges::none_of(roles, is_same)) roles.push_back(role);
}

void FrameTrace::claim_slot(std::span<const script::Store> stores) {
  // A loop's variable holds one shape's coordinate after another's, and belongs to none.
  std::vector<Role> owners;
  for (const script::Store& store : stores) {
    const std::span<const Role> roles = roles_of(store.value);
    if (roles.empty() || (!owners.empty() && roles.front().depth > owners.front().depth)) continue;
    if (!owners.empty() && roles.front().depth == owners.front().depth) {
      std::erase_if(owners, [&](const Role& owner) {
        return !std::ranges::contains(roles, owner.actor, &Role::actor);
      });
      if (owners.empty()) return;
    } else {
      owners.assign(roles.begin(), roles.end());
    }
  }
  for (const Role& owner : owners) {
    for (const script::Store& store : stores) {
      slot_claims_.push_back({store.value, owner});
      if (store.value == stores.front().value) continue;
      moves_[owner.actor].push_back(
          {store.step, owner.axis, *trace_.number(store.value) * owner.scale + owner.offset});
    }
  }
}

std::optional<std::uint32_t> FrameTrace::actor_of(ShapeId shape) const {
  const auto found = actor_of_.find(shape);
  return found != actor_of_.end() ? std::optional(found->second) : std::nullopt;
}

std::span<const FrameTrace::Role> FrameTrace::roles_of(OriginId id) const {
  const auto found = roles_.find(id);
  return found != roles_.end() ? std::span(found->second) : std::span<const Role>();
}

geometry::Shape FrameTrace::shape_at(std::uint32_t actor, std::size_t steps_done) const {
  const Actor& own = actors_[actor];
  const Vec2 last = geometry::bounds(own.body.shape).corner();
  Vec2 corner = own.drawn[0].value_or(last);
  // What never moves in the code, and yet is drawn elsewhere, is where this frame draws it.
  const std::vector<Move>& moves = moves_[actor];
  if (!std::ranges::contains(moves, Axis::X, &Move::axis)) corner.x = last.x;
  if (!std::ranges::contains(moves, Axis::Y, &Move::axis)) corner.y = last.y;
  for (const Move& move : moves) {
    if (move.step > 0 && move.step >= steps_done) break;
    (move.axis == Axis::X ? corner.x : corner.y) = move.corner;
  }
  return geometry::moved(own.body.shape, corner - last);
}

std::vector<std::size_t> FrameTrace::moving_steps(std::uint32_t actor) const {
  return transformed(moves_[actor], [](const Move& move) { return std::size_t{move.step} + 1; });
}

}  // namespace hitbox::replay
