#include "ui/editor/editor.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/format.h>
#include <imgui_internal.h>

#include "base/utf8.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/keyboard.hpp"

namespace hitbox::ui {
namespace {

bool is_struck(ImGuiKey key) { return ImGui::IsKeyPressed(key); }

bool is_struck_with(ImGuiKeyChord modifiers, ImGuiKey key) {
  return is_pressed(modifiers | key, true);
}

/// With Ctrl held no character is typed, so these are the places of `/` on common keyboards.
bool is_comment_chord_struck() {
  return is_struck_with(ImGuiMod_Ctrl, ImGuiKey_Slash) ||
         is_struck_with(ImGuiMod_Ctrl, ImGuiKey_KeypadDivide) ||
         is_struck_with(ImGuiMod_Ctrl | ImGuiMod_Shift, ImGuiKey_7) ||  // German, Spanish, Nordic
         is_struck_with(ImGuiMod_Ctrl | ImGuiMod_Shift, ImGuiKey_Period);  // French
}

/// ImGui calls a Mac's Cmd key Ctrl.
bool is_mac_command_held() {
  return ImGui::GetIO().ConfigMacOSXBehaviors && ImGui::GetIO().KeyCtrl;
}

/// How far an arrow or an erasing key goes, with the modifiers that are held.
Motion sideways(bool right) {
  const ImGuiIO& io = ImGui::GetIO();
  if (is_mac_command_held()) return right ? Motion::LineEnd : Motion::LineStart;
  if (io.ConfigMacOSXBehaviors ? io.KeyAlt : io.KeyCtrl)
    return right ? Motion::WordRight : Motion::WordLeft;
  return right ? Motion::Right : Motion::Left;
}

std::string typed_characters() {
  const ImGuiIO& io = ImGui::GetIO();
  std::string typed;
  // AltGr arrives as Ctrl with Alt, and types the brackets on many keyboards.
  if (io.KeyCtrl && !io.KeyAlt) return typed;
  for (const ImWchar code : io.InputQueueCharacters) {
    if (code >= ' ' && code != 0x7F) append_utf8(typed, code);
  }
  return typed;
}

bool is_another_field_typing() {
  return ImGui::GetActiveID() != 0 && ImGui::GetInputTextState(ImGui::GetActiveID()) != nullptr;
}

void show_within(figure::Figure figure, const Rect& area) {
  ImGui::PushClipRect(to_imgui(area.corner()), to_imgui(area.far_corner()), true);
  surface().show({std::move(figure), area.corner()});
  ImGui::PopClipRect();
}

void show_error_strip(figure::Figure words, const Rect& strip) {
  paint_box(strip, mixed(theme().paper, theme().bad, 0.1), {}, 0);
  paint_box({strip.x, strip.y, px(4), strip.h}, theme().bad, {}, 0);
  show_within(std::move(words),
              Rect::between(strip.corner() + Vec2{px(14), px(6)}, strip.far_corner()));
}

}  // namespace

std::optional<std::string> Editor::draw(const std::string& text, const Rect& area,
                                        const diagram::Style& style, const EditorMarks& marks) {
  follow(text);
  if (model_.language() != marks.language) layout_ = {"", 0};
  model_.set_language(marks.language);
  lay_out(style.em, area.w);
  // It does not keep the keys while it is out of sight.
  if (std::exchange(shown_in_frame_, ImGui::GetFrameCount()) + 1 < ImGui::GetFrameCount()) blur();
  const Selection selection_before = model_.selection();
  Rect page = area;
  if (layout().touch && focused_) {
    page.h = std::max(0.0, page.h - control_height() - px(4));
    draw_symbol_keys(Rect::between({area.x, page.bottom()}, area.far_corner()));
  }
  const Vec2 page_end = page.far_corner();
  figure::Figure error;
  if (marks.error) {
    error = draw_editor_error(*marks.error, style, area.w - px(24));
    page.h -= std::floor(std::min(error.size.y + px(12), page.h / 2));
  }
  const Rect strip = Rect::between({area.x, page.bottom()}, page_end);

  handle_pointer(page, grid_.pitch() * (static_cast<double>(layout_.rows().size()) + 0.5));
  Landmark& marked = outline().last();
  handle_requests();
  draw_menu();
  if (marks.error) handle_error_strip(*marks.error, strip);
  if (is_another_field_typing()) focused_ = false;
  if (focused_ && !any_popup_open()) handle_keys();
  const bool edited = model_.text() != layout_.text();
  lay_out(style.em, area.w);

  const bool resized = std::exchange(shown_height_, page.h) != page.h;
  if (std::exchange(followed_line_, marks.current_line) != marks.current_line && !focused_) {
    if (marks.current_line > 0) reveal(layout_.byte_at_place(marks.current_line, 1), page.h);
  }
  if (edited || model_.selection() != selection_before || (resized && focused_)) {
    reveal(model_.selection().cursor, page.h);
  }
  const double height = grid_.pitch() * (static_cast<double>(layout_.rows().size()) + 0.5);
  grid_.scroll = std::clamp(grid_.scroll, 0.0, std::max(height - page.h, 0.0));
  show_within(
      draw_editor_text(layout_, model_.selection(), focused_ || outline().focus() == marked.key,
                       marks, grid_, style, page.size()),
      page);
  if (marks.error) show_error_strip(std::move(error), strip);
  if (scroller(page, height, grid_.scroll)) surface().wake_in(0);
  if (focused_) claim_keys(page);
  marked.value = model_.text();
  marked.range.now = static_cast<double>(model_.selection().cursor);
  marked.typing = focused_;

  if (!edited) return std::nullopt;
  return known_ = model_.text();
}

void Editor::focus() {
  focused_ = true;
  shown_in_frame_ = ImGui::GetFrameCount();
}

void Editor::follow(const std::string& text) {
  if (!known_) {
    model_ = TextModel(text);
  } else if (*known_ != text) {
    model_.replace_all(text);
  } else {
    return;
  }
  known_ = text;
}

void Editor::lay_out(double em, double width) {
  grid_ = editor_grid(em, std::ranges::count(model_.text(), '\n') + 1, grid_.scroll);
  const int columns = std::max(grid_.columns_across(width), 8);
  if (columns != layout_.columns() || model_.text() != layout_.text()) {
    layout_ = TextLayout(model_.text(), columns, model_.language());
  }
}

void Editor::handle_pointer(const Rect& area, double height) {
  const ImGuiIO& io = ImGui::GetIO();
  const Vec2 at = from_imgui(io.MousePos);
  ImGui::SetCursorScreenPos(to_imgui(area.corner()));
  const Pressable page =
      pressable({"Editor", "Your code, in Python"},
                area.size() - Vec2{height > area.h ? scroller_width() : 0, 0}, Role::Editor);
  if (Touch::is_in_use()) return handle_finger(area, page.held || page.pressed);
  if (page.hovered || page.held) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left))
    focused_ = page.held || (focused_ && area.contains(at));
  if ((page.held || grabbed_) && ImGui::IsMousePosValid())
    select_to(grid_.cell_near(at - area.corner()));
  if (!page.held) grabbed_.reset();
  if (page.held && !area.contains(at)) surface().wake_in(0.03);
}

/// Nothing happens as it lands, because it may be about to swipe.
void Editor::handle_finger(const Rect& area, bool on_page) {
  const bool selects = touch().tapped() || touch().has_strayed() || touch().long_pressed();
  if (!on_page || ImGui::IsMouseClicked(ImGuiMouseButton_Left)) grabbed_.reset();
  if (!on_page || !selects || !ImGui::IsMousePosValid()) {
    const bool elsewhere = !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (touch().tapped() && elsewhere && !any_popup_open()) blur();
    return;
  }
  focused_ = true;
  const Vec2 landed = from_imgui(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left]);
  if (!grabbed_) {
    const std::size_t byte = layout_.byte_at(grid_.cell_near(landed - area.corner()));
    const Selection chosen = model_.selection();
    if (!touch().long_pressed()) {
      select_to(grid_.cell_near(landed - area.corner()));
    } else if (byte < chosen.low() || byte > chosen.high()) {
      model_.select(model_.word_at(byte));
    }
  }
  if (touch().has_strayed()) select_to(grid_.cell_near(pointer() - area.corner()));
  if (!touch().long_pressed()) return;
  ImGui::OpenPopup("Editor menu");
  touch().take_press();
}

void Editor::draw_menu() {
  ImGui::SetNextWindowSizeConstraints({px(160), 0},
                                      {px(160), ImGui::GetIO().DisplaySize.y - px(8)});
  if (!begin_list("Editor menu")) return;
  const auto chosen = [](const char* id, const char* title) {
    const bool pressed = list_row({.title = title, .id = id}, false);
    if (pressed) ImGui::CloseCurrentPopup();
    return pressed;
  };
  if (chosen("cut", "Cut")) copy(true);
  if (chosen("copy", "Copy")) copy(false);
  if (chosen("paste", "Paste")) paste();
  if (chosen("select-all", "Select all")) model_.select({0, model_.text().size()});
  if (chosen("undo-typing", "Undo")) model_.undo();
  if (chosen("redo-typing", "Redo")) model_.redo();
  end_list();
}

void Editor::draw_symbol_keys(const Rect& row) {
  // The most needed first, as a narrow screen has room for only those.
  constexpr std::array<std::string_view, 17> symbols{"⇥", "<", ">", "=", "(", ")", ":",  ".", "-",
                                                     "+", "*", "_", ",", "[", "]", "\"", "/"};
  paint_box(row, theme().panel, {}, 0);
  const double count = std::clamp<double>(std::floor(row.w / px(39)), 1, symbols.size());
  const double pitch = (row.w - px(3)) / count;
  for (std::size_t index = 0; index < static_cast<std::size_t>(count); ++index) {
    move_cursor({std::round(row.x + px(3) + pitch * static_cast<double>(index)), row.y + px(2)});
    const Name name{index == 0 ? "key Tab" : "key " + std::string(symbols[index]), symbols[index]};
    if (button(name, {.size = {std::floor(pitch - px(3)), 0}}))
      index == 0 ? model_.indent() : model_.type(symbols[index]);
    if (index == 0) outline().last().spoken = "Indent";
  }
}

void Editor::handle_requests() {
  if (outline().focus_moved() && outline().focus() != 0) focused_ = false;
  const std::optional<Request> request = outline().take(Request::Kind::Set);
  if (!request) return;
  if (request->text != model_.text()) model_.replace_all(request->text);
  // Offsets into a text that the model has tidied might fall inside a character.
  const std::size_t size = model_.text().size();
  if (request->text == model_.text())
    model_.select({std::min(request->anchor, size), std::min(request->cursor, size)});
}

void Editor::select_to(TextCell cell) {
  const ImGuiIO& io = ImGui::GetIO();
  const std::size_t byte = layout_.byte_at(cell);
  const int clicks = io.MouseClickedLastCount[ImGuiMouseButton_Left];
  const Selection under = clicks == 1   ? Selection{byte, byte}
                          : clicks == 2 ? model_.word_at(byte)
                                        : model_.line_at(byte);
  if (!grabbed_) {
    const std::size_t anchor = model_.selection().anchor;
    grabbed_ = io.KeyShift ? Selection{anchor, anchor} : under;
  } else if (length(from_imgui(io.MousePos) -
                    from_imgui(io.MouseClickedPos[ImGuiMouseButton_Left])) < 2) {
    return;
  }
  model_.select(under.low() < grabbed_->low() ? Selection{grabbed_->high(), under.low()}
                                              : Selection{grabbed_->low(), under.high()});
}

void Editor::handle_error_strip(const Error& error, const Rect& strip) {
  ImGui::SetCursorScreenPos(to_imgui(strip.corner()));
  surface().mark_text(error.message(), strip);
  const Pressable words =
      pressable({"Error", fmt::format("Go to the error, on line {}", error.place().line)},
                strip.size(), error.place().line > 0 ? Role::Button : Role::Decoration);
  if (error.place().line == 0) return;
  if (words.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (!words.pressed) return;
  const std::size_t byte = layout_.byte_at_place(error.place().line, error.place().column);
  model_.select({byte, byte});
  focused_ = true;
}

void Editor::claim_keys(const Rect& page) const {
  ImGui::SetKeyOwner(ImGuiKey_Tab, ImGui::GetID("Editor"));
  ImGuiPlatformImeData& input = ImGui::GetCurrentContext()->PlatformImeData;
  input.WantTextInput = input.WantVisible = true;
  input.InputPos =
      to_imgui(page.corner() + grid_.corner_of(layout_.cell_of(model_.selection().cursor)));
  input.InputLineHeight = static_cast<float>(grid_.pitch());
  input.ViewportId = ImGui::GetMainViewport()->ID;
}

void Editor::handle_keys() {
  handle_motions();
  handle_shortcuts();
  model_.type(typed_characters());
  if (is_struck(ImGuiKey_Backspace)) model_.erase(sideways(false));
  if (is_struck(ImGuiKey_Delete)) model_.erase(sideways(true));
  const bool enter = is_struck(ImGuiKey_Enter) || is_struck(ImGuiKey_KeypadEnter);
  if (enter && !ImGui::GetIO().KeyCtrl) model_.new_line();
  if (is_struck_with(ImGuiMod_None, ImGuiKey_Tab)) model_.indent();
  if (is_struck_with(ImGuiMod_Shift, ImGuiKey_Tab)) model_.outdent();
  if (is_struck(ImGuiKey_Escape)) focused_ = false;
}

void Editor::handle_motions() {
  const bool far = ImGui::GetIO().KeyCtrl;
  const bool extend = ImGui::GetIO().KeyShift;
  if (is_struck(ImGuiKey_LeftArrow)) model_.move(sideways(false), extend);
  if (is_struck(ImGuiKey_RightArrow)) model_.move(sideways(true), extend);
  if (is_struck(ImGuiKey_Home)) model_.move(far ? Motion::TextStart : Motion::LineStart, extend);
  if (is_struck(ImGuiKey_End)) model_.move(far ? Motion::TextEnd : Motion::LineEnd, extend);
  if (is_struck(ImGuiKey_UpArrow)) move_by_row(false, extend);
  if (is_struck(ImGuiKey_DownArrow)) move_by_row(true, extend);
}

void Editor::copy(bool cut) {
  const Selection chosen = model_.selection();
  if (chosen.empty()) model_.select(model_.line_at(chosen.cursor));
  ImGui::SetClipboardText(model_.selected_text().c_str());
  if (cut && !model_.selection().empty()) {
    model_.erase(Motion::Left);
  } else {
    model_.select(chosen);
  }
}

void Editor::paste() {
  if (const char* text = ImGui::GetClipboardText()) model_.paste(text);
}

void Editor::handle_shortcuts() {
  const bool cut = is_struck_with(ImGuiMod_Ctrl, ImGuiKey_X);
  if (cut || is_struck_with(ImGuiMod_Ctrl, ImGuiKey_C)) copy(cut);
  if (is_struck_with(ImGuiMod_Ctrl, ImGuiKey_V) || is_struck_with(ImGuiMod_Shift, ImGuiKey_Insert))
    paste();
  if (is_struck_with(ImGuiMod_Ctrl, ImGuiKey_A)) model_.select({0, model_.text().size()});
  if (is_comment_chord_struck()) model_.toggle_comment();
  if (is_struck_with(ImGuiMod_Ctrl, ImGuiKey_Z)) model_.undo();
  if (is_struck_with(ImGuiMod_Ctrl, ImGuiKey_Y) ||
      is_struck_with(ImGuiMod_Ctrl | ImGuiMod_Shift, ImGuiKey_Z)) {
    model_.redo();
  }
}

void Editor::move_by_row(bool down, bool extend) {
  if (is_mac_command_held()) return model_.move(down ? Motion::TextEnd : Motion::TextStart, extend);
  const Selection from = model_.selection();
  const TextCell cell = layout_.cell_of(from.cursor);
  if (aiming_from_ != from.cursor) aimed_column_ = cell.column;
  const std::size_t to = !down && cell.row == 0
                             ? 0
                             : layout_.byte_at({down ? cell.row + 1 : cell.row - 1, aimed_column_});
  model_.select({extend ? from.anchor : to, to});
  aiming_from_ = to;
}

void Editor::reveal(std::size_t byte, double height) {
  const double top = grid_.pitch() * static_cast<double>(layout_.cell_of(byte).row);
  grid_.scroll = std::min(std::max(grid_.scroll, top + grid_.pitch() - height), top);
}

}  // namespace hitbox::ui
