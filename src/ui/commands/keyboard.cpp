#include "ui/commands/keyboard.hpp"

#include <glad/glad.h>

#include <string_view>

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_internal.h>

namespace hitbox::ui {

bool is_pressed(ImGuiKeyChord chord, bool repeats) {
  const ImVector<ImWchar>& typed = ImGui::GetIO().InputQueueCharacters;
  switch (chord) {
    case ImGuiKey_Equal: return typed.contains('+') || typed.contains('=');
    case ImGuiKey_Minus: return typed.contains('-');
    case ImGuiKey_LeftBracket: return typed.contains('[');
    case ImGuiKey_RightBracket: return typed.contains(']');
    default: break;
  }
  constexpr ImGuiInputFlags while_held =
      ImGuiInputFlags{ImGuiInputFlags_Repeat} | ImGuiInputFlags_RepeatUntilKeyModsChange;
  return ImGui::IsKeyChordPressed(chord, repeats ? while_held : ImGuiInputFlags_None);
}

void recognise_plus_key(GLFWwindow* window) {
  glfwSetKeyCallback(window, [](GLFWwindow* same, int key, int scancode, int action, int mods) {
    const char* label = glfwGetKeyName(key, scancode);
    if (label != nullptr && std::string_view(label) == "+") key = GLFW_KEY_KP_ADD;
    ImGui_ImplGlfw_KeyCallback(same, key, scancode, action, mods);
  });
}

}  // namespace hitbox::ui
