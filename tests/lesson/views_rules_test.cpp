#include <algorithm>
#include <charconv>
#include <ranges>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include <catch2/catch_test_macros.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/embedded.hpp"
#include "base/overloaded.hpp"
#include "judge/run.hpp"
#include "reading/view_context.hpp"
#include "support/process.hpp"
#include "tasks/marking/scene_maker.hpp"
#include "views/listing.hpp"

// Each shipped rule is translated, run on seeded scenes by a driver in views_drivers/, and held
// against the interpreter. Scenes and outcomes travel as words with spaces between them.
#include "support/paths.hpp"

namespace hitbox::lesson {
namespace {

constexpr int scenes_per_rule = 30;

std::string body_words(const scene::Body& body) {
  const Overloaded details{
      [](const geometry::Point&) { return std::string(); },
      [](const geometry::Box& box) { return fmt::format("{} {}", box.w, box.h); },
      [](const geometry::TurnedBox& box) {
        return fmt::format("{} {} {}", box.w, box.h, box.angle);
      },
      [](const geometry::Circle& circle) { return fmt::format("{}", circle.r); },
      [](const geometry::Segment& line) { return fmt::format("{} {}", line.x2, line.y2); },
      [](const geometry::Polygon& polygon) {
        std::string words = std::to_string(polygon.points.size());
        for (const Vec2 point : polygon.points) words += fmt::format(" {} {}", point.x, point.y);
        return words;
      },
      [](const geometry::Sprite& sprite) {
        std::string words = std::to_string(sprite.pixels.rows());
        for (int row = 0; row < sprite.pixels.rows(); ++row) {
          words += ' ';
          for (int column = 0; column < sprite.pixels.columns(); ++column) {
            words += sprite.pixels.lit(column, row) ? '#' : '.';
          }
        }
        return words;
      },
  };
  const Vec2 at = geometry::position(body.shape);
  return fmt::format("{} {} {} {} {} {:d} {} ", name_of(geometry::kind_of(body.shape)), at.x, at.y,
                     body.velocity.x, body.velocity.y, body.alive, std::visit(details, body.shape));
}

std::string datum_words(const script::Datum& datum) {
  if (const auto* body = datum.get_if<script::HostObject>())
    return fmt::format("body {} ", body->index);
  if (const auto* text = datum.get_if<std::string>()) return *text + " ";
  if (datum.items() == nullptr) return script::repr(datum) + " ";
  std::string words = fmt::format("list {} ", datum.items()->size());
  for (const script::Datum& item : *datum.items()) words += datum_words(item);
  return words;
}

std::string moment_words(const scene::Scene& scene, const script::Data& arguments) {
  std::string words = fmt::format("{} ", scene.bodies.size());
  for (const scene::Body& body : scene.bodies) words += body_words(body);
  return words + datum_words(script::Datum::list(arguments));
}

/// With each number in one spelling.
std::string plain_words(const std::string& line) {
  std::istringstream stream(line);
  std::string words;
  for (std::string word; stream >> word;) {
    double number = 0;
    const char* const end = word.data() + word.size();
    const bool is_number = std::from_chars(word.data(), end, number).ptr == end;
    words += (is_number ? fmt::format("{}", number + 0.0) : word) + ' ';
  }
  return words;
}

struct TranslatedRule {
  std::string name;
  std::string owner;  ///< The class, if its function is a method.
  std::string function;
  std::string program;
  std::vector<std::string> inputs;
  std::vector<std::string> outcomes;
};

Setup setup_that_fits(const Course& course, const LessonPointer& lesson, const Rule& rule) {
  Setup setup = Setup::of_lesson(course, lesson);
  for (std::size_t page = 0; page < lesson->pages.size() && !fits(rule.parameters, setup.scene);
       ++page) {
    setup.scene = lesson->load_scene(lesson->pages[page].scene);
  }
  setup.rule_id = rule.id;
  return setup;
}

TranslatedRule translate_rule(Setup setup, views::Language language) {
  const script::Program program = setup.program();
  const auto entry = program.entry(setup.function(), static_cast<int>(setup.parameters().size()));
  const script::FunctionInfo& function = program.functions()[entry.function];
  TranslatedRule rule{setup.lesson->id + "/" + setup.rule_id, function.owner, function.name};
  INFO(rule.name);
  rule.program =
      views::program_text(program.module(), language, reading::view_context(setup, program));
  const SceneKeys keys{.dead = true};
  tasks::SceneMaker maker(setup.parameters(),
                          tasks::model_scenes(*setup.lesson, setup.scene, setup.parameters(), keys),
                          keys, 4);
  for (int count = 0; count < scenes_per_rule; ++count, setup.scene = maker.next()) {
    const script::Data arguments = as_data(arguments_for(setup.parameters(), setup.scene));
    scene::Call call(program, entry, setup.scene, arguments);
    if (call.finish().error) continue;
    rule.inputs.push_back(moment_words(setup.scene, arguments));
    rule.outcomes.push_back(datum_words(call.outcome().result) +
                            moment_words(call.scene(), call.arguments()));
  }
  REQUIRE(rule.inputs.size() > scenes_per_rule / 3);
  return rule;
}

std::vector<TranslatedRule> translate_shipped_rules(views::Language language) {
  const Course course{test::disk()};
  std::vector<TranslatedRule> rules;
  for (const LessonPointer& lesson : course.lessons()) {
    for (const Rule& rule : lesson->rules) {
      rules.push_back(translate_rule(setup_that_fits(course, lesson, rule), language));
    }
  }
  return rules;
}

void check_outcomes(const std::vector<TranslatedRule>& rules, test::Command driver) {
  const test::TemporaryFolder folder;
  std::string scenes;
  for (const TranslatedRule& rule : rules) {
    scenes += fmt::format("{}\n{}\n", rule.inputs.size(), fmt::join(rule.inputs, "\n"));
  }
  driver.push_back(folder.write("scenes.txt", scenes));
  const test::Finished finished = test::run_program(driver);
  INFO(finished.err);
  std::istringstream lines(finished.out);
  for (const TranslatedRule& rule : rules) {
    for (const auto& [input, outcome] : std::views::zip(rule.inputs, rule.outcomes)) {
      std::string line;
      std::getline(lines, line);
      CAPTURE(rule.name, input);
      REQUIRE(plain_words(line) == plain_words(outcome));
    }
  }
}

std::string driver_text(std::string_view name) {
  return test::read_file(test::source_path("tests/lesson/views_drivers") / name);
}

/// One copy of the bodies for all the rules keeps the compile short.
std::string without_cpp_prelude(std::string program) {
  for (const auto part :
       std::views::split(embedded_file("assets/views/cpp.txt"), std::string_view("//: "))) {
    std::string_view text(part);
    text.remove_prefix(text.find('\n') + 1);
    if (const auto at = program.find(text); at != std::string::npos) program.erase(at, text.size());
  }
  return program;
}

views::Listing rule_listing(std::string_view lesson, std::string rule, views::Language language) {
  const Course course{test::disk()};
  Setup setup = Setup::of_lesson(course, course.find(lesson));
  setup.rule_id = std::move(rule);
  const script::Program program = setup.program();
  return views::make_listing(program.module(), language, reading::view_context(setup, program));
}

}  // namespace

TEST_CASE("views: every shipped rule does in node what it does in the interpreter") {
  const auto rules = translate_shipped_rules(views::Language::JavaScript);
  std::string script = driver_text("driver.js");
  for (const TranslatedRule& rule : rules) {
    const std::string owner = rule.owner.empty() ? "" : fmt::format("new {}().", rule.owner);
    script += fmt::format("{{\n{}\ndrive((name) => eval(name), (...all) => {}{}(...all));\n}}\n",
                          rule.program, owner, rule.function);
  }
  const test::TemporaryFolder folder;
  check_outcomes(rules, {test::tool("node"), folder.write("rules.js", script)});
}

TEST_CASE("views: every shipped rule does in C++ what it does in the interpreter") {
  const auto rules = translate_shipped_rules(views::Language::Cpp);
  std::string source =
      std::string(embedded_file("assets/views/cpp.txt")) + driver_text("driver.txt");
  std::string calls;
  for (const auto& [index, rule] : std::views::enumerate(rules)) {
    source += fmt::format("namespace rule{} {{\n{}}}\n", index, without_cpp_prelude(rule.program));
    calls += fmt::format("  drive(&rule{}::{}{});\n", index,
                         rule.owner.empty() ? "" : rule.owner + "::", rule.function);
  }
  source += fmt::format("int main(int, char** words) {{\n  input.open(words[1]);\n{}}}\n", calls);
  const test::TemporaryFolder folder;
  const test::Finished built = test::run_program(
      {test::compiler(), "-std=c++17", "-D_GLIBCXX_ASSERTIONS", "-ffp-contract=off",
       folder.write("rules.cpp", source), "-o", folder / "rules"});
  INFO(built.err.substr(0, 3000));
  REQUIRE(built.status == 0);
  check_outcomes(rules, {folder / "rules"});
}

TEST_CASE("views: every shipped rule does in Java what it does in the interpreter") {
  const auto rules = translate_shipped_rules(views::Language::Java);
  const std::string_view prelude = embedded_file("assets/views/java.txt");
  std::string source =
      std::string(prelude.substr(0, prelude.find("//: floor_mod"))) + driver_text("Driver.java");
  std::string calls;
  for (const auto& [index, rule] : std::views::enumerate(rules)) {
    const std::string_view opening = "class Rule {";
    source += fmt::format("class Rule{} {{{}", index,
                          rule.program.substr(rule.program.find(opening) + opening.size()));
    calls +=
        fmt::format("Driver.drive(new Rule{}(){}, \"{}\");\n", index,
                    rule.owner.empty() ? "" : fmt::format(".new {}()", rule.owner), rule.function);
  }
  source += fmt::format(
      "class Main {{ public static void main(String[] words) throws Exception {{\n"
      "Driver.input = new Scanner(new java.io.File(words[0]));\n{}}} }}\n",
      calls);
  const test::TemporaryFolder folder;
  const test::Finished built =
      test::run_program({test::tool("javac"), folder.write("Main.java", source)});
  INFO(built.err.substr(0, 3000));
  REQUIRE(built.status == 0);
  check_outcomes(rules, {test::tool("java"), "-cp", folder / "", "Main"});
}

TEST_CASE("views: a note says what another language would do, only where Python differs") {
  using enum views::Language;
  const Course course{test::disk()};
  std::set<std::string> noted;
  for (const LessonPointer& lesson : course.lessons()) {
    for (const Rule& rule : lesson->rules) {
      if (!rule_listing(lesson->id, rule.id, Cpp).notes.empty()) noted.insert(rule.id);
    }
  }
  CHECK(noted == std::set<std::string>{"no-lower-bound", "remove-while-looping"});
  CHECK(rule_listing("shield-erosion", "no-lower-bound", JavaScript)
            .notes.at(0)
            .contains("undefined"));
}

}  // namespace hitbox::lesson
