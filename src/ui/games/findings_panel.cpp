#include "ui/games/findings_panel.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "app/actions/own_games.hpp"
#include "base/say.hpp"
#include "diagram/prose.hpp"
#include "diagram/worksheet/paper_words.hpp"
#include "ui/panels/lesson_panel.hpp"

namespace hitbox::ui {
namespace {

using Fate = app::FindingGroup::Fate;

constexpr std::ptrdiff_t most_cards = 30;

std::string_view fate_title(Fate fate) {
  switch (fate) {
    case Fate::Untried: return "";
    case Fate::Gone: return "Gone";
    case Fate::Still: return "Still there";
    case Fate::New: return "New";
    case Fate::Unreached: return "Not reached";
  }
  return {};
}

/// Whether it is of the game as it was before a change, and so cannot be opened.
bool is_past(const app::FindingGroup& group) {
  return group.fate == Fate::Gone || group.fate == Fate::Unreached;
}

figure::Color fate_color(Fate fate) {
  if (fate == Fate::Gone) return theme().good;
  return fate == Fate::Unreached ? theme().quiet : theme().bad;
}

bool is_being_explained(const app::OwnPlay& play, const replay::Finding& finding) {
  return play.inquiry() && play.inquiry()->frame == finding.tested_in &&
         play.inquiry()->pair == finding.shapes;
}

/// The part of a card that opens its explanation.
void draw_finding(Context& context, const app::FindingGroup& group, bool is_open) {
  const replay::Finding& finding = group.first;
  const double margin = px(11);
  const double line = px(23);
  const double width = width_or_rest(0);
  const std::string_view fate = fate_title(group.fate);
  const std::string frame = say("frame {n}", "n"_a = finding.frame);
  figure::Figure words = diagram::draw_prose(diagram::verbatim(finding.sentence),
                                             width - 2 * margin, figure_style(14.5));
  const Vec2 size{width, words.size.y + line * (fate.empty() ? 1 : 2) + 2 * margin};
  const std::string name =
      in_a_row({fate.empty() ? "" : say("{fate}:", "fate"_a = fate),
                say("{kind}, {frame}.", "kind"_a = title_of(finding.kind), "frame"_a = frame),
                finding.sentence});
  Pressable card;
  if (is_past(group)) {
    ImGui::Dummy(to_imgui(size));
    card.area = item_area();
    surface().mark_text(name, card.area);
  } else {
    card = pressable({"finding", name}, size);
    outline().last().spoken = name;
    if (card.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (card.pressed && !touch().has_strayed()) context.issue(app::explain_finding, finding);
  }
  paint_box(card.area, mixed(theme().paper, theme().accent, card.hovered ? 0.06 : 0),
            is_open || card.hovered ? theme().accent : theme().border, 9, is_open ? 2 : 1);
  Rect rest = card.area.grown(-margin);
  const Region unspoken("", Region::Kind::Unspoken);
  if (!fate.empty()) paint_text(cut_top(rest, line), fate, bold_text(15, fate_color(group.fate)));
  Rect heading = cut_top(rest, line);
  const TextStyle kind = bold_text(15, fate.empty() ? theme().bad : theme().ink);
  paint_text(cut_left(heading, text_size(title_of(finding.kind), kind).x + px(7)),
             title_of(finding.kind), kind);
  paint_text(heading, frame, quiet_text(14));
  surface().show({std::move(words), rest.corner()});
}

std::string_view standing_of(const app::OwnGame& game) {
  return game.has_unsaved_changes() ? "Your game, with changes that are not saved."
                                    : "Your game, as you wrote it.";
}

}  // namespace

const std::string& FindingsPanel::lesson_title(const App& app, replay::Finding::Kind kind) {
  std::string& title = lesson_titles_[kind];
  if (title.empty()) title = replay::lesson_for(app.course, kind).page()->title;
  return title;
}

void FindingsPanel::draw_card(Context& context, const app::FindingGroup& group) {
  const App& app = context.app();
  ImGui::PushID(group.key.c_str());
  draw_finding(context, group,
               !is_past(group) && is_being_explained(app.own_game->play, group.first));
  if (!is_past(group)) {
    if (const std::string repeats = repeats_text(group); !repeats.empty())
      paragraph(repeats, quiet_text(14));
    const std::string text =
        say("Lesson: {title} →", "title"_a = lesson_title(app, group.first.kind));
    const TextScope scope(bold_text(14.5));
    const float width = ImGui::GetContentRegionAvail().x;
    const float height = ImGui::CalcTextSize(text.c_str(), nullptr, false, width).y;
    const Pressable link =
        pressable({"finding-lesson", text},
                  {width, std::max<double>(height, layout().touch ? control_height() : px(22))});
    if (link.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (link.pressed && !touch().has_strayed())
      context.issue(app::open_lesson_for, group.first.kind);
    ImGui::GetWindowDrawList()->AddText(
        nullptr, 0, to_imgui(Vec2{link.area.x, std::floor(link.area.center().y - height / 2)}),
        to_imgui(link.hovered ? theme().ink : theme().accent), text.c_str(), nullptr, width);
  }
  ImGui::PopID();
  ImGui::Dummy({0, px(2)});
}

void FindingsPanel::draw(Context& context, Rect area) {
  const Region region("Findings");
  const app::OwnGame& game = *context.app().own_game;
  const app::OwnPlay& play = game.play;
  if (!layout().has_tabs()) {
    const Rect foot = cut_bottom(area, control_height() + px(28)).grown(-px(14));
    move_cursor(foot.corner());
    context.button(Do::Contents, "All lessons", {.size = foot.size()});
  }
  const Panel panel("Findings", {area.x, area.y, area.w - 1, area.h},
                    {14, layout().has_tabs() ? 8.0 : 14.0});
  if (!layout().has_tabs()) {
    draw_page_title(game.name());
    paragraph(standing_of(game), quiet_text(14.5));
    ImGui::Dummy({0, px(4)});
  }
  if (!play.groups().empty()) {
    label("Worth a look", bold_text(15));
    outline().last().news = true;
  }
  for (const app::FindingGroup& group : play.groups() | std::views::take(most_cards))
    draw_card(context, group);
  if (play.groups().empty() && play.last() > 1) {
    paragraph(
        "Nothing is worth a look so far: nothing has stuck, passed through, or hit from afar.",
        quiet_text(14.5));
  }
  paragraph("Pause, and pick any two shapes to ask why they did or did not hit.",
            {figure::Face::Regular, 14.5});
  if (!play.has_fates() && !play.groups().empty()) {
    paragraph("Change the code, and the same keys are played again.",
              {figure::Face::Regular, 14.5});
  }
}

}  // namespace hitbox::ui
