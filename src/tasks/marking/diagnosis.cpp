#include "tasks/marking/diagnosis.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/assert.hpp"
#include "base/say.hpp"
#include "lesson/plain_code.hpp"
#include "lesson/truth.hpp"
#include "reading/deciding_step.hpp"
#include "reading/snapshot.hpp"
#include "reading/verdict.hpp"
#include "tasks/marking/slips.hpp"

namespace hitbox::tasks {
namespace {

std::string brief(const script::Datum& datum, const scene::Scene& scene) {
  constexpr std::size_t longest = 120;
  std::string text = scene::repr(datum, scene);
  if (text.size() <= longest) return text;
  text.resize(text.find_last_of(" '[(", longest) + 1);
  return text + "...";
}

/// Two long lists are hard to compare, so this names an item in which they differ.
std::optional<std::string> odd_item_out(const script::Datum& got, const ExamCase& right) {
  constexpr std::size_t easily_compared = 4;
  const script::Data* own = got.items();
  const script::Data* wanted = right.result.items();
  if (own == nullptr || wanted == nullptr ||
      std::max(own->size(), wanted->size()) <= easily_compared) {
    return std::nullopt;
  }
  const auto times_in = [](const script::Data& list, const script::Datum& item) {
    return std::ranges::count_if(list, [&](const script::Datum& other) {
      const bool are_pairs = item.items() != nullptr && other.items() != nullptr;
      return are_pairs ? std::ranges::is_permutation(*item.items(), *other.items()) : item == other;
    });
  };
  for (const script::Datum& item : *wanted) {
    const auto times = times_in(*own, item);
    if (times == 0) return fmt::format("Your code's list leaves out {}.", brief(item, right.scene));
    if (times > times_in(*wanted, item)) {
      return fmt::format("Your code's list has {} more than once.", brief(item, right.scene));
    }
  }
  const auto extra =
      std::ranges::find(*own, 0, [&](const auto& item) { return times_in(*wanted, item); });
  if (extra == own->end()) return std::nullopt;
  return fmt::format("Your code's list should not have {}.", brief(*extra, right.scene));
}

std::string result_sentence(const scene::Call& call, const ExamCase& right,
                            const lesson::Truth& truth, script::syntax::Language language) {
  const auto spelt = [&](const script::Datum& result, const scene::Scene& scene) -> std::string {
    std::string text = brief(result, scene);
    if (language == script::syntax::Language::Python) return text;
    return text == "None" ? "null" : result.is<bool>() ? lower_case(text) : text;
  };
  const std::string wanted = spelt(right.result, right.scene);
  if (call.outcome().fell_off_end) {
    return fmt::format(
        "Your function ends without a return, so it gives None. Here it should give {}.", wanted);
  }
  for (const std::size_t body : reading::bodies_in(call.outcome().result, right.scene)) {
    if (right.scene.bodies[body].alive) continue;
    return fmt::format("Your code's list has {}, which was not `alive` to begin with.",
                       right.scene.bodies[body].name);
  }
  if (auto sentence = odd_item_out(call.outcome().result, right)) return *std::move(sentence);
  const bool touches = truth.only_touching() && !right.result.truthy() && !right.result.number();
  return in_a_row({fmt::format("Your code gives {}, but here it should give {}.",
                               spelt(call.outcome().result, call.scene()), wanted),
                   touches ? reading::why_touching_misses(right.scene) : ""});
}

/// Tells the learner's own code from what came with the task and is right already: its imports, and
/// the helpers that are still as the starting code and the right rule both have them.
class Authorship {
 public:
  Authorship(const script::Trace& trace, const lesson::Setup& setup, const lesson::Rule& right)
      : trace_(trace) {
    const script::Program& program = trace.program();
    const std::array sources{&setup.original_code().text, &right.code.text};
    const auto plain = transformed(
        sources, [](const std::string* text) { return *text + lesson::PlainCode(*text).text; });
    for (const script::FunctionInfo& function : program.functions()) {
      const std::string_view text = program.module(function.site.module).text(function.site.node);
      const bool is_given = plain.front().contains(text) && plain.back().contains(text);
      is_own_.push_back(function.site.module == script::main_module && !is_given);
    }
  }

  bool is_own(script::FrameId frame) const {
    return frame == 0 || is_own_[trace_.frame(frame).function];
  }

  /// The line of the learner's own that was running at a step; 0 if there is none.
  int line_at(const script::Step& step) const {
    script::Site site = step.site();
    for (script::FrameId id = step.frame; !is_own(id) && trace_.frame(id).parent;) {
      site = trace_.frame(id).call;
      id = *trace_.frame(id).parent;
    }
    const bool is_known =
        site.module == script::main_module && site.node != script::syntax::no_node;
    return is_known ? trace_.program().place(site).line : 0;
  }

 private:
  const script::Trace& trace_;
  std::vector<bool> is_own_;  ///< By function.
};

/// Points a mark at the step and the line to look at, and adds the likely cause.
void locate(Mark& mark, const judge::Judge& judge, const ExamCase& right,
            const lesson::Setup& setup, bool touching) {
  const script::Trace& trace = *judge.call().trace();
  const lesson::Rule& rule =
      setup.task() != nullptr ? setup.lesson->rule(setup.task()->against) : setup.rule();
  const Authorship authorship(trace, setup, rule);
  mark.step = trace.steps().size();
  const std::string& source = trace.program().module().source;
  const std::string& start = setup.original_code().text;
  if (!mark.error && (source == start || source == lesson::PlainCode(start).text)) {
    mark.sentence = "This is still the code that the task starts from. " + mark.sentence;
    return;
  }
  const auto wrong_effect =
      judge.ruling() == judge::Ruling::WrongEffect ? judge.wrong_effect() : std::nullopt;
  if (wrong_effect || (!mark.error && !judge.call().outcome().fell_off_end)) {
    mark.step = reading::deciding_step(
        trace, right.scene,
        {judge.call().outcome().result, wrong_effect ? nullptr : &right.result,
         wrong_effect ? &*wrong_effect : nullptr, touching,
         std::bind_front(&Authorship::is_own, &authorship)});
  }
  if (const std::optional<Slip> slip = likely_slip(judge.call(), right, setup)) {
    mark.sentence += " " + slip->sentence;
    if (slip->step > 0 && !mark.error) mark.step = slip->step;
  }
  const script::Step& step = trace.steps()[std::min(mark.step, trace.steps().size()) - 1];
  const bool failed_in_a_helper =
      !authorship.is_own(step.frame) && step.kind != script::StepKind::Return;
  if (!mark.error || failed_in_a_helper) mark.line = authorship.line_at(step);
}

}  // namespace

Mark diagnose(const judge::Judge& judge, const ExamCase& right, const lesson::Setup& setup) {
  HITBOX_ASSERT(is_fault(judge.ruling()));
  const scene::Call& call = judge.call();
  const std::optional<Error>& error = call.outcome().error;
  const lesson::Truth truth =
      setup.truth().ask(right.scene, arguments_for(setup.parameters(), right.scene));
  Mark mark{.grade = Grade::Wrong, .error = error, .scene = right.scene};
  if (error) {
    mark.grade = judge.ruling() == judge::Ruling::OverLimit ? Grade::OverLimit : Grade::Failed;
    mark.sentence = error->message();
    if (error->place().file == setup.code().file) mark.line = error->place().line;
  } else if (judge.ruling() == judge::Ruling::WrongResult) {
    mark.sentence =
        result_sentence(call, right, truth, script::syntax::language_of_file(setup.code().file));
  } else {
    mark.sentence =
        "The result is right, but not the effect. " + describe(*judge.wrong_effect(), right.scene);
  }
  if (call.trace() && !call.trace()->steps().empty()) {
    locate(mark, judge, right, setup, truth.only_touching());
  }
  return mark;
}

}  // namespace hitbox::tasks
