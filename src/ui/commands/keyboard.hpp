#pragma once

#include <imgui.h>

struct GLFWwindow;

/// Keys as they are labelled, whatever the keyboard's layout. ImGui's back end does this for
/// letters, but names most signs by their place on an American keyboard.
namespace hitbox::ui {

/// Whether exactly this chord was pressed in this frame. `+`, `-`, `[` and `]` by themselves are
/// known by what they type, since many layouts need Shift or AltGr for them.
bool is_pressed(ImGuiKeyChord chord, bool repeats);

/// Makes a key that is labelled `+` arrive as the keypad's, since with Ctrl it types nothing to be
/// known by. Call it after the back end has installed its callbacks.
void recognise_plus_key(GLFWwindow* window);

}  // namespace hitbox::ui
