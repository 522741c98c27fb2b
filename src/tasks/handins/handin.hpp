#pragma once

#include <string>
#include <variant>
#include <vector>

#include "tasks/handins/answers.hpp"

namespace hitbox::tasks {

struct CodeText {
  std::string text;
};

struct Notebook {
  std::vector<std::string> code_cells;
};

struct Unreadable {
  std::string reason;  ///< With what to do about it.
  bool is_empty_folder = false;
};

/// One thing that was handed in, which gets one row of the marks.
struct HandIn {
  std::string file;  ///< Its path, with '/', in which a zip counts as a folder.
  std::string student;
  std::variant<CodeText, Notebook, Unreadable, Answers> content;
  std::string account;  ///< Whose it is by Moodle or Canvas, with their number, if that is known.
  std::string doubled_by;  ///< The file that counts in its place, if one does.
  bool has_namesake = false;
};

}  // namespace hitbox::tasks
