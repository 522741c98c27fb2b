#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "app/actions/attempts.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

TEST_CASE("Share asks once for the site, and copies the moment, the page or the HTML") {
  const TemporaryFolder config;
  Driver driver({.lesson = "bounce-side"}, config.path());
  const auto& clipboard = driver.app().platform.clipboard = platform::clipboard_in_memory();
  driver.drag_body("ball", {3, 0});
  const Vec2 ball = driver.position("ball");
  driver.click(app::Do::Share);
  driver.fill("Site address", "my school");
  driver.click("ok");
  CHECK(driver.sees_part("Give the web address"));
  driver.fill("Site address", "example.org/lab/");
  driver.click("ok");

  driver.click("copy-link");
  const std::string moment = clipboard.paste();
  driver.pick("What to share", 1);
  driver.click("copy-link");
  CHECK(clipboard.paste() == "https://example.org/lab/#lesson=bounce-side&page=1");
  driver.click("copy-html");
  CHECK(clipboard.paste().contains("#lesson=bounce-side&amp;page=1&amp;embed=1\" title=\""));
  driver.key(ImGuiKey_Escape);

  driver.run(app::Do::NextPage);
  clipboard.copy(moment);
  driver.choose(app::Do::OpenLink);
  CHECK(driver.position("ball") == ball);
  driver.click(app::Do::Share);
  CHECK(driver.has("copy-link"));
}

TEST_CASE("Share fits the screen, and shows an answer only when that is ticked") {
  const Vec2 size = GENERATE(Vec2{320, 640}, Vec2{1280, 720});
  Driver driver({.lesson = "bounce-side", .page = 3}, {}, size);
  const auto& clipboard = driver.app().platform.clipboard = platform::clipboard_in_memory();
  driver.app().platform.site = "https://example.org/";
  app::predict(driver.app(), "left");
  driver.run(app::Do::Share);
  for (const char* id : {"share-answer", "Link", "copy-link", "copy-html", "large-code"})
    CHECK(Rect{0, 0, size.x, size.y}.contains(driver.area_of(id)));
  driver.click("copy-link");
  CHECK(clipboard.paste() == "https://example.org/#lesson=bounce-side&page=3");
  driver.click("share-answer");
  driver.click("copy-link");
  CHECK(clipboard.paste().contains("outcome=shown"));
}

}  // namespace
}  // namespace hitbox::test
