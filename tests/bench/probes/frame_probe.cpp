// Preloaded into a GLFW program, this makes its window 1920x1080 and prints the time at which each
// frame is shown. When the program first waits for events, it prints "idle" and starts any input:
//   FRAME_PROBE_DRAG="x y reach_x reach_y frames"   press there, swing the mouse about, and let go
//   FRAME_PROBE_KEY=code                            press the key with this GLFW code
// With FRAME_PROBE_LONGEST=file, it keeps there the longest time between two looks at the events,
// the most of that which its thread spent on a processor, and the longest with the driver's
// drawing. The first frames do not count, nor does the driver's showing of a frame.
//
// Mesa's software OpenGL fills pixels on threads of its own, and some calls wait for those: the
// copy to the window, for one. A graphics card does that work while the program goes on. With
// HITBOX_THREADS=0 the program has no threads to wait for, so any such wait is the driver's
// drawing.

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <sstream>
#include <string>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <dlfcn.h>
#include <pthread.h>

namespace {

int& input_frames() {
  static int count = 0;
  return count;
}

void print_line(const std::string& line) {
  std::puts(line.c_str());
  std::fflush(stdout);
}

double seconds_on(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// Times the program's turns, each of which runs from one look at the events to the next.
class Turns {
 public:
  void leave_out(const auto& call) {
    wall_ += seconds_on(CLOCK_MONOTONIC);
    processor_ += seconds_on(CLOCK_THREAD_CPUTIME_ID);
    is_in_turn_ = false;
    call();
    is_in_turn_ = true;
    wall_ -= seconds_on(CLOCK_MONOTONIC);
    processor_ -= seconds_on(CLOCK_THREAD_CPUTIME_ID);
  }

  int wait_for_driver(const auto& call) {
    const double start = seconds_on(CLOCK_MONOTONIC);
    const int result = call();
    if (is_in_turn_) drawing_ += seconds_on(CLOCK_MONOTONIC) - start;
    return result;
  }

  void look_at_events(const auto& call) {
    leave_out([&] {
      if (frames > starting_frames) note_turn();
      wall_ = processor_ = drawing_ = 0;
      call();
    });
  }

  int frames = 0;

 private:
  static constexpr int starting_frames = 3;

  void note_turn() {
    const char* path = std::getenv("FRAME_PROBE_LONGEST");
    const std::array before = most_;
    most_ = {std::max(most_[0], wall_ - drawing_), std::max(most_[1], processor_),
             std::max(most_[2], wall_)};
    if (path != nullptr && most_ != before)
      std::ofstream(path) << most_[0] << ' ' << most_[1] << ' ' << most_[2];
  }

  double wall_ = 0;
  double processor_ = 0;
  double drawing_ = 0;
  bool is_in_turn_ = false;
  std::array<double, 3> most_{};  ///< As the file has them.
};

Turns& turns() {
  thread_local Turns all;
  return all;
}

template <typename Function>
Function* original(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

/// Calls the program's own callback, as GLFW does when there is an event.
template <typename Callback, typename... Arguments>
void send(Callback (*set_callback)(GLFWwindow*, Callback), GLFWwindow* window,
          Arguments... arguments) {
  const Callback callback = set_callback(window, nullptr);
  set_callback(window, callback);
  callback(window, arguments...);
  glfwPostEmptyEvent();
}

void drag(GLFWwindow* window, const char* description, int frame) {
  double x = 0;
  double y = 0;
  double reach_x = 0;
  double reach_y = 0;
  int frames = 0;
  std::istringstream(description) >> x >> y >> reach_x >> reach_y >> frames;
  if (frame > frames) return;
  const double angle = frame < 2 ? 0 : 0.7 * frame;
  send(glfwSetCursorEnterCallback, window, GLFW_TRUE);
  send(glfwSetCursorPosCallback, window, x + reach_x * std::sin(angle),
       y + reach_y * std::sin(1.3 * angle));
  if (frame == 1 || frame == frames) {
    send(glfwSetMouseButtonCallback, window, GLFW_MOUSE_BUTTON_LEFT,
         frame == 1 ? GLFW_PRESS : GLFW_RELEASE, 0);
  }
}

void press_key(GLFWwindow* window, const char* code, int frame) {
  if (frame > 1) return;
  int key = 0;
  std::istringstream(code) >> key;
  send(glfwSetKeyCallback, window, key, glfwGetKeyScancode(key),
       frame == 0 ? GLFW_PRESS : GLFW_RELEASE, 0);
}

void give_input(GLFWwindow* window) {
  const int frame = input_frames()++;
  if (const char* description = std::getenv("FRAME_PROBE_DRAG")) drag(window, description, frame);
  if (const char* code = std::getenv("FRAME_PROBE_KEY")) press_key(window, code, frame);
}

/// Tells whether it was this call that started it.
bool start_input() {
  if (input_frames() > 0) return false;
  print_line("idle");
  give_input(glfwGetCurrentContext());
  return true;
}

}  // namespace

GLFWwindow* glfwCreateWindow(int /*width*/, int /*height*/, const char* title, GLFWmonitor* monitor,
                             GLFWwindow* share) {
  return original<decltype(glfwCreateWindow)>("glfwCreateWindow")(1920, 1080, title, monitor,
                                                                  share);
}

void glfwSwapBuffers(GLFWwindow* window) {
  turns().leave_out([=] { original<decltype(glfwSwapBuffers)>("glfwSwapBuffers")(window); });
  ++turns().frames;
  const std::chrono::duration<double> now = std::chrono::steady_clock::now().time_since_epoch();
  print_line(std::to_string(now.count()));
  if (input_frames() > 0) give_input(window);
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the library's are reserved.
int pthread_cond_wait(pthread_cond_t* condition, pthread_mutex_t* mutex) {
  static auto* const wait = original<int(pthread_cond_t*, pthread_mutex_t*)>("pthread_cond_wait");
  return turns().wait_for_driver([=] { return wait(condition, mutex); });
}

void glfwPollEvents() {
  turns().look_at_events(*original<decltype(glfwPollEvents)>("glfwPollEvents"));
}

void glfwWaitEvents() {
  turns().look_at_events([] {
    if (!start_input()) original<decltype(glfwWaitEvents)>("glfwWaitEvents")();
  });
}

void glfwWaitEventsTimeout(double timeout) {
  turns().look_at_events([=] {
    if (!start_input()) original<decltype(glfwWaitEventsTimeout)>("glfwWaitEventsTimeout")(timeout);
  });
}
