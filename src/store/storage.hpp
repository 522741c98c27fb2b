#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hitbox::store {

using Time = std::chrono::sys_time<std::chrono::milliseconds>;

Time time_now();

struct StoredFile {
  std::string name;
  std::size_t size = 0;
  Time changed;
};

/// Named texts that outlast the program: all that the store asks of a platform. A name is a path
/// such as `progress/coins/stubs/lab.py`. Any thread, and other copies of the program, may use it
/// at once. Failures throw `Error`.
class Storage {
 public:
  Storage() = default;
  Storage(const Storage&) = delete;
  Storage& operator=(const Storage&) = delete;
  virtual ~Storage() = default;

  /// Where it is, for telling the user.
  virtual std::string location() const = 0;
  /// None if nothing has this name.
  virtual std::optional<std::string> read(const std::string& name) = 0;
  /// All whose names start with `folder`, which is empty or ends in `/`.
  virtual std::vector<StoredFile> list(const std::string& folder) = 0;

  /// Whole or not at all. It may be slow.
  virtual void write(const std::string& name, std::string_view text) = 0;
  virtual void remove(const std::string& name) = 0;
  /// It works even on what cannot be read.
  virtual void rename(const std::string& from, const std::string& to) = 0;
};

/// Files in a folder, which is made when there is first something to keep.
std::shared_ptr<Storage> in_folder(std::filesystem::path folder);
std::shared_ptr<Storage> in_memory();

}  // namespace hitbox::store
