#include "tasks/marking/slips.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/words.hpp"
#include "reading/classic_slips.hpp"
#include "reading/phrases.hpp"
#include "reading/question.hpp"
#include "reading/snapshot.hpp"

namespace hitbox::tasks {
namespace {

/// Each private function looks for one slip.
class SlipFinder {
 public:
  SlipFinder(const scene::Call& call, const ExamCase& right, const lesson::Setup& setup)
      : trace_(*call.trace()), outcome_(call.outcome()), right_(right), setup_(setup) {}

  std::optional<Slip> find() const {
    const bool is_bound = trace_.program().adapter() != nullptr;
    if (auto slip = is_bound ? std::nullopt : swapped_parameters()) return slip;
    if (outcome_.error) return is_bound ? std::nullopt : other_function();
    for (const auto look :
         {&SlipFinder::classic, &SlipFinder::printed, &SlipFinder::quoted, &SlipFinder::mixed_axes,
          &SlipFinder::whole_division, &SlipFinder::caret, &SlipFinder::idle_equals,
          &SlipFinder::on_an_edge, &SlipFinder::fraction}) {
      if (auto slip = (this->*look)()) return slip;
    }
    return std::nullopt;
  }

 private:
  /// The first of the early steps for which `says(step)` gives a sentence.
  std::optional<Slip> at_first_step(const auto& says) const {
    constexpr std::size_t most_steps_read = 2000;
    const auto steps = trace_.steps();
    for (std::size_t i = 0; i < std::min(steps.size(), most_steps_read); ++i) {
      if (std::string said = says(steps[i]); !said.empty()) return Slip{std::move(said), i + 1};
    }
    return std::nullopt;
  }

  std::optional<reading::Question> question_at(const script::Step& step) const {
    if (step.kind != script::StepKind::Comparison) return std::nullopt;
    return reading::read_question(trace_, right_.scene, step.value);
  }

  std::optional<Slip> swapped_parameters() const {
    std::vector<std::string> names = as_words(trace_.variables(0, 0), &script::Variable::name);
    std::erase(names, trace_.program().module().self_name());
    const std::vector<std::string> wanted = as_words(setup_.parameters(), &lesson::Parameter::name);
    if (names == wanted || !std::ranges::is_permutation(names, wanted)) return std::nullopt;
    return Slip{fmt::format("The parameters come in the order ({}).", fmt::join(wanted, ", ")), 1};
  }

  std::optional<Slip> other_function() const {
    const std::string& name = trace_.program().functions()[trace_.frame(0).function].name;
    if (script::syntax::snake_case(name) == setup_.function()) return std::nullopt;
    return Slip{
        fmt::format("There is no `{}`, so `{}` was run in its place.", setup_.function(), name)};
  }

  std::optional<Slip> classic() const {
    return at_first_step(
        [&](const script::Step& step) { return reading::classic_slip(trace_, step); });
  }

  std::optional<Slip> whole_division() const {
    return at_first_step(
        [&](const script::Step& step) { return reading::whole_division(trace_, step); });
  }

  std::optional<Slip> printed() const {
    if (!outcome_.fell_off_end || outcome_.output.empty()) return std::nullopt;
    constexpr std::array printers{"print", "console.log", "println"};
    return Slip{fmt::format("`{}` only shows a value; `return` gives it back.",
                            printers.at(std::to_underlying(trace_.program().module().language)))};
  }

  std::optional<Slip> quoted() const {
    const auto* text = outcome_.result.get_if<std::string>();
    if (text == nullptr ||
        lower_case(*text) != lower_case(scene::repr(right_.result, right_.scene)) ||
        right_.result.is<std::string>())
      return std::nullopt;
    return Slip{"Leave out the quotes.", trace_.steps().size()};
  }

  std::optional<Slip> mixed_axes() const {
    return at_first_step([&](const script::Step& step) {
      const auto question = question_at(step);
      return question && question->mixes_axes ? "It compares an x with a y." : "";
    });
  }

  std::optional<Slip> caret() const {
    const script::syntax::Module& module = trace_.program().module();
    for (const auto& [id, binary] : module.all<script::syntax::Binary>()) {
      if (binary.op == script::syntax::BinaryOperator::BitXor &&
          module.text(binary.right).starts_with('2')) {
        return Slip{module.language == script::syntax::Language::Java
                        ? "`^ 2` does not square a number; multiply it by itself."
                        : "`^ 2` does not square a number; write `** 2`."};
      }
    }
    return std::nullopt;
  }

  /// `brick.alive == False`, on a line by itself.
  std::optional<Slip> idle_equals() const {
    return at_first_step([&](const script::Step& step) {
      const script::syntax::Module& module = trace_.program().module(step.module);
      const auto* compare = module.get_if<script::syntax::Compare>(step.node);
      const bool idle = compare != nullptr &&
                        compare->ops.front() == script::syntax::CompareOperator::Equal &&
                        module.is<script::syntax::ExpressionStatement>(module[step.node].parent);
      return idle ? "`==` only compares; to set a value, write `=`." : "";
    });
  }

  /// The scene has been made as plain as can be, so a point is on an edge for a reason.
  std::optional<Slip> on_an_edge() const {
    if (setup_.truth().form != lesson::AnswerForm::YesOrNo || !right_.result.truthy())
      return std::nullopt;
    const auto is_point = [&](const reading::Question::Operand& side) {
      const auto body = side.place->body;
      return body && std::holds_alternative<geometry::Point>(right_.scene.bodies[*body].shape);
    };
    return at_first_step([&](const script::Step& step) -> std::string {
      const auto question = question_at(step);
      if (!question) return {};
      const reading::Question::Operand& a = question->operands.end()[-2];
      const reading::Question::Operand& b = question->operands.back();
      if (!a.place || !b.place || a.place->value != b.place->value) return {};
      const reading::Coordinate& other = *(is_point(a) ? b : a).place;
      const std::string point = coordinate_phrase(*(is_point(a) ? a : b).place, right_.scene,
                                                  reading::InSentence::Opening);
      const std::string edge = coordinate_phrase(other, right_.scene);
      if (point.empty() || edge.empty() || is_point(a) == is_point(b) || other.share != 0)
        return {};
      return say("{point} equals {edge}, and that edge counts as inside.", "point"_a = point,
                 "edge"_a = edge);
    });
  }

  std::optional<Slip> fraction() const {
    const auto is_between_units = [](const scene::Body& body) {
      const Vec2 at = position(body.shape);
      return at.x != std::floor(at.x) || at.y != std::floor(at.y);
    };
    // Only a small scene has been made so plain that a fraction in it must matter.
    if (right_.scene.bodies.size() > 3 ||
        std::ranges::none_of(right_.scene.bodies, is_between_units) ||
        std::ranges::any_of(setup_.scene.bodies, is_between_units)) {
      return std::nullopt;
    }
    return Slip{"A position need not be a whole number."};
  }

  const script::Trace& trace_;
  const script::Outcome& outcome_;
  const ExamCase& right_;
  const lesson::Setup& setup_;
};

}  // namespace

std::optional<Slip> likely_slip(const scene::Call& call, const ExamCase& right,
                                const lesson::Setup& setup) {
  return SlipFinder(call, right, setup).find();
}

}  // namespace hitbox::tasks
