#include "app/actions/starters.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/actions/documents.hpp"
#include "app/actions/languages.hpp"
#include "base/say.hpp"

namespace hitbox::app {
namespace {

/// The page on which the learner has passed the task of writing this page's rule, if there is one.
std::optional<std::size_t> page_of_own_rule(const App& app) {
  const lesson::Setup& setup = app.setup();
  if (setup.edited || setup.page() == nullptr || !setup.page()->starter) return std::nullopt;
  for (std::size_t page = app.lesson().pages.size(); page-- > 0;) {
    const std::optional<lesson::Task>& task = app.lesson().pages[page].task;
    if (task && task->kind == lesson::TaskKind::Write && task->against == setup.rule_id &&
        task->function == setup.function() && app.progress.is_done(app.lesson(), *task)) {
      return page;
    }
  }
  return std::nullopt;
}

std::string starter_text(const App& app) {
  lesson::Setup setup = app.setup();
  setup.translation.reset();
  if (const auto page = page_of_own_rule(app))
    setup.edited = app.progress.code(lesson::Setup::of_page(app.course, setup.lesson, *page));
  return starter_library(app).game(setup);
}

}  // namespace

const tasks::StarterLibrary& starter_library(const App& app) {
  return tasks::library_for(app.setup().edited ? language_of_code(app) : app.settings.writes);
}

bool starter_is_own(const App& app) { return app.setup().is_altered() || page_of_own_rule(app); }

void save_starter(App& app) {
  std::string stem = app.lesson().id;
  std::ranges::replace(stem, '-', '_');
  save_text_as(app, "Save the game", fmt::format("{}_game{}", stem, starter_library(app).ending),
               starter_text(app));
}

void copy_starter(App& app) {
  app.platform.clipboard.copy(starter_text(app));
  app.inform(say("Copied the game. Paste it into a new {ending} file, and run that with {library}.",
                 "ending"_a = starter_library(app).ending,
                 "library"_a = starter_library(app).title));
}

}  // namespace hitbox::app
