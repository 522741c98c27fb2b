#include "views/braced/effects.hpp"

#include <algorithm>

namespace hitbox::views {
namespace {

bool is_motion_field(std::string_view name) {
  return name != "alive" && name != "vx" && name != "vy";
}

}  // namespace

Effects::Effects(const Scopes& scopes, const Typing& typing)
    : scopes_(scopes), module_(scopes.module()), typing_(typing) {
  NodeIds sources;
  for (const NodeId id : scopes.nodes()) {
    for (const NodeId place : places_written(module_, id)) {
      if (!module_.is<syntax::Assign, syntax::AugmentedAssign>(id)) break;
      if (const auto* item = module_.get_if<syntax::Subscript>(place))
        changes_.push_back({id, item->object, false});
      if (module_.is<syntax::Attribute>(place)) field_writes_.push_back(place);
    }
    if (const auto* change = module_.get_if<syntax::AugmentedAssign>(id)) {
      if (typing.of(change->target).is_container()) changes_.push_back({id, change->target, true});
    } else if (const LibraryCall call = typing.library_call(id);
               call.routine != nullptr && call.routine->changes) {
      changes_.push_back({id, call.arguments.front(), true});
      effectful_.insert(id);
    } else if (const auto* removal = module_.get_if<syntax::Delete>(id)) {
      const auto* item = module_.get_if<syntax::Subscript>(removal->targets.front());
      if (item != nullptr) changes_.push_back({id, item->object, true});
    } else if (module_.is<syntax::Global>(id) || call_of(module_, id, "print") != nullptr) {
      sources.push_back(id);
    }
  }
  for (const NodeId write : field_writes_) sources.push_back(module_[write].statement);
  for (const Change& change : changes_) {
    if (!is_owner(root_of(change.container))) sources.push_back(change.node);
  }
  while (!sources.empty()) {
    const NodeId source = sources.back();
    sources.pop_back();
    effectful_.insert(source);
    const NodeId function = module_[source].function;
    if (function != no_node && effectful_.insert(function).second) {
      sources.append_range(scopes.calls_of(function));
    }
  }
}

bool Effects::has_effects(NodeId id) const {
  return std::ranges::any_of(effectful_,
                             [&](NodeId source) { return module_.contains(id, source); });
}

bool Effects::is_fresh(NodeId id) const {
  if (const auto* subscript = module_.get_if<syntax::Subscript>(id)) {
    return module_.is<syntax::Slice>(subscript->index);
  }
  if (const auto* choice = module_.get_if<syntax::Conditional>(id)) {
    return is_fresh(choice->then) && is_fresh(choice->otherwise);
  }
  const Routine* routine = typing_.library_call(id).routine;
  return !module_.is<syntax::Name, syntax::Attribute>(id) &&
         (routine == nullptr || (routine->gives != 'v' && routine->gives != 'e'));
}

const Variable* Effects::root_of(NodeId id) const {
  if (const auto* subscript = module_.get_if<syntax::Subscript>(id))
    return root_of(subscript->object);
  const LibraryCall call = typing_.library_call(id);
  if (call.routine != nullptr && call.routine->gives == 'v') return root_of(call.arguments.front());
  return scopes_.variable(id);
}

bool Effects::is_owner(const Variable* variable) const {
  return variable != nullptr && variable->parameter == no_node &&
         module_.is<syntax::Function>(variable->scope) &&
         std::ranges::all_of(variable->writes, [this](NodeId write) {
           const NodeId value = scopes_.assigned_value(write);
           return value != no_node ? is_fresh(value)
                                   : module_.is<syntax::AugmentedAssign>(module_[write].parent);
         });
}

bool Effects::changes_given(const Type& type) const {
  return std::ranges::any_of(changes_, [&](const Change& change) {
    return type.holds(typing_.of(change.container).present()) &&
           !is_owner(root_of(change.container));
  });
}

/// A change that comes earlier in the source can still follow, on the next turn of a loop, unless
/// that turn starts with a new value.
bool Effects::may_follow(NodeId change, NodeId copy, const Variable& owner) const {
  if (module_[change].range.begin.byte >= module_[copy].range.end.byte) return true;
  for (NodeId loop = module_[copy].parent; loop != no_node; loop = module_[loop].parent) {
    if (!module_.is<syntax::For, syntax::While>(loop)) continue;
    const bool renewed = std::ranges::any_of(owner.writes, [&](NodeId write) {
      return scopes_.assigned_value(write) != no_node && write < change &&
             module_[module_[write].statement].parent == loop;
    });
    if (renewed) return false;
    if (module_.contains(loop, change)) return true;
  }
  return false;
}

bool Effects::may_copy(NodeId id) const {
  const Type& type = typing_.of(id);
  const Variable* source = root_of(id);
  const bool fresh = is_fresh(id);
  // A new list of lists still shares the lists in it, unless they are written out or returned.
  const bool shares_parts = fresh && scopes_.callee(id) == no_node &&
                            module_.is<syntax::Call, syntax::Binary, syntax::Subscript>(id);
  if (fresh && !shares_parts) return true;
  if (is_owner(source) && module_.is<syntax::Return>(module_[id].parent)) return true;
  return std::ranges::none_of(changes_, [&](const Change& change) {
    const Type& changed = typing_.of(change.container).present();
    if (!type.holds(changed) || (fresh && type == changed)) return false;
    const Variable* owner = scopes_.variable(change.container);
    if (!is_owner(owner)) return true;
    if (owner == source) return may_follow(change.node, id, *owner);
    return !is_owner(source) && owner->scope != module_[id].function;
  });
}

bool Effects::happens_during(NodeId node, NodeId during) const {
  if (module_.contains(during, node)) return true;
  if (!effectful_.contains(node) && !effectful_.contains(module_[node].statement)) return false;
  std::set<NodeId> seen{no_node};
  for (NodeIds causes{node}; !causes.empty();) {
    const NodeId cause = causes.back();
    causes.pop_back();
    if (module_.contains(during, cause)) return true;
    const NodeId function = module_[cause].function;
    if (seen.insert(function).second) causes.append_range(scopes_.calls_of(function));
  }
  return false;
}

bool Effects::is_apart(const Variable* owner, const Variable* other) const {
  return is_owner(owner) && (other == nullptr || is_owner(other) ||
                             (other->parameter != no_node && other->scope == owner->scope));
}

bool Effects::may_resize(NodeId list, NodeId during) const {
  const Variable* root = root_of(list);
  return !is_fresh(list) && std::ranges::any_of(changes_, [&](const Change& change) {
    const Variable* changed = root_of(change.container);
    const bool is_callees = is_owner(changed) && changed->scope != module_[list].function;
    const bool is_another =
        changed != root && (is_callees || is_apart(changed, root) || is_apart(root, changed));
    return change.resizes && !is_another &&
           typing_.of(change.container).present() == typing_.of(list).present() &&
           happens_during(change.node, during);
  });
}

bool Effects::may_rearrange(NodeId list, NodeId during) const {
  return std::ranges::any_of(changes_, [&](const Change& change) {
    return typing_.of(change.container) == typing_.of(list) && happens_during(change.node, during);
  });
}

bool Effects::may_alter(NodeId expression, NodeId during) const {
  const auto happens = [&](NodeId write) { return happens_during(write, during); };
  if (const Variable* variable = scopes_.variable(expression)) {
    const bool shared =
        !module_.is<syntax::Function>(variable->scope) && variable->writes.size() > 1;
    if (std::ranges::any_of(variable->writes, happens) || (shared && has_effects(during)))
      return true;
  }
  if (const auto use = typing_.field_use(expression)) {
    for (const NodeId write : field_writes_) {
      const auto written = typing_.field_use(write);
      const bool related = written && (written->second.name == use->second.name ||
                                       (is_motion_field(written->second.name) &&
                                        (use->second.derived || written->second.derived)));
      if (related && happens(write)) return true;
    }
  }
  const auto* item = module_.get_if<syntax::Subscript>(expression);
  return scopes_.callee(expression) != no_node ||
         (typing_.of(expression).is_container() && may_resize(expression, during)) ||
         (item != nullptr && may_rearrange(item->object, during)) ||
         std::ranges::any_of(module_.children(expression),
                             [&](NodeId part) { return may_alter(part, during); });
}

bool Effects::moves_bodies() const {
  return std::ranges::any_of(field_writes_, [this](NodeId write) {
    const auto written = typing_.field_use(write);
    return written && is_motion_field(written->second.name);
  });
}

}  // namespace hitbox::views
