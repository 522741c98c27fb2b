#pragma once

#include <optional>
#include <string>

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// Asks where the page is hosted, which a desktop needs to know to make links.
class SiteQuestion {
 public:
  /// Once it has ended, tells whether an address was given.
  std::optional<bool> draw(Context& context);

  std::string site;  ///< As typed so far.

 private:
  std::string fault_;
};

}  // namespace hitbox::ui
