#include "tasks/handins/answers.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/items.hpp"
#include "base/utf8.hpp"
#include "base/words.hpp"
#include "scene/toml.hpp"
#include "store/version.hpp"

namespace hitbox::tasks {
namespace {

constexpr std::string_view hand_in_heading = "# Hitbox Lab hand-in";

/// Of the values and not the bytes, so that a file may be saved again with other line ends. It
/// shows damage and idle editing, and is no signature.
std::string seal_of(const Answers& answers) {
  std::string all = fmt::format("{}\n{}\n{}\n{}\n{}", answers.student, answers.lesson,
                                answers.title, answers.is_built_in, fmt::join(answers.tasks, "\n"));
  for (const Answer& answer : answers.given)
    all += fmt::format("\n{}\n{}\n{}\n{}", answer.task, answer.text, answer.scene, answer.time);
  return store::fingerprint(all);
}

Answers answers_in(const scene::Toml& top) {
  constexpr std::string_view owner = "this hand-in";
  Answers answers{top.need("student", owner).text(), top.need("lesson", owner).text(),
                  top.need("title", owner).text(), top.need("built_in", owner).truth(),
                  top.texts_of("tasks")};
  for (const scene::Toml& table : top.items_of("answer")) {
    answers.given.push_back({table.need("task", owner).text(), table.text_or("text"),
                             table.text_or("scene"), table.need("time", owner).whole()});
  }
  return answers;
}

}  // namespace

const Answer* Answers::to(std::string_view task) const {
  return find_item(given, task, &Answer::task);
}

std::int64_t Answers::time() const {
  return given.empty() ? 0 : std::ranges::max_element(given, {}, &Answer::time)->time;
}

std::string hand_in_text(const Answers& answers) {
  using scene::toml_text;
  std::string text = fmt::format(
      "{}. Give this file to your teacher as it is.\nformat = 1\nstudent = {}\nlesson = {}\n"
      "title = {}\nbuilt_in = {}\ntasks = [{}]\nseal = \"{}\"\n",
      hand_in_heading, toml_text(answers.student), toml_text(answers.lesson),
      toml_text(answers.title), answers.is_built_in,
      fmt::join(transformed(answers.tasks, toml_text), ", "), seal_of(answers));
  for (const Answer& answer : answers.given) {
    text +=
        fmt::format("\n[[answer]]\ntask = {}\ntime = {}\n", toml_text(answer.task), answer.time);
    if (!answer.text.empty()) text += fmt::format("text = {}\n", toml_text(answer.text));
    if (!answer.scene.empty()) text += fmt::format("scene = {}\n", toml_text(answer.scene));
  }
  return text;
}

bool looks_like_hand_in(std::string_view text) {
  return text.substr(0, 2 * hand_in_heading.size()).contains(hand_in_heading) ||
         (text.contains("\nseal = \"") && text.contains("\nbuilt_in = "));
}

Answers parse_hand_in(std::string_view text, const std::string& file) {
  std::string cause = "its seal does not match its answers";
  try {
    const scene::Toml top = scene::Toml::parse(text, file);
    Answers answers = answers_in(top);
    if (top.text_or("seal") == seal_of(answers) && !answers.tasks.empty()) return answers;
  } catch (const Error& error) {
    if (text.contains("\nformat = 2")) throw;  // It is no damage, and the error says what to do.
    cause = fmt::format("line {} cannot be read", std::max(1, error.place().line));
  }
  throw Error({file},
              fmt::format("this hand-in is damaged, cut short or edited ({}); ask for it to "
                          "be handed in again",
                          cause));
}

std::string tidy_name(std::string_view typed) {
  constexpr std::size_t longest = 60;
  std::string name;
  for (const char letter : printable(typed)) {
    const bool is_space = letter == ' ' || letter == '\n';
    if (!is_space || !(name.empty() || name.ends_with(' '))) name += is_space ? ' ' : letter;
  }
  return std::string(trimmed(first_characters(name, longest)));
}

std::string name_key(std::string_view name) {
  std::string key = lower_case(tidy_name(name));
  std::erase(key, ' ');
  return key;
}

}  // namespace hitbox::tasks
