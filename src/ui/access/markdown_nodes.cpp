#include <fmt/format.h>

#include "diagram/markdown.hpp"
#include "ui/access/pictures.hpp"

namespace hitbox::ui {
namespace {

/// Far more than a page needs. It bounds the stack.
constexpr int deepest_markdown = 24;

Node markdown_node(cmark_node* source) {
  using enum Node::Kind;
  const auto literal = [&] { return std::string(cmark_node_get_literal(source)); };
  switch (cmark_node_get_type(source)) {
    case CMARK_NODE_HEADING: return {.kind = Heading, .level = 3};
    case CMARK_NODE_PARAGRAPH: return {Paragraph};
    case CMARK_NODE_LIST:
      return {cmark_node_get_list_type(source) == CMARK_ORDERED_LIST ? NumberedList : List};
    case CMARK_NODE_ITEM: return {Item};
    case CMARK_NODE_BLOCK_QUOTE: return {Quote};
    case CMARK_NODE_CODE_BLOCK: return {CodeBlock, literal()};
    case CMARK_NODE_HTML_BLOCK: return {Paragraph, literal()};
    case CMARK_NODE_CODE: return {Code, literal()};
    case CMARK_NODE_STRONG: return {Strong};
    case CMARK_NODE_EMPH: return {Emphasis};
    case CMARK_NODE_TEXT:
    case CMARK_NODE_HTML_INLINE: return {Words, literal()};
    case CMARK_NODE_SOFTBREAK:
    case CMARK_NODE_LINEBREAK: return {Words, " "};
    case CMARK_NODE_IMAGE: return {.kind = Emphasis, .children = {{Words, "Picture: "}}};
    default: break;
  }
  const std::string_view type = cmark_node_get_type_string(source);
  if (type == "table") return {List};
  if (type == "table_header" || type == "table_row") return {Item};
  if (type == "table_cell" && cmark_node_previous(source) != nullptr)
    return {.kind = Words, .children = {{Words, "; "}}};
  return {Words};
}

void add_markdown_children(cmark_node* parent, std::vector<Node>& nodes, int depth) {
  if (depth > deepest_markdown) return;
  for (cmark_node* source = cmark_node_first_child(parent); source != nullptr;
       source = cmark_node_next(source)) {
    Node node = markdown_node(source);
    add_markdown_children(source, node.children, depth + 1);
    // As on the screen, a link spells out where it leads.
    if (cmark_node_get_type(source) == CMARK_NODE_LINK) {
      const std::string address = cmark_node_get_url(source);
      if (node.children.empty() || !address.ends_with(node.children.front().name))
        node.children.push_back({Node::Kind::Words, fmt::format(" ({})", address)});
    }
    const auto is_plain = [](const Node& each) {
      return each.kind == Node::Kind::Words && each.children.empty();
    };
    if (is_plain(node) && !nodes.empty() && is_plain(nodes.back())) {
      nodes.back().name += node.name;
    } else {
      nodes.push_back(std::move(node));
    }
  }
}

}  // namespace

std::vector<Node> markdown_nodes(std::string_view markdown) {
  const diagram::MarkdownTree root = diagram::parse_markdown(markdown);
  std::vector<Node> nodes;
  add_markdown_children(root.get(), nodes, 0);
  return nodes;
}

}  // namespace hitbox::ui
