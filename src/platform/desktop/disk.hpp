#pragma once

#include <cstdio>
#include <filesystem>

namespace hitbox::platform {

/// Waits until the file's bytes are on the disk. On failure it gives false, with `errno` set.
bool flush_to_disk(std::FILE* file);

/// Waits until the names in the folder are on the disk, where the system can tell.
void flush_folder_to_disk(const std::filesystem::path& folder);

/// Gives a new file the owner, group and permissions of the old one at `path`, as far as the system
/// allows. Tells whether the same people can then use it.
bool copy_access(const std::filesystem::path& path, std::FILE* file);

/// Puts one file's bytes into another, which stays the same file, and waits for the disk. On
/// failure it gives false, with `errno` set.
bool copy_in_place(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace hitbox::platform
