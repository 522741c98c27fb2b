#include "ui/games/player_keys.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include <fmt/format.h>
#include <imgui.h>

namespace hitbox::ui {
namespace {

constexpr auto pygame_names =
    std::to_array<std::pair<ImGuiKey, std::string_view>>({{ImGuiKey_LeftArrow, "left"},
                                                          {ImGuiKey_RightArrow, "right"},
                                                          {ImGuiKey_UpArrow, "up"},
                                                          {ImGuiKey_DownArrow, "down"},
                                                          {ImGuiKey_Space, "space"},
                                                          {ImGuiKey_Enter, "return"},
                                                          {ImGuiKey_Tab, "tab"},
                                                          {ImGuiKey_Backspace, "backspace"},
                                                          {ImGuiKey_Delete, "delete"},
                                                          {ImGuiKey_Insert, "insert"},
                                                          {ImGuiKey_Home, "home"},
                                                          {ImGuiKey_End, "end"},
                                                          {ImGuiKey_PageUp, "page up"},
                                                          {ImGuiKey_PageDown, "page down"},
                                                          {ImGuiKey_RightShift, "right shift"},
                                                          {ImGuiKey_RightCtrl, "right ctrl"},
                                                          {ImGuiKey_RightAlt, "right alt"},
                                                          {ImGuiKey_Apostrophe, "'"},
                                                          {ImGuiKey_Comma, ","},
                                                          {ImGuiKey_Minus, "-"},
                                                          {ImGuiKey_Period, "."},
                                                          {ImGuiKey_Slash, "/"},
                                                          {ImGuiKey_Semicolon, ";"},
                                                          {ImGuiKey_Equal, "="},
                                                          {ImGuiKey_LeftBracket, "["},
                                                          {ImGuiKey_Backslash, "\\"},
                                                          {ImGuiKey_RightBracket, "]"},
                                                          {ImGuiKey_GraveAccent, "`"},
                                                          {ImGuiKey_KeypadEnter, "enter"},
                                                          {ImGuiKey_KeypadAdd, "[+]"},
                                                          {ImGuiKey_KeypadSubtract, "[-]"}});

}  // namespace

std::vector<std::string> keys_down() {
  std::vector<std::string> keys;
  const auto add_if = [&](bool is_down, std::string_view name) {
    if (is_down) keys.emplace_back(name);
  };
  const auto is_down = [](int key) { return ImGui::IsKeyDown(static_cast<ImGuiKey>(key)); };
  for (const auto& [key, name] : pygame_names) add_if(is_down(key), name);
  for (int letter = 0; letter < 26; ++letter)
    add_if(is_down(ImGuiKey_A + letter), fmt::format("{:c}", 'a' + letter));
  for (int digit = 0; digit < 10; ++digit) {
    add_if(is_down(ImGuiKey_0 + digit), fmt::format("{}", digit));
    add_if(is_down(ImGuiKey_Keypad0 + digit), fmt::format("[{}]", digit));
  }
  // The page does not tell which of a pair is down.
  const ImGuiIO& io = ImGui::GetIO();
  add_if(is_down(ImGuiKey_LeftShift) || (io.KeyShift && !is_down(ImGuiKey_RightShift)),
         "left shift");
  add_if(is_down(ImGuiKey_LeftCtrl) || (io.KeyCtrl && !is_down(ImGuiKey_RightCtrl)), "left ctrl");
  add_if(is_down(ImGuiKey_LeftAlt) || (io.KeyAlt && !is_down(ImGuiKey_RightAlt)), "left alt");
  std::ranges::sort(keys);
  return keys;
}

}  // namespace hitbox::ui
