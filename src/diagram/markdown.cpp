#include "diagram/markdown.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include <cmark-gfm-extension_api.h>
#include <fmt/format.h>

#include "figure/image.hpp"
#include "figure/writing.hpp"

// Its own header, cmark-gfm-core-extensions.h, includes a file that the library does not install.
extern "C" void cmark_gfm_core_extensions_ensure_registered();

namespace hitbox::diagram {
namespace {

using figure::Face;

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

MarkdownTree parse_with(std::string_view markdown, std::initializer_list<const char*> extensions,
                        int options) {
  // The library's extensions, and the special characters that they add, are global.
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  cmark_gfm_core_extensions_ensure_registered();
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
      cmark_parser_new(CMARK_OPT_VALIDATE_UTF8 | options), cmark_parser_free);
  for (const char* name : extensions)
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
  cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
  return {cmark_parser_finish(parser.get()), cmark_node_free};
}

std::string picture_path(cmark_node* picture) {
  const std::string_view path = cmark_node_get_url(picture);
  return std::string(path.substr(path.starts_with("./") ? 2 : 0));
}

std::string picture_fault(cmark_node* picture, const lesson::Lesson& lesson) {
  const std::string path = picture_path(picture);
  const auto found = lesson.pictures.find(path);
  if (found == lesson.pictures.end()) {
    return fmt::format(
        "the lesson has no picture {}; save it as a PNG in the lesson's folder, and "
        "name it as {}NAME.png",
        path, lesson::pictures_folder);
  }
  try {
    figure::decode_png(*found->second, figure::longest_picture_side);
  } catch (const Error& error) {
    return fmt::format("{}: {}", path, error.message());
  }
  if (cmark_node_first_child(picture) != nullptr) return {};
  return "describe the picture between the square brackets, for those who cannot see it";
}

/// Empty for what is drawn.
std::string why_not_drawn(cmark_node* node, const lesson::Lesson& lesson) {
  if (cmark_node_get_type(node) == CMARK_NODE_FOOTNOTE_DEFINITION) {
    return "a page cannot show a footnote; put its words in brackets";
  }
  const std::string_view type = cmark_node_get_type_string(node);
  if (type == "image") return picture_fault(node, lesson);
  const std::string_view words = type == "text" ? cmark_node_get_literal(node) : "";
  if (words.contains("]("))
    return "this link or picture shows as it is typed; leave spaces out of its address";
  if (words.starts_with('|') && words.ends_with('|') && words.size() > 2)
    return "this table shows as it is typed; put a row like |---|---| under its heading, with as "
           "many cells";
  if (type == "thematic_break") return "a page cannot show a dividing line; start a new page";
  if (type == "strikethrough") return "a page cannot strike words out; leave out the ~~";
  if (type == "tasklist") return "a page cannot show tick boxes; use a plain list";
  if (type.starts_with("html_")) {
    return "a page shows HTML as it is typed; remove it, or put it in `backticks` if it is code";
  }
  return {};
}

/// Flattens a Markdown tree into blocks.
class MarkdownReader {
 public:
  explicit MarkdownReader(bool can_click) : can_click_(can_click) {}

  std::vector<Block> read(std::string_view markdown) && {
    walk_markdown(parse_markdown(markdown),
                  [this](cmark_node* node, bool entering) { visit(node, entering); });
    std::erase_if(blocks_, [](const Block& block) {
      return block.kind == Block::Kind::Text && block.phrases.empty() && block.bullet.empty();
    });
    return std::move(blocks_);
  }

 private:
  void visit(cmark_node* node, bool entering) {
    const int turn = entering ? 1 : -1;
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_HEADING: strong_ += turn; [[fallthrough]];
      case CMARK_NODE_PARAGRAPH:
        if (entering) begin_block(Block::Kind::Text);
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
      case CMARK_NODE_LINK: follow_link(node, entering); break;
      case CMARK_NODE_IMAGE: enter_picture(node, entering); break;
      case CMARK_NODE_STRONG: strong_ += turn; break;
      case CMARK_NODE_EMPH: emphasis_ += turn; break;
      case CMARK_NODE_CODE: add(cmark_node_get_literal(node), Face::Code); break;
      case CMARK_NODE_TEXT:
      case CMARK_NODE_HTML_INLINE: add(cmark_node_get_literal(node), face()); break;
      case CMARK_NODE_SOFTBREAK: add(" ", face()); break;
      case CMARK_NODE_LINEBREAK: add("\n", face()); break;
      default: enter_table_part(cmark_node_get_type_string(node), entering);
    }
  }

  Face face() const {
    if (strong_ > 0) return Face::Bold;
    return emphasis_ > 0 ? Face::Italic : Face::Regular;
  }

  void begin_block(Block::Kind kind) {
    blocks_.push_back(
        {kind, {}, static_cast<int>(numbers_.size()) + quotes_, std::exchange(bullet_, {})});
  }

  void add(std::string_view text, Face face) {
    Block& block = blocks_.back();
    (in_table_ ? block.rows.back().back() : block.phrases)
        .push_back({std::string(text), face, link_});
  }

  /// In a table there is room only for its description.
  void enter_picture(cmark_node* picture, bool entering) {
    if (in_table_) return;
    begin_block(entering ? Block::Kind::Picture : Block::Kind::Text);
    if (entering) blocks_.back().path = picture_path(picture);
  }

  void enter_table_part(std::string_view part, bool entering) {
    if (part == "table") in_table_ = entering;
    if (part == "table_header") strong_ += entering ? 1 : -1;
    if (!entering) return;
    if (part == "table") begin_block(Block::Kind::Table);
    if (part == "table_header" || part == "table_row") blocks_.back().rows.emplace_back();
    if (part == "table_cell") blocks_.back().rows.back().emplace_back();
  }

  void add_block(cmark_node* node, Face face) {
    std::string_view text = cmark_node_get_literal(node);
    if (text.ends_with('\n')) text.remove_suffix(1);
    begin_block(face == Face::Code ? Block::Kind::Code : Block::Kind::Text);
    add(text, face);
  }

  void follow_link(cmark_node* link, bool entering) {
    const std::string_view address = cmark_node_get_url(link);
    const bool is_live = can_click_ && cmark_node_first_child(link) != nullptr &&
                         (address.starts_with("https://") || address.starts_with("http://"));
    link_ = entering && is_live ? address : "";
    if (entering || is_live) return;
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

  bool can_click_;
  std::vector<Block> blocks_;
  std::vector<std::optional<int>> numbers_;  ///< For each open list, its next item's number.
  std::string bullet_;
  std::string link_;
  bool in_table_ = false;
  int quotes_ = 0;
  int strong_ = 0;
  int emphasis_ = 0;
};

std::string words_of(const Phrases& phrases) {
  std::string words;
  for (const Phrase& phrase : phrases) words += phrase.text;
  return words;
}

}  // namespace

MarkdownTree parse_markdown(std::string_view markdown) {
  return parse_with(markdown, {"table"}, 0);
}

std::vector<Block> read_markdown(std::string_view markdown, bool can_click) {
  return MarkdownReader(can_click).read(markdown);
}

std::string plain_text(std::string_view markdown) {
  std::string text;
  for (const Block& block : read_markdown(markdown)) {
    if (!text.empty()) text += block.bullet.empty() ? "\n\n" : "\n";
    if (!block.bullet.empty()) text += block.bullet + " ";
    text += words_of(block.phrases);
    for (const std::vector<Phrases>& row : block.rows) {
      if (&row != block.rows.data()) text += '\n';
      for (const Phrases& cell : row) text += (&cell != row.data() ? " | " : "") + words_of(cell);
    }
  }
  return text;
}

std::vector<ProseFault> prose_faults(std::string_view markdown, const lesson::Lesson& lesson) {
  // Authors know these from GitHub, but a page shows them as they were typed.
  const MarkdownTree tree = parse_with(markdown, {"table", "strikethrough", "tasklist"},
                                       CMARK_OPT_FOOTNOTES | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE);
  std::vector<ProseFault> faults;
  walk_markdown(tree, [&](cmark_node* node, bool entering) {
    if (!entering) return;
    const ProseFault fault{cmark_node_get_start_line(node), why_not_drawn(node, lesson)};
    if (!fault.message.empty() && (faults.empty() || faults.back() != fault)) {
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

}  // namespace hitbox::diagram
