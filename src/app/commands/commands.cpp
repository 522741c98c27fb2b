#include "app/commands/commands.hpp"

#include <algorithm>

#include "app/actions/attempts.hpp"
#include "app/actions/homework.hpp"
#include "app/commands/sections.hpp"
#include "base/assert.hpp"

namespace hitbox::app {
namespace {

/// What leads out of homework, or would show an answer, is left out of it.
bool belongs_in_homework(const App& app, Do id) {
  switch (id) {
    case Do::HandIn:
    case Do::Contents: return !app.homework->work.student().empty();
    case Do::OpenHandIn:
    case Do::Quit: return true;
    case Do::LeaveHomework: return can_leave_homework(app);
    case Do::EditCode:
    case Do::RestoreCode:
    case Do::CopyCode:
    case Do::SaveCode:
    case Do::EarlierVersions: return on_page(app) && has_code_task(app.setup());
    case Do::Search:
    case Do::LeaveVisit:
    case Do::Present:
    case Do::Hide:
    case Do::Compare:
    case Do::TeacherNotes:
    case Do::SendToLesson: return false;
    default: return id > Do::Quit;  // The rest of the File menu is left out too.
  }
}

}  // namespace

bool Command::offered(const App& app) const {
  if (is_for_desktop && app.platform.is_page) return false;
  if (is_listed && !is_listed(app)) return false;
  if (app.homework) return belongs_in_homework(app, id);
  return id != Do::HandIn && id != Do::OpenHandIn && id != Do::LeaveHomework;
}

const std::vector<CommandSection>& command_sections() {
  static const std::vector<CommandSection> sections{
      body_section(), presenting_section(), game_keys_section(), file_section(),
      edit_section(), view_section(),       step_section(),      game_section(),
      help_section(), embedded_section(),   pasting_section()};
  return sections;
}

const std::vector<const Command*>& all_commands() {
  static const std::vector<const Command*> commands = [] {
    std::vector<const Command*> all;
    for (const CommandSection& section : command_sections()) {
      for (const CommandGroup& group : section.groups) {
        for (const Command& each : group.commands) all.push_back(&each);
      }
    }
    return all;
  }();
  return commands;
}

const Command& command(Do id) {
  const auto found = std::ranges::find(all_commands(), id, &Command::id);
  HITBOX_ASSERT(found != all_commands().end());
  return **found;
}

void run_command(App& app, Do id) {
  if (command(id).available(app)) app.perform(command(id).action);
}

}  // namespace hitbox::app
