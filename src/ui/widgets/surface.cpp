#include "ui/widgets/surface.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <imgui_internal.h>

#include "base/embedded.hpp"
#include "base/error.hpp"

namespace hitbox::ui {
namespace {

struct Typeface {
  std::string_view file;
  /// Ascent to descent, which is what ImGui calls a font's size, in ems.
  float height;
};

constexpr std::array<Typeface, 4> typefaces{{{"fonts/Ubuntu-M.ttf", 1.121F},
                                             {"fonts/Ubuntu-R.ttf", 1.121F},
                                             {"fonts/Ubuntu-B.ttf", 1.121F},
                                             {"fonts/SourceCodePro-Medium.ttf", 1.257F}}};

std::size_t typeface_index(figure::Face face) {
  switch (face) {
    case figure::Face::Medium: return 0;
    case figure::Face::Bold: return 2;
    case figure::Face::Code:
    case figure::Face::CodeBold: return 3;
    default: return 1;
  }
}

/// ImGui is a shared library with no asserts, and we read its structures.
ImGuiContext* checked_context() {
  if (!IMGUI_CHECKVERSION()) {
    throw Error("the Dear ImGui library is not the one that this program was built with");
  }
  return ImGui::CreateContext();
}

ImFont* add_font(std::string_view file, bool merge) {
  const std::string_view bytes = embedded_file(file);
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = merge;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                                    static_cast<int>(bytes.size()), 0, &config);
}

void set_colors(ImGuiStyle& style, const diagram::Theme& colors) {
  const auto set = [&](figure::Color color, std::initializer_list<ImGuiCol> uses) {
    for (const ImGuiCol use : uses) {
      style.Colors[use] = ImGui::ColorConvertU32ToFloat4(to_imgui(color));
    }
  };
  set(colors.ink, {ImGuiCol_Text, ImGuiCol_InputTextCursor});
  set(mixed(colors.quiet, colors.paper, 0.15), {ImGuiCol_TextDisabled});
  set(colors.paper, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_FrameBg, ImGuiCol_Button,
                     ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
  set(colors.panel, {ImGuiCol_TableHeaderBg, ImGuiCol_TableRowBgAlt});
  set(colors.border,
      {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
  set(mixed(colors.paper, colors.accent, 0.1), {ImGuiCol_HeaderHovered, ImGuiCol_ButtonHovered});
  set(mixed(colors.paper, colors.accent, 0.18),
      {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive});
  set(colors.accent, {ImGuiCol_CheckMark, ImGuiCol_NavCursor, ImGuiCol_DragDropTarget,
                      ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_TextLink});
  set(colors.accent.faded(0.3), {ImGuiCol_TextSelectedBg});
  set(mixed(colors.border, colors.quiet, 0.3), {ImGuiCol_ScrollbarGrab});
  set(colors.quiet, {ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  set({}, {ImGuiCol_ChildBg, ImGuiCol_MenuBarBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow});
  set({10, 16, 26, 110}, {ImGuiCol_ModalWindowDimBg});
}

/// ImGui tells only which modifiers are held at the end of a frame's input. So that a quick chord
/// keeps its own, a change of modifier that follows a press waits for the next frame.
void start_imgui_frame(ImGuiContext& context) {
  const auto is_modifier = [](const ImGuiInputEvent& event) {
    return event.Type == ImGuiInputEventType_Key && (event.Key.Key & ImGuiMod_Mask_) != 0;
  };
  ImVector<ImGuiInputEvent>& queue = context.InputEventsQueue;
  ImGuiInputEvent* split =
      std::find_if(std::ranges::find_if_not(queue, is_modifier), queue.end(), is_modifier);
  const std::vector<ImGuiInputEvent> waiting(split, queue.end());
  queue.shrink(static_cast<int>(split - queue.begin()));
  ImGui::NewFrame();
  for (const ImGuiInputEvent& event : waiting) queue.push_back(event);
}

void set_sizes(ImGuiStyle& style) {
  style.FontSizeBase = std::round(px(15) * typefaces[0].height);
  style.WindowPadding = {px(12), px(10)};
  style.FramePadding = {px(10), layout().touch ? (px(44) - style.FontSizeBase) / 2 : px(6)};
  style.ItemSpacing = {px(8), px(8)};
  style.ItemInnerSpacing = {px(6), px(6)};
  style.CellPadding = {px(8), px(4)};
  style.IndentSpacing = px(16);
  style.ScrollbarSize = px(layout().touch ? 9 : 11);
  style.ScrollbarRounding = style.FrameRounding = style.GrabRounding = px(6);
  style.ChildRounding = style.PopupRounding = px(8);
  style.WindowRounding = px(10);
  style.FrameBorderSize = style.PopupBorderSize = style.ChildBorderSize = px(1);
  style.WindowBorderSize = px(1);
  style.DisabledAlpha = 0.45F;
}

}  // namespace

Surface::Surface() : context_(checked_context()) {
  ImGuiIO& io = ImGui::GetIO();
  io.UserData = this;
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  io.ConfigInputTextCursorBlink = false;  // Blinking would keep an idle window drawing.
  io.ConfigDebugHighlightIdConflicts = false;
  for (std::size_t index = 0; index < typefaces.size(); ++index) {
    fonts_[index] = add_font(typefaces[index].file, false);
    add_font("fonts/DejaVuSans.ttf", true);
  }
}

Surface::~Surface() { ImGui::DestroyContext(context_); }

void Surface::begin_frame(diagram::ThemeName theme_name, const Layout& layout) {
  if (theme_name != theme_name_ || layout != layout_) {
    theme_name_ = theme_name;
    layout_ = layout;
    set_colors(ImGui::GetStyle(), theme());
    set_sizes(ImGui::GetStyle());
  }
  figures_.clear();
  wake_.reset();
  start_imgui_frame(*context_);
  touch_.begin_frame();
  outline_.begin_frame();
}

void Surface::end_frame() {
  ImGui::SetCurrentContext(context_);
  outline_.end_frame();
  if (outline_.is_answering()) wake_in(0);
  ImGui::Render();
}

Landmark& Surface::mark_item(Name name, Role role) {
  Landmark& marked =
      mark(std::move(name),
           Rect::between(from_imgui(ImGui::GetItemRectMin()), from_imgui(ImGui::GetItemRectMax())),
           role);
  marked.showing = ImGui::IsItemVisible() && !ImGui::GetCurrentWindowRead()->SkipItems;
  return marked;
}

void Surface::push_font(figure::Font font) const {
  const std::size_t index = typeface_index(font.face);
  ImGui::PushFont(fonts_[index],
                  std::round(static_cast<float>(font.size) * typefaces[index].height));
}

void Surface::show(PlacedFigure placed) {
  figures_.push_back(std::move(placed));
  ImGui::GetWindowDrawList()->AddCallback([](const ImDrawList*, const ImDrawCmd*) {},
                                          &figures_.back());
}

void Surface::wake_in(double seconds) { wake_ = std::min(wake_.value_or(seconds), seconds); }

const PlacedFigure* figure_shown_by(const ImDrawCmd& command) {
  return static_cast<const PlacedFigure*>(command.UserCallbackData);
}

Surface& surface() { return *static_cast<Surface*>(ImGui::GetIO().UserData); }

diagram::Style figure_style(double em) { return {surface().theme_name(), px(em)}; }

float px(double length) { return static_cast<float>(std::round(length * surface().scale())); }

}  // namespace hitbox::ui
