#pragma once

#include <string>
#include <vector>

#include <sys/types.h>

#include "support/paths.hpp"

namespace hitbox::test {

/// A program and its arguments. To set the environment, start with `env`.
using Command = std::vector<std::string>;

struct Finished {
  int status = 0;  ///< The exit status, or 128 plus the signal that ended it.
  std::string out;
  std::string err;
};

/// A running program with no input, whose output is collected. It is ended with this object.
class Process {
 public:
  explicit Process(Command command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  /// What it has written to standard output so far.
  std::string out() const;
  Finished wait();

 private:
  TemporaryFolder folder_;
  pid_t id_ = 0;
};

inline Finished run_program(const Command& command) { return Process(command).wait(); }

}  // namespace hitbox::test
