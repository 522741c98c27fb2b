#pragma once

#include <cstdint>
#include <memory>

#include "device/gallery.hpp"
#include "script/host.hpp"

namespace hitbox::device {

/// The screen, keys and mouse of a learner's game: `__host__` to the modules in library/. All else
/// that a game has, such as its clock and its events, is in those modules' own variables, so a copy
/// of the process and of this is a whole checkpoint.
///
/// A method that makes a `Mark` has a name that begins with "draw", and its first four arguments
/// are the numbers that place it, just as the game gave them, so that a trace can follow them: x,
/// y, width and height; or for a circle its centre, and its radius twice. For a line or a polygon
/// they are its first two points.
class Device final : public script::Host {
 public:
  class Listener {
   public:
    virtual ~Listener() = default;
    /// Called for each mark, while the game is in the middle of drawing it.
    virtual std::uint32_t drawer() = 0;
    virtual void frame_ended() = 0;
  };

  Device(std::shared_ptr<Gallery> gallery, Listener& listener);
  /// Of one that is between frames.
  Device(const Device& other, Listener& listener);

  /// Before each frame, the first included.
  void begin_frame(const Input& input);
  /// Once a frame has ended.
  const Screen& screen() const;
  /// The window's title, if the game has set one.
  const std::string& caption() const;
};

}  // namespace hitbox::device
