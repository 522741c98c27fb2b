#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "base/error.hpp"
#include "geometry/region.hpp"
#include "scene/scene_file.hpp"

/// Any bytes give an `Error` or a scene that can be written back and judged.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using hitbox::scene::parse_scene_file;
  hitbox::scene::SceneFile file;
  try {
    file = parse_scene_file({reinterpret_cast<const char*>(data), size}, "fuzz.toml");
  } catch (const hitbox::Error&) {
    return 0;
  }
  const auto& bodies = file.scene.bodies;
  if (bodies.size() > 100) return 0;
  const std::string text = scene_file_text(file);
  if (scene_file_text(parse_scene_file(text, "saved.toml")) != text) std::abort();
  for (std::size_t i = 1; i < bodies.size(); ++i) {
    hitbox::geometry::shared_region(bodies[i].shape, bodies[i - 1].shape);
  }
  return 0;
}
