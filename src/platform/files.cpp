#include "platform/files.hpp"

#include <fmt/format.h>

#include "base/error.hpp"

namespace hitbox::platform {

std::string Files::read(const Path& path, std::size_t limit) const {
  std::string bytes = read_past(path, limit);
  if (bytes.size() <= limit) return bytes;
  throw Error({path.string()},
              fmt::format("this file is larger than the limit of {} MB", limit / megabyte));
}

void Files::write(const Path& path, std::string_view bytes) {
  const std::unique_ptr<NewFile> file = create(path);
  file->write(bytes);
  file->commit_to_disk();
}

}  // namespace hitbox::platform
