#pragma once

#include <string>
#include <vector>

#include "script/program.hpp"

namespace hitbox::lesson {

/// As much of a file as is in our language, on the lines where it was.
struct Readable {
  struct Gap {
    std::string function;  ///< The name of the `def` that was left out, if it was one.
    Error error;
  };

  script::syntax::Module module;
  std::vector<Gap> gaps;
};

/// Leaves out each top-level statement, method or decorator that does not parse. Throws the first
/// `Error` if that is not enough.
Readable readable_part(const script::Source& source);

/// Changes to a module's text which leave every line where it is.
class TextEdits {
 public:
  /// The new text has no line ends. An edit that overlaps an earlier one in the text is dropped.
  void replace(script::syntax::Range range, std::string text);
  bool empty() const { return edits_.empty(); }
  std::string applied_to(const std::string& source) const;

 private:
  std::vector<std::pair<script::syntax::Range, std::string>> edits_;
};

/// Without their ends.
std::vector<std::string> lines_of_code(std::string_view text);

}  // namespace hitbox::lesson
