#include "store/write_queue.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/error.hpp"
#include "base/items.hpp"

namespace hitbox::store {

WriteQueue::~WriteQueue() {
  retry();
  wait();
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
  if (writer_) writer_->take();
  writer_.reset();
}

bool WriteQueue::is_busy() const {
  const std::scoped_lock lock(mutex_);
  return !faults_.empty() || std::ranges::contains(entries_, State::New, &Entry::state);
}

std::vector<Write> WriteQueue::waiting() const {
  const std::scoped_lock lock(mutex_);
  return transformed(entries_, &Entry::write);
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
  if (!has_work() || std::exchange(has_writer_, true)) return;
  lock.unlock();
  if (jobs_ != nullptr) {
    writer_.emplace(*jobs_, write_all());
  } else {
    write_all().finish();
  }
}

// It works from copies, so that a file which keeps changing cannot hold up those behind it.
Job<Done> WriteQueue::write_all() {
  constexpr Work wait_for_disk = 5'000'000;
  for (std::vector<Entry> batch; !(batch = next_batch()).empty();) {
    for (const Entry& entry : batch) {
      if (entry.state == State::Failed) continue;
      co_await Spend{wait_for_disk};
      write(entry);
    }
  }
  co_return {};
}

std::vector<WriteQueue::Entry> WriteQueue::next_batch() {
  const std::scoped_lock lock(mutex_);
  if (entries_.empty()) failing_ = false;
  has_writer_ = has_work();
  return has_writer_ ? entries_ : std::vector<Entry>();
}

void WriteQueue::write(const Entry& entry) {
  std::optional<std::string> fault;
  try {
    entry.write.run();
  } catch (const Error& error) {
    fault = error.message();
  } catch (const std::exception& error) {
    fault = error.what();
  }
  const std::scoped_lock lock(mutex_);
  if (fault && !std::exchange(failing_, true)) faults_.push_back(*fault);
  const auto unchanged = std::ranges::find(entries_, entry.number, &Entry::number);
  if (unchanged == entries_.end()) return;
  if (fault) {
    unchanged->state = State::Failed;
  } else {
    entries_.erase(unchanged);
  }
}

}  // namespace hitbox::store
