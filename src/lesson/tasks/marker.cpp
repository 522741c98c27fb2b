#include "lesson/tasks/marker.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "lesson/tasks/diagnosis.hpp"
#include "lesson/tasks/exam.hpp"
#include "lesson/tasks/shrinking.hpp"

namespace hitbox::lesson {
namespace {

/// In a lab, the methods of its earlier tasks that the right code calls and the answer defines.
std::vector<std::string> earlier_parts(const Setup& setup, const script::Program& answer) {
  std::vector<std::string> parts;
  for (std::size_t page = 0; setup.writing() && page < *setup.page_index; ++page) {
    const std::optional<Task>& task = setup.lesson->pages[page].task;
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

/// One answer at a time: first tried in every case, and then its first failure made plainer.
class Marker::Sitting {
 public:
  explicit Sitting(Setup setup) : setup_(std::move(setup)) {}

  void start(Source code) {
    setup_.edited = std::move(code);
    stage_ = Stage::Compiling;
    passed_ = 0;
    work_ = 0;
    call_.reset();
  }

  bool advance(script::Work budget) {
    const script::Work end = effort() + budget;
    do {
      switch (stage_) {
        case Stage::Compiling: compile(); break;
        case Stage::Trying: try_next_case(); break;
        case Stage::Shrinking: try_plainer_scene(); break;
        case Stage::Done: return true;
      }
    } while (effort() < end);
    return stage_ == Stage::Done;
  }

  double progress() const {
    return stage_ == Stage::Done ? 1 : static_cast<double>(passed_) / (Exam::case_count + 1);
  }
  const Mark& mark() const { return mark_; }

 private:
  enum class Stage { Compiling, Trying, Shrinking, Done };

  /// What making, starting and judging one scene costs, besides running the code.
  static constexpr script::Work scene_cost = 10'000;
  static constexpr script::Work most_work = script::Limits{}.work;

  script::Work effort() const { return work_ + (exam_ ? exam_->work() : 0); }

  void compile() {
    if (!exam_) exam_.emplace(setup_);
    try {
      program_ = setup_.course.compile_answer(setup_.code(), *setup_.lesson, *setup_.task());
      entry_ = program_->entry(setup_.function(), static_cast<int>(setup_.parameters().size()));
      uncalled_ = earlier_parts(setup_, *program_);
      stage_ = Stage::Trying;
    } catch (const Error& error) {
      end_with({.grade = Grade::Failed,
                .sentence = error.message(),
                .error = error,
                .line = error.place().line});
    }
  }

  Fault attempt(const ExamCase& right) {
    if (call_) {
      call_->restart(right.scene, right.arguments);
    } else {
      call_.emplace(*program_, entry_, right.scene, right.arguments,
                    scene::CallOptions{.limits = marking_limits()});
    }
    call_->finish();
    work_ += call_->work() + scene_cost;
    return fault_of(*call_, right, setup_.truth());
  }

  void try_next_case() {
    const ExamCase& right = exam_->at(passed_);
    fault_ = attempt(right);
    const auto called = [&](const std::string& part) { return call_->calls_of(part) > 0; };
    if (std::ranges::any_of(uncalled_, called)) uncalled_.clear();
    if (fault_ == Fault::Limit) {
      end_with(diagnose(*call_, right, setup_));
    } else if (fault_ != Fault::None) {
      shrink_from(right);
    } else if (++passed_ == Exam::case_count) {
      end_with(mark_when_all_right());
    } else if (work_ > most_work) {
      const Error error(
          {setup_.code().file},
          "This code does too much work to be marked. Is there a loop that it does not need?");
      end_with({Grade::OverLimit, error.message(), error});
    }
  }

  Mark mark_when_all_right() const {
    if (uncalled_.empty())
      return {.sentence = fmt::format("Right in all {} test scenes.", passed_)};
    return {Grade::Wrong,
            fmt::format("The results are right, but {} must get them by calling your {}.",
                        setup_.function(), uncalled_.back())};
  }

  void shrink_from(ExamCase failure) {
    failure_ = std::move(failure);
    plainer_ = plainer_scenes(failure_.scene, setup_.parameters());
    work_ += scene_cost * static_cast<script::Work>(plainer_.size());
    std::ranges::reverse(plainer_);
    stage_ = Stage::Shrinking;
  }

  void try_plainer_scene() {
    if (plainer_.empty() || work_ > most_work) {
      scene::Call traced(*program_, entry_, failure_.scene, failure_.arguments,
                         {.traced = true, .limits = marking_limits()});
      traced.finish();
      end_with(diagnose(traced, failure_, setup_));
      return;
    }
    std::optional<ExamCase> right = exam_->case_for(std::move(plainer_.back()));
    plainer_.pop_back();
    if (!right) return;
    const Fault fault = attempt(*right);
    if (fault == fault_) shrink_from(std::move(*right));
    if (fault == Fault::Limit) plainer_.clear();
  }

  void end_with(Mark mark) {
    mark_ = std::move(mark);
    stage_ = Stage::Done;
    call_.reset();
  }

  Setup setup_;
  std::optional<Exam> exam_;
  Stage stage_ = Stage::Compiling;
  std::optional<script::Program> program_;
  script::Entry entry_;
  std::optional<scene::Call> call_;
  std::vector<std::string> uncalled_;  ///< Its `earlier_parts`, until it has called one of them.
  std::size_t passed_ = 0;
  script::Work work_ = 0;
  Fault fault_ = Fault::None;
  ExamCase failure_;
  std::vector<scene::Scene> plainer_;  ///< Those still to try, the plainest last.
  Mark mark_;
};

std::string_view name_of(Grade grade) {
  constexpr std::array names{"passed", "wrong", "error", "limit", "unreadable"};
  return names.at(static_cast<int>(grade));
}

Marker::Marker(const Course& course, LessonPointer lesson, std::size_t page_index)
    : sitting_(std::make_unique<Sitting>(
          Setup::of_page(course.as_shipped(), std::move(lesson), page_index))) {}

Marker::Marker(Marker&&) noexcept = default;
Marker& Marker::operator=(Marker&&) noexcept = default;
Marker::~Marker() = default;

void Marker::start(Source code) { sitting_->start(std::move(code)); }
bool Marker::advance(script::Work budget) { return sitting_->advance(budget); }
double Marker::progress() const { return sitting_->progress(); }
const Mark& Marker::mark() const { return sitting_->mark(); }

const Mark& Marker::mark_now(Source code) {
  start(std::move(code));
  while (!advance(script::Limits{}.work)) {
  }
  return mark();
}

std::size_t page_to_mark(const Lesson& lesson, std::string_view task_id) {
  // The lower the rank, the better a task stands for writing the lesson's function.
  constexpr int unmarkable = 4;
  const Rule& first = lesson.rules.front();
  const auto rank = [&](const Page& page) {
    if (page.task && page.task->kind == TaskKind::Repair) return 3;
    if (!page.task || page.task->kind != TaskKind::Write) return unmarkable;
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

}  // namespace hitbox::lesson
