#include "app/actions/sharing.hpp"

#include <utility>

#include "app/actions/attempts.hpp"
#include "app/actions/links.hpp"
#include "app/sharing/linked_setup.hpp"
#include "base/say.hpp"

namespace hitbox::app {
namespace {

std::string about_link(const App& app, const Link& link) {
  const auto& texts = link.moment.texts;
  const bool has_code = std::ranges::any_of(texts, [](const auto& each) {
    return each.first == "code" || each.first.starts_with("import.");
  });
  if (has_code && has_code_task(app.setup()))
    return "It opens this page with your answer to the task, for anyone to read.";
  if (has_code) return "It opens this page as you see it now, with your code.";
  if (link.moment != LinkedMoment{}) return "It opens this page as you see it now.";
  return "It opens this page, where everyone has their own work.";
}

}  // namespace

const std::string& site_of(const App& app) {
  return app.platform.site.empty() ? app.settings.site : app.platform.site;
}

void set_site(App& app, const std::string& typed) { app.settings.site = site_from(typed); }

Offer offer_to_share(const App& app, const ShareChoices& choices) try {
  Link link = choices.whole_moment ? link_to_moment(app) : link_to_page(app.setup());
  if (!choices.with_lesson) link.files.clear();
  Offer offer{.address = site_of(app) + link_text(link), .about = about_link(app, link)};
  offer.warning = length_warning(offer.address);
  link.embedded = true;
  std::string title = app.document.title;
  if (title.empty() || !choices.whole_moment)
    title = app.setup().page() != nullptr ? app.setup().page()->title : app.lesson().title;
  offer.html =
      embedding_html(site_of(app) + link_text(link), say("Hitbox Lab: {title}", "title"_a = title));
  return offer;
} catch (const Error& error) {
  return {.warning = error.what()};
}

bool can_share_answer(const App& app) {
  return has_task(app.setup(), lesson::TaskKind::Predict) && !app.workbench.hidden;
}

void share_answer(App& app, bool shared) { app.attempt.shares_answer = shared; }

void copy_text(App& app, const std::string& text) { app.platform.clipboard.copy(text); }

}  // namespace hitbox::app
