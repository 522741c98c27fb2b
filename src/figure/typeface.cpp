#include "figure/typeface.hpp"

#include <new>

#include <freetype/freetype.h>
#include <freetype/ftadvanc.h>
#include <freetype/ftoutln.h>
#include <freetype/tttables.h>

#include "base/embedded.hpp"

namespace hitbox::figure {
namespace {

// The fonts are our own, so FreeType can fail to open one only for want of memory.
FT_Library open_library() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
  return library;
}

FT_Face open_face(FT_Library library, std::string_view file) {
  FT_Face face = nullptr;
  const auto* bytes = reinterpret_cast<const FT_Byte*>(file.data());
  if (FT_New_Memory_Face(library, bytes, static_cast<FT_Long>(file.size()), 0, &face) != 0) {
    throw std::bad_alloc();
  }
  return face;
}

struct OutlineReader {
  double units_per_em = 1;
  std::vector<OutlinePiece> pieces;

  static int add(void* user, OutlinePiece::Kind kind, const FT_Vector* to,
                 const FT_Vector* control) {
    auto& reader = *static_cast<OutlineReader*>(user);
    const auto in_ems = [&](const FT_Vector* point) {
      return Vec2{static_cast<double>(point->x), static_cast<double>(-point->y)} /
             reader.units_per_em;
    };
    reader.pieces.push_back({kind, in_ems(to), in_ems(control)});
    return 0;
  }
};

}  // namespace

std::string_view font_file(Face face) {
  constexpr std::array<std::string_view, face_count> paths{"fonts/Ubuntu-R.ttf",
                                                           "fonts/Ubuntu-M.ttf",
                                                           "fonts/Ubuntu-B.ttf",
                                                           "fonts/Ubuntu-RI.ttf",
                                                           "fonts/SourceCodePro-Medium.ttf",
                                                           "fonts/SourceCodePro-Bold.ttf",
                                                           "fonts/DejaVuSans.ttf"};
  return embedded_file(paths[static_cast<std::size_t>(face)]);
}

Typeface::Typeface(Face face)
    : library_(open_library(), FT_Done_FreeType),
      face_(open_face(library(), font_file(face)), FT_Done_Face) {}

Typeface& Typeface::of(Face face) {
  thread_local std::array<std::unique_ptr<Typeface>, face_count> typefaces;
  std::unique_ptr<Typeface>& typeface = typefaces[static_cast<std::size_t>(face)];
  if (!typeface) typeface = std::make_unique<Typeface>(face);
  return *typeface;
}

Typeface::Letter Typeface::look_up(char32_t code) const {
  const FT_UInt index = FT_Get_Char_Index(handle(), code);
  FT_Fixed advance = 0;
  FT_Get_Advance(handle(), index, FT_LOAD_NO_SCALE, &advance);
  return {index, static_cast<double>(advance) / face_->units_per_EM};
}

Typeface::Letter Typeface::letter(char32_t code) {
  if (code < ascii_.size()) {
    if (!ascii_[code]) ascii_[code] = look_up(code);
    return *ascii_[code];
  }
  const auto [entry, is_new] = letters_.try_emplace(code);
  if (is_new) entry->second = look_up(code);
  return entry->second;
}

double Typeface::kerning(std::uint32_t left, std::uint32_t right) {
  if (!FT_HAS_KERNING(handle())) return 0;
  const auto [entry, is_new] = kerning_.try_emplace(left << 16 | right);
  if (is_new) {
    FT_Vector shift{};
    FT_Get_Kerning(handle(), left, right, FT_KERNING_UNSCALED, &shift);
    entry->second = static_cast<double>(shift.x) / face_->units_per_EM;
  }
  return entry->second;
}

double Typeface::capital_height() const {
  constexpr double usual = 0.73;
  const auto* table = static_cast<const TT_OS2*>(FT_Get_Sfnt_Table(handle(), FT_SFNT_OS2));
  return table->sCapHeight > 0 ? 1.0 * table->sCapHeight / face_->units_per_EM : usual;
}

std::vector<OutlinePiece> Typeface::outline(std::uint32_t index) const {
  using Kind = OutlinePiece::Kind;
  // TrueType has no cubic curves.
  constexpr FT_Outline_Funcs steps{
      .move_to = [](const FT_Vector* to,
                    void* user) { return OutlineReader::add(user, Kind::Move, to, to); },
      .line_to = [](const FT_Vector* to,
                    void* user) { return OutlineReader::add(user, Kind::Line, to, to); },
      .conic_to = [](const FT_Vector* control, const FT_Vector* to,
                     void* user) { return OutlineReader::add(user, Kind::Curve, to, control); }};
  OutlineReader reader{1.0 * face_->units_per_EM};
  if (FT_Load_Glyph(handle(), index, FT_LOAD_NO_SCALE) == 0) {
    FT_Outline_Decompose(&face_->glyph->outline, &steps, &reader);
  }
  return reader.pieces;
}

Rect Typeface::ink(std::uint32_t index) const {
  if (FT_Load_Glyph(handle(), index, FT_LOAD_NO_SCALE) != 0) return {};
  const FT_Glyph_Metrics& box = face_->glyph->metrics;
  const auto ems = [this](FT_Pos units) {
    return static_cast<double>(units) / face_->units_per_EM;
  };
  return {ems(box.horiBearingX), -ems(box.horiBearingY), ems(box.width), ems(box.height)};
}

}  // namespace hitbox::figure
