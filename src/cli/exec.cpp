#include <cstdio>
#include <functional>
#include <memory>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "script/machine.hpp"

namespace hitbox::cli {
namespace {

constexpr Work script_work_factor = 30;
constexpr Work work_between_flushes = 20'000'000;

Status execute_script(const script::Program& program) {
  script::MachineOptions options;
  options.limits.work *= script_work_factor;
  script::Machine machine(program, nullptr, options);
  machine.start_script();
  for (bool ended = false; !ended;) {
    ended = machine.run(work_between_flushes);
    fmt::print("{}", ended ? machine.outcome().output : machine.take_output());
    std::fflush(stdout);
  }
  return machine.outcome().error ? code_failed(*machine.outcome().error) : Status::Done;
}

}  // namespace

Command exec_command() {
  const auto file = std::make_shared<std::optional<std::filesystem::path>>();
  return {"exec",
          "Run a plain Python script, untraced",
          {{.names = "FILE", .target = file.get(), .help = "The script", .required = true}},
          [file] {
            const script::Source source = lesson::read_code(*platform::files_on_disk(), **file);
            std::optional<script::Program> program;
            try {
              program.emplace(source,
                              std::bind_front(&lesson::Course::imported_code, lesson::Course()));
            } catch (const Error& error) {
              return code_failed(error);
            }
            return execute_script(*program);
          }};
}

}  // namespace hitbox::cli
