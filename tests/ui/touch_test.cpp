#include <map>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <imgui_internal.h>

#include "app/actions/attempts.hpp"
#include "app/actions/games.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

struct Phone : Driver {
  explicit Phone(const lesson::Request& request = {}, Vec2 size = {360, 740})
      : Driver(request, {}, size) {
    shell().prefer_touch(true);
    settle();
  }

  Vec2 middle_of(std::string_view name) const {
    return on_stage(geometry::bounds(body(name).shape).center());
  }
  void show(ui::Tab tab) { tap(ui::choice_id("Tab", static_cast<std::size_t>(tab))); }
  const std::string& code() { return app().setup().code().text; }

  /// As a person would: by watching the body, wherever that puts the finger.
  void carry(std::string_view name, Vec2 to) {
    Vec2 finger = middle_of(name);
    finger_down(finger);
    finger_to(finger = finger + Vec2{0, 60});
    finger_to(finger + on_stage(to) - middle_of(name));
    finger_up();
  }
};

TEST_CASE("a tap picks a body without moving it, even from a little way off") {
  Phone phone;
  const Vec2 before = phone.position("bullet");
  phone.finger_down(phone.middle_of("bullet") + Vec2{-14, 10});
  phone.finger_to(phone.middle_of("bullet") + Vec2{-10, 13});
  phone.finger_up();
  REQUIRE(phone.workbench().selected());
  CHECK(phone.workbench().scene().bodies[*phone.workbench().selected()].name == "bullet");
  CHECK(phone.position("bullet") == before);
}

TEST_CASE("a dragged body rises clear of the finger") {
  Phone phone(ball_and_brick());
  const Vec2 finger = phone.middle_of("ball") + Vec2{100, 0};
  phone.finger_down(phone.middle_of("ball"));
  phone.finger_to(finger);
  const Vec2 bottom = phone.on_stage(geometry::bounds(phone.body("ball").shape).far_corner());
  CHECK(bottom.y < finger.y - 20);
  CHECK(std::abs(phone.middle_of("ball").x - finger.x) < 5);
}

TEST_CASE("two fingers zoom and pan the stage, and undo the drag that the first began") {
  Phone phone(ball_and_brick());
  const scene::Scene before = phone.workbench().scene();
  const Vec2 first = phone.middle_of("ball") + Vec2{20, 0};
  const Vec2 second = first + Vec2{80, -20};
  const Vec2 center = (first + second) / 2;
  const double unit = phone.on_stage({1, 0}).x - phone.on_stage({0, 0}).x;
  const Vec2 origin = phone.on_stage({0, 0});
  phone.finger_down(phone.middle_of("ball"));
  phone.finger_to(first);
  REQUIRE(phone.workbench().scene() != before);

  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, false);
  SECTION("on the stage") {
    phone.shell().set_fingers({first, second});
    phone.shell().pinch(center, {10, 0}, 2);
    phone.settle();
    CHECK(phone.workbench().scene() == before);
    CHECK(std::abs(phone.on_stage({1, 0}).x - phone.on_stage({0, 0}).x - 2 * unit) < 1e-6);
    CHECK(length(phone.on_stage({0, 0}) - (center + (origin + Vec2{10, 0} - center) * 2)) < 1e-6);
  }
  SECTION("but not with one of them elsewhere") {
    phone.shell().set_fingers({first, {200, 600}});
    phone.shell().pinch(center, {10, 0}, 2);
    phone.settle();
    CHECK(phone.on_stage({0, 0}) == origin);
  }
}

TEST_CASE("a body can be placed and nudged without a drag") {
  Phone phone;
  const Vec2 spot = phone.position("bullet") + Vec2{-2, 5};
  phone.long_press(phone.on_stage(spot));
  phone.tap("move-here");
  CHECK(phone.position("bullet") == spot);
  phone.show(ui::Tab::Numbers);
  phone.tap(app::Do::NudgeUp);
  CHECK(phone.position("bullet") == spot + Vec2{0, -1});
}

TEST_CASE("a swipe scrolls, and does not press what it began on") {
  SECTION("a list") {
    Phone phone;
    phone.run(app::Do::Contents);
    const Rect card = phone.area_of("box-box");
    phone.swipe(card.center(), card.center() - Vec2{0, 60});
    CHECK(phone.app().screen == app::Screen::Contents);
    CHECK(std::abs(phone.area_of("box-box").y - (card.y - 60)) <= 1);
  }
  SECTION("the code") {
    Phone phone(ball_and_brick(), {320, 568});
    phone.show(ui::Tab::Code);
    const Rect row = phone.area_of("Code row 2");
    phone.swipe(row.center(), row.center() + Vec2{0, 27});
    CHECK(phone.workbench().at_end());
    CHECK(phone.area_of("Code row 2").y != row.y);
  }
  SECTION("the editor") {
    Phone phone(ball_and_brick(), {320, 568});
    phone.run(app::Do::EditCode);
    phone.tap("stop-typing");
    const Vec2 middle = phone.area_of("Editor").center();
    phone.swipe(middle, middle - Vec2{0, 50});
    CHECK_FALSE(ImGui::GetIO().WantTextInput);
  }
}

TEST_CASE("a long press explains a button instead of pressing it") {
  Phone phone(ball_and_brick());
  phone.show(ui::Tab::Code);
  phone.long_press(phone.area_of(ui::control_id(app::Do::PreviousKey)).center());
  CHECK(phone.sees_part("Key step before"));
  CHECK(phone.workbench().at_end());
}

TEST_CASE("beside a phone's keyboard are the stage, the caret, the symbols and Check my code") {
  Phone phone(page_with("point-box", lesson::TaskKind::Write));
  phone.tap("to-code");
  phone.tap_at(phone.area_of("Editor").far_corner() - Vec2{5, 5});
  phone.resize({360, 380});
  phone.type("\nx");
  phone.tap("key <");
  phone.tap("key (");
  CHECK(phone.code().ends_with("x<("));
  const ImGuiPlatformImeData& input = ImGui::GetCurrentContext()->PlatformImeData;
  CHECK(input.WantTextInput);
  CHECK(phone.area_of("Editor").contains(
      Rect{input.InputPos.x, input.InputPos.y, 1, input.InputLineHeight}));
  CHECK(phone.area_of("Stage").h > 70);

  phone.tap(app::Do::MarkCode);
  phone.resize({360, 740});
  CHECK_FALSE(ImGui::GetIO().WantTextInput);
  REQUIRE(phone.app().attempt.feedback);
  CHECK(phone.sees(ui::with_quotes(phone.app().attempt.feedback->sentence)));
}

TEST_CASE("a field stays in sight and in use when the keyboard comes up") {
  const bool on_tablet = GENERATE(false, true);
  Phone phone(ball_and_brick(), on_tablet ? Vec2{1180, 760} : Vec2{360, 740});
  if (!on_tablet) phone.show(ui::Tab::Numbers);
  phone.tap("brick.h");
  const Vec2 left = on_tablet ? Vec2{1180, 380} : Vec2{360, 300};
  phone.resize(left);
  phone.settle();
  phone.type("7");
  CHECK(geometry::bounds(phone.body("brick").shape).h == 7);
  CHECK(phone.area_of("brick.h").bottom() <= left.y);
}

void do_task_by_finger(Phone& phone, const lesson::Task& task) {
  if (app::has_code_task(phone.app().setup())) {
    phone.tap("to-code");
    phone.long_press(phone.area_of("Editor").center());
    phone.tap("select-all");
    phone.type("def hits(p, b): return b.x <= p.x < b.right and b.y <= p.y < b.bottom");
    return phone.tap(app::Do::MarkCode);
  }
  if (task.kind == lesson::TaskKind::Predict) {
    const std::string answer = tasks::shown_answer(phone.workbench().run());
    if (!tasks::prediction_choices(phone.workbench().run()).empty()) return phone.tap(answer);
    phone.tap("Your answer");
    phone.type(answer);
    return phone.tap("check-guess");
  }
  const Rect alien = geometry::bounds(phone.body("alien").shape);
  const std::map<std::string, Vec2> goals{{"make-it-miss", {alien.right() + 2, alien.center().y}},
                                          {"go-above", {alien.center().x, alien.y - 2}},
                                          {"break-fixed-alien", {alien.center().x, alien.y - 2}},
                                          {"last-pixel", alien.far_corner() - Vec2{1, 1}}};
  phone.carry("bullet", goals.at(task.id));
}

TEST_CASE("a whole lesson can be done by finger on a phone") {
  Phone phone({.lesson = "point-box", .page = 1}, GENERATE(Vec2{360, 740}, Vec2{740, 360}));
  const lesson::LessonPointer lesson = phone.app().setup().lesson;
  for (const lesson::Page& page : lesson->pages) {
    CAPTURE(page.title);
    REQUIRE(phone.app().setup().page() == &page);
    if (page.task) {
      do_task_by_finger(phone, *page.task);
      CHECK(phone.sees("Done"));
    }
    phone.tap(app::Do::NextPage);
  }
  const tasks::Tally tally = phone.app().progress.tally(*lesson);
  CHECK(tally.done == tally.tasks);
}

TEST_CASE("a game's keys on the screen move and fire together") {
  Phone phone({.lesson = "invaders", .page = 1});
  const Vec2 left = phone.area_of("pad-left").center();
  phone.finger_down(left);
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, false);
  phone.shell().set_fingers({left, phone.area_of("pad-up").center()});
  phone.frame();
  phone.frame();
  const auto held = [&] {
    return std::get<app::GameSession::Running>(phone.app().game->mode).held;
  };
  REQUIRE(phone.app().game->is_playing());
  CHECK(held() == game::Keys{.left = true, .up = true});
  CHECK_FALSE(phone.app().game->by_itself);
  phone.shell().set_fingers({});
  phone.frame();
  CHECK(held() == game::Keys{});
}

}  // namespace
}  // namespace hitbox::test
