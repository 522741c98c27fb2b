#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "platform/files.hpp"

namespace hitbox::tasks {

/// A file or a folder that was handed in, wherever it lies: on a disk, in a zip or in memory.
/// Nothing is read until it is asked for, and failures then throw `Error`.
struct Upload {
  std::string name;      ///< A path for one that was chosen, and a bare name for one inside it.
  std::size_t size = 0;  ///< In bytes, if known.
  /// Only for a file. It may refuse one of more than `limit` bytes.
  std::function<std::string(std::size_t limit)> read;
  std::function<std::vector<Upload>()> list;  ///< Only for a folder.
  /// Only for a file in a zip. It gives what `read` does, in slices, and must outlive its job.
  std::function<Job<std::string>()> unpack;
};

/// What is at this path. The files must outlive it.
Upload upload_at(const platform::Files& files, const platform::Path& path);

/// What a zip holds at its top, read from these bytes alone. Throws `Error` if it is damaged or has
/// more than `most_files` entries.
std::vector<Upload> unzip(std::string bytes, std::size_t most_files);

}  // namespace hitbox::tasks
