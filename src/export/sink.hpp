#pragma once

#include <cstddef>
#include <exception>

#include "platform/files.hpp"

namespace hitbox::exports {

/// Lets a C library write to a file. An exception must not pass through such a library, so a
/// failure is kept for `check` to throw.
class Sink {
 public:
  explicit Sink(platform::NewFile& file) : file_(&file) {}

  bool write(const unsigned char* bytes, std::size_t count) noexcept {
    try {
      if (!failure_) file_->write({reinterpret_cast<const char*>(bytes), count});
    } catch (...) {
      failure_ = std::current_exception();
    }
    return !failure_;
  }

  void check() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  platform::NewFile* file_;
  std::exception_ptr failure_;
};

}  // namespace hitbox::exports
