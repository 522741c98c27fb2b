#include <chrono>
#include <filesystem>
#include <functional>
#include <iterator>
#include <thread>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/format.h>

#include "app/actions/documents.hpp"
#include "app/actions/earlier_versions.hpp"
#include "app/actions/keeping.hpp"
#include "app/exporting/deck.hpp"
#include "export/png.hpp"
#include "export/python.hpp"
#include "support/display.hpp"
#include "support/paths.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

/// Draws frames, as the window's loop would, until work in the background has come to something.
void draw_until(Driver& user, const std::function<bool()>& is_done) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (!is_done()) {
    if (std::chrono::steady_clock::now() > deadline) FAIL("it never happened");
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    user.frame();
  }
  user.settle();
}

void await_words(Driver& user, std::string_view words) {
  draw_until(user, [&] { return user.sees_part(words); });
}

struct Teacher : Driver {
  Teacher() : Driver(scene_of("bounce-side", {})) {}

  void open_export(std::string_view name) {
    app().notice.reset();
    run(app::Do::Export);
    fill("File name", out / name);
    await_words(*this, "Preview");
  }

  std::ptrdiff_t files_made() const {
    return std::ranges::distance(std::filesystem::directory_iterator(out.path()));
  }

  static constexpr int another_size = 5;
  TemporaryFolder out;
};

constexpr std::string_view print_titles =
    "from pptx import Presentation\n"
    "print(*(slide.shapes.title.text for slide in Presentation(path).slides), sep='|')";

}  // namespace

TEST_CASE_METHOD(Teacher, "the export dialog saves the picture that its options describe") {
  open_export("moment");
  pick("Size", another_size);
  fill("Width", "300");
  fill("Height", "200");
  click("transparent");
  click("export");
  await_words(*this, "Saved moment.png");
  const figure::Image image = exports::read_png(*disk(), out / "moment.png");
  CHECK(image.width == 300);
  CHECK(image.height == 200);
  CHECK(image.at(0, 0).a == 0);
}

TEST_CASE_METHOD(Teacher, "one button of the export dialog makes a presentation of every step") {
  open_export("steps");
  click("all-steps");
  await_words(*this, "Saved steps.pptx");
  CHECK(python_on(out / "steps.pptx",
                  "from pptx import Presentation\nprint(len(Presentation(path).slides))") ==
        fmt::format("{}\n", workbench().run().step_count()));
}

TEST_CASE_METHOD(Teacher, "an export replaces no file of a sequence without asking") {
  const std::string old = out.write("step-002.png", "mine");
  const auto export_range = [&] {
    open_export("step");
    pick("Content", app::Content::Range);
    fill("Last step", "3");
    click("export");
    await_words(*this, "would replace 1 file");
  };
  export_range();
  click("go-back");
  click("cancel");
  CHECK(files_made() == 1);

  export_range();
  click("keep-both");
  await_words(*this, "Saved step-2-001.png to step-2-003.png");
  CHECK(read_file(old) == "mine");

  export_range();
  click("replace");
  await_words(*this, "Saved step-001.png");
  CHECK(exports::read_png(*disk(), old).width == 1920);
}

TEST_CASE_METHOD(Teacher,
                 "a typed ending picks the format, and a missing folder keeps the dialog") {
  open_export("none/a");
  click("export");
  await_words(*this, "There is no folder");
  fill("File name", out / "notes.PDF");
  click("export");
  await_words(*this, "Saved notes.pdf");
  CHECK(read_file(out / "notes.pdf").starts_with("%PDF"));
}

TEST_CASE_METHOD(Teacher, "a long export shows its progress, and can be cancelled") {
  open_export("long");
  pick("Content", app::Content::Steps);
  pick("format", exports::Format::Gif);
  pick("Size", another_size);
  fill("Width", "4000");
  fill("Height", "4000");

  click("export");
  await_words(*this, "Exporting slide");
  click("cancel-export");
  await_words(*this, "cancelled");
  CHECK(files_made() == 0);
}

TEST_CASE_METHOD(Teacher, "Copy picture offers the slide to other programs") {
  const Display display(64, 64);
  display.enter();
  run(app::Do::CopyPicture);
  await_words(*this, "Copied the picture");
  const std::string pasted =
      output_of(display.with({tool("xclip"), "-selection", "clipboard", "-o", "-t", "image/png"}));
  CHECK(exports::read_png(*disk(), out.write("pasted.png", pasted)).width == 1920);
}

TEST_CASE("a deck gathers moments across lessons and sessions, to arrange, save and export") {
  const TemporaryFolder config;
  const TemporaryFolder out;
  for (const char* lesson : {"point-box", "box-box"})
    Driver(scene_of(lesson, {}), config.path()).run(app::Do::AddToDeck);

  Driver user(scene_of("coins", {}), config.path());
  user.run(app::Do::AddToDeck);
  user.run(app::Do::ShowDeck);
  user.fill("Title", "<b>&\"é→");
  user.click("move-up");
  user.click("remove-all");
  CHECK(user.sees_part("The deck is empty"));
  user.click("undo");
  user.click("remove");
  user.click("save-as");
  user.fill("Name", out / "week 1");
  user.click("accept");
  const app::Deck saved = app::read_deck(*disk(), out / "week 1.deck");
  REQUIRE(saved.size() == 2);
  CHECK(saved[0].moment.lesson == "coins");
  CHECK(saved[0].moment.scene == user.workbench().scene());

  user.click("remove-all");
  user.click("open-deck");
  user.fill("Name", out / "week 1");
  user.click("accept");
  user.click("export");
  user.fill("File name", out / "week");
  user.click("export");
  await_words(user, "Saved week.pptx");
  CHECK(
      python_on(out / "week.pptx", print_titles) ==
      fmt::format("<b>&\"é→|{}\n",
                  lesson::Course().open("box-box")->pages.at(saved[1].moment.page.value()).title));
}

TEST_CASE("opening a deck keeps the working one, however many are opened") {
  const TemporaryFolder config;
  const std::string other = config.write("other.deck", app::deck_text({{{.lesson = "coins"}}}));
  Driver user(scene_of("box-box", {}), config.path());
  user.run(app::Do::AddToDeck);
  const app::Deck gathered = app::read_deck(*disk(), config / "working.deck");
  user.run(app::Do::ShowDeck);
  user.click("open-deck");
  user.fill("Name", other);
  user.click("accept");
  CHECK(app::read_deck(*disk(), config / "working.deck") == app::read_deck(*disk(), other));
  user.click("close");
  user.app().deck.open(config.write("empty.deck", ""));
  app::leave_work(user.app());
  app::get_back(user.app(), app::earlier_versions(user.app()).back());
  CHECK(app::read_deck(*disk(), config / "working.deck") == gathered);
}

TEST_CASE("a damaged working deck is set aside, not overwritten") {
  const TemporaryFolder config;
  config.write("working.deck", "[[slide");
  Driver user(scene_of("box-box", {}), config.path());
  user.run(app::Do::AddToDeck);
  app::autosave(user.app());
  CHECK(user.app().notice.value().text.contains("kept as"));
  CHECK(user.app().store->text_of(user.app().store->versions().back()) == "[[slide");
  CHECK(app::read_deck(*disk(), config / "working.deck").size() == 1);
}

TEST_CASE("a deck file keeps awkward text, and its errors name the line") {
  using Catch::Matchers::ContainsSubstring;
  const TemporaryFolder folder;
  scene::SceneFile moment{.lesson = "box-box", .step = 3};
  moment.code = "def f(a, b):\n\t'''doc''' \"\"\"x\"\"\"\n\treturn '\\n'\r\n";
  moment.title = "it's \"é\"";
  const app::Deck deck{{moment, true, false}, {moment, false, true}};
  CHECK(app::read_deck(*disk(), folder.write("a.deck", app::deck_text(deck))) == deck);
  CHECK_THROWS_WITH(
      app::read_deck(
          *disk(),
          folder.write("b.deck", "[[slide]]\nscene = '''\nlesson = \"a\"\nstpe = 1\n'''\n")),
      ContainsSubstring("b.deck:4:1: in slide 1"));
  CHECK_THROWS_WITH(app::read_deck(*disk(), folder.write("c.deck", "format = 2\n")),
                    ContainsSubstring("format"));
}

}  // namespace hitbox::test
