#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "judge/run.hpp"
#include "reading/narration.hpp"
#include "reading/view_context.hpp"
#include "tasks/marking/marker.hpp"
#include "views/listing.hpp"

namespace hitbox::tasks {
namespace {

lesson::Setup with_javascript(std::string_view lesson_id, std::string code) {
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.find(lesson_id);
  lesson::Setup setup = lesson::Setup::of_page(course, lesson, page_to_mark(*lesson, {}));
  setup.edited = script::Source{"mine.js", std::move(code)};
  return setup;
}

Mark mark_of_javascript(std::string_view lesson_id, std::string code) {
  const lesson::Setup setup = with_javascript(lesson_id, std::move(code));
  return Marker(setup).mark_now(setup.code());
}

}  // namespace

TEST_CASE("the model answer to each task passes it in JavaScript") {
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.find(GENERATE(from_range(lesson::Course::ids())));
  for (std::size_t index = 0; index < lesson->pages.size(); ++index) {
    const auto& task = lesson->pages[index].task;
    if (!task || task->kind != lesson::TaskKind::Write) continue;
    const lesson::Setup setup = lesson::Setup::of_page(course, lesson, index);
    const script::Program model = course.compile(lesson->rule(task->against).code);
    const script::Source printed = views::translated_source(
        model.module(), views::Language::JavaScript, reading::view_context(setup, model));
    const Mark mark = Marker(course, lesson, index).mark_now(printed);
    CAPTURE(lesson->id, task->id, printed.text, mark.sentence);
    CHECK(mark.passed());
  }
}

TEST_CASE("a whole copied JavaScript file, with its classes for bodies, can be marked") {
  const std::string id = GENERATE("coins", "bounce-side", "ray-grid");
  const lesson::Setup model = lesson::open_request(lesson::Course(), {id}).setup;
  const script::Program program = model.program();
  const std::string copied = views::program_text(program.module(), views::Language::JavaScript,
                                                 reading::view_context(model, program));
  REQUIRE(copied.contains("function as_body"));
  const Mark mark = mark_of_javascript(id, copied);
  CAPTURE(id, mark.sentence);
  CHECK(mark.passed());
}

TEST_CASE("right JavaScript passes however it takes its bodies, and fails once it is made wrong") {
  const auto [lesson_id, code] = GENERATE(table<std::string, std::string>({
      {"box-box",
       "const checkForCollision = (a, b) =>\n"
       "  Math.abs(a.centerX - b.centerX) < (a.width + b.width) / 2 && a.top < b.bottom && b.top < "
       "a.bottom"},
      {"box-box",
       "import { checkForCollision as unused } from './nowhere.js'\n"
       "export const hit = (x1, y1, w1, h1, x2, y2, w2, h2) =>\n"
       "  x1 < x2 + w2 && x2 < x1 + w1 && y1 < y2 + h2 && y2 < y1 + h1"},
      {"box-box",
       "var overlap = function ({ x, y, w, h }, q) {\n"
       "  if (x < q.pos.x + q.w && q.pos.x < x + w && y < q.pos.y + q.h && q.pos.y < y + h) return "
       "true\n}"},
      {"box-box", R"(let ship, picture = loadImage("ship.png")
function setup() { createCanvas(400, 400); ship = new Ship(1, 2) }
class Ship extends Sprite {
  constructor(x, y) { super(); this.xPos = x; this.yPos = y }
  get farSide() { return this.xPos + this.width }
  name() { return this.title.replace(/_/g, " ") }
  collides = (rock) => {
    if (rock.xPos < this.farSide && this.xPos < rock.xPos + rock.width &&
        rock.yPos < this.yPos + this.height && this.yPos < rock.yPos + rock.height) {
      boom.play()
      document.querySelector("p").innerText = "hit"
      fill(255, 0, 0)
      return true
    }
    return false
  }
})"},
      {"circle-circle", R"(function Drop(x, y) {
  this.x = x; this.y = y; this.r = random(missing)
  this.show = function () { ellipse(this.x, this.y, this.r * 2) }
  this.hits = function (flower) { return dist(this.x, this.y, flower.x, flower.y) < this.r + flower.r }
})"},
      {"circle-circle",
       "function Ball() {}\nBall.prototype.touches = function (other) {\n"
       "  return this.pos.dist(other.pos) < this.radius + other.radius\n}"},
      {"circle-circle",
       "const ballX = 5, ballY = 5\nlet ballRadius, coins = []\nfunction isCollected() {\n"
       "  return coins.some((c) => Math.hypot(c.x - ballX, c.y - ballY) < c.r + ballRadius)\n}"},
      {"circle-circle",
       "function Ball() { this.x = canvas.width }\nBall.prototype = {\n  draw() { ctx.fill() },\n"
       "  hits: function (o) { return dist(this.x, this.y, o.x, o.y) < this.r + o.r },\n}"},
      {"point-box",
       "const button = {\n  x: 1, y: width / nothing, w: 9, h: 9,\n  isOver() {\n"
       "    return mouseX < this.x + this.w && mouseX >= this.x && mouseY >= this.y && "
       "mouseY < this.y + this.h\n  },\n}"},
  }));
  const Mark mark = mark_of_javascript(lesson_id, code);
  CAPTURE(code, mark.sentence);
  CHECK(mark.passed());
  std::string wrong = code;
  wrong.replace(wrong.find(" < "), 3, " > ");
  CHECK(mark_of_javascript(lesson_id, wrong).grade == Grade::Wrong);
}

TEST_CASE("JavaScript's classic slips are named where they bite") {
  const auto [lesson_id, body, said] = GENERATE(table<std::string, std::string, std::string>({
      {"point-box", "return b.left <= a.x < b.right && b.top <= a.y < b.bottom", "do not chain"},
      {"box-box",
       "let hit = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom\n"
       "if (hit = true) return true\nreturn false",
       "`=` does not compare"},
      {"box-box", "let gap\nreturn a.left + gap < b.right", "`a.left + gap` is NaN"},
  }));
  const std::string name = script::syntax::camel_case(with_javascript(lesson_id, "").function());
  const Mark mark = mark_of_javascript(lesson_id, "function " + name + "(a, b) {\n" + body + "\n}");
  CAPTURE(body, mark.sentence);
  CHECK(mark.sentence.contains(said));
}

TEST_CASE("a splice is called a slip only in a loop that goes on forward") {
  const auto [loop, is_slip] = GENERATE(table<std::string, bool>({
      {"for (let i = 0; i < xs.length; i++) { xs.splice(i, 1) }", true},
      {"for (const x of xs) xs.splice(xs.indexOf(x), 1)", true},
      {"xs.forEach((x, i) => { xs.splice(i, 1) })", true},
      {"for (let i = xs.length - 1; i >= 0; i--) { xs.splice(i, 1) }", false},
      {"for (let i = 0; i < xs.length; i++) { xs.splice(i, 1); i-- }", false},
      {"for (let i = 0; i < xs.length; i++) { xs.splice(i, 1); break }", false},
      {"for (const x of [...xs]) xs.splice(xs.indexOf(x), 1)", false},
  }));
  const auto run = judge::finished_run(with_javascript(
      "box-box",
      "function checkForCollision(a, b) {\nconst xs = [1, 2, 3];\n" + loop + "\nreturn true }"));
  std::string told;
  reading::narrate(run, [&](std::size_t, const std::string& sentence) { told += sentence; });
  CAPTURE(loop, told);
  CHECK(told.contains("gives back true"));
  CHECK(told.contains("the loop will skip it") == is_slip);
}

}  // namespace hitbox::tasks
