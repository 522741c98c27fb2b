#include "base/disk.hpp"

#include <cerrno>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace hitbox {

#ifdef _WIN32

bool flush_to_disk(std::FILE* file) {
  return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

void flush_folder_to_disk(const std::filesystem::path& /*folder*/) {}

#else

bool flush_to_disk(std::FILE* file) {
  if (std::fflush(file) != 0) return false;
  // Some network and virtual file systems have no such call, and files must still save there.
  return fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP;
}

void flush_folder_to_disk(const std::filesystem::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

#endif

}  // namespace hitbox
