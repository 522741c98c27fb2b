#include "ui/dialogs/versions_dialog.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <utility>

#include <fmt/format.h>

#include "app/actions/exports.hpp"
#include "app/files/folders.hpp"
#include "ui/editor/picture.hpp"
#include "ui/widgets/dialog.hpp"

namespace hitbox::ui {
namespace {

struct KindWords {
  std::string_view tab;
  std::string_view when_empty;
};

constexpr std::array<KindWords, 3> kind_words{
    {{"Code", "Nothing yet. Code that you type and then replace will be here."},
     {"Scenes", "Nothing yet. Scenes that you arrange will be here."},
     {"Decks", "Nothing yet. Decks that you collect and then change will be here."}}};

const KindWords& words_for(app::WorkKind kind) { return kind_words.at(std::to_underlying(kind)); }

/// "2 January 2027 at 14:37", by the user's own clock.
std::string date_text(store::Time time) {
  constexpr std::array months{"January",   "February", "March",    "April",
                              "May",       "June",     "July",     "August",
                              "September", "October",  "November", "December"};
  const std::time_t seconds =
      std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
  const std::tm* local = std::localtime(&seconds);
  if (local == nullptr) return "";
  return fmt::format("{} {} {} at {}:{:02}", local->tm_mday, months.at(local->tm_mon),
                     1900 + local->tm_year, local->tm_hour, local->tm_min);
}

double version_row_height() { return px(48); }

bool version_row(const app::EarlierVersion& version, bool chosen) {
  const Pressable press =
      pressable(version.place, {width_or_rest(0), version_row_height()}, Role::Option);
  outline().last().checked = chosen;
  if (chosen || press.hovered)
    paint_box(press.area, mixed(theme().paper, theme().accent, chosen ? 0.18 : 0.1));
  Rect lower{press.area.x + px(10), press.area.y + px(4), press.area.w - px(20), px(40)};
  Rect upper = cut_top(lower, px(21));
  const std::string age = app::age_text(version.stored.time, store::time_now());
  paint_text(cut_right(upper, text_size(age, quiet_text(13)).x + px(8)), age, quiet_text(13), 1);
  paint_text(upper, version.title, {});
  paint_text(lower, version.place, quiet_text(13));
  return press.pressed;
}

}  // namespace

void VersionsDialog::open(Context& context) {
  const App& app = context.app();
  versions_ = earlier_versions(app);
  const auto of_this_code =
      std::ranges::find(versions_, tasks::code_work(app.setup()),
                        [](const app::EarlierVersion& version) { return version.stored.work; });
  if (app.editing && of_this_code != versions_.end()) {
    show_kind(context, app::WorkKind::Code);
    return show(context, of_this_code - versions_.begin());
  }
  show_kind(context,
            app.editing || versions_.empty() ? app::WorkKind::Code : versions_.front().kind);
}

void VersionsDialog::show_kind(Context& context, app::WorkKind kind) {
  kind_ = kind;
  rows_.clear();
  for (std::size_t index = 0; index < versions_.size(); ++index) {
    if (versions_[index].kind == kind) rows_.push_back(index);
  }
  shown_.reset();
  wants_scroll_ = true;
  if (!rows_.empty()) show(context, rows_.front());
}

void VersionsDialog::show(Context& context, std::size_t index) {
  const App& app = context.app();
  const app::EarlierVersion& version = versions_[index];
  Shown& shown = shown_.emplace(Shown{index});
  try {
    shown.text = app.store->text_of(version.stored);
    if (version.kind == app::WorkKind::Code) return;
    const app::Deck slides =
        version.kind == app::WorkKind::Deck
            ? app::parse_deck(app.files(), shown.text, version.title)
            : app::Deck{{.moment = scene_of_version(app, version, shown.text), .question = true}};
    shown.slide_count = slides.size();
    context.attempt(app::preview_slides, slides);  // At once, as this frame draws them.
  } catch (const Error& error) {
    shown.problem = error.what();
  }
}

void VersionsDialog::draw(Context& context) {
  if (context.take(app::Request::ShowVersions)) open(context);
  const Dialog dialog("Earlier versions", {960, 600});
  if (!dialog) return;
  paragraph(
      "All your work is kept. When you get a version back, the one that you have now is kept too.",
      quiet_text(14));
  std::array<std::string, kind_words.size()> titles;
  std::ranges::transform(kind_words, titles.begin(), &KindWords::tab);
  auto kind = static_cast<std::size_t>(kind_);
  if (tabs("Kind", titles, kind)) show_kind(context, static_cast<app::WorkKind>(kind));

  const Vec2 room = dialog_room(dialog_buttons_height() + px(4));
  const Panes panes(room, std::min<double>(px(340), room.x * 0.42), 170, 270);
  draw_list(context, panes.first);
  Panes::go_to_second();
  draw_details(context, panes.second);
  draw_buttons(context, dialog.dismissed());
}

void VersionsDialog::draw_list(Context& context, Vec2 size) {
  ImGui::BeginChild("Versions", to_imgui(size),
                    ImGuiChildFlags_Borders | ImGuiChildFlags_NavFlattened);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  if (shown_ && std::exchange(wants_scroll_, false)) {
    const auto row = static_cast<double>(std::ranges::find(rows_, shown_->index) - rows_.begin());
    ImGui::SetScrollY(static_cast<float>(std::max(row - 2, 0.0) * version_row_height()));
  }
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(rows_.size()));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const std::size_t index = rows_[row];
      ImGui::PushID(row);
      if (version_row(versions_[index], index == shown_->index)) show(context, index);
      ImGui::PopID();
    }
  }
  ImGui::PopStyleVar();
  if (rows_.empty()) paragraph(words_for(kind_).when_empty, quiet_text());
  ImGui::EndChild();
}

void VersionsDialog::draw_details(Context& context, Vec2 size) {
  ImGui::BeginChild("Version", to_imgui(size), ImGuiChildFlags_NavFlattened, no_scrolling);
  if (shown_) {
    const app::EarlierVersion& version = versions_[shown_->index];
    paragraph(version.title, bold_text(16));
    paragraph(fmt::format("{}  ·  {}", version.place, date_text(version.stored.time)),
              quiet_text(14));
    if (!shown_->problem.empty()) paragraph(shown_->problem, {.size = 14, .color = theme().bad});
    const Vec2 rest{size.x, std::max<double>(ImGui::GetContentRegionAvail().y, 1)};
    shown_->slide_count > 0 ? draw_slides(context, rest) : draw_text(rest);
  }
  ImGui::EndChild();
}

void VersionsDialog::draw_text(Vec2 size) {
  constexpr std::size_t most_shown = 100'000;
  Shown& shown = *shown_;
  ImGui::Dummy(to_imgui(size));
  paint_box(item_area(), theme().paper, theme().border);
  const Rect area = item_area().grown(-px(4));
  if (area.w <= 0 || area.h <= 0) return;
  const diagram::Style style = figure_style(13.5);
  const std::string_view text = std::string_view(shown.text).substr(0, most_shown);
  const EditorGrid grid = editor_grid(style.em, std::ranges::count(text, '\n') + 1, shown.scroll);
  const int columns = std::max(grid.columns_across(area.w), 8);
  if (columns != shown.layout.columns()) shown.layout = TextLayout(app::readable(text), columns);
  ImGui::PushClipRect(to_imgui(area.corner()), to_imgui(area.far_corner()), true);
  surface().show(
      {draw_editor_text(shown.layout, {}, false, {}, grid, style, area.size()), area.corner()});
  ImGui::PopClipRect();
  surface().mark_text(text, area);
  const double height = grid.pitch() * (static_cast<double>(shown.layout.rows().size()) + 0.5);
  if (scroller(area, height, shown.scroll)) surface().wake_in(0);
}

void VersionsDialog::draw_slides(Context& context, Vec2 size) {
  const App& app = context.app();
  Shown& shown = *shown_;
  app::Recipe recipe{.style = {.theme = app.settings.theme, .language = app.settings.language}};
  if (kind_ == app::WorkKind::Scene) {
    recipe.style.layout = diagram::Layout::Stage;
    recipe.style.size = {1000, 720};
    return draw_slide_preview(context, recipe, 0, size);
  }
  draw_slide_preview(context, recipe, shown.slide,
                     {size.x, std::max(size.y - control_height() - px(10), 1.0)});
  if (icon_button(Icon::Back, {"previous-slide", "Previous slide"}, {.enabled = shown.slide > 0}))
    --shown.slide;
  ImGui::SameLine();
  if (icon_button(Icon::Forward, {"next-slide", "Next slide"},
                  {.enabled = shown.slide + 1 < shown.slide_count}))
    ++shown.slide;
  ImGui::SameLine();
  caption(fmt::format("Slide {} of {}", shown.slide + 1, shown.slide_count));
}

void VersionsDialog::draw_buttons(Context& context, bool dismissed) {
  if (!shown_) {
    if (dialog_buttons({{"close", "Close"}}) || dismissed) context.issue(app::close_popup);
    return;
  }
  const auto pressed = dialog_buttons(
      {{"save-as", "Save as a file…"}, {"close", "Close"}, {"get-back", "Get it back"}});
  if (pressed == 1U || dismissed) return context.issue(app::close_popup);
  const app::EarlierVersion& version = versions_[shown_->index];
  if (pressed == 0U) context.issue(app::save_version_as, version, shown_->text);
  if (pressed != 2U) return;
  if (const auto error = context.attempt(app::get_back, version)) shown_->problem = error->what();
}

}  // namespace hitbox::ui
