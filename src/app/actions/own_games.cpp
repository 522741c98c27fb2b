#include "app/actions/own_games.hpp"

#include <utility>

#include "app/actions/documents.hpp"
#include "app/actions/games.hpp"
#include "app/actions/keeping.hpp"
#include "app/actions/pages.hpp"
#include "app/files/folders.hpp"
#include "app/files/overwriting.hpp"
#include "base/say.hpp"

namespace hitbox::app {
namespace {

/// In seconds. Half a word is not worth playing.
constexpr double pause_in_typing = 0.6;

replay::GameFile read_game(const GamePlace& place) {
  replay::GameFile file = replay::read_game_file(place.files, place.path);
  file.code.file = readable(place.path.filename().string());
  return file;
}

void tie_to_file(App& app, OwnGame& game, const platform::Path& path) {
  game.path = app.files().absolute(path);
  game.changed = app.files().look_at(path).changed;
  game.work = file_work(app.files(), path);
  remember_recent(app, path);
}

void begin_own_game(App& app, const replay::GameFile& file,
                    const std::optional<platform::Path>& path) {
  keep_own_game(app, true);
  app.own_game = std::make_unique<OwnGame>(OwnPlay(file, app.course), std::nullopt, file.code.text);
  OwnGame& game = *app.own_game;
  game.work = file_work(app.files(), platform::Path("/") / game.name());
  if (path) tie_to_file(app, game, *path);
  show_own_game(app);
  game.opening = app.visit;
  // Changes are the work's current text for as long as they are neither saved nor given up.
  const std::optional<std::string> unsaved = app.store->reread(game.work);
  if (unsaved) app.store->set(game.work, std::nullopt);
  if (unsaved && path && *unsaved != game.saved)
    app.inform(
        "Changes to this game that you had not saved are in Earlier versions, in the Edit menu.");
  if (!path) app.store->keep(game.work, game.saved);
}

void settle_game_changes(App& app) {
  keep_own_game(app, true);
  app.own_game->saved = app.own_game->code().text;
  app.store->set(app.own_game->work, std::nullopt);
}

void write_own_game(App& app, const platform::Path& path) {
  OwnGame& game = *app.own_game;
  overwrite_file(app.files(), *app.store, path, game.code().text);
  settle_game_changes(app);
  if (app.platform.is_page) return app.inform(say("Downloaded {file}.", "file"_a = game.name()));
  if (game.path != app.files().absolute(path)) {
    // One from a zip has its pictures with it.
    replay::GameFile file = read_game({app.platform.files, path});
    if (game.play.file().pictures) file.pictures = game.play.file().pictures;
    game.play.change(std::move(file), 0);
  }
  tie_to_file(app, game, path);
  app.inform(say("Saved {file}", "file"_a = readable(path.string())));
}

void change_game_code(OwnGame& game, std::string text, double delay) {
  replay::GameFile file = game.play.file();
  file.code.text = std::move(text);
  game.play.change(std::move(file), delay);
}

}  // namespace

void open_own_game(App& app, const GamePlace& place) {
  const auto path = place.files == app.platform.files ? std::optional(place.path) : std::nullopt;
  read_game(place);  // So that nothing is asked, if it cannot be read.
  after_saving_game(app, [=](App& same) { begin_own_game(same, read_game(place), path); });
}

void open_game_text(App& app, const std::string& text) {
  if (text.size() > megabyte) throw Error("That program is too long: the limit is 1 MB.");
  after_saving_game(app, [text](App& same) {
    const std::string_view ending = is_whole_game(text) ? game_ending(text) : ".py";
    begin_own_game(same, {{fmt::format("game{}", ending), text}}, std::nullopt);
  });
}

void close_own_game(App& app) {
  after_saving_game(app, [](App& same) {
    keep_own_game(same, true);
    same.own_game.reset();
    ++same.visit;
  });
}

void open_game_at(App& app, const platform::Path& path) {
  if (replay::is_game_file(path)) return open_own_game(app, {app.platform.files, path});
  const std::optional<GamePlace> place = find_game(app.platform.files, path);
  if (!place) throw Error({path.string()}, "this is not a game (.py, .js or .pde), and holds none");
  open_own_game(app, *place);
}

void choose_own_game(App& app) { ask_for_file(app, {.title = "Open your own game"}, open_game_at); }

void paste_own_game(App& app) {
  const std::string text = app.platform.clipboard.paste();
  if (is_whole_game(text)) return open_game_text(app, text);
  if (app.screen == Screen::Contents || shows_own_game(app))
    app.inform(
        "What you pasted is not a whole game: it has no pygame.display, and no draw function.");
}

bool can_open_code_as_game(const App& app) {
  return !app.homework && !app.embedded && app.setup().edited &&
         is_whole_game(app.setup().edited->text);
}

void show_own_game(App& app) {
  leave_work(app);
  pause_game(app);
  app.workbench.pause();
  app.workbench.grab({});
  app.pen = Pen::Away;
  app.own_game->is_on_show = true;
  app.screen = Screen::Lesson;
  if (app.notice && !app.notice->fault) app.notice.reset();
  ++app.visit;
}

void put_own_game_away(App& app) {
  if (!app.own_game) return;
  keep_own_game(app, true);
  app.own_game->is_on_show = false;
}

void type_game_code(App& app, std::string text) {
  OwnGame& game = *app.own_game;
  const std::optional<std::string> before = game.erasure.follow(game.code().text, text);
  if (before && *before != game.saved) app.store->keep(game.work, *before);
  change_game_code(game, std::move(text), pause_in_typing);
}

void replace_game_code(App& app, std::string text) {
  keep_own_game(app, true);
  change_game_code(*app.own_game, std::move(text), 0);
}

void after_saving_game(App& app, Action then) {
  if (!app.own_game || !app.own_game->has_unsaved_changes()) return then(app);
  app.save_question = {std::move(then), true};
}

void save_own_game(App& app, Action then) {
  const auto save = [then = std::move(then)](App& same, const platform::Path& path) {
    write_own_game(same, path);
    if (then) same.perform(then);
  };
  const OwnGame& game = *app.own_game;
  if (app.platform.is_page)
    return save(app, app.files().known_folders().front().path / game.name());
  if (game.path) return save(app, platform::Path(*game.path));
  ask_for_file(app,
               {FileRequest::Purpose::Save, "Save your game",
                platform::Path(game.name()).extension().string(), game.name()},
               save);
}

void leave_game_unsaved(App& app, const Action& then) {
  OwnGame& game = *app.own_game;
  keep_own_game(app, true);
  app.store->set(game.work, std::nullopt);
  change_game_code(game, game.kept = game.saved, 0);
  then(app);
}

void keep_own_game(App& app, bool leaves) {
  if (!app.own_game) return;
  OwnGame& game = *app.own_game;
  if (game.kept != game.code().text) {
    game.kept = game.code().text;
    app.store->set(game.work, game.has_unsaved_changes() ? std::optional(game.kept) : std::nullopt);
  }
  if (leaves) app.store->leave(game.work);
}

bool reread_own_game(App& app) {
  if (!shows_own_game(app) || !app.own_game->path || app.platform.is_page) return false;
  OwnGame& game = *app.own_game;
  const platform::FileFacts facts = app.files().look_at(*game.path);
  // Some editors remove a file for a moment as they save it.
  if (facts.kind != platform::FileKind::File) return false;
  if (std::exchange(game.changed, facts.changed) == facts.changed) return false;
  replay::GameFile file = read_game({app.platform.files, *game.path});
  if (file.code.text == game.saved) return false;
  const bool had_changes = game.has_unsaved_changes() && game.code().text != file.code.text;
  settle_game_changes(app);
  game.saved = game.kept = file.code.text;
  game.play.change(std::move(file), 0);
  if (had_changes) {
    app.complain(
        say("{file} was saved by another program, and has been read again. The changes "
            "that you had made here are in Earlier versions, in the Edit menu.",
            "file"_a = game.name()));
  }
  return true;
}

void pick_shape(App& app, std::optional<replay::ShapeId> shape) { app.own_game->play.pick(shape); }

void hold_input(App& app, const device::Input& input) {
  if (app.own_game) app.own_game->play.hold(input);
}

void explain_finding(App& app, const replay::Finding& finding) {
  app.own_game->is_editing = false;
  app.own_game->play.ask(finding.tested_in, finding.shapes);
}

void open_lesson_for(App& app, replay::Finding::Kind kind) {
  const lesson::Setup setup = replay::lesson_for(app.course, kind);
  after_saving(app, [setup](App& same) { show_page_as_left(same, setup); });
}

void send_pair_to_lesson(App& app) {
  const OwnGame& game = *app.own_game;
  const Inquiry& inquiry = *game.play.inquiry();
  const std::optional<lesson::Setup> setup = replay::pair_in_lesson(*inquiry.answer, inquiry.step);
  if (!setup) return app.inform("No lesson tests shapes of these two kinds.");
  lesson::Opened opened{*setup, scene::SceneFile()};
  opened.saved->caption = say("From frame {n} of {game}. Press Your game to go back.",
                              "n"_a = inquiry.frame, "game"_a = game.name());
  after_saving(app, [opened](App& same) { show_page(same, opened); });
}

}  // namespace hitbox::app
