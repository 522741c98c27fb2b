#include "gl/desktop/composition.hpp"

#include <glad/glad.h>

#include <string>
#include <string_view>

#include <GLFW/glfw3.h>
#include <catch2/catch_test_macros.hpp>

namespace hitbox::test {
namespace {

/// A capital is that key, and `.` or `*` a Latin or Japanese character that arrives. Gives which of
/// Backspace (`<`), Enter
/// (`/`) and the left arrow (`-`) reach the text.
std::string editing_keys_left(std::string_view events, bool has_server, double gap = 0.1) {
  gl::Composition composition(has_server);
  std::string left;
  double now = 0;
  for (const char event : events) {
    now += gap;
    const int key = event == '<'   ? GLFW_KEY_BACKSPACE
                    : event == '/' ? GLFW_KEY_ENTER
                    : event == '-' ? GLFW_KEY_LEFT
                                   : event;
    if (event == '.' || event == '*') {
      composition.note_character(event == '.' ? U'e' : U'に');
    } else if (!composition.takes_key(key, 0, now) && key != event) {
      left += event;
    }
  }
  return left;
}

}  // namespace

TEST_CASE("a composition takes the editing keys until it ends, and no longer") {
  for (const bool has_server : {false, true}) {
    CHECK(editing_keys_left("A.<B./-", has_server) == "</-");
    CHECK(editing_keys_left("D<<", has_server) == "<");
    CHECK(editing_keys_left("D--", has_server) == "-");
    CHECK(editing_keys_left("DE.<", has_server) == "<");
  }
  CHECK(editing_keys_left("DQ<<", false) == "<");
  CHECK(editing_keys_left("NIHON< -/*/", true) == "/");
  CHECK(editing_keys_left("NI K**<<", true) == "<");
  CHECK(editing_keys_left("NI<<<", true) == "<");
  // Keys that waited for a slow frame come together, ahead of a server's answer.
  CHECK(editing_keys_left("A/.", true, 0) == "/");
}

}  // namespace hitbox::test
