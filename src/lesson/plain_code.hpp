#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lesson/setup.hpp"

namespace hitbox::lesson {

/// Code as a learner is given it to edit. It has no type hints, which a beginner need not read, and
/// no lines of `#:` sentences, which would crowd the editor and which an edit could make false.
class PlainCode {
 public:
  explicit PlainCode(std::string_view source);
  /// The setup's edit or translation as it is, or else its original code made plain.
  explicit PlainCode(const Setup& setup);

  /// Where a line of the source is in `text`.
  int line_for(int source_line) const;

  std::string text;

 private:
  std::vector<int> dropped_lines_;
};

}  // namespace hitbox::lesson
