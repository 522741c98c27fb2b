#include <algorithm>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <memory>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include "app/exporting/recipe.hpp"
#include "app/exporting/recording.hpp"
#include "base/words.hpp"
#include "cli/commands.hpp"
#include "cli/own_game.hpp"
#include "cli/play.hpp"
#include "export/formats.hpp"
#include "judge/run.hpp"

namespace hitbox::cli {
namespace {

struct ExportChoices {
  lesson::Request request;
  game::GameRequest game;
  std::optional<std::string> page;
  std::optional<std::filesystem::path> output;
  std::optional<std::string> step;
  std::string layout = "slide";
  std::optional<std::string> size;
  std::string theme = "light";
  std::optional<std::string> language;
  std::optional<std::string> title;
  std::optional<std::string> caption;
  std::optional<int> delay;
  std::optional<std::string> compare;
  std::optional<std::string> why;
  std::optional<std::string> tasks;
  std::optional<int> variant;
  bool transparent = false;
  bool map = false;
  bool question = false;
  bool worksheet = false;
  bool answers = false;
  bool key = false;
  bool flat = false;
  bool prompt = false;
  bool no_code = false;
  bool hitboxes = false;

  bool whole_lesson() const { return worksheet || page == "all"; }
  bool names_own_game() const { return replay::is_game_file(request.lesson); }
  bool names_a_deck() const { return app::is_deck_file(request.lesson); }
};

std::optional<int> natural_number(std::string_view text) {
  int number = 0;
  const auto [stop, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (fault != std::errc() || stop != text.data() + text.size() || number < 0) return std::nullopt;
  return number;
}

/// Two numbers with one of the `joints` between them, as in "3-7".
std::optional<std::pair<int, int>> number_pair(std::string_view text, std::string_view joints) {
  const std::size_t joint = text.find_first_of(joints);
  if (joint == std::string_view::npos) return std::nullopt;
  const auto first = natural_number(text.substr(0, joint));
  const auto second = natural_number(text.substr(joint + 1));
  if (!first || !second) return std::nullopt;
  return std::pair(*first, *second);
}

Vec2 chosen_size(const std::string& text) {
  const auto [width, height] = number_pair(text, "xX").value_or(std::pair(0, 0));
  if (std::min(width, height) < 1 || std::max(width, height) > exports::longest_side) {
    throw Error(
        fmt::format("--size {} is not a size; write it as 1280x720, with each side from 1 to {}",
                    text, exports::longest_side));
  }
  return {1.0 * width, 1.0 * height};
}

/// Refuses options that would have no effect, so that none is dropped in silence.
void check_combination(const ExportChoices& choices, exports::Format format) {
  const auto refuse_if = [](bool wrong, const char* message) {
    if (wrong) throw Error(message);
  };
  const lesson::Request& request = choices.request;
  const bool picks_a_moment =
      request.scene || request.rule || request.code || !request.settings.empty() || choices.step ||
      choices.title || choices.caption || choices.compare || choices.no_code || choices.prompt;
  refuse_if(
      (choices.answers || choices.key || choices.tasks || choices.variant) && !choices.worksheet,
      "--answers, --key, --tasks and --variant are for a worksheet; add --worksheet");
  refuse_if(choices.variant && *choices.variant < 0,
            "--variant is a number from 1 up, or 0 for none");
  refuse_if(choices.flat && format != exports::Format::Pptx,
            "--flat makes slides of pictures; end the file's name in .pptx");
  refuse_if(choices.layout == "code" && (choices.compare || choices.no_code),
            "--layout code shows one rule's code; leave out --compare and --no-code");
  refuse_if(choices.whole_lesson() && picks_a_moment,
            "--page all and --worksheet use each page's own scene and rule; leave out --scene, "
            "--rule, --code, --set, --step, --title, --caption, --compare, --prompt and --no-code");
  refuse_if(choices.worksheet &&
                (choices.size || choices.map || choices.transparent || choices.layout != "slide" ||
                 choices.theme == "dark" || choices.page.value_or("all") != "all"),
            "a worksheet is the whole lesson on A4 paper; leave out --page, --size, --layout, "
            "--theme, --map and --transparent");
  refuse_if(choices.names_a_deck() && (picks_a_moment || choices.page || choices.worksheet ||
                                       choices.question || choices.map),
            "a deck holds its own moments; give it only --layout, --size, --theme, --language, "
            "--transparent, --flat and --delay");
  refuse_if(!choices.game.frames && (choices.game.keys || !choices.game.imports.empty()),
            "--keys and --import are for playing a game; add --frames N");
  refuse_if((choices.why || choices.hitboxes) && !choices.names_own_game(),
            "--why and --hitboxes are for a game of your own, such as pong.py");
  refuse_if(choices.names_own_game() && (choices.page || choices.worksheet || choices.map ||
                                         choices.question || choices.compare || choices.prompt ||
                                         choices.language.value_or("python") != "python"),
            "a game of your own runs as it is written; leave out --page, --worksheet, --map, "
            "--question, --compare, --prompt and --language");
  refuse_if(choices.names_own_game() && choices.game.frames.value_or(0) < 1,
            "say which frame of the game to take, with --frames N, from 1 upward");
  refuse_if(
      choices.names_own_game() && !choices.why && !choices.step &&
          (choices.layout == "code" || choices.delay || choices.no_code),
      "--layout code, --no-code and --delay are for a frame's steps; add --why A,B or --step");
  refuse_if(choices.game.frames && !choices.names_own_game() &&
                (choices.step || choices.whole_lesson() || choices.map || choices.question ||
                 choices.delay || choices.compare || choices.names_a_deck()),
            "--frames plays one game at its own pace; leave out --step, --page all, --worksheet, "
            "--map, --question, --compare and --delay");
  const bool is_gif = format == exports::Format::Gif;
  refuse_if(is_gif && choices.transparent, "a GIF cannot be transparent; export a PNG or an SVG");
  refuse_if(!is_gif && choices.delay,
            "--delay sets the pace of a GIF; end the file's name in .gif");
  refuse_if(choices.delay && (*choices.delay < 20 || *choices.delay > 60'000),
            "--delay is in milliseconds, from 20 to 60000");
}

app::Recipe styled_recipe(const ExportChoices& choices, const std::string& saved_language = {}) {
  using Pages = diagram::WorksheetOptions::Pages;
  app::Recipe recipe{.question = choices.question,
                     .prompts = choices.prompt,
                     .flat = choices.flat,
                     .fits_size = !choices.size};
  if (choices.answers) recipe.worksheet.pages = Pages::Both;
  if (choices.key) recipe.worksheet.pages = Pages::Key;
  recipe.worksheet.variant = choices.variant.value_or(0);
  recipe.worksheet.tasks = ids_in(choices.tasks.value_or(""));
  if (choices.delay) recipe.seconds_per_slide = *choices.delay / 1000.0;
  diagram::SlideStyle& style = recipe.style;
  if (choices.size) style.size = chosen_size(*choices.size);
  if (choices.layout == "stage") style.layout = diagram::Layout::Stage;
  if (choices.layout == "code") style.layout = diagram::Layout::Code;
  style.theme = diagram::theme_from_id(choices.theme).value_or(style.theme);
  style.language =
      views::find_language(choices.language.value_or(saved_language)).value_or(style.language);
  style.transparent = choices.transparent;
  style.map = choices.map;
  return recipe;
}

void choose_steps(const std::string& text, app::Recipe& recipe, reading::Moment& moment) {
  if (text == "all" || text == "key") {
    recipe.content = text == "all" ? app::Content::Steps : app::Content::KeySteps;
    return;
  }
  const std::size_t count = moment.run->step_count();
  const auto single = natural_number(text);
  const auto range = single ? std::pair(*single, *single) : number_pair(text, "-");
  if (!range || range->first > range->second || std::cmp_greater(range->second, count)) {
    throw Error(
        fmt::format("there is no --step {0}: this run has {1}; use a number from 0 to {2}, "
                    "a range such as 1-{2}, key or all",
                    text, counted(static_cast<long long>(count), "step"), count));
  }
  recipe.first = range->first;
  recipe.last = range->second;
  if (!single) recipe.content = app::Content::Range;
  if (single) moment.step = *single;
}

/// A caption belongs to one moment, which among several steps is the last.
void set_caption(diagram::Shot& shot, const std::string& caption, const app::Recipe& recipe) {
  shot.caption = caption;
  if (recipe.content == app::Content::Moment) shot.moment.hidden = recipe.question;
  if (recipe.content == app::Content::Range) shot.moment.step = recipe.last;
  if (recipe.content == app::Content::Steps || recipe.content == app::Content::KeySteps)
    shot.moment.step = shot.moment.run->step_count();
}

/// Writes the recipe's slides, lists the files, and gives the count of slides. Ctrl+C or a request
/// to end cancels it, so that no temporary file is left; a second one acts at once.
template <typename... Subject>
std::size_t write_and_list(const std::filesystem::path& path, const app::Recipe& recipe,
                           const Subject&... subject) {
  const platform::Platform desktop = platform::desktop();
  const exports::Sequence slides =
      app::slide_source(subject..., desktop.jobs->threads())(recipe).finish();
  static volatile std::sig_atomic_t caught = 0;
  for (const int signal : {SIGINT, SIGTERM}) {
    std::signal(signal, [](int number) {
      caught = number;
      std::signal(number, SIG_DFL);
    });
  }
  std::optional writing = exports::write_slides(desktop, path, slides);
  for (Work budget = 0; !writing->advance(budget = 1'000'000);) {
    if (caught == 0) continue;
    writing.reset();
    std::raise(caught);
    throw Error("the export was cancelled");
  }
  writing->take();
  for (const auto& written : exports::output_paths(path, slides.count))
    fmt::println("{}", written.string());
  return slides.count;
}

lesson::Request request_for_export(const ExportChoices& choices) {
  lesson::Request request = choices.request;
  if (choices.page && !choices.whole_lesson()) {
    request.page = natural_number(*choices.page);
    if (!request.page)
      throw Error(fmt::format("there is no --page {}; use a number, or all", *choices.page));
  }
  return request;
}

/// The last frame as a slide; or as a GIF, the play that leads up to it.
Status export_play(const ExportChoices& choices, exports::Format format,
                   const app::Subject& subject) {
  app::Recipe recipe = styled_recipe(choices);
  if (format == exports::Format::Gif && subject.recording) {
    recipe.content = app::Content::Play;
    // More than this would not fit in one export at a pace that can be followed.
    constexpr double longest_seconds = 30;
    recipe.play_seconds = longest_seconds;
  }
  write_and_list(*choices.output, recipe, subject);
  return Status::Done;
}

Status export_game(const ExportChoices& choices, exports::Format format) {
  const game::OpenedGame game =
      open_game(course_on_disk(), request_for_export(choices), choices.game);
  app::Subject subject{{.moment = {judge::finished_run(game.setup)},
                        .title = choices.title.value_or(""),
                        .caption = choices.caption.value_or(""),
                        .folds_code = choices.no_code}};
  if (const auto error = app::add_played_game(subject, game)) return code_failed(*error);
  return export_play(choices, format, subject);
}

Status export_explanation(const ExportChoices& choices, exports::Format format,
                          const replay::Game& game, diagram::ScreenSight sight, std::size_t frame) {
  std::optional<replay::Pair> pair;
  if (choices.why) sight.picked.append_range(pair.emplace(pair_named(game, *choices.why)));
  const replay::Explanation why = replay::explain(game, course_on_disk(), frame, pair).finish();
  app::Subject subject = app::explanation_subject(game, std::move(sight), why, why.step);
  app::Recipe recipe = styled_recipe(choices, "python");
  diagram::Shot& shot = subject.shot;
  if (choices.step || format == exports::Format::Gif)
    choose_steps(choices.step.value_or("key"), recipe, shot.moment);
  shot.folds_code = choices.no_code;
  shot.title = choices.title.value_or(shot.title);
  if (choices.caption) set_caption(shot, *choices.caption, recipe);
  write_and_list(*choices.output, recipe, subject);
  return game.error() ? code_failed(*game.error()) : Status::Done;
}

/// Of a game that fails, only the steps of the frame that failed can be had.
Status export_own_game(const ExportChoices& choices, exports::Format format) {
  const std::shared_ptr<const replay::Game> played = played_own_game(choices.request, choices.game);
  const replay::Game& game = *played;
  const bool has_steps = choices.why || choices.step;
  if (game.error() && (!has_steps || game.program() == nullptr)) return code_failed(*game.error());
  const std::size_t frame = game.last() + (game.error() ? 1 : 0);
  if (frame == 0) throw Error({choices.request.lesson}, "it ended without showing a frame");
  if (std::cmp_less(frame, *choices.game.frames))
    fmt::println(stderr, "The game ended at frame {}, so that is taken.", frame);
  diagram::ScreenSight sight = diagram::sight_of(played, frame);
  sight.hitboxes = choices.hitboxes;
  if (has_steps) return export_explanation(choices, format, game, std::move(sight), frame);
  const diagram::Shot shot{.title = choices.title.value_or(""),
                           .caption = choices.caption.value_or(""),
                           .screen = std::move(sight)};
  return export_play(choices, format, app::own_game_subject(game, shot, 1));
}

Status export_lesson(const ExportChoices& choices, exports::Format format) {
  lesson::Opened opened = open_request(course_on_disk(), request_for_export(choices));
  const scene::SceneFile saved = opened.saved.value_or(scene::SceneFile{});
  app::Recipe recipe = styled_recipe(choices, saved.language);
  const auto run = judge::finished_run(std::move(opened.setup));
  if (run->program() == nullptr) return code_failed(*run->error());

  diagram::Shot shot = app::saved_shot(run, saved);
  shot.folds_code = choices.no_code;
  if (choices.compare)
    shot.compared = judge::finished_run(run->setup().with_rule(*choices.compare));
  if (!choices.step && format != exports::Format::Gif && !choices.map && !choices.compare &&
      saved.step.value_or(0) == 0) {
    shot.game = diagram::opening_sight(run->setup());
  }
  if (choices.whole_lesson()) {
    recipe.content = choices.worksheet ? app::Content::Worksheet : app::Content::Lesson;
  } else if (choices.step || format == exports::Format::Gif) {
    choose_steps(choices.step.value_or("all"), recipe, shot.moment);
  }
  if (shot.moment.step != saved.step.value_or(run->step_count())) shot.caption.clear();
  shot.title = choices.title.value_or(shot.title);
  if (choices.caption) set_caption(shot, *choices.caption, recipe);

  const std::size_t count = write_and_list(*choices.output, recipe, app::Subject{shot});
  if (recipe.content == app::Content::Steps && count < run->step_count()) {
    fmt::println(stderr,
                 "This run has {0} steps, so only those that change something were taken. "
                 "A range, such as --step 1-{1}, takes every step.",
                 run->step_count(), std::min(run->step_count(), exports::most_slides));
  }
  return run->error() && !choices.whole_lesson() ? code_failed(*run->error()) : Status::Done;
}

Status export_slides(const ExportChoices& choices) {
  const exports::Format format = exports::format_of(*choices.output);
  check_combination(choices, format);
  if (choices.names_own_game()) return export_own_game(choices, format);
  if (choices.game.frames) return export_game(choices, format);
  if (!choices.names_a_deck()) return export_lesson(choices, format);
  const lesson::Course course = course_on_disk();
  const app::Deck deck = app::read_deck(course.files(), choices.request.lesson);
  write_and_list(*choices.output, styled_recipe(choices), course, deck);
  return Status::Done;
}

}  // namespace

Command export_command() {
  const auto choices = std::make_shared<ExportChoices>();
  std::vector<Option> options = input_options(choices->request);
  options.front().help = "A lesson's id, a lesson's folder, a saved scene, a deck or your own game";
  *std::ranges::find(options, "--page", &Option::names) = {
      "--page", &choices->page, "Use this page's scene and rule, or take every page", "N|all"};
  options.append_range(std::vector<Option>{
      {"-o,--output", &choices->output, "A .png, .svg, .pdf, .pptx, .gif or .html file", "FILE",
       true},
      {"--step", &choices->step, "Which steps; by default the last, or all for a GIF",
       "N|A-B|key|all"},
      {"--layout",
       &choices->layout,
       "The whole slide, or one part",
       "LAYOUT",
       false,
       {"slide", "stage", "code"}},
      {"--size", &choices->size, "In pixels; by default 1920x1080", "WxH"},
      {"--theme", &choices->theme, "The colours", "THEME", false, {"light", "dark", "print"}},
      {"--language",
       &choices->language,
       "How the code is shown",
       "LANGUAGE",
       false,
       {"pseudocode", "python", "javascript", "java", "cpp"}},
      {"--title", &choices->title, "Use this title", "TEXT"},
      {"--caption", &choices->caption, "Use this in place of the step's sentence", "TEXT"},
      {"--delay", &choices->delay, "How long a GIF shows each step; by default 1200",
       "MILLISECONDS"},
      {"--compare", &choices->compare, "Put this rule beside the first", "RULE"},
      {"--why", &choices->why, "Show why these two shapes of your own game did or did not hit",
       "A,B"},
      {"--hitboxes", &choices->hitboxes, "Outline and name the shapes of your own game"},
      {"--prompt", &choices->prompt,
       "Keep the page's prompt, badge and counter under your own title"},
      {"--no-code", &choices->no_code, "Give the code's room to the stage"},
      {"--flat", &choices->flat, "Make each PowerPoint slide a picture, in place of shapes"},
      {"--transparent", &choices->transparent, "Leave out the background"},
      {"--map", &choices->map, "Draw the verdict map under the bodies"},
      {"--question", &choices->question, "Hide the outcome; with several steps, ask first"},
      {"--worksheet", &choices->worksheet, "Print the lesson's questions on A4 pages"},
      {"--answers", &choices->answers, "End the worksheet with its answer key"},
      {"--key", &choices->key, "Print only the worksheet's answer key"},
      {"--tasks", &choices->tasks, "Put only these tasks on the worksheet", "ID,ID"},
      {"--variant", &choices->variant, "Give the worksheet's predictions other numbers", "N"}});
  options.append_range(game_options(choices->game));
  return {"export", "Save pictures, slides, an animation or a web page", options,
          [choices] { return export_slides(*choices); }};
}

}  // namespace hitbox::cli
