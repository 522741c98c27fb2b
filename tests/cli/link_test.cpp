#include "app/sharing/link.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/process.hpp"

namespace hitbox::cli {
namespace {

test::Finished link_of(test::Command arguments) {
  arguments.insert(arguments.begin(), {test::program(), "link", "--site", "example.org/lab/"});
  return test::run_program(arguments);
}

TEST_CASE("link prints a page's address, with whatever was changed") {
  CHECK(link_of({"bounce-side", "--page", "9"}).out ==
        "https://example.org/lab/#lesson=bounce-side&page=9\n");
  const app::Link link =
      app::read_link(link_of({"bounce-side", "--set", "ball.x=77", "--step", "2"}).out);
  CHECK(link.moment.step == 2U);
  CHECK(link.moment.texts.at("scene").contains("x = 77\n"));
  CHECK(link_of({"coins", "--embed"}).out.starts_with("<iframe src=\"https://example.org/lab/#"));
}

TEST_CASE("link gives a prediction's answer away only when told to") {
  const test::Finished refused = link_of({"bounce-side", "--page", "3", "--step", "2"});
  CHECK(refused.status == 2);
  CHECK(refused.err.contains("--reveal"));
  CHECK(link_of({"bounce-side", "--page", "3", "--reveal"}).out.contains("&outcome=shown&"));
}

}  // namespace
}  // namespace hitbox::cli
