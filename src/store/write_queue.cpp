#include "store/write_queue.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/error.hpp"

namespace hitbox::store {
namespace {

std::optional<std::string> fault_in_running(const Write& write) {
  try {
    write.run();
    return std::nullopt;
  } catch (const Error& error) {
    return error.message();
  }
}

}  // namespace

WriteQueue::~WriteQueue() {
  retry();
  if (!thread_.joinable()) return;
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void WriteQueue::use_thread() {
  thread_ = std::thread([this] {
    std::unique_lock lock(mutex_);
    while (true) {
      changed_.wait(lock, [this] { return stopping_ || has_work(); });
      if (!has_work()) return;
      run_batch(lock);
      changed_.notify_all();
    }
  });
}

void WriteQueue::add(Write write) {
  std::unique_lock lock(mutex_);
  const auto same = std::ranges::find_if(
      entries_, [&](const Entry& entry) { return entry.write.file == write.file; });
  Entry& entry = same != entries_.end() ? *same : entries_.emplace_back();
  entry = {std::move(write), ++added_};
  start(lock);
}

void WriteQueue::retry() {
  std::unique_lock lock(mutex_);
  for (Entry& entry : entries_) {
    if (entry.state == State::Failed) entry.state = State::Retried;
  }
  start(lock);
}

void WriteQueue::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return !has_work(); });
}

bool WriteQueue::is_busy() const {
  const std::scoped_lock lock(mutex_);
  return !faults_.empty() || std::ranges::contains(entries_, State::New, &Entry::state);
}

std::vector<Write> WriteQueue::waiting() const {
  const std::scoped_lock lock(mutex_);
  std::vector<Write> writes;
  writes.reserve(entries_.size());
  for (const Entry& entry : entries_) writes.push_back(entry.write);
  return writes;
}

std::vector<std::string> WriteQueue::take_faults() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(faults_, {});
}

bool WriteQueue::has_work() const {
  return std::ranges::any_of(entries_,
                             [](const Entry& entry) { return entry.state != State::Failed; });
}

void WriteQueue::start(std::unique_lock<std::mutex>& lock) {
  if (!has_work()) return;
  if (!thread_.joinable()) return run_batch(lock);
  changed_.notify_all();
}

// It works from a copy, so that a file which keeps changing cannot hold up those behind it.
void WriteQueue::run_batch(std::unique_lock<std::mutex>& lock) {
  const std::vector<Entry> batch = entries_;
  for (const Entry& each : batch) {
    if (each.state == State::Failed) continue;
    lock.unlock();
    const std::optional<std::string> fault = fault_in_running(each.write);
    lock.lock();
    if (fault && !std::exchange(failing_, true)) faults_.push_back(*fault);
    const auto unchanged = std::ranges::find(entries_, each.number, &Entry::number);
    if (unchanged == entries_.end()) continue;
    if (fault) {
      unchanged->state = State::Failed;
    } else {
      entries_.erase(unchanged);
    }
  }
  if (entries_.empty()) failing_ = false;
}

}  // namespace hitbox::store
