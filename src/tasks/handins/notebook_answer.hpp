#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "tasks/handins/handin.hpp"

namespace hitbox::tasks {

/// Both count from 1, and only code cells are counted.
struct CellLine {
  int cell = 0;
  int line = 0;
};

struct NotebookAnswer {
  std::string code;
  std::vector<CellLine> lines;  ///< Where each line of the code came from.
};

/// The last definition of the function, with all that it uses. Magics, tests, plots and earlier
/// tries are left out, so they cannot fail a right answer. If no function has that name, those with
/// that many parameters are taken.
NotebookAnswer answer_in(const Notebook& notebook, std::string_view function,
                         std::size_t parameter_count);

}  // namespace hitbox::tasks
