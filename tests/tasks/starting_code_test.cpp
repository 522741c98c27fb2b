#include <catch2/catch_test_macros.hpp>

#include "judge/run.hpp"
#include "lesson/plain_code.hpp"
#include "reading/view_context.hpp"
#include "views/listing.hpp"

namespace hitbox::tasks {

TEST_CASE("starting code has no hints, and keeps an import that it uses") {
  const lesson::PlainCode plain(
      "from hitbox import Box\n\n\ndef f(a: Box, n: int = 2) -> list[tuple[float, float]]:\n"
      "    hit: list[Box] = []\n    return hit\n");
  CHECK(plain.text == "def f(a, n = 2):\n    hit = []\n    return hit\n");
  CHECK(plain.line_for(5) == 2);
  CHECK(lesson::PlainCode("from hitbox import Box\nb: Box = Box()\n").text ==
        "from hitbox import Box\nb = Box()\n");
  CHECK(lesson::PlainCode("def f(a: Box\n").text == "def f(a: Box\n");
}

TEST_CASE("every page's code, as the editor has it, runs alike and reads in every language") {
  const lesson::Course course;
  for (const lesson::LessonPointer& lesson : course.lessons()) {
    for (std::size_t page = 0; page < lesson->pages.size(); ++page) {
      CAPTURE(lesson->id, page + 1);
      const lesson::Setup given = lesson::Setup::of_page(course, lesson, page);
      lesson::Setup plain = given;
      plain.edited = {given.code().file, lesson::PlainCode(given).text};
      CHECK_FALSE(plain.code().text.contains("->"));
      const auto run = judge::finished_run(plain, judge::Tracing::Off);
      CHECK(run->result() == judge::finished_run(given, judge::Tracing::Off)->result());
      const script::Program program = plain.program();
      for (const views::Language language : views::languages) {
        const std::string refusal =
            make_listing(program.module(), language, reading::view_context(plain, program)).refusal;
        CAPTURE(refusal);
        CHECK(refusal.empty());
      }
    }
  }
}

}  // namespace hitbox::tasks
