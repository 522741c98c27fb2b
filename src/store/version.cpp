#include "store/version.hpp"

#include <cstdint>
#include <random>

#include <fmt/format.h>

#include "base/words.hpp"

namespace hitbox::store {
namespace {

constexpr std::string_view all_versions = "versions/";

/// The work that a file belongs to, if it is one that 0.1.0 or 0.2.0 set aside.
std::optional<std::string> work_set_aside_in(std::string name) {
  const auto is = [&](std::string_view start, std::string_view end) {
    return name.starts_with(start) && name.ends_with(end);
  };
  if (name == "previous.deck" || is("unread", ".deck")) return "working.deck";
  if (is("unsaved-scene", ".toml") || is("last-scene-unread", ".toml")) return "last-scene.toml";
  const bool was_replaced = is("replaced-code/", ".py");
  const std::size_t kept = name.rfind(".kept-");
  const bool was_kept = is("progress/", ".py") && kept != std::string::npos;
  if (!was_replaced && !was_kept) return std::nullopt;
  if (kept != std::string::npos) name = name.substr(0, kept) + ".py";
  return "progress" + name.substr(name.find('/'));
}

}  // namespace

std::string versions_folder(const std::string& work) {
  return fmt::format("{}{}/", all_versions, work);
}

std::string new_version_file(const std::string& work, Time time) {
  return version_file(work, time, std::to_string(std::random_device{}()));
}

std::string version_file(const std::string& work, Time time, std::string_view seed) {
  return fmt::format("{}{}-{}{}", versions_folder(work), time.time_since_epoch().count(),
                     fingerprint(seed).substr(8), work.substr(work.rfind('.')));
}

std::optional<Version> version_in(const StoredFile& file) {
  const std::string& name = file.name;
  const std::size_t slash = name.rfind('/');
  if (!name.starts_with(all_versions) || slash < all_versions.size()) {
    return work_set_aside_in(name).transform(
        [&](const std::string& work) { return Version{work, file.changed, name, file.size}; });
  }
  const std::string own_name = name.substr(slash + 1);
  const auto ticks = parse_number<std::int64_t>(own_name.substr(0, own_name.find('-')));
  return Version{name.substr(all_versions.size(), slash - all_versions.size()),
                 ticks ? Time(Time::duration(*ticks)) : file.changed, name, file.size};
}

// FNV-1a, by Fowler, Noll and Vo.
std::uint64_t hash_of(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char letter : text) hash = (hash ^ letter) * 0x100000001b3;
  return hash;
}

std::string fingerprint(std::string_view text) { return fmt::format("{:016x}", hash_of(text)); }

}  // namespace hitbox::store
