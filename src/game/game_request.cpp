#include "game/game_request.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/items.hpp"
#include "base/words.hpp"
#include "game/game_code.hpp"

namespace hitbox::game {
namespace {

/// Gives the id of the lesson.
std::string switch_import(lesson::Course& course, const std::string& setting) {
  const std::size_t sign = setting.find('=');
  if (sign == std::string::npos) {
    throw Error(fmt::format("write --import {} as LESSON=RULE or LESSON=FILE.py", setting));
  }
  std::string id = setting.substr(0, sign);
  std::ranges::replace(id, '_', '-');
  const std::string code = setting.substr(sign + 1);
  const lesson::LessonPointer lesson = course.find(id);
  if (!lesson) {
    throw Error(fmt::format("there is no lesson \"{}\"; {}", id, offer(id, lesson::Course::ids())));
  }
  const bool is_file = code.find_first_of("./\\") != std::string::npos;
  course.set_current_code(
      id, is_file ? lesson::read_code(course.files(), code) : lesson->rule(code).code);
  return id;
}

/// The first page that plays with this rule, or else the first that plays.
std::size_t page_to_play(const lesson::Course& course, const lesson::Lesson& lesson,
                         const std::optional<std::string>& rule) {
  const auto plays = [](const lesson::Page& page) { return page.play.has_value(); };
  auto page = std::ranges::find_if(
      lesson.pages, [&](const lesson::Page& each) { return plays(each) && each.rule == rule; });
  if (page == lesson.pages.end()) page = std::ranges::find_if(lesson.pages, plays);
  if (page != lesson.pages.end()) return page - lesson.pages.begin();
  std::vector<std::string> games;
  for (const lesson::LessonPointer& other : course.lessons()) {
    if (other->game) games.push_back(other->id);
  }
  throw Error(fmt::format("{} has no game to play; try {}", lesson.id, listed(games, "or")));
}

/// Code that does not compile is not a fault in the request, and is told when the game is played.
void require_use(const lesson::Setup& setup, const std::vector<std::string>& switched) {
  std::optional<GameCode> code;
  try {
    code.emplace(setup);
  } catch (const Error&) {
    return;
  }
  for (const std::string& id : switched) {
    if (!code->imports(id))
      throw Error(fmt::format("the game does not import {}; leave out that --import", id));
  }
  if (code->uses_rule()) return;
  throw Error(
      fmt::format("the game does not use the rule \"{}\"; choose another, or leave out "
                  "--rule and --code",
                  setup.rule_id));
}

}  // namespace

std::size_t checked_frames(const GameRequest& game) {
  if (game.frames < 0) throw Error("--frames takes a number of frames, from 0 upward");
  return static_cast<std::size_t>(*game.frames);
}

KeyScript read_keys(const platform::Files& files, const GameRequest& game) {
  return game.keys ? KeyScript(files.read(*game.keys), game.keys->string()) : KeyScript();
}

OpenedGame open_game(const lesson::Course& course, lesson::Request request,
                     const GameRequest& game) {
  const std::size_t frames = checked_frames(game);
  const lesson::Opened plain = open_request(course, {request.lesson, request.page, request.scene});
  const lesson::Lesson& lesson = *plain.setup.lesson;
  const std::size_t page = page_to_play(course, lesson, request.rule);
  if (!request.page && !plain.saved) request.page = static_cast<int>(page) + 1;
  if (!request.page && !request.rule && plain.saved->rule.empty() && !plain.saved->page) {
    request.rule = lesson.pages[page].rule;
  }

  OpenedGame opened{open_request(course, request).setup, {}, frames};
  if (!can_play(opened.setup) && !plain.saved) {
    throw Error(fmt::format("page {} of {} does not play; try --page {}", *request.page, lesson.id,
                            page + 1));
  }
  require_playable(opened.setup);
  const auto switch_one = [&](const auto& it) { return switch_import(opened.setup.course, it); };
  require_use(opened.setup, transformed(game.imports, switch_one));
  opened.keys = read_keys(course.files(), game);
  return opened;
}

}  // namespace hitbox::game
