#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <string_view>
#include <utility>

#include <fmt/format.h>
#include <zip.h>

#include "base/error.hpp"
#include "base/sizes.hpp"
#include "tasks/handins/upload.hpp"

namespace hitbox::tasks {
namespace {

struct ZipArchive {
  std::string bytes;
  std::unique_ptr<zip_t, decltype(&zip_discard)> handle{nullptr, zip_discard};
};

struct ZipEntry {
  std::string path;  ///< From the folder that is being listed. A folder's own entry ends in '/'.
  zip_uint64_t index = 0;
  std::size_t size = 0;
};

[[noreturn]] void fail_to_unzip(int code) {
  if (code == ZIP_ER_NOPASSWD || code == ZIP_ER_ENCRNOTSUPP) {
    throw Error("the zip is locked with a password; ask for it again without one");
  }
  if (code == ZIP_ER_COMPNOTSUPP) {
    throw Error("the zip is packed in an unusual way; unpack it yourself, and mark the folder");
  }
  throw Error("the zip is damaged or incomplete; download it again, or ask for it again");
}

std::shared_ptr<ZipArchive> open_zip(std::string bytes) {
  auto archive = std::make_shared<ZipArchive>(std::move(bytes));
  zip_source_t* source =
      zip_source_buffer_create(archive->bytes.data(), archive->bytes.size(), 0, nullptr);
  archive->handle.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (archive->handle) return archive;
  zip_source_free(source);
  fail_to_unzip(ZIP_ER_NOZIP);
}

/// Never unpacks more than the size that the zip declares, since limits are checked against that.
Job<std::string> unpack(const ZipArchive& archive, const ZipEntry& entry) {
  constexpr Work inflating_a_byte = 8;
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
      zip_fopen_index(archive.handle.get(), entry.index, 0), zip_fclose);
  if (!file) fail_to_unzip(zip_error_code_zip(zip_get_error(archive.handle.get())));
  std::string bytes;
  bytes.reserve(entry.size);
  std::vector<char> piece(std::min(entry.size + 1, megabyte / 16));
  // The checksum is tested by reading past the end.
  while (const zip_int64_t count = zip_fread(file.get(), piece.data(), piece.size())) {
    if (count < 0 || std::cmp_greater(count, entry.size - bytes.size())) fail_to_unzip(ZIP_ER_CRC);
    bytes.append(piece.data(), static_cast<std::size_t>(count));
    co_await Spend{inflating_a_byte * count};
  }
  if (bytes.size() != entry.size) fail_to_unzip(ZIP_ER_CRC);
  co_return bytes;
}

/// Names are only ever shown. Windows may part them with backslashes, and a control character would
/// act on a terminal.
std::string shown_path(std::string path) {
  std::ranges::replace(path, '\\', '/');
  std::ranges::replace_if(path, [](unsigned char byte) { return byte < ' '; }, '?');
  std::string_view rest = path;
  while (rest.starts_with('/') || rest.starts_with("./")) rest.remove_prefix(rest.find('/') + 1);
  return std::string(rest);
}

std::vector<Upload> uploads_among(const std::shared_ptr<ZipArchive>& archive,
                                  const std::vector<ZipEntry>& entries) {
  std::vector<Upload> uploads;
  std::map<std::string, std::vector<ZipEntry>> folders;
  for (const ZipEntry& entry : entries) {
    const std::size_t slash = entry.path.find('/');
    if (slash != std::string::npos) {
      folders[entry.path.substr(0, slash)].push_back(
          {shown_path(entry.path.substr(slash)), entry.index, entry.size});
    } else if (!entry.path.empty()) {
      const auto in_slices = [archive, entry] { return unpack(*archive, entry); };
      const auto whole = [in_slices](std::size_t) { return in_slices().finish(); };
      uploads.push_back({entry.path, entry.size, whole, {}, in_slices});
    }
  }
  for (auto& [name, inside] : folders) {
    uploads.push_back({.name = name, .list = [archive, within = std::move(inside)] {
                         return uploads_among(archive, within);
                       }});
  }
  return uploads;
}

}  // namespace

std::vector<Upload> unzip(std::string bytes, std::size_t most_files) {
  const std::shared_ptr<ZipArchive> archive = open_zip(std::move(bytes));
  const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive->handle.get(), 0));
  if (count > most_files) {
    throw Error(
        fmt::format("this zip holds {} files, and the limit here is {}; take the answers out of it",
                    count, most_files));
  }
  std::vector<ZipEntry> entries;
  for (zip_uint64_t index = 0; index < count; ++index) {
    zip_stat_t facts{};
    if (zip_stat_index(archive->handle.get(), index, 0, &facts) != 0) fail_to_unzip(ZIP_ER_INCONS);
    const zip_uint64_t size = std::min<zip_uint64_t>(facts.size, std::numeric_limits<int>::max());
    entries.push_back({shown_path(facts.name), index, static_cast<std::size_t>(size)});
  }
  return uploads_among(archive, entries);
}

}  // namespace hitbox::tasks
