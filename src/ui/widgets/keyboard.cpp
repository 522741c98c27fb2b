#include "ui/widgets/keyboard.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <string_view>

#include <imgui_internal.h>

#include "base/assert.hpp"

namespace hitbox::ui {
namespace {

ImGuiKeyChord chord_named(std::string_view name) {
  if (name.starts_with("Ctrl+")) return ImGuiMod_Ctrl | chord_named(name.substr(5));
  if (name.starts_with("Shift+")) return ImGuiMod_Shift | chord_named(name.substr(6));
  const std::map<std::string_view, std::string_view> imgui_names{
      {"Left", "LeftArrow"}, {"Right", "RightArrow"}, {"Up", "UpArrow"}, {"Down", "DownArrow"},
      {"Esc", "Escape"},     {"+", "Equal"},          {"−", "Minus"},    {".", "Period"},
      {"[", "LeftBracket"},  {"]", "RightBracket"}};
  if (imgui_names.contains(name)) name = imgui_names.at(name);
  HITBOX_ASSERT(key_named(name) != ImGuiKey_None);
  return key_named(name);
}

bool is_for_typing(ImGuiKeyChord chord) {
  const auto key = static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_);
  const bool function_key = key >= ImGuiKey_F1 && key <= ImGuiKey_F12;
  if (function_key || key == ImGuiKey_PageUp || key == ImGuiKey_PageDown) return false;
  constexpr std::array edits{
      ImGuiKey_Z,          ImGuiKey_Y,       ImGuiKey_D,         ImGuiKey_V,    ImGuiKey_LeftArrow,
      ImGuiKey_RightArrow, ImGuiKey_UpArrow, ImGuiKey_DownArrow, ImGuiKey_Home, ImGuiKey_End};
  return (chord & ImGuiMod_Ctrl) == 0 || std::ranges::contains(edits, key);
}

/// Speech input, and a screen reader's own keys, can type one of these by accident.
bool is_lone_character(ImGuiKeyChord chord) {
  const auto key = static_cast<ImGuiKey>(chord & ~ImGuiMod_Shift);
  return (key >= ImGuiKey_0 && key <= ImGuiKey_Z) ||
         (key >= ImGuiKey_Apostrophe && key <= ImGuiKey_GraveAccent);
}

}  // namespace

ImGuiKey key_named(std::string_view name) {
  for (int key = ImGuiKey_NamedKey_BEGIN; key < ImGuiKey_NamedKey_END; ++key) {
    if (name == ImGui::GetKeyName(static_cast<ImGuiKey>(key))) return static_cast<ImGuiKey>(key);
  }
  return ImGuiKey_None;
}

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

std::vector<ImGuiKeyChord> chords_of(const app::Command& command) {
  std::vector<ImGuiKeyChord> chords;
  for (const auto name : command.keys | std::views::split(' '))
    chords.push_back(chord_named(std::string_view(name)));
  return chords;
}

std::string key_text(const app::Command& command) {
  std::string text(command.keys.substr(0, command.keys.find(' ')));
  if (ImGui::GetIO().ConfigMacOSXBehaviors && text.starts_with("Ctrl")) text.replace(0, 4, "Cmd");
  return text;
}

const app::Command* pressed_command(const app::App& app, bool typing) {
  static const std::vector chords(
      std::from_range, app::all_commands() | std::views::transform([](const app::Command* each) {
                         return chords_of(*each);
                       }));
  for (const auto& [each, keys] : std::views::zip(app::all_commands(), chords)) {
    for (const ImGuiKeyChord chord : keys) {
      if (typing && is_for_typing(chord)) continue;
      if (!app.settings.letter_keys && is_lone_character(chord)) continue;
      if (is_pressed(chord, each->repeats) && each->available(app)) return each;
    }
  }
  return nullptr;
}

}  // namespace hitbox::ui
