#include "views/indented/statements.hpp"

#include <cstdlib>
#include <string>
#include <utility>

#include "base/items.hpp"
#include "base/overloaded.hpp"
#include "views/indented/expressions.hpp"
#include "views/sheet.hpp"

namespace hitbox::views {
namespace {

class IndentedPrinter {
 public:
  IndentedPrinter(const Module& module, IndentedStyle style) : module_(module), style_(style) {}

  std::vector<Line> run(const Section& section) {
    for (const NodeId id : section.statements) statement(id);
    return sheet_.finish(words_.pick("#", "//"), section.first_line, section.last_line);
  }

 private:
  void statement(NodeId id) {
    if (module_.is_docstring(id) && style_ == IndentedStyle::PythonWithDocstrings)
      return docstring(id);
    if (is_annotation(module_, id)) return;
    match(
        module_[id].form,
        [&](const syntax::If& n) {
          for (const NodeId branch : n.branches) arm(branch, branch == n.branches.front());
        },
        [&](const syntax::While& n) {
          block(id, fill("while $0", {words_.alone(n.condition)}), n.body);
          loop_else(n.otherwise);
        },
        [&](const syntax::For& n) {
          block(id, for_heading(n), n.body);
          loop_else(n.otherwise);
        },
        [&](const syntax::Function& n) {
          for (const NodeId decorator : n.decorators) statement(decorator);
          block(id,
                fill(words_.pick("def $0($1)", "function $0($1)"),
                     {word(TokenKind::Function, n.name),
                      with_commas(words_.parameters(n.parameters))}),
                n.body);
        },
        [&](const syntax::Class& n) {
          for (const NodeId decorator : n.decorators) statement(decorator);
          block(id,
                fill(n.bases.empty() ? "class $0"
                                     : words_.pick("class $0($1)", "class $0 extends $1"),
                     {word(TokenKind::Type, n.name), with_commas(words_.phrases(n.bases))}),
                n.body);
        },
        [&](const syntax::Try& n) {
          block(id, fill("try"), n.body);
          for (const NodeId handler : n.handlers) statement(handler);
          last_arm(n.otherwise, words_.pick("else", "if there was no error"));
          last_arm(n.finally, "finally");
        },
        [&](const syntax::Handler& n) {
          Phrase heading = fill(words_.pick("except", "catch"));
          add_part(heading, " $0", n.kind);
          add_part(heading, " as $0", n.target);
          block(id, std::move(heading), n.body);
        },
        [&](const syntax::With& n) {
          block(id, fill("with $0", {with_commas(words_.phrases(n.items))}), n.body);
        },
        [&](const syntax::Match& n) {
          block(id, fill("match $0", {words_.alone(n.subject)}), n.cases);
        },
        [&](const syntax::Case& n) {
          Phrase heading = fill("case $0", {words_.alone(n.pattern)});
          add_part(heading, " if $0", n.guard);
          block(id, std::move(heading), n.body);
        },
        [&](const auto&) {
          if (Phrase line = simple_statement(id); !line.empty()) sheet_.add(id, std::move(line));
        });
  }

  Phrase simple_statement(NodeId id) const {
    return match(
        module_[id].form,
        [&](const syntax::ExpressionStatement& n) { return expression_statement(n.value); },
        [&](const syntax::Assign& n) { return assignment(n); },
        [&](const syntax::AugmentedAssign& n) { return change(n); },
        [&](const syntax::Import& n) { return import_statement(n); },
        [&](const syntax::Break&) { return fill("break"); },
        [&](const syntax::Continue&) { return fill("continue"); },
        [&](const syntax::Return& n) {
          return n.value == no_node ? fill("return") : fill("return $0", {words_.alone(n.value)});
        },
        [&](const syntax::Global& n) {
          const auto named = [](const std::string& name) { return word(TokenKind::Name, name); };
          return fill(n.is_nonlocal ? "nonlocal $0" : "global $0",
                      {with_commas(transformed(n.names, named))});
        },
        [&](const syntax::Decorator& n) {
          Phrase line = word(TokenKind::Function, "@");
          line += words_.alone(n.value);
          return line;
        },
        [&](const syntax::Raise& n) {
          Phrase line = fill("raise");
          add_part(line, " $0", n.value);
          add_part(line, " from $0", n.cause);
          return line;
        },
        [&](const syntax::Delete& n) {
          return fill(words_.pick("del $0", "delete $0"), {with_commas(words_.phrases(n.targets))});
        },
        [&](const syntax::Assert& n) {
          Phrase line = fill("assert $0", {words_.alone(n.condition)});
          if (n.message != no_node) line += fill(", $0", {words_.alone(n.message)});
          return line;
        },
        [&](const auto&) { return fill(words_.pick("pass", "do nothing")); });
  }

  /// Kept as typed, since it tells a learner what a stub must do.
  void docstring(NodeId id) {
    const NodeId value = module_.get<syntax::ExpressionStatement>(id).value;
    const std::string text(module_.text(value));
    sheet_.add(id, word(TokenKind::String, module_[value].parenthesized ? "(" + text + ")" : text));
  }

  void block(NodeId id, Phrase heading, const NodeIds& body) {
    if (!pseudocode_) heading += fill(":");
    sheet_.add(id, std::move(heading));
    sheet_.indent();
    const std::size_t before = sheet_.size();
    for (const NodeId inner : body) statement(inner);
    if (sheet_.size() == before) sheet_.add(body.back(), fill(words_.pick("pass", "do nothing")));
    sheet_.outdent();
  }

  void arm(NodeId id, bool first) {
    const auto& branch = module_.get<syntax::Branch>(id);
    if (branch.condition == no_node) return block(id, fill("else"), branch.body);
    const auto pattern = first ? "if $0" : words_.pick("elif $0", "else if $0");
    block(id, fill(pattern, {words_.alone(branch.condition)}), branch.body);
  }

  /// Adds nothing for a part that is left out.
  void add_part(Phrase& line, std::string_view pattern, NodeId part) const {
    if (part != no_node) line += fill(pattern, {words_.alone(part)});
  }

  void last_arm(NodeId id, std::string_view heading) {
    if (id != no_node) block(id, fill(heading), module_.get<syntax::Branch>(id).body);
  }

  void loop_else(NodeId id) { last_arm(id, words_.pick("else", "if there was no break")); }

  Phrase for_heading(const syntax::For& loop) const {
    const Phrase target = words_.alone(loop.target);
    const auto count = as_count(module_, loop.iterable);
    if (!pseudocode_ || !count) {
      return fill(words_.pick("for $0 in $1", "for each $0 in $1"),
                  {target, words_.alone(loop.iterable)});
    }
    Phrase span = fill(count->step > 0 ? "$0 to $1" : "$0 down to $1",
                       {count->start == no_node ? fill("0") : words_.phrase(count->start),
                        words_.shifted(count->stop, count->step > 0 ? -1 : 1)});
    if (const auto stride = std::abs(count->step); stride != 1) {
      span += fill(" step $0", {word(TokenKind::Number, std::to_string(stride))});
    }
    return fill("for $0 from $1", {target, std::move(span).of(loop.iterable)});
  }

  Phrase expression_statement(NodeId value) const {
    const auto* call = module_.get_if<syntax::Call>(value);
    const auto* method = module_.get_if<syntax::Attribute>(module_.callee_of(value));
    if (!pseudocode_ || method == nullptr || call->arguments.size() != 1 ||
        !module_.has_plain_arguments(*call) || module_.name_at(method->object) == "self" ||
        (method->name != "append" && method->name != "remove")) {
      return words_.alone(value);
    }
    return fill(method->name == "append" ? "append $0 to $1" : "remove $0 from $1",
                {words_.phrase(call->arguments.front()), words_.phrase(method->object)})
        .of(value);
  }

  Phrase assignment(const syntax::Assign& assign) const {
    Phrase line;
    for (const NodeId target : assign.targets) {
      // A dataclass knows its fields by their hints.
      const bool is_field = !pseudocode_ && assign.hint != no_node &&
                            module_.is<syntax::Class>(module_[module_[target].parent].parent);
      line += is_field ? fill(assign.value != no_node ? "$0: $1 = " : "$0: $1",
                              {words_.alone(target), words_.alone(assign.hint)})
                       : fill(words_.pick("$0 = ", "$0 ← "), {words_.alone(target)});
    }
    if (assign.value == no_node) return line;
    const auto* list = module_.get_if<syntax::List>(assign.value);
    const bool in_words = pseudocode_ && list != nullptr && list->items.empty();
    line += in_words ? fill("empty list").of(assign.value) : words_.alone(assign.value);
    return line;
  }

  Phrase change(const syntax::AugmentedAssign& assign) const {
    const Phrase target = words_.phrase(assign.target);
    const std::string symbol(words_.symbol(assign.op));
    if (!pseudocode_) return fill("$0 " + symbol + "= $1", {target, words_.alone(assign.value)});
    return fill("$0 ← $0 " + symbol + " $1",
                {target, words_.operand(assign.value, tighter_than(binding_of(assign.op)))});
  }

  Phrase import_statement(const syntax::Import& imports) const {
    Phrases names;
    for (const syntax::ImportedName& imported : imports.names) {
      const bool taken_for_granted =
          imports.from.empty() ? imported.name == "math" : imports.from == "math";
      if (pseudocode_ && taken_for_granted && imported.alias.empty()) continue;
      names.push_back(
          fill(imported.alias.empty() ? "$0" : "$0 as $1",
               {word(TokenKind::Name, imported.name), word(TokenKind::Name, imported.alias)}));
    }
    if (names.empty()) return {};
    return fill(imports.from.empty() ? words_.pick("import $0", "use $0")
                                     : words_.pick("from $1 import $0", "use $0 from $1"),
                {with_commas(std::move(names)), word(TokenKind::Name, imports.from)});
  }

  const Module& module_;
  IndentedStyle style_;
  bool pseudocode_ = style_ == IndentedStyle::Pseudocode;
  IndentedExpressions words_{module_, pseudocode_};
  Sheet sheet_{module_};
};

}  // namespace

std::vector<Line> indented_lines(const Module& module, const Section& section,
                                 IndentedStyle style) {
  return IndentedPrinter(module, style).run(section);
}

}  // namespace hitbox::views
