#include "ui/shell.hpp"

#include <algorithm>
#include <utility>

#include <imgui_internal.h>

#include "app/actions/documents.hpp"
#include "app/actions/games.hpp"
#include "ui/dialogs/help.hpp"
#include "ui/exporting/export_dialog.hpp"
#include "ui/exporting/progress.hpp"
#include "ui/panels/menu_bar.hpp"
#include "ui/panels/notice.hpp"
#include "ui/widgets/dialog.hpp"
#include "ui/widgets/keyboard.hpp"

namespace hitbox::ui {
namespace {

/// ImGui repeats a key only while frames are drawn.
bool any_key_held() {
  for (int key = ImGuiKey_Tab; key < ImGuiKey_GamepadStart; ++key) {
    const auto named = static_cast<ImGuiKey>(key);
    if (!ImGui::IsLRModKey(named) && ImGui::IsKeyDown(named)) return true;
  }
  return false;
}

/// In a browser, the mirror's own buttons have the focus instead.
bool keys_go_to_cards(const App& app) {
  return app.screen == app::Screen::Contents && !app.homework && !app.platform.is_page;
}

}  // namespace

void Shell::frame(double monitor_scale) {
  ImGuiIO& io = ImGui::GetIO();
  const Rect area{0, 0, io.DisplaySize.x, io.DisplaySize.y};
  // Outside dialogs, menus and the contents, Tab and the arrows belong to the bodies.
  io.ConfigFlags = was_covered_ || keys_go_to_cards(app_) ? ImGuiConfigFlags_NavEnableKeyboard
                                                          : ImGuiConfigFlags_None;
  surface_.begin_frame(app_.settings.theme,
                       layout_for(area.size(), monitor_scale, app_.settings.zoom, prefers_touch_));
  begin_bare_window("Hitbox Lab", area, ImGuiWindowFlags_NoBringToFrontOnFocus);
  if (auto request = context_.take_file_request()) chooser_.ask(std::move(*request));
  use_platform_clipboard();
  read_keys();
  stages_.handle_pointer(context_);
  game_desk_.read_input(context_, !io.WantTextInput && !was_covered_);
  if (has_dialog() && transport(app_).is_running) context_.issue(app::pause_game);
  if (context_.flush()) surface_.wake_in(0);
  if (const std::optional<double> wait = context_.tick(io.DeltaTime)) surface_.wake_in(*wait);

  draw_screen(area);

  draw_body_menu(context_);
  move_cursor({});
  ImGui::Dummy({});
  ImGui::End();
  draw_dialogs();
  draw_notice(context_, area, has_dialog());
  keep_caret_in_sight(area.size());
  context_.end_frame();
  if (any_key_held()) surface_.wake_in(io.KeyRepeatRate / 2);
  was_covered_ = any_popup_open();
  surface_.end_frame();
}

void Shell::drop(const std::filesystem::path& path) {
  if (chooser_.is_open()) return chooser_.drop(path);
  context_.issue(app::drop_path, path);
  context_.flush();
}

void Shell::use_platform_clipboard() {
  static constexpr auto of = [] {
    return static_cast<Shell*>(ImGui::GetPlatformIO().Platform_ClipboardUserData);
  };
  ImGuiPlatformIO& io = ImGui::GetPlatformIO();
  io.Platform_ClipboardUserData = this;
  io.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
    of()->context_.app().platform.clipboard.copy(text);
  };
  io.Platform_GetClipboardTextFn = [](ImGuiContext*) {
    return (of()->pasted_ = of()->context_.app().platform.clipboard.paste()).c_str();
  };
}

void Shell::read_keys() {
  const ImGuiIO& io = ImGui::GetIO();
  if (was_covered_ || has_dialog()) return;
  const bool typing = io.WantTextInput;
  // Claiming Tab keeps ImGui from moving into the first field with it.
  if (!typing && !keys_go_to_cards(app_)) ImGui::SetKeyOwner(ImGuiKey_Tab, ImGui::GetID("Bodies"));
  if (io.KeyCtrl && io.MouseWheel != 0)
    context_.issue(io.MouseWheel > 0 ? Do::Larger : Do::Smaller);
  // A learner's own game takes the keys that an editor would, so only Esc is left to pause it.
  const bool in_play = shows_own_game(app_) && transport(app_).is_playing;
  if (in_play && ImGui::IsKeyPressed(ImGuiKey_Escape, false)) context_.issue(app::pause_game);
  const app::Command* pressed = pressed_command(app_, typing || in_play);
  // A key in the middle of a drag could take the body from under the pointer.
  if (pressed != nullptr && !(ImGui::IsAnyMouseDown() && ImGui::IsAnyItemActive()))
    context_.issue(pressed->id);
}

/// When a device's keyboard takes half of the screen, the field that called it up may be under it.
void Shell::keep_caret_in_sight(Vec2 screen) {
  constexpr int frames_to_lay_out = 3;
  if (std::exchange(screen_, screen) != screen) frames_since_resize_ = 0;
  if (frames_since_resize_ >= frames_to_lay_out) return;
  ++frames_since_resize_;
  const ImGuiContext& imgui = *ImGui::GetCurrentContext();
  if (imgui.ActiveIdWindow == nullptr || !imgui.PlatformImeData.WantTextInput) return;
  const ImVec2 caret = imgui.PlatformImeData.InputPos;
  const auto margin = static_cast<float>(control_height());
  ImGui::ScrollToRect(imgui.ActiveIdWindow,
                      {caret.x, caret.y - margin / 2, caret.x, caret.y + margin},
                      ImGuiScrollFlags_KeepVisibleEdgeY);
  surface().wake_in(0);
}

void Shell::draw_screen(Rect area) {
  const bool is_blank = app_.screen == app::Screen::Blank;
  // A slide's text is in proportion to its size, whatever the zoom.
  const bool fits_slide = std::min(layout().room.x, layout().room.y) * app_.settings.zoom >= 480;
  if (app_.presenting() && (fits_slide || is_blank)) {
    return shows_game(app_) && !is_blank ? game_desk_.present(context_, area)
                                         : presenter_.draw(context_, stages_, area);
  }
  if (app_.presenting() || app_.embedded) return desk_.draw_bare(context_, area);
  if (app_.screen != app::Screen::Contents) return desk_.draw(context_, area);
  fill_area(area, theme().panel);
  const Rect bar = cut_top(area, menu_bar_height());
  app_.homework ? homework_.draw(context_, area) : contents_.draw(context_, area);
  rule_above(area);
  draw_menu_bar(context_, bar);
}

void Shell::draw_dialogs() {
  // One at a time, the most pressing first. These draw the chooser on top of themselves.
  const bool nests = app_.popup == app::Popup::MarkFolder || app_.popup == app::Popup::Export ||
                     app_.popup == app::Popup::Deck || app_.popup == app::Popup::SetHomework;
  if (chooser_.is_open() && !nests) {
    chooser_.draw();
  } else if (app_.save_question) {
    draw_save_question(context_);
  } else {
    switch (app_.popup) {
      case app::Popup::None: break;
      case app::Popup::Keys: draw_keys_dialog(context_); break;
      case app::Popup::About: draw_about_dialog(context_); break;
      case app::Popup::Titles: draw_titles_dialog(context_); break;
      case app::Popup::Body: body_dialog_.draw(context_); break;
      case app::Popup::MarkFolder: mark_folder_.draw(context_, chooser_); break;
      case app::Popup::Export: draw_export_dialog(context_, chooser_); break;
      case app::Popup::Deck: deck_dialog_.draw(context_, chooser_); break;
      case app::Popup::Share: share_dialog_.draw(context_); break;
      case app::Popup::SetHomework: set_homework_.draw(context_, chooser_); break;
      case app::Popup::Versions: versions_dialog_.draw(context_); break;
    }
  }
  if (app_.exporter.is_exporting()) draw_export_progress(context_);
  close_abandoned_dialogs();
}

bool Shell::has_dialog() const {
  return app_.popup != app::Popup::None || app_.save_question || chooser_.is_open();
}

}  // namespace hitbox::ui
