#include "gl/clipboard.hpp"

#include <random>

#include <catch2/catch_test_macros.hpp>

#include "support/display.hpp"

namespace hitbox::test {

TEST_CASE("another program pastes the picture that was copied last") {
  const Display display(64, 64);
  display.enter();
  const auto paste = [&](const std::string& type) {
    return run_program(display.with({tool("xclip"), "-selection", "clipboard", "-o", "-t", type}));
  };
  std::string large(3'000'000, ' ');
  std::mt19937 random(3);
  for (char& byte : large) byte = static_cast<char>(random());

  gl::Clipboard clipboard;
  clipboard.copy_png("first");
  CHECK(paste("TARGETS").out == "TARGETS\nimage/png\n");
  CHECK(paste("image/png").out == "first");
  CHECK(paste("UTF8_STRING").status != 0);
  clipboard.copy_png(large);
  CHECK((paste("image/png").out == large));
}

}  // namespace hitbox::test
