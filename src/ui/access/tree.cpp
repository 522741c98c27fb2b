#include "ui/access/tree.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "app/actions/attempts.hpp"
#include "app/actions/games.hpp"
#include "app/actions/pages.hpp"
#include "base/say.hpp"
#include "diagram/prose.hpp"
#include "lesson/plain_code.hpp"
#include "ui/access/pictures.hpp"
#include "ui/games/own_news.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {
namespace {

using Kind = Node::Kind;
using Nodes = std::vector<Node>;

void append_nodes(Nodes& nodes, Nodes more) { std::ranges::move(more, std::back_inserter(nodes)); }

std::string heard_text(const Landmark& mark) {
  if (!mark.spoken.empty()) return mark.spoken;
  if (mark.more_text.empty()) return mark.name.text;
  return say("{name}, {more}", "name"_a = mark.name.text, "more"_a = mark.more_text);
}

bool takes_a_label(Role role) {
  return role == Role::Menu || role == Role::TextField || role == Role::NumberField ||
         role == Role::Radio || role == Role::Slider;
}

Kind kind_of_control(Role role, bool in_menu) {
  switch (role) {
    case Role::Checkbox: return Kind::Checkbox;
    case Role::Radio: return Kind::Radio;
    case Role::Option: return in_menu ? Kind::MenuChoice : Kind::Button;
    case Role::MenuItem:
    case Role::Menu: return in_menu ? Kind::MenuItem : Kind::Button;
    case Role::Slider: return Kind::Slider;
    case Role::NumberField: return Kind::NumberField;
    case Role::TextField: return Kind::TextField;
    case Role::Editor: return Kind::Editor;
    default: return Kind::Button;
  }
}

/// Puts each run of radio buttons in a group, which has their `value` as its name.
Nodes with_radio_groups(Nodes nodes) {
  Nodes grouped;
  for (Node& node : nodes) {
    if (node.kind != Kind::Radio) {
      grouped.push_back(std::move(node));
      continue;
    }
    if (grouped.empty() || grouped.back().kind != Kind::RadioGroup ||
        grouped.back().value != node.value) {
      grouped.push_back({.kind = Kind::RadioGroup,
                         .name = node.hint.empty() ? node.value : node.hint,
                         .key = node.key + "/group",
                         .value = node.value});
    }
    node.hint.clear();
    grouped.back().children.push_back(std::move(node));
  }
  return grouped;
}

class TreeBuilder {
 public:
  TreeBuilder(const Outline& outline, const app::App& app, diagram::CodeMemo& memo)
      : marks_(outline.all()), app_(app), memo_(memo), children_(marks_.size()) {
    for (std::size_t index = 0; index < marks_.size(); ++index) {
      const Landmark& mark = marks_[index];
      areas_.push_back(mark.area);
      if (mark.role == Role::Decoration) continue;
      (mark.parent ? children_[*mark.parent] : roots_).push_back(index);
    }
    for (std::size_t index = marks_.size(); index-- > 0;) {
      if (marks_[index].role == Role::Region) areas_[index] = area_round(children_[index]);
    }
  }

  Tree build() && {
    for (const std::size_t root : roots_) {
      if (marks_[root].role != Role::Window) {
        tree_.popups.push_back(popup_node(root));
      } else {
        append_nodes(tree_.page, nodes_of(in_reading_order(children_[root]), {}));
      }
    }
    return std::move(tree_);
  }

 private:
  /// What a landmark lies in.
  struct Setting {
    int heading_level = 2;
    bool news = false;
    bool menu = false;
  };

  Rect area_round(std::span<const std::size_t> parts) const {
    std::optional<Rect> area;
    for (const std::size_t part : parts) area = area.value_or(areas_[part]).united(areas_[part]);
    return area.value_or(Rect{});
  }

  /// Panels place their parts in any order. They are read in rows, each from the left.
  std::vector<std::size_t> in_reading_order(std::vector<std::size_t> parts) const {
    std::ranges::stable_sort(parts, {}, [&](std::size_t part) { return areas_[part].y; });
    for (auto row = parts.begin(); row != parts.end();) {
      const double middle = areas_[*row].center().y;
      const auto end = std::find_if(row + 1, parts.end(),
                                    [&](std::size_t part) { return areas_[part].y >= middle; });
      std::ranges::stable_sort(row, end, {}, [&](std::size_t part) { return areas_[part].x; });
      row = end;
    }
    return parts;
  }

  /// Two controls may share an id, but no two nodes share a key.
  std::string key_for(const Landmark& mark) {
    const int before = uses_[mark.key]++;
    return before == 0 ? fmt::format("{}{}", control_key, mark.key)
                       : fmt::format("{}{}/{}", control_key, mark.key, before);
  }

  Nodes nodes_of(std::span<const std::size_t> parts, const Setting& setting) {
    Nodes nodes;
    std::string label;
    for (std::size_t place = 0; place < parts.size(); ++place) {
      const Landmark& mark = marks_[parts[place]];
      const Landmark* next = place + 1 < parts.size() ? &marks_[parts[place + 1]] : nullptr;
      if (next != nullptr && takes_a_label(next->role)) {
        if (mark.role == Role::Label && next->role != Role::NumberField) {
          label = mark.name.text;
          continue;
        }
        const bool is_text = mark.role == Role::Text || mark.role == Role::Label;
        if (is_text && next->name.text.contains(mark.name.text)) continue;
      }
      add_nodes(nodes, parts[place], setting, std::exchange(label, {}));
    }
    return with_radio_groups(std::move(nodes));
  }

  void add_nodes(Nodes& nodes, std::size_t index, const Setting& setting,
                 const std::string& label) {
    const Landmark& mark = marks_[index];
    switch (mark.role) {
      case Role::Text:
      case Role::Label:
      case Role::Heading:
      case Role::Prose: return add_text(nodes, mark, setting);
      case Role::Progress:
        return nodes.push_back({.kind = Kind::Progress,
                                .name = mark.name.text,
                                .area = mark.visible,
                                .range = mark.range});
      case Role::Stage: return nodes.push_back(region_node(mark, stage_nodes(app_, mark), setting));
      case Role::Listing: return append_nodes(nodes, listing_nodes(mark, app_.language(), memo_));
      case Role::Region: return add_region(nodes, index, setting);
      case Role::Window: return append_nodes(nodes, window_nodes(index, setting));
      case Role::ScrollBar:
        // The editor follows its cursor.
        if (!holds(*mark.parent, Role::Editor)) nodes.push_back(scroller_node(mark));
        return;
      default: return nodes.push_back(control_node(mark, setting, label));
    }
  }

  bool holds(std::size_t holder, Role role) const {
    return std::ranges::any_of(children_[holder], [&](std::size_t part) {
      return marks_[part].role == role || (marks_[part].role == Role::Window && holds(part, role));
    });
  }

  void add_text(Nodes& nodes, const Landmark& mark, const Setting& setting) {
    if (mark.name.text.empty()) return;
    Node node{.name = heard_text(mark), .area = mark.visible};
    if (mark.role == Role::Prose) {
      node = {
          .kind = Kind::Group, .children = markdown_nodes(mark.name.text), .area = mark.visible};
    } else if (mark.role == Role::Heading) {
      node.kind = Kind::Heading;
      node.level = setting.heading_level;
      if (!std::exchange(has_start_, true)) node.key = start_key;
    }
    if ((mark.news || setting.news) && mark.role != Role::Heading) {
      tree_.news.push_back(mark.role == Role::Prose ? diagram::plain_text(mark.name.text)
                                                    : node.name);
    }
    nodes.push_back(std::move(node));
  }

  Node control_node(const Landmark& mark, const Setting& setting, const std::string& label) {
    Node node{.kind = kind_of_control(mark.role, setting.menu),
              .name = heard_text(mark),
              .key = key_for(mark),
              .area = mark.visible,
              .hint = mark.hint == mark.name.text ? "" : mark.hint,
              .value = mark.value,
              .range = mark.range,
              .enabled = mark.enabled,
              .checked = mark.checked,
              .expanded = mark.expanded};
    if (!label.empty()) (mark.role == Role::Radio ? node.hint : node.name) = label;
    if (mark.role == Role::Menu && !mark.value.empty()) {
      node.name = say("{name}: {choice}", "name"_a = label.empty() ? mark.name.text : label,
                      "choice"_a = in_a_row({std::exchange(node.value, {}), mark.more_text}));
    }
    if (mark.role == Role::Editor) {
      const std::string error = error_words(app_);
      node.faulty = !error.empty();
      node.hint =
          node.faulty
              ? error
              : in_a_row({"Indent with four spaces. Tab leaves.",
                          command(Do::MarkCode).available(app_) ? "Ctrl+Enter checks it." : ""});
    }
    if (mark.expanded == true) opener_ = label.empty() ? mark.name.text : label;
    if (mark.news) tree_.news.push_back(node.name);
    if (mark.typing) tree_.typing = node.key;
    return node;
  }

  Node scroller_node(const Landmark& mark) {
    return {.kind = Kind::Scroller,
            .name = "Scroll with the arrow keys",
            .key = key_for(mark),
            .area = mark.visible};
  }

  Nodes window_nodes(std::size_t index, const Setting& setting) {
    Nodes nodes = nodes_of(children_[index], setting);
    if (marks_[index].range.most > 0 && !setting.menu)
      nodes.push_back(scroller_node(marks_[index]));
    return nodes;
  }

  /// Screen readers' users find their way by headings far more than by regions, so it has both.
  static Node region_node(const Landmark& mark, Nodes children, const Setting& setting) {
    if (children.empty() || children.front().kind != Kind::Heading) {
      children.insert(
          children.begin(),
          {.kind = Kind::Heading, .name = mark.name.text, .level = setting.heading_level});
    } else {
      children.front().level = setting.heading_level;
    }
    return {Kind::Region, mark.name.text, std::move(children), "region:" + mark.name.text,
            mark.visible};
  }

  void add_region(Nodes& nodes, std::size_t index, const Setting& setting) {
    const Landmark& mark = marks_[index];
    // Two of one name could not be told apart in a screen reader's list.
    const bool is_named = !mark.name.text.empty() && regions_.insert(mark.name.text).second;
    Nodes children =
        nodes_of(in_reading_order(children_[index]), {3, setting.news || mark.news, setting.menu});
    if (!is_named || setting.menu) return append_nodes(nodes, std::move(children));
    if (!children.empty()) nodes.push_back(region_node(mark, std::move(children), setting));
  }

  /// A menu holds only items, so a line of text goes to the item after it.
  static Nodes as_menu_items(Nodes nodes) {
    Nodes items;
    std::string text;
    for (Node& node : nodes) {
      if (node.kind == Kind::MenuItem || node.kind == Kind::MenuChoice) {
        node.hint = in_a_row({std::exchange(text, {}), node.hint});
        items.push_back(std::move(node));
      } else {
        text = node.name;
      }
    }
    return items;
  }

  Node popup_node(std::size_t index) {
    const Landmark& mark = marks_[index];
    const bool is_menu =
        mark.role == Role::Popup && std::ranges::all_of(children_[index], [&](std::size_t part) {
          const Role role = marks_[part].role;
          return marks_[part].key == 0 || role == Role::Option || role == Role::MenuItem ||
                 role == Role::Menu;
        });
    Node popup{.kind = is_menu ? Kind::Menu : Kind::Dialog,
               .name = mark.name.text.empty() ? opener_ : mark.name.text,
               .key = fmt::format("popup:{}", mark.key),
               .area = mark.visible,
               .covered = mark.covered};
    has_start_ = true;
    popup.children = window_nodes(index, {.heading_level = 3, .menu = is_menu});
    if (is_menu) popup.children = as_menu_items(std::move(popup.children));
    if (!popup.children.empty() && popup.children.front().kind == Kind::Heading)
      popup.children.front().level = 2;
    return popup;
  }

  const std::deque<Landmark>& marks_;
  const app::App& app_;
  diagram::CodeMemo& memo_;
  std::vector<std::vector<std::size_t>> children_;
  std::vector<std::size_t> roots_;
  std::vector<Rect> areas_;

  Tree tree_;
  std::map<ImGuiID, int> uses_;
  std::set<std::string> regions_;
  std::string opener_ = "Menu";  ///< The name of the last control that has its popup open.
  bool has_start_ = false;
};

std::string tree_title(const app::App& app) {
  if (app.screen == app::Screen::Contents) return app.homework ? "Homework" : "Hitbox Lab";
  if (shows_own_game(app)) return app.own_game->name();
  const std::optional<app::PageNumber> page = page_number(app);
  if (!page) return app.lesson().title;
  return say("{lesson} (page {page} of {pages})", "lesson"_a = app.lesson().title,
             "page"_a = page->number, "pages"_a = page->count);
}

}  // namespace

Tree tree_of(const Outline& outline, const app::App& app, diagram::CodeMemo& memo) {
  using app::Do;
  Tree tree = TreeBuilder(outline, app, memo).build();
  tree.title = tree_title(app);
  // A slide shows its buttons only to the mouse, and a screen reader keeps PageDown for itself.
  if (app.presenting() && !shows_game(app)) {
    for (const Do id : {Do::ClickForward, Do::ClickBack, Do::Escape})
      tree.page.push_back(command_node(app, id));
  }
  return tree;
}

std::string error_words(const app::App& app) {
  if (shows_own_game(app)) {
    const OwnNews news = news_of(app.own_game->play);
    return news.is_fault ? news.text : "";
  }
  const std::optional<Error>& error = app.workbench.error();
  if (!error) return {};
  const Place& place = error->place();
  if (place.line == 0 || place.file != app.setup().code().file) return with_quotes(error->what());
  const int line = app.editing ? lesson::PlainCode(app.setup()).line_for(place.line) : place.line;
  return say("Line {line}: {message}", "line"_a = line,
             "message"_a = with_quotes(error->message()));
}

}  // namespace hitbox::ui
