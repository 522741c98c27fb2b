#pragma once

#include <string>
#include <vector>

#include "diagram/theme.hpp"
#include "figure/slide.hpp"

namespace hitbox::diagram {

// In points.
constexpr Rect a4_body{36, 60, 523, 752};
constexpr double answer_line_gap = 20;
constexpr Style sheet_prose{ThemeName::Print, 10, 9};
constexpr Style sheet_picture{ThemeName::Print, 9, 9};

/// Sets blocks one under another on A4 pages, starting a page when the next does not fit.
class Sheets {
 public:
  void start_page(std::string title, bool asks_name = false);
  void keep_together(double height);
  void skip(double height) { top_ += height; }
  Rect take(double height);
  double room_left() const { return a4_body.bottom() - top_; }

  /// Puts a figure on the present page, with parts that no other figure there shares.
  void place(figure::Figure figure, Vec2 corner = {});
  void add_prose(figure::Figure prose);
  void add_answer_lines(int count);

  std::vector<figure::Slide> finish() && { return std::move(pages_); }

 private:
  figure::Figure& page() { return pages_.back().picture; }

  std::vector<figure::Slide> pages_;
  std::string title_;
  double top_ = 0;
  int figures_ = 0;
};

}  // namespace hitbox::diagram
