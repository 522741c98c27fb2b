#include "cli/program.hpp"

#include <algorithm>
#include <cstdio>
#include <exception>
#include <new>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "base/words.hpp"
#include "cli/commands.hpp"

namespace hitbox::cli {
namespace {

void declare(CLI::App& app, const Option& option) {
  CLI::Option* added = match(
      option.target, [&](bool* flag) { return app.add_flag(option.names, *flag, option.help); },
      [&](std::optional<std::filesystem::path>* path) {
        return app.add_option_function<std::string>(
            option.names, [path](const std::string& text) { *path = text; }, option.help);
      },
      [&](auto* value) { return app.add_option(option.names, *value, option.help); });
  added->type_name(option.value_name)->required(option.required);
  // `--set a.x=1 box-box` must leave the lesson's name alone.
  if (added->nonpositional()) added->allow_extra_args(false);
  if (!option.choices.empty()) added->check(CLI::IsMember(option.choices));
}

std::string list_of_commands(const std::vector<Command>& commands) {
  std::string text = "COMMANDS:\n";
  for (const Command& command : commands) {
    text += fmt::format("  {:<10}{}\n", command.name, command.summary);
  }
  return text + "\n`hitbox COMMAND --help` tells more.";
}

Status parse_and_act(int argument_count, char** arguments) {
  const std::vector<Command> commands = subcommands();
  const auto named =
      std::ranges::find(commands, argument_count > 1 ? arguments[1] : "", &Command::name);
  const bool is_named = named != commands.end();
  const Command command = is_named ? *named : window_command();
  const std::string name = is_named ? "hitbox " + command.name : "hitbox";

  CLI::App app(command.summary, name);
  for (const Option& option : command.options) declare(app, option);
  if (!is_named) {
    app.set_version_flag("--version", "Hitbox Lab " HITBOX_VERSION);
    app.footer(list_of_commands(commands));
    app.get_formatter()->enable_footer_formatting(false);
  }
  try {
    const int skipped = is_named ? 1 : 0;
    app.parse(argument_count - skipped, arguments + skipped);
  } catch (const CLI::Success& help) {
    app.exit(help);
    return Status::Done;
  } catch (const CLI::ParseError& error) {
    if (!is_named && arguments[1][0] != '-' && app.remaining_size() > 0) {
      throw Error(fmt::format("there is no command \"{}\"; {}", arguments[1],
                              offer(arguments[1], as_words(commands, &Command::name))));
    }
    throw Error(fmt::format("{}; see `{} --help`", error.what(), name));
  }
  return command.action();
}

}  // namespace

int run_program(int argument_count, char** arguments) {
  try {
    const Status status = parse_and_act(argument_count, arguments);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
      throw Error("cannot write the output");
    return static_cast<int>(status);
  } catch (const Error& error) {
    fmt::println(stderr, "{}{}", error.place().file.empty() ? "hitbox: " : "", error.what());
  } catch (const std::bad_alloc&) {
    std::fputs("hitbox: there is not enough memory\n", stderr);
  } catch (const std::exception& error) {
    fmt::println(stderr, "hitbox: {}", error.what());
  }
  return static_cast<int>(Status::BadInput);
}

}  // namespace hitbox::cli
