#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <cmark-gfm.h>

#include "figure/figure.hpp"
#include "lesson/lesson.hpp"

/// The Markdown of a page, as the blocks that can be shown. Any thread may read it.
namespace hitbox::diagram {

using MarkdownTree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;
/// CommonMark, with GitHub's tables.
MarkdownTree parse_markdown(std::string_view markdown);

struct Phrase {
  std::string text;
  figure::Face face = figure::Face::Regular;
  std::string link;  ///< The address that it leads to, if it can be followed.
};
using Phrases = std::vector<Phrase>;

struct Block {
  enum class Kind { Text, Code, Picture, Table };

  Kind kind = Kind::Text;
  Phrases phrases;  ///< Of a picture, its description.
  int indent = 0;
  std::string bullet;
  std::string path;                        ///< A picture's.
  std::vector<std::vector<Phrases>> rows;  ///< A table's, with its heading first.
};

/// Where nothing can be clicked, a link spells out where it leads. So does any that is not to the
/// web.
std::vector<Block> read_markdown(std::string_view markdown, bool can_click = false);

/// The words without their markup, with an empty line between paragraphs.
std::string plain_text(std::string_view markdown);

struct ProseFault {
  int line = 0;  ///< In the Markdown, from 1.
  std::string message;

  friend bool operator==(const ProseFault&, const ProseFault&) = default;
};

/// What a page of this lesson would leave out or show wrongly.
std::vector<ProseFault> prose_faults(std::string_view markdown, const lesson::Lesson& lesson);

}  // namespace hitbox::diagram
