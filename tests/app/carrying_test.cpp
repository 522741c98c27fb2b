#include "app/actions/carrying.hpp"

#include <thread>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/format.h>

#include "app/actions/exports.hpp"
#include "app/actions/links.hpp"
#include "app/helpers.hpp"
#include "export/zip_writer.hpp"
#include "lesson/new_lesson.hpp"
#include "support/process.hpp"

namespace hitbox::test {
namespace {

using NamedTexts = std::map<std::string, std::string>;

std::string zip_of(const NamedTexts& texts) {
  const auto files = platform::files_in_memory();
  const auto file = files->create("/a.zip");
  exports::ZipWriter zip(*file);
  for (const auto& [name, text] : texts) zip.add(name, text);
  zip.finish();
  file->commit();
  return files->read("/a.zip");
}

/// The files of a new lesson, each after `start` and with this between its folders.
NamedTexts lesson_files(const std::string& start, char slash = '/') {
  const platform::Platform place;
  lesson::write_new_lesson(*place.files, place.storage_folder);
  NamedTexts texts;
  for (const auto& [name, text] : stored_in(place)) {
    std::string path = start + name;
    std::ranges::replace(path, '/', slash);
    texts[path] = text;
  }
  return texts;
}

struct Computer {
  explicit Computer(const std::string& folder = "/hitbox") : place{.storage_folder = folder} {}

  void add_to_code(const std::string& link, const std::string& remark) {
    app::open_link(app, link);
    std::this_thread::sleep_for(std::chrono::milliseconds(5));  // Ages are in milliseconds.
    app::type_code(app, app.setup().code().text + remark);
    come_to_rest(app);
  }
  std::string saved_work() {
    app::save_work_to(app, "/mine.hitbox");
    come_to_rest(app);
    return place.files->read("/mine.hitbox");
  }
  void drop(const std::string& bytes, const std::string& name = "/dropped.hitbox") {
    place.files->write(name, bytes);
    app.perform([&](app::App& same) { app::drop_path(same, name); });
    come_to_rest(app);
  }
  NamedTexts work() const {
    NamedTexts texts = stored_in(place);
    std::erase_if(texts, [](const auto& file) {
      return file.first.starts_with("settings") || file.first == "last-scene.toml";
    });
    return texts;
  }

  platform::Platform place;
  app::App app = app::start_app({}, place);
};

TEST_CASE("opening work keeps the newer, loses nothing, and can be done twice") {
  const std::string boxes = "#lesson=box-box&page=1";
  const std::string bounce = "#lesson=bounce-side&page=1";
  Computer home;
  Computer school;
  home.add_to_code(boxes, "# old at home\n");
  school.add_to_code(bounce, "# old at school\n");
  school.add_to_code(boxes, "# new at school\n");
  home.add_to_code(bounce, "# new at home\n");
  home.app.progress.set_done(home.app.lesson(), *home.app.setup().task());
  school.app.progress.set_done(school.app.lesson(), *school.app.setup().task());
  app::run_command(home.app, app::Do::AddCircle);
  app::add_to_deck(home.app);
  app::run_command(home.app, app::Do::DarkTheme);

  const std::string from_home = home.saved_work();
  const std::string from_school = school.saved_work();
  school.drop(from_home);
  home.drop(from_school, "/renamed.zip");
  CHECK(stored_in(home.place, "progress/") == stored_in(school.place, "progress/"));
  CHECK(school.app.settings.theme == diagram::ThemeName::Light);
  for (Computer* each : {&home, &school}) {
    app::App& app = each->app;
    CHECK(app.deck.slides().size() == 1);
    for (const char* words : {"old at home", "old at school"}) CHECK(has_version_with(app, words));
    const NamedTexts merged = each->work();
    for (const std::string& again : {from_home, from_school}) each->drop(again);
    CHECK(notice_in(app).contains("already"));
    CHECK(each->work() == merged);
    app::open_link(app, boxes);
    CHECK(app.setup().code().text.ends_with("# new at school\n"));
    CHECK(app.progress.tally(app.lesson()).done == 1);
    app::open_link(app, bounce);
    CHECK(app.setup().code().text.ends_with("# new at home\n"));
    CHECK(app.progress.tally(app.lesson()).done == 1);
    CHECK(app.setup().scene.bodies.size() == 3);
  }
}

TEST_CASE("work keeps its age through a third computer, and appears on the page on show") {
  const std::string page = "#lesson=box-box&page=1";
  Computer first;
  Computer second;
  Computer third;
  first.add_to_code(page, "# older\n");
  third.add_to_code(page, "# newer\n");
  second.drop(first.saved_work());
  third.drop(second.saved_work());
  first.drop(third.saved_work());
  for (const Computer* each : {&first, &third})
    CHECK(each->app.setup().code().text.ends_with("# newer\n"));
}

TEST_CASE("a file of work is a zip that CPython reads, with what 0.2.0 stored and no marks") {
  const TemporaryFolder folder;
  std::filesystem::copy(source_path("tests/ui/released/0.2.0"), folder / "old",
                        std::filesystem::copy_options::recursive);
  folder.write("old/versions/files/0123/_marks.csv/5-00000000.csv", "private");
  app::App app = app::start_app({}, on_disk(folder / "old"));
  app::save_work_to(app, folder / "wörk.hitbox");
  come_to_rest(app);
  const Finished listing = run_program({tool("python"), "-c", R"(import sys, tomllib, zipfile
zip = zipfile.ZipFile(sys.argv[1])
assert zip.testzip() is None
assert tomllib.loads(zip.read("hitbox-work.toml").decode())["files"] == zip.namelist()[1:]
print(zip.namelist()))",
                                        folder / "wörk.hitbox"});
  CHECK(listing.err.empty());
  CHECK_FALSE(listing.out.contains("marks"));

  Computer other;
  other.drop(read_file(folder / "wörk.hitbox"));
  for (const store::Version& version : app.store->versions()) {
    if (!version.work.ends_with(".csv"))
      CHECK(has_version_with(other.app, app.store->text_of(version)));
  }
  CHECK(other.work().contains("progress/box-box/rules/four-edges.py"));
}

TEST_CASE("a damaged or foreign file of work changes nothing") {
  Computer sender;
  sender.add_to_code("#lesson=box-box&page=1", "# sent\n");
  const std::string good = sender.saved_work();
  std::string flipped = good;
  flipped[good.find("PK\1\2") - 20] ^= 1;
  const auto holding = [](const std::string& name) {
    return zip_of(
        {{"hitbox-work.toml", fmt::format("files = ['progress/a/done/b.toml', '{}']", name)},
         {"progress/a/done/b.toml", ""},
         {name, "text"}});
  };
  const std::vector<std::pair<std::string, std::string>> files{
      {good.substr(0, good.size() / 2), "damaged"},
      {flipped, "damaged"},
      {"", "not a file from"},
      {zip_of({{"essay.txt", "Hello"}}), "not a file from"},
      {zip_of({{"hitbox-work.toml", "format = 2"}}), "later version"},
      {holding("progress/../../a.py"), "damaged"},
      {holding("versions/../../x/a.py/1-0.py"), "damaged"},
      {holding("/progress/a/rules/b.py"), "damaged"},
      {holding("progress/C:/rules/b.py"), "damaged"},
      {holding("settings.toml"), "damaged"}};
  for (const auto& [bytes, words] : files) {
    Computer computer;
    computer.drop(bytes);
    CAPTURE(notice_in(computer.app));
    CHECK(notice_in(computer.app).starts_with("dropped.hitbox"));
    CHECK(notice_in(computer.app).contains(words));
    CHECK(computer.work().empty());
    CHECK(computer.place.files->list("/").size() == 2);
  }
}

TEST_CASE("opening work goes on in slices, and can be stopped and done again") {
  Computer sender;
  for (int edit = 0; edit < 30; ++edit) sender.add_to_code("#lesson=box-box&page=1", "#\n");
  Computer computer;
  const std::string work = sender.saved_work();
  computer.place.files->write("/a.hitbox", work);
  app::open_work_from(computer.app, "/a.hitbox");
  int slices = 0;
  for (Work budget = 0; computer.work().size() < 5; ++slices)
    REQUIRE_FALSE(computer.place.jobs->advance(budget = 300'000));
  CHECK(slices > 30);
  computer.app.errand.reset();
  computer.drop(work);
  CHECK(stored_in(computer.place, "progress/") == stored_in(sender.place, "progress/"));
  CHECK(computer.work().size() == sender.work().size());
}

TEST_CASE("a lesson's zip opens however it was made") {
  const auto [start, slash] = GENERATE(table<std::string, char>(
      {{"darts/", '/'}, {"", '/'}, {"./", '/'}, {"darts/", '\\'}, {"Term 1/darts/", '/'}}));
  NamedTexts texts = lesson_files(start, slash);
  texts["__MACOSX/darts/lesson.toml"] = texts[".DS_Store"] = std::string("\0\5\26\7", 4);
  Computer computer;
  computer.drop(zip_of(texts), "/darts (1).ZIP");
  CAPTURE(start, notice_in(computer.app));
  CHECK(computer.app.lesson().id == "darts");
  CHECK(computer.app.kept_lessons.size() == 1);
  CHECK_FALSE(app::is_following(computer.app));
  CHECK(app::start_app({}, computer.place).lesson().id == "darts");
}

TEST_CASE("a page keeps a lesson that was opened as a folder") {
  const platform::Platform page{.is_page = true};
  lesson::write_new_lesson(*page.files, "/opened/darts");
  app::App app = app::start_app({}, page);
  app::drop_path(app, "/opened/darts");
  come_to_rest(app);
  page.files->remove("/opened/darts/lesson.toml");
  CHECK(app::start_app({}, page).lesson().id == "darts");
}

TEST_CASE("a bad zip names the file in it, and nothing of it is kept") {
  NamedTexts texts = lesson_files("good/");
  texts.merge(lesson_files("term/bad/"));
  const auto scene = texts.lower_bound("term/bad/scenes/");
  scene->second = "format = 1\n[[body]\n";
  Computer computer;
  computer.drop(zip_of(texts), "/all.zip");
  CHECK_THAT(notice_in(computer.app),
             Catch::Matchers::StartsWith("all.zip/" + scene->first + ":2:"));
  computer.drop(zip_of({{"ann.py", ""}}), "/class.zip");
  CHECK(notice_in(computer.app).contains("no lesson.toml"));
  CHECK(computer.work().empty());
}

TEST_CASE("kept lessons travel with the work, at their latest edition, and decks find them") {
  NamedTexts texts = lesson_files("darts/");
  texts.merge(lesson_files("bowls/"));
  Computer school("/school");
  school.drop(zip_of(texts), "/both.zip");
  app::open_link(school.app, "#lesson=darts");
  app::add_to_deck(school.app);
  Computer home("/home");
  texts["darts/lesson.toml"] += "# The second edition\n";
  std::this_thread::sleep_for(std::chrono::milliseconds(5));
  home.drop(zip_of(texts), "/both.zip");
  home.drop(school.saved_work());

  REQUIRE(home.app.kept_lessons.size() == 2);
  CHECK(home.place.files->read(home.app.kept_lessons[1]->folder / "lesson.toml")
            .ends_with("edition\n"));
  CHECK(lesson::open_saved(home.app.course, home.app.deck.slides().at(0).moment, {}).lesson->id ==
        "darts");
}

TEST_CASE("two copies that see each other's writes late lose no code, progress or setting") {
  Computer first;
  Computer second;
  NamedTexts shared;
  const auto exchange_writes = [&](const std::vector<Computer*>& in_order) {
    const NamedTexts before = shared;
    for (const Computer* each : in_order) {
      for (const auto& [name, text] : stored_in(each->place)) {
        if (!before.contains(name) || before.at(name) != text) shared[name] = text;
      }
    }
    for (const Computer* each : in_order) {
      for (const auto& [name, text] : shared) store::Storage(each->place).write(name, text);
    }
  };
  const std::string page = "#lesson=bounce-side&page=1";
  app::run_command(first.app, app::Do::DarkTheme);
  app::choose_speed(second.app, 4);
  first.add_to_code(page, "# first\n");
  second.add_to_code(page, "# second\n");
  first.app.progress.set_done(first.app.lesson(), *first.app.lesson().pages[0].task);
  second.app.progress.set_done(second.app.lesson(), *second.app.lesson().pages[1].task);
  exchange_writes(GENERATE(true, false) ? std::vector{&first, &second}
                                        : std::vector{&second, &first});
  second.add_to_code("#lesson=box-box&page=1", "# later\n");
  exchange_writes({&first, &second});

  const app::App reloaded = app::start_app({}, first.place);
  CHECK(reloaded.settings.theme == diagram::ThemeName::Dark);
  CHECK(reloaded.settings.speed == 4);
  for (const char* words : {"# first", "# second"}) CHECK(has_version_with(reloaded, words));
  // The other's work is there at the next turn of a page.
  app::open_link(first.app, "#lesson=box-box&page=1");
  CHECK(first.app.setup().code().text.ends_with("# later\n"));
  CHECK(first.app.progress.tally(*first.app.course.find("bounce-side")).done == 2);

  store::Storage(first.place).write("settings.toml", "theme = \"print\"\n");
  for (int start = 0; start < 2; ++start) {
    app::App by_hand = app::start_app({}, first.place);
    CHECK(by_hand.settings.theme == diagram::ThemeName::Print);
    app::turn_page(by_hand, 1);
    come_to_rest(by_hand);
  }
}

}  // namespace
}  // namespace hitbox::test
