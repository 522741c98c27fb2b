#pragma once

#include <memory>
#include <string>

#include "base/plane.hpp"
#include "gl/framebuffer.hpp"

struct GLFWwindow;

namespace hitbox::gl {

struct WindowOptions {
  std::string title = "Hitbox Lab";
  Vec2 size{1280, 720};  ///< Before the monitor's scale. It shrinks to fit the monitor.
};

/// The program's one window, with a current OpenGL 3.3 core context. It starts and ends GLFW, so
/// it must outlive everything that uses OpenGL. Events and input come from GLFW, by `handle()`.
class Window {
 public:
  /// Throws an `Error` that points to `hitbox export` if there is no display or no OpenGL 3.3.
  explicit Window(const WindowOptions& options = {});

  GLFWwindow* handle() const { return handle_.get(); }
  /// In device pixels. It may be empty while the window is minimised.
  Vec2 framebuffer_size() const;

  bool full_screen() const;
  /// Fills the monitor that holds most of the window, or goes back to where the window was.
  void set_full_screen(bool wanted);

  /// The window stays hidden until its first frame, so that it never shows up empty.
  void present(const Framebuffer& frame);

 private:
  struct Library {
    Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library();
  };

  Library library_;
  std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> handle_;
  bool shown_ = false;
  Rect windowed_;  ///< Where to return from full screen.
};

}  // namespace hitbox::gl
