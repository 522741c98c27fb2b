#include "platform/desktop/disk.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <memory>
#include <string>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif
#ifdef __linux__
#include <sys/xattr.h>
#endif

namespace hitbox::platform {

#ifdef _WIN32

bool flush_to_disk(std::FILE* file) {
  return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

void flush_folder_to_disk(const std::filesystem::path& /*folder*/) {}

bool copy_access(const std::filesystem::path& /*path*/, std::FILE* /*file*/) { return true; }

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

bool copy_access(const std::filesystem::path& path, std::FILE* file) {
  const int descriptor = fileno(file);
  struct stat old{};
  if (stat(path.c_str(), &old) != 0) return true;
  const bool has_owners = fchown(descriptor, old.st_uid, old.st_gid) == 0;
  bool has_list = true;
#ifdef __linux__
  constexpr const char* access_list = "system.posix_acl_access";
  std::string list(1 << 16, '\0');
  const ssize_t size = getxattr(path.c_str(), access_list, list.data(), list.size());
  if (size > 0) has_list = fsetxattr(descriptor, access_list, list.data(), size, 0) == 0;
#endif
  fchmod(descriptor, old.st_mode & 07777);
  // Some file systems refuse the call, and give all their files the same owners anyway.
  struct stat now{};
  return has_list && (has_owners || (fstat(descriptor, &now) == 0 && now.st_uid == old.st_uid &&
                                     now.st_gid == old.st_gid));
}

#endif

bool copy_in_place(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code fault;
  const auto size = std::filesystem::file_size(from, fault);
  std::ifstream source(from, std::ios::binary);
  const auto closing = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(closing)> target(
      std::fopen(to.string().c_str(), "r+b"));
  if (fault || !source || !target) return false;
#ifdef __linux__
  // A full disk shows here, before a byte has changed.
  if (fallocate(fileno(target.get()), FALLOC_FL_KEEP_SIZE, 0, static_cast<off_t>(size)) != 0 &&
      (errno == ENOSPC || errno == EDQUOT)) {
    return false;
  }
#endif
  std::array<char, 1 << 14> block{};
  while (source) {
    source.read(block.data(), block.size());
    const auto count = static_cast<std::size_t>(source.gcount());
    if (std::fwrite(block.data(), 1, count, target.get()) != count) return false;
  }
  if (!source.eof() || std::fflush(target.get()) != 0) return false;
  std::filesystem::resize_file(to, size, fault);
  return !fault && flush_to_disk(target.get());
}

}  // namespace hitbox::platform
