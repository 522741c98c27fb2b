#include <map>
#include <mutex>
#include <utility>

#include "base/error.hpp"
#include "store/storage.hpp"

namespace hitbox::store {
namespace {

class MemoryStorage final : public Storage {
 public:
  std::string location() const override { return "memory"; }

  std::optional<std::string> read(const std::string& name) override {
    const std::scoped_lock lock(mutex_);
    const auto found = files_.find(name);
    return found == files_.end() ? std::nullopt : std::optional(found->second.text);
  }

  std::vector<StoredFile> list(const std::string& folder) override {
    const std::scoped_lock lock(mutex_);
    std::vector<StoredFile> files;
    for (const auto& [name, file] : files_) {
      if (name.starts_with(folder)) files.push_back({name, file.text.size(), file.changed});
    }
    return files;
  }

  void write(const std::string& name, std::string_view text) override {
    const std::scoped_lock lock(mutex_);
    files_[name] = {std::string(text), time_now()};
  }

  void remove(const std::string& name) override {
    const std::scoped_lock lock(mutex_);
    files_.erase(name);
  }

  void rename(const std::string& from, const std::string& to) override {
    const std::scoped_lock lock(mutex_);
    const auto moved = files_.extract(from);
    if (!moved) throw Error({from}, "cannot move this file: it is not there");
    files_[to] = std::move(moved.mapped());
  }

 private:
  struct File {
    std::string text;
    Time changed;
  };

  std::mutex mutex_;
  std::map<std::string, File> files_;
};

}  // namespace

std::shared_ptr<Storage> in_memory() { return std::make_shared<MemoryStorage>(); }

}  // namespace hitbox::store
