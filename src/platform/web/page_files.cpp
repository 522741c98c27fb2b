#include "platform/web/page_files.hpp"

#include <cstdint>
#include <utility>

namespace hitbox::platform {

PageFiles::PageFiles(emscripten::val host) : host_(std::move(host)) { make_folder(downloads); }

std::unique_ptr<NewFile> PageFiles::create(const Path& path) {
  make_folder(path.parent_path());
  return MemoryFiles::create(path);
}

void PageFiles::remove(const Path& path) {
  erase(path);
  if (const std::string name = stored_name(path); !name.empty()) host_.call<void>("forget", name);
}

void PageFiles::commit(const Path& path, std::string bytes) {
  const std::string name = stored_name(path);
  if (name.empty()) {
    host_.call<void>("download", path.filename().string(), view_of(bytes));
    return erase(path);  // A copy that was opened under this name is out of date now.
  }
  const auto now = std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
  host_.call<void>("keep", name, view_of(bytes),
                   static_cast<double>(now.time_since_epoch().count()));
  place(path, std::move(bytes), now);
}

std::string PageFiles::stored_name(const Path& path) const {
  const Path inside = absolute(path).lexically_relative(storage);
  return inside.empty() || *inside.begin() == ".." ? "" : inside.string();
}

emscripten::val view_of(std::string_view bytes) {
  return emscripten::val(emscripten::typed_memory_view(
      bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

}  // namespace hitbox::platform
