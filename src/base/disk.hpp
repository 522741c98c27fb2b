#pragma once

#include <cstdio>
#include <filesystem>

namespace hitbox {

/// Waits until the file's bytes are on the disk. On failure it gives false, with `errno` set.
bool flush_to_disk(std::FILE* file);

/// Waits until the names in the folder are on the disk, where the system can tell.
void flush_folder_to_disk(const std::filesystem::path& folder);

}  // namespace hitbox
