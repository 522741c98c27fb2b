#include "app/marking/class_results.hpp"

#include <algorithm>
#include <cmath>

#include "base/say.hpp"
#include "base/words.hpp"

namespace hitbox::app {

ClassSummary::ClassSummary(const std::vector<tasks::FileMark>& marks) {
  std::vector<double> scores;
  std::vector<std::size_t> sizes;
  for (const tasks::FileMark& row : marks) {
    if (!row.counts()) continue;
    scores.push_back(row.points() / static_cast<double>(row.tasks.size()));
    sizes.push_back(row.tasks.size());
  }
  marked =
      say("{all} handed in, {marked} marked", "all"_a = marks.size(), "marked"_a = scores.size());
  if (scores.size() < marks.size())
    not_marked = say("{count} not marked", "count"_a = marks.size() - scores.size());
  if (scores.empty()) return;
  std::ranges::sort(scores);
  const double middle = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
  const auto [fewest, most] = std::ranges::minmax(sizes);
  median = fewest == most && most > 1
               ? say("median {points} of {most}",
                     "points"_a = number_text(middle * static_cast<double>(most)), "most"_a = most)
               : say("median {percent}%", "percent"_a = std::lround(100 * middle));
}

std::string summary_sentence(const ClassResults& results) {
  const ClassSummary words(results.marks);
  std::string text = fmt::format("“{}”: {}", results.task.lesson->title, words.marked);
  for (const std::string& part : {words.not_marked, words.median})
    text += part.empty() ? "" : ", " + part;
  return text + '.';
}

}  // namespace hitbox::app
