#include "app/actions/links.hpp"

#include <fmt/format.h>

namespace hitbox::app {

std::string page_address(const App& app) {
  if (app.screen == Screen::Contents) return "#contents";
  return fmt::format("#lesson={}&page={}", app.lesson().id, app.setup().page_index.value_or(0) + 1);
}

bool can_open_whole(const App& app) { return app.embedded && app.platform.open_url; }

void open_whole(App& app) { app.platform.open_url(app.platform.site + page_address(app)); }

}  // namespace hitbox::app
