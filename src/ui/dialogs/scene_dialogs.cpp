#include "ui/dialogs/scene_dialogs.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "app/actions/bodies.hpp"
#include "app/actions/documents.hpp"
#include "app/files/folders.hpp"
#include "base/embedded.hpp"
#include "ui/widgets/dialog.hpp"

namespace hitbox::ui {
namespace {

void pair_of_numbers(const std::string& name, Vec2& pair, std::string_view first = "x",
                     std::string_view second = "y") {
  const auto field = [&](std::string_view part, double& value) {
    caption(part, quiet_text(13), px(12));
    ImGui::SameLine(0, px(3));
    number_field(fmt::format("{} {}", name, part), value, px(layout().is_narrow() ? 68 : 76));
  };
  form_label(name);
  field(first, pair.x);
  ImGui::SameLine();
  field(second, pair.y);
}

/// An empty `word` is the first choice, which is called `none`.
void word_picker(std::string_view name, std::string_view none, std::vector<std::string> words,
                 std::string& word) {
  words.insert(words.begin(), "");
  std::vector<Choice> choices{{std::string(none)}};
  for (const std::string& each : words | std::views::drop(1)) choices.push_back({each});
  std::size_t chosen = std::ranges::find(words, word) - words.begin();
  form_label(name);
  if (dropdown(fmt::format("{} picker", name), choices, chosen)) word = words[chosen];
}

std::vector<std::string> look_names() {
  std::vector<std::string> names{"ball"};
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path.starts_with("assets/sprites/")) {
      names.push_back(std::filesystem::path(file.path).stem().string());
    }
  }
  return names;
}

void draw_corners(std::vector<Vec2>& points) {
  for (std::size_t index = 0; index < points.size(); ++index) {
    const Vec2 halfway = (points[index] + points[(index + 1) % points.size()]) / 2;
    ImGui::PushID(static_cast<int>(index));
    pair_of_numbers(fmt::format("Corner {}", index + 1), points[index]);
    flow(2 * control_height() + px(8));
    const bool add = icon_button(Icon::Plus, {"add-corner", "Add a corner after this one"});
    ImGui::SameLine();
    const bool remove = icon_button(Icon::Minus, {"remove-corner", "Remove this corner"},
                                    {.enabled = points.size() > 3});
    ImGui::PopID();
    if (add) points.insert(points.begin() + index + 1, halfway);
    if (remove) points.erase(points.begin() + index);
  }
}

}  // namespace

void draw_save_question(Context& context) {
  const App& app = context.app();
  const bool is_game = app.save_question->is_about_game;
  const Dialog dialog(is_game ? "Save your game?" : "Save this scene?", {440, 0});
  if (!dialog) return;
  paragraph(fmt::format("{} has changes that are not saved.",
                        is_game
                            ? app.own_game->name()
                            : app::readable(app.document.file.value_or("").filename().string())));
  paragraph("Either way, they are kept in Earlier versions, in the Edit menu.", quiet_text(14));
  const std::optional<std::size_t> pressed =
      dialog_buttons({{"do-not-save", "Don't save"}, {"cancel", "Cancel"}, {"save", "Save"}});
  if (!pressed && !dialog.dismissed()) return;
  context.issue(app::answer_save_question,
                pressed ? static_cast<app::SaveAnswer>(*pressed) : app::SaveAnswer::Cancel);
}

void draw_titles_dialog(Context& context) {
  const Dialog dialog("Title and caption", {540, 0});
  if (!dialog) return;
  const App& app = context.app();
  paragraph("These are saved with the scene, and show on its slides.", quiet_text(14));
  std::string title = app.document.title;
  std::string words = app.document.caption;
  const lesson::Page* page = app.setup().page();
  ImGui::BeginGroup();
  form_label("Title");
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  bool changed =
      text_field("Title field", title, 0, page != nullptr ? page->title : app.lesson().title);
  form_label("Caption");
  changed = text_field("Caption field", words, 0, "The sentence of each step") || changed;
  ImGui::EndGroup();
  const bool by_key = entered();
  if (changed) context.issue(app::set_titles, title, words);
  if (dialog_buttons({{"done", "Done"}}) || by_key || dialog.dismissed())
    context.issue(app::close_popup);
}

void BodyDialog::draw(Context& context) {
  const scene::Body* selected = selected_body(context.app());
  if (selected == nullptr) return context.issue(app::close_popup);
  const Dialog dialog("Body", {420, 0});
  if (!dialog) return;
  if (!body_ || ImGui::IsWindowAppearing()) {
    body_ = *selected;
    grid_ = geometry::bounds(selected->shape).size();
    fault_.clear();
  }
  ImGui::BeginGroup();
  draw_form();
  ImGui::EndGroup();
  const bool by_key = entered();
  paragraph(fault_, {.size = 14, .color = theme().bad});
  const std::optional<std::size_t> pressed = dialog_buttons({{"cancel", "Cancel"}, {"ok", "OK"}});
  if (pressed == 1 || by_key) apply(context);
  if (pressed == 0 || dialog.dismissed()) context.issue(app::close_popup);
}

void BodyDialog::draw_form() {
  scene::Body& body = *body_;
  form_label("Name");
  text_field("Name field", body.name);
  form_label("Group");
  text_field("Group field", body.group, 0, "none");
  word_picker("Colour", "automatic", {scene::color_names.begin(), scene::color_names.end()},
              body.color);
  word_picker("Look", "plain", look_names(), body.look);
  pair_of_numbers("Velocity", body.velocity);
  if (std::holds_alternative<geometry::Sprite>(body.shape))
    pair_of_numbers("Size", grid_, "w", "h");
  if (auto* polygon = std::get_if<geometry::Polygon>(&body.shape)) draw_corners(polygon->points);
  form_label("");
  checkbox({"alive", "Alive"}, body.alive);
}

void BodyDialog::apply(Context& context) {
  scene::Body body = *body_;
  if (auto* sprite = std::get_if<geometry::Sprite>(&body.shape)) {
    if (std::min(grid_.x, grid_.y) < 1 || std::max(grid_.x, grid_.y) > scene::max_sprite_side) {
      fault_ = fmt::format("A sprite is from 1 to {} pixels a side.", scene::max_sprite_side);
      return;
    }
    sprite->pixels =
        app::resized(sprite->pixels, static_cast<int>(grid_.x), static_cast<int>(grid_.y));
  }
  if (const auto error = context.attempt(app::replace_body, body)) fault_ = error->message();
}

}  // namespace hitbox::ui
