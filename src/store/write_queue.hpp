#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "platform/jobs.hpp"

namespace hitbox::store {

struct Write {
  std::string file;
  std::shared_ptr<const std::string> text;  ///< Null if the file is to go.
  std::function<void()> run;                ///< It may throw `Error`.
};

/// Writes that are waiting for the storage, in order. A newer write to a file takes the place of
/// one that is still waiting, so a slow disk never builds a backlog. One that fails stays until a
/// `retry` succeeds. Until it is given `Jobs` to use, each is done at once.
class WriteQueue {
 public:
  WriteQueue() = default;
  WriteQueue(const WriteQueue&) = delete;
  WriteQueue& operator=(const WriteQueue&) = delete;
  /// Finishes every write that can be done.
  ~WriteQueue();

  void use(platform::Jobs& jobs) { jobs_ = &jobs; }
  void add(Write write);
  void retry();
  /// Returns when each write is done or has failed.
  void wait();

  /// Whether some write has yet to be tried for the first time, or has a fault to tell.
  bool is_busy() const;
  std::vector<Write> waiting() const;
  /// Why writing fails, once for each time that it starts to.
  std::vector<std::string> take_faults();

 private:
  enum class State { New, Failed, Retried };
  struct Entry {
    Write write;
    std::uint64_t number = 0;
    State state = State::New;
  };

  bool has_work() const;
  void start(std::unique_lock<std::mutex>& lock);
  Job<Done> write_all();
  std::vector<Entry> next_batch();
  void write(const Entry& entry);

  mutable std::mutex mutex_;
  std::vector<Entry> entries_;
  std::uint64_t added_ = 0;
  bool failing_ = false;
  std::vector<std::string> faults_;
  bool has_writer_ = false;  ///< Whether `write_all` will yet look at the entries.
  platform::Jobs* jobs_ = nullptr;
  std::optional<platform::Background<Done>> writer_;
};

}  // namespace hitbox::store
