#include "app/actions/marking.hpp"

#include <algorithm>
#include <utility>

#include "app/actions/attempts.hpp"
#include "app/actions/carrying.hpp"
#include "app/actions/documents.hpp"
#include "app/actions/pages.hpp"
#include "app/actions/presenting.hpp"
#include "app/actions/sharing.hpp"
#include "app/files/folders.hpp"
#include "app/marking/report.hpp"
#include "base/say.hpp"
#include "tasks/anonymous.hpp"

namespace hitbox::app {
namespace {

FileRequest request_beside_class(const App& app, std::string title, const std::string& ending) {
  const platform::Path& marked = app.class_marking.path();
  return {FileRequest::Purpose::Save, std::move(title), platform::Path(ending).extension().string(),
          app.class_marking.lesson().id + ending,
          app.files().is_folder(marked) ? marked : marked.parent_path()};
}

Job<Action> saving_report(platform::Platform platform, platform::Path path, ClassResults results,
                          std::string site) {
  const platform::Path saved = co_await write_report(std::move(platform), std::move(path),
                                                     std::move(results), std::move(site));
  co_return [name = readable(saved.filename().string())](App& app) {
    app.inform(say("Saved {file}, with the feedback pages and the marks.", "file"_a = name));
  };
}

}  // namespace

void show_class_marking(App& app) {
  app.class_marking.follow(app.setup());
  app.popup = Popup::MarkFolder;
}

void choose_class(App& app, bool zip) {
  ask_for_file(app,
               zip ? FileRequest{FileRequest::Purpose::Open, "Choose a zip to mark", ".zip"}
                   : FileRequest{FileRequest::Purpose::Folder, "Choose a folder to mark"},
               mark_class_at);
}

void mark_class_at(App& app, const platform::Path& path) {
  app.class_marking.start(path, own_lessons_at_hand(app));
}

void choose_page_to_mark(App& app, std::size_t page) { app.class_marking.choose_page(page); }

void save_marks_as(App& app) {
  ask_for_file(
      app, request_beside_class(app, "Save the marks", "-marks.csv"),
      [](App& same, const platform::Path& path) { same.class_marking.save_spreadsheet(path); });
}

void save_report_as(App& app) {
  ask_for_file(
      app, request_beside_class(app, "Save the report", "-report.html"),
      [](App& same, const platform::Path& path) {
        finish_errand(same);
        same.errand = in_background(
            *same.platform.jobs,
            saving_report(same.platform, path, same.class_marking.results(), site_of(same)));
        same.inform("Saving the report…");
      });
}

void show_answer(App& app, std::size_t row) {
  const ClassResults& results = app.class_marking.results();
  const tasks::FileMark& named = results.marks.at(row);
  const tasks::TaskMark& worst = *std::ranges::max_element(named.tasks, {}, [](const auto& it) {
    return std::pair(!it.mark.passed() && it.mark.grade != tasks::Grade::Missing,
                     !it.code.file.empty());
  });
  const tasks::TaskMark answer = tasks::anonymous(worst, named.student);
  const lesson::Setup setup = setup_showing(results.task, answer);
  app.popup = Popup::None;
  after_saving(app, [setup, mark = answer.mark](App& same) {
    show_page(same, {setup}, {.visit = Visit{.brings_answer = true}});
    same.workbench.hidden = false;
    if (mark.scene) same.workbench.go_to(mark.step);
    same.attempt.has_own_numbers = has_task(setup, lesson::TaskKind::Predict);
    same.attempt.marked_code = setup.code().text;
    same.attempt.feedback = {mark.passed(), mark.sentence};
  });
}

void show_topic(App& app, std::size_t topic) {
  app.popup = Popup::None;
  after_saving(app, [shown = app.class_marking.results().topics.at(topic)](App& same) {
    show_page(same, {shown.setup, scene::SceneFile{.title = shown.title()}},
              {.visit = Visit{.brings_answer = true}});
    same.workbench.hidden = shown.is_question;
    set_presenting(same, true);
  });
}

}  // namespace hitbox::app
