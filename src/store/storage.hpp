#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/platform.hpp"

namespace hitbox::store {

using Time = std::chrono::sys_time<std::chrono::milliseconds>;

Time time_now();

struct StoredFile {
  std::string name;
  std::size_t size = 0;
  Time changed;
};

/// Any text as the name of one file or folder, which every system allows and none hides.
std::string portable_name(std::string_view text);

/// Named texts in the platform's storage folder, which is made when there is first something to
/// keep. A name is a path such as `progress/coins/stubs/lab.py`. Failures throw `Error`.
class Storage {
 public:
  explicit Storage(const platform::Platform& platform)
      : files_(platform.files), folder_(platform.storage_folder) {}

  /// Where it is, for telling the user.
  std::string location() const { return folder_.string(); }
  const std::shared_ptr<platform::Files>& files() const { return files_; }
  platform::Path path_of(const std::string& name) const { return folder_ / name; }
  /// None if nothing has this name.
  std::optional<std::string> read(const std::string& name) const;
  /// All whose names start with `folder`, which is empty or ends in `/`.
  std::vector<StoredFile> list(const std::string& folder) const;

  /// Whole or not at all. It may be slow.
  void write(const std::string& name, std::string_view text) { files_->write(ready(name), text); }
  void remove(const std::string& name) { files_->remove(folder_ / name); }
  void rename(const std::string& from, const std::string& to) {
    files_->rename(folder_ / from, ready(to));
  }

 private:
  /// The name's path, in a folder that exists.
  platform::Path ready(const std::string& name);

  std::shared_ptr<platform::Files> files_;
  platform::Path folder_;
};

}  // namespace hitbox::store
