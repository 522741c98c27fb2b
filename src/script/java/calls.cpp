#include <algorithm>
#include <ranges>

#include "base/items.hpp"
#include "base/restoring.hpp"
#include "base/words.hpp"
#include "script/java/checker.hpp"
#include "script/runtime/faults.hpp"

// Calls, `new` and lambdas.

namespace hitbox::script::java {
namespace {

/// `x` for "getX", given "get". Empty if it is no such name.
std::string field_after(std::string_view verb, std::string_view method) {
  if (!method.starts_with(verb) || method.size() == verb.size()) return {};
  method.remove_prefix(verb.size() + (method[verb.size()] == '_' ? 1 : 0));
  return lower_case(method.substr(0, 1)) +
         std::string(method.substr(std::min<std::size_t>(1, method.size())));
}

}  // namespace

Checker::Typed Checker::call(NodeId id, const syntax::Call& node) {
  if (module_.is<syntax::Super>(node.callee) || module_.name_at(node.callee) == "this")
    fail(id, "`{}(...)` can only be the first line of a constructor.", module_.text(node.callee));
  if (module_.is<syntax::Name>(node.callee))
    return plain_call(id, std::string(module_.name_at(node.callee)), node.arguments);
  if (!module_.is<syntax::Attribute>(node.callee))
    fail(id, "Only a method can be called. To multiply, write `*`.");
  const auto [object, called, is_optional] = module_.get<syntax::Attribute>(node.callee);
  NodeIds arguments = node.arguments;
  const bool prints = is_one_of(module_.text(object), {"System.out", "System.err"});
  if (const ClassInfo* owner =
          prints ? &declarations_.standard("_Output") : class_named_by(object)) {
    if (owner->role == ClassInfo::Role::Enum && is_one_of(called, {"values", "valueOf"}))
      return enum_call(id, *owner, called, arguments);
    const Methods methods = owner->find_methods(called);
    if (methods.empty()) fail_no_member(node.callee, owner->type(), called, true);
    const Choice chosen = choose(id, methods, {.of = owner}, arguments);
    if (!chosen.method->modifiers.is_static)
      fail(id, "`{}` is not `static`. Put an object of `{}` before the dot, and not the class.",
           called, owner->name);
    return invoke(id, chosen, no_node, {}, arguments);
  }
  if (!module_.is<syntax::Super>(object))
    return method_call(id, object, value(object).type, called, arguments);
  form(object) = syntax::Name{"this"};
  const StaticType above = value(object).type.of->supertypes.front();
  const Methods methods = above.of->find_methods(called);
  if (methods.empty()) return method_call(id, object, above, called, arguments);
  const Choice chosen = choose(id, methods, above, arguments);
  if (chosen.method->is_virtual() && chosen.method->modifiers.is_abstract)
    fail(id, "`{}` has no body in `{}` to call.", called, above.of->name);
  const Typed made = invoke(id, chosen, object, above, arguments);
  if (chosen.method->is_virtual()) {
    reached_by_super_.insert(chosen.method);
    std::get<syntax::Attribute>(form(node.callee)).name = chosen.method->full_symbol();
  }
  return made;
}

Checker::Typed Checker::plain_call(NodeId id, const std::string& called, const NodeIds& given) {
  // Processing's conversions have the names of types, which no method can have.
  const std::string wanted = primitive_named(called) ? "_" + called : called;
  const ClassInfo* holder =
      holder_of([&](const ClassInfo& it) { return !it.find_methods(wanted).empty(); });
  if (holder == nullptr) {
    if (!in_.is_static &&
        std::ranges::contains(in_.owner->ancestors(), ClassInfo::Role::Unknown, &ClassInfo::role))
      return method_call(id, object_of(id, *in_.owner, called), in_.owner->type(), called, given);
    if (wanted != called) fail(id, "To change a number's type, write a cast: `({}) x`.", called);
    if (!declarations_.standard("Math").find_methods(called).empty())
      fail(id, "In Java this is `Math.{}`.", called);
    if (declarations_.find_class(called) != nullptr)
      fail(id, "To make an object, write `new` before `{}`.", called);
    if (called.starts_with("print")) fail(id, "To print, write `System.out.println(...)`.");
    std::vector<std::string> names;
    holder_of([&](const ClassInfo& it) {
      names.append_range(as_words(it.methods, &MethodInfo::name));
      return false;
    });
    fail(id, "There is no method called `{}` here.{}", called, suggestion(called, names));
  }
  NodeIds arguments = given;
  Methods methods = holder->find_methods(wanted);
  // A sketch's own method adds to those of Processing that have its name.
  for (const MethodInfo* other :
       holder == &top_ && sketch_ != nullptr ? sketch_->find_methods(wanted) : Methods{}) {
    if (find_item(top_.methods, other->symbol, &MethodInfo::symbol) == nullptr)
      methods.push_back(other);
  }
  const Choice chosen = choose(id, methods, holder->type(), arguments);
  return invoke(id, chosen,
                chosen.method->modifiers.is_static ? no_node : object_of(id, *holder, called),
                holder->type(), arguments);
}

Checker::Typed Checker::method_call(NodeId id, NodeId object, const StaticType& type,
                                    const std::string& called, const NodeIds& given) {
  NodeIds arguments = given;
  if (type.dimensions > 0 && called == "clone" && given.empty()) {
    make_native_call(id, "copy", {object});
    return {type};
  }
  const ClassInfo* owner = type.dimensions > 0 ? &declarations_.standard("Object") : type.of;
  const Methods methods = owner != nullptr ? owner->find_methods(called) : Methods{};
  if (!methods.empty()) {
    const Choice chosen = choose(id, methods, type, arguments);
    return invoke(id, chosen, chosen.method->modifiers.is_static ? no_node : object, type,
                  arguments);
  }
  if (const auto found = accessor_call(id, object, type, called, given)) return *found;
  fail_no_member(id, type, called, true);
}

/// A body's `getLeft()`, `left()` and `isAlive()` are its fields, and `setLeft(x)` an assignment.
std::optional<Checker::Typed> Checker::accessor_call(NodeId id, NodeId object,
                                                     const StaticType& type,
                                                     std::string_view called,
                                                     const NodeIds& given) {
  if (given.empty()) {
    const bool is_body = type.of != nullptr && type.of->is_built_in;
    const std::string field = field_after("get", called) + field_after("is", called);
    return field.empty() && !is_body ? std::nullopt
                                     : body_field(id, object, type, field.empty() ? called : field);
  }
  const std::string field = field_after("set", called);
  if (given.size() > 1 || field.empty() ||
      !module_.is<syntax::ExpressionStatement>(module_[id].parent))
    return std::nullopt;
  const NodeId place = module_.callee_of(id);
  const Typed source = value(given.front());
  const auto held = body_field(place, object, type, field);
  if (!held) return std::nullopt;
  if (type.of->is_built_in)
    fit(given.front(), source, held->type.is_number() ? StaticType{Primitive::Double} : held->type);
  form(id) = syntax::NamedValue{place, given.front()};
  return Typed{{Primitive::Void}};
}

Checker::Typed Checker::enum_call(NodeId id, const ClassInfo& type, const std::string& called,
                                  const NodeIds& given) {
  if (given.size() != (called == "values" ? 0 : 1))
    fail(id, "`values` takes nothing, and `valueOf` takes a String.");
  syntax::List all;
  for (const Field& field : type.fields) {
    if (is_enum_constant(field))
      all.items.push_back(add_unseen(id, global_of(id, type, field.symbol)));
  }
  if (given.empty()) {
    form(id) = std::move(all);
    return {type.type().array()};
  }
  expect(given.front(), standard("String"));
  const NodeId finder = add(module_.callee_of(id), global_of(id, declarations_.standard("Enum"),
                                                             "Enum._find(Enum[],String)"));
  const NodeId list = add_unseen(id, std::move(all));
  form(id) = syntax::Call{finder, {list, given.front()}};
  return {type.type()};
}

bool Checker::is_enum_constant(const Field& field) const {
  return field.owner->role == ClassInfo::Role::Enum &&
         module_[module_.get<syntax::Assign>(field.node).hint].range.begin ==
             module_[field.node].range.begin;
}

Checker::Typed Checker::invoke(NodeId id, const Choice& chosen, NodeId object,
                               const StaticType& type, NodeIds arguments) {
  const MethodInfo& method = *chosen.method;
  usages_[in_.method].calls.push_back(&method);
  StaticType result = substituted(method.result, chosen.bindings);
  if (result.is_null()) result = standard("Object");
  const NodeId callee =
      module_.is<syntax::Call>(id) ? module_.callee_of(id) : add_unseen(id, syntax::NoneLiteral{});
  if (method.is_virtual()) {
    if (type.of->role == ClassInfo::Role::Interface && type.of->only_method() == &method) {
      make_native_call(callee, "method of",
                       {object, add_unseen(id, syntax::StringLiteral{method.symbol})});
    } else {
      form(callee) = syntax::Attribute{object, symbol_to_call(method)};
    }
    form(id) = syntax::Call{callee, std::move(arguments)};
    return {result};
  }
  if (object != no_node) arguments.insert(arguments.begin(), object);
  if (!method.modifiers.is_abstract) {
    form(callee) = global_of(callee, *method.owner, method.full_symbol());
    form(id) = syntax::Call{callee, std::move(arguments)};
  } else if (method.owner->name == "_Drawing") {
    form(callee) = module_member(callee, std::string(sketch_module), method.name + "_");
    form(id) = syntax::Call{callee, std::move(arguments)};
    if (result.is_number()) wrap_in_cast(id, conversion(result.kind, Change::Cast));
  } else {
    call_built_in(id, method, type, std::move(arguments));
  }
  return {result};
}

/// A method that the library declares without a body. The commonest become what Python would have
/// there, so that they run as quickly, and are read the same way on the stage.
void Checker::call_built_in(NodeId id, const MethodInfo& method, const StaticType& receiver,
                            NodeIds arguments) {
  const std::string& called = method.name;
  const Primitive result = method.result.unboxed();
  const bool is_on_list = method.owner->name == "List";
  if (is_on_list && called == "get") {
    form(id) = syntax::Subscript{arguments[0], arguments[1]};
    meanings_.of[id].is_list = true;
  } else if (is_on_list && called == "remove") {
    // It keeps the form of a method's call, by which the slip of removing in a loop is told.
    const NodeId callee = module_.callee_of(id);
    form(callee) = syntax::Attribute{arguments[0], called};
    form(id) = syntax::Call{callee, {arguments[1]}};
    meanings_.of[id].native = called;
  } else if (called == "add" && receiver.of->derives_from("List") &&
             module_.is<syntax::ExpressionStatement>(module_[id].parent)) {
    form(module_.callee_of(id)) = syntax::Attribute{arguments[0], "append"};
    std::get<syntax::Call>(form(id)).arguments = {arguments[1]};
  } else if (is_one_of(called, {"valueOf", "toString", "deepToString", "str", "_int", "_float"}) ||
             (called.ends_with("Value") && arguments.size() == 1)) {
    const bool is_spelt = method.result.is("String") &&
                          (method.parameters.empty() || !method.parameters.front().is("_Text"));
    if (is_spelt)
      spell(arguments[0], method.parameters.empty() ? receiver : method.parameters.front());
    form(id) = syntax::Cast{no_node, arguments[0]};
    if (method.result.is_number())
      meanings_.of[id].conversion =
          conversion(result, called == "_int" ? Change::Truncate : Change::Cast);
  } else if (is_one_of(called, {"abs", "min", "max"})) {
    make_native_call(id, called, std::move(arguments));
    meanings_.of[id].calculation = calculation(result, called == "abs"   ? Operator::Abs
                                                       : called == "min" ? Operator::Min
                                                                         : Operator::Max);
  } else {
    const bool is_new = called == "_new";
    make_native_call(id,
                     called == "size" || called == "length" ? "len"
                     : is_new                               ? "new " + method.owner->name
                                                            : called,
                     std::move(arguments));
    // One function serves for doubles, and is then narrowed.
    if (method.result.is(Primitive::Float)) wrap_in_cast(id, conversion(result, Change::Cast));
    if (method.result.is(Primitive::Int) && is_one_of(called, {"round", "floor", "ceil"}))
      wrap_in_cast(id, conversion(result, Change::Truncate));
  }
}

Checker::Typed Checker::construct(NodeId id, const syntax::New& node) {
  StaticType type = resolve(node.type);
  if (type.of == nullptr || type.of->role == ClassInfo::Role::Variable)
    fail(id, "`new` needs a class. For an array, write its size in square brackets.");
  if (in_adapter()) return construct_blank(id, node, type);
  const ClassInfo& made = *type.of;
  if (made.role == ClassInfo::Role::Unknown)
    fail(id, "There is no class called `{}` here. If it is one of yours, put it in this file.",
         made.name);
  if (made.is_abstract) {
    fail(id, "`{}` is {}, so it has no objects of its own. Make one of a class that {} it.",
         made.name, made.role == ClassInfo::Role::Interface ? "an interface" : "abstract",
         made.role == ClassInfo::Role::Interface ? "implements" : "extends");
  }
  Bindings open;
  if (module_.text(node.type).ends_with("<>")) {
    for (const ClassInfo* variable : made.variables) open[variable] = {};
  }
  const auto inferred = [&](const Bindings& bindings) {
    return open.empty() ? type : substituted(made.type(), bindings);
  };
  NodeIds arguments = node.arguments;
  if (made.is_built_in) {
    const Methods makers = made.find_methods("_new");
    if (makers.empty() || makers.front()->owner != &made) {
      fail(id, "Here a `{}` cannot be made with `new`.{}", made.name,
           made.derives_from("Body") ? " Your method is given its bodies." : "");
    }
    const Choice chosen = choose(id, makers, type, arguments, open);
    invoke(id, chosen, no_node, type, arguments);
    // A list may be a copy of one whose items are of a narrower class, so that is left open.
    if (!open.empty()) type.arguments.resize(open.size());
    return {type};
  }
  Meaning meaning;
  if (made.role == ClassInfo::Role::Enum) meaning.fields = enum_fields(id, made);
  for (const ClassInfo* ancestor : made.ancestors()) {
    if (ancestor->is_inner)
      meaning.fields.emplace_back("outer " + ancestor->outer->name,
                                  object_of(id, *ancestor->outer, made.name));
  }
  Bindings found = open;
  meaning.constructors = constructors_for(id, type, arguments, &found);
  form(node.type) = global_of(node.type, made, made.global());
  // The fields' values go first among the arguments, where they are a part of the tree.
  arguments.insert_range(arguments.begin(), meaning.fields | std::views::values);
  form(id) = syntax::New{node.type, std::move(arguments)};
  meanings_.of[id] = std::move(meaning);
  return {inferred(found)};
}

/// Its fields get their first values, but no constructor runs.
Checker::Typed Checker::construct_blank(NodeId id, const syntax::New& node,
                                        const StaticType& type) {
  const bool has_class = type.of->role == ClassInfo::Role::Class;
  const ClassInfo& made = has_class ? *type.of : declarations_.standard("_Blank");
  Meaning& meaning = meanings_.of[id];
  for (const ClassInfo* ancestor : made.ancestors() | std::views::reverse) {
    if (ancestor->initializers != no_node)
      meaning.constructors.push_back(ancestor->initializers_symbol());
  }
  form(node.type) = global_of(node.type, made, made.global());
  return {type};
}

Members Checker::enum_fields(NodeId id, const ClassInfo& type) {
  const auto field = std::ranges::find(type.fields, module_[id].parent, &Field::node);
  if (field == type.fields.end() || !is_enum_constant(*field))
    fail(id, "An enum has only the objects that it lists. Use one of those.");
  return {{"_name", add_unseen(id, syntax::StringLiteral{field->name})},
          {"_ordinal", add_unseen(id, syntax::IntLiteral{std::ranges::count_if(
                                          type.fields.begin(), field, [&](const Field& it) {
                                            return is_enum_constant(it);
                                          })})}};
}

StaticType Checker::lambda(NodeId id, const StaticType& wanted) {
  const MethodInfo* method =
      wanted.of != nullptr && wanted.dimensions == 0 ? wanted.of->only_method() : nullptr;
  if (method == nullptr)
    fail(id, "A lambda stands for an interface with one method, but the type `{}` is needed here.",
         spelling(wanted));
  const auto* brief = module_.get_if<syntax::Lambda>(id);
  const NodeId result = brief != nullptr ? brief->body : no_node;
  const NodeId function = brief != nullptr ? id : module_.get<syntax::FunctionValue>(id).function;
  const NodeIds parameters =
      brief != nullptr ? brief->parameters : module_.get<syntax::Function>(function).parameters;
  if (parameters.size() != method->parameters.size())
    fail(id, "This lambda needs {}.", counted(std::ssize(method->parameters), "parameter"));
  Bindings bindings = bindings_in(wanted, *method->owner);
  const Restoring outside(locals_, locals_);
  for (const auto& [each, declared] : std::views::zip(parameters, method->parameters)) {
    const auto parameter = module_.get<syntax::Parameter>(each);
    const StaticType type =
        parameter.hint != no_node ? resolve(parameter.hint) : substituted(declared, bindings);
    declare(each, parameter.name, {type.is_null() ? standard("Object") : type});
  }
  const StaticType gives = substituted(method->result, bindings);
  const Restoring outer(result_, Result{gives, gives.is_null()});
  if (result == no_node) {
    check_flow(module_, function, !gives.is(Primitive::Void));
    block(NodeIds(module_.get<syntax::Function>(function).body));
  } else {
    gives.is(Primitive::Void) ? void(expression(result)) : give_back(result);
  }
  if (!result_.is_open || method->owner != wanted.of) return wanted;
  infer(method->result, result_.type, bindings);
  return substituted(wanted.of->type(), bindings);
}

}  // namespace hitbox::script::java
