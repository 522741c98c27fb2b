#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "replay/frame.hpp"
#include "replay/naming.hpp"

namespace hitbox::replay {

/// Tells which mark of a frame is which of the frame before, and so gives each a lasting name.
/// Among the marks of one noun, those that have not moved are paired first, then those of the same
/// object, and then the nearest. A name is not used again until a frame has gone by without it.
class Tracker {
 public:
  /// Replaces each mark's drawer, which is the namer's, with its shape.
  void track(device::Screen& screen, const Namer& namer);
  /// Goes on from a frame that it has tracked before.
  void go_back_to(const Frame& frame);

  const std::string& name_of(ShapeId shape) const { return shapes_.at(shape).name; }
  std::optional<ShapeId> shape_named(std::string_view name) const;
  /// The same for all shapes that are named by one word.
  std::uint32_t family_of(ShapeId shape) const { return shapes_[shape].family; }

 private:
  struct Shape {
    std::string name;
    std::uint32_t family = 0;
    std::size_t last_use = 0;
  };
  struct Sighting {
    Vec2 center;
    Vec2 move;
    double size = 0;
    std::uintptr_t owner = 0;
    ShapeId shape = no_shape;
    std::uint32_t mark = 0;
    bool is_several = false;
    bool is_old = false;  ///< An earlier frame drew it.
  };
  struct Family {
    std::string word;
    std::vector<ShapeId> by_number;
    std::vector<Sighting> before;
    std::vector<Sighting> now;
  };

  std::uint32_t family_for(const Namer& namer, std::uint32_t noun, device::Mark::Kind kind);
  static void pair_up(Family& family);
  void name_newcomers(std::uint32_t index);

  std::vector<Shape> shapes_{Shape{}};
  std::map<std::string, ShapeId, std::less<>> by_name_;
  std::vector<Family> families_;
  std::vector<std::optional<std::uint32_t>> family_of_noun_;
  std::size_t uses_ = 1;  ///< Counts the frames that have been tracked.
};

}  // namespace hitbox::replay
