#include "tasks/marking/marker.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <utility>

#include <fmt/format.h>

#include "base/say.hpp"
#include "tasks/marking/conventions.hpp"
#include "tasks/marking/diagnosis.hpp"
#include "tasks/marking/exam.hpp"
#include "tasks/marking/forbidden.hpp"
#include "tasks/marking/metered.hpp"
#include "tasks/marking/part_marks.hpp"
#include "tasks/marking/ready_made.hpp"
#include "tasks/marking/shrinking.hpp"

namespace hitbox::tasks {
namespace {

/// In a lab, the methods of its earlier tasks that the right code calls and the answer defines.
std::vector<std::string> earlier_parts(const lesson::Setup& setup, const script::Program& answer) {
  std::vector<std::string> parts;
  for (std::size_t page = 0; setup.writing() && page < *setup.page_index; ++page) {
    const std::optional<lesson::Task>& task = setup.lesson->pages[page].task;
    if (!task || task->stub_name != setup.task()->stub_name) continue;
    const auto defines = [&](const script::FunctionInfo& function) {
      return function.name == task->function && function.site.module == script::main_module;
    };
    if (setup.rule().code.text.contains("self." + task->function + "(") &&
        std::ranges::any_of(answer.functions(), defines)) {
      parts.push_back(task->function);
    }
  }
  return parts;
}

}  // namespace

/// One answer at a time: first tried in every scene, and then its first failure made plainer.
class Marker::Marking {
 public:
  explicit Marking(lesson::Setup setup) : setup_(std::move(setup)), task_(task_to_mark(setup_)) {}

  Job<Mark> marked(script::Source answer, Wanted wanted) {
    setup_.edited = std::move(answer);
    if (exams_.empty()) set_exams();
    std::optional<judge::Routine> code;
    try {
      code = judge::routine_in(setup_.answer(), setup_);
    } catch (const Error& error) {
      co_return Mark{Grade::Failed, error.message(), error, {}, 0, error.place().line};
    }
    if (const auto use = forbidden_use(code->program.module(), task_.forbidden)) {
      co_return Mark{.grade = Grade::Wrong, .sentence = use->message(), .line = use->place().line};
    }
    uncalled_ = earlier_parts(setup_, code->program);
    // Of several right rules, it was meant as the one that it stays with longest.
    Result best;
    for (Exam& exam : exams_) {
      Result result = co_await sit(exam, *code);
      if (const auto& use = result.ready_made) {
        co_return Mark{
            .grade = Grade::Wrong, .sentence = use->message(), .line = use->place().line};
      }
      if (!result.failure) co_return mark_when_none_failed(result);
      if (best.exam == nullptr || result.passed > best.passed) best = std::move(result);
    }
    Mark mark = co_await explained(best, *code);
    if (best.ruling == judge::Ruling::WrongResult && setup_.is_altered())
      mark.sentence = in_a_row({mark.sentence, co_await other_convention(*best.exam, *code)});
    if (wanted == Wanted::PartMarks) mark.part = co_await part_mark(*code);
    co_return mark;
  }

  double progress = 0;

 private:
  static constexpr Work most_work = script::Limits{}.work;
  /// Sound code may be far slower in a crowd than this, and is then not held to it.
  static constexpr Work most_work_in_a_crowd = 12'000'000;
  /// Code that is right in so many, and then runs out of work, is slow but has shown enough.
  static constexpr std::size_t enough_scenes = 800;

  /// How an answer did in one exam.
  struct Result {
    Exam* exam = nullptr;
    std::size_t passed = 0;
    CasePointer failure;
    judge::Ruling ruling = judge::Ruling::Right;
    std::optional<Error> ready_made;
  };

  void set_exams() {
    std::deque<Exam> exams;
    exams.emplace_back(setup_, task_, setup_.lesson->rule(task_.against));
    for (const std::string& id : task_.also_right) {
      exams.emplace_back(setup_, task_, setup_.lesson->rule(id));
    }
    exams_ = std::move(exams);
  }

  Job<Result> sit(Exam& exam, const judge::Routine& code) {
    judge::Judge judge(code, exam.standard(), {.limits = marking_limits()});
    const ReadyMade ready_made(setup_, code.program);
    Result result{&exam};
    Work spent = 0;
    Work work_a_body = 0;  // In the last crowd. A larger one will take no less.
    for (std::size_t index = 0; spent < most_work; ++index) {
      const CasePointer right = co_await exam.at(index);
      if (!right) co_return result;
      const bool is_crowd = right->scene.bodies.size() > most_bodies_but_a_crowd;
      const Work bodies = std::ssize(right->scene.bodies);
      if (is_crowd && work_a_body * bodies > most_work_in_a_crowd) continue;
      const Work before = spent;
      judge.start(right->scene, right->expected);
      co_await Spend{scene_cost};
      if (!co_await Metered{judge, spent,
                            is_crowd ? spent + most_work_in_a_crowd : 2 * most_work}) {
        continue;
      }
      result.ready_made = ready_made.use_in(judge.call());
      if (result.ready_made) co_return result;
      if (is_crowd) work_a_body = (spent - before) / bodies;
      const auto called = [&](const std::string& part) { return judge.call().calls_of(part) > 0; };
      if (std::ranges::any_of(uncalled_, called)) uncalled_.clear();
      if (is_fault(judge.ruling())) co_return Result{&exam, result.passed, right, judge.ruling()};
      ++result.passed;
      progress = std::max(progress, exam.share_before(index));
    }
    if (result.passed < enough_scenes) result.ruling = judge::Ruling::OverLimit;
    co_return result;
  }

  Mark mark_when_none_failed(const Result& result) const {
    if (result.ruling == judge::Ruling::OverLimit) {
      const Error error(
          {setup_.code().file},
          "This code does too much work to be marked. Is there a loop that it does not need?");
      return {Grade::OverLimit, error.message(), error};
    }
    if (uncalled_.empty()) {
      return {.sentence =
                  fmt::format("Right in all {} test scenes.", fmt::group_digits(result.passed))};
    }
    return {
        .grade = Grade::Wrong,
        .sentence = fmt::format("The results are right, but {} must get them by calling your {}.",
                                setup_.function(), uncalled_.back()),
        .part = {.score = 0.5}};
  }

  /// Its best score in any exam. Its slip is from the first, so that all answers can be compared.
  Job<PartMark> part_mark(const judge::Routine& code) {
    while (part_markers_.size() < exams_.size())
      part_markers_.push_back(co_await PartMarker::of(setup_, exams_[part_markers_.size()]));
    PartMark mark = co_await part_markers_.front().marked(code);
    for (const PartMarker& other : std::span(part_markers_).subspan(1)) {
      const PartMark second = co_await other.marked(code);
      mark.score = std::max(mark.score, second.score);
    }
    co_return mark;
  }

  Job<Mark> explained(Result result, const judge::Routine& code) {
    constexpr std::size_t most_bodies_at_a_glance = 12;
    const bool is_endless = result.ruling == judge::Ruling::OverLimit;
    const scene::Scene& failed = result.failure->scene;
    const bool is_plain =
        failed == result.exam->oddness().model() && failed.bodies.size() <= most_bodies_at_a_glance;
    if (!is_endless && !is_plain) result.failure = co_await shrunk(result, code);
    judge::Judge judge(code, result.exam->standard(),
                       {.traced = !is_endless, .limits = marking_limits()});
    judge.start(result.failure->scene, result.failure->expected);
    co_await judge;
    co_return diagnose(judge, *result.failure, setup_);
  }

  /// The plainest scene that can be reached in which the code goes wrong in the same way.
  Job<CasePointer> shrunk(const Result& result, const judge::Routine& code) {
    judge::Judge judge(code, result.exam->standard(), {.limits = marking_limits()});
    CasePointer plainest = result.failure;
    Work spent = 0;
    for (CasePointer last; plainest != last && spent < most_work / 4;) {
      last = plainest;
      std::vector<scene::Scene> plainer = plainer_scenes(last->scene, result.exam->oddness());
      co_await Spend{100 * scene_cost * std::ssize(last->scene.bodies)};
      for (scene::Scene& scene : plainer) {
        const CasePointer right = co_await result.exam->case_for(std::move(scene));
        if (!right || (right->is_disputed && !last->is_disputed)) continue;
        judge.start(right->scene, right->expected);
        if (!co_await Metered{judge, spent, most_work / 4}) break;
        if (judge.ruling() != result.ruling) continue;
        plainest = right;
        break;
      }
    }
    co_return plainest;
  }

  lesson::Setup setup_;
  lesson::Task task_;
  std::deque<Exam> exams_;                ///< One for each rule that an answer may behave as.
  std::vector<PartMarker> part_markers_;  ///< One for each exam, once they are needed.
  std::vector<std::string> uncalled_;     ///< Its `earlier_parts`, until it has called one of them.
};

std::string_view name_of(Grade grade) {
  constexpr std::array names{"passed",     "wrong",   "error",        "limit",
                             "unreadable", "missing", "other-lesson", "doubled"};
  return names.at(static_cast<int>(grade));
}

Marker::Marker(const lesson::Course& course, lesson::LessonPointer lesson, std::size_t page_index)
    : Marker(lesson::Setup::of_page(course.as_shipped(), std::move(lesson), page_index)) {}

Marker::Marker(lesson::Setup setup) : marking_(std::make_unique<Marking>(std::move(setup))) {}

Marker::Marker(Marker&&) noexcept = default;
Marker& Marker::operator=(Marker&&) noexcept = default;
Marker::~Marker() = default;

void Marker::start(script::Source code, Wanted wanted) {
  job_ = marking_->marked(std::move(code), wanted);
  marking_->progress = 0;
}

bool Marker::advance(Work& budget) {
  if (job_ && !job_->advance(budget)) return false;
  if (job_) mark_ = std::exchange(job_, std::nullopt)->take();
  marking_->progress = 1;
  return true;
}

double Marker::progress() const { return marking_->progress; }

const Mark& Marker::mark_now(script::Source code, Wanted wanted) {
  start(std::move(code), wanted);
  finish(*this);
  return mark();
}

lesson::Task task_to_mark(const lesson::Setup& setup) {
  if (setup.task() != nullptr) return *setup.task();
  const lesson::Rule& rule = setup.rule();
  return {.against = rule.against,
          .function = rule.function,
          .parameters = rule.parameters,
          .place = rule.place};
}

std::size_t page_to_mark(const lesson::Lesson& lesson, std::string_view task_id) {
  // The lower the rank, the better a task stands for writing the lesson's function.
  constexpr int unmarkable = 4;
  const lesson::Rule& first = lesson.rules.front();
  const auto rank = [&](const lesson::Page& page) {
    if (page.task && page.task->kind == lesson::TaskKind::Repair) return 3;
    if (!page.task || page.task->kind != lesson::TaskKind::Write) return unmarkable;
    return page.task->against == first.id ? 0 : page.task->function == first.function ? 1 : 2;
  };
  const auto page = task_id.empty() ? std::ranges::min_element(lesson.pages, {}, rank)
                                    : lesson.pages.begin() + lesson.page_of_task(task_id);
  if (rank(*page) != unmarkable) return page - lesson.pages.begin();
  if (task_id.empty())
    throw Error(fmt::format("{} has no task that is answered with code", lesson.id));
  throw Error(fmt::format("\"{}\" is a {} task; only write and repair tasks are answered with code",
                          task_id, name_of(page->task->kind)));
}

}  // namespace hitbox::tasks
