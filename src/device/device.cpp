#include "device/device.hpp"

#include <array>
#include <limits>

#include "base/error.hpp"
#include "base/items.hpp"
#include "base/say.hpp"
#include "device/arguments.hpp"

namespace hitbox::device {

using script::Datum;

Device::Device(std::shared_ptr<Gallery> gallery, Listener& listener)
    : gallery_(std::move(gallery)), listener_(&listener), display_(gallery_->album_) {}

Device::Device(const Device& other, Listener& listener) : Device(other) { listener_ = &listener; }

void Device::begin_frame(const Input& input) {
  input_ = input;
  calls_ = 0;
  if (!strokes_.empty()) strokes_ = {};
}

double Device::number(int, int) const { return std::numeric_limits<double>::quiet_NaN(); }

Datum Device::call(int, std::string_view method, const script::Data& arguments) {
  using Method = std::pair<std::string_view, Datum (Device::*)(Arguments)>;
  static constexpr auto methods = std::to_array<Method>({
      {"draw_box", &Device::draw_box},
      {"draw_picture", &Device::draw_picture},
      {"draw_circle", &Device::draw_circle},
      {"draw_fill", &Device::draw_fill},
      {"draw_line", &Device::draw_line},
      {"draw_ellipse", &Device::draw_ellipse},
      {"draw_polygon", &Device::draw_polygon},
      {"end_frame", &Device::end_frame},
      {"new_input", &Device::new_input},
      {"text", &Device::text},
      {"changed", &Device::changed},
      {"solid", &Device::solid},
      {"text_width", &Device::text_width},
      {"color_at", &Device::color_at},
      {"ink_bounds", &Device::ink_bounds},
      {"mask", &Device::mask},
      {"load", &Device::load},
      {"list", &Device::list},
      {"open", &Device::open},
      {"set_caption", &Device::set_caption},
  });
  const Method* found = find_item(methods, method, &Method::first);
  if (found == nullptr) throw Error(say("The screen has no `{name}`.", "name"_a = method));
  const std::scoped_lock lock(gallery_->mutex_);
  owed_work_ = 0;
  const std::size_t before = album().bytes();
  Datum result = (this->*found->second)(Arguments(arguments));
  // Frames that have been played can be played again in a full album.
  if (album().bytes() > before) album().check_room();
  ++calls_;
  return result;
}

/// width, height
Datum Device::open(Arguments given) {
  const Picture size{.width = std::max(1, given.count()), .height = std::max(1, given.count())};
  display_.open(album()[album().add(size)].rect().size());
  return {};
}

Datum Device::set_caption(Arguments given) {
  caption_ = given.text();
  return {};
}

/// whether it shows what has been drawn, frames a second
Datum Device::end_frame(Arguments given) {
  const bool shows_drawing = given.whole() != 0;
  display_.end_frame(shows_drawing, std::clamp(given.number(), 0.5, 1'000.0));
  listener_->frame_ended();
  return {};
}

/// Gives the keys, the mouse's x and y and its buttons; or None if they are as they were.
Datum Device::new_input(Arguments) {
  if (input_ == told_input_) return {};
  told_input_ = input_;
  return Datum::tuple(
      {Datum::list(transformed(input_.keys, [](const auto& key) { return Datum{key}; })),
       whole_datum(input_.mouse.x), whole_datum(input_.mouse.y), whole_datum(input_.buttons)});
}

}  // namespace hitbox::device
