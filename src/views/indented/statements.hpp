#pragma once

#include <vector>

#include "views/linking.hpp"
#include "views/listing.hpp"

namespace hitbox::views {

enum class IndentedStyle { Pseudocode, Python, PythonWithDocstrings };

/// The lines of the two views whose blocks are shown by indent alone.
std::vector<Line> indented_lines(const Module& module, const Section& section, IndentedStyle style);

}  // namespace hitbox::views
