#pragma once

#include <string>

#include "app/app.hpp"
#include "app/sharing/link.hpp"

/// Links to what is on show, and opening them. An address is a link's fragment, with its `#`.
namespace hitbox::app {

/// The place on show without any changes, such as `#lesson=bounce-side&page=9` or `#contents`.
/// A page that was made to hold homework has none, and follows no link.
std::string page_address(const App& app);
/// All that is on show; or the place alone, if that is too much for a link.
std::string moment_address(const App& app);
/// The same, to be added to. Throws `Error`.
Link link_to_moment(const App& app);

/// Opens a whole address or a fragment; an empty one changes nothing. A page's address turns to
/// that page, and anything more is shown as a `Visit`. Whatever is wrong with it becomes a notice
/// on the nearest page.
void open_link(App& app, const std::string& link);
/// The same for one that was handed to the whole program, which never becomes embedded.
void open_link_whole(App& app, const std::string& link);
void open_copied_link(App& app);
inline bool is_visiting(const App& app) { return app.document.visit.has_value(); }
/// Goes from a visit to the same page with the user's own work.
void leave_visit(App& app);

/// Whether there is a whole program to open from an embedded one.
bool can_open_whole(const App& app);
void open_whole(App& app);

}  // namespace hitbox::app
