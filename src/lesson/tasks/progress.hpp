#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lesson/course.hpp"
#include "lesson/setup.hpp"

namespace hitbox::lesson {

struct Tally {
  int done = 0;
  int tasks = 0;
};

/// A learner's finished tasks and edited code. Each is a small file of its own, written whole at
/// once, so a crash, a damaged file or a second copy of the program can cost nothing else.
///
/// Nothing here throws. What cannot be saved is remembered until the program ends, and is told in
/// `take_notices`.
class Progress {
 public:
  /// The folder is made when there is first something to keep.
  explicit Progress(std::filesystem::path folder);

  // These two are quick enough to ask in every frame.
  bool is_done(const Lesson& lesson, const Task& task);
  Tally tally(const Lesson& lesson);

  void set_done(const Lesson& lesson, const Task& task);

  /// What was kept for the setup's rule, or for its page's repair or write task.
  std::optional<Source> code(const Setup& setup);

  /// Keeps `setup.edited`; if there is none, or it is the original, forgets what was kept. What
  /// another copy of the program has saved there meanwhile is set aside.
  void keep_code(const Setup& setup);

  /// The course in which importing a lesson gives the learner's edit of its default rule.
  Course with_edits(const Course& course);

  /// Sentences for the user, about what could not be saved or was set aside. Each comes once.
  std::vector<std::string> take_notices();

 private:
  /// A file of code as this copy of the program knows it.
  struct KnownCode {
    std::optional<std::string> on_disk;
    std::optional<std::string> text;
  };

  std::filesystem::path folder_of(const Lesson& lesson) const;
  std::filesystem::path path_of(const Setup& setup) const;
  std::set<std::string>& done_in(const Lesson& lesson);
  KnownCode& known(const std::filesystem::path& path);
  std::optional<Source> code_at(const std::filesystem::path& path);
  std::optional<std::string> read_or_set_aside(const std::filesystem::path& path);
  bool set_aside(const std::filesystem::path& path, std::string_view reason);
  bool store(const std::filesystem::path& path, const std::optional<std::string>& text);
  void notify(std::string sentence);

  std::filesystem::path folder_;
  std::map<std::filesystem::path, std::set<std::string>> done_;
  std::map<std::filesystem::path, KnownCode> code_;
  std::set<std::string> told_;
  std::vector<std::string> notices_;
};

}  // namespace hitbox::lesson
