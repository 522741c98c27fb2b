#include "ui/editor/editor.hpp"

#include <algorithm>
#include <string>

#include <catch2/catch_test_macros.hpp>

#include "ui/widgets/surface.hpp"

namespace hitbox::ui {
namespace {

/// An editor alone in a window, driven by input events.
class EditorRig {
 public:
  explicit EditorRig(std::string start) : text(std::move(start)) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {600, 400};
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
    settle();
  }

  void settle() {
    for (int frame = 0; frame < 4; ++frame) {
      surface_.begin_frame(diagram::ThemeName::Light, {});
      ImGui::SetNextWindowPos({0, 0});
      ImGui::SetNextWindowSize({600, 400});
      ImGui::Begin("Rig", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
      text = editor.draw(text, {0, 0, 400, 300}, {.em = em}, marks).value_or(text);
      ImGui::End();
      surface_.end_frame();
    }
  }

  static Vec2 place_of(TextCell cell) { return editor_grid(em, 1, 0).corner_of(cell) + Vec2{0, 5}; }

  void drag(Vec2 from, Vec2 to) {
    for (const bool down : {true, false}) {
      const ImVec2 at = to_imgui(down ? from : to);
      ImGui::GetIO().AddMousePosEvent(at.x, at.y);
      ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
      settle();
    }
  }
  void click(Vec2 at) { drag(at, at); }

  void press(ImGuiKey key, ImGuiKey modifier = ImGuiKey_None) {
    for (const bool down : {true, false}) {
      if (modifier != ImGuiKey_None) ImGui::GetIO().AddKeyEvent(modifier, down);
      ImGui::GetIO().AddKeyEvent(key, down);
    }
    settle();
  }

  void type(const char* characters) {
    ImGui::GetIO().AddInputCharactersUTF8(characters);
    settle();
  }

  bool shows(std::string_view words) const {
    return std::ranges::any_of(surface_.figures(), [&](const PlacedFigure& placed) {
      return std::ranges::any_of(placed.figure.items, [&](const figure::Item& item) {
        const auto* run = std::get_if<figure::Text>(&item);
        return run != nullptr && run->utf8.contains(words);
      });
    });
  }

  std::string text;
  EditorMarks marks;
  Editor editor;

 private:
  static constexpr double em = 16;
  Surface surface_;
};

}  // namespace

TEST_CASE("editor: it takes keys after a click, and gives them back on Esc or a click elsewhere") {
  EditorRig rig("if a:\n");
  rig.type("lost");
  rig.click(EditorRig::place_of({0, 30}));
  CHECK(ImGui::GetIO().WantTextInput);
  rig.press(ImGuiKey_Enter);
  rig.type("é = 1");
  rig.press(ImGuiKey_Tab, ImGuiMod_Shift);
  rig.press(ImGuiKey_Tab);
  CHECK(rig.text == "if a:\né = 1   \n");
  rig.press(ImGuiKey_Escape);
  CHECK_FALSE(ImGui::GetIO().WantTextInput);
  rig.editor.focus();
  rig.click({500, 350});
  rig.type("lost");
  CHECK(rig.text == "if a:\né = 1   \n");
}

TEST_CASE("editor: a drag or a double click selects, and the clipboard and undo work") {
  EditorRig rig("one two\nthree");
  rig.drag(EditorRig::place_of({0, 4}), EditorRig::place_of({1, 1}));
  rig.press(ImGuiKey_X, ImGuiMod_Ctrl);
  CHECK(rig.text == "one hree");
  rig.click(EditorRig::place_of({0, 1}));
  rig.click(EditorRig::place_of({0, 1}));
  rig.press(ImGuiKey_V, ImGuiMod_Ctrl);
  CHECK(rig.text == "two\nt hree");
  rig.text = "restored";
  rig.settle();
  rig.press(ImGuiKey_Z, ImGuiMod_Ctrl);
  CHECK(rig.text == "two\nt hree");
}

TEST_CASE("editor: going down keeps its column past a short line, and the view follows") {
  EditorRig rig("abcd\n\nabcd" + std::string(50, '\n') + "last");
  rig.click(EditorRig::place_of({0, 3}));
  rig.press(ImGuiKey_DownArrow);
  rig.press(ImGuiKey_DownArrow);
  rig.type("_");
  CHECK(rig.text.starts_with("abcd\n\nabc_d"));
  CHECK_FALSE(rig.shows("last"));
  rig.press(ImGuiKey_End, ImGuiMod_Ctrl);
  CHECK(rig.shows("last"));
}

TEST_CASE("editor: on a Mac, Option goes by words and Cmd to the ends") {
  EditorRig rig("one two\nthree");
  ImGui::GetIO().ConfigMacOSXBehaviors = true;
  rig.click(EditorRig::place_of({0, 0}));
  rig.press(ImGuiKey_RightArrow, ImGuiMod_Alt);
  rig.type("1");
  rig.press(ImGuiKey_LeftArrow, ImGuiMod_Super);
  rig.press(ImGuiKey_RightArrow, ImGuiMod_Super);
  rig.type("2");
  rig.press(ImGuiKey_DownArrow, ImGuiMod_Super);
  rig.press(ImGuiKey_Backspace, ImGuiMod_Alt);
  CHECK(rig.text == "one1 two2\n");
}

TEST_CASE("editor: Ctrl+/ comments on keyboards where / needs Shift") {
  EditorRig rig("a");
  rig.click(EditorRig::place_of({0, 0}));
  rig.press(ImGuiKey_Slash, ImGuiMod_Ctrl);
  CHECK(rig.text == "# a");
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, true);
  rig.press(ImGuiKey_7, ImGuiMod_Ctrl);
  CHECK(rig.text == "a");
}

TEST_CASE("editor: an error is shown, and a click on it goes to its place") {
  EditorRig rig("a = 1\né => 2");
  rig.marks.error = Error({"mine.py", 2, 3}, "Write `>=`, not __this__.");
  rig.settle();
  CHECK(rig.shows(">="));
  CHECK(rig.shows("__this__"));
  rig.click({100, 290});
  rig.press(ImGuiKey_Delete);
  CHECK(rig.text == "a = 1\né > 2");
}

}  // namespace hitbox::ui
