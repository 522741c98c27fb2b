#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace hitbox::store {

struct Write {
  std::string file;
  std::shared_ptr<const std::string> text;  ///< Null if the file is to go.
  std::function<void()> run;                ///< It may throw `Error`.
};

/// Writes that are waiting for the storage, in order. A newer write to a file takes the place of
/// one that is still waiting, so a slow disk never builds a backlog. One that fails stays until a
/// `retry` succeeds. Until `use_thread`, each is done at once.
class WriteQueue {
 public:
  WriteQueue() = default;
  WriteQueue(const WriteQueue&) = delete;
  WriteQueue& operator=(const WriteQueue&) = delete;
  /// Finishes every write that can be done.
  ~WriteQueue();

  void use_thread();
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
  void run_batch(std::unique_lock<std::mutex>& lock);

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Entry> entries_;
  std::uint64_t added_ = 0;
  bool failing_ = false;
  std::vector<std::string> faults_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace hitbox::store
