#pragma once

#include "device/album.hpp"
#include "device/screen.hpp"

namespace hitbox::device {

/// The marks that a game has drawn on its screen and not yet hidden, and those that are on show.
class Display {
 public:
  static constexpr std::size_t most_marks = 50'000;
  static constexpr std::size_t most_older_marks = 1'000;

  explicit Display(const Album& album) : album_(&album) {}

  void open(Vec2 size);
  void add(Mark mark);
  /// Ends a frame, which shows what has been drawn or else what the last one showed.
  void end_frame(bool shows_drawing, double frames_per_second);

  Rect rect() const { return Rect::between({}, drawn_.size); }
  const std::vector<Mark>& marks() const { return drawn_.marks; }
  const Screen& shown() const { return shown_; }

 private:
  void drop_older(const auto& is_dropped);
  void drop_hidden();
  void drop_faded();
  void drop_erasers();

  const Album* album_;
  Screen drawn_{{640, 480}};
  Screen shown_ = drawn_;
};

}  // namespace hitbox::device
