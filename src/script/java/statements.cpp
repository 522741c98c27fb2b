#include <algorithm>
#include <set>

#include "base/overloaded.hpp"
#include "base/restoring.hpp"
#include "script/java/checker.hpp"

namespace hitbox::script::java {

void Checker::block(const NodeIds& body) {
  const std::size_t outside = locals_.size();
  in_turn(body);
  locals_.resize(outside);
}

void Checker::in_turn(const NodeIds& body) {
  bool has_failed = false;
  for (const NodeId id : body) {
    const std::size_t before = locals_.size();
    const bool is_only_a_call = module_.is<syntax::ExpressionStatement>(id);
    const Usage used =
        declarations_.is_tolerant() && is_only_a_call ? usages_[in_.method] : Usage{};
    try {
      has_failed ? void(form(id) = syntax::Pass{}) : statement(id);
    } catch (const Error& error) {
      if (!declarations_.is_tolerant() || in_adapter()) throw;
      locals_.resize(before);
      if (is_only_a_call) {
        (usages_[in_.method] = used).lines_left_out.push_back(module_[id].range.begin.line);
        form(id) = syntax::Pass{};
        continue;
      }
      has_failed = true;
      const NodeId failing = lacking_statement(id, error);
      form(id) = form(failing);
    }
  }
}

NodeId Checker::lacking_statement(NodeId at, const Error& error) {
  const NodeId call =
      native_call(at, "lack", {add_unseen(at, syntax::StringLiteral{error.message()})});
  const auto is_there = [&](const syntax::Node& node) {
    return node.range.begin.line == error.place().line &&
           node.range.begin.column == error.place().column;
  };
  if (const auto found = std::ranges::find_if(module_.nodes, is_there);
      found != module_.nodes.end())
    module_.nodes[call].range = found->range;
  return add(at, syntax::ExpressionStatement{call});
}

void Checker::declare(NodeId id, const std::string& name, Typed value) {
  if (find_local(name) != nullptr)
    fail(id, "`{}` is already declared in this method. To give it a new value, leave the type out.",
         name);
  if (value.type.is(Primitive::Void)) fail(id, "A variable cannot be `void`.");
  locals_.push_back({name, std::move(value)});
}

void Checker::condition(NodeId id) {
  const auto* assigns = module_.get_if<syntax::NamedValue>(id);
  if (assigns != nullptr && !assigns->op) {
    const syntax::NamedValue written = *assigns;
    const Typed target = value(written.target);
    if (target.type.unboxed() != Primitive::Boolean)
      fail(id, "One `=` gives a variable a value. To compare, write `==`.");
    expect(written.value, target.type);
    return;
  }
  const std::string text = quoted(id);
  const StaticType type = value(id).type;
  if (type.unboxed() == Primitive::Boolean) {
    fit(id, {type}, {Primitive::Boolean});
    return;
  }
  fail(id,
       "{} is of type `{}`, but a condition must be true or false. Compare it with something, as "
       "in `{}`.",
       text, spelling(type), type.is_number() ? "!= 0" : "!= null");
}

void Checker::statement(NodeId id) {
  using namespace syntax;
  match(
      Form(form(id)),
      [&](const Assign& n) { assignment(id, n.targets.front(), n.value, std::nullopt, false); },
      [&](const AugmentedAssign& n) { assignment(id, n.target, n.value, n.op, n.is_unsigned); },
      [&](const If& n) {
        for (const NodeId each : n.branches) {
          const auto branch = module_.get<Branch>(each);
          if (branch.condition != no_node) condition(branch.condition);
          block(branch.body);
        }
      },
      [&](const OneOf<While, DoWhile> auto& n) {
        condition(n.condition);
        block(n.body);
      },
      [&](const Block& n) { block(n.body); },
      [&](const Raise& n) { throwable(n.value, value(n.value).type); },
      [&](const Assert& n) {
        condition(n.condition);
        if (n.message != no_node) spell(n.message, value(n.message).type);
      },
      [](const OneOf<Break, Continue, Pass> auto&) {},
      [&](const syntax::Class&) {
        fail(id, "Here a class cannot be inside a method or a block. Move it out.");
      },
      [&](const auto& n) {
        if constexpr (requires { this->check(id, n); }) {
          check(id, n);
        } else {
          fail(id, "This belongs at the top of the file, outside any braces.");
        }
      });
}

void Checker::check(NodeId id, const syntax::ExpressionStatement& node) {
  if (!module_.is<syntax::Call, syntax::New>(node.value)) {
    const auto* compares = module_.get_if<syntax::Compare>(node.value);
    const bool may_assign =
        compares != nullptr && compares->ops.front() == syntax::CompareOperator::Equal;
    value(node.value);
    fail(id, "{} works out a value, and does nothing with it. {}", quoted(node.value),
         may_assign ? "To give a variable a value, write one `=`."
                    : "Put it in a variable, or `return` it.");
  }
  expression(node.value);
  // A body's setter has become an assignment.
  if (const auto* sets = module_.get_if<syntax::NamedValue>(node.value))
    form(id) = syntax::Assign{{sets->target}, no_node, sets->value};
}

void Checker::check(NodeId /*id*/, const syntax::Declaration& node) {
  for (const NodeId each : node.variables) {
    const auto written = module_.get<syntax::Assign>(each);
    const std::string called(module_.name_at(written.targets.front()));
    const bool has_value = written.value != no_node;
    Typed made{.is_final = node.modifiers.is_final && has_value};
    if (module_.get<syntax::TypeName>(written.hint).name == "var") {
      if (has_value) made.type = value(written.value).type;
      if (made.type.is_null())
        fail(each, "`var` takes its type from a first value. Write the type instead.");
      declare(each, called, made);
      continue;
    }
    made.type = resolve(written.hint);
    declare(each, called, made);
    if (!has_value) continue;
    const Typed given = expect(written.value, made.type);
    if (made.is_final && !made.type.is_object()) locals_.back().value.constant = given.constant;
  }
}

void Checker::check(NodeId id, const syntax::For& node) {
  const std::string text = quoted(node.iterable);
  const StaticType whole = value(node.iterable).type;
  const ClassInfo& collection = declarations_.standard("Collection");
  StaticType item = whole.item();
  if (whole.dimensions == 0) {
    if (whole.of == nullptr || !whole.of->derives_from(collection)) {
      fail(node.iterable, "{} is of type `{}`, but this loop needs an array or a list.{}", text,
           spelling(whole), whole.is("String") ? " Add `.toCharArray()`." : "");
    }
    item = bindings_in(whole, collection).begin()->second;
    if (item.is_null()) item = standard("Object");
    meanings_.of[id].is_list = whole.of->derives_from("List");
  }
  const StaticType wanted = module_.text(node.hint) == "var" ? item : resolve(node.hint);
  if (!fits(item, wanted, true))
    fail(node.hint, "The items are of type `{0}`, so write `{0}` here.", spelling(item));
  const Restoring outside(locals_, locals_);
  declare(node.target, std::string(module_.name_at(node.target)), {wanted});
  block(node.body);
}

void Checker::check(NodeId /*id*/, const syntax::CountingFor& node) {
  const Restoring outside(locals_, locals_);
  for (const NodeId each : node.start) statement(each);
  if (node.condition != no_node) condition(node.condition);
  for (const NodeId each : node.updates) statement(each);
  statement(node.body);
}

void Checker::check(NodeId /*id*/, const syntax::Switch& node) {
  const StaticType type = value(node.subject).type;
  const bool is_enum =
      type.dimensions == 0 && type.of != nullptr && type.of->role == ClassInfo::Role::Enum;
  if (type.unboxed() > Primitive::Int && !type.is("String") && !is_enum) {
    const std::string message = fmt::format(
        "A `switch` needs an int, a char, a String or an enum, but this is of type `{}`. Use `if` "
        "instead.",
        spelling(type));
    fail(node.subject, "{}", message);
  }
  std::set<std::string> seen;
  for (const NodeId each : node.cases) {
    const auto arm = module_.get<syntax::SwitchCase>(each);
    for (const NodeId label : arm.values) {
      std::string key(module_.text(label));
      const Field* constant = is_enum ? type.of->find_field(module_.name_at(label)) : nullptr;
      const Typed given = constant != nullptr && constant->modifiers.is_static
                              ? static_field(label, *constant)
                              : expect(label, type);
      if (type.is_number() && !given.constant)
        fail(label, "A `case` needs a literal, or a `final` variable.");
      if (given.constant) key = std::to_string(given.constant->bits);
      if (!seen.insert(key).second)
        fail(label, "There is already a `case` for this value. Remove one.");
    }
  }
  const Restoring outside(locals_, locals_);
  for (const NodeId each : node.cases) in_turn(NodeIds(module_.get<syntax::SwitchCase>(each).body));
}

void Checker::give_back(NodeId value) {
  if (!result_.is_open) {
    expect(value, result_.type);
    return;
  }
  const Typed given = this->value(value);
  result_.type = declarations_.boxed(given.type);
  fit(value, given, result_.type);
}

void Checker::check(NodeId id, const syntax::Return& node) {
  const bool is_void = result_.type.is(Primitive::Void);
  if (node.value == no_node && !is_void)
    fail(id, "This method gives `{}`, so `return` needs a value after it.", spelling(result_.type));
  if (node.value == no_node) return;
  if (is_void) {
    fail(node.value,
         "This method is `void`, so it cannot give a value. To give this, write `{}` in place of "
         "`void`.",
         spelling(value(node.value).type));
  }
  give_back(node.value);
}

StaticType Checker::throwable(NodeId id, const StaticType& type) const {
  if (type.dimensions > 0 || type.of == nullptr || !type.of->derives_from("Throwable"))
    fail(id, "`{}` is not an exception. Use one such as `IllegalArgumentException`.",
         spelling(type));
  return type;
}

void Checker::check(NodeId id, const syntax::Try& node) {
  block(node.body);
  for (const NodeId each : node.handlers) {
    const auto handler = module_.get<syntax::Handler>(each);
    const NodeIds* several = module_.written_items(handler.kind);
    NodeIds names;
    Bindings common{{&top_, {}}};
    for (const NodeId kind : several != nullptr ? NodeIds(*several) : NodeIds{handler.kind}) {
      const StaticType type = throwable(kind, resolve(kind));
      infer({.of = &top_}, type, common);
      names.push_back(add(kind, syntax::StringLiteral{type.of->name}));
    }
    // It gives what was thrown as an exception of Java's, if it is of one of these classes.
    const NodeId matcher = add_unseen(id, global_of(id, declarations_.standard("Throwable"),
                                                    "Throwable._caught(Object,String[])"));
    const NodeId kinds = add(handler.kind, syntax::List{names});
    form(handler.kind) = syntax::Tuple{{matcher, kinds}};
    const Restoring outside(locals_, locals_);
    declare(handler.target, std::string(module_.name_at(handler.target)), {common.begin()->second});
    block(handler.body);
  }
  if (node.finally != no_node) block(NodeIds(module_.get<syntax::Branch>(node.finally).body));
}

}  // namespace hitbox::script::java
