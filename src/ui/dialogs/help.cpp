#include "ui/dialogs/help.hpp"

#include <algorithm>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "app/actions/games.hpp"
#include "base/words.hpp"
#include "ui/widgets/dialog.hpp"
#include "ui/widgets/keyboard.hpp"

namespace hitbox::ui {
namespace {

struct KeyLine {
  std::string_view title;
  std::vector<std::string> keys;
};

/// Commands of one title, such as the four nudges, share a line.
std::vector<KeyLine> key_lines(const App& app, const app::CommandSection& section) {
  std::vector<KeyLine> lines;
  for (const app::CommandGroup& group : section.groups) {
    for (const app::Command& each : group.commands) {
      if (each.keys.empty() || !each.offered(app)) continue;
      std::string key = key_text(each);
      if (lines.empty() || lines.back().title != each.title) {
        lines.push_back({each.title, {std::move(key)}});
      } else {
        lines.back().keys.push_back(key.substr(key.rfind('+') + 1));
      }
    }
  }
  return lines;
}

void draw_key_lines(std::string_view heading, const std::vector<KeyLine>& lines) {
  const TextStyle key_style{.size = 12.5};
  caption(heading, bold_text(15, theme().accent));
  for (const KeyLine& line : lines) {
    const TextStyle title_style{figure::Face::Regular, 14};
    double width = text_size(line.title, title_style).x;
    for (const std::string& key : line.keys) width += text_size(key, key_style).x + px(15);
    const bool takes_two = width > width_or_rest(0) + 1;
    ImGui::Dummy(to_imgui(Vec2{width_or_rest(0), px(takes_two ? 40 : 20)}));
    Rect row = item_area();
    if (takes_two) paint_text(cut_top(row, px(20)), line.title, title_style);
    surface().mark_text(line.title, row).spoken =
        fmt::format("{}: {}", line.title, listed(line.keys, "or"));
    for (const std::string& key : line.keys | std::views::reverse) {
      const Rect cap = cut_right(row, text_size(key, key_style).x + px(12));
      paint_box(cap, theme().panel, theme().border, 4);
      paint_text(cap, key, key_style, 0.5);
      cut_right(row, px(3));
    }
    if (!takes_two) paint_text(row, line.title, title_style);
  }
}

void draw_key_sections(const App& app, std::initializer_list<std::string_view> titles) {
  for (const app::CommandSection& section : app::command_sections()) {
    if (std::ranges::contains(titles, section.title)) {
      draw_key_lines(section.title, key_lines(app, section));
    }
  }
}

}  // namespace

void draw_keys_dialog(Context& context) {
  const Dialog dialog("Keys and mouse", {1120, 0});
  if (!dialog) return;
  if (dialog.dismissed() ||
      (ImGui::IsKeyPressed(ImGuiKey_F1, false) && !ImGui::IsWindowAppearing())) {
    context.issue(app::close_popup);
  }
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(2));
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {px(16), 0});
  const int columns = std::clamp(static_cast<int>(width_or_rest(0) / px(330)), 1, 3);
  if (ImGui::BeginTable("Keys", columns,
                        ImGuiTableFlags_BordersInnerV | ImGuiTableFlags_SizingStretchSame)) {
    ImGui::TableNextColumn();
    if (shows_own_game(context.app())) {
      draw_key_lines("Your game", {{"Pause it; other keys are the game's", {"Esc"}},
                                   {"Pick a shape, while it is paused",
                                    {layout().touch ? "Tap it" : "Click it"}}});
    } else if (layout().touch) {
      draw_key_lines("Fingers", {{"Move a body, or a handle", {"Drag"}},
                                 {"Zoom the stage", {"Pinch"}},
                                 {"Pan", {"Two fingers"}},
                                 {"Add, change or place a body", {"Hold"}},
                                 {"Explain a button", {"Hold it"}},
                                 {"Copy, paste or undo code", {"Hold it"}},
                                 {"Run to a line", {"Tap it"}}});
    } else {
      draw_key_lines("Mouse", {{"Move a body, or a handle", {"Drag"}},
                               {"Between whole numbers", {"Alt+Drag"}},
                               {"Pan", {"Drag the background"}},
                               {"Zoom the stage", {"Wheel"}},
                               {"Add or change a body", {"Right click"}},
                               {"Run to a line", {"Click it"}}});
    }
    if (!shows_own_game(context.app())) draw_key_sections(context.app(), {"Bodies"});
    draw_key_sections(context.app(), {"Presenting", "Help", "Pasting"});
    ImGui::TableNextColumn();
    draw_key_sections(context.app(), {shows_game(context.app()) ? "Game" : "Step", "Edit"});
    ImGui::TableNextColumn();
    draw_key_sections(context.app(), {"View", "File"});
    ImGui::EndTable();
  }
  ImGui::PopStyleVar(2);
}

void draw_about_dialog(Context& context) {
  const Dialog dialog("Hitbox Lab " HITBOX_VERSION, {460, 0});
  if (!dialog) return;
  paragraph("Drag the shapes, and step through the code that decides whether they hit.");
  const platform::Platform& platform = context.app().platform;
  if (platform.is_page) {
    paragraph(
        "Your settings, progress and code are kept by this browser, and are sent nowhere. "
        "Save my work, in the File menu, takes them to another.",
        quiet_text(14));
  } else {
    paragraph("Your settings, progress and code are kept in", quiet_text(14));
    paragraph(context.app().store->location(), {figure::Face::Code, 13});
  }
  if (platform.show_licences && button({"licences", "Licences of its libraries and fonts"}))
    platform.show_licences();
  if (dialog_buttons({{"ok", "OK"}}) || dialog.dismissed()) context.issue(app::close_popup);
}

}  // namespace hitbox::ui
