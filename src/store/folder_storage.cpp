#include <system_error>
#include <utility>

#include "base/error.hpp"
#include "base/files.hpp"
#include "store/storage.hpp"

namespace hitbox::store {
namespace {

namespace fs = std::filesystem;

class FolderStorage final : public Storage {
 public:
  explicit FolderStorage(fs::path folder) : folder_(std::move(folder)) {}

  std::string location() const override { return folder_.string(); }

  std::optional<std::string> read(const std::string& name) override {
    std::error_code ignored;
    if (!fs::exists(folder_ / name, ignored)) return std::nullopt;
    return read_file(folder_ / name, 256 * megabyte);
  }

  std::vector<StoredFile> list(const std::string& folder) override {
    std::vector<StoredFile> files;
    add_files(folder, files);
    return files;
  }

  void write(const std::string& name, std::string_view text) override {
    write_file(with_its_folder(name), text);
  }

  void remove(const std::string& name) override {
    std::error_code fault;
    fs::remove(folder_ / name, fault);
    check(fault, name, "cannot remove this file: ");
  }

  void rename(const std::string& from, const std::string& to) override {
    std::error_code fault;
    fs::rename(folder_ / from, with_its_folder(to), fault);
    check(fault, from, "cannot move this file: ");
  }

 private:
  void check(const std::error_code& fault, const std::string& name, const char* words) const {
    if (fault) throw Error({(folder_ / name).string()}, words + fault.message());
  }

  fs::path with_its_folder(const std::string& name) const {
    std::error_code fault;
    fs::create_directories((folder_ / name).parent_path(), fault);
    check(fault, name, "cannot make a folder: ");
    return folder_ / name;
  }

  /// What cannot be looked at is left out, and hides nothing else.
  void add_files(const std::string& folder, std::vector<StoredFile>& files) const {
    std::error_code fault;
    for (fs::directory_iterator entry(folder_ / folder, fault);
         !fault && entry != std::default_sentinel; entry.increment(fault)) {
      const std::string name = entry->path().filename().string();
      if (name.starts_with('.')) continue;
      std::error_code gone;
      if (entry->is_directory(gone)) {
        add_files(folder + name + '/', files);
        continue;
      }
      const std::size_t size = entry->file_size(gone);
      const auto changed = std::chrono::file_clock::to_sys(entry->last_write_time(gone));
      if (!gone)
        files.push_back({folder + name, size, std::chrono::floor<Time::duration>(changed)});
    }
  }

  fs::path folder_;
};

}  // namespace

Time time_now() { return std::chrono::floor<Time::duration>(std::chrono::system_clock::now()); }

std::shared_ptr<Storage> in_folder(fs::path folder) {
  return std::make_shared<FolderStorage>(std::move(folder));
}

}  // namespace hitbox::store
