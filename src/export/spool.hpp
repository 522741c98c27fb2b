#pragma once

#include <cstddef>
#include <filesystem>
#include <string_view>

#include "base/files.hpp"

namespace hitbox::exports {

/// A private temporary folder, where finished parts of an export wait so that memory need not hold
/// them. It is removed with this object.
class Spool {
 public:
  Spool();
  Spool(const Spool&) = delete;
  Spool& operator=(const Spool&) = delete;
  ~Spool();

  /// Where the part with this number is kept.
  std::filesystem::path path(std::size_t part) const;
  void store(std::size_t part, std::string_view bytes) const;
  void copy(std::size_t part, WholeFile& file) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace hitbox::exports
