#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/ranges.h>

#include "base/words.hpp"
#include "judge/run.hpp"
#include "lesson/binding/notes.hpp"
#include "lesson/lesson_helpers.hpp"
#include "reading/narration.hpp"
#include "tasks/class_marks.hpp"
#include "tasks/marking/marker.hpp"

namespace hitbox::tasks {
namespace {

using Catch::Matchers::ContainsSubstring;

lesson::Setup with_own_code(std::string_view lesson_id, std::string code) {
  const lesson::Course course{test::disk()};
  const lesson::LessonPointer lesson = course.find(lesson_id);
  lesson::Setup setup = lesson::Setup::of_page(course, lesson, page_to_mark(*lesson, {}));
  setup.edited = script::Source{"mine.py", std::move(code)};
  return setup;
}

Mark mark_of_own(std::string_view lesson_id, std::string code) {
  const lesson::Setup setup = with_own_code(lesson_id, std::move(code));
  return Marker(setup.course, setup.lesson, setup.page_index.value()).mark_now(setup.code());
}

std::string links_of(const lesson::Setup& setup) {
  const auto binding = setup.binding();
  REQUIRE(binding);
  return fmt::to_string(fmt::join(as_words(binding->links, lesson::link_text), "; "));
}

constexpr const char* loose_numbers = R"(def touching(x1, y1, w1, h1, x2, y2, w2, h2):
    return x1 < x2 + w2 and x2 < x1 + w1 and y1 < y2 + h2 and y2 < y1 + h1
)";

}  // namespace

TEST_CASE("a right function passes however it takes its bodies, and fails once it is made wrong") {
  const auto [lesson_id, code] = GENERATE(table<std::string, std::string>({
      {"box-box", loose_numbers},
      {"box-box",
       "def f(a, b, c, d, e, g, i, j):\n"
       "    return a < e + i and e < a + c and b < g + j and g < b + d\n"},
      {"box-box",
       "X, Y, W, H = 0, 1, 2, 3\nLEFT = 0\n"
       "def overlap(one, two):\n"
       "    return one[LEFT] < two[0] + two[2] and two[0] < one[0] + one[2] and "
       "one[1] < two[1] + two[3] and two[1] < one[1] + one[3]\n"},
      {"box-box",
       "def hit(p, q):\n    return p['x'] < q['x'] + q['width'] and "
       "q['x'] < p['x'] + p['width'] and p['y'] < q['y'] + q['height'] and "
       "q['y'] < p['y'] + p['height']\n"},
      {"box-box",
       "def collides(p, q):\n    return p.getX() < q.getX() + q.getWidth() and "
       "q.getX() < p.right() and p.top() < q.bottom() and q.top() < p.bottom()\n"},
      {"box-box",
       "def crashed(a_top_left, a_bottom_right, b_top_left, b_bottom_right):\n"
       "    left, top = [n for n in a_top_left.get_xy()]\n"
       "    right, bottom = a_bottom_right.get_xy()\n"
       "    return left < b_bottom_right.x and b_top_left.x < right and "
       "top < b_bottom_right.y and b_top_left.y < bottom\n"},
      {"box-box",
       "def hits_any(hero, walls):\n    for wall in walls:\n"
       "        if hero.left < wall.right and wall.left < hero.right and "
       "hero.top < wall.bottom and wall.top < hero.bottom:\n            return wall\n"},
      {"box-box", R"(import pygame
from abc import abstractmethod
from settings import *
pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
bump = pygame.mixer.Sound("bump.wav")
class Thing(pygame.sprite.Sprite):
    def __init__(self, picture):
        self.image = pygame.image.load(picture)
        self.rect = self.image.get_rect()
    @property
    def box(self):
        return self.rect
    def collide(self, other):
        if self.box.left < other.rect.right and other.rect.left < self.rect.right:
            if self.rect.top < other.rect.bottom and other.rect.top < self.rect.bottom:
                bump.play()
                return True
        return False
while True:
    pygame.display.flip()
)"},
      {"point-box", R"(import pygame
class Button:
    def is_over(self):
        mx, my = pygame.mouse.get_pos()
        return mx < self.x + self.width and self.x <= mx and self.y <= my < self.y + self.height
)"},
      {"circle-circle",
       "import pygame\nclass Ball:\n    def hits(self, other):\n"
       "        reach = self.radius + other.radius\n"
       "        return self.pos.distance_squared_to(other.pos) < reach ** 2\n"},
      {"circle-circle",
       "def is_collision():\n"
       "    return (ballX - rockX) ** 2 + (ballY - rockY) ** 2 < (ballRadius + rockRadius) ** 2\n"},
  }));
  CAPTURE(code);
  const Mark right = mark_of_own(lesson_id, code);
  CAPTURE(right.sentence);
  CHECK(right.grade == Grade::Passed);
  std::string slipped = code;
  slipped.replace(slipped.find(" < "), 3, " > ");
  CHECK(mark_of_own(lesson_id, slipped).grade == Grade::Wrong);
}

TEST_CASE("a binding is shown, steps read its numbers as edges, and a note changes it") {
  const lesson::Setup setup = with_own_code("box-box", loose_numbers);
  CHECK_THAT(links_of(setup),
             ContainsSubstring("x1 ← a.left; y1 ← a.top; w1 ← a.w; h1 ← a.h; x2 ← b.left"));
  std::string story;
  reading::narrate(judge::finished_run(setup),
                   [&](std::size_t, const auto& said) { story += said; });
  CHECK_THAT(story, ContainsSubstring("Is x1 (6) to the left of b's right edge (30)? Yes."));

  const std::string noted = lesson::with_binding_note(loose_numbers, "x1", "a.center_x");
  CHECK_THAT(links_of(with_own_code("box-box", noted)), ContainsSubstring("x1 ← a.center_x"));
  CHECK(mark_of_own("box-box", noted).grade == Grade::Wrong);
  // A note cannot do the function's work.
  const std::string cheat = lesson::with_binding_note(loose_numbers, "x1", "a.left < b.right");
  CHECK(mark_of_own("box-box", cheat).grade == Grade::Failed);
}

TEST_CASE("another convention is named as one") {
  const auto [code, words] = GENERATE(table<std::string, std::string>({
      {"def hit(x1, y1, w1, h1, x2, y2, w2, h2):\n"
       "    return x1 <= x2 + w2 and x2 <= x1 + w1 and y1 <= y2 + h2 and y2 <= y1 + h1\n",
       "right apart from touching"},
      {"def hit(x1, y1, w1, h1, x2, y2, w2, h2):\n"
       "    return abs(x1 - x2) * 2 < w1 + w2 and abs(y1 - y2) * 2 < h1 + h2\n",
       "x and y are a box's centre"},
      {"def hit(p, q):\n"
       "    return p.left < q.right and q.left < p.right and p.top > q.bottom and q.top > "
       "p.bottom\n",
       "y grows upward"},
      {"def hit(p, q):\n"
       "    return p.left < q.right, q.left < p.right, p.top < q.bottom, q.top < p.bottom\n",
       "a tuple of flags"},
  }));
  const Mark mark = mark_of_own("box-box", code);
  CHECK(mark.grade == Grade::Wrong);
  CHECK_THAT(mark.sentence, ContainsSubstring(words));
}

TEST_CASE("pygame's own test runs on the page, but is no answer to the task of writing it") {
  const std::string code = "import pygame\ndef hit(p, q):\n    return p.rect.colliderect(q.rect)\n";
  CHECK(judge::finished_run(with_own_code("box-box", code))->agrees());
  CHECK_THAT(mark_of_own("box-box", code).sentence,
             ContainsSubstring("`colliderect` is the very thing"));
}

TEST_CASE("a function that cannot be bound is told why, and of the way to open a whole game") {
  const auto [code, words] = GENERATE(table<std::string, std::string>({
      {"import pygame\ndef collide(score):\n    return score > 3\n", "no telling which is which"},
      {"import pygame\ndef collide(ball, bat):\n    if ball.x < bat.x: ball.vx *= -1\n",
       "returns nothing"},
  }));
  const Mark mark = mark_of_own("box-box", code);
  CHECK(mark.grade == Grade::Failed);
  CHECK_THAT(mark.sentence, ContainsSubstring(words) && ContainsSubstring("open it as one"));
}

}  // namespace hitbox::tasks
