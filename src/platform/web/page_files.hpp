#pragma once

#include <emscripten/val.h>

#include "platform/memory_files.hpp"

namespace hitbox::platform {

/// Files as a page has them. All are held in memory. Those in the storage folder are also given to
/// the browser to keep, what the user opens is a copy, and whatever else is written is a download.
/// Paths have no root, since users read them in messages.
class PageFiles final : public MemoryFiles {
 public:
  static constexpr const char* storage = "this browser";
  static constexpr const char* opened = "Opened";
  static constexpr const char* downloads = "Downloads";

  /// `host` is the `Host` of web/types.d.ts.
  explicit PageFiles(emscripten::val host);

  Path absolute(const Path& path) const override { return from_root(path).relative_path(); }
  std::vector<KnownFolder> known_folders() const override { return {{downloads, downloads}}; }
  /// A download needs no folder, and that of an opened file is gone after a reload.
  std::unique_ptr<NewFile> create(const Path& path) override;
  void remove(const Path& path) override;

 private:
  void commit(const Path& path, std::string bytes) override;
  /// Its name in the storage, or an empty one if it lies outside.
  std::string stored_name(const Path& path) const;

  emscripten::val host_;
};

/// A `Uint8Array` that looks into the program's memory, and so holds only until the call ends.
emscripten::val view_of(std::string_view bytes);

}  // namespace hitbox::platform
