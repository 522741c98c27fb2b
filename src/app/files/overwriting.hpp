#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "store/work_store.hpp"

/// Saving over the user's own files without losing what they held.
namespace hitbox::app {

/// Whether TOML has a comment, as opposed to a `#` in one of its strings.
bool has_comments(std::string_view toml);

/// Of the file's bytes. Empty if it cannot be read.
std::string file_fingerprint(const platform::Files& files, const std::filesystem::path& path);

/// A sentence about what saving over a scene or deck would take out of it; empty if nothing.
/// `known` is its fingerprint when we last read or wrote it, or empty if we never did.
std::string overwrite_warning(const platform::Files& files, const std::filesystem::path& path,
                              std::string_view known);

/// Makes what the file holds an earlier version, unless that is `next`.
void keep_before_overwriting(const platform::Files& files, store::WorkStore& store,
                             const std::filesystem::path& path, std::string_view next = {});
/// Writes the file, once what it held is an earlier version in the store. Throws `Error`.
void overwrite_file(platform::Files& files, store::WorkStore& store,
                    const std::filesystem::path& path, std::string_view text);

/// The name under which the store has a file's earlier versions, and the file's name from that.
std::string file_work(const platform::Files& files, const std::filesystem::path& path);
std::string file_name_in(std::string_view work);

}  // namespace hitbox::app
