#include "gl/desktop/composition.hpp"

#include <glad/glad.h>

#include <cstdlib>
#include <string_view>

#include <GLFW/glfw3.h>

namespace hitbox::gl {
namespace {

/// Longer than a server takes to hand a plain letter back, and shorter than the gap between keys.
constexpr double seconds_to_answer = 0.04;

/// A key that GLFW has no name for may be a dead one too.
bool is_writing_key(int key) {
  return key == GLFW_KEY_UNKNOWN || (GLFW_KEY_SPACE <= key && key <= GLFW_KEY_WORLD_2);
}

/// Escape, Enter, Tab, Backspace, Insert, Delete, and those that move the cursor.
bool is_editing_key(int key) {
  return (GLFW_KEY_ESCAPE <= key && key <= GLFW_KEY_END) || key == GLFW_KEY_KP_ENTER;
}

}  // namespace

bool Composition::desktop_has_server() {
  const char* const setting = std::getenv("XMODIFIERS");
  const std::string_view name = setting != nullptr ? setting : "";
  return glfwGetPlatform() == GLFW_PLATFORM_X11 && name.contains("@im=") && !name.ends_with('=') &&
         !name.contains("=none") && !name.contains("=local");
}

void Composition::note_character(char32_t code) {
  // In Korean and Japanese, the letter that ends one composition begins the next.
  constexpr char32_t first_east_asian = 0x3040;
  held_letters_ = has_server_ && after_letter_ && code >= first_east_asian ? 1 : 0;
}

bool Composition::takes_key(int key, int modifiers, double seconds) {
  after_letter_ = GLFW_KEY_A <= key && key <= GLFW_KEY_Z;
  if ((modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0) return false;
  if (is_writing_key(key)) {
    // Shift+Space switches many input methods on and off.
    if (key == GLFW_KEY_SPACE && held_letters_ == 0) return false;
    if (held_letters_++ == 0) began_ = seconds;
    return false;
  }
  if (held_letters_ == 0 || !is_editing_key(key)) return false;
  if (has_server_ && seconds - began_ < seconds_to_answer) return false;
  const bool closes = key == GLFW_KEY_ESCAPE || key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER;
  if (closes || !has_server_ || held_letters_ == 1) {
    held_letters_ = 0;
  } else if (key == GLFW_KEY_BACKSPACE) {
    --held_letters_;
  }
  return true;
}

}  // namespace hitbox::gl
