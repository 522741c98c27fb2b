#include "app/actions/links.hpp"

#include <random>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <fmt/format.h>

#include "app/actions/attempts.hpp"
#include "app/actions/bodies.hpp"
#include "app/actions/games.hpp"
#include "app/actions/sharing.hpp"
#include "app/helpers.hpp"
#include "app/sharing/packing.hpp"
#include "lesson/new_lesson.hpp"
#include "support/paths.hpp"

namespace hitbox::test {
namespace {

app::App opened_at(const std::string& link, const platform::Platform& place = {}) {
  app::App app = app::start_app({}, place);
  app::open_link(app, link);
  come_to_rest(app);
  return app;
}

bool has_fault(const app::App& app) { return app.notice && app.notice->fault; }

bool is_ticked(const app::App& app) {
  return app.progress.is_done(app.lesson(), *app.setup().task());
}

TEST_CASE("a link opens its page however it was typed or passed on") {
  const std::string link = GENERATE(
      "#lesson=bounce-side&page=9", "https://example.org/a/?x=1#lesson=bounce-side&page=9",
      "#Lesson=Bounce-Side&PAGE=9.", "(https://example.org/#lesson=bounce-side&page=9)",
      "<https://example.org/#lesson=bounce-side&amp;page=9>,", "#lesson=bounce-side&#38;page=9",
      " # lesson = bounce side & page = 9 \r\n", "#lesson=bounce_side page=9",
      "https://example.org/%23lesson%3Dbounce-side%26page%3D9", "#page=09&lesson=bounce%2Dside&",
      "https://filter.example/?url=https%3A%2F%2Fa.org%2F%23lesson%3Dbounce-side%26page%3D9&id=7",
      "Do [this](https://example.org/#lesson=bounce-side&page=9) for Monday",
      "“#lesson=bounce–side&page=9”", "lesson=bounce-side&page=9&utm_source=chat",
      "https://example.org/?lesson=bounce-side&page=9", "#lesson=bounce-\nside&page=9");
  CAPTURE(link);
  const app::App app = opened_at(link);
  CHECK(app::page_address(app) == "#lesson=bounce-side&page=9");
  CHECK(app::moment_address(app) == "#lesson=bounce-side&page=9");
  CHECK(notice_in(app).empty());
  CHECK_FALSE(app.document.visit);
}

TEST_CASE("a bad link says what is wrong, on the nearest page") {
  const auto [link, place, words] = GENERATE(table<std::string, std::string, std::string>({
      {"#lesson=bounce-sied&page=2", "#lesson=bounce-side&page=2", "no lesson “bounce-sied”"},
      {"#lesson=bounce-s", "#lesson=bounce-side&page=1", "nearest"},
      {"#lesson=zebras&page=2", "#contents", "no lesson “zebras”"},
      {"#top", "#contents", "names no lesson"},
      {"#lesson=bounce-side&page=99", "#lesson=bounce-side&page=12", "no page 99"},
      {"#lesson=bounce-side&page=nine", "#lesson=bounce-side&page=1", "“page”"},
      {"#lesson=bounce-side&pa", "#lesson=bounce-side&page=1", "cut off"},
      {"#lesson=bounce-side&page=2&rule=none", "#lesson=bounce-side&page=2", "no rule"},
      {"#lesson=bounce-side&page=2&view=1,2,nan,4", "#lesson=bounce-side&page=2", "“view”"},
      {"#lesson=bounce-side&page=2&code=AAAA&v=2", "#lesson=bounce-side&page=2", "newer"},
      {"#lesson=coins&page=2&v=1&scene=" + app::packed_for_link("[[body]"), "#lesson=coins&page=2",
       "its scene:1"},
      {"#lesson=coins&page=2&v=1&code=" + app::packed_for_link(std::string(2 * megabyte, ' ')),
       "#lesson=coins&page=2", "too large"},
      {"#lesson=coins&page=2&code=" + std::string(megabyte, 'x'), "#lesson=coins&page=2",
       "too large"},
  }));
  const app::App app = opened_at(link);
  CAPTURE(link.substr(0, 80), notice_in(app));
  CHECK(app::page_address(app) == place);
  CHECK(has_fault(app));
  CHECK(notice_in(app).contains(words));
  CHECK_FALSE(app.document.visit);
}

TEST_CASE("links that a release made, here packed by CPython, still open") {
  const std::string links = read_file(source_path("tests/app/released/links.txt"));
  const app::App whole = opened_at(links.substr(0, links.find('\n')));
  CHECK_FALSE(has_fault(whole));
  CHECK(whole.setup().code().text.ends_with("ball.vy = -ball.vy\n    return None\n"));
  CHECK(whole.document.title == "Größe");
  CHECK(whole.settings.language == views::Language::Python);
  // The second was made when the page had another scene.
  const app::App changed = opened_at(links.substr(links.find('\n')));
  CHECK(notice_in(changed).contains("has changed since"));
  CHECK(changed.workbench.comparing());
  CHECK(changed.workbench.view == Rect{0, -5, 80, 50});
  for (const app::App* app : {&whole, &changed})
    CHECK(geometry::position(app->setup().scene.find("ball")->shape) == Vec2{33, 7});
  CHECK(store::fingerprint(read_file(source_path("assets/link-dictionary-1.txt"))) ==
        "071d0f3ad1282de6");
}

TEST_CASE("no cut or changed letter in what a link carries goes unnoticed") {
  const std::string links = read_file(source_path("tests/app/released/links.txt"));
  const std::string text = links.substr(0, links.find('\n'));
  const app::Link whole = app::read_link(text);
  for (std::size_t at = text.find("&code=") + 5; at < text.size(); ++at) {
    CAPTURE(at);
    const app::Link cut = app::read_link(text.substr(0, at));
    CHECK(cut.fault.contains("cut off"));
    CHECK(cut.page == 1U);
    std::string changed = text;
    changed[at] = text[at] == 'Q' ? 'g' : 'Q';
    for (const auto& [name, content] : app::read_link(changed).moment.texts)
      CHECK(content == whole.moment.texts.at(name));
  }
}

TEST_CASE("any moment comes back from its link") {
  std::mt19937 random(13);
  const auto below = [&](std::size_t limit) { return random() % limit; };
  app::App sender = app::start_app({}, {});
  app::App visitor = app::start_app({}, {});
  const auto lessons = sender.course.lessons();
  int visits = 0;
  for (int turn = 0; turn < 60; ++turn) {
    const lesson::LessonPointer& lesson = lessons[below(lessons.size())];
    app::open_page(sender, lesson, below(lesson->pages.size()));
    come_to_rest(sender);
    using app::Do;
    for (const Do id : {Do::NextBody, Do::NudgeLeft, Do::NextBody, Do::ShoveDown, Do::AddPolygon,
                        Do::Compare, Do::Hide, Do::Back, Do::Back, Do::ZoomIn, Do::NextFrame}) {
      if (below(2) == 0) app::run_command(sender, id);
      come_to_rest(sender);
    }
    if (below(4) == 0)
      app::type_code(sender, fmt::format("{}\n# é & %41 {}", sender.setup().code().text, turn));
    come_to_rest(sender);
    const std::string link = app::moment_address(sender);
    app::open_link(visitor, link);
    come_to_rest(visitor);
    CAPTURE(link, notice_in(visitor));
    CHECK_FALSE(has_fault(visitor));
    visits += visitor.document.visit ? 1 : 0;
    CHECK(app::saved_content(visitor) == app::saved_content(sender));
    CHECK(visitor.workbench.hidden == sender.workbench.hidden);
    if (!app::shows_game(sender))
      CHECK(visitor.workbench.moment().step == sender.workbench.moment().step);
    CHECK(visitor.workbench.comparing() == sender.workbench.comparing());
  }
  CHECK(visits > 40);
}

TEST_CASE("a drag in any lesson makes a link that a class can scan") {
  app::App app = app::start_app({}, {});
  app::set_site(app, "school.example.org/hitbox/");
  for (const lesson::LessonPointer& lesson : app.course.lessons()) {
    app::open_page(app, lesson, 0);
    app.workbench.edit_scene(
        [](scene::Scene& scene) { geometry::move(scene.bodies[0].shape, {3, 4}); });
    const app::Offer offer = app::offer_to_share(app, {});
    CAPTURE(offer.address);
    CHECK(offer.warning.empty());
  }
}

TEST_CASE("a visit leaves the visitor's code, scene, settings, place and progress alone") {
  const std::string page = GENERATE("#lesson=bounce-side&page=1", "#lesson=sandbox&page=1");
  app::App sender = opened_at(page);
  app::type_code(sender, sender.setup().code().text + "# sent\n");
  app::run_command(sender, app::Do::AddCircle);
  app::choose_language(sender, views::Language::Cpp);

  const platform::Platform place;
  app::App visitor = opened_at(page, place);
  app::type_code(visitor, visitor.setup().code().text + "# mine\n");
  app::run_command(visitor, app::Do::AddSegment);
  come_to_rest(visitor);
  const scene::SceneFile own = app::saved_content(visitor);
  const auto before = stored_in(place);

  app::open_link(visitor, app::moment_address(sender));
  come_to_rest(visitor);
  CHECK(app::saved_content(visitor) == app::saved_content(sender));
  CHECK(visitor.settings.language == views::Language::Cpp);
  CHECK(stored_in(place) == before);

  app::type_code(visitor, visitor.setup().code().text + "# on the visit\n");
  for (const app::Do id :
       {app::Do::AddSprite, app::Do::Reset, app::Do::RestoreCode, app::Do::Undo}) {
    app::run_command(visitor, id);
    come_to_rest(visitor);
  }
  auto after = stored_in(place);
  std::erase_if(after, [&](const auto& file) {
    return file.first.starts_with("versions/") && !before.contains(file.first);
  });
  CHECK(after == before);
  CHECK(has_version_with(visitor, "# on the visit"));
  CHECK(has_version_with(visitor, "sprite"));
  CHECK(app::saved_content(app::start_app({}, place)) == own);
  app::run_command(visitor, app::Do::LeaveVisit);
  CHECK(app::saved_content(visitor) == own);
  app::open_link(visitor, "#lesson=coins");
  CHECK(visitor.settings.language == views::Language::Pseudocode);
}

TEST_CASE("the sender's answer passes no task, and the visitor's own does") {
  app::App sender = opened_at("#lesson=bounce-side&page=1");
  for (const std::string& setting : sender.setup().task()->solution) set_in_scene(sender, setting);
  REQUIRE(is_ticked(sender));
  const platform::Platform place;
  app::App visitor = opened_at(app::moment_address(sender), place);
  set_in_scene(visitor, "ball.x=35");
  CHECK(visitor.attempt.feedback->correct);
  CHECK_FALSE(is_ticked(visitor));

  app::open_link(sender, "#lesson=bounce-side&page=11");
  app::run_command(sender, app::Do::ZoomIn);
  const std::string without_answer = app::moment_address(sender);
  const std::string solution = sender.setup().rule().code.text;
  app::type_code(sender, solution);
  app::open_link(visitor, app::moment_address(sender));
  app::type_code(visitor, solution + "\n");
  app::start_marking(visitor);
  come_to_rest(visitor);
  CHECK(visitor.attempt.feedback->correct);
  for (const app::Do id : {app::Do::RestoreCode, app::Do::Undo}) {
    app::run_command(visitor, id);
    come_to_rest(visitor);
  }
  CHECK(stored_in(place, "progress/").empty());

  app::open_link(visitor, without_answer + "&compare=by-path");
  CHECK_FALSE(visitor.workbench.comparing());
  app::type_code(visitor, solution);
  app::start_marking(visitor);
  come_to_rest(visitor);
  CHECK(is_ticked(visitor));
  CHECK(visitor.progress.code(visitor.setup())->text == solution);
}

TEST_CASE("a link shows a prediction's answer only if that was revealed on purpose") {
  const std::string page = "#lesson=bounce-side&page=3";
  app::App sender = opened_at(page);
  app::predict(sender, "left");
  app::run_command(sender, app::Do::Back);
  app::run_command(sender, app::Do::Map);
  CHECK(app::moment_address(sender) == page);
  CHECK(opened_at(page + "&step=4&map=1").workbench.hidden);
  app::run_command(sender, app::Do::Hide);
  app::run_command(sender, app::Do::Hide);
  CHECK_FALSE(opened_at(app::moment_address(sender)).workbench.hidden);
}

TEST_CASE("a game's link has its frame and the sender's imported code, and not the visitor's") {
  const auto with_edit = [](const std::string& remark) {
    app::App app = opened_at("#lesson=bounce-side&page=1");
    app::type_code(app, app.setup().code().text + remark);
    app::open_link(app, "#lesson=breakout&page=1");
    return app;
  };
  app::App sender = with_edit("# sent\n");
  for (int frame = 0; frame < 5; ++frame) {
    app::step_frame(sender);
    come_to_rest(sender);
  }
  app::App visitor = with_edit("# mine\n");
  app::open_link(visitor, app::moment_address(sender));
  come_to_rest(visitor);
  CHECK(visitor.game->play.frame().scene() == sender.game->play.frame().scene());
  CHECK(visitor.setup().course.imported_code("bounce_side")->text.ends_with("# sent\n"));
}

TEST_CASE("an embedded page neither reads nor stores work, and opens the whole program") {
  platform::Platform place{.site = "https://example.org/"};
  std::string opened;
  place.open_url = [&](const std::string& url) { opened = url; };
  app::App app = opened_at("#lesson=box-box&page=1", place);
  app::type_code(app, app.setup().code().text + "# mine\n");
  come_to_rest(app);
  const auto before = stored_in(place);

  app::App embedded = opened_at("#lesson=box-box&page=1&embed=1", place);
  CHECK(embedded.embedded);
  CHECK_FALSE(embedded.setup().edited);
  app::type_code(embedded, embedded.setup().code().text + "# in a frame\n");
  app::run_command(embedded, app::Do::DarkTheme);
  come_to_rest(embedded);
  CHECK(stored_in(place) == before);
  app::run_command(embedded, app::Do::OpenWhole);
  const app::App whole = opened_at(opened);
  CHECK_FALSE(whole.embedded);
  CHECK(whole.setup().code().text.ends_with("# in a frame\n"));
}

TEST_CASE("a teacher's own lesson travels in a link if it fits, and is there after a reload") {
  const platform::Platform teachers;
  lesson::write_new_lesson(*teachers.files, "/My Darts");
  teachers.files->write("/My Darts/marks.txt", "private");
  app::App teacher = app::start_app({.lesson = "/My Darts", .page = 2}, teachers);
  const std::string link = app::moment_address(teacher);
  CHECK_FALSE(app::read_link(link).files.contains("private"));

  const platform::Platform place;
  CHECK(opened_at(link, place).lesson().title == teacher.lesson().title);
  const app::App again = opened_at(app::page_address(teacher), place);
  CHECK(app::page_address(again) == app::page_address(teacher));
  CHECK(tasks::work_key(again.lesson()) == tasks::work_key(teacher.lesson()));
  CHECK(notice_in(opened_at(app::page_address(teacher))).contains("open its zip first"));

  std::mt19937 random(1);
  std::string noise;
  while (noise.size() < 80'000) noise += fmt::format("# {}\n", random());
  teachers.files->write("/My Darts/lesson.toml",
                        teachers.files->read("/My Darts/lesson.toml") + noise);
  CHECK(app::offer_to_share(teacher, {}).warning.contains("too much for a link"));
  CHECK(app::moment_address(teacher) == app::page_address(teacher));
}

TEST_CASE("a site is taken as people type it, and embedded text stays text") {
  CHECK(app::site_from(" example.org ") == "https://example.org/");
  CHECK(app::site_from("HTTP://lab:8000/my hitbox/#lesson=coins") ==
        "http://lab:8000/my%20hitbox/");
  for (const char* typed :
       {"", "my school", "javascript:alert(1.0)", "file:///a.html", "C:\\a.html"})
    CHECK_THROWS_AS(app::site_from(typed), Error);
  const std::string html = app::embedding_html("https://a.org/#a=1&b=2", "\"><script>");
  CHECK(html.starts_with(
      R"(<iframe src="https://a.org/#a=1&amp;b=2" title="&quot;&gt;&lt;script&gt;")"));
}

}  // namespace
}  // namespace hitbox::test
