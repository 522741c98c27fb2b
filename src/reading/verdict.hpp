#pragma once

#include <cstdint>

#include "reading/narration.hpp"

namespace hitbox::reading {

/// For bodies that only touch. A point does hit the two edges that a box owns.
std::string_view why_touching_misses(const scene::Scene& scene);

/// Whether the rule's title or kind would give away a task that has not been done yet.
bool is_rule_secret(const Snapshot& now);

/// A result as a verdict gives it: "hit", "left", "coin1 and coin3".
std::string answer_text(const script::Datum& answer, const scene::Scene& scene);

/// What a `count` or `plot` overlay counts: the calls of its function, or else the comparisons.
std::int64_t tests_made(const Snapshot& now, const lesson::Overlay& overlay);
/// "Comparisons: 220."
std::string tally_sentence(const Snapshot& now, const lesson::Overlay& overlay);

}  // namespace hitbox::reading
