#include "app/actions/languages.hpp"

#include <utility>

#include "app/actions/attempts.hpp"
#include "app/actions/keeping.hpp"
#include "base/items.hpp"
#include "base/say.hpp"
#include "reading/view_context.hpp"
#include "views/listing.hpp"

namespace hitbox::app {
namespace {

/// A rule that is only being read stays in Python, which has every view.
views::Language language_to_start_from(const App& app) {
  if (app.setup().edited) return language_of_code(app);
  return app.editing || has_code_task(app.setup()) ? app.settings.writes : views::Language::Python;
}

lesson::Source translated(lesson::Setup setup, views::Language language) {
  setup.course = setup.course.as_shipped();
  setup.edited.reset();
  setup.translation.reset();
  const script::Program program = setup.program();
  return views::translated_source(program.module(), language,
                                  reading::view_context(setup, program));
}

}  // namespace

views::Language language_of_code(const App& app) {
  return written_languages.at(std::to_underlying(app.setup().language()));
}

void write_in(App& app, views::Language language) {
  app.settings.writes = language;
  if (language != views::Language::Python ||
      std::ranges::contains(written_languages, app.settings.language))
    choose_language(app, language);
  if (app.setup().edited && language_of_code(app) != language && !app.setup().playing_answer() &&
      !app.shows_own_game()) {
    const std::string_view earlier = views::language_title(language_of_code(app));
    leave_code(app);
    app.document.code_file.reset();
    app.workbench.set_code(std::nullopt);
    app.inform(say("Your {language} for this page is kept in Earlier versions, in the Edit menu.",
                   "language"_a = earlier));
  }
  follow_language(app);
}

void follow_language(App& app) {
  const lesson::Setup& setup = app.setup();
  const views::Language wanted = language_to_start_from(app);
  const auto language =
      static_cast<script::syntax::Language>(*find_index(written_languages, wanted));
  const lesson::Translation* held = setup.translation.get();
  if (wanted == views::Language::Python) {
    if (held != nullptr) app.workbench.translate(nullptr);
    return;
  }
  if (held != nullptr && held->original == &setup.original_code() && held->language == language)
    return;
  lesson::Translation made{&setup.original_code(), language, setup.original_code()};
  try {
    made.code = translated(setup, wanted);
  } catch (const Error&) {
    if (!setup.edited)
      app.inform(say("This page's code cannot be put in {language}, so it is in Python.",
                     "language"_a = views::language_title(wanted)));
  }
  app.workbench.translate(std::make_shared<lesson::Translation>(std::move(made)));
}

}  // namespace hitbox::app
