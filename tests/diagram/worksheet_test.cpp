#include "diagram/worksheet.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "base/words.hpp"
#include "diagram/listing.hpp"
#include "diagram/slides/shots.hpp"
#include "diagram/texts.hpp"
#include "diagram/worksheet/paper_words.hpp"
#include "figure/groups.hpp"

namespace hitbox::diagram {
namespace {

using Catch::Matchers::ContainsSubstring;
using Pages = WorksheetOptions::Pages;

std::vector<figure::Slide> sheets(std::string_view lesson, const WorksheetOptions& options) {
  const lesson::Course course;
  return draw_worksheet(course, *course.find(lesson), views::Language::Python, options).finish();
}

std::string words_on(std::span<const figure::Slide> pages,
                     figure::Role role = figure::Role::Paragraph) {
  std::string words;
  for (const figure::Slide& page : pages) {
    for (const figure::Passage& passage : passages_of(page.picture))
      words += passage.role == role ? passage.text + "\n" : "";
  }
  return words;
}

}  // namespace

TEST_CASE("every worksheet is clear, with no text under 9 points and nothing to drag") {
  for (const std::string& id : lesson::Course::ids()) {
    CAPTURE(id);
    const std::vector<figure::Slide> pages = sheets(id, {Pages::Both});
    double smallest = 100;
    for (const figure::Slide& page : pages) {
      const std::string fault = test::text_fault(figure::flatten(page));
      CAPTURE(fault);
      CHECK(fault.empty());
      for (const figure::Item& item : page.picture.items) {
        if (const auto* text = std::get_if<figure::Text>(&item))
          smallest = std::min(smallest, text->font.size);
      }
    }
    CHECK(smallest >= 9);
    CHECK(std::ranges::none_of(pages, [](const figure::Slide& page) {
      return test::has_text(page.picture, "turn me") ||
             test::has_text(page.picture, "0 to 1: drag it");
    }));
    const std::string words = lower_case(words_on(pages));
    for (const char* word : {"drag", "press "}) CHECK_FALSE(words.contains(word));
    if (id != "spaces") CHECK_FALSE(words.contains("click"));  // That lesson is about clicks.
    CHECK(pages.back().title.text.starts_with("Answers"));
  }
}

TEST_CASE("a task that asks for code has a page to itself, with all of its code") {
  const lesson::Course course;
  for (const lesson::LessonPointer& lesson : course.lessons()) {
    for (const auto& [question, answer] : page_shots(course, *lesson).finish()) {
      const lesson::Task* task = question.moment.run->setup().task();
      if (task == nullptr || task->against.empty()) continue;
      CAPTURE(lesson->id, task->id);
      const auto signs = [](std::string code) {
        std::erase_if(code, [](char letter) { return letter == ' ' || letter == '\n'; });
        return code;
      };
      const ListingOptions endless{{0, 0, 2000, 1e5}, {}, views::Language::Python};
      const figure::Slide whole{draw_listing({question.moment.run, 0}, endless).figure};
      CHECK(signs(words_on(sheets(lesson->id, {.tasks = {task->id}}), figure::Role::Code)) ==
            signs(words_on({&whole, 1}, figure::Role::Code)));
    }
  }
  const std::vector<figure::Slide> pages = sheets("point-box", {});
  CHECK_THAT(words_on({&pages.back(), 1}), ContainsSubstring("Q11.") && !ContainsSubstring("Q10."));
  CHECK_THAT(words_on(pages), ContainsSubstring("The code is beside Q3."));
  CHECK_FALSE(words_on({&pages.back(), 1}, figure::Role::Code).contains("left_ok"));
}

TEST_CASE("a worksheet has the tasks that are chosen, and never one that is done by playing") {
  const lesson::LessonPointer lesson = lesson::Course().find("point-box");
  const std::string words = words_on(
      sheets("point-box", {.tasks = {lesson->pages[4].task->id, lesson->pages[0].task->id}}));
  CHECK_THAT(words, ContainsSubstring("Q1. A game cannot see") &&
                        ContainsSubstring("Q2. Is 16 inside?") && !ContainsSubstring("Q3"));
  CHECK_THROWS_WITH(sheets("point-box", {.tasks = {"none"}}), ContainsSubstring("none"));
  CHECK_FALSE(words_on(sheets("breakout", {})).contains("Sixty"));
  CHECK_THROWS_WITH(sheets("coins", {.tasks = {"drive-the-tank"}}), ContainsSubstring("playing"));
}

TEST_CASE("each variant has other numbers, and a key of its own that can be printed alone") {
  const auto variant = [](int number, Pages pages) {
    return sheets("bounce-side", {pages, {}, number});
  };
  CHECK(words_on(variant(1, Pages::Questions)) == words_on(variant(1, Pages::Questions)));
  CHECK(words_on(variant(1, Pages::Questions)) != words_on(variant(2, Pages::Questions)));
  CHECK(words_on(variant(1, Pages::Key)) != words_on(variant(2, Pages::Key)));
  CHECK(variant(2, Pages::Key).front().title.text.starts_with("Answers: Variant 2"));
  CHECK(words_on(variant(2, Pages::Both)) ==
        words_on(variant(2, Pages::Questions)) + words_on(variant(2, Pages::Key)));
}

TEST_CASE("words for paper lose what needs a screen, a sentence at a time") {
  CHECK(text_for_paper("It is `a.x`. **Drag the ball.** Why?\n\nPress M.") == "It is `a.x`. Why?");
  CHECK(text_for_paper("```\nx = 1\n\npress(x)\n```") == "```\nx = 1\n\npress(x)\n```");
  CHECK(text_for_paper("Drag the alien. It eats.") == "Move the alien. It eats.");
  lesson::Page page{.text = "`a[-1]` is last. The ball is at 4. It hits. Why?",
                    .task = lesson::Task()};
  CHECK(text_for_variant(page) == "`a[-1]` is last. Why?");
  page.task->any_scene = "Give 2 decimals.";
  CHECK(text_for_variant(page) == "Give 2 decimals.");
  CHECK(prompt_for_paper("Drag it out. Watch `x`.") == "Move it out.");
}

}  // namespace hitbox::diagram
