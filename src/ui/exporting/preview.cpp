#include "ui/exporting/preview.hpp"

#include <algorithm>
#include <cmath>
#include <exception>
#include <utility>

#include "figure/slide.hpp"
#include "ui/files/ready.hpp"
#include "ui/widgets/controls.hpp"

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

void Preview::set_source(app::SlideSource source) {
  source_ = std::move(source);
  ++source_number_;
}

void Preview::draw(const app::Recipe& recipe, std::size_t index, Vec2 size) {
  if (is_ready(coming_)) shown_ = coming_.get();
  const Order order{source_number_, recipe, index};
  if (!coming_.valid() && (!shown_ || shown_->order != order)) start(order);
  ImGui::Dummy(to_imgui(size));
  paint(item_area());
}

void Preview::start(const Order& order) {
  std::optional<exports::Sequence> known;
  if (const exports::Sequence* same = slides(order.recipe)) known = *same;
  coming_ = std::async([source = source_, known, order] {
    Picture picture{order};
    try {
      picture.slides = known ? *known : source(order.recipe);
      if (picture.slides.count == 0) throw Error("there is nothing to export");
      picture.figure =
          figure::flatten(picture.slides.draw(std::min(order.index, picture.slides.count - 1)));
    } catch (const std::exception& error) {
      picture.problem = error.what();
    }
    return picture;
  });
  surface().wake_in(0);
}

void Preview::paint(const Rect& area) const {
  paint_box(area, theme().panel, theme().border);
  if (!shown_) return;
  const Rect room = area.grown(-px(10));
  if (!shown_->problem.empty()) {
    figure::Figure note{room.size()};
    figure::add_text_block(note, {Rect::between({}, room.size()).grown(-px(10)), shown_->problem,
                                  figure_style().font(figure::Face::Medium), theme().bad});
    surface().show({std::move(note), room.corner()});
    surface().mark(shown_->problem, room);
    return;
  }
  const figure::Figure& figure = shown_->figure;
  const double fit = std::min(room.w / figure.size.x, room.h / figure.size.y);
  if (fit <= 0) return;
  Rect place = Rect::around(room.center(), figure.size * fit);
  place = {std::round(place.x), std::round(place.y), place.w, place.h};
  paint_box(place.grown(1), {}, theme().border, 0);
  if (figure.background.a < 255) {
    surface().show({chequerboard(place.size(), diagram::theme(shown_->order.recipe.style.theme)),
                    place.corner()});
  }
  surface().show({figure, place.corner(), fit});
  surface().mark("Preview", place);
}

bool Preview::is_showing(const app::Recipe& recipe) const {
  return shown_ && shown_->order.source_number == source_number_ && shown_->order.recipe == recipe;
}

const exports::Sequence* Preview::slides(const app::Recipe& recipe) const {
  return is_showing(recipe) && shown_->problem.empty() ? &shown_->slides : nullptr;
}

bool Preview::failed(const app::Recipe& recipe) const {
  return is_showing(recipe) && !shown_->problem.empty();
}

}  // namespace hitbox::ui
