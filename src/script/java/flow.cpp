#include <algorithm>
#include <set>

#include "base/overloaded.hpp"
#include "base/restoring.hpp"
#include "script/java/checker.hpp"

// Reachability and definite assignment: section 14.22 and chapter 16 of the Java Language
// Specification. An assignment inside an expression counts wherever it is, and only `true` counts
// as a constant condition, so this lets a few more programs through than javac does.

namespace hitbox::script::java {
namespace {

struct Flow {
  bool is_reached = false;
  std::set<std::string> unset;  ///< The variables that may have no value.

  void join(const Flow& other) {
    if (!other.is_reached) return;
    if (!is_reached) unset.clear();
    is_reached = true;
    unset.insert_range(other.unset);
  }
};

class FlowChecker {
 public:
  explicit FlowChecker(const syntax::Module& module) : module_(module) {}

  /// Tells whether its end can be reached.
  bool block(const NodeIds& body) {
    for (const NodeId id : body) statement(id);
    end_scope(body);
    return now_.is_reached;
  }

 private:
  void end_scope(const NodeIds& body) {
    for (const NodeId id : body) {
      if (!module_.is<syntax::Declaration>(id)) continue;
      for (const NodeId each : module_.get<syntax::Declaration>(id).variables)
        set(module_.get<syntax::Assign>(each).targets.front());
    }
  }

  void set(NodeId target) {
    module_.is<syntax::Name>(target) ? void(now_.unset.erase(std::string(module_.name_at(target))))
                                     : read(target);
  }

  void read(NodeId id) {
    if (id == no_node || now_.unset.empty() || module_.is<syntax::FunctionValue>(id)) return;
    if (const auto* assigns = module_.get_if<syntax::NamedValue>(id);
        assigns != nullptr && !assigns->op) {
      read(assigns->value);
      return set(assigns->target);
    }
    const std::string name(module_.name_at(id));
    if (now_.unset.contains(name) && module_.callee_of(module_[id].parent) != id) {
      throw Error(
          module_.place(id),
          fmt::format(
              "`{}` may have no value yet when this line runs. Give it one where it is declared.",
              name));
    }
    for (const NodeId part : module_.children(id)) read(part);
  }

  bool is_endless(NodeId condition) const {
    return condition == no_node || (module_.is<syntax::BoolLiteral>(condition) &&
                                    module_.get<syntax::BoolLiteral>(condition).value);
  }

  void loop(const NodeIds& body, NodeId condition, bool runs_first, const NodeIds& updates = {}) {
    const Restoring breaks(breaks_, Flow{});
    const Restoring continues(continues_, Flow{});
    if (!runs_first) read(condition);
    Flow after = now_;
    block(body);
    now_.join(continues_);
    if (now_.is_reached) block(updates);
    if (runs_first) {
      if (now_.is_reached) read(condition);
      after = now_;
    }
    now_ = is_endless(condition) ? Flow{} : after;
    now_.join(breaks_);
  }

  void choose(const syntax::If& node) {
    Flow after;
    for (const NodeId each : node.branches) {
      const auto& branch = module_.get<syntax::Branch>(each);
      read(branch.condition);
      const Flow otherwise = branch.condition == no_node ? Flow{} : now_;
      block(branch.body);
      after.join(std::exchange(now_, otherwise));
    }
    now_.join(after);
  }

  void choose(const syntax::Switch& node) {
    read(node.subject);
    const Restoring breaks(breaks_, Flow{});
    const Flow start = std::exchange(now_, {});
    bool has_default = false;
    for (const NodeId each : node.cases) {
      const auto& arm = module_.get<syntax::SwitchCase>(each);
      has_default = has_default || arm.values.empty();
      now_.join(start);
      block(arm.body);
      if (!arm.falls_through) breaks_.join(std::exchange(now_, {}));
    }
    if (!has_default) now_.join(start);
    now_.join(breaks_);
  }

  void attempt(const syntax::Try& node) {
    const Flow start = now_;
    Flow after;
    block(node.body);
    for (const NodeId each : node.handlers) {
      after.join(std::exchange(now_, start));
      block(module_.get<syntax::Handler>(each).body);
    }
    after.join(std::exchange(now_, start));
    if (node.finally != no_node)
      after.is_reached &= block(module_.get<syntax::Branch>(node.finally).body);
    std::erase_if(after.unset, [&](const std::string& name) { return !now_.unset.contains(name); });
    now_ = after;
  }

  void statement(NodeId id) {
    using namespace syntax;
    if (!now_.is_reached) {
      throw Error(module_.place(id),
                  "This line can never run, as the code above it always leaves first. Move it up, "
                  "or remove it.");
    }
    match(
        module_[id].form,
        [&](const Declaration& n) {
          std::ranges::for_each(n.variables, [&](NodeId each) { statement(each); });
        },
        [&](const Assign& n) {
          if (n.hint != no_node) now_.unset.emplace(module_.name_at(n.targets.front()));
          read(n.value);
          if (n.value != no_node) set(n.targets.front());
        },
        [&](const Block& n) { block(n.body); }, [&](const OneOf<If, Switch> auto& n) { choose(n); },
        [&](const Try& n) { attempt(n); },
        [&](const While& n) { loop(n.body, n.condition, false); },
        [&](const DoWhile& n) { loop(n.body, n.condition, true); },
        [&](const For& n) { loop(n.body, n.iterable, false); },
        [&](const CountingFor& n) {
          for (const NodeId each : n.start) statement(each);
          loop({n.body}, n.condition, false, n.updates);
          end_scope(n.start);
        },
        [&](const Break&) { breaks_.join(std::exchange(now_, {})); },
        [&](const Continue&) { continues_.join(std::exchange(now_, {})); },
        [&](const OneOf<Return, Raise> auto& n) {
          read(n.value);
          now_ = {};
        },
        [](const syntax::Class&) {}, [&](const auto&) { read(id); });
  }

  const syntax::Module& module_;
  Flow now_{true};
  Flow breaks_;
  Flow continues_;
};

}  // namespace

void check_flow(const syntax::Module& module, NodeId function, bool needs_result) {
  if (!FlowChecker(module).block(module.get<syntax::Function>(function).body) || !needs_result)
    return;
  const syntax::Position end = module[function].range.end;
  throw Error({module.file, end.line, std::max(1, end.column - 1)},
              "This method can reach its end without giving a value. Add a `return` here, for when "
              "no other one runs.");
}

}  // namespace hitbox::script::java
