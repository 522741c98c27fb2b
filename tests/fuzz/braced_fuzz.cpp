#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>

#include "lesson/binding/binding.hpp"
#include "lesson/setup.hpp"
#include "script/machine.hpp"
#include "views/listing.hpp"

namespace {

namespace script = hitbox::script;

constexpr script::Limits few_resources{300'000, 2 * hitbox::megabyte, 60, 2'000};

/// Nothing, if it reaches a limit, which it may do an instruction sooner when it is traced.
std::optional<std::string> transcript_of(const script::Program& program, bool traced) {
  script::Machine machine(program, nullptr, {traced, few_resources});
  machine.start_script();
  while (!machine.run(traced ? 50 : few_resources.work)) {
  }
  const script::Outcome& outcome = machine.outcome();
  if (outcome.hit_limit) return std::nullopt;
  return outcome.output + (outcome.error ? outcome.error->what() : "");
}

void try_as(const script::Source& source) try {
  make_listing(script::parse(source), hitbox::views::Language::Pseudocode);
  const script::Program program(source);
  const auto plain = transcript_of(program, false);
  const auto traced = transcript_of(program, true);
  if (plain && traced && plain != traced) std::abort();
} catch (const hitbox::Error& error) {
  if (error.place().line == 0) std::abort();
}

void try_binding(const script::Source& source) try {
  static const hitbox::lesson::Course course;
  static const auto page = hitbox::lesson::open_request(course, {.lesson = "box-box"}).setup;
  hitbox::lesson::bind(source, signature_of(page.lesson->rules.front()),
                       [](const std::string&) { return false; }, {});
} catch (const hitbox::Error&) {
  return;
}

}  // namespace

/// Any bytes, as JavaScript, Java or Processing, give an `Error` with a place, or code that can be
/// listed and does the same whether traced or not.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  for (const char* file : {"fuzz.js", "Fuzz.java", "fuzz.pde"}) try_as({file, text});
  for (const char* file : {"fuzz.js", "fuzz.pde"}) try_binding({file, text});
  return 0;
}
