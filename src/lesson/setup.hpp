#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "lesson/course.hpp"
#include "lesson/lesson.hpp"
#include "lesson/truth.hpp"
#include "scene/scene.hpp"
#include "scene/scene_file.hpp"

namespace hitbox::lesson {

/// A rule or a stub, in the language that a learner writes.
struct Translation {
  const Source* original = nullptr;  ///< In its lesson.
  script::syntax::Language language{};
  Source code;  ///< The original, if it cannot be put in that language.
};

/// What to run. Change it freely, and make a new `Run` from it.
struct Setup {
  Course course;
  LessonPointer lesson;
  std::optional<std::size_t> page_index;
  std::string rule_id;           ///< One of the lesson's.
  std::optional<Source> edited;  ///< Runs in place of `starting_code`.
  scene::Scene scene;
  std::shared_ptr<const Translation>
      translation;  ///< It counts only while it is of `original_code`.

  /// The lesson's own scene and default rule. Like `of_page`, it throws `Error` for a bad scene.
  static Setup of_lesson(Course course, LessonPointer lesson);
  static Setup of_page(Course course, LessonPointer lesson, std::size_t page_index);

  /// Null if there is none.
  const Page* page() const;
  const Task* task() const;
  const Rule& rule() const { return lesson->rule(rule_id); }

  /// Whether the page has a write task and the rule is the one that it is marked against. Then the
  /// stub stands in for the rule's code, which is the solution.
  bool writing() const;
  /// Whether the page is a game that runs the learner's answer to a stub, once they have one.
  bool playing_answer() const;
  /// The rule's, or the stub.
  const Source& original_code() const;
  /// What restoring the code goes back to: that, or its translation.
  const Source& starting_code() const;
  const Source& code() const { return edited ? *edited : starting_code(); }
  script::syntax::Language language() const {
    return script::syntax::language_of_file(code().file);
  }
  /// Whether the code is a user's. A game may run one of the lesson's rules in place of another.
  bool is_altered() const;
  /// Throws `Error` if the code does not compile.
  script::Program program() const;
  /// Likewise, as an answer to the page's task.
  script::Program answer() const;
  /// How edited code is given the bodies. Null if it takes them as they are, or does not compile.
  std::shared_ptr<const Binding> binding() const;

  const std::string& function() const;
  const std::vector<Parameter>& parameters() const;
  const TruthQuery& truth() const;
  const std::vector<Overlay>& overlays() const;
  DragMode drag() const;

  /// The same scene under a rule as the lesson has it, to compare with. Throws `Error` if there is
  /// no such rule, or it takes other bodies.
  Setup with_rule(std::string_view id) const;
  /// The exact rule whose effects a run is compared with.
  const Rule& reference() const;
  /// For a rule picker: the present rule, and the others whose parameters fit the scene.
  std::vector<const Rule*> fitting_rules() const;
};

/// Makes the setup's course give the rules that its page switches in. Throws `Error`.
void switch_in_imports(Setup& setup);

/// The lesson, page, rule, edited code and scene, ready to be given the rest and saved.
scene::SceneFile as_scene_file(const Setup& setup);

/// What a person can ask for on the command line.
struct Request {
  std::string lesson;       ///< An id, a lesson's folder or a saved scene.
  std::optional<int> page;  ///< From 1.
  std::optional<std::filesystem::path> scene;
  std::optional<std::string> rule;
  std::optional<std::filesystem::path> code;
  std::vector<std::string> settings;  ///< Such as "ball.x=12".
};

struct Opened {
  Setup setup;
  /// The scene file that was read, if any, for its step, view, language, title and caption.
  std::optional<scene::SceneFile> saved;
};

/// A saved scene of the same lesson brings its page, rule and code, unless others are asked for.
/// Throws `Error` if anything is missing, or the scene does not fit the rule.
Opened open_request(const Course& course, const Request& request);

/// The moment in a saved scene. `path` names it in errors, and a lesson's folder is found from it.
Setup open_saved(const Course& course, const scene::SceneFile& saved,
                 const std::filesystem::path& path);

/// The rule whose function most of these files define: `usual`, unless an exact one has more.
const Rule& rule_defined_by(const Lesson& lesson, const Rule& usual, std::span<const Source> files);

/// The lesson's own scene, or if that lacks the rule's bodies, the first page's that has them.
scene::Scene scene_for(const Lesson& lesson, const Rule& rule);

/// A file of code, within the limit on its size.
Source read_code(const platform::Files& files, const std::filesystem::path& path);

}  // namespace hitbox::lesson
