// The command line as WebAssembly, so that tests can hold the page's layers against the desktop's.
// Its disk is in memory. See commands.mjs.

#include <bit>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include <emscripten/bind.h>

#include "cli/commands.hpp"
#include "cli/program.hpp"

namespace hitbox {

std::shared_ptr<platform::Files> platform::files_on_disk() {
  static const std::shared_ptr<Files> files = files_in_memory();
  return files;
}

platform::Platform platform::desktop() { return {.files = files_on_disk()}; }

cli::Command cli::window_command() {
  return {.action = []() -> Status { throw Error("there is no window here"); }};
}

namespace {

int run_command_line(const emscripten::val& given) {
  auto words = emscripten::vecFromJSArray<std::string>(given);
  std::vector<char*> arguments;
  arguments.reserve(words.size());
  for (std::string& word : words) arguments.push_back(word.data());
  return cli::run_program(static_cast<int>(arguments.size()), arguments.data());
}

void write_file(const std::string& name, const std::string& bytes) {
  const platform::Path path = platform::files_on_disk()->absolute(name);
  platform::files_on_disk()->make_folder(path.parent_path());
  platform::files_on_disk()->write(path, bytes);
}

emscripten::val read_file(const std::string& name) {
  const std::string bytes = platform::files_on_disk()->read(name);
  return emscripten::val::global("Uint8Array")
      .new_(emscripten::typed_memory_view(bytes.size(), bytes.data()));
}

bool& rounds_otherwise() {
  static bool is_on = false;
  return is_on;
}

/// What another maths library might give: a neighbour of the result, unless that looks exact.
double nudged(double result) {
  const auto bits = std::bit_cast<std::uint64_t>(result);
  constexpr std::uint64_t low_bits = 0xFFFF;
  if (!rounds_otherwise() || (bits & low_bits) == 0) return result;
  return std::bit_cast<double>(std::popcount(bits << 1) % 2 == 0 ? bits + 1 : bits - 1);
}

}  // namespace
}  // namespace hitbox

// The linker's --wrap sends each call of these functions here, and gives these names to them.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
#define NUDGE(name, parameters, arguments)    \
  extern "C" double __real_##name parameters; \
  extern "C" double __wrap_##name parameters { return hitbox::nudged(__real_##name arguments); }

NUDGE(acos, (double x), (x))
NUDGE(asin, (double x), (x))
NUDGE(atan, (double x), (x))
NUDGE(atan2, (double y, double x), (y, x))
NUDGE(cos, (double x), (x))
NUDGE(exp, (double x), (x))
NUDGE(hypot, (double x, double y), (x, y))
NUDGE(log, (double x), (x))
NUDGE(pow, (double x, double y), (x, y))
NUDGE(sin, (double x), (x))
NUDGE(tan, (double x), (x))
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

EMSCRIPTEN_BINDINGS(commands) {
  emscripten::function("runCommandLine", hitbox::run_command_line);
  emscripten::function("writeFile", hitbox::write_file);
  emscripten::function("readFile", hitbox::read_file);
  emscripten::function("roundOtherwise", +[](bool is_on) { hitbox::rounds_otherwise() = is_on; });
}
