#include <algorithm>
#include <ranges>

#include "base/items.hpp"
#include "base/restoring.hpp"
#include "script/java/checker.hpp"

// Classes and their members, and the top level that sets them up.

namespace hitbox::script::java {
namespace {

bool is_without_body(const MethodInfo& method) { return method.modifiers.is_abstract; }

}  // namespace

/// A field keeps its own name wherever no other has a claim to it.
void Checker::name_fields() {
  std::map<std::string, int, std::less<>> uses;
  for (const auto& [id, parameter] : module_.all<syntax::Parameter>()) ++uses[parameter.name];
  for (NodeId id = 0; id < module_.nodes.size(); ++id) {
    const auto* assign = module_.get_if<syntax::Assign>(id);
    const auto* loop = module_.get_if<syntax::For>(id);
    const auto* handler = module_.get_if<syntax::Handler>(id);
    const NodeId target = assign != nullptr && assign->hint != no_node ? assign->targets.front()
                          : loop != nullptr                            ? loop->target
                          : handler != nullptr                         ? handler->target
                                                                       : no_node;
    if (module_.is<syntax::Name>(target)) ++uses[std::string(module_.name_at(target))];
  }
  for (ClassInfo& type : declarations_.classes()) {
    if (type.module != top_.module || &type == &top_) continue;
    for (Field& field : type.fields) {
      const bool is_taken =
          field.modifiers.is_static
              ? uses[field.name] > 1
              : type.base() != nullptr && type.base()->find_field(field.name) != nullptr;
      if (is_taken) field.symbol = type.name + "." + field.name;
    }
  }
}

void Checker::check_static_fields() {
  for (const auto& [id, import] : module_.all<syntax::Import>())
    imports_math_ |= import.from == "java.lang.Math";
  name_fields();
  for (ClassInfo& type : declarations_.classes()) {
    if (type.module != top_.module) continue;
    in_ = {.owner = &type, .may_set_finals = true};
    for (Field& field : type.fields) {
      if (field.modifiers.is_static) check_field(field);
    }
  }
}

void Checker::check_field(Field& field) {
  const auto written = module_.get<syntax::Assign>(field.node);
  const NodeId target = written.targets.front();
  if (field.type.is(Primitive::Void))
    fail(written.hint, "A variable cannot be `void`. Is this a method, which needs brackets?");
  if (field.modifiers.is_static) {
    form(target) = syntax::Name{field.symbol};
  } else {
    std::get<syntax::Attribute>(form(target)).name = field.symbol;
  }
  if (written.value == no_node) return;
  const auto lacking = tolerating([&] {
    const Typed given =
        field.type.is_null() ? value(written.value) : expect(written.value, field.type);
    if (field.type.is_null()) field.type = given.type;
    if (field.modifiers.is_final && !field.type.is_object()) field.constant = given.constant;
  });
  field.is_unset = lacking.has_value();
  if (lacking) std::get<syntax::Assign>(form(field.node)).value = no_node;
}

void Checker::check_initializers(ClassInfo& type) {
  in_ = {.owner = &type, .is_static = false, .may_set_finals = true};
  for (Field& field : type.fields) {
    if (!field.modifiers.is_static) check_field(field);
  }
  if (type.initializers == no_node) return;
  const NodeIds body = module_.get<syntax::Function>(type.initializers).body;
  for (const NodeId id : body) {
    if (module_.is<syntax::Block>(id) && tolerating([&] { statement(id); }))
      form(id) = syntax::Pass{};
  }
}

std::vector<std::string> Checker::constructors_for(NodeId id, const StaticType& type,
                                                   NodeIds& arguments, Bindings* inferred) {
  const ClassInfo& made = *type.of;
  Methods written;
  for (const MethodInfo& method : made.methods) {
    if (method.is_constructor) written.push_back(&method);
  }
  if (!written.empty()) {
    const Choice chosen =
        choose(id, written, type, arguments, inferred != nullptr ? *inferred : Bindings{});
    if (inferred != nullptr) *inferred = chosen.bindings;
    return {chosen.method->symbol};
  }
  if (made.role == ClassInfo::Role::Unknown) {
    arguments.clear();
    return {};
  }
  if (!arguments.empty())
    fail(arguments.front(),
         "`{0}` has no constructor, so it takes no arguments. Add one, such as `{0}(double x) {{ "
         "... }}`.",
         made.name);
  std::vector<std::string> calls;
  if (made.base() != nullptr) calls = constructors_for(id, made.supertypes.front(), arguments);
  if (made.initializers != no_node) calls.push_back(made.initializers_symbol());
  return calls;
}

/// Takes any `super(...)` or `this(...)` from the body, and gives the calls that must come first.
NodeIds Checker::start_of_constructor(const MethodInfo& constructor, NodeIds& body) {
  const ClassInfo& type = *constructor.owner;
  const auto* first =
      body.empty() ? nullptr : module_.get_if<syntax::ExpressionStatement>(body.front());
  const NodeId callee = first != nullptr ? module_.callee_of(first->value) : no_node;
  const bool calls_own = module_.name_at(callee) == "this";
  const bool is_written = calls_own || module_.is<syntax::Super>(callee);
  const NodeId at = is_written ? first->value : constructor.node;
  NodeIds arguments = is_written ? module_.get<syntax::Call>(at).arguments : NodeIds{};
  if (is_written) body.erase(body.begin());
  std::vector<std::string> calls;
  if (calls_own || type.base() != nullptr) {
    calls = constructors_for(at, calls_own ? type.type() : type.supertypes.front(), arguments);
  } else if (!arguments.empty()) {
    fail(at, "`{}` extends no class, so `super` takes no arguments.", type.name);
  }
  if (!calls_own && type.initializers != no_node) calls.push_back(type.initializers_symbol());
  return transformed(calls, [&](const std::string& symbol) {
    const bool is_seen = is_written && symbol == calls.front();
    const auto make = [&](syntax::Form made) {
      return is_seen ? add(at, std::move(made)) : add_unseen(at, std::move(made));
    };
    const NodeId self = add_unseen(constructor.node, syntax::Name{"this"});
    const NodeId method = is_seen ? add(callee, syntax::Attribute{self, symbol})
                                  : make(syntax::Attribute{self, symbol});
    return make(
        syntax::ExpressionStatement{make(syntax::Call{method, std::exchange(arguments, {})})});
  });
}

void Checker::check_method(const MethodInfo& method) {
  const auto written = module_.get<syntax::Function>(method.node);
  in_ = {method.owner, &method, method.modifiers.is_static, method.is_constructor};
  result_ = {method.result};
  if (is_without_body(method)) {
    if (!is_library() &&
        (method.modifiers.is_static || !method.owner->is_abstract || !written.body.empty()))
      fail(method.node,
           "Only a method of an `abstract` class or of an interface is `abstract`, and it has no "
           "body. Write a body in braces.");
    return;
  }
  NodeIds body = written.body;
  const auto lacking = tolerating([&] {
    check_flow(module_, method.node, !method.result.is(Primitive::Void));
    const auto own = std::span(written.parameters).last(method.parameters.size());
    for (const auto& [id, type] : std::views::zip(own, method.parameters)) {
      auto& parameter = std::get<syntax::Parameter>(form(id));
      parameter.kind = syntax::Parameter::Kind::Plain;
      declare(id, parameter.name, {type});
    }
    const NodeIds start = method.is_constructor ? start_of_constructor(method, body) : NodeIds{};
    in_turn(body);
    body.insert_range(body.begin(), start);
  });
  if (lacking) body = {lacking_statement(method.node, *lacking)};
  std::get<syntax::Function>(form(method.node)).body = std::move(body);
}

void Checker::check_overrides(const ClassInfo& type) const {
  for (const ClassInfo* ancestor : type.ancestors() | std::views::drop(1)) {
    for (const MethodInfo& above : ancestor->methods) {
      if (above.is_constructor || above.modifiers.is_private) continue;
      const Methods found = type.find_methods(above.name);
      const auto own = std::ranges::find_if(
          found, [&](const MethodInfo* it) { return overrides(*it, above, type); });
      const bool is_missing = own == found.end() || is_without_body(**own);
      if (is_missing && is_without_body(above) && above.is_virtual() && !type.is_abstract) {
        fail(type.node, "`{}` needs a method `{} {}`, as it comes from `{}`. Add that method.",
             type.name, spelling(above.result), above.symbol, ancestor->name);
      }
      if (own == found.end() || (*own)->owner != &type) continue;
      const StaticType wanted = substituted(above.result, bindings_in(type.type(), *ancestor));
      const StaticType& given = (*own)->result;
      if (above.variables.empty() &&
          !(given.is_object() ? is_subtype(given, wanted) : is_same(given, wanted)))
        fail((*own)->node, "`{}` overrides a method of `{}`, so its result must be `{}` too.",
             above.name, ancestor->name, spelling(wanted));
    }
  }
}

void Checker::check_class(ClassInfo& type) {
  if (!is_library() && !declarations_.is_tolerant()) check_overrides(type);
  for (const MethodInfo& method : type.methods) check_method(method);
  in_ = {.owner = &type, .may_set_finals = true};
  result_ = {};
  const NodeIds body = &type == &top_ ? module_.body : module_.get<syntax::Class>(type.node).body;
  for (const NodeId id : body) {
    if (module_.is<syntax::Function, syntax::Class, syntax::Declaration, syntax::Import>(id))
      continue;
    if (tolerating([&] { statement(id); })) form(id) = syntax::Pass{};
  }
}

void Checker::plan_class(const ClassInfo& type) {
  const bool has_objects = !type.is_built_in && (type.role == ClassInfo::Role::Class ||
                                                 type.role == ClassInfo::Role::Enum);
  if (!has_objects || std::ranges::contains(meanings_.classes, type.node, &ClassPlan::node)) return;
  ClassPlan plan{type.node, type.global()};
  if (const ClassInfo* base = type.base();
      base != nullptr && base->role != ClassInfo::Role::Unknown) {
    if (base->module == top_.module) plan_class(*base);
    plan.base = add_unseen(type.node, global_of(type.node, *base, base->global()));
  }
  for (const Field& field : type.fields) {
    if (!field.modifiers.is_static && !field.is_unset)
      plan.members.emplace_back(field.symbol, add_unseen(field.node, default_of(field.type)));
  }
  if (type.initializers != no_node)
    plan.members.emplace_back(type.initializers_symbol(), type.initializers);
  for (const ClassInfo* ancestor : type.ancestors()) {
    const bool is_inherited = type.base() != nullptr && type.base()->derives_from(*ancestor);
    if (!is_inherited && !ancestor->is_built_in)
      plan.members.emplace_back("is " + ancestor->name,
                                add_unseen(type.node, syntax::BoolLiteral{true}));
    for (const MethodInfo& method : ancestor->methods) {
      if (!method.is_virtual() || (method.is_constructor && ancestor != &type)) continue;
      const MethodInfo* chosen = &method;
      for (const MethodInfo* other : method.is_constructor || method.modifiers.is_private
                                         ? Methods{}
                                         : type.find_methods(method.name)) {
        if (overrides(*other, method, type)) chosen = other;
      }
      if (is_without_body(*chosen) || chosen->owner->module != top_.module || !chosen->is_virtual())
        continue;
      if (chosen->owner == &type || !is_inherited)
        plan.members.emplace_back(symbol_to_call(method), chosen->node);
      if (ancestor != &type) continue;
      if (reached_by_super_.contains(&method) || is_library())
        plan.members.emplace_back(method.full_symbol(), method.node);
      if (method.symbol == "toString()") plan.members.emplace_back("__str__", method.node);
      if (method.is_constructor && method.parameters.empty())
        plan.members.emplace_back("__init__", method.node);
    }
  }
  // A lesson that runs a method makes its object by `__init__`, if there is one that takes nothing.
  if (type.initializers != no_node &&
      !std::ranges::contains(plan.members, "__init__", &Members::value_type::first))
    plan.members.emplace_back("__init__", type.initializers);
  meanings_.classes.push_back(std::move(plan));
}

void Checker::plan_globals(const ClassInfo& type) {
  for (const Field& field : type.fields) {
    if (!field.modifiers.is_static || field.is_unset ||
        (is_library() && (field.constant || !field.has_value)))
      continue;
    meanings_.globals.emplace_back(
        field.symbol, add_unseen(field.node, field.constant ? literal_of(*field.constant)
                                                            : default_of(field.type)));
  }
  for (const MethodInfo& method : type.methods) {
    if (method.is_virtual() || is_without_body(method)) continue;
    meanings_.globals.emplace_back(method.full_symbol(), method.node);
  }
}

/// Java sets a class's static fields up when it is first used. Here all are, at the start, and each
/// after those that it mentions.
void Checker::gather_statics(const ClassInfo& type, std::set<const ClassInfo*>& seen,
                             NodeIds& body) {
  if (&type == &top_ || !seen.insert(&type).second) return;
  for (const ClassInfo* other : mentions_[&type]) gather_statics(*other, seen, body);
  auto& written = std::get<syntax::Class>(form(type.node));
  const auto is_static = [&](NodeId id) {
    return !module_.is<syntax::Function, syntax::Class>(id);
  };
  std::ranges::copy_if(written.body, std::back_inserter(body), is_static);
  std::erase_if(written.body, is_static);
  written.bases.clear();
}

void Checker::call_main(NodeIds& body) {
  for (const ClassInfo& type : declarations_.classes()) {
    for (const MethodInfo& method : type.methods) {
      const bool is_main =
          method.symbol == "main(String[])" || (method.symbol == "main()" && &type == &top_);
      if (!is_main || !method.modifiers.is_static) continue;
      const auto unseen = [&](syntax::Form made) {
        return add_unseen(method.node, std::move(made));
      };
      const NodeIds words(method.parameters.size(), unseen(syntax::List{}));
      const NodeId run = unseen(syntax::Call{unseen(syntax::Name{method.full_symbol()}), words});
      const NodeId test = unseen(syntax::Compare{
          {syntax::CompareOperator::Equal},
          {unseen(syntax::Name{"__name__"}), unseen(syntax::StringLiteral{"__main__"})}});
      return body.push_back(unseen(
          syntax::If{{unseen(syntax::Branch{test, {unseen(syntax::ExpressionStatement{run})}})}}));
    }
  }
}

/// Another file asks for a method by its name alone. Of overloads, it gets the last.
void Checker::name_plainly(const ClassInfo& type) {
  for (const MethodInfo& method : type.methods) {
    if (is_library() || !method.modifiers.is_static || is_without_body(method)) continue;
    const auto has_its_name = [&](const ClassInfo& it) {
      return std::ranges::any_of(it.fields, [&](const Field& field) {
        return field.modifiers.is_static && field.symbol == method.name;
      });
    };
    if (std::ranges::none_of(declarations_.classes(), has_its_name))
      meanings_.globals.emplace_back(method.name, method.node);
  }
}

Meanings Checker::finish() {
  auto own = declarations_.classes() |
             std::views::filter([&](const ClassInfo& it) { return it.module == top_.module; });
  for (ClassInfo& type : own) check_initializers(type);
  for (ClassInfo& type : own) check_class(type);
  NodeIds body;
  std::set<const ClassInfo*> seen;
  for (const ClassInfo& type : own) {
    plan_class(type);
    plan_globals(type);
    gather_statics(type, seen, body);
  }
  for (const ClassInfo& type : own | std::views::reverse) name_plainly(type);
  for (const NodeId id : module_.body) {
    const bool is_stand_in =
        module_.is<syntax::Class>(id) && !std::ranges::contains(own, id, &ClassInfo::node);
    if (module_.is<syntax::Import>(id) || is_stand_in) form(id) = syntax::Pass{};
  }
  body.append_range(module_.body);
  // A listing gives each token to the last statement that holds it.
  std::ranges::stable_partition(body, [&](NodeId id) { return module_.is<syntax::Class>(id); });
  if (!is_library() && !declarations_.is_tolerant()) call_main(body);
  for (const std::string& name : imports_)
    body.insert(body.begin(),
                add_unseen(body.front(), syntax::Import{"", {{name, "module " + name}}}));
  module_.body = std::move(body);
  module_.link();
  return std::move(meanings_);
}

}  // namespace hitbox::script::java
