#include <utility>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "app/actions/documents.hpp"
#include "app/actions/pages.hpp"
#include "lesson/plain_code.hpp"
#include "support/paths.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

void paste_over_code(Driver& driver, const char* code) {
  if (!driver.app().editing) driver.key(ImGuiKey_F2);
  driver.click("Editor");
  ImGui::SetClipboardText(code);
  driver.key(ImGuiMod_Ctrl | ImGuiKey_A);
  driver.key(ImGuiMod_Ctrl | ImGuiKey_V);
}

TEST_CASE("a function of loose numbers shows its binding, which a list changes") {
  Driver driver;
  paste_over_code(
      driver, "def inside(px, py, x, y, w, h):\n    return x <= px < x + w and y <= py < y + h");
  CHECK(driver.sees("px ← bullet.x"));
  CHECK(driver.sees("x ← alien.left"));
  driver.click("change-binding");
  driver.pick("Binding of x", 4);
  CHECK(driver.app().setup().code().text.contains("# hitbox: x = alien.right"));
}

TEST_CASE("the editor offers a language until something is typed") {
  Driver driver(page_with("box-box", lesson::TaskKind::Write));
  driver.pick("Write in", 1);
  CHECK(driver.app().setup().code().file.ends_with(".js"));
  paste_over_code(driver, "function checkForCollision(a, b) { return 7 / 2 }");
  CHECK(driver.workbench().run().result().number() == 3.5);
  CHECK(!driver.has(ui::choice_id("Write in", 2)));
}

TEST_CASE("code runs as it is typed, and an error keeps the last good picture") {
  Driver driver;
  paste_over_code(driver, "def hits(a, b):\n    print('he' + 're')\n    return 4");
  CHECK(driver.result() == "4");
  CHECK(driver.sees("here"));
  driver.type(" +");
  REQUIRE(driver.workbench().error());
  CHECK(driver.sees(driver.workbench().error()->message()));
  CHECK(driver.result() == "4");
  driver.type(" 1");
  CHECK(driver.result() == "5");

  driver.key(ImGuiKey_PageUp);
  CHECK_FALSE(driver.workbench().at_end());
  driver.click(app::Do::RestoreCode);
  CHECK(driver.result() == "True");
  driver.key(ImGuiMod_Ctrl | ImGuiKey_Z);
  CHECK(driver.result() == "5");
}

TEST_CASE("the editor leaves out a rule's own sentences, which an edit could make false") {
  Driver driver({.lesson = "bounce-side"});
  const std::string original = driver.app().setup().code().text;
  REQUIRE(original.contains("#:"));
  driver.key(ImGuiKey_F2);
  driver.type("#");
  CHECK_FALSE(driver.app().setup().code().text.contains("#:"));
  driver.key(ImGuiKey_Backspace);
  CHECK(driver.app().setup().code().text == original);

  const lesson::PlainCode plain("a = 1\n  #: One.\n#: Two.\nb = 2  # Kept.\nc");
  CHECK(plain.text == "a = 1\nb = 2  # Kept.\nc");
  CHECK(plain.line_for(1) == 1);
  CHECK(plain.line_for(4) == 2);
}

TEST_CASE("code that Restore or undo took away can be brought back, even after a restart") {
  const app::Do taking_away = GENERATE(app::Do::RestoreCode, app::Do::Undo);
  const TemporaryFolder config;
  {
    Driver driver(page_with("point-box", lesson::TaskKind::Repair), config.path());
    paste_over_code(driver, "def hits(a, b):\n    return 7\n");
    driver.run(taking_away);
    app::autosave(driver.app());
  }
  Driver driver({}, config.path());
  CHECK_FALSE(driver.app().setup().edited);
  const auto bring_back = [&] {
    driver.choose(app::Do::EarlierVersions);
    driver.click("get-back");
    return driver.result();
  };
  CHECK(bring_back() == "7");

  SECTION("it changes places with a later edit") {
    driver.run(app::Do::RestoreCode);
    paste_over_code(driver, "def hits(a, b):\n    return 8\n");
    CHECK(bring_back() == "7");
    CHECK(bring_back() == "8");
  }
  SECTION("it goes back to its task, from another page with that rule") {
    const std::string rule = driver.app().setup().rule_id;
    app::open_page(driver.app(), driver.app().setup().lesson, 0);
    app::choose_rule(driver.app(), rule);
    driver.settle();
    CHECK(driver.result() != "7");
    CHECK(bring_back() == "7");
    CHECK(driver.app().setup().task()->kind == lesson::TaskKind::Repair);
  }
}

TEST_CASE("a chord reaches the editor even if Ctrl is up again by the next frame") {
  Driver driver;
  driver.key(ImGuiKey_F2);
  driver.hold(ImGuiMod_Ctrl, true);
  driver.frame();
  ImGui::GetIO().AddKeyEvent(ImGuiKey_A, true);
  driver.hold(ImGuiMod_Ctrl, false);
  ImGui::GetIO().AddKeyEvent(ImGuiKey_A, false);
  driver.type("x");
  CHECK(driver.app().setup().code().text == "x");
}

TEST_CASE("a half-typed edit that stops another lesson or a game can be reached from there") {
  const auto [edited, importer] =
      GENERATE(std::pair("box-box", "coins"), std::pair("bounce-side", "breakout"));
  Driver driver({.lesson = edited});
  app::choose_rule(driver.app(), driver.app().lesson().rules.front().id);
  paste_over_code(driver, "def f(a, b):\n    return a and (");
  app::open_lesson(driver.app(), driver.app().course.find(importer));
  driver.settle();
  driver.click("imported-edit");
  CHECK(driver.app().lesson().id == edited);
  driver.click(app::Do::RestoreCode);
  app::open_lesson(driver.app(), driver.app().course.find(importer));
  driver.settle();
  CHECK_FALSE(driver.has("imported-edit"));
  CHECK_FALSE(driver.workbench().error());
}

TEST_CASE("a prediction about other code is judged, but is not the page's task") {
  Driver driver(page_with("point-box", lesson::TaskKind::Predict));
  app::type_code(driver.app(), "def hits(a, b):\n    x_inside = False\n    return False\n");
  driver.settle();
  driver.click("False");
  CHECK(driver.app().attempt.feedback.value().correct);
  CHECK_FALSE(driver.sees("Done"));
  CHECK_FALSE(driver.sees(driver.app().setup().task()->explanation));
}

TEST_CASE("an edit outlives the program, and lessons that import it say so") {
  const TemporaryFolder config;
  {
    Driver driver({.lesson = "box-box"}, config.path());
    app::choose_rule(driver.app(), "four-edges");
    paste_over_code(driver, "def check_for_collision(a, b):\n    return False\n");
    app::autosave(driver.app());
  }
  Driver driver({}, config.path());
  CHECK(driver.app().setup().code().text.ends_with("return False\n"));
  app::open_lesson(driver.app(), driver.app().course.find("coins"));
  driver.settle();
  CHECK(driver.result() == "[]");
  CHECK(driver.sees_part("This uses your edit"));
}

TEST_CASE("a stub is saved as a file, and code is copied in the language on show") {
  const TemporaryFolder folder;
  Driver driver(page_with("point-box", lesson::TaskKind::Write));
  driver.run_with_file(app::Do::SaveCode, folder / "mine.py");
  CHECK(read_file(folder / "mine.py").starts_with("def hits(bullet, alien):\n    # The bullet"));
  driver.click(app::Do::PreviousPage);
  driver.pick("Language", views::Language::Python);
  driver.choose(app::Do::CopyCode);
  CHECK(std::string_view(ImGui::GetClipboardText()).contains("def hits("));
}

TEST_CASE("the map refines by itself, and then lets the window rest") {
  Driver driver({.lesson = "bounce-side"});
  const auto cells = [] {
    std::size_t count = 0;
    for (const ui::PlacedFigure& placed : ui::surface().figures()) {
      for (const figure::Item& item : placed.figure.items) {
        if (const auto* grid = std::get_if<figure::Cells>(&item)) count += grid->inks.size();
      }
    }
    return count;
  };
  CHECK(cells() == 0);
  driver.key(ImGuiKey_M);
  while (ui::surface().next_wake()) driver.frame();
  CHECK(cells() > 100'000);
  driver.key(ImGuiKey_H);
  CHECK(cells() == 0);
}

}  // namespace
}  // namespace hitbox::test
