#include <algorithm>
#include <ranges>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "app/actions/documents.hpp"
#include "app/actions/earlier_versions.hpp"
#include "app/actions/pages.hpp"
#include "reliability/hardship.hpp"
#include "support/paths.hpp"

namespace hitbox::test {
namespace {

std::string complaint(const app::App& app) {
  return app.notice && app.notice->fault ? app.notice->text : "";
}

/// Code too long for a full disk, with these words in it.
std::string answer(std::string_view words) {
  return "def f(a, b):\n    return True  # " + std::string(words) + std::string(600, '.');
}

bool is_kept(std::string_view text, const TemporaryFolder& config) {
  return std::ranges::any_of(files_in(config.path()) | std::views::values,
                             [&](const std::string& bytes) { return bytes.contains(text); });
}

/// A scene file that is open, with changes that are not saved.
app::App editing_a_scene(const std::string& path, const TemporaryFolder& config) {
  write_file(path, scene::scene_file_text(
                       whole_moment(app::start_app({.lesson = "box-box"}, platform::Platform()))));
  app::App app = app::start_app({.lesson = path}, on_disk(config.path()));
  app.document.title = "Unsaved" + std::string(600, '.');
  return app;
}

}  // namespace

TEST_CASE("saving a scene on a full disk says so, keeps both versions, and works later") {
  const TemporaryFolder config;
  const TemporaryFolder folder;
  app::App app = editing_a_scene(folder / "a.toml", config);
  const auto before = files_in(folder.path());
  bool went_on = false;
  {
    const FullDisk full;
    app.perform([&](app::App& same) { save_scene(same, [&](app::App&) { went_on = true; }); });
  }
  CHECK(complaint(app).contains("a.toml: cannot write"));
  CHECK_FALSE(went_on);
  CHECK(has_unsaved_work(app));
  CHECK(files_in(folder.path()) == before);

  save_scene(app, {});
  CHECK(read_file(folder / "a.toml").contains("Unsaved"));
}

TEST_CASE("what could not be kept on a full disk is kept once there is room") {
  const TemporaryFolder config;
  const TemporaryFolder folder;
  const bool own_scene = GENERATE(false, true);
  CAPTURE(own_scene);
  app::App app = own_scene ? editing_a_scene(folder / "a.toml", config)
                           : app::start_app({.lesson = "box-box"}, on_disk(config.path()));
  type_code(app, answer("first"));
  autosave(app);
  type_code(app, answer("second"));
  {
    const FullDisk full;
    autosave(app);
  }
  CHECK_FALSE(complaint(app).empty());
  CHECK(is_kept("first", config));

  autosave(app);
  CHECK(app::start_app({}, on_disk(config.path())).setup().code().text.contains("second"));
}

TEST_CASE("with a read-only config folder it warns once, and carries on") {
  const TemporaryFolder folder;
  const std::string config = folder / GENERATE("", "not yet made");
  const ReadOnly locked(folder.path());
  app::App app = app::start_app({.lesson = "box-box"}, on_disk(config));
  type_code(app, answer("mine"));
  autosave(app);
  CHECK(complaint(app).contains("Permission denied"));

  app.notice.reset();
  turn_page(app, 1);
  autosave(app);
  turn_page(app, -1);
  CHECK(complaint(app).empty());
  CHECK(app.setup().code().text == answer("mine"));
  CHECK(files_in(folder.path()).empty());
}

TEST_CASE("a config file that is damaged in any way never stops the start, and is not lost") {
  const std::string name = GENERATE("settings.toml", "last-scene.toml");
  const std::string damage = GENERATE(std::string("zoom = \"never clo"), std::string(40, '\0'),
                                      std::string("\xFF\xFE\x80"), std::string("format = 2\n"));
  CAPTURE(name, damage);
  const TemporaryFolder config;
  config.write(name, damage);
  app::App app = app::start_app({}, on_disk(config.path()));
  autosave(app);
  CHECK(complaint(app).contains("kept as"));
  CHECK(is_kept(damage, config));
}

TEST_CASE("unsaved work outlives a crash, whatever another copy does meanwhile") {
  const TemporaryFolder config;
  const TemporaryFolder folder;
  app::App other = app::start_app({.lesson = "coins"}, on_disk(config.path()));
  app::App crashing = editing_a_scene(folder / "a.toml", config);
  autosave(crashing);
  REQUIRE(is_kept("Unsaved", config));

  turn_page(other, 1);
  autosave(other);
  get_back(other, earlier_versions(other).at(0));
  CHECK(other.document.title.starts_with("Unsaved"));
}

TEST_CASE("one copy's scene is never reopened under the name of another's file") {
  const TemporaryFolder config;
  const TemporaryFolder folder;
  app::App first = editing_a_scene(folder / "first.toml", config);
  app::App second = editing_a_scene(folder / "second.toml", config);
  autosave(first);
  second.document.title = "Second";
  autosave(second);
  first.settings.zoom = 2;
  autosave(first);

  const app::App next = app::start_app({}, on_disk(config.path()));
  CHECK(next.document.file == folder / "first.toml");
  CHECK(next.document.title == first.document.title);
  CHECK(is_kept("Second", config));
}

}  // namespace hitbox::test
