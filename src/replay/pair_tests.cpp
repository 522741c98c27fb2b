#include "replay/pair_tests.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/items.hpp"
#include "replay/experiment.hpp"

namespace hitbox::replay {
namespace {

/// The ways in which a shape can be moved off: left, right, up and down, a bit for each.
constexpr unsigned every_way = 0b1111;

/// What one comparison says of a pair.
struct Evidence {
  std::array<bool, 2> about{};  ///< By axis.
  std::optional<bool> joins;    ///< Whether it leaves a hit possible. Nothing if it has no say.
  bool would_change = false;    ///< Were one on top of the other.
  bool is_thorough = false;
  unsigned ways_closed = 0;

  bool is_distance() const { return about[0] && about[1]; }
};

bool is_equality(script::syntax::CompareOperator op) {
  using enum script::syntax::CompareOperator;
  return op == Equal || op == NotEqual || op == In || op == NotIn;
}

}  // namespace

class PairTests::Reader {
 public:
  Reader(const PairTests& tests, ActorPair pair) : tests_(tests), pair_(pair) {}

  std::vector<PairTest> read(const std::vector<std::size_t>& of_both) && {
    const std::vector<Comparison>& all = tests_.comparisons_;
    std::size_t next = 0;
    for (const std::size_t index : of_both) {
      if (index < next) continue;
      // Where one of them stands at a fixed number, half of the test names only the other.
      std::size_t first = index;
      while (first > next && is_only_theirs(all[first - 1]) && leads_to(all[first - 1], all[first]))
        --first;
      next = index + 1;
      while (next < all.size() && is_only_theirs(all[next]) && goes_with(all[next - 1], all[next]))
        ++next;
      for (const Comparison& each : std::span(all).subspan(first, next - first)) add(each);
      if (is_apart() || ways_closed_ == every_way) conclude();
    }
    if (!test_.steps.empty()) conclude();
    return std::move(found_);
  }

 private:
  const script::Step& step_of(const Comparison& each) const { return trace_.steps()[each.step]; }
  const script::syntax::Module& module_of(const Comparison& each) const {
    return trace_.program().module(step_of(each).module);
  }
  script::syntax::NodeId statement_of(const Comparison& each) const {
    return module_of(each)[step_of(each).node].statement;
  }
  const FrameTrace::Role* role_of(script::OriginId id, std::uint32_t actor) const {
    return find_item(traced_.roles_of(id), actor, &FrameTrace::Role::actor);
  }

  bool is_only_theirs(const Comparison& each) const {
    return std::ranges::all_of(each.coordinates, [&](script::OriginId id) {
      return role_of(id, pair_[0]) != nullptr || role_of(id, pair_[1]) != nullptr;
    });
  }
  /// In one go through a statement, or in one call of the library.
  bool goes_with(const Comparison& a, const Comparison& b) const {
    if (step_of(a).frame != step_of(b).frame) return false;
    if (module_of(a).is_library) return true;
    return statement_of(a) == statement_of(b) && module_of(a)[step_of(a).node].range.begin.byte <
                                                     module_of(b)[step_of(b).node].range.begin.byte;
  }
  bool leads_to(const Comparison& a, const Comparison& b) const {
    const bool guards = step_of(a).frame == step_of(b).frame &&
                        statement_of(a) != statement_of(b) &&
                        module_of(a).is<script::syntax::Branch>(statement_of(a)) &&
                        module_of(a).contains(statement_of(a), statement_of(b));
    return guards || goes_with(a, b);
  }

  Evidence weigh(const Comparison& each) const {
    namespace syntax = script::syntax;
    Evidence evidence;
    std::array<bool, 2> names{};
    for (const script::OriginId id : each.coordinates) {
      for (std::size_t side = 0; side < 2; ++side) {
        const FrameTrace::Role* role = role_of(id, pair_.at(side));
        if (role == nullptr) continue;
        names.at(side) = evidence.about.at(std::to_underlying(role->axis)) = true;
      }
    }
    const script::Step& step = step_of(each);
    const syntax::Module& module = module_of(each);
    const auto& operators = module.get<syntax::Compare>(step.node).ops;
    const auto* logical = module.get_if<syntax::Logical>(module[step.node].parent);
    const bool is_of_both = names[0] && names[1];
    evidence.is_thorough =
        logical != nullptr || operators.size() > 1 || evidence.is_distance() || module.is_library;

    const std::uint32_t mover = pair_[names[0] ? 0 : 1];
    const Rect own = geometry::bounds(traced_.shape_at(mover, each.step));
    const Rect other = geometry::bounds(traced_.shape_at(pair_[names[0] ? 1 : 0], each.step));
    const auto outcome_at = [&](Vec2 from_center) {
      return Experiment{traced_, each.step, mover, other.center() - own.center() + from_center}
          .outcome();
    };
    const std::optional<bool> on_top = outcome_at({});
    const Vec2 reach = (own.size() + other.size()) * 1.25 + Vec2{8, 8};
    std::optional<bool> joining = on_top;  // The outcome that leaves a hit possible.
    if (evidence.is_distance()) {
      joining = outcome_at(reach * 1000).transform(std::logical_not());
    } else if (is_of_both &&
               (operators.size() > 1 ||
                (logical != nullptr && logical->op == syntax::LogicalOperator::And))) {
      joining = true;
    }
    if (is_of_both && is_equality(operators.front()) && !on_top) {
      joining = operators.front() == syntax::CompareOperator::Equal ||
                operators.front() == syntax::CompareOperator::In;
    }
    if (!joining) return evidence;
    evidence.joins = step.holds == *joining;
    // A distance between corners can be too long even where the centres meet.
    evidence.would_change = on_top != step.holds || (evidence.is_distance() && !*evidence.joins);
    const std::array ways{Vec2{-reach.x, 0}, Vec2{reach.x, 0}, Vec2{0, -reach.y}, Vec2{0, reach.y}};
    for (unsigned way = 0; way < ways.size(); ++way) {
      if (evidence.about.at(way / 2) && outcome_at(ways.at(way)) == !*joining)
        evidence.ways_closed |= 1U << way;
    }
    return evidence;
  }

  void note_roles(const Comparison& each) {
    std::array<std::array<std::optional<double>, 2>, 2> scrolls;
    for (const script::OriginId id : each.coordinates) {
      for (std::size_t side = 0; side < 2; ++side) {
        const FrameTrace::Role* role = role_of(id, pair_.at(side));
        if (role == nullptr) continue;
        scrolls.at(std::to_underlying(role->axis)).at(side) = role->scroll;
        for (const FrameTrace::Role& part : traced_.roles_of(id)) {
          if (!std::ranges::contains(test_.parts.at(side), part.actor))
            test_.parts.at(side).push_back(part.actor);
        }
      }
    }
    // What both are drawn less is a camera's place, unless it is only their own size.
    const Vec2 size = geometry::bounds(traced_.actors()[pair_[0]].body.shape).size();
    for (const reading::Axis axis : {reading::Axis::X, reading::Axis::Y}) {
      const auto& [first, second] = scrolls.at(std::to_underlying(axis));
      const double own = reading::along(size, axis);
      if (first && first == second && std::abs(*first + own / 2) > 0.5 && *first != -own)
        (axis == reading::Axis::X ? test_.scroll.x : test_.scroll.y) = *first;
    }
  }

  void add(const Comparison& each) {
    const Evidence evidence = weigh(each);
    note_roles(each);
    test_.steps.push_back(each.step);
    if (!evidence.joins) return;
    ways_closed_ |= evidence.ways_closed;
    all_join_ = all_join_ && *evidence.joins;
    // Being near enough may only start a chase, and says nothing of the comparisons that follow.
    const bool is_near = evidence.is_distance() && *evidence.joins;
    test_.is_thorough = test_.is_thorough || (evidence.is_thorough && !is_near);
    for (std::size_t axis = 0; axis < 2; ++axis) {
      if (evidence.about.at(axis)) latest_.at(axis) = evidence.joins;
    }
    last_holds_ = step_of(each).holds;
    if (!*evidence.joins || all_join_) deciding_ = {each.step, evidence};
  }

  /// With `or` between its parts, a test may find one corner apart and the next inside.
  bool is_apart() const {
    return !all_join_ && (latest_[0] == false || latest_[1] == false || !last_holds_);
  }

  /// The library's word is final: a mask looks at pixels once it has found that the boxes overlap.
  void ask_library() {
    const script::Step& last = trace_.steps()[test_.steps.back()];
    if (!trace_.program().module(last.module).is_library) return;
    const std::size_t end = trace_.frame(last.frame).last_step;
    const script::Datum result = trace_.value_at(end);
    if (trace_.steps()[end].kind != script::StepKind::Return || !result.is<script::None>()) return;
    test_.answer = PairTest::Answer::Miss;
    test_.by_pixels = true;
    test_.is_about_touching = false;
    test_.axis.reset();
    test_.steps.push_back(test_.deciding = end);
  }

  void conclude() {
    test_.deciding = test_.steps.back();
    if (deciding_ && !deciding_->second.is_distance())
      test_.axis = deciding_->second.about[0] ? reading::Axis::X : reading::Axis::Y;
    if (is_apart()) {
      test_.answer = PairTest::Answer::Miss;
      test_.deciding = deciding_->first;
      test_.is_about_touching = deciding_->second.would_change;
    } else if (latest_[0] && latest_[1]) {
      test_.answer = PairTest::Answer::Hit;
      test_.is_about_touching = all_join_ && ways_closed_ == every_way;
      ask_library();
    }
    found_.push_back(std::exchange(test_, {}));
    latest_ = {};
    deciding_.reset();
    ways_closed_ = 0;
    all_join_ = true;
  }

  const PairTests& tests_;
  const FrameTrace& traced_ = tests_.traced_;
  const script::Trace& trace_ = traced_.trace();
  ActorPair pair_;
  std::vector<PairTest> found_;

  // The test so far.
  PairTest test_;
  std::array<std::optional<bool>, 2> latest_;  ///< By axis, whether its last comparison joins.
  std::optional<std::pair<std::size_t, Evidence>> deciding_;
  unsigned ways_closed_ = 0;
  bool all_join_ = true;
  bool last_holds_ = false;
};

void PairTests::gather(script::OriginId id, std::size_t step, std::vector<script::OriginId>& found,
                       int& allowance) const {
  if (id == script::no_origin || --allowance < 0) return;
  if (!traced_.roles_of(id).empty()) {
    if (!std::ranges::contains(found, id)) found.push_back(id);
    return;
  }
  const script::Trace& trace = traced_.trace();
  const script::Origin origin = trace.origin(id);
  const bool is_worked_out = origin.operation >= script::Operation::Unary &&
                             origin.operation <= script::Operation::Builtin && origin.name != "len";
  if (is_worked_out) {
    for (const script::OriginId operand : origin.operands) gather(operand, step, found, allowance);
  } else if (!trace.number(id)) {
    // A pair of numbers, such as a snake's head.
    const script::Datum value = trace.value(id, step, 0);
    const auto* items = value.get_if<script::Collection>();
    if (items == nullptr || items->omitted != 2) return;
    for (const script::OriginId item : trace.items(id, step)) gather(item, step, found, allowance);
  }
}

PairTests::PairTests(const FrameTrace& traced) : traced_(traced) {
  const std::span<const script::Step> steps = traced.trace().steps();
  for (std::size_t step = 0; step < steps.size(); ++step) {
    if (steps[step].kind != script::StepKind::Comparison) continue;
    Comparison comparison{step};
    int allowance = 80;
    gather(steps[step].value, step, comparison.coordinates, allowance);
    if (comparison.coordinates.empty()) continue;
    const auto has = [&](script::OriginId id, std::uint32_t actor) {
      return std::ranges::contains(traced.roles_of(id), actor, &FrameTrace::Role::actor);
    };
    for (const script::OriginId first : comparison.coordinates) {
      for (const script::OriginId second : comparison.coordinates) {
        for (const FrameTrace::Role& a : traced.roles_of(first)) {
          for (const FrameTrace::Role& b : traced.roles_of(second)) {
            if (a.actor >= b.actor || has(first, b.actor) || has(second, a.actor)) continue;
            std::vector<std::size_t>& known = by_pair_[{a.actor, b.actor}];
            if (known.empty() || known.back() != comparisons_.size())
              known.push_back(comparisons_.size());
          }
        }
      }
    }
    comparisons_.push_back(std::move(comparison));
  }
}

std::vector<ActorPair> PairTests::pairs() const {
  return transformed(by_pair_, [](const auto& each) { return each.first; });
}

std::vector<PairTest> PairTests::of(ActorPair pair) const {
  const auto found = by_pair_.find({std::ranges::min(pair), std::ranges::max(pair)});
  return found != by_pair_.end() ? Reader(*this, pair).read(found->second)
                                 : std::vector<PairTest>();
}

std::optional<PairTest> PairTests::decisive(ActorPair pair) const {
  std::vector<PairTest> tests = of(pair);
  if (tests.empty()) return std::nullopt;
  const auto weight = [](const PairTest& test) {
    const bool is_hit = test.answer == PairTest::Answer::Hit;
    const auto place = static_cast<std::int64_t>(test.deciding);
    return std::tuple(test.by_pixels, is_hit, test.is_thorough, test.answer,
                      is_hit ? -place : place);
  };
  return std::move(*std::ranges::max_element(tests, {}, weight));
}

}  // namespace hitbox::replay
