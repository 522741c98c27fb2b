#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include "base/items.hpp"
#include "views/braced/code.hpp"

namespace hitbox::views::braced {
namespace {

/// A field of a body, such as `sprite.top`, or with no body 0.
struct Floor {
  const Variable* body = nullptr;
  std::string_view field;
  friend auto operator<=>(const Floor&, const Floor&) = default;
};

/// Proves that a number is at least some floor, by going back through all that can give it its
/// value: operands, writes, arguments, and the checks on the way. It is a sign analysis made on
/// demand; what it cannot prove is taken to be false.
class SignProver {
 public:
  explicit SignProver(const Code& code)
      : scopes_(code.scopes), module_(code.module), typing_(code.typing), effects_(code.effects) {}

  bool at_least(NodeId id, Floor floor = {}) {
    if (--patience_ < 0) return false;
    if (floor.body != nullptr && floor_named(id) == floor) return true;
    if (const Variable* variable = scopes_.variable(id)) {
      return (floor.body == nullptr && is_guarded(id)) || always_at_least(*variable, floor);
    }
    if (const auto* binary = module_.get_if<syntax::Binary>(id)) {
      return result_at_least(binary->op, binary->left, binary->right, floor);
    }
    if (const auto* choice = module_.get_if<syntax::Conditional>(id)) {
      return at_least(choice->then, floor) && at_least(choice->otherwise, floor);
    }
    const auto holds = [&](NodeId part) { return at_least(part, floor); };
    const LibraryCall call = typing_.library_call(id);
    const std::string_view name = call.routine == nullptr ? "" : call.routine->name;
    if (name == "max") return std::ranges::any_of(call.arguments, holds);
    if (name == "min") return std::ranges::all_of(call.arguments, holds);
    if (floor.body != nullptr) return false;
    if (is_one_of(name, {"int", "math.floor", "round"})) return holds(call.arguments.front());
    const auto use = typing_.field_use(id);
    return name == "len" || name == "abs" ||
           module_.is<syntax::IntLiteral, syntax::FloatLiteral>(id) ||
           (use && is_one_of(use->second.name, {"w", "h", "r"}));
  }

 private:
  std::optional<Floor> floor_named(NodeId id) const {
    const auto use = typing_.field_use(id);
    const Variable* body = use ? scopes_.variable(use->first) : nullptr;
    const bool steady =
        body != nullptr && body->writes.empty() && use->second.derived && !effects_.moves_bodies();
    return steady ? std::optional(Floor{body, use->second.name}) : std::nullopt;
  }

  bool result_at_least(syntax::BinaryOperator op, NodeId left, NodeId right, Floor floor) {
    using enum syntax::BinaryOperator;
    if (op == Add) return at_least(left, floor) && at_least(right);
    if (floor.body != nullptr) return false;
    if (op == Modulo) return at_least(right);
    if (op == Subtract) return floor_named(right) && at_least(left, *floor_named(right));
    return (op == Multiply || op == Divide || op == FloorDivide) && at_least(left) &&
           at_least(right);
  }

  /// By induction: while its writes are checked, the variable itself is taken to comply.
  bool always_at_least(const Variable& variable, Floor floor) {
    if (!assumed_.insert({&variable, floor}).second) return true;
    const bool holds = (variable.parameter == no_node || passed_at_least(variable, floor)) &&
                       std::ranges::all_of(variable.writes, [&](NodeId write) {
                         return written_at_least(write, floor);
                       });
    assumed_.erase({&variable, floor});
    return holds;
  }

  bool passed_at_least(const Variable& variable, Floor floor) {
    if (!module_.is<syntax::Function>(variable.scope)) return false;
    const NodeIds parameters = scopes_.parameters(variable.scope);
    const NodeIds calls = scopes_.calls_of(variable.scope);
    return !calls.empty() && std::ranges::all_of(calls, [&](NodeId call) {
      NodeId passed = no_node;
      Floor callers{nullptr, floor.field};
      for (const auto& [parameter, argument] :
           std::views::zip(parameters, scopes_.arguments(call).value_or(NodeIds{}))) {
        if (parameter == variable.parameter) passed = argument;
        if (scopes_.variable(parameter) == floor.body) callers.body = scopes_.variable(argument);
      }
      return passed != no_node && (callers.body == nullptr) == (floor.body == nullptr) &&
             at_least(passed, callers);
    });
  }

  bool written_at_least(NodeId write, Floor floor) {
    const NodeId parent = module_[write].parent;
    if (const NodeId value = scopes_.assigned_value(write); value != no_node)
      return at_least(value, floor);
    if (const auto* change = module_.get_if<syntax::AugmentedAssign>(parent)) {
      return result_at_least(change->op, write, change->value, floor);
    }
    const auto* loop = module_.get_if<syntax::For>(module_[write].statement);
    const auto* clause = module_.get_if<syntax::ForClause>(parent);
    if (loop == nullptr && clause == nullptr) return false;
    const NodeId iterable = clause != nullptr ? clause->iterable : loop->iterable;
    if (const auto* pair = module_.get_if<syntax::Tuple>(parent)) {
      return floor.body == nullptr && loop != nullptr && loop->target == parent &&
             pair->items.front() == write && call_of(module_, iterable, "enumerate") != nullptr;
    }
    const auto count = as_count(module_, iterable);
    if (count && count->step > 0 && count->start != no_node) return at_least(count->start, floor);
    return count && floor.body == nullptr &&
           (count->step > 0 || whole_literal(module_, count->stop) >= -1);
  }

  /// Whether the condition coming out as `outcome` shows that the variable is not negative.
  bool shows(NodeId condition, bool outcome, const Variable* variable) {
    using enum syntax::CompareOperator;
    const NodeId denied = module_.operand_of(condition, syntax::UnaryOperator::Not);
    if (denied != no_node) return shows(denied, !outcome, variable);
    if (const auto* logical = module_.get_if<syntax::Logical>(condition)) {
      return (logical->op == syntax::LogicalOperator::And) == outcome &&
             std::ranges::any_of(logical->operands,
                                 [&](NodeId id) { return shows(id, outcome, variable); });
    }
    const auto* compare = module_.get_if<syntax::Compare>(condition);
    if (compare == nullptr || (!outcome && compare->ops.size() > 1)) return false;
    for (std::size_t i = 0; i < compare->ops.size(); ++i) {
      const bool rises = compare->ops[i] == Less || compare->ops[i] == LessEqual;
      if (!rises && compare->ops[i] != Greater && compare->ops[i] != GreaterEqual) continue;
      const NodeId low = compare->operands[rises == outcome ? i : i + 1];
      const NodeId high = compare->operands[rises == outcome ? i + 1 : i];
      if (scopes_.variable(high) == variable && whole_literal(module_, low) >= 0) return true;
    }
    return false;
  }

  /// Whether it is `if condition:` with a block that always leaves.
  bool turns_away(NodeId statement, const Variable* variable) {
    const auto* choice = module_.get_if<syntax::If>(statement);
    if (choice == nullptr) return false;
    const auto& branch = module_.get<syntax::Branch>(choice->branches.front());
    return module_.is<syntax::Return, syntax::Continue, syntax::Break>(branch.body.back()) &&
           shows(branch.condition, false, variable);
  }

  /// Looks for a check that must have passed on the way to this use, with no write since.
  bool is_guarded(NodeId use) {
    const Variable* variable = scopes_.variable(use);
    if (!module_.is<syntax::Function>(variable->scope)) return false;
    for (NodeId inner = use; inner != variable->scope; inner = module_[inner].parent) {
      const NodeId outer = module_[inner].parent;
      const auto* logical = module_.get_if<syntax::Logical>(outer);
      const auto* branch = module_.get_if<syntax::Branch>(outer);
      for (const NodeId earlier : module_.children(outer)) {
        if (earlier == inner) break;
        const bool checks =
            logical != nullptr
                ? shows(earlier, logical->op == syntax::LogicalOperator::And, variable)
            : branch != nullptr && earlier == branch->condition ? shows(earlier, true, variable)
                                                                : turns_away(earlier, variable);
        const auto comes_between = [&](NodeId write) { return earlier < write && write < inner; };
        if (checks && std::ranges::none_of(variable->writes, comes_between)) return true;
      }
    }
    return false;
  }

  const Scopes& scopes_;
  const Module& module_;
  const Typing& typing_;
  const Effects& effects_;
  std::set<std::pair<const Variable*, Floor>> assumed_;
  int patience_ = 200;  ///< A proof that takes more steps than this is given up.
};

}  // namespace

bool Code::is_never_negative(NodeId id) const { return SignProver(*this).at_least(id); }

}  // namespace hitbox::views::braced
