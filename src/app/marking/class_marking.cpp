#include "app/marking/class_marking.hpp"

#include <algorithm>
#include <exception>
#include <mutex>
#include <optional>
#include <ranges>

#include <fmt/format.h>

#include "tasks/handins/gatherer.hpp"
#include "tasks/homework/assignment.hpp"
#include "tasks/marks_sheet.hpp"

namespace hitbox::app {
namespace {

/// The lesson that most hand-ins are for, which is `usual` if there are none or it has as many.
lesson::LessonPointer lesson_to_mark(const tasks::ClassTask& usual,
                                     std::vector<lesson::LessonPointer> others,
                                     std::span<const tasks::HandIn> hand_ins) {
  std::vector<const tasks::Answers*> all;
  for (const tasks::HandIn& hand_in : hand_ins) {
    const auto* answers = std::get_if<tasks::Answers>(&hand_in.content);
    if (answers == nullptr) continue;
    all.push_back(answers);
    const lesson::LessonPointer built_in = usual.course.find(answers->lesson);
    if (built_in && !std::ranges::contains(others, built_in)) others.push_back(built_in);
  }
  if (2 * all.size() < hand_ins.size()) return usual.lesson;
  others.insert(others.begin(), usual.lesson);
  return std::ranges::max(others, {}, [&](const lesson::LessonPointer& lesson) {
    return std::ranges::count_if(all,
                                 [&](const auto* answers) { return is_for(*answers, *lesson); });
  });
}

}  // namespace

/// Passes marks from the job, which may have a thread of its own, to the window.
class ClassMarking::Handover {
 public:
  Job<std::vector<tasks::Topic>> read_and_mark(const platform::Files& files, platform::Path path,
                                               tasks::ClassTask usual, std::string task_id,
                                               std::vector<lesson::LessonPointer> own_lessons) {
    const std::vector<tasks::HandIn> hand_ins =
        co_await tasks::Gatherer({tasks::upload_at(files, path)});
    const lesson::LessonPointer lesson = lesson_to_mark(usual, std::move(own_lessons), hand_ins);
    const tasks::ClassTask task =
        tasks::ClassTask::of(usual.course, lesson, lesson == usual.lesson ? task_id : "", hand_ins);
    tasks::ClassMarker marker(task);
    begin(task, hand_ins.size());
    for (const tasks::HandIn& hand_in : hand_ins) add(co_await marker.marked(hand_in));
    co_return co_await topics_of(task, marks_);
  }

  /// Adds the marks that `known` lacks. Gives how many there will be, or 0 until all is read.
  std::size_t catch_up(ClassResults& known) {
    const std::scoped_lock lock(mutex_);
    if (task_) known.task = *std::exchange(task_, {});
    known.marks.append_range(marks_ | std::views::drop(known.marks.size()));
    return file_count_;
  }

 private:
  void begin(const tasks::ClassTask& task, std::size_t file_count) {
    const std::scoped_lock lock(mutex_);
    task_ = task;
    file_count_ = file_count;
  }

  void add(tasks::FileMark mark) {
    const std::scoped_lock lock(mutex_);
    marks_.push_back(std::move(mark));
  }

  std::mutex mutex_;
  std::optional<tasks::ClassTask> task_;
  std::size_t file_count_ = 0;
  std::vector<tasks::FileMark> marks_;  ///< Only the job changes it.
};

std::vector<std::size_t> pages_to_mark(const lesson::Lesson& lesson) {
  std::vector<std::size_t> pages;
  for (std::size_t index = 0; index < lesson.pages.size(); ++index) {
    const std::optional<lesson::Task>& task = lesson.pages[index].task;
    if (task && !task->against.empty()) pages.push_back(index);
  }
  return pages;
}

void ClassMarking::follow(const lesson::Setup& setup) {
  if (followed_ == setup.lesson) return;
  if (results_.task.lesson != setup.lesson) forget();
  followed_ = setup.lesson;
  if (status_.empty()) results_.task = {setup.course.as_shipped(), followed_};
  const std::vector<std::size_t> pages = pages_to_mark(*followed_);
  page_ = pages.empty() ? std::nullopt : std::optional(pages.back());
  if (std::ranges::contains(pages, setup.page_index)) page_ = setup.page_index;
}

void ClassMarking::choose_page(std::size_t page) {
  page_ = page;
  if (!status_.empty()) start(path_, own_lessons_);
}

void ClassMarking::start(const platform::Path& path,
                         std::vector<lesson::LessonPointer> own_lessons) {
  forget();
  path_ = path;
  own_lessons_ = std::move(own_lessons);
  results_.task.lesson = followed_;
  status_ = "Reading the files…";
  handover_ = std::make_shared<Handover>();
  job_ = in_background(
      *platform_.jobs,
      handover_->read_and_mark(*platform_.files, path, results_.task,
                               page_ ? followed_->pages[*page_].task->id : "", own_lessons_));
}

void ClassMarking::update() {
  if (!job_) return;
  const bool has_ended = job_->has_ended();  // Asked first, so that no mark comes after.
  if (const std::size_t count = handover_->catch_up(results_); marks().size() < count)
    status_ = fmt::format("Marking file {} of {}…", marks().size() + 1, count);
  if (!has_ended) return;
  try {
    results_.topics = *std::exchange(job_, {})->take();
    status_ = summary_sentence(results_);
  } catch (const std::exception& error) {
    results_.marks.clear();
    status_ = error.what();
  }
  handover_.reset();
}

void ClassMarking::save_spreadsheet(const platform::Path& path) {
  platform_.files->write(path, tasks::marks_for_spreadsheet(lesson(), marks()));
  status_ = fmt::format("{} Saved as {}", summary_sentence(results_), path.string());
}

void ClassMarking::forget() {
  job_.reset();
  results_.marks.clear();
  results_.topics.clear();
  status_.clear();
}

}  // namespace hitbox::app
