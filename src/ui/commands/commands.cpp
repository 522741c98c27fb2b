#include "ui/commands/commands.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "ui/commands/keyboard.hpp"
#include "ui/games/game_commands.hpp"

namespace hitbox::ui {
namespace {

bool in_scope(Scope scope, app::Screen screen) {
  switch (scope) {
    case Scope::Anywhere: return true;
    case Scope::Page: return screen != app::Screen::Contents;
    case Scope::Desk: return screen == app::Screen::Lesson;
    case Scope::Presenting: return screen == app::Screen::Presenting;
  }
  return false;
}

ImGuiKey key_of(ImGuiKeyChord chord) { return static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_); }

std::string_view key_name(ImGuiKey key) {
  switch (key) {
    case ImGuiKey_LeftArrow: return "Left";
    case ImGuiKey_RightArrow: return "Right";
    case ImGuiKey_UpArrow: return "Up";
    case ImGuiKey_DownArrow: return "Down";
    case ImGuiKey_Escape: return "Esc";
    case ImGuiKey_Equal: return "+";
    case ImGuiKey_Minus: return "−";
    case ImGuiKey_Period: return ".";
    case ImGuiKey_LeftBracket: return "[";
    case ImGuiKey_RightBracket: return "]";
    default: return ImGui::GetKeyName(key);
  }
}

bool is_for_typing(ImGuiKeyChord chord) {
  const ImGuiKey key = key_of(chord);
  const bool function_key = key >= ImGuiKey_F1 && key <= ImGuiKey_F12;
  if (function_key || key == ImGuiKey_PageUp || key == ImGuiKey_PageDown) return false;
  constexpr std::array edits{ImGuiKey_Z,         ImGuiKey_Y,          ImGuiKey_D,
                             ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow,
                             ImGuiKey_DownArrow, ImGuiKey_Home,       ImGuiKey_End};
  return (chord & ImGuiMod_Ctrl) == 0 || std::ranges::contains(edits, key);
}

}  // namespace

bool Command::available(const App& app) const {
  return in_scope(scope, app.screen) && !yields_to_game(app, id) && (!enabled || enabled(app));
}

const std::vector<CommandSection>& command_sections() {
  static const std::vector<CommandSection> sections{
      body_section(), presenting_section(), game_keys_section(), file_section(), edit_section(),
      view_section(), step_section(),       game_section(),      help_section()};
  return sections;
}

const std::vector<const Command*>& all_commands() {
  static const std::vector<const Command*> commands = [] {
    std::vector<const Command*> all;
    for (const CommandSection& section : command_sections()) {
      for (const CommandGroup& group : section.groups) {
        for (const Command& each : group.commands) all.push_back(&each);
      }
    }
    return all;
  }();
  return commands;
}

const Command& command(Do id) { return **std::ranges::find(all_commands(), id, &Command::id); }

void run_command(App& app, Do id) {
  if (command(id).available(app)) app.perform(command(id).action);
}

std::string key_text(ImGuiKeyChord chord) {
  const std::string_view control = ImGui::GetIO().ConfigMacOSXBehaviors ? "Cmd+" : "Ctrl+";
  return fmt::format("{}{}{}", (chord & ImGuiMod_Ctrl) != 0 ? control : "",
                     (chord & ImGuiMod_Shift) != 0 ? "Shift+" : "", key_name(key_of(chord)));
}

std::string command_tip(Do id) {
  const Command& named = command(id);
  if (named.keys.empty()) return std::string(named.title);
  return fmt::format("{} ({})", named.title, key_text(named.keys.front()));
}

const Command* pressed_command(const App& app, bool typing) {
  for (const Command* each : all_commands()) {
    for (const ImGuiKeyChord chord : each->keys) {
      if (typing && is_for_typing(chord)) continue;
      if (is_pressed(chord, each->repeats) && each->available(app)) return each;
    }
  }
  return nullptr;
}

app::Action opening(app::Popup popup) {
  return [popup](App& app) { app.popup = popup; };
}

app::Action requesting(app::Request request) {
  return [request](App& app) { app.requests.push_back(request); };
}

}  // namespace hitbox::ui
