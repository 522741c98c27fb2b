#include "store/merging.hpp"

#include <algorithm>
#include <ranges>
#include <tuple>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/words.hpp"
#include "store/version.hpp"

// Versions, marks and lessons never change once they are written, so merging them is a union. A
// current text is as old as the latest version that holds it, which no copying of files disturbs.
// The later of two is current, and between two of one age the texts decide, so that both computers
// come to the same.

namespace hitbox::store {
namespace {

constexpr Work cost_of_a_file = 300'000;

enum class Carried { No, Lasting, Current, Version };

std::vector<std::string> names_along(const std::string& path) {
  std::vector<std::string> names;
  for (const auto name : std::views::split(path, '/')) names.emplace_back(name.begin(), name.end());
  return names;
}

std::string portable_path(const std::string& path) {
  return fmt::format("{}", fmt::join(as_words(names_along(path), portable_name), "/"));
}

Carried kind_of_own_file(const std::string& name) {
  const std::size_t depth = names_along(name).size();
  const bool is_toml = name.ends_with(".toml");
  if (!platform::Path(name).has_extension()) return Carried::No;
  if (name.starts_with("lessons/") && (depth == 4 || depth == 5)) return Carried::Lasting;
  if (name.starts_with("progress/") && is_toml && (depth == 3 || depth == 4))
    return Carried::Lasting;
  const bool is_current = (name.starts_with("progress/") && depth == 4) ||
                          (name.starts_with("scenes/") && depth == 3 && is_toml) ||
                          name == "working.deck";
  return is_current ? Carried::Current : Carried::No;
}

Carried kind_of_file(const std::string& name) {
  const std::optional<Version> version = version_in({name});
  if (!version) return kind_of_own_file(name);
  // Of the user's files that were saved over, a class's marks and the like stay behind.
  const std::string& work = version->work;
  const bool is_file_of_work = work.starts_with("files/") && names_along(work).size() == 3 &&
                               has_word(".py .js .java .pde .toml .deck",
                                        work.substr(std::min(work.rfind('.'), work.size())));
  const bool is_work = kind_of_own_file(work) == Carried::Current || work == "last-scene.toml";
  return is_work || is_file_of_work ? Carried::Version : Carried::No;
}

/// The times of each work's versions, by their texts' fingerprints.
using VersionTimes = std::map<std::pair<std::string, std::string>, std::vector<Time>>;

std::optional<Time> latest_in(const VersionTimes& times, const std::string& work,
                              const std::string& text) {
  const auto found = times.find({work, fingerprint(text)});
  if (found == times.end()) return std::nullopt;
  return std::ranges::max(found->second);
}

Time time_changed(const Storage& storage, const std::string& name) {
  const platform::FileFacts file = storage.files()->look_at(storage.path_of(name));
  return file.kind == platform::FileKind::File ? std::chrono::floor<Time::duration>(file.changed)
                                               : time_now();
}

Job<VersionTimes> times_among(const CarriedFiles& files) {
  VersionTimes times;
  for (const auto& [name, read] : files) {
    const std::optional<Version> version = version_in({name});
    if (!version) continue;
    co_await Spend{cost_of_a_file};
    times[{version->work, fingerprint(read())}].push_back(version->time);
  }
  co_return times;
}

/// Under the names that they would be carried by.
CarriedFiles files_as_they_are(const Storage& storage, const std::vector<Write>& unwritten) {
  std::map<std::string, std::pair<StoredFile, std::shared_ptr<const std::string>>> all;
  for (const StoredFile& file : storage.list("")) all[file.name] = {file, nullptr};
  for (const Write& write : unwritten) {
    all[write.file] = {{write.file, 0, time_now()}, write.text};
    if (!write.text) all.erase(write.file);
  }
  CarriedFiles files;
  for (const auto& [name, held] : all) {
    if (kind_of_file(name) == Carried::No) continue;
    const std::optional<Version> version = version_in(held.first);
    const std::string carried = version ? version_file(version->work, version->time, name) : name;
    files[portable_path(carried)] = [storage, file = std::string(name), text = held.second] {
      return text ? *text : storage.read(file).value_or("");
    };
  }
  return files;
}

}  // namespace

Job<CarriedFiles> files_to_carry(Storage storage, std::vector<Write> unwritten) {
  const CarriedFiles held = files_as_they_are(storage, unwritten);
  const VersionTimes times = co_await times_among(held);
  CarriedFiles files = held;
  for (const auto& [name, read] : held) {
    if (kind_of_file(name) != Carried::Current) continue;
    co_await Spend{cost_of_a_file};
    const std::string text = read();
    files[name] = [kept = text] { return std::string(kept); };
    if (!latest_in(times, name, text))
      files[version_file(name, time_changed(storage, name), text)] = files[name];
  }
  co_return files;
}

bool can_be_carried(const std::string& name) {
  return name == portable_path(name) && kind_of_file(name) != Carried::No;
}

Job<Merged> merge_into(Storage storage, CarriedFiles files) {
  const CarriedFiles held = files_as_they_are(storage, {});
  const VersionTimes our_times = co_await times_among(held);
  const VersionTimes their_times = co_await times_among(files);
  Merged merged;
  const auto add = [&](const std::string& name, const std::string& text) {
    storage.write(name, text);
    ++merged.files_added;
  };
  const auto has_version = [&](const std::string& work, const std::string& text, Time time) {
    const auto found = our_times.find({work, fingerprint(text)});
    return found != our_times.end() && std::ranges::contains(found->second, time);
  };

  for (const auto& [name, read] : files) {
    co_await Spend{cost_of_a_file};
    const std::string text = read();
    if (const std::optional<Version> version = version_in({name})) {
      if (!has_version(version->work, text, version->time))
        add(version_file(version->work, version->time, text), text);
      continue;
    }
    const std::optional<std::string> ours = storage.read(name);
    if (kind_of_file(name) == Carried::Lasting && !ours) add(name, text);
    if (kind_of_file(name) == Carried::Lasting || ours == text) continue;

    const Time theirs_at = latest_in(their_times, name, text).value_or(Time());
    if (!latest_in(their_times, name, text) && !latest_in(our_times, name, text))
      add(version_file(name, theirs_at, text), text);
    if (ours) {
      const std::optional<Time> kept_at = latest_in(our_times, name, *ours);
      const Time ours_at = kept_at.value_or(time_changed(storage, name));
      // A text from a computer whose clock is ahead would otherwise win each time it came.
      const bool is_old_news = theirs_at > time_now() && has_version(name, text, theirs_at);
      if (is_old_news || std::tie(theirs_at, text) < std::tie(ours_at, *ours)) continue;
      if (!kept_at) storage.write(version_file(name, ours_at, *ours), *ours);
    }
    merged.newer.push_back({name, ours, text});
  }
  co_return merged;
}

}  // namespace hitbox::store
