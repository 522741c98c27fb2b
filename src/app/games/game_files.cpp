#include "app/games/game_files.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <tuple>

#include "base/error.hpp"
#include "base/items.hpp"
#include "base/words.hpp"
#include "platform/memory_files.hpp"
#include "replay/game_file.hpp"
#include "script/braced/pieces.hpp"
#include "tasks/handins/upload.hpp"

namespace hitbox::app {
namespace {

constexpr std::size_t most_files_searched = 5'000;
constexpr std::size_t most_unzipped = 64 * megabyte;

auto lines_without_comments(std::string_view code) {
  return code | std::views::split('\n') | std::views::transform([](const auto& letters) {
           const std::string_view line(letters);
           return line.substr(0, line.find('#'));
         });
}

/// By the constants, codes and letters on the lines that speak of keys.
std::vector<std::string> keys_of_sketch(std::string_view code) {
  using Spelt = std::pair<std::string_view, std::string_view>;
  constexpr auto named = std::to_array<Spelt>({{"left", "LEFT_ARROW LEFT 37 ArrowLeft"},
                                               {"right", "RIGHT_ARROW RIGHT 39 ArrowRight"},
                                               {"up", "UP_ARROW UP 38 ArrowUp"},
                                               {"down", "DOWN_ARROW DOWN 40 ArrowDown"},
                                               {"return", "ENTER RETURN 13 Enter"},
                                               {"space", "32"}});
  std::vector<std::string> keys;
  for (std::string_view line : lines_without_comments(code)) {
    if (!line.contains("key") && !line.contains("case ")) continue;
    for (std::string_view piece; !line.empty(); line.remove_prefix(piece.size())) {
      piece = script::braced::first_piece(line, script::syntax::Language::JavaScript).text;
      const std::string_view word = trimmed(piece, "'\"");
      const int letter =
          word.size() == 1 && word != piece ? word[0] & ~32 : parse_number<int>(word).value_or(0);
      std::string key = word == " " && word != piece ? "space" : "";
      if ('A' <= letter && letter <= 'Z') key = {static_cast<char>(letter | 32)};
      for (const auto& [name, spellings] : named) {
        if (has_word(spellings, word)) key = name;
      }
      if (!key.empty() && !std::ranges::contains(keys, key)) keys.push_back(std::move(key));
    }
  }
  return keys;
}

struct FoundFile {
  platform::Path path;
  tasks::Upload upload;
};

/// Nearest the top first, leaving out what is hidden.
std::vector<FoundFile> files_under(const platform::Path& top, std::vector<tasks::Upload> uploads) {
  constexpr std::ptrdiff_t deepest = 6;
  std::vector<FoundFile> found;
  const auto add = [&](const platform::Path& folder, std::vector<tasks::Upload> inside) {
    for (tasks::Upload& each : inside) {
      if (!each.name.starts_with('.') && !each.name.starts_with("__"))
        found.push_back({folder / each.name, std::move(each)});
    }
  };
  add(top, std::move(uploads));
  for (std::size_t index = 0; index < found.size() && found.size() < most_files_searched; ++index) {
    const platform::Path path = found[index].path;
    if (found[index].upload.list && std::ranges::distance(path.lexically_relative(top)) < deepest)
      add(path, found[index].upload.list());
  }
  std::erase_if(found, [](const FoundFile& each) { return !each.upload.read; });
  return found;
}

bool holds_game(const FoundFile& file) {
  const bool is_p5_itself = file.upload.name.starts_with("p5.");
  return replay::is_game_file(file.path) && !is_p5_itself && file.upload.size <= megabyte &&
         is_whole_game(file.upload.read(megabyte));
}

std::optional<platform::Path> game_among(std::vector<FoundFile> files) {
  if (std::ranges::any_of(files, [](const auto& it) { return it.upload.name == "lesson.toml"; }))
    return std::nullopt;
  std::ranges::stable_sort(files, std::greater{}, [](const FoundFile& each) {
    return std::tuple(-std::ranges::distance(each.path),
                      is_one_of(each.upload.name, {"main.py", "sketch.js"}), each.upload.size);
  });
  const auto game = std::ranges::find_if(files, holds_game);
  return game == files.end() ? std::nullopt : std::optional(game->path);
}

std::optional<GamePlace> game_in_zip(const platform::Files& files, const platform::Path& zip) {
  const std::vector<FoundFile> inside =
      files_under("/", tasks::unzip(files.read(zip, most_unzipped), most_files_searched));
  const std::optional<platform::Path> game = game_among(inside);
  if (!game) return std::nullopt;
  const auto copies = std::make_shared<platform::MemoryFiles>();
  std::size_t room = most_unzipped;
  for (const auto& [path, upload] : inside) {
    const bool is_picture =
        is_one_of(lower_case(path.extension().string()), {".png", ".jpg", ".jpeg", ".gif", ".bmp"});
    if (path != *game && (!is_picture || upload.size > room)) continue;
    std::string bytes = upload.read(std::max(room, megabyte));
    room -= std::min(room, bytes.size());
    copies->place(path, std::move(bytes), {});
  }
  return GamePlace{copies, *game};
}

}  // namespace

std::string_view game_ending(std::string_view code) {
  for (const std::string_view line : lines_without_comments(code)) {
    if (line.contains("pygame.display") || line.contains("display.set_mode")) return ".py";
    if (line.contains("void draw(") || line.contains("void draw (")) return ".pde";
    if (line.contains("createCanvas") || line.contains("function draw(")) return ".js";
  }
  return {};
}

std::vector<std::string> keys_read_by(std::string_view code) {
  using Renamed = std::pair<std::string_view, std::string_view>;
  constexpr auto renamed = std::to_array<Renamed>({{"lshift", "left shift"},
                                                   {"rshift", "right shift"},
                                                   {"lctrl", "left ctrl"},
                                                   {"rctrl", "right ctrl"}});
  constexpr auto order = std::to_array<std::string_view>(
      {"left", "right", "up", "down", "a", "d", "w", "s", "", "return", "space"});
  const auto is_in_name = [](char sign) {
    return sign == '_' || (sign >= '0' && sign <= '9') ||
           ((sign | 32) >= 'a' && (sign | 32) <= 'z');
  };
  std::vector<std::string> keys =
      game_ending(code) != ".py" ? keys_of_sketch(code) : std::vector<std::string>();
  for (const std::string_view line : lines_without_comments(code)) {
    for (std::size_t at = line.find("K_"); at != std::string_view::npos;
         at = line.find("K_", at + 1)) {
      if (at > 0 && is_in_name(line[at - 1])) continue;
      const std::string_view rest = line.substr(at + 2);
      std::string key = lower_case({rest.begin(), std::ranges::find_if_not(rest, is_in_name)});
      if (const Renamed* other = find_item(renamed, key, &Renamed::first)) key = other->second;
      const bool is_known = key.size() == 1 || key.contains(' ') ||
                            (!key.empty() && std::ranges::contains(order, key));
      if (is_known && !std::ranges::contains(keys, key)) keys.push_back(std::move(key));
    }
  }
  std::ranges::stable_sort(keys, {}, [&](const std::string& key) {
    return find_index(order, key).value_or(*find_index(order, ""));
  });
  return keys;
}

std::optional<GamePlace> find_game(const std::shared_ptr<platform::Files>& files,
                                   const platform::Path& path) try {
  const tasks::Upload upload = tasks::upload_at(*files, path);
  if (upload.list) {
    return game_among(files_under(path, upload.list())).transform([&](platform::Path game) {
      return GamePlace{files, std::move(game)};
    });
  }
  if (lower_case(path.extension().string()) == ".zip") return game_in_zip(*files, path);
  return holds_game({path, upload}) ? std::optional(GamePlace{files, path}) : std::nullopt;
} catch (const Error&) {
  return std::nullopt;  // Opening it as anything else says what is wrong with it.
}

}  // namespace hitbox::app
