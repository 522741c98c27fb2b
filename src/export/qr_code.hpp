#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace hitbox::exports {

/// A square of modules. Whatever draws it must leave a light margin of four.
struct QrCode {
  static constexpr int margin = 4;

  int side = 0;
  std::vector<bool> modules;  ///< Row by row.

  bool is_dark(int x, int y) const { return modules[y * side + x]; }
};

/// The smallest that holds the bytes. None for more than 858, since a camera could hardly read
/// such fine modules from a screen.
std::optional<QrCode> qr_code(std::string_view bytes);

}  // namespace hitbox::exports
