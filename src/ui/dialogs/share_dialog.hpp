#pragma once

#include <optional>
#include <string>

#include "app/actions/sharing.hpp"
#include "export/qr_code.hpp"
#include "ui/dialogs/site_question.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// A link to what is on show, its QR code, and the HTML that embeds it.
class ShareDialog {
 public:
  void draw(Context& context);

 private:
  enum class Showing { Link, Site, LargeCode };

  void draw_site_question(Context& context);
  void draw_choices(Context& context);
  void draw_texts(Context& context);
  void draw_copyable(Context& context, std::string_view name, const std::string& text,
                     bool primary);
  void draw_small_code(double side);
  void draw_large_code(Context& context);

  int last_frame_ = -2;
  Showing showing_ = Showing::Link;
  app::ShareChoices choices_;
  bool is_stale_ = true;
  app::Offer offer_;
  std::optional<exports::QrCode> code_;
  std::string copied_;
  SiteQuestion site_question_;
};

}  // namespace hitbox::ui
