#pragma once

/// How large a picture is on paper.
namespace hitbox::exports {

constexpr double points_per_inch = 72;
constexpr double screen_pixels_per_inch = 96;
/// 1920 pixels make a page as wide as a usual slide.
constexpr double slide_pixels_per_point = 2;
/// Slides measured in points reach the writers scaled up by this, since cells and clips keep to
/// whole pixels.
constexpr double paper_pixels_per_point = 3;

}  // namespace hitbox::exports
