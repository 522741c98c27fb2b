#pragma once

#include <map>
#include <string>
#include <vector>

#include "diagram/listing/progress.hpp"
#include "diagram/listing/rows.hpp"
#include "diagram/theme.hpp"

namespace hitbox::diagram {

/// What is shown beside a line of code.
struct LineValue {
  enum class Tone { Plain, True, False, Skipped, Aside };

  Tone tone = Tone::Plain;
  std::vector<std::string> forms;  ///< From the fullest to the shortest. None if there is no value.
};

LineValue line_value(const reading::Snapshot& now, const CodeProgress& progress,
                     const CodeLine& line, views::Language language);

/// Draws the fullest form that fits, at the right of `room`. Where none does, it draws nothing.
void add_line_value(figure::Figure& figure, const LineValue& value, const Rect& room,
                    const Style& style);

/// The values of the run's own file, by the text of their lines, so that they stay beside whatever
/// an edit leaves alone. Lines that are alike are in order.
using ValuesByText = std::multimap<std::string, LineValue, std::less<>>;
ValuesByText values_by_text(const reading::Snapshot& now, CodeMemo& memo);

/// The nodes that have a token on the line, or are round one that has, up to its statement.
script::syntax::NodeIds nodes_on(const script::syntax::Module& module, const views::Line& line);

}  // namespace hitbox::diagram
