#pragma once

#include <cstddef>
#include <string_view>

#include "base/job.hpp"
#include "tasks/handins/handin.hpp"

namespace hitbox::tasks {

/// For one that was renamed, as some platforms take only .txt.
bool looks_like_notebook(std::string_view text);

/// Reads Jupyter's format 4. Throws `Error` if it is not that, has no code, or has more than
/// `code_limit` bytes of it.
Job<Notebook> read_notebook(std::string_view json, std::size_t code_limit);

}  // namespace hitbox::tasks
