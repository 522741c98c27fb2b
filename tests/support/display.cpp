#include "support/display.hpp"

#include <chrono>
#include <cstdlib>
#include <stdexcept>
#include <thread>

#include <dlfcn.h>
#include <fmt/format.h>

namespace hitbox::test {

Display::Display(int width, int height)
    : server_({"env", "MESA_SHADER_CACHE_DISABLE=true", tool("Xvfb"), "-displayfd", "1",
               "-nolisten", "tcp", "-noreset", "-screen", "0",
               fmt::format("{}x{}x24", width, height)}) {
  // The server picks a free number, and prints it once it is ready.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  std::string number;
  while (!(number = server_.out()).ends_with('\n')) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("Xvfb did not start");
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  number.pop_back();
  name_ = ":" + number;
}

Command Display::with(const Command& command) const {
  Command whole{"env",
                "-u",
                "WAYLAND_DISPLAY",
                "DISPLAY=" + name_,
                "MESA_SHADER_CACHE_DISABLE=true",
                "SDL_FILE_DIALOG_DRIVER=none",
                "LD_LIBRARY_PATH=" + (tools_prefix() / "lib").string()};
  whole.append_range(command);
  return whole;
}

void Display::enter() const {
  setenv("DISPLAY", name_.c_str(), 1);
  unsetenv("WAYLAND_DISPLAY");
  setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
  // It is too late for LD_LIBRARY_PATH, but a driver that is already loaded is found by its name.
  const std::string driver = (tools_prefix() / "lib" / "libGLX_mesa.so.0").string();
  if (dlopen(driver.c_str(), RTLD_NOW) == nullptr) throw std::runtime_error(dlerror());
}

}  // namespace hitbox::test
