#pragma once

#include <string>
#include <vector>

#include "diagram/listing/rows.hpp"

namespace hitbox::diagram {

/// A piece of the row that repeats the present line with numbers in place of its names.
struct WorkedPiece {
  std::string text;
  std::size_t first_token = 0;  ///< Those of the line that it stands for.
  std::size_t last_token = 0;
  bool is_number = false;
  std::optional<std::size_t> body;  ///< That the number was read from.
};

struct Working {
  std::vector<WorkedPiece> pieces;
  std::string outcome;  ///< "= 4", "true", "= −0.19 → 0"
};

/// Nothing unless the present step works something out from numbers on this line.
std::optional<Working> working_of(const reading::Snapshot& now, const CodeLine& line,
                                  views::Language language);

}  // namespace hitbox::diagram
