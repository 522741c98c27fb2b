#include <algorithm>
#include <cstdlib>
#include <random>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "app/actions/documents.hpp"
#include "app/actions/own_games.hpp"
#include "app/actions/pages.hpp"
#include "support/own_games.hpp"
#include "ui/driver.hpp"
#include "ui/widgets/keyboard.hpp"

namespace hitbox::test {
namespace {

int number_in_environment(const char* name, int otherwise) {
  const char* value = std::getenv(name);
  return value != nullptr ? std::stoi(value) : otherwise;
}

/// Clicks, drags and types at random, without waiting for anything to finish.
class Monkey {
 public:
  Monkey(int seed, bool keeps_to_own_game) : random_(seed), keeps_to_own_game_(keeps_to_own_game) {
    driver_.seal();
    if (keeps_to_own_game) go_to_own_game();
  }

  void act() {
    const std::size_t kind = below(100);
    if (kind < 30) {
      const std::vector<ui::Landmark>& landmarks = ui::surface().landmarks();
      sweep(somewhere_on(landmarks.empty() ? Rect{} : landmarks[below(landmarks.size())].area), 0);
    } else if (kind < 50) {
      sweep(on_a_body(), below(4));
    } else if (kind < 55) {
      sweep(anywhere(), below(3));
    } else if (kind < 85) {
      press_a_command();
    } else if (kind < 94) {
      ImGui::GetIO().AddInputCharactersUTF8(pick(scraps_).c_str());
      tap(pick(keys_));
    } else if (kind < 97) {
      ImGui::GetIO().AddMouseWheelEvent(0, static_cast<float>(below(13)) - 6);
    } else if (kind < 99) {
      jump_to_a_page();
    } else {
      ImGui::GetIO().DisplaySize = ui::to_imgui(pick(sizes_));
      const bool by_finger = below(2) == 0;
      driver_.shell().prefer_touch(by_finger);
      ImGui::GetIO().AddMouseSourceEvent(by_finger ? ImGuiMouseSource_TouchScreen
                                                   : ImGuiMouseSource_Mouse);
    }
    driver_.frame();
  }

  Driver& driver() { return driver_; }

 private:
  std::size_t below(std::size_t limit) { return random_() % limit; }

  template <typename Item>
  Item pick(const std::vector<Item>& items) {
    return items.empty() ? Item{} : items[below(items.size())];
  }

  Vec2 somewhere_on(const Rect& area) {
    const auto share = [this] { return static_cast<double>(below(100)) / 100; };
    return area.corner() + Vec2{area.w * share(), area.h * share()};
  }
  Vec2 anywhere() {
    return somewhere_on(Rect::between({-50, -50}, ui::from_imgui(ImGui::GetIO().DisplaySize)));
  }
  Vec2 on_a_body() {
    if (driver_.app().shows_own_game() && driver_.has("Field")) {
      const app::OwnPlay& play = driver_.app().own_game->play;
      const device::Screen& screen = play.game().frame(play.now())->screen;
      const Rect field = driver_.area_of("Field");
      return field.corner() +
             somewhere_on(pick(screen.marks).bounds()) * (field.w / std::max(screen.size.x, 1.0));
    }
    const Rect bounds = geometry::bounds(pick(driver_.workbench().scene().bodies).shape);
    return driver_.on_stage(below(3) == 0 ? bounds.far_corner() : somewhere_on(bounds));
  }

  void sweep(Vec2 from, std::size_t moves) {
    driver_.move_to(from);
    driver_.press_button();
    for (std::size_t move = 0; move < moves; ++move) driver_.move_to(anywhere());
    if (below(20) == 0) press_a_command();
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, false);
    driver_.frame();
  }

  void tap(ImGuiKeyChord chord) {
    for (const bool down : {true, false}) {
      driver_.hold(chord, down);
      ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_), down);
      driver_.frame();
    }
  }

  void press_a_command() {
    const app::Command& command = *pick(app::all_commands());
    if (!command.keys.empty()) return tap(pick(ui::chords_of(command)));
    if (driver_.app().popup == app::Popup::None) app::run_command(driver_.app(), command.id);
  }

  void jump_to_a_page() {
    for (int dialog = 0; dialog < 2; ++dialog) tap(ImGuiKey_Escape);
    if (keeps_to_own_game_ || below(8) == 0) return go_to_own_game();
    const lesson::LessonPointer lesson = pick(driver_.app().course.lessons());
    // Asked whether to save, it would mostly cancel, and stay in one lesson.
    app::leave_unsaved(driver_.app(), [&](app::App& app) {
      app::open_page(app, lesson, below(lesson->pages.size()));
    });
  }

  void go_to_own_game() {
    app::App& app = driver_.app();
    if (app.popup != app::Popup::None || app.save_question || app.homework) return;
    if (app.own_game && below(3) > 0) return app::show_own_game(app);
    app.own_game.reset();
    app::open_game_text(app, std::string(pick(std::vector{sticky_game, clicking_game})));
    driver_.settle();
    tap(ImGuiKey_Space);
    for (int frame = 0; frame < 12; ++frame) driver_.frame(0.1);
    tap(ImGuiKey_Escape);
  }

  std::mt19937 random_;
  bool keeps_to_own_game_;
  Driver driver_;
  std::vector<std::string> scraps_{"",   "",  "7",        "-",    "1e9", "0.5", "x",
                                   " (", "é", "return 1", "%s##", "+",   "]"};
  std::vector<ImGuiKeyChord> keys_{ImGuiKey_Enter, ImGuiKey_Escape, ImGuiKey_Escape,
                                   ImGuiKey_Backspace, ImGuiKey_Tab};
  std::vector<Vec2> sizes_{{1024, 768}, {1280, 720}, {1920, 1080}, {300, 200},
                           {360, 740},  {740, 360},  {820, 1180}};
};

TEST_CASE("a monkey cannot break the window") {
  const int seed = number_in_environment("HITBOX_MONKEY_SEED", 1);
  const int actions = number_in_environment("HITBOX_MONKEY_ACTIONS", 1000);
  const bool in_own_game = GENERATE(false, true);
  Monkey monkey(seed, in_own_game);
  for (int action = 0; action < actions; ++action) {
    CAPTURE(seed, in_own_game, action);
    monkey.act();
    const std::vector<scene::Body>& bodies = monkey.driver().workbench().scene().bodies;
    REQUIRE(std::ranges::none_of(
        bodies, [](const scene::Body& body) { return scene::fault_in(body).has_value(); }));
  }
  CHECK(monkey.driver().app().visit > 5);
}

}  // namespace
}  // namespace hitbox::test
