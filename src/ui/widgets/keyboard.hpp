#pragma once

#include <string>
#include <vector>

#include <imgui.h>

#include "app/commands/commands.hpp"

struct GLFWwindow;

/// Keys as they are labelled, whatever the keyboard's layout. ImGui's back end does this for
/// letters, but names most signs by their place on an American keyboard.
namespace hitbox::ui {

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

/// Makes a key that is labelled `+` arrive as the keypad's, since with Ctrl it types nothing to be
/// known by. Call it after the back end has installed its callbacks.
void recognise_plus_key(GLFWwindow* window);

}  // namespace hitbox::ui
