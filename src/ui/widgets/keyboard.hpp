#pragma once

#include <string>
#include <vector>

#include <imgui.h>

#include "app/commands/commands.hpp"

/// Keys as they are labelled, whatever the keyboard's layout. ImGui's back end does this for
/// letters, but names most signs by their place on an American keyboard.
namespace hitbox::ui {

/// By ImGui's name for it, such as "LeftArrow". `ImGuiKey_None` if there is none.
ImGuiKey key_named(std::string_view name);

/// Whether exactly this chord was pressed in this frame. `+`, `-`, `[` and `]` by themselves are
/// known by what they type, since many layouts need Shift or AltGr for them.
bool is_pressed(ImGuiKeyChord chord, bool repeats);

/// What ImGui calls a command's keys.
std::vector<ImGuiKeyChord> chords_of(const app::Command& command);
/// Its first key as this computer's keyboard labels it, such as "Ctrl+Shift+S". Empty if it has
/// none.
std::string key_text(const app::Command& command);
/// The command whose key was pressed in this frame, if any. While the user is `typing`, the keys
/// that a text field needs are left to it.
const app::Command* pressed_command(const app::App& app, bool typing);

}  // namespace hitbox::ui
