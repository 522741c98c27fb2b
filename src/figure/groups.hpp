#pragma once

#include <string>
#include <vector>

#include "figure/visible.hpp"

/// A figure as the things that it is made of, for formats that can be edited or read aloud.
namespace hitbox::figure {

/// What can be seen of all the parts of one name.
struct Group {
  std::string name;
  Role role = Role::Drawing;
  std::vector<Shown> items;

  bool is_passage() const { return role >= Role::Paragraph; }
};

/// In the order in which their names first come. None is empty.
std::vector<Group> groups_of(const Figure& figure, const VisibleItems& visible);

struct Run {
  const Text* text = nullptr;
  std::size_t spaces = 0;  ///< Before it.
};

struct TextLine {
  double baseline = 0;
  std::vector<Run> runs;

  std::string words() const;
};

/// A group's texts from the top down. Code has its indents as spaces, and its empty lines.
std::vector<TextLine> lines_of(const Group& group);
/// The least distance between two of the lines, or 0 if there is one line.
double pitch_of(const std::vector<TextLine>& lines);

struct Passage {
  Role role = Role::Paragraph;
  std::string text;
};

/// All that is worth reading out. Labels that follow code are added to the lines that they are by.
std::vector<Passage> passages_of(const Figure& figure);

}  // namespace hitbox::figure
