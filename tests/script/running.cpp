#include "running.hpp"

#include <ranges>

#include <catch2/catch_test_macros.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/process.hpp"

namespace hitbox::test {
namespace {

template <typename Start>
Ran run_machine(const script::Source& source, const script::MachineOptions& options,
                const script::Resolver& resolver, Work slice, const Start& start) {
  Ran ran;
  try {
    const script::Program program(source, resolver);
    script::Machine machine(program, nullptr, options);
    start(program, machine);
    for (ran.slices = 1; !machine.run(slice);) ++ran.slices;
    ran.outcome = machine.outcome();
    ran.work = machine.work();
    ran.trace = machine.trace();
  } catch (const Error& error) {
    ran.outcome.error = error;
  }
  return ran;
}

}  // namespace

std::string Ran::transcript() const {
  if (!outcome.error) return outcome.output;
  return fmt::format("{}failed at line {}", outcome.output, outcome.error->place().line);
}

Ran run_script(const std::string& code, const script::MachineOptions& options, Work slice) {
  return run_source({"code.py", code}, options, slice);
}

Ran run_source(const script::Source& source, const script::MachineOptions& options, Work slice,
               const script::Resolver& resolver) {
  return run_machine(
      source, options, resolver, slice,
      [](const script::Program&, script::Machine& machine) { machine.start_script(); });
}

Ran run_function(const std::string& code, const script::Data& arguments,
                 const script::MachineOptions& options, const script::Resolver& resolver) {
  return run_machine({"code.py", code}, options, resolver, unsliced,
                     [&](const script::Program& program, script::Machine& machine) {
                       machine.start(program.entry("f", static_cast<int>(arguments.size())),
                                     arguments);
                     });
}

std::vector<std::string> cpython_transcripts(const std::vector<std::string>& scripts) {
  const TemporaryFolder folder;
  const std::string file =
      folder.write("scripts", fmt::to_string(fmt::join(scripts, std::string_view("\0", 1))));
  const Finished python =
      run_program({tool("python"), source_path("tests/script/run_in_cpython.py").string(), file});
  INFO(python.err);
  REQUIRE(python.status == 0);
  std::vector<std::string> transcripts;
  for (const auto part : std::views::split(python.out, '\0'))
    transcripts.emplace_back(std::string_view(part));
  transcripts.pop_back();
  REQUIRE(transcripts.size() == scripts.size());
  return transcripts;
}

}  // namespace hitbox::test
