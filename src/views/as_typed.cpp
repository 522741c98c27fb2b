#include "views/as_typed.hpp"

#include <algorithm>
#include <ranges>

#include "views/coloring.hpp"

namespace hitbox::views {
namespace {

class TypedLister {
 public:
  explicit TypedLister(const Module& module)
      : module_(module), owners_(module.source.size(), no_node) {
    for (const NodeId statement : module.body) claim(statement);
  }

  std::vector<Line> lines() && {
    start_line();
    for (const ColoredSpan& span : color_code(module_.source, module_.language)) {
      const auto text = std::string_view(module_.source).substr(span.begin, span.end - span.begin);
      // A comment or a template string may go on over several lines.
      for (bool is_first = true; const auto part : std::views::split(text, '\n')) {
        if (!std::exchange(is_first, false)) start_line();
        add(std::string_view(part), span);
      }
    }
    for (Line& line : lines_) {
      while (!line.tokens.empty() && line.tokens.back().kind == TokenKind::Space)
        line.tokens.pop_back();
    }
    while (!lines_.empty() && lines_.back().tokens.empty()) lines_.pop_back();
    // What a binding leaves out of a file is blank.
    const auto are_blank = [](const Line& a, const Line& b) {
      return a.tokens.empty() && b.tokens.empty();
    };
    lines_.erase(std::ranges::unique(lines_, are_blank).begin(), lines_.end());
    if (!lines_.empty() && lines_.front().tokens.empty()) lines_.erase(lines_.begin());
    set_levels();
    for (std::size_t at = 0; at < lines_.size(); ++at) find_statement(at);
    return std::move(lines_);
  }

 private:
  /// Each byte belongs to the innermost node that was written there.
  void claim(NodeId id) {
    namespace syntax = script::syntax;
    const auto* function = module_.get_if<syntax::Function>(id);
    if (module_.name_at(id) == "this" && module_.text(id) != "this") return;
    if (function != nullptr && module_.text(id).starts_with("class ")) return;
    const syntax::Range& range = module_[id].range;
    if (function == nullptr || function->kind != syntax::Function::Kind::Fields)
      std::fill(owners_.begin() + range.begin.byte, owners_.begin() + range.end.byte, id);
    if (module_.is<syntax::Super>(id)) return;
    for (const NodeId part : module_.children(id)) claim(part);
  }

  void start_line() { lines_.push_back({.source_line = static_cast<int>(lines_.size()) + 1}); }

  void add(std::string_view text, const ColoredSpan& span) {
    constexpr int tab_width = 4;
    Line& line = lines_.back();
    const std::size_t blanks = std::min(text.find_first_not_of(" \t"), text.size());
    if (line.tokens.empty()) {
      for (const char blank : text.substr(0, blanks)) line.indent += blank == '\t' ? tab_width : 1;
      text.remove_prefix(span.kind == TokenKind::Space ? text.size() : blanks);
    }
    if (text.empty()) return;
    std::string shown(text);
    std::ranges::replace(shown, '\t', ' ');
    line.tokens.push_back({std::move(shown), span.kind, node_at(span, text)});
  }

  /// What only separates statements is part of none.
  NodeId node_at(const ColoredSpan& span, std::string_view text) const {
    namespace syntax = script::syntax;
    const NodeId owner = owners_[span.begin];
    if (owner == no_node || span.kind == TokenKind::Comment) return no_node;
    if (is_statement(module_[owner].form) &&
        (span.kind == TokenKind::Space || text == "{" || text == "}" || text == ";"))
      return no_node;
    const auto* declaration = module_.get_if<syntax::Declaration>(owner);
    return declaration != nullptr ? declaration->variables.front() : owner;
  }

  /// From columns, by the step that the code's first block is moved in.
  void set_levels() {
    const auto first = std::ranges::find_if(lines_, [](const Line& line) {
      return line.indent > 1 && !line.tokens.empty() && line.tokens[0].kind != TokenKind::Comment;
    });
    const int step = first != lines_.end() && first->indent > 2 ? std::min(first->indent, 4) : 2;
    for (Line& line : lines_) line.indent = (line.indent + step / 2) / step;
  }

  /// Whether running it leaves no step of its own, so that it cannot be told to have run.
  bool is_silent(NodeId statement) const {
    namespace syntax = script::syntax;
    if (const auto* assign = module_.get_if<syntax::Assign>(statement))
      return assign->value == no_node;
    if (const auto* arm = module_.get_if<syntax::SwitchCase>(statement)) return arm->values.empty();
    return module_.is<syntax::Switch, syntax::Try, syntax::Handler, syntax::Block>(statement);
  }

  void find_statement(std::size_t at) {
    namespace syntax = script::syntax;
    Line& line = lines_[at];
    for (const Token& token : line.tokens) {
      if (token.node == no_node) continue;
      const NodeId statement = module_[token.node].statement;
      // `const hits = (a, b) => {` is the heading of its function.
      const bool heads_function =
          module_.is<syntax::Assign>(line.statement) && module_.is<syntax::Function>(statement);
      if (line.statement == no_node || heads_function) line.statement = statement;
    }
    if (line.statement == no_node) {
      const bool ends_function = line.indent <= function_indent_ && !line.tokens.empty();
      line.function = open_function_;
      if (ends_function) open_function_ = no_node;
      return;
    }
    line.function = module_[line.statement].function;
    if (line.function != open_function_) function_indent_ = line.indent;
    open_function_ = line.function;
    if (is_silent(line.statement)) line.statement = no_node;
    line.continued =
        at > 0 && line.statement != no_node && lines_[at - 1].statement == line.statement;
  }

  const Module& module_;
  std::vector<NodeId> owners_;  ///< By byte.
  std::vector<Line> lines_;
  NodeId open_function_ = no_node;
  int function_indent_ = 0;
};

}  // namespace

Listing typed_listing(const Module& module) {
  return {shown_language(module, {}), TypedLister(module).lines()};
}

std::string typed_expression(const Module& module, NodeId expression) {
  const std::string_view source = module.text(expression);
  std::string text;
  for (const ColoredSpan& span : color_code(source, module.language)) {
    if (span.kind != TokenKind::Space && span.kind != TokenKind::Comment) {
      text += source.substr(span.begin, span.end - span.begin);
    } else if (!text.ends_with(' ')) {
      text += ' ';
    }
  }
  std::ranges::replace(text, '\n', ' ');
  return text;
}

}  // namespace hitbox::views
