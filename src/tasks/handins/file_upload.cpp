#include "base/error.hpp"
#include "base/items.hpp"
#include "tasks/handins/upload.hpp"

namespace hitbox::tasks {
namespace {

/// A link to a folder could lead round in a circle, and a pipe could be waited on for ever.
Upload upload_in_folder(const platform::Files& files, const platform::FileFacts& entry) {
  Upload upload = upload_at(files, entry.path);
  upload.name = entry.path.filename().string();
  if (upload.list && entry.is_link) {
    upload.list = []() -> std::vector<Upload> {
      throw Error("this is a link to a folder; copy that folder here, or mark it by itself");
    };
  } else if (entry.kind == platform::FileKind::Device) {
    upload.read = [](std::size_t) -> std::string {
      throw Error("this is a pipe or a device, not a file; remove it");
    };
  }
  return upload;
}

std::vector<Upload> uploads_in(const platform::Files& files, const platform::Path& folder) {
  return transformed(files.list(folder),
                     [&](const auto& it) { return upload_in_folder(files, it); });
}

}  // namespace

Upload upload_at(const platform::Files& files, const platform::Path& path) {
  const platform::FileFacts facts = files.look_at(path);
  if (facts.kind == platform::FileKind::Folder)
    return {.name = path.generic_string(),
            .list = [&files, path] { return uploads_in(files, path); }};
  return {path.generic_string(), facts.size,
          [&files, path](std::size_t limit) { return files.read(path, limit); }};
}

}  // namespace hitbox::tasks
