#include "diagram/theme.hpp"

#include <algorithm>

#include "base/items.hpp"

namespace hitbox::diagram {
namespace {

constexpr auto hex = figure::Color::hex;

constexpr Theme light_theme{
    .paper = hex(0xffffff),
    .panel = hex(0xf4f6f9),
    .border = hex(0xd5dae2),
    .grid = hex(0xebeef3),
    .ink = hex(0x1a2230),
    .quiet = hex(0x566173),
    .accent = hex(0x006cab),
    .good = hex(0x007555),
    .bad = hex(0xbb2229),
    .on_color = hex(0xffffff),
    .highlight = hex(0xfff3c4),
    .marker = hex(0xb88200),
    .overlap = hex(0xffb800).faded(0.62),
    .chip = hex(0xe6eaf0),
    .keyword = hex(0x8a3391),
    .string = hex(0x007555),
    .bodies = {hex(0x006cab), hex(0xb44800), hex(0x007555), hex(0x7446b8), hex(0xbb2229),
               hex(0x886400), hex(0x566173)},
};

constexpr Theme dark_theme{
    .paper = hex(0x141a23),
    .panel = hex(0x1c2430),
    .border = hex(0x3a4556),
    .grid = hex(0x232c39),
    .ink = hex(0xe9edf3),
    .quiet = hex(0xa5b0c0),
    .accent = hex(0x62b8f5),
    .good = hex(0x4fd1a1),
    .bad = hex(0xff8f8a),
    .on_color = hex(0x10151c),
    .highlight = hex(0x3d3617),
    .marker = hex(0xffc933),
    .overlap = hex(0xffc933).faded(0.6),
    .chip = hex(0x303b4b),
    .keyword = hex(0xe2a2ea),
    .string = hex(0x4fd1a1),
    .bodies = {hex(0x62b8f5), hex(0xffa361), hex(0x4fd1a1), hex(0xc0a3ff), hex(0xff8f8a),
               hex(0xf0cb52), hex(0xa5b0c0)},
};

constexpr Theme print_theme{
    .paper = hex(0xffffff),
    .panel = hex(0xf5f5f5),
    .border = hex(0xc8c8c8),
    .grid = hex(0xe8e8e8),
    .ink = hex(0x000000),
    .quiet = hex(0x555555),
    .accent = hex(0x222222),
    .good = hex(0x111111),
    .bad = hex(0x333333),
    .on_color = hex(0xffffff),
    .highlight = hex(0xe4e4e4),
    .marker = hex(0x000000),
    .overlap = hex(0x000000).faded(0.4),
    .chip = hex(0xededed),
    .keyword = hex(0x000000),
    .string = hex(0x333333),
    .bodies = {hex(0x000000), hex(0x626262), hex(0x626262), hex(0x404040), hex(0x303030),
               hex(0x585858), hex(0x555555)},
};

constexpr std::array<std::string_view, 3> theme_ids{"light", "dark", "print"};

}  // namespace

std::string_view theme_id(ThemeName name) { return theme_ids.at(static_cast<std::size_t>(name)); }

std::optional<ThemeName> theme_from_id(std::string_view id) {
  return find_index<ThemeName>(theme_ids, id);
}

const Theme& theme(ThemeName name) {
  static constexpr std::array themes{light_theme, dark_theme, print_theme};
  return themes.at(static_cast<std::size_t>(name));
}

}  // namespace hitbox::diagram
