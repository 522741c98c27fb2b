#pragma once

#include "platform/files.hpp"

namespace hitbox::lesson {

/// Writes a small working lesson. Throws `Error`, having written nothing, if the folder holds any
/// of its files already.
void write_new_lesson(platform::Files& files, const platform::Path& folder);

}  // namespace hitbox::lesson
