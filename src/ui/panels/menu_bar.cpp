#include "ui/panels/menu_bar.hpp"

#include <filesystem>

#include "app/actions/documents.hpp"
#include "app/files/folders.hpp"
#include "ui/widgets/keyboard.hpp"

namespace hitbox::ui {
namespace {

/// Draws `items` while the menu is open.
void menu(const Name& name, bool enabled, const auto& items) {
  if (!begin_menu(name, enabled)) return;
  items();
  ImGui::EndMenu();
}

void command_items(Context& context, const app::CommandGroup& group) {
  for (const app::Command& each : group.commands) {
    const MenuItemStyle style{key_text(each), switch_state(each, context.app()),
                              each.available(context.app())};
    if (menu_item({control_id(each.id), each.title}, style)) context.issue(each.id);
  }
}

void group_items(Context& context, const app::CommandGroup& group) {
  if (group.submenu.empty()) return command_items(context, group);
  const app::Command& first = group.commands.front();
  menu({menu_id(first.id), group.submenu}, first.available(context.app()),
       [&] { command_items(context, group); });
}

void recent_items(Context& context) {
  for (const std::string& path : context.app().settings.recent) {
    const std::string name = app::readable(std::filesystem::path(path).filename().string());
    ImGui::PushID(&path);
    if (menu_item(name)) context.issue(app::open_path, path);
    tooltip(path);
    ImGui::PopID();
  }
}

void section_items(Context& context, const app::CommandSection& section) {
  const App& app = context.app();
  for (const app::CommandGroup& group : section.groups) {
    if (&group != &section.groups.front()) ImGui::Separator();
    group_items(context, group);
    if (group.commands.front().id == Do::OpenScene) {
      menu({"recent", "Open recent"}, !app.settings.recent.empty(), [&] { recent_items(context); });
    }
  }
}

void draw_menus(Context& context, const Rect& area) {
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding,
                       static_cast<float>(area.h - ImGui::GetFontSize()) / 2);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(10), px(9)});
  {
    const Panel panel("Menus", area, {14, 0}, ImGuiWindowFlags_MenuBar | no_scrolling);
    if (ImGui::BeginMenuBar()) {
      for (const app::CommandSection& section : app::command_sections()) {
        if (!section.is_menu || (section.offered && !section.offered(context.app()))) continue;
        menu({menu_id(section.groups.front().commands.front().id), section.title}, true,
             [&] { section_items(context, section); });
      }
      ImGui::EndMenuBar();
    }
  }
  ImGui::PopStyleVar(2);
}

}  // namespace

void draw_body_menu(Context& context) {
  if (context.take(app::Request::BodyMenu)) ImGui::OpenPopup("Body menu");
  if (!ImGui::BeginPopup("Body menu", ImGuiWindowFlags_NoMove)) return;
  for (const app::CommandSection& section : app::command_sections()) {
    for (const app::CommandGroup& group : section.groups) {
      const Do first = group.commands.front().id;
      if (first == Do::Duplicate) ImGui::Separator();
      if (first == Do::AddPoint || first == Do::Duplicate) group_items(context, group);
    }
  }
  ImGui::EndPopup();
}

void draw_menu_bar(Context& context, const Rect& area) {
  const Region region("Menus");
  std::vector<std::pair<Do, std::string_view>> buttons{{{Do::Compare, "Compare"},
                                                        {Do::Map, "Map"},
                                                        {Do::Present, "Present"},
                                                        {Do::Export, "Export"}}};
  if (context.app().game) buttons.insert(buttons.begin(), {Do::ShowGame, "Game"});
  double width = px(6);
  for (const auto& [id, text] : buttons) width += button_width(text) + px(6);
  Rect menus = area;
  const Rect corner = cut_right(menus, width);
  draw_menus(context, menus);
  if (context.app().screen == app::Screen::Contents) return;

  const double height = px(26);
  move_cursor({corner.x, std::floor(corner.center().y - height / 2)});
  for (const auto& [id, text] : buttons) {
    context.button(id, text, {.size = {0, height}});
    ImGui::SameLine(0, px(6));
  }
  ImGui::NewLine();
}

}  // namespace hitbox::ui
