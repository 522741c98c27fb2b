#include <memory>
#include <optional>
#include <string>

#include <fmt/format.h>

#include "base/items.hpp"
#include "base/words.hpp"
#include "cli/commands.hpp"
#include "lesson/plain_code.hpp"
#include "reading/view_context.hpp"
#include "tasks/starter/starter.hpp"
#include "views/listing.hpp"

namespace hitbox::cli {
namespace {

struct CodeChoices {
  lesson::Request request;
  std::optional<std::string> language;
  std::optional<std::string> task;
  std::optional<std::string> library;
};

lesson::Setup setup_for_code(const CodeChoices& choices) {
  const lesson::Course course = course_on_disk();
  lesson::Request request = choices.request;
  if (choices.task) {
    const lesson::LessonPointer lesson =
        lesson::open_request(course, {request.lesson}).setup.lesson;
    const std::size_t page = lesson->page_of_task(*choices.task);
    const lesson::TaskKind kind = lesson->pages[page].task->kind;
    if (kind != lesson::TaskKind::Write && kind != lesson::TaskKind::Repair) {
      throw Error(fmt::format(
          "\"{}\" is a {} task, which has no code to start from; --page {} prints its page's rule",
          *choices.task, name_of(kind), page + 1));
    }
    request.page = static_cast<int>(page) + 1;
  }
  return lesson::open_request(course, request).setup;
}

Status print_starter(const CodeChoices& choices) {
  if (choices.language) throw Error("--for chooses the language itself, so drop --language");
  const lesson::Request& request = choices.request;
  lesson::Setup setup = setup_for_code(choices);
  const bool is_chosen = setup.page_index || setup.edited || request.rule || request.scene ||
                         !request.settings.empty() || request.lesson.ends_with(".toml");
  if (!is_chosen) setup = tasks::usual_starter(setup);
  const auto* library =
      find_item(tasks::starter_libraries, *choices.library, &tasks::StarterLibrary::name);
  try {
    fmt::print("{}", library->game(setup));
  } catch (const Error& error) {
    return code_failed(error);
  }
  return Status::Done;
}

Status print_code(const CodeChoices& choices) {
  if (choices.library) return print_starter(choices);
  const lesson::Setup setup = setup_for_code(choices);
  const views::Language language = *views::find_language(choices.language.value_or("python"));
  try {
    const script::Program program = setup.program();
    const views::Context context = reading::view_context(setup, program);
    const bool is_to_edit = choices.task && (language == views::Language::JavaScript ||
                                             language == views::Language::Java);
    const std::string text =
        is_to_edit ? views::translated_source(program.module(), language, context).text
                   : views::program_text(program.module(), language, context);
    const bool is_starter = choices.task && language == views::Language::Python;
    fmt::print("{}", is_starter ? lesson::PlainCode(text).text : text);
  } catch (const Error& error) {
    return code_failed(error);
  }
  return Status::Done;
}

}  // namespace

Command code_command() {
  const auto choices = std::make_shared<CodeChoices>();
  std::vector<Option> options = input_options(choices->request);
  options.push_back(language_option(choices->language, "The language to print it in (python)"));
  options.push_back({"--task", &choices->task, "Print the code that this task starts from", "ID"});
  options.push_back({"--for", &choices->library, "Print a small whole game for this library",
                     "LIBRARY", false,
                     as_words(tasks::starter_libraries, &tasks::StarterLibrary::name)});
  return {"code", "Print a rule, or a task's stub, complete enough to run", options,
          [choices] { return print_code(*choices); }};
}

}  // namespace hitbox::cli
