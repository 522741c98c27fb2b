#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include "random_programs.hpp"
#include "running.hpp"
#include "support/paths.hpp"

namespace hitbox::test {
namespace {

/// Each starts with a line "# --- its name", and is meant to fail if that starts "error".
std::vector<std::string> written_scripts() {
  std::vector<std::string> scripts;
  for (const auto& file :
       std::filesystem::directory_iterator(source_path("tests/script/scripts"))) {
    const std::string text = read_file(file.path());
    for (std::size_t start = 0; start < text.size();) {
      const std::size_t end = std::min(text.find("\n# --- ", start), text.size() - 1) + 1;
      scripts.push_back(text.substr(start, end - start));
      start = end;
    }
  }
  return scripts;
}

void check_every_way_of_running(const std::string& code, const std::string& expected) {
  const Ran plain = run_script(code);
  INFO(code << plain.error());
  CHECK(plain.transcript() == expected);
  for (const Ran& other : {run_script(code, {}, 7), run_script(code, {.traced = true})}) {
    CHECK(other.outcome.output == plain.outcome.output);
    CHECK(other.error() == plain.error());
    CHECK(other.work == plain.work);
  }
}

}  // namespace

TEST_CASE("scripts print what CPython prints, whether whole, sliced or traced") {
  const std::vector<std::string> scripts = written_scripts();
  REQUIRE(scripts.size() >= 150);
  const std::vector<std::string> expected = cpython_transcripts(scripts);
  for (std::size_t index = 0; index < scripts.size(); ++index) {
    CAPTURE(scripts[index]);
    CHECK(expected[index].contains("failed at line") == scripts[index].starts_with("# --- error"));
    check_every_way_of_running(scripts[index], expected[index]);
  }
}

TEST_CASE("random programs print what CPython prints, whether whole, sliced or traced") {
  std::vector<std::string> programs(250);
  for (unsigned seed = 0; seed < programs.size(); ++seed) programs[seed] = random_program(seed);
  const std::vector<std::string> expected = cpython_transcripts(programs);
  const auto failures =
      std::ranges::count_if(expected, [](auto& text) { return text.contains("failed"); });
  CHECK(failures > 0);
  CHECK(failures < 100);
  for (std::size_t seed = 0; seed < programs.size(); ++seed) {
    CAPTURE(seed);
    check_every_way_of_running(programs[seed], expected[seed]);
  }
}

TEST_CASE("the last step of a random program's trace has the variables that it prints") {
  for (unsigned seed = 0; seed < 100; ++seed) {
    const Ran ran = run_function(random_program(seed), {}, {.traced = true});
    CAPTURE(seed);
    REQUIRE(ran.trace);
    CHECK(ran.transcript() == run_function(random_program(seed)).transcript());
    if (ran.outcome.error) continue;
    const std::size_t last = ran.trace->steps().size() - 1;
    std::string line;
    for (const script::Variable& variable : ran.trace->variables(0, last)) {
      const script::Datum value = ran.trace->value(variable.value, last, 10'000);
      const auto* text = value.get_if<std::string>();
      const auto* box = value.get_if<script::Record>();
      line += text != nullptr ? *text : repr(box != nullptr ? *find(box->fields, "n") : value);
      line += box != nullptr ? "\n" : " ";
    }
    CAPTURE(line, ran.outcome.output);
    CHECK(ran.outcome.output.ends_with(line));
  }
}

}  // namespace hitbox::test
