#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "store/storage.hpp"
#include "store/write_queue.hpp"

/// Taking all of a user's work from one storage into another, with nothing lost from either.
namespace hitbox::store {

/// By their names in a storage. Each is read when it is asked for, which may throw `Error`.
using CarriedFiles = std::map<std::string, std::function<std::string()>>;

/// Progress, code, scenes, the deck, their versions and kept lessons, but no settings. `unwritten`
/// is what the storage has yet to be given. Each current text is also among the versions, which
/// tell its age.
Job<CarriedFiles> files_to_carry(Storage storage, std::vector<Write> unwritten);

/// Whether `files_to_carry` could give this name. None such leads out of the storage.
bool can_be_carried(const std::string& name);

/// What a merge leaves to the `WorkStore`, which must know of changes to current texts.
struct Merged {
  struct Newer {
    std::string work;
    std::optional<std::string> ours;  ///< Already kept as a version.
    std::string theirs;
  };

  std::vector<Newer> newer;
  int files_added = 0;
};

/// Adds the versions, marks of progress and lessons that the storage lacks, and changes nothing
/// that it has. So it may be stopped, and done again.
Job<Merged> merge_into(Storage storage, CarriedFiles files);

}  // namespace hitbox::store
