#include "app/actions/attempts.hpp"
#include "app/actions/bodies.hpp"
#include "app/actions/documents.hpp"
#include "app/actions/keeping.hpp"
#include "app/actions/pages.hpp"
#include "ui/commands/commands.hpp"

namespace hitbox::ui {
namespace {

using geometry::ShapeKind;

bool has_selection(const App& app) { return selected_body(app) != nullptr; }

Condition selection_is(ShapeKind kind) {
  return [kind](const App& app) {
    return has_selection(app) && geometry::kind_of(selected_body(app)->shape) == kind;
  };
}

void toggle_editing(App& app) {
  app.editing = !app.editing;
  if (app.editing) app.requests.push_back(app::Request::FocusEditor);
  app.workbench.compare_with({});
}

void choose_picture(App& app) {
  app.file_request = {
      .title = "Import a PNG as a sprite",
      .extension = ".png",
      .then = [&app](const std::filesystem::path& path) { import_sprite(app, path); }};
}

/// Leaves the innermost thing that the user is in. It never quits or discards.
void escape(App& app) {
  if (app.notice && app.notice->fault) return app.notice.reset();
  if (app.screen != app::Screen::Lesson) return set_presenting(app, false);
  if (!app.painting) app.workbench.select({});
  app.painting = false;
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
  return {{{.id = Do::Undo,
            .title = "Undo",
            .keys = {ImGuiMod_Ctrl | ImGuiKey_Z},
            .action = undo_change,
            .enabled = [](const App& app) { return app.workbench.can_undo(); },
            .repeats = true},
           {.id = Do::Redo,
            .title = "Redo",
            .keys = {ImGuiMod_Ctrl | ImGuiKey_Y, ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z},
            .action = redo_change,
            .enabled = [](const App& app) { return app.workbench.can_redo(); },
            .repeats = true},
           {Do::Reset,
            "Reset the scene",
            {ImGuiKey_R},
            reset_scene,
            [](const App& app) { return app.workbench.can_reset(); }},
           {.id = Do::EarlierVersions,
            .title = "Earlier versions…",
            .keys = {ImGuiMod_Ctrl | ImGuiKey_H},
            .action = requesting(app::Request::ShowVersions),
            .scope = Scope::Anywhere}}};
}

CommandGroup code_commands() {
  return {
      {{.id = Do::EditCode,
        .title = "Edit the code",
        .keys = {ImGuiKey_F2},
        .action = toggle_editing,
        .checked = [](const App& app) { return app.editing; },
        .scope = Scope::Desk},
       {Do::RestoreCode,
        "Restore the original code",
        {},
        app::restore_code,
        [](const App& app) { return app.setup().edited && !app.setup().playing_answer(); }},
       {Do::CopyCode, "Copy the code", {}, app::copy_code},
       {Do::MarkCode,
        "Check my code",
        {ImGuiMod_Ctrl | ImGuiKey_Enter, ImGuiMod_Ctrl | ImGuiKey_KeypadEnter},
        app::start_marking,
        [](const App& app) { return app::has_code_task(app.setup()) && !app.attempt.marking; }}}};
}

CommandGroup adding_commands() {
  const auto adding = [](Do id, std::string_view title, ShapeKind kind) {
    return Command{id, title, {}, [kind](App& app) { add_body(app, kind); }};
  };
  return {{adding(Do::AddPoint, "Point", ShapeKind::Point),
           adding(Do::AddBox, "Box", ShapeKind::Box),
           adding(Do::AddCircle, "Circle", ShapeKind::Circle),
           adding(Do::AddSegment, "Segment", ShapeKind::Segment),
           adding(Do::AddPolygon, "Polygon", ShapeKind::Polygon),
           adding(Do::AddSprite, "Sprite", ShapeKind::Sprite),
           {Do::ImportSprite, "Sprite from a PNG…", {}, choose_picture}},
          "Add a body"};
}

CommandGroup building_commands() {
  const auto reordering = [](Do id, std::string_view title, ImGuiKeyChord key, int direction) {
    return Command{id,
                   title,
                   {ImGuiMod_Ctrl | key},
                   [direction](App& app) { reorder_body(app, direction); },
                   [direction](const App& app) { return can_reorder_body(app, direction); }};
  };
  return {
      {{Do::Duplicate,
        "Duplicate the body",
        {ImGuiMod_Ctrl | ImGuiKey_D},
        app::duplicate_body,
        has_selection},
       {Do::Delete, "Delete the body", {ImGuiKey_Delete}, app::delete_body, has_selection},
       reordering(Do::MoveEarlier, "Earlier in its list", ImGuiKey_UpArrow, -1),
       reordering(Do::MoveLater, "Later in its list", ImGuiKey_DownArrow, 1),
       {Do::Paint,
        "Paint its pixels",
        {ImGuiKey_X},
        [](App& app) { app.painting = !app.painting; },
        selection_is(ShapeKind::Sprite),
        [](const App& app) { return app.painting; },
        Scope::Desk},
       {Do::BodyDetails, "Name, group and look…", {}, opening(app::Popup::Body), has_selection}}};
}

Command for_selection(Do id, std::string_view title, ImGuiKeyChord key, app::Action action,
                      Condition enabled = has_selection) {
  return {id, title, {key}, std::move(action), std::move(enabled), {}, Scope::Page, true};
}

CommandGroup nudging_commands() {
  const auto nudging = [](Do id, std::string_view title, ImGuiKeyChord key, Vec2 by) {
    return for_selection(id, title, key, [by](App& app) { nudge(app, by); });
  };
  constexpr std::string_view by_one = "Nudge it";
  constexpr std::string_view by_ten = "Nudge it by ten";
  return {{nudging(Do::NudgeLeft, by_one, ImGuiKey_LeftArrow, {-1, 0}),
           nudging(Do::NudgeRight, by_one, ImGuiKey_RightArrow, {1, 0}),
           nudging(Do::NudgeUp, by_one, ImGuiKey_UpArrow, {0, -1}),
           nudging(Do::NudgeDown, by_one, ImGuiKey_DownArrow, {0, 1}),
           nudging(Do::ShoveLeft, by_ten, ImGuiMod_Shift | ImGuiKey_LeftArrow, {-10, 0}),
           nudging(Do::ShoveRight, by_ten, ImGuiMod_Shift | ImGuiKey_RightArrow, {10, 0}),
           nudging(Do::ShoveUp, by_ten, ImGuiMod_Shift | ImGuiKey_UpArrow, {0, -10}),
           nudging(Do::ShoveDown, by_ten, ImGuiMod_Shift | ImGuiKey_DownArrow, {0, 10})}};
}

}  // namespace

CommandSection edit_section() {
  return {"Edit", {history_commands(), code_commands(), adding_commands(), building_commands()}};
}

CommandSection body_section() {
  const auto selecting = [](Do id, std::string_view title, ImGuiKeyChord key, int direction) {
    return for_selection(id, title, key, [direction](App& app) { select_next(app, direction); },
                         {});
  };
  const auto turning = [](Do id, ImGuiKeyChord key, double degrees) {
    return for_selection(
        id, "Turn a polygon", ImGuiMod_Ctrl | key,
        [degrees](App& app) { turn_polygon(app, degrees); }, selection_is(ShapeKind::Polygon));
  };
  const CommandGroup picking{
      {selecting(Do::NextBody, "Pick the next body", ImGuiKey_Tab, 1),
       selecting(Do::PreviousBody, "Pick the one before", ImGuiMod_Shift | ImGuiKey_Tab, -1)}};
  const CommandGroup rest{
      {turning(Do::TurnLeft, ImGuiKey_LeftArrow, -5),
       turning(Do::TurnRight, ImGuiKey_RightArrow, 5),
       {Do::TypeNumbers,
        "Type its numbers",
        {ImGuiKey_Enter},
        requesting(app::Request::FocusFields),
        [](const App& app) { return has_selection(app) && !app.workbench.comparing(); },
        {},
        Scope::Desk},
       {Do::Escape,
        "Let go, or stop presenting",
        {ImGuiKey_Escape},
        escape,
        {},
        {},
        Scope::Anywhere}}};
  return {"Bodies", {picking, nudging_commands(), rest}, false};
}

}  // namespace hitbox::ui
