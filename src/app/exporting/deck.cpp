#include "app/exporting/deck.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "app/files/folders.hpp"
#include "judge/run.hpp"
#include "scene/toml.hpp"

namespace hitbox::app {
namespace {

DeckSlide read_deck_slide(const scene::Toml& table, std::size_t number) {
  table.allow(std::to_array<std::string_view>(
                  {"scene", "question", "map", "folded", "prompt", "compare", "dial"}),
              "a slide");
  const auto flag = [&](std::string_view key) {
    const scene::Toml* value = table.find(key);
    return value != nullptr && value->truth();
  };
  DeckSlide slide{.question = flag("question"),
                  .map = flag("map"),
                  .folded = flag("folded"),
                  .prompt = flag("prompt"),
                  .compare = table.text_or("compare")};
  if (const scene::Toml* dial = table.find("dial")) {
    if (!(std::abs(dial->number()) <= 1e6))
      dial->fail("dial must be a time or a turn, such as 0.5");
    slide.dial = dial->number();
  }
  const scene::Toml& scene = table.need("scene", "a slide");
  const std::string& text = scene.text();
  try {
    slide.moment = scene::parse_scene_file(text, "");
  } catch (const Error& error) {
    // The scene's text starts on the line after its opening quotes.
    throw Error({scene.place().file, scene.place().line + error.place().line, error.place().column},
                fmt::format("in slide {}, {}", number, error.message()));
  }
  return slide;
}

}  // namespace

bool is_deck_file(const std::filesystem::path& path) {
  return with_extension(path, deck_extension) == path;
}

DeckSlide deck_slide(const Subject& subject) {
  const diagram::Shot& shot = subject.shot;
  const judge::Run& run = *shot.moment.run;
  DeckSlide slide{lesson::as_scene_file(run.setup()), shot.moment.hidden, subject.map};
  if (shot.moment.step < run.step_count()) slide.moment.step = shot.moment.step;
  slide.folded = shot.folds_code || subject.layout == diagram::Layout::Stage;
  if (shot.compared) slide.compare = shot.compared->setup().rule_id;
  slide.dial = shot.dial;
  slide.moment.view = shot.view;
  slide.moment.title = shot.title;
  slide.moment.caption = shot.caption;
  return slide;
}

std::string deck_text(const Deck& deck) {
  std::string text = "format = 1\n";
  for (const DeckSlide& slide : deck) {
    text += "\n[[slide]]\n";
    if (slide.question) text += "question = true\n";
    if (slide.map) text += "map = true\n";
    if (slide.folded) text += "folded = true\n";
    if (slide.prompt) text += "prompt = true\n";
    if (!slide.compare.empty())
      text += fmt::format("compare = {}\n", scene::toml_text(slide.compare));
    if (slide.dial) text += fmt::format("dial = {}\n", *slide.dial);
    text += fmt::format("scene = {}\n", scene::toml_text(scene::scene_file_text(slide.moment)));
  }
  return text;
}

Deck read_deck(const platform::Files& files, const std::filesystem::path& path) {
  return parse_deck(files, files.read(path, 256 * megabyte), path);
}

Deck parse_deck(const platform::Files& files, std::string_view text,
                const std::filesystem::path& path) {
  const scene::Toml file = scene::Toml::parse(text, path.string());
  file.allow(std::to_array<std::string_view>({"format", "slide"}), "a deck");
  Deck deck;
  for (const scene::Toml& table : file.items_of("slide")) {
    std::string& lesson = deck.emplace_back(read_deck_slide(table, deck.size() + 1)).moment.lesson;
    const std::filesystem::path folder = lesson;
    const auto beside = files.absolute(path).parent_path() / folder.filename();
    const bool is_built_in = std::ranges::contains(lesson::Course::ids(), lesson);
    if (!is_built_in && !(folder.is_absolute() && files.is_folder(folder)) &&
        files.is_folder(beside)) {
      lesson = beside.generic_string();
    }
  }
  return deck;
}

}  // namespace hitbox::app
