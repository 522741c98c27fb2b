#include "export/qr_code.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <utility>

// A QR code of ISO/IEC 18004, in byte mode and at the lowest level of error correction: a screen
// has no smudges, and fewer modules can be read from farther away. The bytes are cut into blocks,
// each with Reed-Solomon check bytes, and laid in a zigzag round the fixed patterns. Of eight
// masks, the one that leaves the least to confuse a reader is laid over them.

namespace hitbox::exports {
namespace {

using Codewords = std::vector<std::uint8_t>;

struct QrVersion {
  int blocks;
  int check_bytes;  ///< In each block.
};

constexpr auto qr_versions = std::to_array<QrVersion>(
    {{1, 7},  {1, 10}, {1, 15}, {1, 20}, {1, 26}, {2, 18}, {2, 20}, {2, 24}, {2, 30}, {4, 18},
     {4, 20}, {4, 24}, {4, 26}, {4, 30}, {6, 22}, {6, 24}, {6, 28}, {6, 30}, {7, 28}, {8, 28}});

/// A code, and which of its modules belong to patterns and so hold no data.
struct QrGrid : QrCode {
  std::vector<bool> fixed;

  bool is_fixed(int x, int y) const { return fixed[y * side + x]; }
  void fix(int x, int y, bool dark) {
    if (std::min(x, y) < 0 || std::max(x, y) >= side) return;
    modules[y * side + x] = dark;
    fixed[y * side + x] = true;
  }
  /// Square rings, from the middle outwards, dark at each `#`.
  void fix_rings(int x, int y, std::string_view rings) {
    const int reach = static_cast<int>(rings.size()) - 1;
    for (int down = -reach; down <= reach; ++down) {
      for (int across = -reach; across <= reach; ++across)
        fix(x + across, y + down, rings[std::max(std::abs(across), std::abs(down))] == '#');
    }
  }
};

/// The value, followed by its remainder on division by a polynomial of this degree.
int with_check_bits(int value, int polynomial, int degree) {
  int remainder = value;
  for (int bit = 0; bit < degree; ++bit)
    remainder = (remainder << 1) ^ ((remainder >> (degree - 1)) * polynomial);
  return (value << degree) | remainder;
}

void fix_format(QrGrid& grid, int mask) {
  constexpr int lowest_level = 1;
  const int bits = with_check_bits((lowest_level << 3) | mask, 0x537, 10) ^ 0x5412;
  for (int bit = 0; bit < 15; ++bit) {
    const bool dark = ((bits >> bit) & 1) != 0;
    if (bit < 8) {
      grid.fix(8, bit < 6 ? bit : bit + 1, dark);
      grid.fix(grid.side - 1 - bit, 8, dark);
    } else {
      grid.fix(bit == 8 ? 7 : 14 - bit, 8, dark);
      grid.fix(8, grid.side - 15 + bit, dark);
    }
  }
  grid.fix(8, grid.side - 8, true);
}

void fix_alignment(QrGrid& grid, int version) {
  const int gaps = version / 7 + 1;
  const int step = (grid.side - 13 + 2 * gaps - 1) / (2 * gaps) * 2;
  const auto at = [&](int index) { return index == 0 ? 6 : grid.side - 7 - (gaps - index) * step; };
  for (int row = 0; row <= gaps; ++row) {
    for (int column = 0; column <= gaps; ++column) {
      const bool is_on_finder = std::min(row, column) == 0 && (row + column) % gaps == 0;
      if (!is_on_finder) grid.fix_rings(at(column), at(row), "#.#");
    }
  }
}

QrGrid patterns_of(int version) {
  const int side = 17 + 4 * version;
  const std::vector<bool> blank(static_cast<std::size_t>(side) * side);
  QrGrid grid{{side, blank}, blank};
  for (int along = 0; along < side; ++along) {
    grid.fix(6, along, along % 2 == 0);
    grid.fix(along, 6, along % 2 == 0);
  }
  for (const auto& [x, y] : {std::pair(3, 3), std::pair(side - 4, 3), std::pair(3, side - 4)})
    grid.fix_rings(x, y, "##.#.");
  if (version > 1) fix_alignment(grid, version);
  fix_format(grid, 0);
  for (int bit = 0; version >= 7 && bit < 18; ++bit) {
    const bool dark = ((with_check_bits(version, 0x1F25, 12) >> bit) & 1) != 0;
    grid.fix(side - 11 + bit % 3, bit / 3, dark);
    grid.fix(bit / 3, side - 11 + bit % 3, dark);
  }
  return grid;
}

/// In the field of 256 elements.
std::uint8_t field_product(std::uint8_t a, std::uint8_t b) {
  int product = 0;
  for (int bit = 7; bit >= 0; --bit)
    product = (product << 1) ^ ((product >> 7) * 0x11D) ^ (((b >> bit) & 1) * a);
  return static_cast<std::uint8_t>(product);
}

/// The remainder on dividing the data by (x - 1)(x - 2)(x - 4)..., with `count` factors.
Codewords check_bytes_of(Codewords data, int count) {
  Codewords divisor{1};
  for (std::uint8_t root = 1; std::ssize(divisor) <= count; root = field_product(root, 2)) {
    divisor.push_back(0);
    for (std::size_t at = divisor.size() - 1; at > 0; --at)
      divisor[at] ^= field_product(divisor[at - 1], root);
  }
  const std::size_t length = data.size();
  data.resize(length + count);
  for (std::size_t at = 0; at < length; ++at) {
    for (int term = count; term >= 0; --term)
      data[at + term] ^= field_product(divisor[term], data[at]);
  }
  return {data.end() - count, data.end()};
}

/// The mode and the length come first, in a whole number of bytes and a half.
Codewords data_codewords(std::string_view bytes, int version) {
  constexpr int byte_mode = 4;
  Codewords whole;
  if (version >= 10) whole.push_back(static_cast<std::uint8_t>(bytes.size() >> 8));
  whole.push_back(static_cast<std::uint8_t>(bytes.size()));
  whole.insert(whole.end(), bytes.begin(), bytes.end());
  whole.push_back(0);
  int half = byte_mode;
  for (std::uint8_t& byte : whole)
    byte = static_cast<std::uint8_t>((std::exchange(half, byte & 15) << 4) | (byte >> 4));
  return whole;
}

/// The blocks' data a byte from each in turn, and then their check bytes likewise.
Codewords interleaved(const Codewords& data, QrVersion version) {
  std::vector<Codewords> blocks;
  std::vector<Codewords> checks;
  for (auto start = data.begin(); start != data.end(); start += std::ssize(blocks.back())) {
    blocks.emplace_back(start,
                        start + (data.end() - start) / (version.blocks - std::ssize(checks)));
    checks.push_back(check_bytes_of(blocks.back(), version.check_bytes));
  }
  Codewords all;
  for (const auto* rows : {&blocks, &checks}) {
    for (std::size_t at = 0; at < rows->back().size(); ++at) {
      for (const Codewords& row : *rows) {
        if (at < row.size()) all.push_back(row[at]);
      }
    }
  }
  return all;
}

bool is_masked(int mask, int x, int y) {
  const std::array remainders{(x + y) % 2,
                              y % 2,
                              x % 3,
                              (x + y) % 3,
                              (x / 3 + y / 2) % 2,
                              x * y % 2 + x * y % 3,
                              (x * y % 2 + x * y % 3) % 2,
                              ((x + y) % 2 + x * y % 3) % 2};
  return remainders.at(mask) == 0;
}

/// Two columns at a time from the right, up and down by turns.
QrCode filled_grid(QrGrid grid, const Codewords& codewords, int mask) {
  fix_format(grid, mask);
  std::size_t bit = 0;
  bool upward = true;
  for (int right = grid.side - 1; right > 0; right -= right == 8 ? 3 : 2, upward = !upward) {
    for (int place = 0; place < 2 * grid.side; ++place) {
      const int x = right - place % 2;
      const int y = upward ? grid.side - 1 - place / 2 : place / 2;
      if (grid.is_fixed(x, y)) continue;
      const bool dark =
          bit / 8 < codewords.size() && ((codewords[bit / 8] << (bit % 8)) & 0x80) != 0;
      grid.modules[y * grid.side + x] = dark != is_masked(mask, x, y);
      ++bit;
    }
  }
  return {grid.side, std::move(grid.modules)};
}

int line_penalty(const std::string& line) {
  int penalty = 0;
  for (std::size_t start = 0, end = 0; start < line.size(); start = end) {
    end = std::min(line.find_first_not_of(line[start], start), line.size());
    if (end - start >= 5) penalty += static_cast<int>(end - start) - 2;
  }
  const std::string padded = "...." + line + "....";
  for (const std::string_view finder : {"....#.###.#", "#.###.#...."}) {
    for (auto at = padded.find(finder); at != std::string::npos; at = padded.find(finder, at + 1))
      penalty += 40;
  }
  return penalty;
}

/// For long runs, false finders, solid squares, and too much of one colour.
int mask_penalty(const QrCode& code) {
  const auto dark = static_cast<int>(std::ranges::count(code.modules, true));
  const int area = code.side * code.side;
  int penalty = 10 * (std::abs(20 * dark - 10 * area) / area);
  for (int y = 0; y < code.side; ++y) {
    std::string row;
    std::string column;
    for (int x = 0; x < code.side; ++x) {
      const bool here = code.is_dark(x, y);
      row += here ? '#' : '.';
      column += code.is_dark(y, x) ? '#' : '.';  // NOLINT(*-suspicious-call-argument)
      if (x > 0 && y > 0 && here == code.is_dark(x - 1, y) && here == code.is_dark(x, y - 1) &&
          here == code.is_dark(x - 1, y - 1))
        penalty += 3;
    }
    penalty += line_penalty(row) + line_penalty(column);
  }
  return penalty;
}

}  // namespace

std::optional<QrCode> qr_code(std::string_view bytes) {
  for (int version = 1; version <= std::ssize(qr_versions); ++version) {
    const QrVersion sizes = qr_versions.at(version - 1);
    const QrGrid grid = patterns_of(version);
    const auto room = static_cast<int>(std::ranges::count(grid.fixed, false)) / 8 -
                      sizes.blocks * sizes.check_bytes;
    Codewords data = data_codewords(bytes, version);
    if (std::ssize(data) > room) continue;
    for (bool first = true; std::ssize(data) < room; first = !first)
      data.push_back(first ? 0xEC : 0x11);
    const Codewords codewords = interleaved(data, sizes);
    std::vector<QrCode> codes(8);
    for (int mask = 0; mask < 8; ++mask) codes[mask] = filled_grid(grid, codewords, mask);
    return *std::ranges::min_element(codes, {}, mask_penalty);
  }
  return std::nullopt;
}

}  // namespace hitbox::exports
