#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/storage.hpp"
#include "store/version.hpp"
#include "store/write_queue.hpp"

namespace hitbox::store {

/// Where all code, scenes and decks are kept, with their earlier versions.
///
/// A piece of work has a name, and may have a *current* text in the file of that name. Every text
/// that it is given goes first into a version: a file that only this copy of the program writes,
/// and that nothing ever removes. The version follows the work as it changes, until `leave` ends
/// it. So there is a version for each spell of work and not for each key, a crash finds the latest
/// already kept, and two copies need no lock.
///
/// Only `text_of` throws. What cannot be written is remembered while the program runs, and told in
/// `take_notices`.
class WorkStore {
 public:
  /// A spell that goes on for this long is ended, and another begins.
  static constexpr std::chrono::minutes longest_spell{5};

  explicit WorkStore(const platform::Platform& platform, std::function<Time()> clock = time_now);

  /// From now on, changing work never waits for the storage. All is written by the store's end.
  void write_in_background() { queue_.use(*jobs_); }
  std::string location() const { return storage_.location(); }
  /// For files that never change once they are written, and so need no queue.
  const Storage& storage() const { return storage_; }

  /// The storage is read only the first time. A file that cannot be read is set aside.
  const std::optional<std::string>& current(const std::string& work);
  /// The same, with whatever another copy of the program has made of it since.
  const std::optional<std::string>& reread(const std::string& work);
  std::vector<StoredFile> files_in(const std::string& folder) { return storage_.list(folder); }

  /// Changes the work's current text, or with none, takes that away.
  void set(const std::string& work, const std::optional<std::string>& text);
  /// Keeps a text as this spell's version, without making it current.
  void draft(const std::string& work, std::string text);
  /// Ends the spell, so that its last text is kept for good.
  void leave(const std::string& work) { spells_.erase(work); }
  /// Keeps a text for good, unless it is kept already.
  void keep(const std::string& work, std::string text);
  /// Makes a damaged file a version, and tells the user so after the sentence `reason`.
  void set_aside(const std::string& work, std::string_view reason);

  /// Given what a file holds and what is to be written, gives what to write. Any thread may call
  /// it.
  using Merge = std::function<std::string(const std::string& theirs, const std::string& ours)>;
  /// Writes or removes a file that has no versions, such as the settings.
  void put(const std::string& file, const std::optional<std::string>& text, Merge merge = {});

  /// Newest first, and each text of a work only once.
  std::vector<Version> versions();
  std::string text_of(const Version& version);

  /// Tries again what could not be written.
  void retry() { queue_.retry(); }
  void wait_for_writes() { queue_.wait(); }
  /// Whether `take_notices` may yet have something to say about what has been given.
  bool is_writing() const { return queue_.is_busy(); }
  std::vector<std::string> take_notices();

 private:
  struct Current {
    std::optional<std::string> text;
    bool has_version = false;
  };
  struct Spell {
    std::string file;
    Time start;
  };

  Current& known(const std::string& work);
  std::optional<std::string> read(const std::string& work);
  Time next_time();
  // These run where the queue writes.
  void write_current(const std::string& work, const std::string* text, const std::string& aside);
  void write_unless_kept(const std::string& work, const std::string& file, const std::string& text);

  Storage storage_;
  std::shared_ptr<platform::Jobs> jobs_;
  std::function<Time()> clock_;
  Time last_time_;
  std::map<std::string, Current> current_;
  std::map<std::string, Spell> spells_;
  std::vector<std::string> notices_;
  /// The fingerprint of each current text as this copy last wrote it. Only the queue uses it.
  std::map<std::string, std::string> written_;
  WriteQueue queue_;  ///< Last, so that it finishes before the rest goes.
};

}  // namespace hitbox::store
