#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ui/widgets/paint.hpp"

/// Controls in the program's own look. Each is one ImGui item at the cursor, so `SameLine`, tables
/// and `BeginDisabled` work as usual, and gives true when the user pressed or changed it. A `name`
/// that is a string is not shown, but is read to those who cannot see, unless a `form_label` stands
/// before it. Widths are in pixels; 0 fills the line.
namespace hitbox::ui {

void label(std::string_view text, const TextStyle& style = {});
/// `paint_text`, as a landmark.
void label_at(const Rect& area, std::string_view text, const TextStyle& style, double align = 0);
/// A label as high as a control, to stand beside one.
void caption(std::string_view text, const TextStyle& style = quiet_text(), double width = 0);
/// Starts a line of a form with its label.
void form_label(std::string_view text);
/// Text that wraps at the window's edge.
void paragraph(std::string_view text, const TextStyle& style = {});
/// A short word on a coloured ground.
void badge(std::string_view text, figure::Color color);
/// Explains the last item once the pointer has rested on it, or a finger has asked.
void tooltip(std::string_view text);

struct ButtonStyle {
  bool primary = false;  ///< Filled with the accent: the main action, or a switch that is on.
  bool enabled = true;
  std::string_view tooltip;
  Vec2 size;                    ///< Each 0 fits the content.
  std::optional<bool> checked;  ///< Only for a switch.
};

double control_height();
double button_width(std::string_view text);
bool button(const Name& name, const ButtonStyle& style = {});
/// Its text is its tooltip, unless the style has one.
bool icon_button(Icon icon, const Name& name, const ButtonStyle& style = {});
bool checkbox(const Name& name, bool& value);

/// The id of one of the choices of tabs, segments or a dropdown.
std::string choice_id(std::string_view name, std::size_t index);
/// Words side by side, the chosen one underlined.
bool tabs(std::string_view name, std::span<const std::string> titles, std::size_t& chosen);
double tabs_width(std::span<const std::string> titles);
/// Joined buttons, the chosen one filled.
bool segments(std::string_view name, std::span<const std::string> titles, std::size_t& chosen,
              double width = 0);
/// Round buttons that wrap, the chosen one filled.
bool chips(std::string_view name, std::span<const std::string> titles, std::size_t& chosen);

struct Choice {
  std::string title;
  std::string note;  ///< Shown small at the right.
  std::optional<figure::Color> note_color;
  std::string heading;  ///< Starts a section of the list.
  std::string id;       ///< Its title, if there is none.
};

/// A line of a list or a menu that can be clicked.
bool list_row(const Choice& choice, bool chosen, std::optional<Icon> icon = {});
/// `BeginPopup` and `EndPopup`, for a popup of `list_row`s.
bool begin_list(const char* id);
void end_list();
bool dropdown(std::string_view name, std::span<const Choice> choices, std::size_t& chosen,
              double width = 0);

/// `ImGui::BeginMenu`, which `ImGui::EndMenu` ends if it is open.
bool begin_menu(const Name& name, bool enabled = true);
struct MenuItemStyle {
  std::string key;
  std::optional<bool> checked;  ///< Only for a switch.
  bool enabled = true;
};
bool menu_item(const Name& name, const MenuItemStyle& style = {});

/// Whether its list is showing. Until then it needs only the chosen one of its choices.
bool is_dropped_down(std::string_view name);

struct SliderStop {
  std::size_t value = 0;
  std::string name;
};
/// A knob on a track, for a whole number from 0 to `last`. Any `stops` are in order and end at
/// `last`. They stand evenly apart, with their names under them.
bool slider(std::string_view name, std::size_t& value, std::size_t last, Vec2 size = {},
            std::span<const SliderStop> stops = {});
/// A scroll bar at the right of `area`, which shows part of something `height` high. The wheel
/// and a swipe work anywhere in the area.
bool scroller(const Rect& area, double height, double& scroll);
/// The strip in which it can be grabbed. A finger needs none.
double scroller_width();
void progress_bar(double share, double width = 0);

/// Changes `value` at each key that leaves a finite number in the field.
bool number_field(std::string_view name, double& value, double width);
bool text_field(std::string_view name, std::string& text, double width = 0,
                std::string_view hint = {});
/// A line of text that can be selected and copied, but not changed.
void selectable_text(std::string_view name, std::string text, double width);
/// Whether Enter has just been pressed in the field, or the group of them, before this call.
bool entered();

/// A figure as an item, `magnification` times its own size. Gives the area that it covers.
Rect picture(figure::Figure figure, double magnification = 1);

/// Space that can be pressed, for a control that paints itself.
struct Pressable {
  Rect area;
  bool pressed = false;
  bool hovered = false;
  bool held = false;
};
Pressable pressable(const Name& name, Vec2 size, Role role = Role::Button);
/// Says where the last control, a `Role::Slider`, stands. Gives where a request has put it.
std::optional<std::size_t> slider_stands(std::size_t now, std::size_t least, std::size_t most);

bool any_popup_open();
Vec2 pointer();
bool pointer_moved();
void move_cursor(Vec2 to);
/// The area of the last item.
Rect item_area();
/// `width`, or what is left of the line if that is 0.
double width_or_rest(double width);
/// Continues the line so that items `width` wide in all end at its right.
void align_right(double width);
/// Continues the line if an item this wide fits there, so that a row of controls wraps.
void flow(double width);

}  // namespace hitbox::ui
