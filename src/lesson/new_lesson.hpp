#pragma once

#include <filesystem>

namespace hitbox::lesson {

/// Writes a small working lesson. Throws `Error`, having written nothing, if the folder holds any
/// of its files already.
void write_new_lesson(const std::filesystem::path& folder);

}  // namespace hitbox::lesson
