#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/error.hpp"
#include "lesson/setup.hpp"
#include "platform/desktop/desktop.hpp"

// A subcommand describes itself as data, so that only one file includes the option parser. To add
// one, write `Command name_command()` in a file of its own and list it in commands.hpp.

namespace hitbox::cli {

enum class Status {
  Done = 0,
  CodeFailed = 1,  ///< The code failed, hit a limit or was marked wrong.
  BadInput = 2,    ///< Bad usage, or a bad scene, lesson or path.
};

struct Option {
  /// "--json" or "-o,--output"; a name with no dash, such as "FILE", is given by position.
  std::string names;
  /// Where its value goes. A bool is a flag. A vector may be repeated, or takes all that are left.
  std::variant<bool*, int*, std::optional<int>*, std::string*, std::optional<std::string>*,
               std::optional<std::filesystem::path>*, std::vector<std::string>*>
      target;
  std::string help;
  std::string value_name;  ///< Such as "FILE", in the help.
  bool required = false;
  std::vector<std::string> choices;  ///< If any, the only values allowed.
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  /// It owns what the options point to. An `Error` that it throws is printed as `BadInput`.
  std::function<Status()> action;
};

/// The built-in lessons, with the disk for a teacher's own.
inline lesson::Course course_on_disk() { return lesson::Course(platform::files_on_disk()); }

/// LESSON, --page, --scene, --rule, --code and --set. Give the request to `lesson::open_request`.
std::vector<Option> input_options(lesson::Request& request);

Option language_option(std::optional<std::string>& language, std::string help);

/// Those of a list such as "ID,ID".
std::vector<std::string> ids_in(std::string_view list);

/// Prints a fault in the user's code on standard error, and gives `CodeFailed`.
Status code_failed(const Error& error);

}  // namespace hitbox::cli
