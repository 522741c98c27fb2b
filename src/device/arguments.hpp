#pragma once

#include <span>
#include <utility>

#include "base/error.hpp"
#include "base/say.hpp"
#include "device/album.hpp"
#include "script/datum.hpp"

namespace hitbox::device {

/// Stands for the screen where a picture is wanted.
constexpr std::int64_t screen_id = -1;

script::Datum whole_datum(auto number) { return {static_cast<std::int64_t>(number)}; }

/// From 0xRRGGBBAA.
inline figure::Color unpacked(std::int64_t color) {
  const auto byte = [color](int shift) { return static_cast<std::uint8_t>(color >> shift); };
  return {byte(24), byte(16), byte(8), byte(0)};
}

/// Gives a call's arguments in turn. A game can reach the modules' own variables, so none is
/// trusted.
class Arguments {
 public:
  explicit Arguments(const script::Data& data) : rest_(data) {}

  bool is_empty() const { return rest_.empty(); }
  std::int64_t whole() {
    const script::Datum& datum = next();
    if (const auto* number = datum.get_if<std::int64_t>()) return *number;
    // JavaScript has no other numbers.
    if (const auto* number = datum.get_if<double>();
        number != nullptr && *number == std::trunc(*number) && std::abs(*number) < 0x1p53)
      return static_cast<std::int64_t>(*number);
    if (const auto* truth = datum.get_if<bool>()) return *truth ? 1 : 0;
    refuse(datum);
  }
  /// One that is far outside any screen is brought nearer.
  double number() {
    constexpr double farthest = 1 << 24;
    const script::Datum& datum = next();
    const std::optional<double> number = datum.number();
    if (!number || std::isnan(*number)) refuse(datum);
    return std::clamp(*number, -farthest, farthest);
  }
  int count() { return static_cast<int>(std::max(0.0, number())); }
  Vec2 point() { return {number(), number()}; }
  Rect rect() { return {number(), number(), std::max(0.0, number()), std::max(0.0, number())}; }
  figure::Color color() { return unpacked(whole()); }
  const std::string& text() {
    const script::Datum& datum = next();
    if (!datum.is<std::string>()) refuse(datum);
    return *datum.get_if<std::string>();
  }
  Blend blend() {
    const auto blend = static_cast<Blend>(whole());
    const bool is_known = blend <= Blend::MaxWithAlpha || blend == Blend::Replace;
    return is_known ? blend : Blend::Over;
  }
  /// A text, its face and its size.
  Label label() {
    constexpr auto faces = static_cast<int>(figure::Face::Fallback);
    return {text(),
            {static_cast<figure::Face>(count() % faces), std::clamp(number(), 1.0, 1'000.0)}};
  }
  Arguments list() {
    const script::Datum& datum = next();
    if (datum.items() == nullptr) refuse(datum);
    return Arguments(*datum.items());
  }

 private:
  const script::Datum& next() {
    if (rest_.empty()) refuse({});
    return std::exchange(rest_, rest_.subspan(1)).front();
  }
  [[noreturn]] static void refuse(const script::Datum& datum) {
    throw Error(say("The screen cannot use {value} here.", "value"_a = script::repr(datum)));
  }

  std::span<const script::Datum> rest_;
};

}  // namespace hitbox::device
