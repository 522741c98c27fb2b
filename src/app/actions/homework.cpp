#include "app/actions/homework.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/actions/attempts.hpp"
#include "app/actions/keeping.hpp"
#include "app/actions/pages.hpp"
#include "app/files/folders.hpp"
#include "app/homework/handout.hpp"
#include "app/sharing/own_lessons.hpp"
#include "base/say.hpp"
#include "base/words.hpp"
#include "lesson/carried_code.hpp"

// The storage holds, in homework/KEY/ for each lesson, last-student.txt and a folder for each name.
// That folder is a whole store of its own, so that a student at a shared computer meets nobody
// else's code, nor what was written in class.

namespace hitbox::app {
namespace {

using lesson::TaskKind;

std::string homework_folder(const lesson::Lesson& lesson) {
  return fmt::format("homework/{}/", tasks::work_key(lesson));
}

void use_store(App& app, std::shared_ptr<store::WorkStore> store) {
  app.store = std::move(store);
  app.progress = tasks::Progress(app.store);
  app.visited = {};
  start_keeping(app);
}

std::shared_ptr<store::WorkStore> store_of_student(const App& app, const std::string& student) {
  if (student.empty()) return std::make_shared<store::WorkStore>(platform::Platform());
  platform::Platform own = app.platform;
  const std::string id = own.gradebook ? own.gradebook->student_id : "";
  own.storage_folder /= homework_folder(*app.homework->work.assignment().lesson) +
                        store::fingerprint(tasks::name_key(student) + '\n' + id);
  auto store = std::make_shared<store::WorkStore>(own);
  if (own.jobs->threads().count > 0) store->write_in_background();
  return store;
}

/// SCORM gives "Lovelace, Ada".
std::string name_from(const platform::Gradebook& book) {
  const std::string& name = book.student_name;
  const std::size_t comma = name.find(',');
  const std::string plain = tasks::tidy_name(
      comma == std::string::npos ? name : name.substr(comma + 1) + ' ' + name.substr(0, comma));
  return plain.empty() ? book.student_id : plain;
}

/// The page on show, if it is one of a student's tasks.
std::optional<std::size_t> task_on_show(const App& app) {
  const std::optional<std::size_t> page = app.setup().page_index;
  if (!app.homework || !page || app.screen == Screen::Contents) return std::nullopt;
  const Homework& work = app.homework->work;
  const bool is_set = app.lesson().id == work.assignment().lesson->id &&
                      work.assignment().number_of(*page) > 0 && !work.student().empty();
  return is_set ? page : std::nullopt;
}

void take_up_arrivals(App& app) {
  const lesson::LessonPointer& lesson = app.homework->work.assignment().lesson;
  const std::vector<tasks::Answer> arrivals = app.homework->work.take_arrivals();
  if (!arrivals.empty()) leave_work(app);
  for (const tasks::Answer& answer : arrivals) {
    const lesson::Setup setup =
        lesson::Setup::of_page(app.course, lesson, lesson->page_of_task(answer.task));
    if (!has_code_task(setup)) continue;
    app.progress.change_code(setup, app.progress.code(setup),
                             lesson::carried_code("", answer.text));
    app.store->leave(tasks::code_work(setup));
  }
  if (!arrivals.empty() && task_on_show(app))
    show_page(app, {lesson::Setup::of_page(app.course, lesson, *task_on_show(app))});
}

/// A first try is about the scene that the student was given.
void hold_question_still(App& app) {
  const std::optional<std::size_t> page = task_on_show(app);
  Workbench& workbench = app.workbench;
  if (!page || !has_task(app.setup(), TaskKind::Predict) ||
      app.homework->work.answer(*page) != nullptr || workbench.hand != Hand::Free ||
      !workbench.can_reset())
    return;
  workbench.reset();
  app.inform("Answer with these numbers first. Then you can move things.");
}

void tell_gradebook(App& app) {
  HomeworkSession& session = *app.homework;
  const Homework& work = session.work;
  const bool is_complete = session.is_handed_in || work.tasks_left() == 0;
  const std::tuple now(work.answers().time(), work.points(), is_complete);
  if (!app.platform.gradebook || std::exchange(session.reported, now) == now) return;
  app.platform.gradebook->report(
      suspend_data(work.suspended()),
      work.points() / static_cast<double>(work.assignment().pages.size()), is_complete);
}

lesson::LessonPointer lesson_of(const App& app, const tasks::Answers& answers) {
  if (app.homework && is_for(answers, *app.homework->work.assignment().lesson))
    return app.homework->work.assignment().lesson;
  std::vector<lesson::LessonPointer> lessons = own_lessons_at_hand(app);
  if (const lesson::LessonPointer built_in = app.course.find(answers.lesson))
    lessons.push_back(built_in);
  for (const lesson::LessonPointer& lesson : lessons) {
    if (is_for(answers, *lesson) && app.platform.homework.empty()) return lesson;
  }
  throw Error(say("This hand-in is for “{title}”. Open that homework first.",
                  "title"_a = tasks::tidy_name(answers.title)));
}

void go_on_from(App& app, const tasks::Answers& answers) {
  const lesson::LessonPointer lesson = lesson_of(app, answers);
  if (!app.homework || app.homework->work.assignment().lesson != lesson)
    open_homework(app, tasks::Assignment::of(lesson, answers.tasks));
  Homework& work = app.homework->work;
  if (work.student().empty()) begin_homework(app, answers.student);
  if (tasks::name_key(work.student()) != tasks::name_key(answers.student)) {
    throw Error(say("This hand-in has another name, “{name}”, so it was not opened.",
                    "name"_a = tasks::tidy_name(answers.student)));
  }
  show_tasks(app);
  work.take_in({answers});
  app.inform("The answers in that file are here.");
}

}  // namespace

void open_homework(App& app, tasks::Assignment assignment) {
  if (app.homework) leave_homework(app);
  if (app.presenting()) app.screen = Screen::Lesson;
  const std::string last = homework_folder(*assignment.lesson) + "last-student.txt";
  app.homework = std::make_unique<HomeworkSession>(app.course, std::move(assignment));
  app.homework->usual_store = app.store;
  app.homework->last_student = tasks::tidy_name(app.store->reread(last).value_or(""));
  const std::optional<platform::Gradebook>& book = app.platform.gradebook;
  begin_homework(app, book ? name_from(*book) : "");
}

void open_packed_homework(App& app, const std::string& homework) {
  const Link link = link_in_homework(homework);
  if (app.homework) leave_homework(app);
  const lesson::LessonPointer lesson =
      link.files.empty() ? app.course.open(link.lesson)
                         : keep_lesson(app.store->storage(), lesson_from_text(link.files));
  open_homework(app, assignment_in(link, lesson));
}

bool may_be_homework(const platform::Path& path) {
  return is_one_of(lower_case(path.extension().string()), {".html", ".htm", ".txt"});
}

bool open_homework_file(App& app, const platform::Path& path) {
  if (!may_be_homework(path)) return false;
  const std::string text = app.files().read(path, 64 * megabyte);
  if (const std::optional<std::string> homework = homework_in_page(text)) {
    if (app.platform.homework.empty()) open_packed_homework(app, *homework);
    return app.platform.homework.empty();
  }
  if (!tasks::looks_like_hand_in(text)) return false;
  go_on_from(app, tasks::parse_hand_in(text, path.filename().string()));
  return true;
}

void begin_homework(App& app, const std::string& typed_name) {
  HomeworkSession& session = *app.homework;
  const tasks::Assignment& assignment = session.work.assignment();
  const std::string student = tasks::tidy_name(typed_name);
  leave_work(app);
  app.document = {};
  use_store(app, store_of_student(app, student));
  session.work.begin(student, app.store);
  session.is_handed_in = false;
  if (const std::optional<platform::Gradebook>& book = app.platform.gradebook) {
    const Suspended saved = read_suspend_data(book->saved);
    if (is_for(saved.answers, *assignment.lesson)) session.work.take_in(saved);
  } else if (!student.empty()) {
    session.last_student = student;
    session.usual_store->put(homework_folder(*assignment.lesson) + "last-student.txt", student);
  }
  show_page(app, {lesson::Setup::of_lesson(app.course, assignment.lesson)});
  app.screen = Screen::Contents;
  app.show_map = false;
}

bool can_leave_homework(const App& app) { return app.homework && app.platform.homework.empty(); }

void leave_homework(App& app) {
  note_code(app, false);
  leave_work(app);
  const std::unique_ptr<HomeworkSession> session = std::move(app.homework);
  use_store(app, session->usual_store);
  show_page_as_left(app, lesson::Setup::of_page(app.course, app.course.first(), 0));
  app.screen = Screen::Contents;
}

void show_tasks(App& app) {
  note_code(app, false);
  leave_work(app);
  app.screen = Screen::Contents;
  if (!app.homework->work.student().empty()) app.homework->work.catch_up();
}

void open_task(App& app, std::size_t page) {
  show_tasks(app);
  app.progress.catch_up();
  show_page(app,
            {lesson::Setup::of_page(app.course, app.homework->work.assignment().lesson, page)});
}

void turn_task(App& app, int direction) {
  const tasks::Assignment& assignment = app.homework->work.assignment();
  const std::size_t index =
      assignment.number_of(app.setup().page_index.value_or(0)) - 1 + direction;
  index < assignment.pages.size() ? open_task(app, assignment.pages[index]) : show_tasks(app);
}

void settle_task(App& app) {
  const std::optional<std::size_t> page = task_on_show(app);
  if (!page || has_code_task(app.setup())) return;
  Homework& work = app.homework->work;
  const bool predicts = has_task(app.setup(), TaskKind::Predict);
  const tasks::Answer* answer = work.answer(*page);
  const bool has_scene = answer != nullptr && !answer->scene.empty();
  if (!predicts && (!has_scene || app.setup().page()->play)) return;
  lesson::Setup setup = app.setup();
  setup.scene = has_scene ? scene::parse_scene_file(answer->scene, "your answer").scene
                          : work.question(*page);
  const scene::Scene home = app.workbench.home;
  app.attempt.has_own_numbers = predicts && setup.scene != home;
  app.workbench = Workbench(setup);
  app.workbench.home = predicts ? setup.scene : home;
  app.workbench.hidden = predicts && answer == nullptr;
  start_keeping(app);
}

std::size_t task_to_go_on_at(const App& app) {
  const Homework& work = app.homework->work;
  const std::vector<std::size_t>& pages = work.assignment().pages;
  const std::size_t* left =
      find_item(pages, false, [&](std::size_t page) { return work.is_finished(page); });
  return left != nullptr ? *left : pages.front();
}

void note_prediction(App& app, const std::string& guess) {
  const std::optional<std::size_t> page = task_on_show(app);
  const tasks::Answer answer{.text = tasks::tidy_name(guess),
                             .scene = scene::scene_file_text({app.workbench.home})};
  if (page && !app.homework->work.give(*page, answer))
    app.inform("You had answered this already, and your first try counts.");
}

void note_scene(App& app, bool is_right) {
  const std::optional<std::size_t> page = task_on_show(app);
  if (!page || app.homework->work.is_finished(*page)) return;
  const scene::Scene& scene = app.workbench.moment().run->before();
  app.homework->work.give(*page, {.scene = scene::scene_file_text({scene})}, is_right);
}

void note_code(App& app, bool is_right) {
  const std::optional<std::size_t> page = task_on_show(app);
  if (!page || !has_code_task(app.setup())) return;
  Homework& work = app.homework->work;
  if (!app.setup().edited && work.answer(*page) == nullptr) return;
  const lesson::Source& code = app.setup().code();
  work.give(
      *page,
      {.text = lesson::carried_text({code.file, is_right ? app.attempt.marked_code : code.text})},
      is_right);
}

void work_on_homework(App& app) {
  HomeworkSession& session = *app.homework;
  hold_question_still(app);
  const bool is_typing =
      has_code_task(app.setup()) && app.setup().code().text != app.attempt.marked_code;
  session.is_marking = false;  // It stays so if the lesson is at fault and `advance` throws.
  session.is_marking = !work_for_a_slice([&](Work budget) {
    return session.work.advance(budget, is_typing ? task_on_show(app) : std::nullopt);
  });
  take_up_arrivals(app);
  if (!session.is_marking) tell_gradebook(app);
}

void save_hand_in(App& app) {
  show_tasks(app);
  const Homework& work = app.homework->work;
  const std::string name = store::portable_name(
      fmt::format("{} - {}.txt", work.student(), work.assignment().lesson->id));
  ask_for_file(app, {FileRequest::Purpose::Save, "Hand in", ".txt", name},
               [](App& same, const platform::Path& path) {
                 same.files().write(path, hand_in_text(same.homework->work.answers()));
                 same.homework->is_handed_in = true;
                 same.inform(say("Saved {file}. Now give that file to your teacher.",
                                 "file"_a = readable(path.filename().string())));
               });
}

void hand_in(App& app) {
  if (!app.platform.gradebook) return save_hand_in(app);
  show_tasks(app);
  app.homework->is_handed_in = true;
}

int task_answered_by(const App& app, const lesson::Setup& setup) {
  if (!app.homework || setup.is_altered() || has_code_task(setup)) return 0;
  const Homework& work = app.homework->work;
  if (setup.lesson->id != work.assignment().lesson->id) return 0;
  for (const std::size_t page : work.assignment().answered_by(setup.rule())) {
    if (!work.is_finished(page)) return work.assignment().number_of(page);
  }
  return 0;
}

std::string tasks_left_text(const Homework& work) {
  if (work.tasks_left() == 0) return "All done";
  return say("{left} of {tasks} left", "left"_a = work.tasks_left(),
             "tasks"_a = work.assignment().pages.size());
}

}  // namespace hitbox::app
