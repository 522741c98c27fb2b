#include <algorithm>
#include <utility>

#include "base/overloaded.hpp"
#include "views/braced/translator.hpp"

namespace hitbox::views {
namespace {

/// With its brackets, about as many columns as can be read from the back of a room.
constexpr std::size_t heading_width = 42;

}  // namespace

std::vector<Line> Translator::lines(const Section& section) {
  notes_.clear();
  for (const NodeId id : section.statements) top_level_statement(id);
  return sheet_.finish("//", section.first_line, section.last_line);
}

void Translator::top_level_statement(NodeId id) {
  if (const auto* defined = module_.get_if<syntax::Function>(id)) return function(id, *defined);
  if (const auto* defined = module_.get_if<syntax::Class>(id)) return class_statement(id, *defined);
  if (is_annotation(module_, id) || module_.is<syntax::Import>(id) || module_.is<syntax::Pass>(id))
    return;
  const auto* assign = module_.get_if<syntax::Assign>(id);
  if (assign == nullptr || assign->targets.size() > 1 ||
      !declarations_.in_place.contains(assign->targets.front())) {
    refuse(id, "is outside any function. Only the first value of a variable can be");
  }
  globals_declared_.insert(scopes_.variable(assign->targets.front()));
  statement(id);
}

void Translator::statement(NodeId id) {
  if (is_annotation(module_, id)) return;
  if (const auto ahead = declarations_.ahead_of.find(id); ahead != declarations_.ahead_of.end()) {
    for (const Variable* variable : ahead->second) declare(id, *variable);
  }
  const auto line = [&](Phrase phrase) { sheet_.add(id, fill("$0;", {std::move(phrase)})); };
  const Overloaded cases{
      [&](const syntax::ExpressionStatement& n) { line(expression(n.value)); },
      [&](const syntax::Assign& n) { assign_statement(id, n); },
      [&](const syntax::AugmentedAssign& n) { line(change(id, n)); },
      [&](const syntax::If& n) { if_statement(id, n); },
      [&](const syntax::For& n) { for_statement(id, n); },
      [&](const syntax::While& n) {
        if (n.otherwise != no_node) refuse(n.otherwise, "after a loop is found only in Python");
        sheet_.add(id, fill("while ($0) {", {condition(n.condition)}));
        block(n.body);
        close(id);
      },
      [&](const syntax::Return& n) { return_statement(id, n.value); },
      [&](const syntax::Assert& n) {
        line(fill(pick("console.assert($0)", "assert(($0))"), {condition(n.condition)}));
      },
      [&](const syntax::Delete& n) {
        const auto* item = module_.get_if<syntax::Subscript>(n.targets.front());
        if (item == nullptr || n.targets.size() > 1) refuse_unknown(id);
        line(routine_call(id, typing_.library_call("del", {item->object, item->index})));
      },
      [&](const syntax::Break&) { line(fill("break")); },
      [&](const syntax::Continue&) { line(fill("continue")); },
      [](const syntax::Pass&) {},
      [](const syntax::Import&) {},
      [&](const syntax::Global& n) {
        for (const Variable& variable : scopes_.variables()) {
          const auto is_at_top = [&](NodeId write) { return module_[write].function == no_node; };
          if (variable.scope == no_node && std::ranges::contains(n.names, variable.name) &&
              std::ranges::none_of(variable.writes, is_at_top)) {
            refuse(id, "names a variable that has no first value at the top of the file");
          }
        }
      },
      [&](const auto&) { refuse_unknown(id); },
  };
  std::visit(cases, module_[id].form);
}

void Translator::block(const NodeIds& body) {
  sheet_.indent();
  for (const NodeId id : body) statement(id);
  sheet_.outdent();
}

void Translator::close(NodeId id, std::string_view brace) { sheet_.add_extra(id, fill(brace)); }

void Translator::if_statement(NodeId id, const syntax::If& arms) {
  for (const NodeId arm : arms.branches) {
    const auto& branch = module_.get<syntax::Branch>(arm);
    if (branch.condition == no_node) {
      sheet_.add(arm, fill("} else {"));
    } else {
      sheet_.add(arm, fill(arm == arms.branches.front() ? "if ($0) {" : "} else if ($0) {",
                           {condition(branch.condition)}));
    }
    block(branch.body);
  }
  close(id);
}

void Translator::return_statement(NodeId id, NodeId result) {
  const Type& wanted = typing_.result_of(module_[id].function);
  const bool gives_none = result == no_node || module_.is<syntax::NoneLiteral>(result);
  if (gives_none && cpp_ && wanted.is(Kind::None)) return sheet_.add(id, fill("return;"));
  Phrase returned = gives_none              ? none_for(wanted).of(result)
                    : wanted.is(Kind::None) ? expression(result)
                                            : kept_value(result, wanted);
  sheet_.add(id, fill("return $0;", {std::move(returned)}));
}

void Translator::function(NodeId id, const syntax::Function& defined) {
  const NodeId owner = module_[id].parent;
  const Type& result = typing_.result_of(id);
  const bool constructs = owner != no_node && defined.name == "__init__";
  const auto* siblings = module_.get_if<syntax::Class>(owner);
  for (const NodeId other : scopes_.nodes()) {
    const auto* twin = module_.get_if<syntax::Function>(other);
    if (twin != nullptr && other < id && module_[other].parent == owner &&
        twin->name == defined.name) {
      refuse(id, "defines a function for the second time");
    }
  }
  if (owner != no_node && scopes_.parameters(id).size() == defined.parameters.size())
    refuse(id, "has no `self`");
  // If the result's type is unknown, the body has the reason.
  if (cpp_ && result.holds({})) block(defined.body);
  Phrase heading;
  if (constructs) {
    heading = cpp_ ? identifier(siblings->name, TokenKind::Type) : fill("constructor");
  } else {
    if (cpp_) heading = fill("$0 ", {result.is(Kind::None) ? fill("void") : type_name(result, id)});
    if (!cpp_ && owner == no_node) heading = fill("function ");
    heading += identifier(defined.name, TokenKind::Function);
  }
  heading += fill("($0)", {parameter_list(id, heading.text().size())});
  if (owner == no_node) prototypes_.push_back(heading.text() + ";");
  sheet_.add(id, fill("$0 {", {heading}));
  block(defined.body);
  if (can_finish(module_, defined.body) && !result.is(Kind::None)) {
    sheet_.indent();
    sheet_.add_extra(id, fill("return $0;", {none_for(result)}));
    sheet_.outdent();
  }
  close(id);
}

Phrase Translator::parameter_list(NodeId function, std::size_t taken) {
  Phrases parameters;
  for (const NodeId id : scopes_.parameters(function)) {
    parameters.push_back(parameter(*scopes_.variable(id)).of(id));
  }
  Phrase all = with_commas(parameters);
  if (taken + all.text().size() <= heading_width) return all;
  all = {};
  std::size_t column = heading_width;
  for (Phrase& next : parameters) {
    const std::size_t size = next.text().size() + 2;
    const bool breaks = column + size > heading_width;
    if (!all.empty()) all += fill(breaks ? "," : ", ");
    if (breaks) all += word(TokenKind::Space, "\n").of(function);
    column = (breaks ? 0 : column) + size;
    all += std::move(next);
  }
  return all;
}

bool Translator::is_shared(const Variable& parameter) const {
  const auto rebinds = [this](NodeId write) {
    return !module_.is<syntax::AugmentedAssign>(module_[write].parent);
  };
  return typing_.of(parameter).is_container() && std::ranges::none_of(parameter.writes, rebinds);
}

Phrase Translator::parameter(const Variable& variable) {
  Phrase called = identifier(variable.name);
  if (!cpp_) return called;
  const Type& type = typing_.of(variable);
  if (is_reference(variable.parameter)) return fill(type.shape + "& $0", {called});
  const auto pattern = !is_shared(variable)           ? "$0 $1"
                       : effects_.changes_given(type) ? "$0& $1"
                                                      : "const $0& $1";
  if (!is_shared(variable) && effects_.changes_given(type)) {
    refuse(variable.parameter,
           "is a list that C++ would have to copy, and the code changes such lists");
  }
  return fill(pattern, {type_name(type, variable.parameter), called});
}

void Translator::class_statement(NodeId id, const syntax::Class& defined) {
  sheet_.add(id,
             fill(pick("class $0 {", "struct $0 {"), {identifier(defined.name, TokenKind::Type)}));
  sheet_.indent();
  for (const Variable& variable : scopes_.variables()) {
    if (cpp_ && variable.scope == id) declare(id, variable);
  }
  for (const NodeId part : defined.body) {
    if (const auto* method = module_.get_if<syntax::Function>(part)) {
      function(part, *method);
    } else if (!is_annotation(module_, part) && !module_.is<syntax::Pass>(part)) {
      refuse(part, "is in a class but is not a method");
    }
  }
  sheet_.outdent();
  close(id, pick("}", "};"));
}

}  // namespace hitbox::views
