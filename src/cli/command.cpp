#include "cli/command.hpp"

#include <cstdio>
#include <ranges>

#include <fmt/format.h>

#include "base/words.hpp"
#include "views/language.hpp"

namespace hitbox::cli {

std::vector<Option> input_options(lesson::Request& request) {
  return {
      {.names = "LESSON",
       .target = &request.lesson,
       .help = "A lesson's id, a lesson's folder or a saved scene",
       .required = true},
      {"--page", &request.page, "Use this page's scene and rule", "N"},
      {"--scene", &request.scene, "Use the bodies in this scene file", "FILE"},
      {"--rule", &request.rule, "Use this rule of the lesson", "ID"},
      {"--code", &request.code, "Run this Python file in place of the rule", "FILE"},
      {"--set", &request.settings, "Change a body, as in ball.x=12; may be repeated", "SETTING"},
  };
}

Option language_option(std::optional<std::string>& language, std::string help) {
  std::vector<std::string> names = as_words(views::languages, views::language_name);
  names.emplace_back("js");
  return {"--language", &language, std::move(help), "L", false, std::move(names)};
}

std::vector<std::string> ids_in(std::string_view list) {
  std::vector<std::string> ids;
  for (const auto id : std::views::split(list, ','))
    ids.emplace_back(trimmed(std::string_view(id)));
  std::erase(ids, "");
  return ids;
}

Status code_failed(const Error& error) {
  std::fflush(stdout);
  fmt::println(stderr, "{}", error.what());
  return Status::CodeFailed;
}

}  // namespace hitbox::cli
