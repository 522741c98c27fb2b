#pragma once

#include "judge/run.hpp"

namespace hitbox::tasks {

/// Throws `Error` if a page's words are at odds with its run, as far as a program can tell: they
/// name a body that is not there or a number that none has, or they give a prediction away. The run
/// is the page's own, and is traced.
void check_words(const judge::Run& run);

}  // namespace hitbox::tasks
