#pragma once

#include <string_view>
#include <vector>

#include "views/listing.hpp"
#include "views/phrase.hpp"

namespace hitbox::views {

/// Lays statements out as lines, and puts the author's comments and blank lines back among them.
class Sheet {
 public:
  explicit Sheet(const Module& module) : module_(module) {}

  /// A statement, or the heading of a compound one.
  void add(NodeId statement, Phrase phrase);
  /// A line that the source does not have, such as a closing brace, beside this statement.
  void add_extra(NodeId beside, Phrase phrase, int further_in = 0);
  void indent() { ++indent_; }
  void outdent() { --indent_; }
  std::size_t size() const { return lines_.size(); }

  /// Takes the lines. The statements must have come in source order. Only comments on source
  /// lines `first_line` to `last_line` are kept.
  std::vector<Line> finish(std::string_view comment_mark, int first_line, int last_line);

 private:
  void add_lines(const Line& first, Phrase phrase);

  const Module& module_;
  std::vector<Line> lines_;
  int indent_ = 0;
};

}  // namespace hitbox::views
