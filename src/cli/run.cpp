#include "judge/run.hpp"

#include <memory>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "lesson/binding/notes.hpp"
#include "reading/narration.hpp"
#include "tasks/marking/conventions.hpp"

namespace hitbox::cli {
namespace {

using SharedRun = std::shared_ptr<const judge::Run>;

struct RunChoices {
  lesson::Request request;
  bool steps = false;
  bool json = false;
};

Place place_of_step(const judge::Run& run, std::size_t index) {
  return run.program()->place(run.trace()->steps()[index].site());
}

void print_run_json(const SharedRun& run, bool with_steps) {
  const scene::Scene& after = run->after();
  Json json{{"result", datum_json(run->result(), after)},
            {"truth", datum_json(run->truth().answer.value_or(script::Datum{}), after)},
            {"agrees", run->agrees()},
            {"steps", run->step_count()}};
  if (run->ruling() == judge::Ruling::TooClose) json["too_close"] = true;
  if (run->trace() != nullptr && run->trace()->truncated()) json["truncated"] = true;
  if (!run->outcome().output.empty()) json["output"] = run->outcome().output;
  if (run->error()) json["error"] = run->error()->what();
  if (const auto binding = run->setup().binding()) {
    json["function"] = binding->function;
    json["binding"] = Json::object();
    for (const auto& [name, value] : binding->links) json["binding"][name] = value;
    if (!binding->lines_left_out.empty()) json["left_out"] = binding->lines_left_out;
  }
  print_json_opening(json, after);
  if (!with_steps) return fmt::println("}}");

  // A million steps are too many to hold as JSON, so they are printed as they are made.
  fmt::print(R"(,"trace":[)");
  reading::narrate(run, [&](std::size_t step, const std::string& sentence) {
    const Place place = place_of_step(*run, step);
    fmt::print(R"({}{{"file":{},"line":{},"sentence":{}}})", step > 0 ? "," : "",
               json_text(place.file), place.line, json_text(sentence));
  });
  fmt::println("]}}");
}

void print_binding(const lesson::Binding& binding) {
  fmt::println("Running {}, with", binding.function);
  for (const lesson::Link& link : binding.links) {
    if (link.value != lesson::result_link) fmt::println("  {}", link_text(link));
  }
  if (!binding.lines_left_out.empty()) fmt::println("{}", left_out_text(binding));
  fmt::println("");
}

void print_steps(const SharedRun& run) {
  const std::size_t width = std::to_string(run->step_count()).size();
  reading::narrate(run, [&](std::size_t step, const std::string& sentence) {
    const Place place = place_of_step(*run, step);
    const bool imported = run->trace()->steps()[step].module != script::main_module;
    const std::string file =
        imported ? std::filesystem::path(place.file).filename().string() + " " : "";
    fmt::println("{:>{}}  {}line {:<3} {}", step + 1, width, file, place.line, sentence);
  });
  if (run->trace() != nullptr && run->trace()->truncated()) {
    fmt::println("Recording stopped at its limit here, and the run went on.");
  }
  if (run->step_count() > 0) fmt::println("");
}

void print_verdict(const SharedRun& run) {
  fmt::print("{}", run->outcome().output);
  if (run->error()) return;
  const reading::Verdict verdict =
      reading::verdict({run, std::max<std::size_t>(run->step_count(), 1)});
  fmt::println("{}", verdict.headline);
  if (!verdict.remark.empty()) fmt::println("{}", verdict.remark);
  if (!run->result_differs() || !run->setup().is_altered()) return;
  if (const std::string other = tasks::other_convention(run->setup()); !other.empty())
    fmt::println("{}", other);
}

Status run_rule(const RunChoices& choices) {
  const SharedRun run = judge::finished_run(open_request(course_on_disk(), choices.request).setup);
  if (choices.json) {
    print_run_json(run, choices.steps);
  } else {
    if (const auto binding = run->setup().binding()) print_binding(*binding);
    if (choices.steps) print_steps(run);
    print_verdict(run);
  }
  return run->error() ? code_failed(*run->error()) : Status::Done;
}

}  // namespace

Command run_command() {
  const auto choices = std::make_shared<RunChoices>();
  std::vector<Option> options = input_options(choices->request);
  options.push_back({"--steps", &choices->steps, "Print a sentence for each step"});
  options.push_back({"--json", &choices->json, "Print one JSON object"});
  return {"run", "Run a rule on a scene, and say whether geometry agrees", options,
          [choices] { return run_rule(*choices); }};
}

}  // namespace hitbox::cli
