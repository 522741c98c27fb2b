#include <utility>

#include "app/actions/attempts.hpp"
#include "app/actions/bodies.hpp"
#include "app/actions/documents.hpp"
#include "app/actions/earlier_versions.hpp"
#include "app/actions/keeping.hpp"
#include "app/actions/languages.hpp"
#include "app/actions/pages.hpp"
#include "app/actions/presenting.hpp"
#include "app/commands/sections.hpp"

namespace hitbox::app {
namespace {

using geometry::ShapeKind;

bool has_selection(const App& app) { return selected_body(app) != nullptr; }

Condition selection_is(ShapeKind kind) {
  return [kind](const App& app) {
    return has_selection(app) && geometry::kind_of(selected_body(app)->shape) == kind;
  };
}

bool is_editing(const App& app) {
  if (!shows_own_game(app)) return app.editing;
  return is_inspecting(app) && app.own_game->is_editing;
}

bool can_edit(const App& app) { return app.screen == Screen::Lesson; }

void toggle_editing(App& app) {
  if (shows_own_game(app)) {
    app.own_game->is_editing = !is_editing(app);
    if (!app.own_game->is_editing) return;
    app.settings.show_code = true;
    pause_game(app);
    return app.requests.push_back(Request::FocusEditor);
  }
  app.editing = !app.editing;
  if (app.editing) app.requests.push_back(Request::FocusEditor);
  app.workbench.compare_with({});
}

void choose_picture(App& app) {
  ask_for_file(app, {.title = "Import a PNG as a sprite", .extension = ".png"}, import_sprite);
}

/// Leaves the innermost thing that the user is in. It never quits or discards.
void escape(App& app) {
  if (app.notice && app.notice->fault) return app.notice.reset();
  if (std::exchange(app.pen, Pen::Away) != Pen::Away || std::exchange(app.shows_numbers, false))
    return;
  if (app.homework && !on_page(app)) return;
  if (app.screen != Screen::Lesson) return set_presenting(app, false);
  if (std::exchange(app.workbench.hand, Hand::Free) != Hand::Painting) app.workbench.select({});
}

void toggle_painting(App& app) {
  app.workbench.hand = app.workbench.painting() ? Hand::Free : Hand::Painting;
}

void undo_change(App& app) {
  // One undo takes a whole spell of typing, and redo ends with the visit.
  if (!app.workbench.can_redo()) leave_work(app);
  keep_work(app);
  app.workbench.undo();
  forget_answer(app);
}

void redo_change(App& app) {
  keep_work(app);
  app.workbench.redo();
  forget_answer(app);
}

void reset_scene(App& app) {
  leave_scene(app);
  app.workbench.reset();
  forget_answer(app);
}

CommandGroup history_commands() {
  return {{repeating({Do::Undo, "Undo", "Ctrl+Z", undo_change, on_page,
                      of_workbench(&Workbench::can_undo)}),
           repeating({Do::Redo, "Redo", "Ctrl+Y Ctrl+Shift+Z", redo_change, on_page,
                      of_workbench(&Workbench::can_redo)}),
           {Do::Reset, "Reset the scene", "R", reset_scene, on_stage,
            of_workbench(&Workbench::can_reset)},
           {Do::EarlierVersions, "Earlier versions…", "Ctrl+H", show_versions, anywhere}}};
}

CommandGroup code_commands() {
  const auto can_restore = [](const App& app) {
    return app.setup().edited && !app.setup().playing_answer();
  };
  const auto can_mark = [](const App& app) {
    return has_code_task(app.setup()) && !app.attempt.marking;
  };
  return {{{Do::EditCode, "Edit the code", "F2", toggle_editing, can_edit, nullptr, is_editing},
           {Do::RestoreCode, "Restore the original code", "", restore_code, on_page, can_restore},
           {Do::CopyCode, "Copy the code", "", copy_code, on_page},
           {Do::MarkCode, "Check my code", "Ctrl+Enter Ctrl+KeypadEnter", start_marking, on_page,
            can_mark}}};
}

CommandGroup writing_commands() {
  const auto writing = [](Do id, views::Language language) {
    return Command{id,
                   views::language_title(language),
                   "",
                   std::bind_back(write_in, language),
                   on_page,
                   nullptr,
                   [language](const App& app) { return app.settings.writes == language; }};
  };
  return {{writing(Do::WriteInPython, views::Language::Python),
           writing(Do::WriteInJavaScript, views::Language::JavaScript),
           writing(Do::WriteInJava, views::Language::Java)},
          "Write in"};
}

CommandGroup adding_commands() {
  const auto adding = [](Do id, std::string_view title, ShapeKind kind) {
    return Command{id, title, "", std::bind_back(add_body, kind), on_page};
  };
  return {{adding(Do::AddPoint, "Point", ShapeKind::Point),
           adding(Do::AddBox, "Box", ShapeKind::Box),
           adding(Do::AddCircle, "Circle", ShapeKind::Circle),
           adding(Do::AddSegment, "Segment", ShapeKind::Segment),
           adding(Do::AddPolygon, "Polygon", ShapeKind::Polygon),
           adding(Do::AddSprite, "Sprite", ShapeKind::Sprite),
           {Do::ImportSprite, "Sprite from a PNG…", "", choose_picture, on_page}},
          "Add a body"};
}

CommandGroup building_commands() {
  const auto reordering = [](Do id, std::string_view title, std::string_view keys, int direction) {
    return Command{id,      title,
                   keys,    std::bind_back(reorder_body, direction),
                   on_page, std::bind_back(can_reorder_body, direction)};
  };
  const auto on_desks_stage = [](const App& app) { return at_desk(app) && on_stage(app); };
  return {{{Do::Duplicate, "Duplicate the body", "Ctrl+D", duplicate_body, on_page, has_selection},
           {Do::Delete, "Delete the body", "Delete", delete_body, on_page, has_selection},
           reordering(Do::MoveEarlier, "Earlier in its list", "Ctrl+Up", -1),
           reordering(Do::MoveLater, "Later in its list", "Ctrl+Down", 1),
           {Do::Paint, "Paint its pixels", "X", toggle_painting, on_desks_stage,
            selection_is(ShapeKind::Sprite), of_workbench(&Workbench::painting)},
           {Do::BodyDetails, "Name, group and look…", "", std::bind_back(open_popup, Popup::Body),
            on_page, has_selection}}};
}

CommandGroup pen_commands() {
  const auto taking = [](Do id, std::string_view title, std::string_view keys, Pen pen) {
    const auto is_in_hand = [pen](const App& app) { return app.pen == pen; };
    return Command{id, title, keys, std::bind_back(toggle_pen, pen), on_stage, nullptr, is_in_hand};
  };
  const auto has_strokes = [](const App& app) { return !app.workbench.scene().strokes.empty(); };
  return {{taking(Do::Pen, "Pen", "D", Pen::Ink),
           taking(Do::Highlighter, "Highlighter", "I", Pen::Highlighter),
           {Do::WipeStrokes, "Wipe the marks", "Shift+D", wipe_strokes, on_stage, has_strokes}},
          "Draw on the stage"};
}

/// A slide has no fields until they are asked for.
void type_numbers(App& app) {
  if (!has_selection(app)) select_next(app, 1);
  app.shows_numbers = app.presenting();
  make_request(app, Request::FocusFields);
}

CommandGroup nudging_commands() {
  const auto nudging = [](Do id, std::string_view keys, Vec2 by) {
    const std::string_view title = length(by) > 1 ? "Nudge it by ten" : "Nudge it";
    return repeating({id, title, keys, std::bind_back(nudge, by), on_page, has_selection});
  };
  return {{nudging(Do::NudgeLeft, "Left", {-1, 0}), nudging(Do::NudgeRight, "Right", {1, 0}),
           nudging(Do::NudgeUp, "Up", {0, -1}), nudging(Do::NudgeDown, "Down", {0, 1}),
           nudging(Do::ShoveLeft, "Shift+Left", {-10, 0}),
           nudging(Do::ShoveRight, "Shift+Right", {10, 0}),
           nudging(Do::ShoveUp, "Shift+Up", {0, -10}),
           nudging(Do::ShoveDown, "Shift+Down", {0, 10})}};
}

}  // namespace

CommandSection edit_section() {
  return {"Edit",
          {history_commands(), code_commands(), writing_commands(), adding_commands(),
           building_commands(), pen_commands()}};
}

CommandSection body_section() {
  const auto selecting = [](Do id, std::string_view title, std::string_view keys, int direction) {
    const auto stand_still = [](const App& app) {
      return on_stage(app) || (on_page(app) && is_resting(app));
    };
    return repeating({id, title, keys, std::bind_back(select_next, direction), stand_still});
  };
  const auto turning = [](Do id, std::string_view keys, double degrees) {
    return repeating({id, "Turn a polygon", keys, std::bind_back(turn_polygon, degrees), on_page,
                      selection_is(ShapeKind::Polygon)});
  };
  const auto has_fields = [](const App& app) {
    return (app.presenting() ? on_stage(app) : has_selection(app)) && !app.workbench.comparing();
  };
  const auto unless_game_takes_it = [](const App& app) {
    return !command(Do::LeaveCollision).available(app);
  };
  const CommandGroup picking{{selecting(Do::NextBody, "Pick the next body", "Tab", 1),
                              selecting(Do::PreviousBody, "Pick the one before", "Shift+Tab", -1)}};
  const CommandGroup rest{
      {turning(Do::TurnLeft, "Ctrl+Left", -5),
       turning(Do::TurnRight, "Ctrl+Right", 5),
       {Do::TypeNumbers, "Type its numbers", "Enter", type_numbers, on_page, has_fields},
       {Do::Escape, "Let go, or stop presenting", "Esc", escape, unless_game_takes_it}}};
  return {"Bodies", {picking, nudging_commands(), rest}, false};
}

}  // namespace hitbox::app
