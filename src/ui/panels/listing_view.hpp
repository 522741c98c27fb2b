#pragma once

#include <optional>
#include <tuple>

#include "diagram/listing.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The code with its values, which can be scrolled, hovered over and clicked to run to a line.
class ListingView {
 public:
  /// One that does not `lead` follows another's steps, and takes no clicks.
  explicit ListingView(const char* name, bool leads = true) : name_(name), leads_(leads) {}

  void draw(Context& context, const reading::Moment& moment, const Rect& area,
            const diagram::Style& style);

 private:
  void handle_pointer(Context& context, const diagram::Listing& listing, const Rect& area) const;

  const char* name_;
  bool leads_;
  diagram::CodeMemo memo_;
  /// Where the user has scrolled to. It holds until they step, or the lines are laid out anew.
  std::optional<double> scroll_;
  std::size_t visit_ = 0;
  std::size_t step_ = 0;
  std::tuple<Vec2, double, views::Language> layout_;
};

/// The size of code at which a rule's lines fit across `width` pixels, within reason.
diagram::Style code_style(double width);

}  // namespace hitbox::ui
