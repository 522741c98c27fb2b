#include "diagram/stage/looks.hpp"

#include <filesystem>
#include <iterator>
#include <map>
#include <sstream>

#include "base/embedded.hpp"

namespace hitbox::diagram {

const geometry::Pixels* look_named(std::string_view look) {
  static const auto looks = [] {
    std::map<std::string, geometry::Pixels, std::less<>> all;
    for (const EmbeddedFile& file : embedded_files()) {
      if (!file.path.starts_with("assets/sprites/")) continue;
      std::istringstream text{std::string(file.bytes)};
      const std::vector<std::string> rows(std::istream_iterator<std::string>(text), {});
      all.emplace(std::filesystem::path(file.path).stem().string(), geometry::Pixels(rows));
    }
    return all;
  }();
  const auto found = looks.find(look);
  return found != looks.end() ? &found->second : nullptr;
}

figure::Cells sprite_cells(const geometry::Pixels& pixels, const Rect& area, figure::Color color) {
  return {.rect = area,
          .columns = pixels.columns(),
          .rows = pixels.rows(),
          .inks = {pixels.cells().begin(), pixels.cells().end()},
          .palette = {{}, {color}}};
}

}  // namespace hitbox::diagram
