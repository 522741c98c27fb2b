#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "figure/figure.hpp"

// NOLINTBEGIN(readability-identifier-naming): FreeType's own names.
struct FT_FaceRec_;
struct FT_LibraryRec_;
// NOLINTEND(readability-identifier-naming)

namespace hitbox::figure {

constexpr std::size_t face_count = static_cast<std::size_t>(Face::Fallback) + 1;

/// The embedded TrueType file of a face.
std::string_view font_file(Face face);

/// A piece of a glyph's outline, in ems from its origin, with y downward.
struct OutlinePiece {
  enum class Kind : std::uint8_t { Move, Line, Curve };

  Kind kind = Kind::Move;
  Vec2 to;
  Vec2 control;  ///< Of a curve, which is quadratic.
};

/// One embedded font, opened in FreeType. Lengths are in ems. It remembers what it has looked up,
/// so it serves one thread only.
class Typeface {
 public:
  struct Letter {
    std::uint32_t index = 0;  ///< 0 if the font lacks the character.
    double advance = 0;
  };

  explicit Typeface(Face face);

  /// The calling thread's own copy.
  static Typeface& of(Face face);

  FT_FaceRec_* handle() const { return face_.get(); }
  FT_LibraryRec_* library() const { return library_.get(); }

  Letter letter(char32_t code);
  double kerning(std::uint32_t left, std::uint32_t right);
  double capital_height() const;
  std::vector<OutlinePiece> outline(std::uint32_t index) const;
  /// The box round that outline.
  Rect ink(std::uint32_t index) const;

 private:
  Letter look_up(char32_t code) const;

  std::unique_ptr<FT_LibraryRec_, int (*)(FT_LibraryRec_*)> library_;
  std::unique_ptr<FT_FaceRec_, int (*)(FT_FaceRec_*)> face_;
  std::array<std::optional<Letter>, 128> ascii_;
  std::unordered_map<char32_t, Letter> letters_;
  std::unordered_map<std::uint32_t, double> kerning_;
};

}  // namespace hitbox::figure
