#include "tasks/page_checks.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "base/words.hpp"
#include "tasks/questions.hpp"

namespace hitbox::tasks {
namespace {

bool is_word_letter(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// What follows each `lead`.
std::vector<std::string_view> texts_after(std::string_view text, std::string_view lead) {
  std::vector<std::string_view> found;
  for (std::size_t at = text.find(lead); at != std::string_view::npos; at = text.find(lead, at + 1))
    found.push_back(text.substr(at + lead.size()));
  return found;
}

bool mentions(const std::string& text, const std::string& words) {
  return std::ranges::any_of(texts_after(text, words), [&](std::string_view rest) {
    const std::size_t start = text.size() - rest.size() - words.size();
    return (start == 0 || !is_word_letter(text[start - 1])) &&
           (rest.empty() || !is_word_letter(rest.front()));
  });
}

/// "**Drag the ball**" needs something called a ball.
void check_dragged_bodies(const std::string& text, const scene::Scene& scene) {
  for (const std::string_view rest : texts_after(text, "**Drag the ")) {
    const std::string name(rest.substr(0, rest.find("**")));
    const auto is_it = [&](const scene::Body& body) {
      return body.name.starts_with(name) || body.group.starts_with(name) ||
             body.look.starts_with(name) || name_of(kind_of(body.shape)) == name;
    };
    if (!std::ranges::all_of(name, is_word_letter) || std::ranges::any_of(scene.bodies, is_it))
      continue;
    throw Error(fmt::format(
        "the text says to drag the {}, but the scene has none; rename the body or reword the text",
        name));
  }
}

/// "`vx` = 8" must be true of some body, before the run or after it.
void check_quoted_numbers(const std::string& text, const judge::Run& run) {
  for (const std::string_view field : {"vx", "vy"}) {
    for (const std::string_view rest : texts_after(text, fmt::format("`{}` = ", field))) {
      const auto quoted = parse_number<double>(
          trimmed(rest.substr(0, rest.find_first_not_of("-.0123456789")), "."));
      const auto has_it = [&](const scene::Body& body) {
        return scene::read_number(body, field) == quoted;
      };
      if (!quoted || std::ranges::any_of(run.before().bodies, has_it) ||
          std::ranges::any_of(run.after().bodies, has_it))
        continue;
      throw Error(
          fmt::format("the text says that {} = {}, but no body in the scene has that; change one "
                      "to match the other",
                      field, *quoted));
    }
  }
}

/// The title and the prompt stay in sight while the question is asked.
void check_secrecy(const judge::Run& run) {
  const lesson::Page& page = *run.setup().page();
  const std::string shown = lower_case(page.title + " " + page.task->prompt);
  const std::string answer = lower_case(predicted_answer(run));
  std::vector<std::string> named = transformed(page.task->choices, lower_case);
  if (named.size() <= 2) return;  // "Is it a hit?" names one of two, and tells nothing.
  std::erase_if(named, [&](const std::string& choice) {
    return parse_number<double>(choice) || !mentions(shown, choice);
  });
  if (named != std::vector{answer}) return;
  throw Error(fmt::format(
      "the title or the prompt has the answer, \"{}\", and no other choice; reword it", answer));
}

}  // namespace

void check_words(const judge::Run& run) {
  const lesson::Page& page = *run.setup().page();
  check_dragged_bodies(page.text, run.before());
  check_quoted_numbers(page.text, run);
  if (page.task && page.task->kind == lesson::TaskKind::Predict && !run.error()) check_secrecy(run);
}

}  // namespace hitbox::tasks
