#include "app/actions/carrying.hpp"

#include <utility>

#include "app/actions/keeping.hpp"
#include "app/actions/pages.hpp"
#include "app/files/folders.hpp"
#include "app/files/overwriting.hpp"
#include "app/sharing/work_file.hpp"
#include "base/say.hpp"
#include "base/words.hpp"

namespace hitbox::app {
namespace {

void take_up_merged(App& app, const store::Merged& merged) {
  leave_work(app);
  for (const auto& [work, ours, theirs] : merged.newer) {
    // What was typed meanwhile is newer still.
    if (app.store->reread(work) == ours) app.store->take_up(work, theirs);
    app.visited.dragged_scenes.erase(work);
  }
  app.progress.catch_up();
  app.deck.refresh();
  app.kept_lessons = kept_lessons(app.store->storage());

  const lesson::Setup& setup = app.setup();
  const Document& document = app.document;
  if (setup.page_index && !document.file && !document.visit && !document.code_file) {
    const Screen screen = app.screen;
    show_page_as_left(app, lesson::Setup::of_page(app.course, setup.lesson, *setup.page_index));
    app.screen = screen;
  }
  app.inform(merged.newer.empty() && merged.files_added == 0
                 ? "All the work in that file was here already."
                 : "Your work is here. Where both had some, the older is in Earlier versions.");
}

Job<Action> saving_work(std::shared_ptr<platform::Files> files, platform::Path path,
                        store::Storage storage, std::vector<store::Write> unwritten) {
  co_await write_work_file(std::move(files), path, std::move(storage), std::move(unwritten));
  co_return [name = readable(path.filename().string())](App& app) {
    app.inform(say("Saved {file}. On another computer, use File > Open my work.", "file"_a = name));
  };
}

Job<Action> opening_work(std::shared_ptr<platform::Files> files, platform::Path path,
                         store::Storage storage) {
  store::CarriedFiles carried = co_await read_work_file(std::move(files), std::move(path));
  store::Merged merged = co_await store::merge_into(std::move(storage), std::move(carried));
  co_return std::bind_back(take_up_merged, std::move(merged));
}

/// What is done from now on goes into new versions, so it is known to be later.
void settle_work(App& app) {
  app.perform(finish_errand);
  leave_work(app);
  app.store->wait_for_writes();
  app.store->leave(WorkingDeck::work);
}

}  // namespace

void save_my_work(App& app) {
  FileRequest request{FileRequest::Purpose::Save, "Save my work", std::string(work_extension),
                      "my-work" + std::string(work_extension)};
  request.warning = [](const platform::Path&) {
    return "It may hold work that is not on this computer. To have both, open it first.";
  };
  ask_for_file(app, std::move(request), save_work_to);
}

void open_my_work(App& app) {
  ask_for_file(app, {FileRequest::Purpose::Open, "Open my work", std::string(work_extension)},
               open_work_from);
}

void save_work_to(App& app, const std::filesystem::path& path) {
  settle_work(app);
  keep_before_overwriting(app.files(), *app.store, path);
  app.errand = in_background(
      *app.platform.jobs,
      saving_work(app.platform.files, path, app.store->storage(), app.store->unwritten()));
  app.inform("Saving your work…");
}

void open_work_from(App& app, const std::filesystem::path& path) {
  settle_work(app);
  app.errand = in_background(*app.platform.jobs,
                             opening_work(app.platform.files, path, app.store->storage()));
  app.inform("Opening your work…");
}

void finish_errand(App& app) {
  if (!app.errand) return;
  if (const std::optional<Action> rest = std::exchange(app.errand, {})->take()) (*rest)(app);
}

bool is_carried_file(const platform::Files& files, const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension().string());
  return (extension == ".zip" || extension == work_extension) && !files.is_folder(path);
}

void open_carried_file(App& app, const std::filesystem::path& path) {
  if (is_work_file(app.files(), path)) return open_work_from(app, path);
  keep_and_open(app, lessons_in_zip(app.files(), path));
}

void keep_and_open(App& app, const std::vector<LessonCopy>& copies) {
  std::vector<lesson::LessonPointer> lessons;
  lessons.reserve(copies.size());
  for (const LessonCopy& copy : copies) lessons.push_back(keep_lesson(app.store->storage(), copy));
  app.kept_lessons = kept_lessons(app.store->storage());
  open_lesson(app, std::ranges::min(lessons, {}, &lesson::Lesson::rank));
  app.inform(lessons.size() == 1
                 ? "This lesson is kept. You will find it in All lessons."
                 : say("These {count} lessons are kept. You will find them in All lessons.",
                       "count"_a = lessons.size()));
}

}  // namespace hitbox::app
