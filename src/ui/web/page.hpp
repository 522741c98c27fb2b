#pragma once

#include <memory>
#include <optional>
#include <string>

#include <emscripten/val.h>

#include "platform/web/page_files.hpp"
#include "ui/access/mirror.hpp"
#include "ui/loop.hpp"
#include "ui/web/input.hpp"

namespace hitbox::ui {

/// The program in a page: what `open_window` is on a desktop, but called by the page's script,
/// which owns the clock. web/types.d.ts describes each call. Times are in seconds.
class Page {
 public:
  Page(emscripten::val host, const std::shared_ptr<platform::PageFiles>& files);

  PageInput* input() { return &input_; }
  void resize(double width, double height, double density, bool is_for_touch);

  double next_frame() const { return loop_.next_frame(); }
  double next_work() const { return loop_.next_work(); }
  void draw(double now);
  /// Makes the frames that answer the input so far, unseen. A browser opens its keyboard, its file
  /// dialog and its clipboard only while it is still telling of the tap or the key that asked.
  void answer(double now);
  void work(double now);
  void keep_work();
  /// Not until it is told so, nor while the browser has taken WebGL's context away.
  void set_can_draw(bool can_draw);

  std::string moment_address() const;
  void open_link(const std::string& link);
  void open_file(const std::string& name);
  void act(const std::string& json);
  void stop_presenting();
  void complain(const std::string& text);

 private:
  void frame(double now);
  void tell_host();
  void tell_mirror(double now);
  /// Does it now, and shows any `Error`.
  void perform(const app::Action& action);

  emscripten::val host_;
  App app_;
  Loop loop_{app::Controller(app_)};
  PageInput input_;
  Mirror mirror_;
  double next_mirror_ = 0;
  std::optional<Painter> painter_;
  Vec2 size_;  ///< In device pixels.
  double last_frame_ = 0;
};

}  // namespace hitbox::ui
