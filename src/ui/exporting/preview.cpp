#include "ui/exporting/preview.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "figure/slide.hpp"

namespace hitbox::ui {
namespace {

/// The usual sign that a picture has no background, in tones on which its text can be read.
figure::Figure chequerboard(Vec2 size, const diagram::Theme& colors) {
  const double side = px(10);
  const int columns = static_cast<int>(size.x / side) + 1;
  const int rows = static_cast<int>(size.y / side) + 1;
  figure::Cells cells{
      {0, 0, columns * side, rows * side}, columns, rows, {}, {{colors.paper}, {colors.chip}}};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) cells.inks.push_back((row + column) % 2);
  }
  return {size, {}, {std::move(cells)}};
}

}  // namespace

void draw_slide_preview(Context& context, const app::Recipe& recipe, std::size_t index, Vec2 size) {
  context.want_preview(recipe, index);
  const app::Preview& preview = context.app().preview;
  if (preview.is_working()) surface().wake_in(app::seconds_between_looks);
  ImGui::Dummy(to_imgui(size));
  const Rect area = item_area();
  const std::optional<app::Preview::Picture>& shown = preview.shown();
  paint_box(area, theme().panel, theme().border);
  if (!shown) return;
  const Rect room = area.grown(-px(10));
  if (!shown->problem.empty()) {
    figure::Figure note{room.size()};
    figure::add_text_block(note, {Rect::between({}, room.size()).grown(-px(10)), shown->problem,
                                  figure_style().font(figure::Face::Medium), theme().bad});
    surface().show({std::move(note), room.corner()});
    surface().mark_text(shown->problem, room);
    return;
  }
  const figure::Figure& figure = shown->figure;
  const double fit = std::min(room.w / figure.size.x, room.h / figure.size.y);
  if (fit <= 0) return;
  Rect place = Rect::around(room.center(), figure.size * fit);
  place = {std::round(place.x), std::round(place.y), place.w, place.h};
  paint_box(place.grown(1), {}, theme().border, 0);
  if (figure.background.a < 255) {
    surface().show({chequerboard(place.size(), diagram::theme(shown->order.recipe.style.theme)),
                    place.corner()});
  }
  surface().show({figure, place.corner(), fit});
  surface().mark("Preview", place);
}

}  // namespace hitbox::ui
