#include <set>

#include <catch2/catch_test_macros.hpp>

#include "app/actions/documents.hpp"
#include "app/actions/pages.hpp"
#include "app/commands/controller.hpp"

namespace hitbox::test {
namespace {

TEST_CASE("every command is in the table once") {
  std::set<app::Do> ids;
  for (const app::Command* command : app::all_commands()) CHECK(ids.insert(command->id).second);
  CHECK(ids.size() == static_cast<std::size_t>(app::Do::Blank) + 1);
}

TEST_CASE("what is issued waits for a flush, and does not reach the next page") {
  app::App app = app::start_app({.lesson = "point-box"}, platform::Platform());
  app::Controller controller(app);
  controller.issue(app::Do::NextPage);
  controller.issue(app::set_titles, "For the first page", "");
  CHECK(app.setup().page_index == 0);
  CHECK(controller.flush());
  CHECK(app.setup().page_index == 1);
  CHECK(app.document.title.empty());
  CHECK_FALSE(controller.flush());
}

}  // namespace
}  // namespace hitbox::test
