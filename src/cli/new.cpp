#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "lesson/new_lesson.hpp"

namespace hitbox::cli {

Command new_command() {
  const auto folder = std::make_shared<std::string>();
  return {
      "new",
      "Write a small working lesson, to change into your own",
      {{.names = "FOLDER", .target = folder.get(), .help = "Where to put it", .required = true}},
      [folder] {
        if (folder->empty()) throw Error("give the name of a folder");
        lesson::write_new_lesson(*platform::files_on_disk(), *folder);
        // A bare name that is also a lesson's id or a command would mean that instead.
        const bool taken = lesson::Course().find(*folder) ||
                           std::ranges::contains(subcommands(), *folder, &Command::name);
        const std::string path = taken ? "./" + *folder : *folder;
        fmt::println(
            "Wrote a lesson in {0}. Start with its lesson.toml.\n"
            "  Open it:   hitbox {1}\n"
            "  Check it:  hitbox validate {1}",
            *folder, path.contains(' ') ? '"' + path + '"' : path);
        return Status::Done;
      }};
}

}  // namespace hitbox::cli
