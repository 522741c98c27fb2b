#pragma once

#include <map>
#include <string>

#include "app/actions/documents.hpp"
#include "app/actions/pages.hpp"
#include "app/commands/controller.hpp"
#include "scene/scene.hpp"

namespace hitbox::test {

/// Lets runs, marking and errands end, and stores what is due.
inline void come_to_rest(app::App& app) {
  do {
    finish(*app.platform.jobs);
  } while (app::tick(app, 0) == 0 || app.errand);
  app::autosave(app);
}

inline void set_in_scene(app::App& app, const std::string& setting) {
  app.workbench.edit_scene([&](scene::Scene& scene) { scene::apply_setting(scene, setting); });
  come_to_rest(app);
}

inline std::string notice_in(const app::App& app) { return app.notice ? app.notice->text : ""; }

/// The texts of the stored files whose names start with `folder`.
inline std::map<std::string, std::string> stored_in(const platform::Platform& place,
                                                    const std::string& folder = "") {
  const store::Storage storage(place);
  std::map<std::string, std::string> texts;
  for (const store::StoredFile& file : storage.list(folder))
    texts[file.name] = storage.read(file.name).value_or("");
  return texts;
}

inline bool has_version_with(const app::App& app, std::string_view words) {
  return std::ranges::any_of(app.store->versions(), [&](const store::Version& version) {
    return app.store->text_of(version).contains(words);
  });
}

}  // namespace hitbox::test
