#include <algorithm>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <iterator>
#include <thread>
#include <tuple>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "export/png.hpp"
#include "export/python.hpp"
#include "judge/run.hpp"
#include "support/own_games.hpp"
#include "support/paths.hpp"

namespace hitbox::test {
namespace {

struct Exporting {
  TemporaryFolder folder;

  Finished attempt(const Command& arguments, std::string_view file) const {
    Command command{"env", "-u", "DISPLAY", program(), "export"};
    command.append_range(arguments);
    command.append_range(Command{"-o", folder / file});
    return run_program(command);
  }

  /// The bytes of the file.
  std::string make(const Command& arguments, std::string_view file) const {
    const Finished finished = attempt(arguments, file);
    INFO(finished.err);
    REQUIRE(finished.status == 0);
    const std::string first = finished.out.substr(0, finished.out.find('\n'));
    return read_file(first);
  }

  std::string pdf_text(const Command& arguments) const {
    make(arguments, "text.pdf");
    return output_of({tool("pdftotext"), folder / "text.pdf", "-"});
  }

  std::size_t files() const {
    return std::ranges::distance(std::filesystem::directory_iterator(folder.path()));
  }
};

std::size_t bounce_side_steps() {
  return judge::finished_run(lesson::open_request({}, {"bounce-side"}).setup)->step_count();
}

}  // namespace

TEST_CASE_METHOD(Exporting, "export makes a 1080p slide of the last step, with no display") {
  const std::string last = make({"bounce-side"}, "my slidé.png");
  const figure::Image image = exports::read_png(*disk(), folder / "my slidé.png");
  CHECK(image.width == 1920);
  CHECK(image.height == 1080);
  CHECK((make({"bounce-side", "--step", std::to_string(bounce_side_steps())}, "b.png") == last));
}

TEST_CASE_METHOD(Exporting, "export numbers the steps, each as it would be alone") {
  make({"bounce-side", "--step", "all", "--size", "640x360"}, "all.png");
  CHECK(files() == bounce_side_steps());
  const std::string third = read_file(folder / "all-003.png");
  CHECK((make({"bounce-side", "--step", "3", "--size", "640x360"}, "one.png") == third));
  CHECK((make({"bounce-side", "--step", "3-4", "--size", "640x360"}, "two.png") == third));
  CHECK((read_file(folder / "two-002.png") != third));
}

TEST_CASE_METHOD(Exporting, "every option of export changes the picture") {
  const Command option = GENERATE(
      Command{"--layout", "stage"}, Command{"--layout", "code"}, Command{"--theme", "dark"},
      Command{"--theme", "print"}, Command{"--language", "cpp"}, Command{"--transparent"},
      Command{"--map"}, Command{"--question"}, Command{"--step", "0"}, Command{"--page", "2"},
      Command{"--set", "ball.x=3"}, Command{"--rule", "by-path"}, Command{"--caption", "Mine"});
  CAPTURE(option);
  Command command{"bounce-side", "--size", "640x360"};
  const std::string plain = make(command, "a.png");
  command.append_range(option);
  CHECK((make(command, "a.png") != plain));
}

TEST_CASE_METHOD(Exporting, "export puts a whole lesson, or its worksheet, in one document") {
  const lesson::LessonPointer lesson = lesson::Course().open("box-box");
  const std::string slides = pdf_text({"box-box", "--page", "all"});
  for (const lesson::Page& page : lesson->pages) CHECK(slides.contains(page.title));
  const std::string questions = pdf_text({"box-box", "--worksheet"});
  CHECK(pdf_text({"box-box", "--worksheet", "--answers"}).size() > questions.size());
  CHECK(output_of({tool("pdfinfo"), folder / "text.pdf"}).contains("(A4)"));
}

TEST_CASE_METHOD(Exporting, "export shows a saved scene's or a deck's own words") {
  const std::string scene = R"(lesson = "bounce-side"
step = 2
title = '<b>&"é→'
caption = "My own words"
body = [{ name = "ball", shape = "box", x = -10, y = 15, w = 12, h = 12 },
        { name = "brick", shape = "box", x = 0, y = 0, w = 42, h = 20 }]
)";
  const std::string saved = folder.write("saved.toml", scene);
  const std::string deck =
      folder.write("a.DECK", "format = 1\n[[slide]]\nscene = '''\n" + scene + "'''\n");
  for (const std::string& source : {saved, deck}) {
    const std::string text = pdf_text({source});
    CHECK(text.contains("<b>&\"é→"));
    CHECK(text.contains("My own words"));
  }
  CHECK_FALSE(pdf_text({saved, "--step", "3"}).contains("My own words"));
}

TEST_CASE_METHOD(Exporting, "export puts a caption on the last of several steps") {
  for (const char* steps : {"3-5", "all"}) {
    const std::string text = pdf_text({"bounce-side", "--step", steps, "--caption", "Mine"});
    REQUIRE(text.contains("Mine"));
    CHECK(std::ranges::count(text.substr(text.find("Mine")), '\f') == 1);
  }
}

TEST_CASE_METHOD(Exporting, "export makes every format at the smallest sizes") {
  for (const char* size : {"1x1", "8192x1", "1x8192"}) {
    for (const char* file : {"a.png", "a.svg", "a.pdf", "a.pptx", "a.gif", "a.html"}) {
      CAPTURE(size, file);
      CHECK_FALSE(make({"box-box", "--step", "2", "--size", size}, file).empty());
    }
  }
}

TEST_CASE_METHOD(Exporting, "export leaves no file behind when it is interrupted") {
  const int signal = GENERATE(SIGINT, SIGTERM);
  Process exporting(
      {program(), "export", "many-bodies", "--step", "1-400", "-o", folder / "a.gif"});
  for (int look = 0; look < 30'000 && files() == 0; ++look)
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  REQUIRE(files() == 1);
  kill(exporting.id(), signal);
  CHECK(exporting.wait().status == 128 + signal);
  CHECK(files() == 0);
}

TEST_CASE_METHOD(Exporting, "export explains bad usage, and writes nothing") {
  using Case = std::tuple<Command, std::string, std::string>;
  const auto [arguments, file, message] =
      GENERATE(Case{{"bounce-side"}, "a.jpg", "end it in .png"},
               Case{{"bounce-side"}, "none/a.png", "its folder does not exist"},
               Case{{"bounce-sid"}, "a.png", "bounce-side"},
               Case{{"bounce-side", "--step", "999"}, "a.png", "this run has"},
               Case{{"bounce-side", "--step", "4-2"}, "a.png", "a range such as"},
               Case{{"bounce-side", "--size", "8193x10"}, "a.png", "8192"},
               Case{{"bounce-side", "--size", "big"}, "a.png", "1280x720"},
               Case{{"bounce-side", "--page", "last"}, "a.png", "a number, or all"},
               Case{{"bounce-side", "--page", "all", "--step", "2"}, "a.pdf", "leave out"},
               Case{{"bounce-side", "--answers"}, "a.pdf", "--worksheet"},
               Case{{"bounce-side", "--transparent"}, "a.gif", "cannot be transparent"});
  const Finished finished = attempt(arguments, file);
  CHECK(finished.status == 2);
  CHECK_THAT(finished.err, Catch::Matchers::ContainsSubstring(message));
  CHECK(files() == 0);
}

TEST_CASE_METHOD(Exporting, "export reports failing code, and draws what ran") {
  const std::string broken =
      folder.write("broken.py", "def handle_collision(ball, brick)\n  pass\n");
  CHECK(attempt({"bounce-side", "--code", broken}, "a.png").status == 1);
  CHECK(files() == 1);
  const std::string failing =
      folder.write("failing.py", "def handle_collision(ball, brick):\n  x = 0\n  return 1 / x\n");
  const Finished finished = attempt({"bounce-side", "--code", failing}, "a.png");
  CHECK(finished.status == 1);
  CHECK(finished.err.contains("failing.py:3:"));
  CHECK(files() == 3);
}

TEST_CASE("a learner's own game exports as a frame, as play, and as the steps of a question") {
  using Catch::Matchers::ContainsSubstring;
  const Exporting exporting;
  const std::string game = exporting.folder.write("pong.py", sticky_game);
  const std::string keys = exporting.folder.write("keys.txt", "10 left\n");

  exporting.make({game, "--frames", "20", "--keys", keys, "--layout", "stage", "--size", "800x600"},
                 "moved.png");
  const figure::Image picture = exports::read_png(*disk(), exporting.folder / "moved.png");
  // The paddle has gone from 160..240 to 120..200, on a screen of 400 by 300.
  CHECK(picture.at(270, 490) == figure::Color::hex(0xC88CFF));
  CHECK(picture.at(450, 490) == figure::Color::hex(0x101420));

  CHECK_THAT(
      exporting.pdf_text({game, "--frames", "20", "--hitboxes"}),
      ContainsSubstring("pong.py") && ContainsSubstring("Frame 20") && ContainsSubstring("paddle"));
  CHECK_THAT(exporting.pdf_text({game, "--frames", "5", "--why", "ball,paddle"}),
             ContainsSubstring("Why no hit?") && ContainsSubstring("colliderect"));
  CHECK(exporting.make({game, "--frames", "40", "--size", "320x240"}, "play.gif")
            .starts_with("GIF89a"));
  CHECK(exporting.attempt({game, "--frames", "5", "--step", "1-3"}, "steps.svg")
            .out.contains("steps-003.svg"));

  CHECK_THAT(exporting.attempt({game}, "a.png").err, ContainsSubstring("--frames N"));
  CHECK_THAT(exporting.attempt({game, "--frames", "5", "--why", "bal,paddle"}, "a.png").err,
             ContainsSubstring("\"ball\""));
  CHECK_THAT(exporting.attempt({game, "--frames", "5", "--map"}, "a.png").err,
             ContainsSubstring("leave out"));
  CHECK_THAT(exporting.attempt({"breakout", "--why", "a,b"}, "a.png").err,
             ContainsSubstring("of your own"));
}

}  // namespace hitbox::test
