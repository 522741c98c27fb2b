#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/ranges.h>

#include "base/words.hpp"
#include "judge/run.hpp"
#include "reading/view_context.hpp"
#include "tasks/class_marks.hpp"
#include "tasks/marking/marker.hpp"
#include "views/listing.hpp"

namespace hitbox::tasks {
namespace {

lesson::Setup with_java(std::string_view lesson_id, std::string code,
                        std::string file = "Mine.java") {
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.find(lesson_id);
  lesson::Setup setup = lesson::Setup::of_page(course, lesson, page_to_mark(*lesson, {}));
  setup.edited = script::Source{std::move(file), std::move(code)};
  return setup;
}

Mark mark_of_java(const lesson::Setup& setup) {
  return Marker(setup.course, setup.lesson, setup.page_index.value()).mark_now(setup.code());
}

script::Source in_java(const lesson::Setup& setup) {
  const script::Program program = setup.program();
  return views::translated_source(program.module(), views::Language::Java,
                                  reading::view_context(setup, program));
}

}  // namespace

TEST_CASE(
    "every rule, printed in Java and read back, does the same on each page, and passes its task") {
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.find(GENERATE(from_range(lesson::Course::ids())));
  for (std::size_t page = 0; page < lesson->pages.size(); ++page) {
    CAPTURE(lesson->id, page + 1);
    const lesson::Setup python = lesson::Setup::of_page(course, lesson, page);
    lesson::Setup java = python;
    java.edited = in_java(python);
    const auto theirs = judge::finished_run(python, judge::Tracing::On);
    const auto ours = judge::finished_run(java, judge::Tracing::On);
    INFO((ours->error() ? ours->error()->what() : ""));
    CHECK(ours->error().has_value() == theirs->error().has_value());
    if (ours->error()) continue;
    CHECK(ours->ruling() == theirs->ruling());
    CHECK(ours->result().truthy() == theirs->result().truthy());
    CHECK(ours->after() == theirs->after());

    const std::optional<lesson::Task>& task = lesson->pages[page].task;
    if (!task || (task->kind != lesson::TaskKind::Write && task->kind != lesson::TaskKind::Repair))
      continue;
    Marker marker(course, lesson, page);
    CHECK(marker.mark_now(java.code()).grade != Grade::Passed);
    if (task->against.empty()) continue;
    lesson::Setup model = lesson::Setup::of_lesson(course, lesson);
    model.rule_id = task->against;
    const Mark mark = marker.mark_now(in_java(model));
    CAPTURE(mark.sentence);
    CHECK(mark.grade == marker.mark_now(model.code()).grade);
  }
}

TEST_CASE("a whole copied Java file, with its classes for bodies, can be marked") {
  const lesson::Setup model = lesson::open_request(lesson::Course(), {"bounce-side"}).setup;
  const script::Program program = model.program();
  const std::string copied = views::program_text(program.module(), views::Language::Java,
                                                 reading::view_context(model, program));
  REQUIRE(copied.contains("class Box extends Body"));
  CHECK(mark_of_java(with_java("bounce-side", copied)).grade == Grade::Passed);
}

TEST_CASE("a right method passes however it takes its bodies, and fails once it is made wrong") {
  const auto [file, lesson_id, code] = GENERATE(table<std::string, std::string, std::string>({
      {"A.java", "box-box",
       "public static boolean checkForCollision(Box a, Box b) { return a.getX() < b.getX() + "
       "b.getWidth() && b.left < a.right() && a.top < b.bottom && b.y < a.y + a.height; }"},
      {"A.java", "box-box",
       "boolean touch(int x1, int y1, int w1, int h1, int x2, int y2, int w2, int h2) { return x1 "
       "< x2 + w2 && x2 < x1 + w1 && y1 < y2 + h2 && y2 < y1 + h1; }"},
      {"A.java", "box-box", R"(import javax.swing.*;
public class Wall extends JPanel {
  private final double x, y, width, height;
  Image picture = ImageIO.read(new File("wall.png"));
  Wall(double x, double y) { this.x = x; this.y = y; width = height = 20; }
  double right() { return x + width; }
  public void paint(Graphics g) { g.fillRect(x, y, width, height); }
  public boolean overlaps(Wall other) {
    Sounds.play("check");
    return x < other.right() && other.x < right() && y < other.y + other.height && other.y < y + height;
  }
})"},
      {"A.java", "box-box",
       "class Hero { Rectangle bounds; boolean collides(Enemy e) { return bounds.x < e.getX() + "
       "e.getWidth() && e.getX() < bounds.getMaxX() && bounds.y < e.y + e.height && e.y < "
       "bounds.getMaxY(); } }"},
      {"a.pde", "circle-circle",
       "class Ball { PVector pos; float radius; boolean hits(Ball other) { return "
       "PVector.dist(pos, other.pos) < radius + other.radius; } }"},
      {"a.pde", "circle-circle",
       "void stop() { super.stop(); }\nclass Ball { color ink = color(255); float x, y, r; boolean "
       "hits(Ball b) { return dist(x, y, b.x, b.y) < r + b.r; } }"},
      {"a.pde", "circle-circle",
       "class Drop { PVector loc; float d; boolean hits(Bucket b) { return loc.dist(b.loc) < d / 2 "
       "+ b.d / 2; } }"},
      {"A.java", "point-circle",
       "class Circle { Point position; int radius; boolean contains(Point p) { double dx = "
       "p.getX() - position.getX(); double dy = p.getY() - position.getY(); return dx * dx + dy * "
       "dy <= radius * radius && 0 < radius; } }"},
      {"A.java", "box-box",
       "class Shot extends Actor { boolean hits(Actor other) { Rectangle a = getBounds(); "
       "Rectangle b = other.getBounds(); return a.x < b.x + b.width && b.x < a.x + a.width && a.y "
       "< b.y + b.height && b.y < a.y + a.height; } }"},
      {"a.pde", "box-box",
       "class Cannon extends Rectangle { boolean hit(Meteor m) { return x < m.x + m.w && m.x < x + "
       "w && y < m.y + m.h && m.y < y + h; } }"},
      {"a.pde", "circle-circle",
       "void setup() { button.onClick(new Listener() { void run() { go(); } }); }\nboolean "
       "hit(float x1, float y1, float d1, float x2, float y2, float d2, int spare) { return "
       "dist(x1, y1, x2, y2) < d1 / 2 + d2 / 2; }"},
      {"a.pde", "circle-circle",
       "class Net extends Floater { boolean hits(Drop d) { return dist(myCenterX, myCenterY, "
       "d.myCenterX, d.myCenterY) < myRadius + d.myRadius; } }"},
      {"a.pde", "point-circle",
       "float ballX, ballY, ballRadius = 9;\nvoid draw() { circle(ballX, ballY, 18); }\nboolean "
       "isOver() { return dist(mouseX, mouseY, ballX, ballY) <= ballRadius && 0 < ballRadius; }"},
  }));
  CAPTURE(code);
  const Mark right = mark_of_java(with_java(lesson_id, code, file));
  CAPTURE(right.sentence);
  CHECK(right.grade == Grade::Passed);
  std::string wrong = code;
  wrong.replace(wrong.rfind(" < "), 3, " > ");
  CHECK(mark_of_java(with_java(lesson_id, wrong, file)).grade == Grade::Wrong);
}

TEST_CASE("a Java method's binding is shown, and a note changes it") {
  const std::string code =
      "boolean over(double px, double py, double x, double y, double w, double h) { return px > x "
      "&& py > y && w > h; }\n";
  const auto links = [](const std::string& text) {
    return fmt::to_string(fmt::join(
        as_words(with_java("point-box", text).binding()->links, lesson::link_text), "; "));
  };
  CHECK(links(code).starts_with(
      "px ← bullet.x; py ← bullet.y; x ← alien.left; y ← alien.top; w ← alien.w"));
  CHECK(links(code + "// hitbox: x = alien.center_x\n").contains("; x ← alien.center_x;"));
}

TEST_CASE("Java's own slips are named, and its ready-made test is not an answer") {
  using Catch::Matchers::ContainsSubstring;
  const auto said = [](const std::string& body) {
    return mark_of_java(
               with_java("box-box", "boolean check_for_collision(Box a, Box b) {\n" + body + "\n}"))
        .sentence;
  };
  CHECK_THAT(said("return Math.abs(a.centerX - b.centerX) < 1 / 2 * (a.w + b.w) && a.top < "
                  "b.bottom && b.top < a.bottom;"),
             ContainsSubstring("`1 / 2` is 0"));
  CHECK_THAT(
      said("return new Rectangle2D.Double(a.x, a.y, a.w, a.h).intersects(b.x, b.y, b.w, b.h);"),
      ContainsSubstring("`intersects` is the very thing"));
  CHECK_THAT(said("return false;"), ContainsSubstring("gives false, but here it should give true"));
  CHECK_THAT(said("int left = a.left; return true;"),
             ContainsSubstring("Its fraction would be lost"));
}

}  // namespace hitbox::tasks
