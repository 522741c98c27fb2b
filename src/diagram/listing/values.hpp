#pragma once

#include <string>
#include <vector>

#include "diagram/listing/progress.hpp"
#include "diagram/listing/rows.hpp"

namespace hitbox::diagram {

/// What is shown beside a line of code.
struct LineValue {
  enum class Tone { Plain, True, False, Skipped };

  Tone tone = Tone::Plain;
  std::vector<std::string> forms;  ///< From the fullest to the shortest. None if there is no value.
};

LineValue line_value(const reading::Snapshot& now, const CodeProgress& progress,
                     const CodeLine& line, views::Language language);

/// The nodes that have a token on the line, or are round one that has, up to its statement.
script::syntax::NodeIds nodes_on(const script::syntax::Module& module, const views::Line& line);

}  // namespace hitbox::diagram
