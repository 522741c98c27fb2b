#include "diagram/prose.hpp"

#include <memory>
#include <utility>
#include <vector>

#include <cmark-gfm.h>
#include <fmt/format.h>

#include "figure/text.hpp"

namespace hitbox::diagram {
namespace {

using figure::Face;

struct Phrase {
  std::string text;
  Face face = Face::Regular;
};

struct Paragraph {
  std::vector<Phrase> phrases;
  int indent = 0;
  std::string bullet;
};

/// Flattens a Markdown tree into paragraphs, without recursion, however deep it is.
class MarkdownReader {
 public:
  std::vector<Paragraph> read(std::string_view markdown) && {
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> root(
        cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_VALIDATE_UTF8),
        cmark_node_free);
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(root.get()),
                                                                       cmark_iter_free);
    for (auto event = cmark_iter_next(walk.get()); event != CMARK_EVENT_DONE;
         event = cmark_iter_next(walk.get())) {
      visit(cmark_iter_get_node(walk.get()), event == CMARK_EVENT_ENTER);
    }
    return std::move(paragraphs_);
  }

 private:
  void visit(cmark_node* node, bool entering) {
    const int turn = entering ? 1 : -1;
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_HEADING: strong_ += turn; [[fallthrough]];
      case CMARK_NODE_PARAGRAPH:
        if (entering) begin_paragraph();
        break;
      case CMARK_NODE_CODE_BLOCK: add_block(node, Face::Code); break;
      case CMARK_NODE_HTML_BLOCK: add_block(node, Face::Regular); break;
      case CMARK_NODE_LIST: enter_list(node, entering); break;
      case CMARK_NODE_ITEM:
        if (entering) bullet_ = numbers_.back() ? fmt::format("{}.", (*numbers_.back())++) : "•";
        break;
      case CMARK_NODE_STRONG: strong_ += turn; break;
      case CMARK_NODE_EMPH: emphasis_ += turn; break;
      case CMARK_NODE_CODE: add(cmark_node_get_literal(node), Face::Code); break;
      case CMARK_NODE_TEXT:
      case CMARK_NODE_HTML_INLINE: add(cmark_node_get_literal(node), face()); break;
      case CMARK_NODE_SOFTBREAK: add(" ", face()); break;
      case CMARK_NODE_LINEBREAK: add("\n", face()); break;
      default: break;
    }
  }

  Face face() const {
    if (strong_ > 0) return Face::Bold;
    return emphasis_ > 0 ? Face::Italic : Face::Regular;
  }

  void begin_paragraph() {
    paragraphs_.push_back({{}, static_cast<int>(numbers_.size()), std::exchange(bullet_, {})});
  }

  void add(std::string_view text, Face face) {
    paragraphs_.back().phrases.push_back({std::string(text), face});
  }

  void add_block(cmark_node* node, Face face) {
    std::string_view text = cmark_node_get_literal(node);
    if (text.ends_with('\n')) text.remove_suffix(1);
    begin_paragraph();
    add(text, face);
  }

  void enter_list(cmark_node* list, bool entering) {
    if (!entering) {
      numbers_.pop_back();
    } else if (cmark_node_get_list_type(list) == CMARK_ORDERED_LIST) {
      numbers_.emplace_back(cmark_node_get_list_start(list));
    } else {
      numbers_.emplace_back();
    }
  }

  std::vector<Paragraph> paragraphs_;
  std::vector<std::optional<int>> numbers_;  ///< For each open list, its next item's number.
  std::string bullet_;
  int strong_ = 0;
  int emphasis_ = 0;
};

/// Sets words one after another, starting a new line where the next one would not fit.
class Typesetter {
 public:
  Typesetter(double width, const Style& style) : style_(style) { figure_.size.x = width; }

  void set(const Paragraph& paragraph) {
    if (!figure_.items.empty()) pen_.y += style_.em * (paragraph.bullet.empty() ? 0.7 : 0.2);
    margin_ = std::min(paragraph.indent * style_.em * 1.2, figure_.size.x / 2);
    pen_.x = margin_ - style_.em * 1.1;
    if (!paragraph.bullet.empty()) put({paragraph.bullet, Face::Regular});
    pen_.x = margin_;
    for (const Phrase& phrase : paragraph.phrases) gather(phrase);
    set_word();
    new_line();
  }

  figure::Figure finish() && {
    figure_.size.y = pen_.y;
    return std::move(figure_);
  }

 private:
  figure::Font font(Face face) const { return style_.font(face, face == Face::Code ? 0.92 : 1); }
  double width(const Phrase& phrase) const {
    return figure::text_width(phrase.text, font(phrase.face));
  }
  double line_height() const { return style_.em * 1.42; }

  void new_line() { pen_ = {margin_, pen_.y + line_height()}; }

  /// Cuts a phrase at the places where a line may end. Code that fits on a line is kept whole.
  void gather(const Phrase& phrase) {
    const bool whole =
        phrase.face == Face::Code && width(phrase) < figure_.size.x - margin_ - style_.em;
    for (std::string_view rest = phrase.text; !rest.empty();) {
      const std::size_t end = std::min(rest.find_first_of(whole ? "\n" : " \n"), rest.size());
      if (end > 0) word_.push_back({std::string(rest.substr(0, end)), phrase.face});
      if (end == rest.size()) return;
      set_word();
      if (rest[end] == '\n') new_line();
      if (rest[end] == ' ') pen_.x += width({" ", phrase.face});
      rest.remove_prefix(end + 1);
    }
  }

  void set_word() {
    double needed = 0;
    for (const Phrase& part : word_) needed += width(part);
    if (pen_.x > margin_ && pen_.x + needed > figure_.size.x) new_line();
    for (const Phrase& part : std::exchange(word_, {})) {
      const double room = figure_.size.x - margin_;
      for (const std::string& piece : figure::wrap_text(part.text, font(part.face), room)) {
        if (pen_.x > margin_ && pen_.x + width({piece, part.face}) > figure_.size.x) new_line();
        put(width(part) <= room ? part : Phrase{piece, part.face});
      }
    }
  }

  void put(const Phrase& phrase) {
    const Theme& colors = style_.colors();
    const double baseline =
        figure::centered_baseline(pen_.y + line_height() / 2, font(Face::Regular));
    figure::Text text = figure::set_text(phrase.text, font(phrase.face),
                                         phrase.face == Face::Code ? colors.keyword : colors.ink,
                                         {pen_.x, baseline});
    pen_.x += text.width;
    figure_.add(std::move(text));
  }

  Style style_;
  figure::Figure figure_;
  Vec2 pen_;  ///< At the top of the line.
  double margin_ = 0;
  std::vector<Phrase> word_;  ///< With no space in it, though its face may change.
};

}  // namespace

figure::Figure draw_prose(std::string_view markdown, double width, const Style& style) {
  Typesetter typesetter(width, style);
  for (const Paragraph& paragraph : MarkdownReader().read(markdown)) typesetter.set(paragraph);
  return std::move(typesetter).finish();
}

std::string plain_text(std::string_view markdown) {
  std::string text;
  for (const Paragraph& paragraph : MarkdownReader().read(markdown)) {
    if (!text.empty()) text += paragraph.bullet.empty() ? "\n\n" : "\n";
    if (!paragraph.bullet.empty()) text += paragraph.bullet + " ";
    for (const Phrase& phrase : paragraph.phrases) text += phrase.text;
  }
  return text;
}

}  // namespace hitbox::diagram
