#pragma once

#include <string>

#include "app/app.hpp"

/// What the Share dialog offers.
namespace hitbox::app {

struct ShareChoices {
  bool whole_moment = true;
  bool with_lesson = true;  ///< If it is a teacher's own.
};

struct Offer {
  std::string address;  ///< Empty if there can be none.
  std::string html;
  std::string about;    ///< What whoever opens it will see.
  std::string warning;  ///< What it is too long for, if anything.
};

/// The page's own, or else the one in the settings. Empty until the user has said.
const std::string& site_of(const App& app);
/// Throws `Error`.
void set_site(App& app, const std::string& typed);

Offer offer_to_share(const App& app, const ShareChoices& choices);
/// Whether the page asks for a prediction, and its answer is on show.
bool can_share_answer(const App& app);
void share_answer(App& app, bool shared);

void copy_text(App& app, const std::string& text);

}  // namespace hitbox::app
