#include "ui/access/mirror.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include <imgui_internal.h>
#include <nlohmann/json.hpp>

#include "base/words.hpp"
#include "ui/access/tree.hpp"
#include "ui/shell.hpp"

namespace hitbox::ui {
namespace {

using Json = nlohmann::json;

/// In the order of `Node::Kind`.
constexpr std::array kind_names{"heading",  "paragraph",  "list",   "numberedList", "item",
                                "quote",    "codeBlock",  "words",  "code",         "strong",
                                "emphasis", "progress",   "group",  "region",       "dialog",
                                "menu",     "radioGroup", "button", "checkbox",     "radio",
                                "menuItem", "menuChoice", "slider", "numberField",  "textField",
                                "editor",   "scroller",   "body",   "field"};
static_assert(kind_names.size() == std::to_underlying(Node::Kind::Field) + 1);

Json json_of(const std::vector<Node>& nodes);

/// What has its usual value is left out.
Json json_of(const Node& node) {
  Json json{{"kind", kind_names.at(std::to_underlying(node.kind))}};
  for (const auto& [name, text] :
       {std::pair("key", &node.key), std::pair("name", &node.name), std::pair("hint", &node.hint),
        std::pair("value", &node.value)}) {
    if (!text->empty()) json[name] = *text;
  }
  for (const auto& [name, flag] :
       {std::pair("disabled", !node.enabled), std::pair("covered", node.covered),
        std::pair("current", node.current), std::pair("faulty", node.faulty)}) {
    if (flag) json[name] = true;
  }
  if (node.area.w >= 1 && node.area.h >= 1) {
    json["area"] = {std::lround(node.area.x), std::lround(node.area.y), std::lround(node.area.w),
                    std::lround(node.area.h)};
  }
  const Landmark::Range& range = node.range;
  if (range.most > 0 || range.now > 0) json["range"] = {range.least, range.most, range.now};
  if (node.level > 0) json["level"] = node.level;
  if (node.checked) json["checked"] = *node.checked;
  if (node.expanded) json["expanded"] = *node.expanded;
  if (!node.children.empty()) json["children"] = json_of(node.children);
  return json;
}

Json json_of(const std::vector<Node>& nodes) {
  Json list = Json::array();
  for (const Node& node : nodes) list.push_back(json_of(node));
  return list;
}

/// Names of files need not be UTF-8.
std::string text_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::optional<std::string_view> after_prefix(std::string_view key, std::string_view prefix) {
  return key.starts_with(prefix) ? std::optional(key.substr(prefix.size())) : std::nullopt;
}

/// 0 if the key is not such a one.
ImGuiID number_after(std::string_view key, std::string_view prefix) {
  const std::string_view rest = after_prefix(key, prefix).value_or("");
  return parse_number<ImGuiID>(rest.substr(0, rest.find('/'))).value_or(0);
}

void select_by_name(App& app, const std::string& name) {
  app.workbench.select(app.workbench.scene().index_of(name));
}

/// `key` is as the table of commands writes it.
void press_named_key(App& app, const std::string& key) {
  const auto is_key = [&](const auto& each) { return std::string_view(each) == key; };
  for (const app::Command* each : app::all_commands()) {
    if (std::ranges::any_of(each->keys | std::views::split(' '), is_key) && each->available(app))
      return run_command(app, each->id);
  }
}

void run_numbered_command(App& app, ImGuiID number) {
  for (const app::Command* each : app::all_commands()) {
    if (std::cmp_equal(std::to_underlying(each->id), number)) run_command(app, each->id);
  }
}

/// A dialog is closed by its own button, so that it does all that it would for a click.
void close_top_popup() {
  const ImVector<ImGuiPopupData>& open = ImGui::GetCurrentContext()->OpenPopupStack;
  if (open.empty() || open.back().Window == nullptr) return;
  if ((open.back().Window->Flags & ImGuiWindowFlags_Modal) == 0)
    return outline().ask({.action = [level = open.Size - 1] {
      if (level < ImGui::GetCurrentContext()->OpenPopupStack.Size)
        ImGui::ClosePopupToLevel(level, true);
    }});
  for (const Landmark& each : outline().all()) {
    if (each.name.id == "dismiss" && !each.covered) outline().ask({.key = each.key});
  }
}

void carry_out(app::Controller& controller, const Json& action) {
  const auto in_turn = [&](auto function, const auto& argument) {
    outline().ask({.action = [=, &controller] { controller.issue(function, argument); }});
  };
  const std::string verb = action.value("do", "");
  const std::string key = action.value("key", "");
  const std::string text = action.value("text", "");
  if (const auto body = after_prefix(key, body_key)) in_turn(select_by_name, std::string(*body));
  if (key == field_key) in_turn(select_by_name, std::string());
  if (verb == "close") return close_top_popup();
  if (verb == "key") return in_turn(press_named_key, text);
  if (verb == "press" && key.starts_with(command_key))
    return in_turn(run_numbered_command, number_after(key, command_key));

  constexpr std::array<std::string_view, 5> verbs{"focus", "press", "set", "enter", "scroll"};
  const auto kind = std::ranges::find(verbs, verb) - verbs.begin();
  if (kind == std::ssize(verbs)) return;
  // No control has this key: it only takes ImGui's keys from any that has them.
  constexpr ImGuiID elsewhere = 1;
  const ImGuiID control = number_after(key, control_key);
  outline().ask({.kind = static_cast<Request::Kind>(kind),
                 .key = control != 0 || key.empty() ? control : elsewhere,
                 .text = text,
                 .number = std::clamp(action.value("number", 0.0), -1e9, 1e9),
                 .anchor = action.value("anchor", std::size_t{0}),
                 .cursor = action.value("cursor", std::size_t{0})});
}

}  // namespace

std::optional<std::string> Mirror::update(const Shell& shell) {
  if (outline().is_answering()) return std::nullopt;
  const App& app = shell.app();
  const Tree tree = tree_of(outline(), app, memo_);
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  const auto css = [](figure::Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
  };
  Json json{{"title", tree.title},        {"size", {size.x, size.y}},
            {"ink", css(theme().ink)},    {"paper", css(theme().paper)},
            {"page", json_of(tree.page)}, {"popups", json_of(tree.popups)}};
  const std::string text = text_of(json);
  const bool changed = std::exchange(shown_, text) != text;

  const std::string focus = where_to_focus(app, tree);
  const std::vector<Announcement> said = announcer_.changes(app, tree);
  if (focus.empty() && said.empty()) return changed ? std::optional(text) : std::nullopt;
  if (!focus.empty()) json["focus"] = focus;
  for (const Announcement& each : said)
    json["say"].push_back({{"topic", std::to_underlying(each.topic)}, {"text", each.text}});
  return text_of(json);
}

std::string Mirror::where_to_focus(const app::App& app, const Tree& tree) {
  const std::pair page(app.visit, app.screen);
  const bool turned = std::exchange(page_, page).value_or(page) != page;
  const bool began_typing = std::exchange(typing_, tree.typing) != tree.typing;
  if (turned && tree.popups.empty()) return std::string(start_key);
  return began_typing ? tree.typing : "";
}

// NOLINTNEXTLINE(*-convert-member-functions-to-static): the page has one mirror to talk to.
void Mirror::act(Shell& shell, std::string_view json) {
  try {
    carry_out(shell.controller(), Json::parse(json));
  } catch (const Json::exception&) {
    return;
  }
}

}  // namespace hitbox::ui
