#pragma once

#include <cstdint>

#include "reading/narration.hpp"

namespace hitbox::reading {

/// A result as a verdict gives it: "hit", "left", "coin1 and coin3".
std::string answer_text(const script::Datum& answer, const scene::Scene& scene);

/// What a `count` or `plot` overlay counts: the calls of its function, or else the comparisons.
std::int64_t tests_made(const Snapshot& now, const lesson::Overlay& overlay);
/// "Comparisons: 220."
std::string tally_sentence(const Snapshot& now, const lesson::Overlay& overlay);

}  // namespace hitbox::reading
