#include "ui/panels/binding_strip.hpp"

#include <algorithm>
#include <utility>

#include <fmt/ranges.h>

#include "app/actions/documents.hpp"
#include "base/items.hpp"
#include "base/say.hpp"
#include "lesson/binding/notes.hpp"

namespace hitbox::ui {
namespace {

void draw_link_choice(Context& context, const lesson::Link& link,
                      const std::vector<std::string>& values, double name_width) {
  const std::vector<Choice> choices =
      transformed(values, [](const std::string& it) { return Choice{it}; });
  std::size_t chosen = find_index(values, link.value).value_or(0);
  caption(link.name + " ←", {figure::Face::Code, 13.5}, name_width);
  ImGui::SameLine();
  if (!dropdown("Binding of " + link.name, choices, chosen)) return;
  const lesson::Source& code = context.app().setup().code();
  context.issue(app::type_code,
                lesson::with_binding_note(code.text, link.name, values[chosen],
                                          script::syntax::language_of_file(code.file)));
}

/// As many to a line as fit, each whole.
void draw_links(const lesson::Binding& binding) {
  const TextStyle style{figure::Face::Code, 13.5};
  bool is_first = true;
  for (const lesson::Link& link : binding.links) {
    if (link.value == lesson::result_link) continue;
    const std::string text = link_text(link);
    const double width = text_size(text, style).x;
    if (!std::exchange(is_first, false)) flow(width);
    width > width_or_rest(0) ? paragraph(text, style) : label(text, style);
  }
}

}  // namespace

void BindingStrip::draw_choices(Context& context, const lesson::Binding& binding) const {
  const double name_width = width_or_rest(0) * 0.42;
  if (binding.functions.size() > 1)
    draw_link_choice(context, {std::string(lesson::function_link), binding.function},
                     binding.functions, name_width);
  for (const lesson::Link& link : binding.links)
    draw_link_choice(context, link, choices_for(link, context.app().setup().parameters()),
                     name_width);
}

void BindingStrip::draw(Context& context, Rect& area) {
  const std::shared_ptr<const lesson::Binding> binding = context.app().setup().binding();
  if (!binding) return;
  const Rect strip = cut_bottom(
      area, std::min(std::max<double>(height_, px(60)), area.h * (is_open_ ? 0.6 : 0.4)));
  rule_above(strip);
  const Panel panel("Binding", strip.grown(-1), {11, 5});
  const std::string_view word = is_open_ ? "Done" : "Change";
  caption(say("Running {function}", "function"_a = binding->function),
          bold_text(13.5, theme().accent), width_or_rest(0) - button_width(word) - px(12));
  align_right(button_width(word));
  if (button({"change-binding", word}, {.tooltip = "Choose what each name is given"}))
    is_open_ = !is_open_;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                      to_imgui(Vec2{px(is_open_ ? 6 : 18), px(is_open_ ? 4 : 2)}));
  is_open_ ? draw_choices(context, *binding) : draw_links(*binding);
  if (const std::string note = left_out_text(*binding); !note.empty())
    paragraph(note, quiet_text(13.5));
  ImGui::PopStyleVar();
  const double height = ImGui::GetCursorPosY() + px(8);
  if (std::exchange(height_, height) != height) surface().wake_in(0);
}

}  // namespace hitbox::ui
