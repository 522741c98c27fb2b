#include <array>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>
#include <utility>

#include <SDL3/SDL_filesystem.h>
#include <fmt/format.h>

#include "base/error.hpp"
#include "platform/desktop/desktop.hpp"
#include "platform/desktop/disk.hpp"

namespace hitbox::platform {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

void check(const std::error_code& fault, const Path& path, std::string_view deed) {
  if (fault) throw Error({path.string()}, fmt::format("cannot {}: {}", deed, fault.message()));
}

/// The bytes go to a temporary file beside the path, which `commit` renames.
///
/// A file that is replaced keeps its owner, group and permissions. Where the system will not give
/// those to a new file, as with a colleague's, the finished temporary file is copied into the old
/// one, and stays beside it until that has succeeded.
class NewDiskFile final : public NewFile {
 public:
  explicit NewDiskFile(Path path) : path_(std::move(path)) {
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
  NewDiskFile(const NewDiskFile&) = delete;
  NewDiskFile& operator=(const NewDiskFile&) = delete;

  ~NewDiskFile() override {
    if (file_ != nullptr) std::fclose(file_);
    std::error_code ignored;
    fs::remove(temporary_, ignored);
  }

  void write(std::string_view bytes) override {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail(last_error());
  }

  void close() override {
    if (file_ == nullptr) return;
    if (in_place_ && !flush_to_disk(file_)) fail(last_error());
    if (std::fclose(std::exchange(file_, nullptr)) != 0) fail(last_error());
  }

  void commit() override {
    close();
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

  void commit_to_disk() override {
    if (!flush_to_disk(file_)) fail(last_error());
    commit();
    flush_folder_to_disk(fs::absolute(target_).parent_path());
  }

 private:
  [[noreturn]] void fail(const std::error_code& cause) const {
    const bool no_folder = cause == std::errc::no_such_file_or_directory;
    throw Error({path_.string()}, "cannot write this file: " +
                                      (no_folder ? "its folder does not exist" : cause.message()));
  }

  Path path_;    ///< As the user named it.
  Path target_;  ///< With links followed.
  Path temporary_;
  std::FILE* file_ = nullptr;
  bool in_place_ = false;
};

FileFacts facts_of(const Path& path, const fs::directory_entry& entry) {
  std::error_code gone;
  FileFacts facts{.path = path, .is_link = entry.is_symlink(gone)};
  if (entry.is_directory(gone)) facts.kind = FileKind::Folder;
  if (entry.is_other(gone)) facts.kind = FileKind::Device;
  if (!entry.is_regular_file(gone)) return facts;
  const auto size = static_cast<std::size_t>(entry.file_size(gone));
  const auto changed = std::chrono::floor<std::chrono::system_clock::duration>(
      std::chrono::file_clock::to_sys(entry.last_write_time(gone)));
  return gone ? facts : FileFacts{path, FileKind::File, size, changed, facts.is_link};
}

Path user_folder(SDL_Folder which) {
  const char* path = SDL_GetUserFolder(which);
  return path != nullptr ? (Path(path) / "").lexically_normal().parent_path() : "";
}

class DiskFiles final : public Files {
 public:
  FileFacts look_at(const Path& path) const override {
    std::error_code ignored;
    return facts_of(path, fs::directory_entry(path, ignored));
  }

  std::vector<FileFacts> list(const Path& folder) const override {
    std::vector<FileFacts> found;
    std::error_code fault;
    for (fs::directory_iterator entry(folder, fault); !fault && entry != std::default_sentinel;
         entry.increment(fault)) {
      found.push_back(facts_of(entry->path(), *entry));
    }
    check(fault, folder, "open this folder");
    return found;
  }

  Path absolute(const Path& path) const override { return fs::absolute(path); }

  Path real_path(const Path& path) const override {
    std::error_code fault;
    Path real = fs::canonical(path, fault);
    check(fault, path, "open this");
    return real;
  }

  std::vector<KnownFolder> known_folders() const override {
    std::error_code ignored;
    const Path home = user_folder(SDL_FOLDER_HOME);
    std::vector<KnownFolder> folders{{"Documents", user_folder(SDL_FOLDER_DOCUMENTS)},
                                     {"Home", home},
                                     {"Desktop", user_folder(SDL_FOLDER_DESKTOP)},
                                     {"Downloads", user_folder(SDL_FOLDER_DOWNLOADS)},
                                     {"Working folder", fs::current_path(ignored)}};
    std::erase_if(folders, [&](const KnownFolder& folder) {
      return !is_folder(folder.path) || (folder.path == home && folder.title != "Home");
    });
    if (folders.empty()) folders.push_back({"Computer", "/"});
    return folders;
  }

  std::unique_ptr<NewFile> create(const Path& path) override {
    return std::make_unique<NewDiskFile>(path);
  }

  void make_folder(const Path& folder) override {
    std::error_code fault;
    fs::create_directories(folder, fault);
    check(fault, folder, "make this folder");
  }

  void remove(const Path& path) override {
    std::error_code fault;
    fs::remove(path, fault);
    check(fault, path, "remove this file");
  }

  void rename(const Path& from, const Path& to) override {
    std::error_code fault;
    fs::rename(from, to, fault);
    check(fault, from, "move this file");
  }

 private:
  std::string read_past(const Path& path, std::size_t limit) const override {
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    std::array<char, 1 << 14> block{};
    while (file && bytes.size() <= limit) {
      file.read(block.data(), block.size());
      bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
    }
    if (file || file.eof()) return bytes;
    throw Error({path.string()}, "cannot read this file: " + last_error().message());
  }
};

}  // namespace

std::shared_ptr<Files> files_on_disk() { return std::make_shared<DiskFiles>(); }

}  // namespace hitbox::platform
