#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>

#include "device/display.hpp"
#include "device/gallery.hpp"
#include "script/host.hpp"

namespace hitbox::device {

class Arguments;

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
  const Screen& screen() const { return display_.shown(); }
  /// The window's title, if the game has set one.
  const std::string& caption() const { return caption_; }

  script::Datum call(int object, std::string_view method, const script::Data& arguments) override;
  Work work_of_call() const override { return usual_work + owed_work_; }

  // It has methods only.
  std::string name(int) const override { return "__host__"; }
  int field_id(int, std::string_view) override { return steady_fields; }
  std::optional<int> field_of_getter(int, std::string_view) const override { return {}; }
  double number(int, int) const override;
  script::Datum get(int, int) const override { return {}; }
  Written set(int, int, const script::Datum&) override { return {}; }
  int grid_field() const override { return -1; }
  GridSize grid_size(int) const override { return {}; }
  bool pixel(int, int, int) const override { return false; }
  void set_pixel(int, int, int, bool) override {}

 private:
  /// Who drew a layer, and when.
  struct Stroke {
    std::uint32_t drawer = 0;
    std::uint32_t call = 0;
  };

  Device(const Device&) = default;

  static constexpr Work usual_work = 200;

  // What the modules can call. Each names its arguments where it is defined.
  script::Datum draw_box(Arguments given);
  script::Datum draw_fill(Arguments given);
  script::Datum draw_ellipse(Arguments given);
  script::Datum draw_circle(Arguments given);
  script::Datum draw_line(Arguments given);
  script::Datum draw_polygon(Arguments given);
  script::Datum draw_picture(Arguments given);
  script::Datum open(Arguments given);
  script::Datum set_caption(Arguments given);
  script::Datum end_frame(Arguments given);
  script::Datum new_input(Arguments given);
  script::Datum solid(Arguments given);
  script::Datum load(Arguments given);
  script::Datum list(Arguments given);
  script::Datum text(Arguments given);
  script::Datum text_width(Arguments given);
  script::Datum changed(Arguments given);
  script::Datum color_at(Arguments given);
  script::Datum ink_bounds(Arguments given);
  script::Datum mask(Arguments given);

  script::Datum draw(Mark mark, std::int64_t target, Blend blend);
  bool draw_canvas(PictureId id, const Rect& place);
  PictureId picture(std::int64_t id);
  PictureId with_key(PictureId id, std::int64_t key);
  PictureId shallow(PictureId id);
  std::shared_ptr<const figure::Image> pixels(PictureId id);
  Album& album() { return gallery_->album_; }

  std::shared_ptr<Gallery> gallery_;
  Listener* listener_;
  Display display_;
  std::string caption_;
  Input input_;
  Input told_input_;
  std::uint32_t calls_ = 0;
  /// The layers that this frame has drawn on pictures that are large enough to be a canvas.
  std::unordered_map<PictureId, Stroke> strokes_;
  /// That of the last call, which is charged with the next.
  Work owed_work_ = 0;
  PictureId last_read_ = 0;
};

}  // namespace hitbox::device
