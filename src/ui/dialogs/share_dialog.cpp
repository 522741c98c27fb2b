#include "ui/dialogs/share_dialog.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "ui/widgets/dialog.hpp"

namespace hitbox::ui {
namespace {

/// Black on white in every theme, and in whole pixels, which is what cameras read best.
void qr_picture(const exports::QrCode& code, Vec2 room) {
  ImGui::Dummy(to_imgui(room));
  const int span = code.side + 2 * exports::QrCode::margin;
  const double unit = std::max(1.0, std::floor(std::min(room.x, room.y) / span));
  const Vec2 size{unit * span, unit * span};
  const Vec2 middle = item_area().center() - size / 2;
  const Vec2 corner{std::floor(middle.x), std::floor(middle.y)};
  surface().mark_text("A QR code of the link", {corner.x, corner.y, size.x, size.y});
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(to_imgui(corner), to_imgui(corner + size), IM_COL32_WHITE);
  for (int y = 0; y < code.side; ++y) {
    for (int x = 0; x < code.side; ++x) {
      if (!code.is_dark(x, y)) continue;
      const Vec2 at =
          corner +
          Vec2{x + 1.0 * exports::QrCode::margin, y + 1.0 * exports::QrCode::margin} * unit;
      list.AddRectFilled(to_imgui(at), to_imgui(at + Vec2{unit, unit}), IM_COL32_BLACK);
    }
  }
}

}  // namespace

void ShareDialog::draw(Context& context) {
  const App& app = context.app();
  if (last_frame_ + 1 < ImGui::GetFrameCount()) *this = {};
  last_frame_ = ImGui::GetFrameCount();
  if (showing_ == Showing::Site || site_of(app).empty()) return draw_site_question(context);
  if (std::exchange(is_stale_, false)) {
    offer_ = offer_to_share(app, choices_);
    code_ = offer_.address.empty() ? std::nullopt : exports::qr_code(offer_.address);
  }
  if (showing_ == Showing::LargeCode && code_) return draw_large_code(context);

  const Dialog dialog("Share", {720, 0});
  if (!dialog) return;
  const double side = std::min<double>(px(220), width_or_rest(0));
  const bool is_wide = code_ && width_or_rest(0) >= px(600);
  if (ImGui::BeginTable("Share columns", is_wide ? 2 : 1)) {
    ImGui::TableSetupColumn("Link", ImGuiTableColumnFlags_WidthStretch);
    if (is_wide)
      ImGui::TableSetupColumn("Code", ImGuiTableColumnFlags_WidthFixed, static_cast<float>(side));
    ImGui::TableNextColumn();
    draw_choices(context);
    draw_texts(context);
    ImGui::TableNextColumn();
    if (code_) draw_small_code(side);
    ImGui::EndTable();
  }
  if (is_stale_) surface().wake_in(0);
  if (dialog.dismissed()) context.issue(app::close_popup);
}

void ShareDialog::draw_site_question(Context& context) {
  if (!site_question_.draw(context)) return;
  showing_ = Showing::Link;
  is_stale_ = true;
  if (site_of(context.app()).empty()) context.issue(app::close_popup);
}

void ShareDialog::draw_choices(Context& context) {
  const App& app = context.app();
  std::size_t reach = choices_.whole_moment ? 0 : 1;
  is_stale_ |=
      segments("What to share", std::to_array<std::string>({"This moment", "Just this page"}),
               reach, width_or_rest(0));
  choices_.whole_moment = reach == 0;
  bool answer = app.attempt.shares_answer;
  if (choices_.whole_moment && can_share_answer(app) &&
      checkbox({"share-answer", "Show the answer"}, answer)) {
    context.attempt(app::share_answer, answer);
    is_stale_ = true;
  }
  if (!app.lesson().folder.empty())
    is_stale_ |= checkbox({"share-lesson", "Put the lesson in the link"}, choices_.with_lesson);
}

void ShareDialog::draw_texts(Context& context) {
  const App& app = context.app();
  if (!offer_.address.empty()) {
    draw_copyable(context, "Link", offer_.address, true);
    paragraph(offer_.about, quiet_text(14));
  }
  if (!choices_.with_lesson) paragraph("They must open the lesson's zip first.", quiet_text(14));
  if (!offer_.warning.empty()) paragraph(offer_.warning, {.size = 14, .color = theme().bad});
  if (offer_.address.empty()) return;
  ImGui::Spacing();
  paragraph("Just the stage and code, for your own web page");
  draw_copyable(context, "HTML to embed", offer_.html, false);
  if (!app.platform.site.empty()) return;
  ImGui::Spacing();
  if (button({"change-site", "Change the site…"})) {
    showing_ = Showing::Site;
    site_question_.site = app.settings.site;
  }
}

void ShareDialog::draw_copyable(Context& context, std::string_view name, const std::string& text,
                                bool primary) {
  const double width = button_width("Copied");
  selectable_text(name, text, width_or_rest(0) - width - px(8));
  ImGui::SameLine(0, px(8));
  if (button({primary ? "copy-link" : "copy-html", copied_ == text ? "Copied" : "Copy"},
             {.primary = primary, .size = {width, 0}})) {
    context.issue(app::copy_text, text);
    copied_ = text;
  }
  if (primary) ImGui::SetItemDefaultFocus();
}

void ShareDialog::draw_small_code(double side) {
  const double width = width_or_rest(0);
  qr_picture(*code_, {width, side});
  if (button({"large-code", "Show it to the class"}, {.size = {width, 0}}))
    showing_ = Showing::LargeCode;
}

void ShareDialog::draw_large_code(Context& context) {
  constexpr double whole_window = 100'000;
  constexpr std::size_t longest_to_type = 100;
  const Dialog dialog("Scan to open", {whole_window, whole_window});
  if (!dialog) return;
  const bool can_be_typed = offer_.address.size() <= longest_to_type;
  const double line = can_be_typed ? px(44) : 0;
  qr_picture(*code_, from_imgui(ImGui::GetContentRegionAvail()) - Vec2{0, line});
  if (can_be_typed) {
    const Rect above = item_area();
    TextStyle style = bold_text(28);
    while (style.size > 9 && text_size(offer_.address, style).x > above.w) --style.size;
    label_at({above.x, above.y + above.h, above.w, line}, offer_.address, style, 0.5);
  }
  if (dialog.dismissed()) context.issue(app::close_popup);
}

}  // namespace hitbox::ui
