#include "platform/desktop/desktop.hpp"

#include <algorithm>
#include <cstdlib>
#include <thread>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <SDL3/SDL_filesystem.h>
#include <SDL3/SDL_misc.h>

#include "base/error.hpp"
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

/// It is beside the program's own folder in a build, and under that in a package.
std::optional<std::string> page_on_disk() {
  const std::shared_ptr<Files> files = files_on_disk();
  if (const std::string named = variable("HITBOX_PAGE"); !named.empty()) return files->read(named);
  const char* own = SDL_GetBasePath();
  for (const char* place : {"../web", "../share/hitbox/web", "../../share/hitbox/web"}) {
    const Path page = Path(own != nullptr ? own : "") / place / "hitbox.html";
    if (files->is_file(page)) return files->read(page);
  }
  throw Error(
      "A homework file holds the browser's version of Hitbox Lab, which this copy lacks. Make it "
      "with `./run web`, or set HITBOX_PAGE to the path of a hitbox.html. A link needs neither.");
}

}  // namespace

Platform desktop() {
  // Text needs an open window.
  const auto copy = [](const std::string& text) { glfwSetClipboardString(nullptr, text.c_str()); };
  const auto paste = [] {
    const char* text = glfwGetClipboardString(nullptr);
    return std::string(text != nullptr ? text : "");
  };
  return {.files = files_on_disk(),
          .storage_folder = config_folder() / "hitbox",
          .jobs = std::make_shared<Jobs>(system_threads()),
          .clipboard = {copy, paste},
          .copy_picture = std::bind_front(&Clipboard::copy_png, std::make_shared<Clipboard>()),
          .open_file_dialog = open_desktop_dialog,
          .open_url = [](const std::string& url) { SDL_OpenURL(url.c_str()); },
          .fetch_page = [] { return PageFetch(page_on_disk); }};
}

}  // namespace hitbox::platform
