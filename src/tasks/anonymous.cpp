#include "tasks/anonymous.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>
#include <utility>

#include "base/words.hpp"
#include "lesson/carried_code.hpp"

namespace hitbox::tasks {
namespace {

bool is_name_letter(unsigned char letter) { return letter >= 0x80 || std::isalpha(letter) != 0; }

std::vector<std::string> name_parts(const std::string& name) {
  std::vector<std::string> parts;
  const auto alike = [](char a, char b) { return is_name_letter(a) == is_name_letter(b); };
  for (const auto run : lower_case(name) | std::views::chunk_by(alike)) {
    if (is_name_letter(run.front()) && run.size() > 1) parts.emplace_back(run.begin(), run.end());
  }
  return parts;
}

/// A platform may run a name together, as "smithana", so a word that is part of that goes too.
std::string without_names(std::string_view words, const std::vector<std::string>& parts) {
  std::string kept;
  const auto alike = [](char a, char b) { return is_name_letter(a) == is_name_letter(b); };
  for (const auto run : words | std::views::chunk_by(alike)) {
    const std::string word = lower_case(std::string_view(run));
    const bool is_name = std::ranges::any_of(parts, [&](const std::string& part) {
      return part == word ||
             (word.size() > 2 && std::isupper(static_cast<unsigned char>(run.front())) != 0 &&
              (part.starts_with(word) || part.ends_with(word)));
    });
    kept += is_name ? "***" : std::string_view(run);
  }
  return kept;
}

/// How each kind of remark opens and closes.
using Remarks = std::vector<std::pair<std::string_view, std::string_view>>;

std::string without_names_in_remarks(std::string_view code, const Remarks& remarks,
                                     const std::vector<std::string>& parts) {
  std::string kept;
  while (!code.empty()) {
    const auto [open, close] =
        std::ranges::min(remarks, {}, [&](const auto& it) { return code.find(it.first); });
    const std::size_t start = std::min(code.find(open), code.size());
    kept += code.substr(0, start);
    code.remove_prefix(start);
    const std::size_t end = std::min(code.find(close, open.size()), code.size()) + close.size();
    kept += without_names(code.substr(0, end), parts);
    code.remove_prefix(std::min(end, code.size()));
  }
  return kept;
}

}  // namespace

TaskMark anonymous(TaskMark answer, const std::string& student) {
  if (answer.code.file.empty()) return answer;
  const std::string file = answer.code.file;
  answer.code = lesson::carried_code("answer.py", lesson::carried_text(answer.code));
  const Remarks remarks = answer.code.file == "answer.py"
                              ? Remarks{{"#", "\n"}, {R"(""")", R"(""")"}, {"'''", "'''"}}
                              : Remarks{{"//", "\n"}, {"/*", "*/"}};
  answer.code.text = without_names_in_remarks(answer.code.text, remarks, name_parts(student));
  std::string& sentence = answer.mark.sentence;
  if (sentence.contains(file)) sentence.replace(sentence.find(file), file.size(), answer.code.file);
  answer.mark.error.reset();
  return answer;
}

}  // namespace hitbox::tasks
