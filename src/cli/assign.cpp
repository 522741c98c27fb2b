#include <memory>
#include <optional>
#include <string>

#include <fmt/format.h>

#include "app/homework/handout.hpp"
#include "cli/commands.hpp"

namespace hitbox::cli {
namespace {

struct AssignChoices {
  std::string lesson;
  std::string tasks;
  std::optional<std::filesystem::path> output;
  std::optional<std::string> site;
};

void tell(const std::string& note) {
  if (!note.empty()) fmt::println(stderr, "hitbox: {}", note);
}

Status assign(const AssignChoices& choices) {
  if (!choices.output && !choices.site)
    throw Error("give -o FILE.html, -o FILE.zip for SCORM, or --site URL for a link");
  const platform::Platform desktop = platform::desktop();
  const auto assignment =
      tasks::Assignment::of(course_on_disk().open(choices.lesson), ids_in(choices.tasks));
  if (choices.site) {
    const std::string address =
        app::site_from(*choices.site) + link_text(app::homework_link(*desktop.files, assignment));
    fmt::println("{}", address);
    tell(app::homework_link_warning(address, assignment));
  }
  if (choices.output) {
    app::check_handout_name(*choices.output);
    app::write_handout(*desktop.files, *choices.output, assignment, *desktop.fetch_page()());
    fmt::println("{}", choices.output->string());
  }
  tell(app::note_on_hidden_code(assignment));
  return Status::Done;
}

}  // namespace

Command assign_command() {
  const auto choices = std::make_shared<AssignChoices>();
  return {
      "assign",
      "Set a lesson's tasks as homework",
      {{.names = "LESSON",
        .target = &choices->lesson,
        .help = "A lesson's id or folder",
        .required = true},
       {"--tasks", &choices->tasks, "Only these tasks", "ID,ID"},
       {"-o,--output", &choices->output, "One page (.html), or a SCORM 1.2 package (.zip)", "FILE"},
       {"--site", &choices->site, "Print a link to the Hitbox Lab that is hosted here", "URL"}},
      [choices] { return assign(*choices); }};
}

}  // namespace hitbox::cli
