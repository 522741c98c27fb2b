#pragma once

#include <string>
#include <variant>
#include <vector>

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
  std::variant<CodeText, Notebook, Unreadable> content;
};

}  // namespace hitbox::tasks
