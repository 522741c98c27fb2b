#include <cstdlib>

#include "app/settings/settings.hpp"

namespace hitbox::app {
namespace {

std::filesystem::path path_in_environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

std::filesystem::path config_folder() {
  if (const auto chosen = path_in_environment("XDG_CONFIG_HOME"); chosen.is_absolute()) {
    return chosen / "hitbox";
  }
#if defined(_WIN32)
  return path_in_environment("APPDATA") / "hitbox";
#elif defined(__APPLE__)
  return path_in_environment("HOME") / "Library" / "Application Support" / "hitbox";
#else
  return path_in_environment("HOME") / ".config" / "hitbox";
#endif
}

}  // namespace hitbox::app
