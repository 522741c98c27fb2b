#include "ui/panels/menu_bar.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>
#include <imgui_internal.h>

#include "app/actions/bodies.hpp"
#include "app/actions/documents.hpp"
#include "app/actions/games.hpp"
#include "app/files/folders.hpp"
#include "ui/widgets/keyboard.hpp"

namespace hitbox::ui {
namespace {

bool uses_drawers() { return layout().touch || layout().has_tabs(); }

/// Makes a menu's items as high as other controls, for as long as it lives.
struct RoomyItems {
  RoomyItems() {
    const auto gap = static_cast<float>(control_height()) - ImGui::GetFontSize();
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, gap);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(16), gap / 2 + px(4)});
  }
  RoomyItems(const RoomyItems&) = delete;
  RoomyItems& operator=(const RoomyItems&) = delete;
  ~RoomyItems() { ImGui::PopStyleVar(2); }
};

void separator() {
  if (!uses_drawers()) return ImGui::Separator();
  // An item's own spacing would leave a whole line round it.
  const Vec2 at = from_imgui(ImGui::GetCursorScreenPos());
  rule_above({at.x, at.y - ImGui::GetStyle().ItemSpacing.y / 2, width_or_rest(0), 1});
}

/// An item that leaves its menu open.
bool way_item(const Name& name, const MenuItemStyle& style) {
  ImGui::PushItemFlag(ImGuiItemFlags_AutoClosePopups, false);
  const bool pressed = menu_item(name, style);
  ImGui::PopItemFlag();
  return pressed;
}

void drawer(const Name& name, bool is_first, const auto& items) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize({std::min(px(330), screen.x - px(44)), screen.y});
  if (!ImGui::BeginPopup(name.id.c_str(), ImGuiWindowFlags_NoMove)) return;
  if (ImGui::IsWindowAppearing()) ImGui::SetScrollY(0);
  bool leaves = false;
  {
    const TextScope bold(bold_text(15, theme().accent));
    leaves = way_item({"menu-back", is_first ? "‹  Close the menu" : "‹  " + name.text}, {});
    outline().last().spoken = is_first ? "Close the menu" : "Back";
  }
  separator();
  items();
  if (leaves) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

/// Draws `items` while the menu is open.
void menu(const Name& name, bool enabled, const auto& items) {
  if (uses_drawers()) {
    if (way_item(name, {.key = "›", .enabled = enabled})) ImGui::OpenPopup(name.id.c_str());
    outline().last().hint.clear();
    outline().last().expanded = ImGui::IsPopupOpen(name.id.c_str());
    drawer(name, false, items);
  } else if (begin_menu(name, enabled)) {
    items();
    ImGui::EndMenu();
  }
}

/// An item that closes every menu.
bool last_item(const Name& name, const MenuItemStyle& style = {}) {
  if (!menu_item(name, style)) return false;
  if (any_popup_open()) ImGui::ClosePopupToLevel(0, true);
  return true;
}

void command_item(Context& context, const app::Command& each) {
  const bool lists_tasks = each.id == Do::Contents && context.app().homework;
  const MenuItemStyle style{uses_drawers() ? "" : key_text(each), switch_state(each, context.app()),
                            each.available(context.app())};
  if (last_item({control_id(each.id), lists_tasks ? "All tasks" : each.title}, style))
    context.issue(each.id);
}

void command_items(Context& context, const app::CommandGroup& group) {
  for (const app::Command& each : group.commands) {
    if (each.offered(context.app())) command_item(context, each);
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
    if (last_item(name)) context.issue(app::open_path, path);
    tooltip(path);
    ImGui::PopID();
  }
}

void section_items(Context& context, const app::CommandSection& section) {
  const App& app = context.app();
  for (bool is_first = true; const app::CommandGroup& group : section.groups) {
    if (std::ranges::none_of(group.commands, [&](const auto& it) { return it.offered(app); }))
      continue;
    if (!std::exchange(is_first, false)) separator();
    group_items(context, group);
    if (group.commands.front().id == Do::OpenScene && !app.platform.is_page) {
      menu({"recent", "Open recent"}, !app.settings.recent.empty(), [&] { recent_items(context); });
    }
  }
}

void section_menus(Context& context) {
  for (const app::CommandSection& section : app::command_sections()) {
    if (!section.is_menu || (section.offered && !section.offered(context.app()))) continue;
    menu({menu_id(section.groups.front().commands.front().id), section.title}, true,
         [&] { section_items(context, section); });
  }
}

/// What a drag would do, for anyone who cannot drag.
void spot_items(Context& context, const Context::MenuSpot& spot) {
  const app::Workbench& workbench = context.workbench();
  const std::vector<scene::Body>& bodies = workbench.scene().bodies;
  const std::vector<lesson::Argument>& arguments = workbench.run().arguments();
  std::optional<std::size_t> index = spot.body;
  if (!index && !arguments.empty() && !arguments.front().bodies.empty())
    index = arguments.front().bodies.front();
  if (index && *index < bodies.size()) {
    const scene::Body& body = bodies[*index];
    if (last_item({"move-here", fmt::format("Move {} here", body.name)})) {
      const Vec2 way = spot.point - geometry::bounds(body.shape).center();
      context.issue(&app::Workbench::select, index);
      context.issue(app::drag_body, *index, app::dragged(body, {.body = *index}, way, true));
      context.issue(&app::Workbench::let_go);
    }
  }
  if (last_item({"look-here", "Centre the view here"}))
    context.issue(&app::Workbench::look_at, Rect::around(spot.point, workbench.view.size()));
  separator();
}

std::vector<std::pair<Do, std::string_view>> chief_commands(const App& app) {
  std::vector<std::pair<Do, std::string_view>> buttons{{{Do::Compare, "Compare"},
                                                        {Do::Map, "Map"},
                                                        {Do::Present, "Present"},
                                                        {Do::Share, "Share"},
                                                        {Do::Export, "Export"}}};
  if (shows_own_game(app)) return {{Do::Present, "Present"}, {Do::Export, "Export"}};
  if (app.homework) buttons = {{Do::Map, "Map"}, {Do::HandIn, "Hand in"}};
  if (app.game) buttons.insert(buttons.begin(), {Do::ShowGame, "Game"});
  if (command(Do::ShowOwnGame).offered(app))
    buttons.insert(buttons.begin(), {Do::ShowOwnGame, "Your game"});
  if (app.document.visit) buttons.insert(buttons.begin(), {Do::LeaveVisit, "My work"});
  return buttons;
}

void draw_menus(Context& context, const Rect& area) {
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding,
                       static_cast<float>(area.h - ImGui::GetFontSize()) / 2);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(10), px(9)});
  {
    const Panel panel("Menus", area, {14, 0}, ImGuiWindowFlags_MenuBar | no_scrolling);
    if (ImGui::BeginMenuBar()) {
      section_menus(context);
      ImGui::EndMenuBar();
    }
  }
  ImGui::PopStyleVar(2);
}

}  // namespace

void draw_body_menu(Context& context) {
  if (context.take(app::Request::BodyMenu)) ImGui::OpenPopup("Body menu");
  std::optional<RoomyItems> roomy;
  if (uses_drawers()) roomy.emplace();
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowSizeConstraints({}, {screen.x - px(8), screen.y - px(8)});
  if (!ImGui::BeginPopup("Body menu", ImGuiWindowFlags_NoMove)) return;
  if (context.menu_spot) spot_items(context, *context.menu_spot);
  for (const app::CommandSection& section : app::command_sections()) {
    for (const app::CommandGroup& group : section.groups) {
      const Do first = group.commands.front().id;
      // With no body picked these are all grey, and would fill a small screen.
      if (first == Do::Duplicate && uses_drawers() && !context.workbench().selected()) continue;
      if (first == Do::Duplicate) separator();
      if (first == Do::AddPoint || first == Do::Duplicate) group_items(context, group);
    }
  }
  ImGui::EndPopup();
}

double menu_bar_height() { return control_height() + px(8); }

void draw_menu_button(Context& context) {
  const Name name{"menu", "Menu"};
  if (icon_button(Icon::Menu, name)) ImGui::OpenPopup(name.id.c_str());
  outline().last().role = Role::Menu;
  outline().last().expanded = ImGui::IsPopupOpen(name.id.c_str());
  const RoomyItems roomy;
  drawer(name, true, [&] {
    if (layout().has_tabs()) {
      command_item(context, command(Do::Contents));
      for (const auto& [id, text] : chief_commands(context.app()))
        command_item(context, command(id));
      separator();
    }
    section_menus(context);
  });
}

void draw_carry_on(Context& context) {
  const App& app = context.app();
  const bool to_game = app.own_game && app.own_game->is_on_show;
  const std::string tip =
      fmt::format("Back to “{}” (Esc)", to_game ? app.own_game->name() : app.lesson().title);
  context.button(Do::Contents, "Carry on", {.tooltip = tip});
}

void draw_menu_bar(Context& context, const Rect& area) {
  const Region region("Menus");
  auto buttons = chief_commands(context.app());
  double width = px(6);
  for (const auto& [id, text] : buttons) width += button_width(text) + px(6);
  // These are in the menus too, which must not be crowded out.
  for (const Do spare : {Do::Share, Do::Present}) {
    const auto button =
        std::ranges::find(buttons, spare, [](const auto& each) { return each.first; });
    if (button == buttons.end() || uses_drawers() ||
        area.w - width >= px(context.app().game ? 350 : 290))
      break;
    width -= button_width(button->second) + px(6);
    buttons.erase(button);
  }
  Rect menus = area;
  const Rect corner = cut_right(menus, width);
  if (uses_drawers()) {
    move_cursor(area.corner() + Vec2{px(6), px(4)});
    draw_menu_button(context);
  } else {
    draw_menus(context, menus);
  }
  if (layout().has_tabs() && !context.app().homework) {
    move_cursor({area.right() - button_width("Carry on") - px(6), area.y + px(4)});
    draw_carry_on(context);
  }
  if (context.app().screen == app::Screen::Contents) return;

  const double height = layout().touch ? control_height() : px(26);
  move_cursor({corner.x, std::floor(corner.center().y - height / 2)});
  for (const auto& [id, text] : buttons) {
    context.button(id, text, {.size = {0, height}});
    ImGui::SameLine(0, px(6));
  }
  ImGui::NewLine();
}

}  // namespace hitbox::ui
