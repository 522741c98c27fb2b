#include "app/actions/links.hpp"

#include <algorithm>
#include <utility>

#include "app/actions/attempts.hpp"
#include "app/actions/documents.hpp"
#include "app/actions/games.hpp"
#include "app/actions/homework.hpp"
#include "app/actions/keeping.hpp"
#include "app/actions/pages.hpp"
#include "app/homework/handout.hpp"
#include "app/sharing/linked_setup.hpp"
#include "app/sharing/own_lessons.hpp"
#include "base/say.hpp"
#include "base/utf8.hpp"
#include "base/words.hpp"
#include "diagram/stage.hpp"

namespace hitbox::app {
namespace {

Link link_to_collision(const Inspection& call) {
  Link link = link_to_setup(call.collision.setup());
  if (call.step < call.run->step_count()) link.moment.step = call.step;
  link.moment.view = call.collision.view();
  return link;
}

Link link_to_workbench(const App& app) {
  const Workbench& workbench = app.workbench;
  Link link = link_to_setup(app.setup());
  LinkedMoment& moment = link.moment;
  if (!app.document.title.empty()) moment.texts["title"] = app.document.title;
  if (!app.document.caption.empty()) moment.texts["caption"] = app.document.caption;
  if (shows_game(app)) return link;

  // Having answered a question is no wish to hand the answer on.
  const bool asks = has_task(app.setup(), lesson::TaskKind::Predict);
  const bool hidden = workbench.hidden || (asks && !app.attempt.shares_answer);
  if (hidden != asks) moment.hidden = hidden;
  if (!hidden && !workbench.at_end()) moment.step = workbench.step();
  link.map = !hidden && app.show_map;
  if (workbench.comparing()) moment.compare = link_word(workbench.second_setup()->rule_id);
  if (workbench.view != workbench.first_view &&
      workbench.view != diagram::fitted_view(workbench.run(), link.map))
    moment.view = workbench.view;
  moment.on_stage = app.game && std::holds_alternative<GameSession::OnStage>(app.game->mode);
  return link;
}

std::string address_of(const App& app, Link link, bool embedded) {
  link.contents = app.screen == Screen::Contents;
  link.embedded = embedded;
  return link_text(link);
}

std::string address_or_place(const App& app, bool embedded) try {
  return address_of(app, link_to_moment(app), embedded);
} catch (const Error&) {
  return address_of(app, link_to_place(app.setup()), embedded);
}

std::string without_hyphens(std::string word) {
  std::erase(word, '-');
  return word;
}

lesson::LessonPointer lesson_named(const App& app, const std::string& name) {
  const std::string wanted = without_hyphens(name);
  for (const std::string& id : lesson::Course::ids()) {
    if (without_hyphens(id) == wanted) return app.course.find(id);
  }
  for (const lesson::LessonPointer& lesson : own_lessons_at_hand(app)) {
    if (without_hyphens(name_in_links(*lesson)) == wanted ||
        without_hyphens(link_word(lesson->id)) == wanted)
      return lesson;
  }
  return nullptr;
}

/// Each of these notes what is wrong in the link's `fault`, unless it has one already.
void note_fault(Link& link, std::string fault) {
  if (link.fault.empty()) link.fault = std::move(fault);
}

lesson::LessonPointer lesson_in(App& app, Link& link) {
  try {
    if (!link.files.empty()) {
      lesson::LessonPointer lesson =
          keep_lesson(app.store->storage(), lesson_from_text(link.files));
      app.kept_lessons = kept_lessons(app.store->storage());
      return lesson;
    }
  } catch (const Error& error) {
    link.fault = say("The lesson in this link cannot be opened ({why}).", "why"_a = error.what());
  }
  if (link.lesson.empty()) note_fault(link, "This link names no lesson. Choose one here.");
  if (link.lesson.empty()) return nullptr;
  if (lesson::LessonPointer lesson = lesson_named(app, link.lesson)) return lesson;

  const std::vector<std::string> ids = lesson::Course::ids();
  const auto longer = std::ranges::find_if(ids, [&](const std::string& id) {
    return id.starts_with(link.lesson) || link.lesson.starts_with(id + '-');
  });
  const auto nearest = longer != ids.end() ? *longer : closest_word(link.lesson, ids);
  const std::string_view name = first_characters(link.lesson, 40);
  link.moment = {};
  note_fault(link, nearest
                       ? say("There is no lesson “{name}” here. This is the nearest, “{nearest}”.",
                             "name"_a = name, "nearest"_a = *nearest)
                       : say("There is no lesson “{name}” here. If it is your teacher's own, "
                             "open its zip first.",
                             "name"_a = name));
  return nearest ? app.course.find(*nearest) : nullptr;
}

std::optional<std::size_t> page_in(const lesson::Lesson& lesson, Link& link) {
  if (!link.page) return std::nullopt;
  const std::size_t nearest = std::clamp<std::size_t>(*link.page, 1, lesson.pages.size());
  if (nearest != link.page) {
    note_fault(link, say("This lesson has no page {page}, so this is page {nearest}.",
                         "page"_a = *link.page, "nearest"_a = nearest));
  }
  return nearest - 1;
}

void show_visit(App& app, const lesson::Setup& page, Link& link) {
  LinkedMoment& moment = link.moment;
  lesson::Setup setup = setup_of_moment(page, moment);
  // On a page that asks for code, comparing would show the solution.
  std::optional<std::string> second;
  if (!moment.compare.empty() && !has_code_task(setup))
    second = rule_in_link(setup, moment.compare);
  if (has_page_changed(page, moment))
    note_fault(link, "This page has changed since the link was made, so its scene may differ.");

  const bool writes_own = has_code_task(setup) && !setup.edited;
  const bool brings_scene = moment.texts.contains("scene") || moment.texts.contains("changes");
  const Visit visit{.brings_answer = has_code_task(setup) ? !writes_own : brings_scene,
                    .uses_own_code = writes_own};
  leave_work(app);
  if (writes_own) setup.edited = app.progress.code(setup);
  show_page(app, {std::move(setup), scene::SceneFile{.view = moment.view}}, {.visit = visit});
  app.document.title = printable(moment.texts["title"]);
  app.document.caption = printable(moment.texts["caption"]);
  start_keeping(app);

  Workbench& workbench = app.workbench;
  if (moment.on_stage && shows_game(app)) toggle_game(app);
  if (moment.view) workbench.view = *moment.view;
  workbench.hidden = moment.hidden.value_or(has_task(app.setup(), lesson::TaskKind::Predict));
  app.attempt.shares_answer = !workbench.hidden;
  if (moment.step && !workbench.hidden) workbench.go_to(*moment.step);
  if (second) workbench.compare_with(second);
  if (!app.embedded) app.inform("This came in a link. “My work” goes back to your own.");
}

void show_linked_page(App& app, const lesson::LessonPointer& lesson, Link& link) {
  const std::optional<std::size_t> page = page_in(*lesson, link);
  if (link.moment != LinkedMoment{}) {
    try {
      return show_visit(app,
                        page ? lesson::Setup::of_page(app.course, lesson, *page)
                             : lesson::Setup::of_lesson(app.course, lesson),
                        link);
    } catch (const Error& error) {
      note_fault(link, say("Only this link's page can be shown ({why}).", "why"_a = error.what()));
    }
  }
  show_page_as_left(app, lesson::Setup::of_page(app.course, lesson,
                                                page.value_or(page_to_go_on_at(app, *lesson))));
  if (app.presenting()) app.workbench.go_to(0);
}

void follow_link(App& app, Link link) {
  app.popup = Popup::None;
  app.notice.reset();
  if (app.homework) leave_homework(app);
  if (link.embedded != app.embedded) set_embedded(app, link.embedded);
  const lesson::LessonPointer lesson = link.contents ? nullptr : lesson_in(app, link);
  if (lesson && !link.homework.empty() && link.fault.empty()) {
    open_homework(app, assignment_in(link, lesson));
  } else if (lesson) {
    show_linked_page(app, lesson, link);
    if (link.map || app.document.visit) app.show_map = link.map;
    if (link.language) borrow_language(app, *link.language);
    if (link.map && !link.moment.view && !app.workbench.hidden)
      app.workbench.view = diagram::fitted_view(app.workbench.run(), true);
  } else if (!app.embedded) {
    app.screen = Screen::Contents;
  }
  if (!link.fault.empty()) app.complain(link.fault);
}

void ask_and_follow(App& app, const Link& link) {
  if (!app.platform.homework.empty()) return;
  app.perform(std::bind_back(after_saving, Action(std::bind_back(follow_link, link))));
}

}  // namespace

std::string page_address(const App& app) {
  if (!app.platform.homework.empty()) return "";
  if (app.homework) return link_text(homework_place(app.homework->work.assignment()));
  return address_of(app, link_to_place(app.setup()), app.embedded);
}

std::string moment_address(const App& app) {
  return app.homework || shows_own_game(app) ? page_address(app)
                                             : address_or_place(app, app.embedded);
}

Link link_to_moment(const App& app) {
  Link link =
      is_inspecting(app) ? link_to_collision(*app.game->inspection()) : link_to_workbench(app);
  if (app.settings.language != Settings().language) link.language = app.settings.language;
  return link;
}

void open_link(App& app, const std::string& link) {
  const Link read = read_link(link);
  const std::size_t hash = link.find('#');
  const bool has_fragment = hash != std::string::npos && hash + 1 < link.size();
  if (has_fragment || read != Link{}) ask_and_follow(app, read);
}

void open_link_whole(App& app, const std::string& link) {
  Link read = read_link(link);
  read.embedded = false;
  ask_and_follow(app, read);
}

void open_copied_link(App& app) {
  const std::string text = app.platform.clipboard.paste();
  if (read_link(text) == Link{})
    throw Error("Copy a link to Hitbox Lab first. One has “#lesson=” in it.");
  open_link_whole(app, text);
}

void leave_visit(App& app) {
  app.notice.reset();
  open_page(app, app.setup().lesson, app.setup().page_index.value_or(0));
}

bool can_open_whole(const App& app) { return app.embedded && app.platform.open_url; }

void open_whole(App& app) {
  app.platform.open_url(app.platform.site + address_or_place(app, false));
}

}  // namespace hitbox::app
