#include "app/actions/exports.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/actions/documents.hpp"
#include "app/actions/games.hpp"
#include "app/exporting/recording.hpp"
#include "base/assert.hpp"
#include "base/words.hpp"

namespace hitbox::app {
namespace {

void open_plan(App& app, SlideSource source, std::string name) {
  app.preview.set_source(std::move(source));
  app.preview.blank();
  ExportPlan& plan = app.export_plan;
  plan.options.content = Content::Moment;
  plan.options.style.theme = app.settings.theme;
  plan.options.style.language = app.settings.language;
  plan = {plan.options, plan.format, plan.own_size, plan.folder, std::move(name)};
  if (!app.files().is_folder(plan.folder)) plan.folder = app.files().known_folders().front().path;
  app.popup = Popup::Export;
}

std::size_t files_in_the_way(const App& app, const platform::Path& path) {
  return std::ranges::count_if(
      exports::output_paths(path, app.preview.count()),
      [&](const platform::Path& each) { return app.files().exists(each); });
}

void start_export(App& app, const platform::Path& path) {
  const exports::Sequence* slides = app.preview.slides(app.export_plan.recipe());
  HITBOX_ASSERT(slides != nullptr);
  app.exporter.start_export(path, *slides);
  close_popup(app);
}

/// With the learner's edits, as on screen.
SlideSource deck_source(const App& app) {
  const lesson::Course course =
      shows_own_game(app) ? app.course : subject_on_screen(app).shot.moment.run->setup().course;
  return slide_source(course, app.deck.slides(), app.platform.jobs->threads());
}

Subject own_game_on_screen(const App& app) {
  const OwnPlay& play = app.own_game->play;
  Subject subject = play.explanation() == nullptr
                        ? own_game_subject(play.game(), {.screen = play.sight()}, play.speed)
                        : explanation_subject(play.game(), play.sight(), *play.explanation(),
                                              listed_moment(app).step);
  subject.theme = app.settings.theme;
  subject.language = app.language();
  return subject;
}

std::string export_name(const App& app, const Subject& subject) {
  if (shows_own_game(app)) return platform::Path(app.own_game->name()).stem().string();
  return subject.shot.moment.run->setup().lesson->id;
}

std::vector<Content> contents_of(const Subject& subject) {
  std::vector<Content> contents{Content::Moment};
  if (subject.recording) contents.push_back(Content::Play);
  if (subject.shot.moment.run)
    contents.append_range(std::array{Content::KeySteps, Content::Steps, Content::Range});
  if (!subject.shot.screen) contents.append_range(std::array{Content::Lesson, Content::Worksheet});
  return contents;
}

}  // namespace

Subject subject_on_screen(const App& app) {
  if (shows_own_game(app)) return own_game_on_screen(app);
  const bool map = app.show_map && !app.workbench.hidden && !shows_game(app);
  Subject subject{present_shot(app), app.settings.theme, app.settings.language, map};
  if (app.presenting() && app.stage_only && !shows_game(app))
    subject.layout = diagram::Layout::Stage;
  if (shows_field(app)) add_play(subject, app.game->play, app.game->options);
  if (is_inspecting(app))
    subject.shot = {app.game->inspection()->moment(), app.game->inspection()->collision.view()};
  return subject;
}

void copy_picture(App& app) { app.exporter.copy_picture(subject_on_screen(app)); }

void save_screenshot(App& app, const figure::Image& image) {
  const std::string name = shows_own_game(app) ? export_name(app, {}) : app.lesson().id;
  app.exporter.save_screenshot(image, "hitbox-" + name + ".png");
}

void plan_export(App& app) {
  const Subject subject = subject_on_screen(app);
  const judge::Run* run = subject.shot.moment.run.get();
  open_plan(app, slide_source(subject, app.platform.jobs->threads()), export_name(app, subject));
  ExportPlan& plan = app.export_plan;
  plan.contents = contents_of(subject);
  if (plan.format == exports::Format::Gif && plan.contents.size() > 1)
    plan.options.content = plan.contents[1];  // It moves.
  if (run != nullptr) plan.lesson = run->setup().lesson;
  plan.is_of_own_game = subject.shot.screen.has_value();
  plan.options.style.language = subject.language;
  if (run == nullptr && plan.options.style.layout == diagram::Layout::Code)
    plan.options.style.layout = diagram::Layout::Slide;
  plan.has_own_title = !subject.shot.title.empty();
  plan.options.worksheet.tasks.clear();
  if (app.presenting()) plan.options.style.layout = subject.layout;
  plan.step_count = run != nullptr ? run->step_count() : 0;
  plan.options.first = std::min<std::size_t>(1, plan.step_count);
  plan.options.last = std::min(plan.step_count, exports::most_slides);
  plan.options.question = subject.shot.moment.hidden;
  plan.options.style.map = subject.map;
}

void export_steps(App& app) {
  plan_export(app);
  app.export_plan.submit_all_steps();
}

void change_plan(App& app, const ExportPlan& plan) { app.export_plan = plan; }

void choose_export_folder(App& app) {
  ask_for_file(app,
               {.purpose = FileRequest::Purpose::Folder,
                .title = "Choose a folder to export to",
                .folder = app.export_plan.folder},
               [](App& same, const platform::Path& folder) { same.export_plan.folder = folder; });
}

void go_on_exporting(App& app) {
  ExportPlan& plan = app.export_plan;
  if (app.popup != Popup::Export || plan.phase != ExportPlan::Phase::Submitted) return;
  const exports::Sequence* slides = app.preview.slides(plan.recipe());
  if (app.exporter.is_exporting() || (slides == nullptr && !app.preview.failed(plan.recipe())))
    return;
  plan.phase = ExportPlan::Phase::Choosing;
  if (slides == nullptr || slides->count > exports::most_slides) return;

  const platform::Files& files = app.files();
  const platform::Path path = plan.path(files);
  if (typed_path(files, plan.folder, plan.name) == typed_path(files, plan.folder, "")) {
    plan.problem = "Give the file a name.";
  } else if (!files.is_folder(path.parent_path())) {
    plan.problem = fmt::format("There is no folder {}.", path.parent_path().string());
  } else {
    plan.clashes = files_in_the_way(app, path);
    if (plan.clashes == 0) return start_export(app, path);
    plan.phase = ExportPlan::Phase::Confirming;
  }
}

void confirm_export(App& app, bool replace) {
  const platform::Path path = app.export_plan.path(app.files());
  const auto is_taken = [&](const platform::Path& other) {
    return files_in_the_way(app, other) > 0;
  };
  start_export(app, replace ? path : free_path(path, is_taken));
}

void cancel_export(App& app) {
  if (app.exporter.is_exporting()) app.exporter.cancel_export();
}

void add_to_deck(App& app) {
  app.deck.add(deck_slide(subject_on_screen(app)));
  app.deck.choose(app.deck.slides().size() - 1);
  app.inform(fmt::format("Added to the deck, which has {}.",
                         counted(std::ssize(app.deck.slides()), "slide")));
}

void show_deck(App& app) {
  app.deck.refresh();
  app.preview.blank();
  app.preview.set_source(deck_source(app));
  app.popup = Popup::Deck;
}

void open_deck(App& app, const platform::Path& path) {
  const Deck before = app.deck.slides();
  app.deck.open(path);
  app.deck.choose(0);
  app.preview.set_source(deck_source(app));
  if (!before.empty() && before != app.deck.slides())
    app.inform("The deck that you had is kept in Earlier versions, in the Edit menu.");
}

void choose_deck_to_open(App& app) {
  ask_for_file(app, {.title = "Open a deck", .extension = std::string(deck_extension)}, open_deck);
}

void save_deck_as(App& app) {
  const std::string extension(deck_extension);
  FileRequest request{FileRequest::Purpose::Save, "Save the deck", extension,
                      app.deck.name() + extension};
  request.warning = std::bind_front(&WorkingDeck::warning_for, &app.deck);
  ask_for_file(app, request, [](App& same, const platform::Path& path) {
    same.deck.save(path);
    same.inform("Saved " + readable(path.string()));
  });
}

void plan_deck_export(App& app) {
  open_plan(app, deck_source(app), app.deck.name());
  app.export_plan.format = exports::Format::Pptx;
}

void preview_slides(App& app, const Deck& slides) {
  app.preview.blank();
  app.preview.set_source(slide_source(app.course, slides, app.platform.jobs->threads()));
}

void choose_slide(App& app, std::size_t index) { app.deck.choose(index); }

void move_slide(App& app, int direction) {
  Deck slides = app.deck.slides();
  const std::size_t from = app.deck.chosen();
  std::swap(slides.at(from), slides.at(from + direction));
  change_deck(app, slides);
  app.deck.choose(from + direction);
}

void edit_slide(App& app, const DeckSlide& slide, bool goes_on) {
  Deck slides = app.deck.slides();
  slides.at(app.deck.chosen()) = slide;
  goes_on ? app.deck.amend(std::move(slides)) : app.deck.change(std::move(slides));
  app.preview.set_source(deck_source(app));
}

void remove_slide(App& app) {
  Deck slides = app.deck.slides();
  HITBOX_ASSERT(!slides.empty());
  slides.erase(slides.begin() + static_cast<std::ptrdiff_t>(app.deck.chosen()));
  change_deck(app, slides);
}

void change_deck(App& app, const Deck& slides) {
  app.deck.change(slides);
  app.preview.set_source(deck_source(app));
}

void undo_deck_change(App& app) {
  app.deck.undo();
  app.preview.set_source(deck_source(app));
}

}  // namespace hitbox::app
