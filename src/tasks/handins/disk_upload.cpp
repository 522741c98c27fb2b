#include <system_error>
#include <utility>

#include "base/error.hpp"
#include "base/files.hpp"
#include "tasks/handins/upload.hpp"

namespace hitbox::tasks {
namespace {

/// A link to a folder could lead round in a circle, and a pipe could be waited on for ever.
Upload upload_in_folder(const std::filesystem::directory_entry& entry) {
  Upload upload = upload_at(entry.path());
  upload.name = entry.path().filename().string();
  std::error_code ignored;
  if (upload.list && entry.is_symlink(ignored)) {
    upload.list = []() -> std::vector<Upload> {
      throw Error("this is a link to a folder; copy that folder here, or mark it by itself");
    };
  } else if (entry.is_other(ignored)) {
    upload.read = [](std::size_t) -> std::string {
      throw Error("this is a pipe or a device, not a file; remove it");
    };
  }
  return upload;
}

std::vector<Upload> uploads_in(const std::filesystem::path& folder) {
  std::vector<Upload> uploads;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    uploads.push_back(upload_in_folder(*entry));
  }
  if (error) throw Error("cannot read this folder: " + error.message());
  return uploads;
}

}  // namespace

Upload upload_at(const std::filesystem::path& path) {
  std::error_code error;
  if (std::filesystem::is_directory(path, error)) {
    return {.name = path.generic_string(), .list = [path] { return uploads_in(path); }};
  }
  const auto size = static_cast<std::size_t>(std::filesystem::file_size(path, error));
  return {.name = path.generic_string(),
          .size = error ? 0 : size,
          .read = [path](std::size_t limit) { return read_file(path, limit); }};
}

}  // namespace hitbox::tasks
