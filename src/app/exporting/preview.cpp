#include "app/exporting/preview.hpp"

#include <algorithm>
#include <exception>

namespace hitbox::app {
namespace {

/// The picture has its slides already, if they are known.
Job<Preview::Picture> with_figure(Preview::Picture picture, SlideSource source) {
  exports::Sequence& slides = picture.slides;
  try {
    if (slides.count == 0) slides = co_await source(picture.order.recipe);
    if (slides.count == 0) throw Error("there is nothing to export");
    picture.figure =
        figure::flatten(co_await slides.draw(std::min(picture.order.index, slides.count - 1)));
  } catch (const std::exception& error) {
    picture.problem = error.what();
  }
  co_return picture;
}

}  // namespace

void Preview::set_source(SlideSource source) {
  coming_.reset();
  source_ = std::move(source);
  ++source_number_;
}

void Preview::want(const Recipe& recipe, std::size_t index) {
  is_wanted_ = true;
  Picture picture{{source_number_, recipe, index}};
  if (coming_ || (shown_ && shown_->order == picture.order)) return;
  if (const exports::Sequence* known = slides(recipe)) picture.slides = *known;
  coming_ = in_background(*jobs_, with_figure(std::move(picture), source_));
}

void Preview::update() {
  if (!std::exchange(is_wanted_, false)) coming_.reset();
  if (coming_ && coming_->has_ended()) shown_ = std::exchange(coming_, {})->take();
}

bool Preview::is_showing(const Recipe& recipe) const {
  return shown_ && shown_->order.source_number == source_number_ && shown_->order.recipe == recipe;
}

const exports::Sequence* Preview::slides(const Recipe& recipe) const {
  return is_showing(recipe) && shown_->problem.empty() ? &shown_->slides : nullptr;
}

bool Preview::failed(const Recipe& recipe) const {
  return is_showing(recipe) && !shown_->problem.empty();
}

}  // namespace hitbox::app
