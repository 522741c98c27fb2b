#include "store/work_store.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/items.hpp"

namespace hitbox::store {
namespace {

std::shared_ptr<const std::string> shared(std::optional<std::string> text) {
  return text ? std::make_shared<const std::string>(std::move(*text)) : nullptr;
}

/// Keeps the first of each text. Only versions of one work and one size need be read.
std::vector<Version> without_repeats(const std::vector<Version>& versions, WorkStore& store) {
  std::map<std::pair<std::string, std::size_t>, int> alike;
  for (const Version& version : versions) ++alike[{version.work, version.size}];
  std::set<std::pair<std::string, std::string>> seen;
  const auto is_repeat = [&](const Version& version) {
    try {
      return alike[{version.work, version.size}] > 1 &&
             !seen.emplace(version.work, fingerprint(store.text_of(version))).second;
    } catch (const Error&) {
      return false;
    }
  };
  std::vector<Version> distinct;
  for (const Version& version : versions) {
    if (!is_repeat(version)) distinct.push_back(version);
  }
  return distinct;
}

}  // namespace

WorkStore::WorkStore(const platform::Platform& platform, std::function<Time()> clock)
    : storage_(platform), jobs_(platform.jobs), clock_(std::move(clock)) {}

const std::optional<std::string>& WorkStore::current(const std::string& work) {
  return known(work).text;
}

const std::optional<std::string>& WorkStore::reread(const std::string& work) {
  Current& ours = known(work);
  if (std::ranges::contains(queue_.waiting(), work, &Write::file)) return ours.text;
  if (std::optional<std::string> theirs = read(work); theirs != ours.text) {
    leave(work);
    ours = {std::move(theirs)};
  }
  return ours.text;
}

void WorkStore::catch_up() {
  spells_.clear();
  const std::vector<Write> waiting = queue_.waiting();
  std::erase_if(current_, [&](const auto& each) {
    return !each.second.is_damaged && !std::ranges::contains(waiting, each.first, &Write::file);
  });
}

std::set<std::string> WorkStore::files_in(const std::string& folder) const {
  const std::vector<Write> waiting = queue_.waiting();
  std::set<std::string> names;
  for (StoredFile& file : storage_.list(folder)) names.insert(std::move(file.name));
  for (const Write& write : waiting) {
    if (write.text && write.file.starts_with(folder)) names.insert(write.file);
    if (!write.text) names.erase(write.file);
  }
  return names;
}

void WorkStore::set(const std::string& work, const std::optional<std::string>& text) {
  const Current& now = known(work);
  if (now.text == text) return;
  if (now.text && !now.has_version) keep(work, *now.text);
  if (text) {
    draft(work, *text);
  } else {
    leave(work);
  }
  make_current(work, text);
}

void WorkStore::take_up(const std::string& work, const std::string& text) {
  leave(work);
  make_current(work, text);
}

void WorkStore::make_current(const std::string& work, const std::optional<std::string>& text) {
  current_[work] = {text, true};
  const auto bytes = shared(text);
  queue_.add({work, bytes, [this, work, bytes, aside = new_version_file(work, clock_())] {
                write_current(work, bytes.get(), aside);
              }});
}

void WorkStore::draft(const std::string& work, std::string text) {
  Spell& spell = spells_[work];
  if (spell.file.empty() || clock_() - spell.start >= longest_spell) {
    spell = {new_version_file(work, next_time()), clock_()};
  }
  const auto bytes = shared(std::move(text));
  queue_.add(
      {spell.file, bytes, [this, file = spell.file, bytes] { storage_.write(file, *bytes); }});
}

void WorkStore::keep(const std::string& work, std::string text) {
  leave(work);
  const std::string file = new_version_file(work, next_time());
  const auto bytes = shared(std::move(text));
  queue_.add({file, bytes, [this, work, file, bytes] { write_unless_kept(work, file, *bytes); }});
}

void WorkStore::set_aside(const std::string& work, std::string_view reason) {
  current_[work] = {};
  std::string file = new_version_file(work, next_time());
  try {
    storage_.rename(work, file);
  } catch (const Error&) {
    file = work;
    current_[work].is_damaged = true;
  }
  notices_.push_back(fmt::format("{} It is kept as {} in {}.", reason, file, location()));
}

void WorkStore::put(const std::string& file, const std::optional<std::string>& text, Merge merge) {
  current_[file] = {text};
  const auto bytes = shared(text);
  queue_.add({file, bytes, [this, file, bytes, merge = std::move(merge)] {
                if (!bytes) return storage_.remove(file);
                const std::optional<std::string> theirs = storage_.read(file);
                const std::string ours = theirs && merge ? merge(*theirs, *bytes) : *bytes;
                if (ours != theirs) storage_.write(file, ours);
              }});
}

std::vector<Version> WorkStore::versions() {
  // The queue is asked first, so that a write which ends meanwhile is seen in one or the other.
  std::map<std::string, Version> by_file;
  for (const Write& write : queue_.waiting()) {
    if (!write.text) continue;
    if (std::optional<Version> version = version_in({write.file, write.text->size()})) {
      version->unwritten = write.text;
      by_file.emplace(write.file, std::move(*version));
    }
  }
  for (const StoredFile& file : storage_.list("")) {
    if (std::optional<Version> version = version_in(file))
      by_file.emplace(file.name, std::move(*version));
  }
  std::vector<Version> all = transformed(by_file, [](auto& it) { return std::move(it.second); });
  std::ranges::stable_sort(all, std::greater{}, &Version::time);
  return without_repeats(all, *this);
}

std::string WorkStore::text_of(const Version& version) {
  if (version.unwritten) return *version.unwritten;
  std::optional<std::string> text = storage_.read(version.file);
  if (!text) throw Error({version.file}, "this file has been removed");
  return std::move(*text);
}

std::vector<std::string> WorkStore::take_notices() {
  for (const std::string& fault : queue_.take_faults()) {
    notices_.push_back(
        fmt::format("Your work cannot be kept in {} ({}). Save it somewhere else before you quit.",
                    location(), fault));
  }
  return std::exchange(notices_, {});
}

WorkStore::Current& WorkStore::known(const std::string& work) {
  const auto [entry, is_new] = current_.try_emplace(work);
  if (is_new) entry->second.text = read(work);
  return entry->second;
}

std::optional<std::string> WorkStore::read(const std::string& work) {
  try {
    return storage_.read(work);
  } catch (const Error& error) {
    set_aside(work, fmt::format("{}.", error.what()));
    return std::nullopt;
  }
}

/// Never the same twice, so that versions keep their order.
Time WorkStore::next_time() {
  return last_time_ = std::max(clock_(), last_time_ + Time::duration(1));
}

void WorkStore::write_current(const std::string& work, const std::string* text,
                              const std::string& aside) {
  // A text editor or an earlier release may have written the file, and kept no version.
  const std::optional<std::string> there = storage_.read(work);
  if (there && fingerprint(*there) != written_[work]) write_unless_kept(work, aside, *there);
  if (text == nullptr) return storage_.remove(work);
  storage_.write(work, *text);
  written_[work] = fingerprint(*text);
}

void WorkStore::write_unless_kept(const std::string& work, const std::string& file,
                                  const std::string& text) {
  const auto holds_it = [&](const StoredFile& other) {
    return other.size == text.size() && storage_.read(other.name) == text;
  };
  if (std::ranges::none_of(storage_.list(versions_folder(work)), holds_it))
    storage_.write(file, text);
}

}  // namespace hitbox::store
