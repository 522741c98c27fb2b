#include "reading/narration.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "reading/runs.hpp"

namespace hitbox::reading {
namespace {

std::vector<std::string> sentences_of(const std::shared_ptr<const judge::Run>& run) {
  std::vector<std::string> said;
  for (std::size_t step = 1; step <= run->step_count(); ++step)
    said.push_back(sentence({run, step}));
  return said;
}

}  // namespace

TEST_CASE("code with no comments gets a sentence for every step") {
  const auto run = test::ball_in_brick(R"(
def handle_collision(b, wall):
    depth = b.x + b.w - wall.x
    if b.bottom < wall.top and depth > 0:
        return None
    least = min(depth, 7)
    if 0 < least <= 4:
        b.vx = -b.vx
    wall.alive = False
    return "left"
)")
                       .run();
  CHECK(sentences_of(run) ==
        std::vector<std::string>{
            "Start handle_collision, with ball as b and brick as wall.",
            "depth is set to 4: how far it is from the brick's left edge to the ball's right edge.",
            "Is the ball's bottom edge (39) above the brick's top edge (14)? No, so the rest is "
            "not checked.",
            "least is set to 4, the smaller of 4 and 7.",
            "Is least (4) more than 0 and at most 4? Yes.",
            "The ball's vx changes from 6 to −6.",
            "The brick is no longer alive.",
            "handle_collision gives back \"left\".",
        });
}

TEST_CASE("a long list or dict is said as how many items it has") {
  const auto said = sentences_of(test::ball_in_brick(R"(
def count(few, many): pass
def handle_collision(ball, brick):
    count(dict(zip(range(12), range(12))), list(range(5000)))
)")
                                     .run());
  CHECK(said.at(1) == "Go into count, with few (12 items) and many (5000 items).");
}

TEST_CASE("narrating a run gives each step the sentence that it has by itself") {
  for (const char* lesson : {"bounce-side", "shield-erosion", "many-bodies", "tile-seams"}) {
    const auto run = test::Trial{lesson}.run();
    std::vector<std::string> said(run->step_count());
    narrate(run, [&](std::size_t step, const std::string& words) { said.at(step) = words; });
    CHECK(said.size() > 10);
    CHECK(said == sentences_of(run));
  }
}

TEST_CASE("a rule's own sentence is filled in, and one that cannot be is not used") {
  const auto said = sentences_of(test::ball_in_brick(R"(
def handle_collision(ball, brick):
    #: It is {left} deep, going at {ball.vx}.
    left = ball.right - brick.left
    top = 3  #: {nowhere} has no value.
    if left < 5:  #: Is it shallow?
        return "left"
)")
                                     .run());
  CHECK(said.at(1) == "It is 4 deep, going at 6.");
  CHECK(said.at(2) == "top is set to 3.");
  CHECK(said.at(3) == "Is it shallow? Yes.");
}

TEST_CASE("comparing an x with a y earns a hint") {
  const auto said = sentences_of(
      test::ball_in_brick("def handle_collision(ball, brick):\n    return ball.right > brick.top")
          .run());
  CHECK_THAT(said.at(1), Catch::Matchers::EndsWith("Careful: this compares an x with a y."));
}

TEST_CASE("the verdict says in words how the rule and geometry disagree") {
  const test::Trial corner{"bounce-side",
                           {"brick.x=0", "brick.y=0", "brick.w=42", "brick.h=20", "ball.x=-10",
                            "ball.y=15", "ball.w=12", "ball.h=12", "ball.vx=-6", "ball.vy=-6"}};
  const Verdict wrong = verdict(corner.at_end());
  CHECK(wrong.tone == Verdict::Tone::Wrong);
  CHECK(wrong.headline == "Code says: left");
  CHECK(wrong.remark == "But it came in through the bottom.");

  const test::Trial paired = test::ball_in_brick("def handle_collision(a, b):\n  return 0, 'left'");
  CHECK(verdict(paired.at_end()).remark == "But it should give back just \"left\".");

  test::Trial tiles{"box-box", {"a.x=0", "a.y=0", "a.w=8", "a.h=8", "b.x=8", "b.y=0"}};
  CHECK(verdict(tiles.at_end()).remark == "They are only touching, which is a miss.");
  tiles.rule = "touching-counts";
  CHECK(verdict(tiles.at_end()).remark == "But they only touch, which is a miss.");

  // An alien beside a shield's lit pixels has erased none, and "touching" would only confuse.
  const test::Trial beside{"shield-erosion",
                           {"alien.x=0", "alien.y=5", "shield1.x=4", "shield1.y=4"}};
  REQUIRE(beside.run()->truth().only_touching());
  CHECK(verdict(beside.at_end()).remark == "Geometry agrees.");
}

TEST_CASE("nothing is said of the outcome before the last step, or while it is hidden") {
  CHECK(verdict(test::ball_in_brick().at(3)).tone == Verdict::Tone::Pending);
  Moment hidden = test::ball_in_brick().at_end();
  hidden.hidden = true;
  for (const std::string& said : {verdict(hidden).headline, verdict(hidden).remark,
                                  sentence(hidden), description(Snapshot(hidden))}) {
    CHECK_THAT(said, !Catch::Matchers::ContainsSubstring("left") &&
                         !Catch::Matchers::ContainsSubstring("not alive"));
  }
}

TEST_CASE("a question gives the numbers that it is about") {
  std::string said = sentence({test::ball_in_brick().run(), 0, true});
  for (std::size_t at = 0; (at = said.find("\u00a0")) != std::string::npos;)
    said.replace(at, 2, " ");
  CHECK(
      said ==
      "Predict first.  ball: x 12, y 27, w 12, h 12, vx 6, vy −6.  brick: x 20, y 14, w 42, h 20.");
}

TEST_CASE("every step of every page has a whole sentence") {
  const lesson::Course course;
  for (const lesson::LessonPointer& lesson : course.lessons()) {
    for (std::size_t page = 0; page < lesson->pages.size(); ++page) {
      const auto run = judge::finished_run(lesson::Setup::of_page(course, lesson, page));
      for (std::size_t step = 0; step <= run->step_count(); step += 1 + step / 40) {
        const std::string said = sentence({run, step});
        CAPTURE(lesson->id, page, step, said);
        REQUIRE((said.ends_with('.') || said.ends_with('!')));
        REQUIRE(said.size() < 200);
      }
    }
  }
}

TEST_CASE("an error is a step of its own, on its own line") {
  const auto run = test::Trial{"circle-circle",
                               {"a.x=0", "a.y=0", "a.r=1", "b.x=0", "b.y=0", "b.r=1"},
                               {},
                               R"(def hits(a, b):
    d = dist(a.x, a.y, b.x, b.y)
    if d >= a.r + b.r:
        return False
    nx = (b.x - a.x) / d  #: This sentence is never true.
    return True
)"}
                       .run();
  const std::vector<std::string> said = sentences_of(run);
  REQUIRE(said.size() == 4);
  CHECK(said[2] == "Is d (0) at least a.r + b.r (2)? No.");
  CHECK(said[3].starts_with("This divides by zero."));
  CHECK(run->program()->place(run->trace()->steps()[2].site()).line == 3);
  CHECK(run->program()->place(run->trace()->steps()[3].site()).line == 5);
}

TEST_CASE("two numbers that differ are never said as the same") {
  const auto said = sentences_of(test::Trial{"box-box", {"a.x=0.1", "a.w=0.2", "b.x=0.3"}, {}, R"(
def check_for_collision(a, b):
    before = b.left < a.right
    if b.left == a.right:  #: Is {b.left} just {a.right}?
        pass
    near = max(0.331, 0.334)
    same = (near, 1) == (0.331, 1)
    b.x = a.right
)"}
                                     .run());
  const std::string rounding = " Computers round decimals, which can leave so tiny a gap.";
  CHECK(said.at(1) ==
        "Is b's left edge (0.3) to the left of a's right edge (0.30000000000000004)? Yes." +
            rounding);
  CHECK(said.at(3) == "Is 0.3 just 0.30000000000000004? No." + rounding);
  CHECK(said.at(4) == "near is set to 0.334, the larger of 0.331 and 0.334.");
  CHECK(said.at(5) == "Is (near, 1) = (0.334, 1) equal to (0.331, 1)? No.");
  CHECK(said.at(7) == "b's x changes from 0.3 to 0.30000000000000004.");
}

TEST_CASE("an error in handing back the result comes after the return") {
  const auto said = sentences_of(test::ball_in_brick(R"(
def handle_collision(ball, brick):
    nest = []
    for _ in range(101): nest = [nest]
    return nest
)")
                                     .run());
  CHECK(said.at(said.size() - 2).starts_with("handle_collision gives back"));
  CHECK(said.back().contains("nested more deeply"));
}

TEST_CASE("the snapshot of a hidden moment holds nothing that the code did") {
  Moment moment = test::ball_in_brick().at_end();
  REQUIRE(Snapshot(moment).scene() != moment.run->before());
  moment.hidden = true;
  const Snapshot now(moment);
  CHECK(now.revealed() == nullptr);
  CHECK(now.ended() == nullptr);
  CHECK(now.trace() == nullptr);
  CHECK(now.scope() == nullptr);
  CHECK(now.result() == nullptr);
  CHECK(now.scene() == moment.run->before());
}

}  // namespace hitbox::reading
