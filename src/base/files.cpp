#include "base/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "base/disk.hpp"
#include "base/error.hpp"

namespace hitbox {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::array<char, 1 << 14> block{};
  while (file && bytes.size() <= limit) {
    file.read(block.data(), block.size());
    bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (bytes.size() > limit) {
    throw Error({path.string()},
                fmt::format("this file is larger than the limit of {} MB", limit / megabyte));
  }
  if (!file.eof()) throw Error({path.string()}, "cannot read this file: " + last_error().message());
  return bytes;
}

WholeFile::WholeFile(fs::path path) : path_(std::move(path)) {
  std::error_code error;
  target_ = fs::weakly_canonical(path_, error);
  if (error) fail(error);
  const fs::file_status old = fs::status(target_, error);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    throw Error({path_.string()}, "cannot write here: it is a folder or a device, not a file");
  }
  // Renaming would replace a read-only file without a word.
  if (fs::exists(old) && !std::ofstream(target_, std::ios::app)) fail(last_error());
  temporary_ = target_.parent_path() / fmt::format(".hitbox-{:08x}.part", std::random_device{}());
  file_ = std::fopen(temporary_.string().c_str(), "wbx");
  if (file_ == nullptr) fail(last_error());
  if (fs::exists(old)) in_place_ = !copy_access(target_, file_);
}

WholeFile::~WholeFile() {
  if (file_ != nullptr) std::fclose(file_);
  std::error_code ignored;
  fs::remove(temporary_, ignored);
}

void WholeFile::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail(last_error());
}

void WholeFile::commit() {
  if (in_place_ && !flush_to_disk(file_)) fail(last_error());
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail(last_error());
  if (in_place_) {
    if (copy_in_place(temporary_, target_)) return;
    const std::string cause = last_error().message();
    throw Error({path_.string()}, fmt::format("cannot write this file: {}; the new one is in {}",
                                              cause, std::exchange(temporary_, {}).string()));
  }
  std::error_code error;
  fs::rename(temporary_, target_, error);
  if (error) fail(error);
}

void WholeFile::commit_to_disk() {
  if (!flush_to_disk(file_)) fail(last_error());
  commit();
  flush_folder_to_disk(fs::absolute(target_).parent_path());
}

void WholeFile::fail(const std::error_code& cause) const {
  const bool no_folder = cause == std::errc::no_such_file_or_directory;
  throw Error({path_.string()}, "cannot write this file: " +
                                    (no_folder ? "its folder does not exist" : cause.message()));
}

void write_file(const fs::path& path, std::string_view bytes) {
  WholeFile file(path);
  file.write(bytes);
  file.commit_to_disk();
}

}  // namespace hitbox
