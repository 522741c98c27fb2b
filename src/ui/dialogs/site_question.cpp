#include "ui/dialogs/site_question.hpp"

#include "app/actions/sharing.hpp"
#include "ui/widgets/dialog.hpp"

namespace hitbox::ui {

std::optional<bool> SiteQuestion::draw(Context& context) {
  const Dialog dialog("Where is Hitbox Lab hosted?", {520, 0});
  if (!dialog) return std::nullopt;
  paragraph(
      "Links open Hitbox Lab in a browser. Give the address of the copy that your class uses.");
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  text_field("Site address", site, 0, "https://example.org/hitbox/");
  const bool by_key = entered();
  if (fault_.empty()) {
    paragraph("It is kept with your settings.", quiet_text(14));
  } else {
    paragraph(fault_, {.size = 14, .color = theme().bad});
  }
  const auto pressed = dialog_buttons({{"cancel", "Cancel"}, {"ok", "OK"}});
  if (pressed == 0U || dialog.dismissed()) return false;
  if (!pressed && !by_key) return std::nullopt;
  const std::optional<Error> error = context.attempt(app::set_site, site);
  fault_ = error ? error->message() : "";
  return error ? std::nullopt : std::optional(true);
}

}  // namespace hitbox::ui
