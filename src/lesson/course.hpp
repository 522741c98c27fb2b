#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lesson/binding/binding.hpp"
#include "lesson/lesson.hpp"
#include "platform/files.hpp"
#include "script/program.hpp"

namespace hitbox::lesson {

using LessonPointer = std::shared_ptr<const Lesson>;

/// The lessons that are built in, each read when it is first asked for, and the code that
/// importing each of them gives. Copies are cheap, and threads may each use their own.
class Course {
 public:
  /// A teacher's own lessons, scenes and code are looked for among these files. `kept` is where the
  /// program keeps copies of lessons, two folders down.
  explicit Course(std::shared_ptr<const platform::Files> files, platform::Path kept = {});
  Course() : Course(platform::files_in_memory()) {}

  const platform::Files& files() const;
  const platform::Path& kept_folder() const;

  /// In teaching order. This reads them all.
  std::vector<LessonPointer> lessons() const;
  /// The first in teaching order. This reads only the heads of the others.
  LessonPointer first() const;
  /// In the order of the alphabet. This reads none.
  static std::vector<std::string> ids();
  /// Null if no built-in lesson has this id.
  LessonPointer find(std::string_view id) const;
  /// A built-in lesson, or else the one in this folder, read afresh. Throws `Error`.
  LessonPointer open(const std::string& id_or_folder) const;

  /// Sets what importing a lesson gives; none goes back to its default rule. Earlier copies of the
  /// course keep what they had.
  void set_current_code(const std::string& lesson_id, std::optional<Source> code);
  /// The same course with every lesson's default rule.
  Course as_shipped() const;
  bool has_edits() const { return !edits_->empty(); }

  /// Compiles code whose functions are to be called. It may import lessons, as `from box_box import
  /// ...`. The last few programs are remembered. Throws `Error`.
  script::Program compile(const Source& code) const;
  /// Likewise for a learner's code, which is bound to what a page gives it. An answer to a task of
  /// `lesson` may import only lessons that its own builds on, and never the function that is
  /// marked.
  std::shared_ptr<const BoundProgram> bind(const Source& code, const Signature& signature,
                                           const Lesson& lesson, const Task* task = nullptr) const;
  /// What `import module_name` gives, if it names a lesson.
  std::optional<Source> imported_code(const std::string& module_name) const;

 private:
  struct Shelf;
  using Edits = std::map<std::string, Source, std::less<>>;

  LessonPointer imported_lesson(std::string module_name) const;
  script::Resolver answer_resolver(const Lesson& lesson, const Task& task) const;
  Source importable(Source code, const Lesson& lesson) const;
  std::shared_ptr<const BoundProgram> remembered(const Source& code, const Signature& signature,
                                                 const Place& task,
                                                 const std::function<BoundProgram()>& make) const;

  std::shared_ptr<Shelf> shelf_;
  std::shared_ptr<const Edits> edits_;
};

}  // namespace hitbox::lesson
