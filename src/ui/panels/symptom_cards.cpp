#include "ui/panels/symptom_cards.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/actions/pages.hpp"
#include "base/say.hpp"
#include "ui/widgets/cards.hpp"

namespace hitbox::ui {
namespace {

constexpr double seconds_between_pictures = 1.0 / 30;

TextStyle symptom_style() { return bold_text(14.5); }
double symptom_margin() { return px(8); }

}  // namespace

void SymptomCards::draw(Context& context, app::Clock::time_point deadline) {
  deadline_ = deadline;
  CardGrid grid(layout().is_narrow() ? 128 : 190);
  const double inner = grid.card_width() - 2 * symptom_margin();
  double words_height = 0;
  for (const app::Symptom& symptom : app::symptoms())
    words_height = std::max(words_height, wrapped_height(symptom.words, symptom_style(), inner));
  const double picture_height = std::round(inner * 0.56);
  const Vec2 size{grid.card_width(), picture_height + words_height + px(24) + 2 * symptom_margin()};
  for (const app::Symptom& symptom : app::symptoms()) {
    grid.next();
    draw_card(context, symptom, size, picture_height);
  }
}

void SymptomCards::draw_card(Context& context, const app::Symptom& symptom, Vec2 size,
                             double picture_height) {
  const Pressable press = card({"symptom " + symptom.id, symptom.words}, size);
  const app::PageName::Found page = symptom.cause.find(context.app().course);
  outline().last().spoken = say("{symptom}: see {lesson}, page {page}", "symptom"_a = symptom.words,
                                "lesson"_a = page.lesson->title, "page"_a = page.index + 1);
  if (press.pressed) context.issue(app::open_symptom, symptom);
  if (!ImGui::IsItemVisible()) return;
  const bool has_focus = ImGui::IsItemFocused() || outline().focus() == outline().last().key;
  Rect rest = press.area.grown(-symptom_margin());
  play(context.app(), symptom, cut_top(rest, picture_height), press.hovered || has_focus);
  cut_top(rest, px(6));
  paint_text(cut_bottom(rest, px(18)), page.lesson->title, quiet_text(13));
  paint_wrapped(rest, symptom.words, symptom_style());
}

void SymptomCards::play(const App& app, const app::Symptom& symptom, const Rect& area,
                        bool is_attended) {
  Player& player = players_[symptom.id];
  if (!player.clip) {
    surface().wake_in(0);
    if (app::Clock::now() >= deadline_) return;
    if (!player.making) player.making.emplace(app::Clip::make(app.course, symptom.clip));
    if (!app::work_for_a_slice([&](Work budget) { return player.making->advance(budget); })) return;
    player.clip = player.making->take();
    player.making.reset();
  }
  const double now = ImGui::GetTime();
  const int frame = ImGui::GetFrameCount();
  const bool appears = std::exchange(player.seen_in, frame) + 1 < frame;
  const bool was_attended = std::exchange(player.attended, is_attended);
  const bool has_ended = now - player.began >= player.clip->seconds();
  if (appears || (is_attended && !was_attended && has_ended)) player.began = now;
  const double time = app.settings.motion ? now - player.began : player.clip->seconds();
  if (time < player.clip->seconds()) surface().wake_in(seconds_between_pictures);
  surface().show({player.clip->draw(time, area.size(), figure_style(9)), area.corner()});
}

}  // namespace hitbox::ui
