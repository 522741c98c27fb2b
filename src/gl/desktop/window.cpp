#include "gl/desktop/window.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include "base/error.hpp"

namespace hitbox::gl {
namespace {

[[noreturn]] void fail_to_open(std::string_view cause) {
  throw Error(fmt::format(
      "cannot open a window: {}. `hitbox export LESSON -o slide.png` draws any lesson without one",
      cause));
}

Rect window_area(GLFWwindow* window) {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;
  glfwGetWindowPos(window, &x, &y);
  glfwGetWindowSize(window, &w, &h);
  return {1.0 * x, 1.0 * y, 1.0 * w, 1.0 * h};
}

Rect work_area(GLFWmonitor* monitor) {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;
  glfwGetMonitorWorkarea(monitor, &x, &y, &w, &h);
  return {1.0 * x, 1.0 * y, 1.0 * w, 1.0 * h};
}

/// The monitor that shows most of the area, or null if there is no monitor.
GLFWmonitor* monitor_under(const Rect& area) {
  int count = 0;
  GLFWmonitor** first = glfwGetMonitors(&count);
  if (count == 0) return nullptr;
  return std::ranges::max(std::span(first, count), {}, [&](GLFWmonitor* monitor) {
    const Rect shared = work_area(monitor).clipped(area);
    return shared.w * shared.h;
  });
}

/// The largest window that the monitor has room for, in the units of a window's size.
Rect room_on(GLFWmonitor* monitor) {
  const Rect area = work_area(monitor);
  if (glfwGetPlatform() != GLFW_PLATFORM_WAYLAND) return area;
  // Wayland gives the whole monitor, in device pixels, and keeps quiet about panels and title bars.
  constexpr double kept_for_bars = 80;
  float scale = 1;
  glfwGetMonitorContentScale(monitor, &scale, nullptr);
  return {0, 0, area.w / scale, area.h / scale - kept_for_bars};
}

void shrink_to_monitor(GLFWwindow* window) {
  const Rect area = window_area(window);
  GLFWmonitor* monitor = monitor_under(area);
  if (monitor == nullptr) return;
  const Rect room = room_on(monitor);
  if (std::min(room.w, room.h) <= 0 || (area.w <= room.w && area.h <= room.h)) return;
  glfwSetWindowSize(window, static_cast<int>(std::min(area.w, room.w)),
                    static_cast<int>(std::min(area.h, room.h)));
}

GLFWwindow* create_window(const WindowOptions& options) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  // The projector must keep its picture while the teacher clicks on the laptop's screen.
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "hitbox");
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "hitbox");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "hitbox");
  return glfwCreateWindow(static_cast<int>(options.size.x), static_cast<int>(options.size.y),
                          options.title.c_str(), nullptr, nullptr);
}

}  // namespace

Window::Library::Library() {
  // X11 comes first, even on a Wayland desktop: there a program can learn which monitor it is on
  // and offer pictures to the clipboard. Naming the platform also keeps Wayland's probe quiet.
  if (glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE) {
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    if (glfwInit() == GLFW_TRUE) return;
    const bool has_wayland =
        std::getenv("WAYLAND_DISPLAY") != nullptr && std::getenv("XDG_RUNTIME_DIR") != nullptr;
    if (has_wayland) glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_WAYLAND);
  }
  if (glfwInit() != GLFW_TRUE) fail_to_open("there is no display");
}

Window::Library::~Library() { glfwTerminate(); }

Window::Window(const WindowOptions& options) : handle_(create_window(options), glfwDestroyWindow) {
  constexpr std::string_view no_opengl = "the graphics driver does not offer OpenGL 3.3";
  if (!handle_) fail_to_open(no_opengl);
  glfwMakeContextCurrent(handle());
  if (gladLoadGLLoader(reinterpret_cast<GLADloadproc>(glfwGetProcAddress)) == 0) {
    fail_to_open(no_opengl);
  }
  glfwSwapInterval(1);
  shrink_to_monitor(handle());
}

Vec2 Window::framebuffer_size() const {
  int width = 0;
  int height = 0;
  glfwGetFramebufferSize(handle(), &width, &height);
  return {1.0 * width, 1.0 * height};
}

bool Window::full_screen() const { return glfwGetWindowMonitor(handle()) != nullptr; }

void Window::set_full_screen(bool wanted) {
  if (wanted == full_screen()) return;
  if (!wanted) {
    glfwSetWindowMonitor(handle(), nullptr, static_cast<int>(windowed_.x),
                         static_cast<int>(windowed_.y), static_cast<int>(windowed_.w),
                         static_cast<int>(windowed_.h), GLFW_DONT_CARE);
    return;
  }
  windowed_ = window_area(handle());
  GLFWmonitor* monitor = monitor_under(windowed_);
  const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
  if (mode == nullptr) return;
  glfwSetWindowMonitor(handle(), monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

void Window::present(const Framebuffer& frame) {
  if (!std::exchange(shown_, true)) glfwShowWindow(handle());
  frame.copy_to_window();
  glfwSwapBuffers(handle());
}

}  // namespace hitbox::gl
