#include "ui/window.hpp"

#include <glad/glad.h>

#include <algorithm>
#include <limits>
#include <utility>

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_internal.h>

#include "app/actions/documents.hpp"
#include "app/actions/exports.hpp"
#include "gl/composition.hpp"
#include "gl/window.hpp"
#include "ui/painter.hpp"
#include "ui/shell.hpp"
#include "ui/widgets/keyboard.hpp"

namespace hitbox::ui {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr double seconds_between_autosaves = 0.4;
constexpr double long_pause = 2;
/// ImGui answers some input a frame late, and sizes a new popup over two.
constexpr int frames_to_settle = 3;

/// ImGui's input from GLFW, for as long as this lives.
struct Input {
  explicit Input(GLFWwindow* window) {
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    recognise_plus_key(window);
  }
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() { ImGui_ImplGlfw_Shutdown(); }
};

/// Draws a frame when there is a reason to, and sleeps otherwise.
class Loop {
 public:
  explicit Loop(const app::Controller& controller);
  void run();

 private:
  static Loop& of(GLFWwindow* window) {
    return *static_cast<Loop*>(glfwGetWindowUserPointer(window));
  }

  void leave_composing_keys_alone();
  void wait() const;
  void draw();
  void keep_saving();

  gl::Window window_;
  Shell shell_;
  app::Controller& controller_ = shell_.controller();
  const App& app_ = controller_.app();
  Input input_{window_.handle()};
  gl::Composition composition_{gl::Composition::desktop_has_server()};
  GLFWkeyfun pass_key_on_ = nullptr;
  Painter painter_;
  std::string title_;
  int frames_owed_ = frames_to_settle;
  double next_frame_ = never;
  double next_autosave_ = 0;
};

Loop::Loop(const app::Controller& controller) : shell_(controller) {
  GLFWwindow* handle = window_.handle();
  glfwSetWindowUserPointer(handle, this);
  const auto wake = [](GLFWwindow* window, auto...) { of(window).frames_owed_ = frames_to_settle; };
  glfwSetWindowRefreshCallback(handle, wake);
  glfwSetFramebufferSizeCallback(handle, wake);
  glfwSetWindowContentScaleCallback(handle, wake);
  glfwSetDropCallback(handle, [](GLFWwindow* window, int count, const char** paths) {
    if (count > 0) of(window).shell_.drop(paths[0]);
    of(window).frames_owed_ = frames_to_settle;
  });
  glfwSetWindowCloseCallback(handle, [](GLFWwindow* window) {
    of(window).controller_.issue(Do::Quit);
    of(window).frames_owed_ = frames_to_settle;
  });
  leave_composing_keys_alone();
}

void Loop::leave_composing_keys_alone() {
  if (glfwGetPlatform() != GLFW_PLATFORM_X11 && glfwGetPlatform() != GLFW_PLATFORM_WAYLAND) return;
  glfwSetCharCallback(window_.handle(), [](GLFWwindow* window, unsigned code) {
    of(window).composition_.note_character(code);
    ImGui_ImplGlfw_CharCallback(window, code);
  });
  const auto on_key = [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
    Loop& loop = of(window);
    if (action != GLFW_RELEASE && ImGui::GetIO().WantTextInput) {
      if (loop.composition_.takes_key(key, modifiers, glfwGetTime())) return;
      // ImGui makes its own repeats, so it must hear of a held key whose first press was used up.
      if (key == GLFW_KEY_BACKSPACE) action = GLFW_PRESS;
    }
    loop.pass_key_on_(window, key, scancode, action, modifiers);
  };
  pass_key_on_ = glfwSetKeyCallback(window_.handle(), on_key);
}

void Loop::run() {
  while (!shell_.may_close()) {
    wait();
    if (!ImGui::GetCurrentContext()->InputEventsQueue.empty()) frames_owed_ = frames_to_settle;
    if (frames_owed_ > 0 || glfwGetTime() >= next_frame_) draw();
    if (glfwGetTime() >= next_autosave_) keep_saving();
    app::work_for_a_slice([this](Work budget) { return app_.platform.jobs->advance(budget); });
  }
  controller_.autosave(false);
}

void Loop::wait() const {
  const double seconds = std::min(next_frame_, next_autosave_) - glfwGetTime();
  if (frames_owed_ > 0 || seconds <= 0 || app_.platform.jobs->has_work()) return glfwPollEvents();
  seconds == never ? glfwWaitEvents() : glfwWaitEventsTimeout(seconds);
}

void Loop::draw() {
  frames_owed_ = std::max(0, frames_owed_ - 1);

  ImGui_ImplGlfw_NewFrame();
  shell_.frame(ImGui_ImplGlfw_GetContentScaleForWindow(window_.handle()));
  const double now = glfwGetTime();
  next_frame_ = now + surface().next_wake().value_or(never);
  next_autosave_ = std::min(next_autosave_, now + seconds_between_autosaves);

  const Vec2 size = window_.framebuffer_size();
  if (glfwGetWindowAttrib(window_.handle(), GLFW_ICONIFIED) == GLFW_TRUE || size.x * size.y == 0) {
    next_frame_ = std::max(next_frame_, now + 0.1);
    return;
  }
  // Some drivers lose what a framebuffer holds while the computer sleeps.
  if (ImGui::GetIO().DeltaTime > long_pause) painter_.forget();
  painter_.paint(size);
  if (!app_.exporter.is_saving_screenshot() && controller_.take(app::Request::Screenshot)) {
    controller_.issue(app::save_screenshot, painter_.framebuffer().read_pixels());
    next_frame_ = now;
  }
  window_.present(painter_.framebuffer());
  window_.set_full_screen(app_.presenting());
}

void Loop::keep_saving() {
  const bool in_motion =
      ImGui::IsAnyMouseDown() || app_.workbench.playing() || (app_.game && app_.game->is_running());
  if (controller_.autosave(in_motion)) frames_owed_ = frames_to_settle;
  const bool has_more = in_motion || is_following(app_) || app_.store->is_writing();
  next_autosave_ = has_more ? glfwGetTime() + seconds_between_autosaves : never;
  if (std::string title = window_title(app_); title != title_) {
    title_ = std::move(title);
    glfwSetWindowTitle(window_.handle(), title_.c_str());
  }
}

}  // namespace

void open_window(const app::Controller& controller) { Loop(controller).run(); }

}  // namespace hitbox::ui
