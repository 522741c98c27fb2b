#include "tasks/questions.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "base/items.hpp"
#include "base/words.hpp"
#include "reading/phrases.hpp"

namespace hitbox::tasks {
namespace {

/// The bodies and groups that an expression mentions. `offset` is added to each body's index.
script::NamedData mentioned_bodies(const scene::Scene& scene, std::string_view expression,
                                   std::size_t offset) {
  std::map<std::string, script::Data> groups;
  script::NamedData names;
  for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
    const scene::Body& body = scene.bodies[i];
    const script::Datum host = script::Datum::host(i + offset);
    if (expression.contains(body.name)) names.push_back({body.name, host});
    if (!body.group.empty() && expression.contains(body.group)) groups[body.group].push_back(host);
  }
  for (auto& [name, members] : groups) {
    names.push_back({name, script::Datum::list(std::move(members))});
  }
  return names;
}

script::NamedData mentioned_variables(const judge::Run& run, std::string_view expression) {
  script::NamedData names;
  if (run.step_count() == 0) return names;
  const std::size_t last = run.step_count() - 1;
  for (const script::Variable& variable : run.trace()->variables(0, last)) {
    // A parameter stands for what was given, even if the code has changed its list.
    if (!expression.contains(variable.name) ||
        std::ranges::contains(run.setup().parameters(), variable.name, &lesson::Parameter::name)) {
      continue;
    }
    names.push_back({variable.name, run.trace()->value(variable.value, last, scene::max_bodies)});
  }
  return names;
}

/// A body in the answer is named in the scene before the run, whichever copy of it the answer has.
std::string printed_answer(const script::Datum& answer, const judge::Run& run) {
  if (const auto* text = answer.get_if<std::string>()) return *text;
  return script::repr(answer, [&](int index) {
    const std::size_t count = run.before().bodies.size();
    const auto body = static_cast<std::size_t>(index);
    return run.after().bodies.at(body < count ? body : body - count).name;
  });
}

script::Datum with_numbers_as_shown(script::Datum value) {
  if (value.number()) return {script::Opaque{reading::value_text(value, {})}};
  if (auto* many = std::get_if<script::Collection>(&value.form)) {
    for (script::Datum& item : many->items) item = with_numbers_as_shown(std::move(item));
  }
  return value;
}

/// One word of an answer, in the one spelling that stands for all that mean the same.
std::string plain_word(const std::string& word) {
  if (is_one_of(word, {"none", "nothing", "empty", "and"})) return "";
  return word == "yes" ? "true" : word == "no" ? "false" : word;
}

/// A fraction is one word, even with spaces round its stroke.
std::vector<std::string> plain_words(std::string_view text) {
  std::vector<std::string> words;
  std::string word;
  for (const char letter : lower_case(text) + ' ') {
    if (!std::string_view(" \t\n,'\"()[]{}").contains(letter)) {
      word += letter;
    } else if (!words.empty() && (words.back().ends_with('/') || word.starts_with('/'))) {
      words.back() += std::exchange(word, {});
    } else if (!word.empty()) {
      words.push_back(plain_word(std::exchange(word, {})));
    }
  }
  std::erase(words, "");
  return words;
}

/// Such as "0.4", "0,4", "16/40" or "40%".
std::optional<double> typed_number(std::string word) {
  std::ranges::replace(word, ',', '.');
  if (word.ends_with('%')) word.replace(word.size() - 1, 1, "/100");
  const std::size_t stroke = word.find('/');
  const auto above = parse_number<double>(word.substr(0, stroke));
  if (stroke == std::string::npos) return above;
  const auto below = parse_number<double>(word.substr(stroke + 1));
  return above && below ? std::optional(*above / *below) : std::nullopt;
}

/// A number is right if it is as near as two decimals can be, or is exact where the answer is
/// whole.
bool means_the_same(const std::string& typed, const std::string& wanted) {
  constexpr double hair = 1e-9;
  const auto guess = typed_number(typed);
  const auto answer = typed_number(wanted);
  if (!guess || !answer || !std::isfinite(*answer)) return typed == wanted;
  const bool is_whole = std::abs(*answer - std::round(*answer)) < hair;
  return std::abs(*guess - *answer) < (is_whole ? 0 : 0.005) + hair;
}

bool is_typed_answer(std::string_view guess, const std::string& answer) {
  std::string unspaced(guess);
  std::erase(unspaced, ' ');
  // Where one number is wanted, a comma can only be a decimal one.
  if (parse_number<double>(answer) && guess.contains(',') && means_the_same(unspaced, answer))
    return true;
  return std::ranges::equal(plain_words(guess), plain_words(answer), means_the_same);
}

Feedback check_break(const judge::Run& run) {
  if (run.call() == nullptr) return {false, run.error()->message()};
  if (run.agrees()) return {false, "Not yet: the rule is right about this scene."};
  if (run.error()) return {true, "You broke it: the rule stops with an error here."};
  if (!run.result_differs()) {
    return {true, "You broke it. " + describe(*run.effect_difference(), run.before())};
  }
  return {true, fmt::format("You broke it: the rule says {}, but the answer is {}.",
                            scene::repr(with_numbers_as_shown(run.result()), run.after()),
                            scene::repr(with_numbers_as_shown(*run.expected()), run.before()))};
}

}  // namespace

script::Datum evaluate_in(const judge::Run& run, std::string_view expression) {
  if (run.error()) throw Error(*run.error());
  script::NamedData names = mentioned_bodies(run.before(), expression, 0);
  for (const lesson::Parameter& parameter : run.setup().parameters()) {
    if (script::find(names, parameter.name) == nullptr && parameter.group) {
      names.push_back({parameter.name, script::Datum::list({})});
    }
  }
  std::ranges::move(mentioned_variables(run, expression), std::back_inserter(names));
  // The bodies afterwards follow those before, in one scene.
  scene::Scene both = run.before();
  if (expression.contains("after")) {
    names.push_back(
        {"after",
         {script::Record{"Scene", mentioned_bodies(run.after(), expression, both.bodies.size())}}});
    both.bodies.insert(both.bodies.end(), run.after().bodies.begin(), run.after().bodies.end());
  }
  if (!both.state.empty()) names.push_back({"state", {script::HostObject{scene::state_object}}});
  names.push_back({"result", run.result()});
  names.push_back({"truth", run.expected().value_or(run.result())});
  names.push_back({"agrees", {run.agrees()}});
  return scene::evaluate(expression, names, both);
}

std::string predicted_answer(const judge::Run& run) {
  return printed_answer(evaluate_in(run, run.setup().task()->ask), run);
}

std::string shown_answer(const judge::Run& run) {
  const lesson::Task& task = *run.setup().task();
  const script::Datum answer = evaluate_in(run, task.ask);
  std::string printed = printed_answer(answer, run);
  if (std::ranges::contains(task.choices, printed)) return printed;
  return printed_answer(with_numbers_as_shown(answer), run);
}

std::vector<std::string> prediction_choices(const judge::Run& run) {
  const lesson::Task& task = *run.setup().task();
  if (!task.choices.empty()) return task.choices;
  const lesson::TruthQuery& query = run.setup().truth();
  const bool names_a_side = query.form == lesson::AnswerForm::Side;
  if (task.ask == "result" && names_a_side) return {"left", "right", "top", "bottom", "None"};
  if (task.ask == "result" && query.form == lesson::AnswerForm::YesOrNo) return {"True", "False"};
  try {
    if (evaluate_in(run, task.ask).is<bool>()) return {"True", "False"};
    return {};
  } catch (const Error&) {
    return {};
  }
}

std::string quoted_answer(const judge::Run& run) {
  const std::string answer = shown_answer(run);
  const bool is_words = !answer.empty() && answer.front() >= 'a' && answer.front() <= 'z';
  return is_words ? fmt::format("“{}”", answer) : answer;
}

Feedback check_prediction(const judge::Run& run, std::string_view guess) {
  if (guess.find_first_not_of(" \t") == std::string_view::npos) {
    return {false, "Give an answer first."};
  }
  try {
    const std::string answer = predicted_answer(run);
    const bool chosen = std::ranges::contains(run.setup().task()->choices, answer) &&
                        std::ranges::contains(run.setup().task()->choices, guess);
    const bool correct = chosen ? guess == answer : is_typed_answer(guess, answer);
    return {correct, fmt::format("{}: the answer is {}.", correct ? "Right" : "Not quite",
                                 quoted_answer(run))};
  } catch (const Error& error) {
    return {false, "There is no answer in this scene: " + error.message()};
  }
}

Feedback check_goal(const judge::Run& run) {
  const lesson::Setup& setup = run.setup();
  if (!runs_as_given(setup) && !setup.playing_answer()) {
    return {false, "This task is about the page's own rule, as it was given."};
  }
  if (setup.task()->kind == lesson::TaskKind::Break) return check_break(run);
  try {
    if (evaluate_in(run, setup.task()->goal).truthy()) return {true, "That's it."};
    return {false, "Not yet."};
  } catch (const Error&) {
    return {false, "Not yet."};  // The function returned before it set a variable of the goal.
  }
}

bool runs_as_given(const lesson::Setup& setup) {
  return setup.page() != nullptr && setup.rule_id == setup.page()->rule &&
         (!setup.edited || setup.edited->text == setup.original_code().text);
}

}  // namespace hitbox::tasks
