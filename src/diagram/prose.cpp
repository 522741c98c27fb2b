#include "diagram/prose.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include <cmark-gfm-extension_api.h>
#include <cmark-gfm.h>
#include <fmt/format.h>

#include "figure/text.hpp"
#include "figure/writing.hpp"

// Its own header, cmark-gfm-core-extensions.h, includes a file that the library does not install.
extern "C" void cmark_gfm_core_extensions_ensure_registered();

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

using MarkdownTree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

/// Calls `visit(node, entering)` in reading order, without recursion, however deep the tree is.
template <typename Visit>
void walk_markdown(const MarkdownTree& root, Visit visit) {
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(root.get()),
                                                                     cmark_iter_free);
  for (auto event = cmark_iter_next(walk.get()); event != CMARK_EVENT_DONE;
       event = cmark_iter_next(walk.get())) {
    visit(cmark_iter_get_node(walk.get()), event == CMARK_EVENT_ENTER);
  }
}

/// With the additions that authors know from GitHub, which a page shows as they were typed.
MarkdownTree parse_as_on_github(std::string_view markdown) {
  cmark_gfm_core_extensions_ensure_registered();
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
      cmark_parser_new(CMARK_OPT_VALIDATE_UTF8 | CMARK_OPT_FOOTNOTES |
                       CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE),
      cmark_parser_free);
  for (const char* name : {"table", "strikethrough", "tasklist"}) {
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
  }
  cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
  return {cmark_parser_finish(parser.get()), cmark_node_free};
}

/// Empty for what is drawn.
std::string_view why_not_drawn(cmark_node* node) {
  if (cmark_node_get_type(node) == CMARK_NODE_FOOTNOTE_DEFINITION) {
    return "a page cannot show a footnote; put its words in brackets";
  }
  const std::string_view type = cmark_node_get_type_string(node);
  if (type == "image") return "a page cannot show a picture; give the page a scene instead";
  if (type == "table") return "a page cannot show a table; use a list, or a block of code";
  if (type == "thematic_break") return "a page cannot show a dividing line; start a new page";
  if (type == "strikethrough") return "a page cannot strike words out; leave out the ~~";
  if (type == "tasklist") return "a page cannot show tick boxes; use a plain list";
  if (type.starts_with("html_")) {
    return "a page shows HTML as it is typed; remove it, or put it in `backticks` if it is code";
  }
  return {};
}

/// Flattens a Markdown tree into paragraphs.
class MarkdownReader {
 public:
  std::vector<Paragraph> read(std::string_view markdown) && {
    const MarkdownTree root(
        cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_VALIDATE_UTF8),
        cmark_node_free);
    walk_markdown(root, [this](cmark_node* node, bool entering) { visit(node, entering); });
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
      case CMARK_NODE_BLOCK_QUOTE:
        quotes_ += turn;
        emphasis_ += turn;
        break;
      case CMARK_NODE_LINK:
        if (!entering) add_address(node);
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
    paragraphs_.push_back(
        {{}, static_cast<int>(numbers_.size()) + quotes_, std::exchange(bullet_, {})});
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

  /// Nothing on a page or on paper can be clicked, so a link spells out where it leads.
  void add_address(cmark_node* link) {
    const std::string_view address = cmark_node_get_url(link);
    const char* const words = cmark_node_get_literal(cmark_node_first_child(link));
    const bool is_spelt =
        words != nullptr && (address == words || address == "mailto:" + std::string(words));
    if (!address.empty() && !is_spelt) add(fmt::format(" ({})", address), face());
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
  int quotes_ = 0;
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

std::vector<ProseFault> prose_faults(std::string_view markdown) {
  std::vector<ProseFault> faults;
  walk_markdown(parse_as_on_github(markdown), [&](cmark_node* node, bool entering) {
    const ProseFault fault{cmark_node_get_start_line(node), std::string(why_not_drawn(node))};
    if (entering && !fault.message.empty() && (faults.empty() || faults.back() != fault)) {
      faults.push_back(fault);
    }
  });
  if (const auto undrawable = figure::first_undrawable(markdown, Face::Regular)) {
    const auto line = 1 + std::ranges::count(markdown.substr(0, undrawable->byte), '\n');
    faults.push_back(
        {static_cast<int>(line), undrawable->reason + ", so a page cannot show it; reword this"});
  }
  return faults;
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
