#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "store/version.hpp"

/// The store's versions as the user knows them, and the way to get one back.
namespace hitbox::app {

enum class WorkKind { Code, Scene, Deck };

struct EarlierVersion {
  store::Version stored;
  WorkKind kind = WorkKind::Code;
  std::string title;  ///< A lesson's, or a file's name.
  std::string place;  ///< Such as "Page 9: Write it yourself".
  /// The page or rule that it was made for, with no scene, if its lesson is at hand.
  std::optional<lesson::Setup> home;
};

/// Gives the store all that is on the page, and opens the list.
void show_versions(App& app);
/// Newest first. The code that is on the page now, and the present deck, are left out.
std::vector<EarlierVersion> earlier_versions(const App& app);

/// Goes to where it was made and puts it back. What was there becomes an earlier version in its
/// turn. Throws `Error`, with nothing changed.
void get_back(App& app, const EarlierVersion& version);

/// The moment in the text of a scene's version, in the lesson that it should open in.
scene::SceneFile scene_of_version(const App& app, const EarlierVersion& version,
                                  const std::string& text);
void save_version_as(App& app, const EarlierVersion& version, const std::string& text);

/// "5 minutes ago"
std::string age_text(store::Time then, store::Time now);

}  // namespace hitbox::app
