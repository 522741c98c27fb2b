#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "app/actions/documents.hpp"
#include "app/actions/pages.hpp"
#include "judge/run.hpp"

namespace hitbox::test {
namespace {

constexpr const char* endless_code = "def hits(a, b):\n    while True:\n        x = [0] * 99\n";

/// The program with no disk and no threads.
struct InMemory {
  /// Does one slice of the jobs, as between two frames, and checks that it stopped in time.
  void slice() {
    Work budget = 100'000;
    memory.jobs->advance(budget);
    REQUIRE(budget > -10'000'000);
  }

  int slices_until_done() {
    int count = 0;
    for (; memory.jobs->has_work(); ++count) slice();
    return count;
  }

  void slices_without_end() {
    for (int count = 0; count < 50; ++count) slice();
    REQUIRE(memory.jobs->has_work());
  }

  app::Subject subject(bool is_endless) const {
    lesson::Setup setup = state.setup();
    if (is_endless) setup.edited = lesson::Source{"endless.py", endless_code};
    return {{.moment = {std::make_shared<judge::Run>(setup)}}};
  }

  std::string copied;
  platform::Platform memory{.copy_picture = [this](std::string png) { copied = std::move(png); }};
  app::App state = app::start_app({.lesson = "box-box"}, memory);
};

TEST_CASE_METHOD(InMemory,
                 "an export awaits endless code or a map in slices, and can be cancelled") {
  const std::string name = GENERATE("a.png", "a.svg", "a.pdf", "a.pptx", "a.gif", "a.html");
  const bool is_endless = GENERATE(false, true);
  const app::Deck deck{app::deck_slide(subject(false)), [&] {
                         app::DeckSlide slow = app::deck_slide(subject(is_endless));
                         slow.map = !is_endless;
                         return slow;
                       }()};
  const app::Recipe recipe{.style = {.size = {320, 180}}};
  const std::size_t file_count = memory.files->list("/").size();
  state.exporter.start_export(name, app::slide_source(state.course, deck, {})(recipe).finish());
  while (state.exporter.slides_done() == 0) slice();
  slices_without_end();
  state.exporter.cancel_export();
  CHECK(slices_until_done() == 1);
  CHECK(state.exporter.take_news() == "The export was cancelled, and no file was changed.");
  CHECK(memory.files->list("/").size() == file_count);
}

TEST_CASE_METHOD(InMemory, "a preview of endless code is given up once nobody is looking") {
  state.preview.set_source(app::slide_source(subject(true), {}));
  state.preview.want({}, 0);
  slices_without_end();
  state.preview.update();
  CHECK(state.preview.is_working());
  state.preview.update();
  CHECK(slices_until_done() == 1);
  CHECK_FALSE(state.preview.shown());

  state.preview.set_source(app::slide_source(subject(false), {}));
  state.preview.want({.content = app::Content::Lesson}, 0);
  CHECK(slices_until_done() >= std::ssize(state.lesson().pages));
  state.preview.update();
  CHECK(state.preview.count() > state.lesson().pages.size());
}

TEST_CASE_METHOD(InMemory,
                 "a picture is copied a band at a time, in place of one still being made") {
  state.exporter.copy_picture(subject(true));
  slices_without_end();
  state.exporter.copy_picture(subject(false));
  CHECK(copied.empty());
  CHECK(slices_until_done() >= 1080 / 40);
  CHECK(state.exporter.take_news() == "Copied the picture.");
  CHECK(copied.starts_with("\x89PNG"));
}

TEST_CASE_METHOD(InMemory, "a screenshot is saved a band at a time, and replaces nothing") {
  memory.files->write("/shot.png", "old");
  state.exporter.save_screenshot({400, 400, std::vector<figure::Color>(160'000)}, "shot.png");
  CHECK(slices_until_done() >= 400 / 40);
  CHECK(state.exporter.take_news() == "Saved a screenshot as /shot-2.png");
  CHECK(memory.files->read("/shot.png") == "old");
}

TEST_CASE_METHOD(InMemory, "a class is read and marked in slices, and endless code can be left") {
  memory.files->make_folder("/class");
  memory.files->write("/class/ada.py", "def hits(a, b)\n");
  memory.files->write("/class/bob.py", endless_code);
  app::ClassMarking& marking = state.class_marking;
  marking.follow(state.setup());
  marking.start("/class");
  slice();
  marking.update();
  CHECK(marking.status() == "Reading the files…");
  for (; marking.marks().empty(); marking.update()) slice();
  CHECK(marking.status() == "Marking file 2 of 2…");

  marking.start("/class/ada.py");
  slices_until_done();
  marking.update();
  REQUIRE(marking.is_complete());
  marking.save_spreadsheet("/marks.csv");
  CHECK(marking.status() ==
        "“Do boxes overlap?”: 1 handed in, 1 marked, median 0%. Saved as /marks.csv");
}

TEST_CASE_METHOD(InMemory, "the store writes between frames, a file at a time") {
  state.store->write_in_background();
  state.store->put("a", "1");
  state.store->put("b", "2");
  CHECK_FALSE(memory.files->exists("/hitbox/a"));
  slice();
  CHECK(memory.files->exists("/hitbox/a"));
  CHECK_FALSE(memory.files->exists("/hitbox/b"));
  slices_until_done();
  CHECK(memory.files->read("/hitbox/b") == "2");
  CHECK_FALSE(state.store->is_writing());
}

}  // namespace
}  // namespace hitbox::test
