#include "ui/web/page.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <emscripten/html5_webgl.h>
#include <imgui_internal.h>

#include "app/actions/documents.hpp"
#include "app/actions/links.hpp"
#include "app/actions/pages.hpp"
#include "app/actions/presenting.hpp"
#include "platform/web/page.hpp"

namespace hitbox::ui {
namespace {

/// The script has made the context, with the attributes that it wants.
void start_webgl() {
  EmscriptenWebGLContextAttributes wanted;
  emscripten_webgl_init_context_attributes(&wanted);
  wanted.majorVersion = 2;
  wanted.enableExtensionsByDefault = false;
  emscripten_webgl_make_context_current(emscripten_webgl_create_context("#canvas", &wanted));
}

/// As CSS calls it.
std::string cursor_name() {
  switch (ImGui::GetMouseCursor()) {
    case ImGuiMouseCursor_None: return "none";
    case ImGuiMouseCursor_TextInput: return "text";
    case ImGuiMouseCursor_ResizeAll: return "move";
    case ImGuiMouseCursor_ResizeNS: return "ns-resize";
    case ImGuiMouseCursor_ResizeEW: return "ew-resize";
    case ImGuiMouseCursor_ResizeNESW: return "nesw-resize";
    case ImGuiMouseCursor_ResizeNWSE: return "nwse-resize";
    case ImGuiMouseCursor_Hand: return "pointer";
    default: return "default";
  }
}

}  // namespace

Page::Page(emscripten::val host, const std::shared_ptr<platform::PageFiles>& files)
    : host_(std::move(host)),
      app_(app::start_app({}, platform::page(host_, files))),
      input_(loop_.shell(), host_["isApple"].as<bool>()) {}

void Page::resize(double width, double height, double density, bool is_for_touch) {
  size_ = {width, height};
  if (painter_) painter_->forget();
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = to_imgui(size_ / density);
  io.DisplayFramebufferScale = to_imgui(Vec2{density, density});
  loop_.shell().prefer_touch(is_for_touch);
  loop_.wake();
}

void Page::frame(double now) {
  constexpr double shortest = 1e-4;
  ImGui::GetIO().DeltaTime = static_cast<float>(std::max(now - last_frame_, shortest));
  last_frame_ = std::max(now, last_frame_);
  loop_.frame(now, 1);
}

void Page::draw(double now) {
  frame(now);
  // ImGui takes one key in a frame, and an input method may replace a whole word at once.
  app::work_for_a_slice([&](Work) {
    if (!ImGui::GetIO().WantTextInput || !Loop::has_input()) return true;
    frame(now);
    return false;
  });
  if (painter_) {
    loop_.paint(*painter_, size_);
    for (const Rect& area : painter_->changed()) painter_->framebuffer().copy_to_window(area);
  }
  tell_host();
  tell_mirror(now);
}

void Page::answer(double now) {
  constexpr int most_frames = 6;
  for (int made = 0; made < most_frames && loop_.is_unsettled(); ++made) frame(now);
  loop_.wake();
  tell_host();
}

void Page::work(double now) {
  if (loop_.work(now)) host_.call<void>("setTitle", window_title(app_));
}

void Page::keep_work() { loop_.shell().controller().autosave(false); }

void Page::set_can_draw(bool can_draw) {
  painter_.reset();
  if (!can_draw) return;
  if (emscripten_webgl_get_current_context() == 0) start_webgl();
  painter_.emplace();
  loop_.wake();
}

void Page::tell_host() {
  const ImGuiPlatformImeData& typing = ImGui::GetCurrentContext()->PlatformImeData;
  emscripten::val view = emscripten::val::object();
  view.set("address", app::page_address(app_));
  view.set("embedded", app_.embedded);
  view.set("homework", app_.homework != nullptr);
  view.set("presenting", app_.presenting());
  view.set("cursor", cursor_name());
  view.set("typing", typing.WantTextInput);
  view.set("caretX", typing.InputPos.x);
  view.set("caretY", typing.InputPos.y);
  view.set("caretHeight", typing.InputLineHeight);
  host_.call<void>("show", view);
}

void Page::tell_mirror(double now) {
  constexpr double seconds_between_updates = 0.3;
  const bool more_frames_follow = loop_.next_frame() < now + seconds_between_updates;
  if (more_frames_follow && now < next_mirror_) return;
  next_mirror_ = now + seconds_between_updates;
  if (const auto json = mirror_.update(loop_.shell())) host_.call<void>("mirror", *json);
}

void Page::act(const std::string& json) {
  mirror_.act(loop_.shell(), json);
  loop_.wake();
}

std::string Page::moment_address() const { return app::moment_address(app_); }

void Page::open_link(const std::string& link) {
  // The place that was resumed has more than its address says, such as the step.
  if (link == app::page_address(app_) && !app_.embedded && app_.visit <= 1) return;
  perform([&](App& app) { app::open_link(app, link); });
}

void Page::open_file(const std::string& name) {
  loop_.shell().drop(platform::Path(platform::PageFiles::opened) / name);
  loop_.wake();
}

void Page::stop_presenting() {
  if (app_.presenting()) perform(std::bind_back(app::set_presenting, false));
}

void Page::complain(const std::string& text) {
  perform([&](App& app) { app.complain(text); });
}

void Page::perform(const app::Action& action) {
  app_.perform(action);
  loop_.wake();
}

}  // namespace hitbox::ui
