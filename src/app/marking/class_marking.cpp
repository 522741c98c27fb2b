#include "app/marking/class_marking.hpp"

#include <algorithm>
#include <exception>
#include <mutex>
#include <optional>
#include <ranges>

#include <fmt/format.h>

#include "tasks/handins/gatherer.hpp"

namespace hitbox::app {

/// Passes marks from the job, which may have a thread of its own, to the window.
class ClassMarking::Handover {
 public:
  Job<Done> read_and_mark(const platform::Files& files, platform::Path path, lesson::Setup setup) {
    marker_.emplace(setup, co_await tasks::Gatherer({tasks::upload_at(files, path)}));
    co_await *this;
    co_return {};
  }

  bool advance(Work& budget) {
    const bool has_ended = marker_->advance(budget);
    const std::scoped_lock lock(mutex_);
    file_count_ = marker_->file_count();
    marks_.append_range(marker_->marks() | std::views::drop(marks_.size()));
    return has_ended;
  }

  /// Adds the marks that `known` lacks. Gives how many there will be, or 0 until all is read.
  std::size_t catch_up(std::vector<tasks::FileMark>& known) {
    const std::scoped_lock lock(mutex_);
    known.append_range(marks_ | std::views::drop(known.size()) | std::views::as_rvalue);
    return file_count_;
  }

 private:
  std::optional<tasks::ClassMarker> marker_;  ///< Only the job uses it.
  std::mutex mutex_;
  std::size_t file_count_ = 0;
  std::vector<tasks::FileMark> marks_;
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
  if (lesson_ == setup.lesson) return;
  forget();
  course_ = setup.course.as_shipped();
  lesson_ = setup.lesson;
  const std::vector<std::size_t> pages = pages_to_mark(*lesson_);
  page_ = std::ranges::contains(pages, setup.page_index) ? *setup.page_index : pages.back();
}

void ClassMarking::choose_page(std::size_t page) {
  page_ = page;
  if (!status_.empty()) start(path_);
}

void ClassMarking::start(const platform::Path& path) {
  forget();
  path_ = path;
  status_ = "Reading the files…";
  handover_ = std::make_shared<Handover>();
  job_ = in_background(*platform_.jobs,
                       handover_->read_and_mark(*platform_.files, path,
                                                lesson::Setup::of_page(course_, lesson_, page_)));
}

void ClassMarking::update() {
  if (!job_) return;
  const bool has_ended = job_->has_ended();  // Asked first, so that no mark comes after.
  if (const std::size_t count = handover_->catch_up(marks_); marks_.size() < count)
    status_ = fmt::format("Marking file {} of {}…", marks_.size() + 1, count);
  if (!has_ended) return;
  try {
    std::exchange(job_, {})->take();
    status_ = summary();
  } catch (const std::exception& error) {
    marks_.clear();
    status_ = error.what();
  }
  handover_.reset();
}

void ClassMarking::save_spreadsheet(const platform::Path& path) {
  platform_.files->write(path, tasks::marks_for_spreadsheet(marks_));
  status_ = fmt::format("{} Saved as {}", summary(), path.string());
}

void ClassMarking::forget() {
  job_.reset();
  marks_.clear();
  status_.clear();
}

std::string ClassMarking::summary() const {
  const auto passed = std::ranges::count_if(marks_, &tasks::Mark::passed, &tasks::FileMark::mark);
  const auto unreadable = std::ranges::count(marks_, tasks::Grade::Unreadable,
                                             [](const auto& row) { return row.mark.grade; });
  return fmt::format("{} of {} passed.{}", passed, marks_.size(),
                     unreadable > 0 ? fmt::format(" {} could not be read.", unreadable) : "");
}

}  // namespace hitbox::app
