#include "app/commands/commands.hpp"

#include <algorithm>

#include "app/commands/sections.hpp"
#include "base/assert.hpp"

namespace hitbox::app {

const std::vector<CommandSection>& command_sections() {
  static const std::vector<CommandSection> sections{
      body_section(), presenting_section(), game_keys_section(), file_section(),
      edit_section(), view_section(),       step_section(),      game_section(),
      help_section(), embedded_section()};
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
