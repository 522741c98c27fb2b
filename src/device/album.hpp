#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "device/interned.hpp"
#include "device/screen.hpp"

namespace hitbox::device {

using PictureId = std::uint32_t;

/// How a mark's colours meet those under it. Those that pygame has are numbered as it does.
enum class Blend : std::uint8_t {
  Over,
  Add,
  Subtract,
  Multiply,
  Min,
  Max,
  AddWithAlpha,
  SubtractWithAlpha,
  MultiplyWithAlpha,
  MinWithAlpha,
  MaxWithAlpha = 16,
  Replace = 32,
};

/// The last step in making a picture, which is never changed and holds no pixels.
struct Picture {
  enum class Kind : std::uint8_t {
    Solid,      ///< All of `color`.
    File,       ///< `detail` is its PNG. With the option, it is opaque.
    Missing,    ///< `detail` is its label. With the option, its size is a guess.
    Text,       ///< `detail` is its label, in `color`. `area.y` is its baseline.
    Layer,      ///< A mark over `source`. With the option, it is a text on its background.
    Scaled,     ///< With the option, smoothly.
    Flipped,    ///< Across if the option has 1, and down if it has 2.
    Turned,     ///< By `area.x` degrees, and enlarged by `area.y`, on `color`; or with the option,
                ///< on the colour of its first pixel.
    Cropped,    ///< From the corner of `area`.
    Keyed,      ///< Clear where it was `color`.
    Faded,      ///< By the alpha of `color`.
    Flattened,  ///< With no alpha.
  };
  struct Area {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;
    friend bool operator==(const Area&, const Area&) = default;
  };

  Kind kind = Kind::Solid;
  std::uint8_t option = 0;
  Mark::Kind mark_kind = Mark::Kind::Fill;
  Blend blend = Blend::Over;
  int width = 0;
  int height = 0;
  PictureId source = 0;
  std::uint32_t detail = 0;
  figure::Color color;
  Area area;

  Rect rect() const { return {0, 0, 1.0 * width, 1.0 * height}; }
  bool has_source() const { return kind >= Kind::Layer; }
  bool is_guess() const { return kind == Kind::Missing && option != 0; }
  /// Of a layer.
  Mark mark() const { return {area.x, area.y, area.w, area.h, color, detail, 0, 0, mark_kind}; }
  std::size_t hash() const { return hash_of_bytes(this, sizeof *this); }
  friend bool operator==(const Picture&, const Picture&) = default;
};

/// What a step makes of a pixel's colour.
figure::Color recolored(const Picture& step, figure::Color color);

/// The detail of a mark that is not a picture. The first is that of a plain, filled shape.
struct Outline {
  double width = 0;  ///< 0 if it is filled.
  double corner_radius = 0;
  bool is_closed = true;
  std::vector<Vec2> points;  ///< As shares of the mark's bounds.

  std::vector<Vec2> points_in(const Rect& bounds) const;
  std::size_t hash() const;
  friend bool operator==(const Outline&, const Outline&) = default;
};

struct Label {
  std::string text;
  figure::Font font;

  std::size_t hash() const {
    return std::hash<std::string>()(text) + std::hash<double>()(font.size);
  }
  friend bool operator==(const Label&, const Label&) = default;
};

/// Of a missing picture that is behind all the others.
constexpr figure::Color backdrop_color = figure::Color::hex(0x5C6672);

inline bool shows_picture(const Mark& mark) { return mark.kind >= Mark::Kind::Picture; }

/// Descriptions of all that a game has drawn or could.
class Album {
 public:
  /// What follows from a picture's steps.
  struct Facts {
    /// How many marks would draw it, up to `many_marks`, which also means that only pixels can.
    std::uint16_t marks = 1;
    std::uint8_t nesting = 0;  ///< Of steps inside steps. Layers on one picture count once.
    bool is_opaque = false;
  };
  static constexpr std::uint16_t many_marks = 2'000;
  static constexpr int longest_side = 16'384;
  static constexpr std::int64_t most_pixels = std::int64_t{4'096} * 4'096;

  Album();

  /// Steps that change nothing are left out, and those on a plain colour are done at once.
  PictureId add(Picture picture);
  PictureId add_file(std::string png, int width, int height, bool is_opaque);
  std::uint32_t add(const Outline& outline);
  std::uint32_t add(const Label& label);
  PictureId with_mark(PictureId below, const Mark& mark, Blend blend);
  /// A mark for a picture that is stretched over `place`.
  Mark mark_of(PictureId id, const Rect& place) const;

  std::size_t bytes() const { return bytes_; }
  /// Throws `Error` if it has grown past its limit.
  void check_room() const;

  bool has(std::int64_t id) const { return 0 <= id && std::cmp_less(id, pictures_.size()); }
  const Picture& operator[](PictureId id) const { return pictures_[id]; }
  const Facts& facts(PictureId id) const { return facts_[id]; }
  const Outline& outline(const Mark& mark) const { return outlines_[mark.detail]; }
  const Label& label(const Picture& picture) const { return labels_[picture.detail]; }
  const std::shared_ptr<const std::string>& png(const Picture& file) const {
    return files_[file.detail].png;
  }
  /// Whether it hides all that is behind its bounds.
  bool is_opaque(const Mark& mark) const;
  /// Its bounds, and the width of its line.
  Rect reach(const Mark& mark) const;

 private:
  struct File {
    std::shared_ptr<const std::string> png;

    std::size_t hash() const { return std::hash<std::string>()(*png); }
    bool operator==(const File& other) const { return *png == *other.png; }
  };

  PictureId keep(const Picture& picture);
  Facts facts_of(const Picture& picture) const;
  template <typename T>
  std::uint32_t counted(Interned<T>& all, const T& value, std::size_t bytes);

  Interned<Picture> pictures_;
  std::deque<Facts> facts_;
  Interned<Outline> outlines_;
  Interned<Label> labels_;
  Interned<File> files_;
  std::size_t bytes_ = 0;
};

}  // namespace hitbox::device
