#include "ui/driver.hpp"

#include <algorithm>
#include <utility>

#include <catch2/catch_test_macros.hpp>
#include <imgui_internal.h>

#include "app/actions/pages.hpp"
#include "support/paths.hpp"

namespace hitbox::test {

Driver::Driver(const lesson::Request& request, const std::filesystem::path& config, Vec2 size)
    : app_(app::start_app(request, sealable(on_disk(config.empty() ? folder_.path() : config)))) {
  ImGuiContext& context = *ImGui::GetCurrentContext();
  context.IO.BackendFlags |=
      ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
  context.ErrorCallbackUserData = &errors_;
  context.ErrorCallback = [](ImGuiContext*, void* errors, const char* message) {
    static_cast<std::vector<std::string>*>(errors)->emplace_back(message);
  };
  resize(size);
}

platform::Platform Driver::sealable(platform::Platform platform) {
  platform.copy_picture = [this, copy = platform.copy_picture](std::string png) {
    if (!sealed_) copy(std::move(png));
  };
  platform.open_url = [this](const std::string& url) { opened_url = url; };
  return platform;
}

const scene::Body& Driver::body(std::string_view name) const {
  const scene::Body* found = app_.workbench.scene().find(name);
  REQUIRE(found != nullptr);
  return *found;
}

std::string Driver::result() const { return script::repr(app_.workbench.run().result()); }

void Driver::frame(double seconds) {
  ImGui::GetIO().DeltaTime = static_cast<float>(seconds);
  if (sealed_) {
    app_.file_request.reset();
    app_.requests.clear();
    if (app_.popup == app::Popup::MarkFolder || app_.popup == app::Popup::Export) close_popup(app_);
  }
  shell_.frame();
  Work budget = 50'000'000;
  app_.platform.jobs->advance(budget);
  // What a renderer would do with the font atlas.
  for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
    const bool unwanted = texture->Status == ImTextureStatus_WantDestroy;
    texture->SetTexID(unwanted ? ImTextureID_Invalid : 1);
    texture->SetStatus(unwanted ? ImTextureStatus_Destroyed : ImTextureStatus_OK);
  }
  if (!errors_.empty()) FAIL("ImGui: " << errors_.front());
  if (ImGui::GetCurrentContext()->HoveredIdPreviousFrameItemCount > 1) {
    FAIL("the control under the pointer shares its id with another");
  }
}

void Driver::settle() {
  for (int calm = 0; calm < 2;) {
    const bool idle = ImGui::GetCurrentContext()->InputEventsQueue.empty() && !is_busy(app_);
    frame();
    calm = idle ? calm + 1 : 0;
  }
}

void Driver::resize(Vec2 size) {
  ImGui::GetIO().DisplaySize = ui::to_imgui(size);
  settle();
}

bool Driver::sees(std::string_view text) const {
  return std::ranges::any_of(ui::surface().landmarks(),
                             [&](const ui::Landmark& each) { return each.name.text == text; });
}

bool Driver::sees_part(std::string_view words) const {
  return std::ranges::any_of(ui::surface().landmarks(), [&](const ui::Landmark& each) {
    return each.name.text.contains(words);
  });
}

bool Driver::has(std::string_view id) const {
  return std::ranges::any_of(ui::surface().landmarks(),
                             [&](const ui::Landmark& each) { return each.name.id == id; });
}

Rect Driver::area_of(std::string_view id) const {
  const auto found = std::ranges::find_last_if(
      ui::surface().landmarks(), [&](const ui::Landmark& each) { return each.name.id == id; });
  if (found.empty()) FAIL("no control with the id \"" << id << "\" is showing");
  return found.front().area;
}

void Driver::move_to(Vec2 point) {
  ImGui::GetIO().AddMousePosEvent(static_cast<float>(point.x), static_cast<float>(point.y));
  frame();
}

void Driver::press_button() {
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, true);
  frame(1);  // Long enough after the last not to make a double click.
}

void Driver::release_button() {
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, false);
  settle();
}

void Driver::click_at(Vec2 point) {
  move_to(point);
  press_button();
  release_button();
}

void Driver::choose(app::Do command) {
  for (const app::CommandSection& section : app::command_sections()) {
    for (const app::CommandGroup& group : section.groups) {
      if (std::ranges::contains(group.commands, command, &app::Command::id))
        click(ui::menu_id(section.groups.front().commands.front().id));
    }
  }
  click(command);
}

void Driver::drag(Vec2 from, Vec2 to) {
  move_to(on_stage(from));
  press_button();
  move_to(on_stage(to));
  release_button();
}

void Driver::drag_body(std::string_view name, Vec2 by) {
  const Vec2 middle = geometry::bounds(body(name).shape).center();
  drag(middle, middle + by);
}

void Driver::wheel(double notches) {
  ImGui::GetIO().AddMouseWheelEvent(0, static_cast<float>(notches));
  settle();
}

void Driver::finger_down(Vec2 point) {
  frame(1);  // Long enough after the last not to make a double tap.
  ImGui::GetIO().AddMouseSourceEvent(ImGuiMouseSource_TouchScreen);
  shell_.set_fingers({finger_ = point});
  ImGui::GetIO().AddMousePosEvent(static_cast<float>(point.x), static_cast<float>(point.y));
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, true);
  frame();
  frame();
}

void Driver::finger_to(Vec2 point) {
  constexpr int steps = 4;
  const Vec2 from = finger_;
  for (int step = 1; step <= steps; ++step) {
    finger_ = from + (point - from) * step / steps;
    shell_.set_fingers({finger_});
    move_to(finger_);
  }
  frame(0.1);
}

void Driver::finger_up() {
  shell_.set_fingers({});
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, false);
  ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
  settle();
}

void Driver::tap_at(Vec2 point) {
  finger_down(point);
  finger_up();
}

void Driver::tap(std::string_view id) {
  for (int swipes = 0; swipes < 30; ++swipes) {
    const std::deque<ui::Landmark>& all = ui::outline().all();
    const auto found = std::ranges::find_last_if(
        all, [&](const ui::Landmark& each) { return each.name.id == id && !each.covered; });
    if (found.empty()) break;
    const ui::Landmark& control = found.front();
    if (control.visible.h >= std::min(control.area.h, 24.0))
      return tap_at(control.visible.center());
    const ImGuiWindow* window = ImGui::FindWindowByID(control.window);
    while (window->ScrollMax.y == 0 && window->ParentWindow != nullptr)
      window = window->ParentWindow;
    const Vec2 middle = ui::from_imgui(window->InnerClipRect.GetCenter());
    const double most = window->InnerClipRect.GetHeight() / 2;
    swipe(middle, middle + Vec2{0, control.area.y > middle.y ? -most : most});
  }
  FAIL("a finger cannot reach \"" << id << "\"");
}

void Driver::swipe(Vec2 from, Vec2 to) {
  finger_down(from);
  finger_to(to);
  finger_up();
}

void Driver::long_press(Vec2 point) {
  finger_down(point);
  frame(1);
  frame();
  finger_up();
}

void Driver::hold(ImGuiKeyChord modifiers, bool down) {
  for (const ImGuiKey modifier : {ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt}) {
    if ((modifiers & modifier) != 0) ImGui::GetIO().AddKeyEvent(modifier, down);
  }
}

void Driver::key(ImGuiKeyChord chord) {
  for (const bool down : {true, false}) {
    hold(chord, down);
    ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_), down);
    frame();
  }
  settle();
}

void Driver::type(const std::string& text) {
  ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
  settle();
}

void Driver::fill(std::string_view field, const std::string& text) {
  click(field);
  key(ImGuiMod_Ctrl | ImGuiKey_A);
  type(text);
}

void Driver::run(app::Do command) {
  REQUIRE(app::command(command).available(app_));
  app::run_command(app_, command);
  settle();
}

void Driver::run_with_file(app::Do command, const std::filesystem::path& path) {
  app::run_command(app_, command);
  REQUIRE(app_.file_request);
  std::exchange(app_.file_request, {})->then(path);
  settle();
}

lesson::Request scene_of(std::string lesson, std::vector<std::string> settings) {
  return {.lesson = std::move(lesson), .settings = std::move(settings)};
}

lesson::Request ball_and_brick() {
  return {.lesson = "bounce-side", .scene = source_path("tests/ui/scenes/ball-and-brick.toml")};
}

lesson::Request alien_and_shield() {
  const std::vector<lesson::Page> pages = lesson::Course().open("shield-erosion")->pages;
  const auto keeping = std::ranges::find(pages, lesson::DragMode::Keep, &lesson::Page::drag);
  return {.lesson = "shield-erosion",
          .page = static_cast<int>(keeping - pages.begin()) + 1,
          .scene = source_path("tests/ui/scenes/alien-and-shield.toml"),
          .rule = "erase-box"};
}

lesson::Request page_with(const std::string& lesson, lesson::TaskKind kind) {
  const lesson::LessonPointer opened = lesson::Course().open(lesson);
  const auto page = std::ranges::find_if(opened->pages, [kind](const lesson::Page& each) {
    return each.task && each.task->kind == kind;
  });
  REQUIRE(page != opened->pages.end());
  return {.lesson = lesson, .page = static_cast<int>(page - opened->pages.begin()) + 1};
}

}  // namespace hitbox::test
