#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "app/exporting/export_plan.hpp"
#include "app/exporting/exporter.hpp"
#include "app/exporting/preview.hpp"
#include "app/exporting/working_deck.hpp"
#include "app/games/game_session.hpp"
#include "app/games/own_game.hpp"
#include "app/homework/homework.hpp"
#include "app/marking/class_marking.hpp"
#include "app/settings/saved_session.hpp"
#include "app/workbench/erasure.hpp"
#include "app/workbench/workbench.hpp"
#include "base/job.hpp"
#include "tasks/marking/marker.hpp"
#include "tasks/progress.hpp"
#include "tasks/questions.hpp"
#include "tasks/variants.hpp"

namespace hitbox::app {

using platform::FileRequest;

struct App;
using Action = std::function<void(App&)>;

/// A sentence shown over the window. One about a fault stays until it is dismissed.
struct Notice {
  std::string text;
  bool fault = false;
  double age = 0;  ///< In seconds.
};

/// Asked before leaving a file that has changes. The user may also cancel.
struct SaveQuestion {
  Action then;
  bool is_about_game = false;  ///< The learner's own, and not the scene.
};

/// A page as a link has it. What is done there is kept as earlier versions, and leaves the user's
/// own scene, code and last place as they were.
struct Visit {
  bool brings_answer = false;  ///< The link has what the task asks for, so it is not ticked off.
  bool uses_own_code = false;  ///< If so, code is the user's own to import and to change.
};

/// What makes the page a scene of the user's own.
struct Document {
  std::optional<std::filesystem::path> file;
  std::string title;
  std::string caption;
  bool built = false;         ///< More has been done to it than dragging.
  scene::SceneFile baseline;  ///< Its content when it was opened or saved.
  std::string fingerprint;    ///< Of its file then, to notice a change from outside.

  /// Code that is read again whenever another editor saves it.
  std::optional<std::filesystem::path> code_file;
  std::chrono::system_clock::time_point code_time;
  std::string lesson_fingerprint;  ///< Of the lesson's folder, if it has one, when it was read.
  std::optional<Visit> visit;
  std::optional<std::size_t> deck_slide;  ///< Which it is, while the deck is being presented.
  std::optional<bool> shows_code;         ///< In place of the setting, for this page only.
};

/// What the store has been given of the page on show, or what the page came with.
struct Kept {
  std::map<std::string, std::optional<lesson::Source>> codes;  ///< For each rule that was chosen.
  scene::SceneFile scene;
  Erasure erasure;
};

/// How the learner is getting on with the page's task, on this visit.
struct Attempt {
  std::size_t hints_shown = 0;
  std::optional<tasks::Feedback> feedback;
  bool asked_again = false;
  bool shares_answer = false;    ///< Whether a link may show the answer to a prediction.
  bool has_own_numbers = false;  ///< Homework asks the prediction in a scene of the student's own.
  std::optional<Job<tasks::Variants>> search;  ///< For scenes to ask again on.
  std::optional<tasks::Marker> marker;
  bool marking = false;
  std::string marked_code;
  std::weak_ptr<const judge::Run> judged;
};

/// What is remembered of other pages, until the program ends.
struct Visited {
  std::map<std::string, scene::Scene> dragged_scenes;  ///< By their names in the store.
  std::map<std::string, std::size_t> sandbox_pages;    ///< The page that each was left at.
  std::uint64_t questions_asked = 0;
  /// The user's own language, while a link's is on show. That lasts until they leave its lesson.
  std::optional<views::Language> own_language;
};

/// The homework that is being done. Meanwhile the app's store and progress are the student's own
/// for it, and the contents are the list of its tasks.
struct HomeworkSession {
  HomeworkSession(const lesson::Course& course, tasks::Assignment assignment)
      : work(course, std::move(assignment)) {}

  Homework work;
  std::shared_ptr<store::WorkStore> usual_store;
  std::string last_student;  ///< Who began this lesson's homework here last.
  bool is_marking = true;
  bool is_handed_in = false;
  std::tuple<std::int64_t, double, bool> reported;  ///< The last answer's time, points and that.
};

/// Homework that a teacher is choosing.
struct HomeworkPlan {
  tasks::Assignment assignment;  ///< It may have no pages yet.
  platform::PageFetch fetch;     ///< Until it has given the page, or failed.
  std::string page;
  std::string fault;
};

/// `Blank` is a presentation whose screen is black.
enum class Screen { Lesson, Contents, Presenting, Blank };
enum class Pen { Away, Ink, Highlighter };
enum class Popup {
  None,
  Keys,
  About,
  Titles,
  Body,
  MarkFolder,
  Versions,
  Export,
  Deck,
  Share,
  SetHomework
};
/// What needs the real window or a part that draws, and is done at the end of the frame.
enum class Request { Screenshot, ShowVersions, BodyMenu, FocusFields, FocusEditor, FocusSearch };

/// All that the window shows and remembers, with no user interface in it.
struct App {
  platform::Platform platform;
  std::shared_ptr<store::WorkStore> store;
  SavedSession session;
  Settings settings;
  tasks::Progress progress;
  WorkingDeck deck;
  lesson::Course course;

  // The page on show. `show_page` replaces all of these.
  Workbench workbench;
  Document document;
  Kept kept;
  Attempt attempt;
  std::optional<GameSession> game;
  bool editing = false;
  std::size_t visit = 0;  ///< Counts the pages opened, so that panels can start afresh.

  std::unique_ptr<OwnGame> own_game;  ///< While it is on show, the page is not.

  ExportPlan export_plan;
  Exporter exporter{platform};
  Preview preview{platform.jobs};
  ClassMarking class_marking{platform};
  HomeworkPlan homework_plan;
  std::unique_ptr<HomeworkSession> homework;
  /// Saving a report, or saving or opening all of the user's work. It ends with what is left to do
  /// here.
  std::unique_ptr<platform::Background<Action>> errand;

  std::vector<lesson::LessonPointer> kept_lessons;  ///< From zips and links.
  Visited visited;
  Screen screen = Screen::Lesson;
  bool embedded = false;  ///< In another page's frame, where only the stage and code are shown.
  bool show_map = false;
  Pen pen = Pen::Away;
  bool stage_only = false;     ///< While presenting.
  bool shows_numbers = false;  ///< Likewise.
  bool quitting = false;

  Popup popup = Popup::None;
  std::optional<SaveQuestion> save_question;
  std::optional<FileRequest> file_request;
  std::optional<Notice> notice;
  std::vector<Request> requests;

  platform::Files& files() const { return *platform.files; }
  const lesson::Setup& setup() const { return workbench.setup(); }
  const lesson::Lesson& lesson() const { return *setup().lesson; }
  /// Whether a question is being asked again, on a scene that the page's words are not about.
  bool on_fresh_scene() const {
    return attempt.has_own_numbers || (attempt.asked_again && workbench.can_reset());
  }
  bool has_motion() const { return settings.motion && !platform.wants_less_motion(); }
  bool shows_own_game() const {
    return own_game && own_game->is_on_show && screen != Screen::Contents;
  }
  /// A learner's own game is shown as they wrote it.
  views::Language language() const {
    return shows_own_game() ? views::Language::Python : settings.language;
  }
  bool shows_code() const {
    if (shows_own_game()) return settings.show_code;
    return document.shows_code.value_or(settings.show_code) || (editing && !presenting());
  }
  bool presenting() const { return screen == Screen::Presenting || screen == Screen::Blank; }

  void inform(std::string text) { notice = {std::move(text)}; }
  void complain(std::string text) { notice = {std::move(text), true}; }
  /// Does the action, and shows any `Error` that it throws as a notice.
  void perform(const Action& action) {
    try {
      action(*this);
    } catch (const Error& error) {
      complain(error.what());
    }
  }
};

/// While a job or a dialog goes on beside the window.
constexpr double seconds_between_looks = 0.04;

/// Asks the user, and gives `then` the choice.
inline void ask_for_file(App& app, FileRequest request, auto then) {
  request.then = std::bind_front(std::move(then), std::ref(app));
  app.file_request = std::move(request);
}

inline void open_popup(App& app, Popup popup) { app.popup = popup; }
inline void close_popup(App& app) { app.popup = Popup::None; }
inline void dismiss_notice(App& app) { app.notice.reset(); }
inline void make_request(App& app, Request request) { app.requests.push_back(request); }
inline void choose_language(App& app, views::Language language) {
  app.settings.language = language;
  app.visited.own_language.reset();
}
inline void borrow_language(App& app, views::Language language) {
  if (!app.visited.own_language) app.visited.own_language = app.settings.language;
  app.settings.language = language;
}
/// A share of the window's width, or none to fold the panel away.
inline void size_panel(App& app, bool is_code, std::optional<double> share) {
  Settings& settings = app.settings;
  (is_code ? settings.show_code : settings.show_text) = share.has_value();
  if (share)
    (is_code ? settings.code_share : settings.text_share) =
        std::clamp(*share, panel_shares.front(), panel_shares.back());
}
inline void choose_speed(App& app, double speed) { app.settings.speed = speed; }

}  // namespace hitbox::app
