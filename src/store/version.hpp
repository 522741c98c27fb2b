#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "store/storage.hpp"

namespace hitbox::store {

/// One text that a piece of work has had.
struct Version {
  std::string work;  ///< The work's name, such as `progress/coins/stubs/lab.py`.
  Time time;
  std::string file;
  std::size_t size = 0;
  std::shared_ptr<const std::string> unwritten;  ///< Its text, if that was not yet in the file.
};

std::string versions_folder(const std::string& work);
/// A name that no other copy of the program will choose: `versions/WORK/TIME-RANDOM.py`.
std::string new_version_file(const std::string& work, Time time);
/// Likewise, but the same whenever it is made from the same `seed`.
std::string version_file(const std::string& work, Time time, std::string_view seed);

/// The version that a file holds, if it holds one. Those that 0.1.0 and 0.2.0 set aside count too.
std::optional<Version> version_in(const StoredFile& file);

/// It tells texts apart, and is the same on every system.
std::uint64_t hash_of(std::string_view text);
/// That as sixteen hex digits.
std::string fingerprint(std::string_view text);

}  // namespace hitbox::store
