#include "diagram/listing.hpp"

#include <catch2/catch_test_macros.hpp>

#include "diagram/texts.hpp"
#include "reading/runs.hpp"

namespace hitbox::diagram {
namespace {

const ListingOptions roomy_listing{.area = {0, 0, 800, 900}};

/// The value at the right of each row, or "".
std::vector<std::string> values_beside(const reading::Moment& moment) {
  const Listing listing = draw_listing(moment, roomy_listing);
  std::vector<std::string> values(listing.rows.size());
  for (const test::DrawnText& text : test::texts_in(listing.figure)) {
    for (std::size_t row = 0; row < values.size(); ++row) {
      if (text.area.right() > 770 && listing.rows[row].area.contains(text.area))
        values[row] = text.text;
    }
  }
  return values;
}

const test::Trial counting_trial = test::ball_in_brick(R"(def handle_collision(ball, brick):
    left = ball.right - brick.left
    for n in range(2):
        if (n < 1
                and left > 3):
            left += 10
    return left
)");

}  // namespace

TEST_CASE("each line shows its value, and only once that is known") {
  using Values = std::vector<std::string>;
  CHECK(values_beside(counting_trial.at(0)) == Values(7));
  CHECK(values_beside(counting_trial.at(6)) == Values{"", "4", "0", "0 < 1 true", "4 > 3 true", "",
                                                      ""});  // The present line has its working.
  // A new turn of the loop clears the values of the last.
  CHECK(values_beside(counting_trial.at(7)) == Values{"", "4", "1", "", "", "", ""});
  CHECK(values_beside(counting_trial.at_end()) ==
        Values{"", "4", "1", "1 < 1 false", "skipped", "", "14"});

  reading::Moment hidden = counting_trial.at_end();
  hidden.hidden = true;
  CHECK(values_beside(hidden) == Values(7));
}

TEST_CASE("a click on a line runs to its next step, or goes back to its first") {
  const auto step_of_row = [](std::size_t now, std::size_t row) {
    return draw_listing(counting_trial.at(now), roomy_listing).rows.at(row).step;
  };
  CHECK(step_of_row(0, 2) == 3);
  CHECK(step_of_row(3, 2) == 7);
  CHECK(step_of_row(8, 1) == 2);
}

TEST_CASE("a field in the code points at its body's edge") {
  const reading::Moment moment = counting_trial.at_end();
  const Listing listing = draw_listing(moment, roomy_listing);
  const auto texts = test::texts_in(listing.figure);
  const auto field = std::ranges::find(texts, "right", &test::DrawnText::text);
  REQUIRE(field != texts.end());
  CHECK(focus_at(listing.targets, field->area.center()) ==
        Focus{moment.run->before().index_of("ball"), "right"});
}

TEST_CASE("a listing that remembers its code follows each change of rule and language") {
  CodeMemo memo;
  for (const char* id : {"bounce-side", "box-box", "bounce-side"}) {
    const reading::Moment moment = test::Trial{id}.at_end();
    for (const views::Language language : views::languages) {
      ListingOptions options = roomy_listing;
      options.language = language;
      const figure::Figure afresh = draw_listing(moment, options).figure;
      options.memo = &memo;
      for (int time = 0; time < 2; ++time) CHECK((draw_listing(moment, options).figure == afresh));
    }
  }
}

TEST_CASE("code that does not compile is shown as it was typed") {
  const reading::Moment broken =
      test::ball_in_brick("def handle_collision(ball, brick):\r\n  return (\r\n").at_end();
  CHECK(test::has_text(draw_listing(broken, roomy_listing).figure, "  2   return ("));
}

TEST_CASE("a short, narrow listing keeps the current line in sight and cuts nothing off") {
  const ListingOptions cramped{.area = {0, 0, 340, 160}, .style = {.em = 14}};
  for (const char* id : {"bounce-side", "coins", "shield-erosion"}) {
    const auto run = test::Trial{id}.run();
    for (std::size_t step = 1; step <= run->step_count(); ++step) {
      const figure::Figure figure = draw_listing({run, step}, cramped).figure;
      const std::string fault = test::text_fault(figure);
      CAPTURE(id, step, fault);
      REQUIRE(fault.empty());
      REQUIRE(std::ranges::any_of(figure.items, [&](const figure::Item& item) {
        const auto* box = std::get_if<figure::Box>(&item);
        return box != nullptr && box->fill == cramped.style.colors().highlight &&
               cramped.area.contains(box->rect);
      }));
    }
  }
}

TEST_CASE("a comparison of two close numbers shows the digits that decide it") {
  const auto trial = test::ball_in_brick(
      "def handle_collision(a, b):\n    c = 0.3 < 0.1 + 0.2\n    d = 1 / 3 < 0.334\n");
  CHECK(values_beside(trial.at_end()) ==
        std::vector<std::string>{"", "0.3 < 0.30000000000000004 true", "0.333 < 0.334 true"});
}

TEST_CASE("the step before an error shows its value, and the error's line shows none") {
  const auto trial =
      test::ball_in_brick("def handle_collision(a, b):\n    c = 2 + 2\n    d = c / 0\n");
  CHECK(trial.run()->step_count() == 3);
  CHECK(values_beside(trial.at(2)) == std::vector<std::string>{"", "4", ""});
  CHECK(values_beside(trial.at(3)) == std::vector<std::string>{"", "4", ""});
}

}  // namespace hitbox::diagram
