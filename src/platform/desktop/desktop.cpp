#include "platform/desktop/desktop.hpp"

#include <algorithm>
#include <cstdlib>
#include <thread>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <SDL3/SDL_misc.h>

#include "platform/desktop/clipboard.hpp"

namespace hitbox::platform {
namespace {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

Path config_folder() {
  if (Path chosen = variable("XDG_CONFIG_HOME"); chosen.is_absolute()) return chosen;
#if defined(_WIN32)
  return variable("APPDATA");
#elif defined(__APPLE__)
  return Path(variable("HOME")) / "Library" / "Application Support";
#else
  return Path(variable("HOME")) / ".config";
#endif
}

Threads system_threads() {
  constexpr int most = 8;
  if (variable("HITBOX_THREADS") == "0") return {};
  return {
      std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most),
      [](std::function<void()> work) { return std::make_shared<std::jthread>(std::move(work)); }};
}

}  // namespace

Platform desktop() {
  // Text needs an open window.
  const auto copy = [](const std::string& text) { glfwSetClipboardString(nullptr, text.c_str()); };
  const auto paste = [] {
    const char* text = glfwGetClipboardString(nullptr);
    return std::string(text != nullptr ? text : "");
  };
  return {files_on_disk(),
          config_folder() / "hitbox",
          std::make_shared<Jobs>(system_threads()),
          {copy, paste},
          std::bind_front(&Clipboard::copy_png, std::make_shared<Clipboard>()),
          open_desktop_dialog,
          "",
          [](const std::string& url) { SDL_OpenURL(url.c_str()); }};
}

}  // namespace hitbox::platform
