#pragma once

#include <span>
#include <string>
#include <string_view>

#include "figure/groups.hpp"
#include "figure/outline.hpp"

namespace hitbox::exports {

/// PowerPoint measures in English Metric Units.
constexpr double emus_per_point = 12'700;

std::string solid_fill(figure::Color color);

/// Spells the pieces of shapes in DrawingML (ECMA-376, part 1, chapters 20 and 21), given their
/// sizes in pixels. Text is in Arial and Courier New, which every computer has or stands in for.
struct DrawingMl {
  double emus_per_pixel = 1;

  long emus(double pixels) const;
  /// In hundredths of a point.
  long font_size(double pixels) const;
  /// A group's frame also says that its members keep the slide's own measures.
  std::string frame(const Rect& area, bool of_group = false) const;
  std::string paints(figure::Color fill, const figure::Stroke& stroke) const;
  std::string free_form(std::span<const figure::Chain> chains, bool closed, const Rect& area) const;

  /// One line in the middle of its shape.
  std::string label(const figure::Text& text) const;
  /// Lines from the top left of `area`, which is their `passage_area`.
  std::string passage(const std::vector<figure::TextLine>& lines, figure::Role role,
                      const Rect& area) const;

 private:
  std::string run(const figure::Run& piece) const;
};

std::string preset_form(std::string_view name, std::string_view adjustments = {});

/// The shapes that put the baselines of such text where we have them.
Rect label_area(const figure::Text& text);
Rect passage_area(const std::vector<figure::TextLine>& lines);

}  // namespace hitbox::exports
