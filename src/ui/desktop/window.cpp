#include "ui/desktop/window.hpp"

#include <glad/glad.h>

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>

#include "app/actions/documents.hpp"
#include "gl/desktop/composition.hpp"
#include "gl/desktop/window.hpp"
#include "ui/loop.hpp"

namespace hitbox::ui {
namespace {

/// ImGui's input from GLFW, for as long as this lives.
struct Input {
  explicit Input(GLFWwindow* window) { ImGui_ImplGlfw_InitForOpenGL(window, true); }
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() { ImGui_ImplGlfw_Shutdown(); }
};

/// Gives the loop GLFW's events, and shows its frames.
class DesktopWindow {
 public:
  explicit DesktopWindow(const app::Controller& controller);
  void run();

 private:
  static DesktopWindow& of(GLFWwindow* window) {
    return *static_cast<DesktopWindow*>(glfwGetWindowUserPointer(window));
  }

  void take_key(int key, int scancode, int action, int modifiers);
  void wait() const;
  void draw();

  gl::Window window_;
  Loop loop_;
  Input input_{window_.handle()};
  gl::Composition composition_{gl::Composition::desktop_has_server()};
  Painter painter_;
  std::string title_;
  double earliest_frame_ = 0;
};

DesktopWindow::DesktopWindow(const app::Controller& controller) : loop_(controller) {
  GLFWwindow* handle = window_.handle();
  glfwSetWindowUserPointer(handle, this);
  const auto wake = [](GLFWwindow* window, auto...) { of(window).loop_.wake(); };
  glfwSetWindowRefreshCallback(handle, wake);
  glfwSetFramebufferSizeCallback(handle, wake);
  glfwSetWindowContentScaleCallback(handle, wake);
  glfwSetDropCallback(handle, [](GLFWwindow* window, int count, const char** paths) {
    // A game may come with its pictures.
    const std::span dropped(paths, count);
    const auto game = std::ranges::find_if(dropped, replay::is_game_file);
    if (count > 0) of(window).loop_.shell().drop(game != dropped.end() ? *game : paths[0]);
    of(window).loop_.wake();
  });
  glfwSetWindowCloseCallback(handle, [](GLFWwindow* window) {
    of(window).loop_.shell().controller().issue(Do::Quit);
    of(window).loop_.wake();
  });
  glfwSetCharCallback(handle, [](GLFWwindow* window, unsigned code) {
    of(window).composition_.note_character(code);
    ImGui_ImplGlfw_CharCallback(window, code);
  });
  glfwSetKeyCallback(handle, [](GLFWwindow* window, auto... key) { of(window).take_key(key...); });
}

void DesktopWindow::take_key(int key, int scancode, int action, int modifiers) {
  const bool composes =
      glfwGetPlatform() == GLFW_PLATFORM_X11 || glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
  if (composes && action != GLFW_RELEASE && ImGui::GetIO().WantTextInput) {
    if (composition_.takes_key(key, modifiers, glfwGetTime())) return;
    // ImGui makes its own repeats, so it must hear of a held key whose first press was used up.
    if (key == GLFW_KEY_BACKSPACE) action = GLFW_PRESS;
  }
  // A key that is labelled `+` arrives as the keypad's: with Ctrl it types nothing to be known by.
  const char* label = glfwGetKeyName(key, scancode);
  if (label != nullptr && std::string_view(label) == "+") key = GLFW_KEY_KP_ADD;
  ImGui_ImplGlfw_KeyCallback(window_.handle(), key, scancode, action, modifiers);
}

void DesktopWindow::run() {
  while (!loop_.shell().may_close()) {
    wait();
    if (glfwGetTime() >= std::max(loop_.next_frame(), earliest_frame_)) draw();
    if (!loop_.work(glfwGetTime())) continue;
    if (std::string title = window_title(loop_.app()); title != title_) {
      title_ = std::move(title);
      glfwSetWindowTitle(window_.handle(), title_.c_str());
    }
  }
  loop_.shell().controller().autosave(false);
}

void DesktopWindow::wait() const {
  const double seconds =
      std::min(std::max(loop_.next_frame(), earliest_frame_), loop_.next_work()) - glfwGetTime();
  if (seconds <= 0) return glfwPollEvents();
  seconds == never ? glfwWaitEvents() : glfwWaitEventsTimeout(seconds);
}

void DesktopWindow::draw() {
  constexpr double long_pause = 2;
  constexpr double seconds_between_unseen_frames = 0.1;
  const double now = glfwGetTime();
  ImGui_ImplGlfw_NewFrame();
  loop_.frame(now, ImGui_ImplGlfw_GetContentScaleForWindow(window_.handle()));

  const Vec2 size = window_.framebuffer_size();
  if (glfwGetWindowAttrib(window_.handle(), GLFW_ICONIFIED) == GLFW_TRUE || size.x * size.y == 0) {
    earliest_frame_ = now + seconds_between_unseen_frames;
    return;
  }
  // Some drivers lose what a framebuffer holds while the computer sleeps.
  if (ImGui::GetIO().DeltaTime > long_pause) painter_.forget();
  loop_.paint(painter_, size);
  window_.present(painter_.framebuffer());
  window_.set_full_screen(loop_.app().presenting());
}

}  // namespace

void open_window(const app::Controller& controller) { DesktopWindow(controller).run(); }

}  // namespace hitbox::ui
