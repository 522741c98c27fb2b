#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/run.hpp"
#include "lesson/setup.hpp"
#include "scene/scene.hpp"

// Predict, drag and break tasks. Each is judged at once from a finished, traced run of its page.

namespace hitbox::tasks {

struct Feedback {
  bool correct = false;
  std::string sentence;
};

/// A task's expression in a run. It may use the bodies and groups as they were before, `after.name`
/// for them afterwards, the function's variables at its end, `result`, `truth` and `agrees`.
/// Throws `Error` if the run or the expression failed.
script::Datum evaluate_in(const judge::Run& run, std::string_view expression);

/// The answer to the page's predict task, as Python prints it. Throws likewise.
std::string predicted_answer(const judge::Run& run);

/// That answer for people to read: as its choice has it, or with numbers as the stage shows them.
std::string shown_answer(const judge::Run& run);
/// The same, with words in quotes, since "the answer is right" could be taken for praise.
std::string quoted_answer(const judge::Run& run);

/// What to offer: the task's own choices, or else those that the kind of answer implies, such as
/// True and False. If there are none, the answer is typed.
std::vector<std::string> prediction_choices(const judge::Run& run);

/// Takes a choice, or an answer as people type it: case, quotes and brackets do not matter. A
/// number may be a fraction, and needs only two decimals.
Feedback check_prediction(const judge::Run& run, std::string_view guess);

/// Whether the setup runs its page's own rule, unedited, so that the page's words are true of it.
bool runs_as_given(const lesson::Setup& setup);

/// Whether the run meets the page's drag or break task. Only the page's own rule can.
Feedback check_goal(const judge::Run& run);

}  // namespace hitbox::tasks
