#include "app/sharing/link.hpp"

#include <memory>
#include <optional>
#include <string>

#include <fmt/format.h>

#include "app/sharing/linked_setup.hpp"
#include "cli/commands.hpp"

namespace hitbox::cli {
namespace {

struct LinkChoices {
  lesson::Request request;
  std::string site;
  std::optional<int> step;
  std::optional<std::string> language;
  std::optional<std::string> compare;
  bool map = false;
  bool reveal = false;
  bool embed = false;
};

app::Link link_for(const LinkChoices& choices) {
  const auto [setup, file] = lesson::open_request(course_on_disk(), choices.request);
  const scene::SceneFile saved = file.value_or(scene::SceneFile());
  app::Link link = app::link_to_setup(setup);
  app::LinkedMoment& moment = link.moment;
  link.language = views::find_language(choices.language.value_or(saved.language));
  link.embedded = choices.embed;
  moment.view = saved.view;
  if (!saved.title.empty()) moment.texts["title"] = saved.title;
  if (!saved.caption.empty()) moment.texts["caption"] = saved.caption;
  if (choices.compare)
    moment.compare = app::link_word(app::rule_in_link(setup, app::link_word(*choices.compare)));

  if (choices.step && *choices.step < 0) throw Error("--step counts from 0");
  const bool asks = setup.task() != nullptr && setup.task()->kind == lesson::TaskKind::Predict;
  if (asks && !choices.reveal) {
    if (choices.step || choices.map)
      throw Error("this page asks for a prediction, which that would give away; add --reveal");
    return link;
  }
  if (asks) moment.hidden = false;
  moment.step = choices.step ? std::optional<std::size_t>(*choices.step) : saved.step;
  link.map = choices.map;
  return link;
}

Status print_link(const LinkChoices& choices) {
  const std::string address = app::site_from(choices.site) + link_text(link_for(choices));
  fmt::println("{}", choices.embed ? app::embedding_html(address, "Hitbox Lab") : address);
  const std::string warning = choices.embed ? "" : app::length_warning(address);
  if (!warning.empty()) fmt::println(stderr, "hitbox: {}", warning);
  return Status::Done;
}

}  // namespace

Command link_command() {
  const auto choices = std::make_shared<LinkChoices>();
  std::vector<Option> options = input_options(choices->request);
  options.append_range(std::vector<Option>{
      {"--site", &choices->site, "The address where Hitbox Lab is hosted", "URL", true},
      {"--step", &choices->step, "Open after this many steps", "N"},
      language_option(choices->language, "The language to show"),
      {"--compare", &choices->compare, "Show this rule beside it", "RULE"},
      {"--map", &choices->map, "Show the verdict map"},
      {"--reveal", &choices->reveal, "Show the answer, on a page that asks for a prediction"},
      {"--embed", &choices->embed, "Print HTML that shows just the stage and code"}});
  return {"link", "Print a link that opens this moment in a browser", options,
          [choices] { return print_link(*choices); }};
}

}  // namespace hitbox::cli
