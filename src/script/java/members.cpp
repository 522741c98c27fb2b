#include <algorithm>

#include "base/field_spellings.hpp"
#include "base/items.hpp"
#include "base/words.hpp"
#include "script/java/checker.hpp"
#include "script/runtime/faults.hpp"

// What a name, a field or an item refers to.

namespace hitbox::script::java {
namespace {

/// `centerX` as `center_x`.
std::string with_underscores(std::string_view name) {
  std::string spelt;
  for (const char letter : name) {
    if ('A' <= letter && letter <= 'Z' && !spelt.empty()) spelt += '_';
    spelt += letter;
  }
  return lower_case(spelt);
}

bool has_unknown_base(const ClassInfo& type) {
  return std::ranges::contains(type.ancestors(), ClassInfo::Role::Unknown, &ClassInfo::role);
}

const ClassInfo& outermost(const ClassInfo& type) {
  const ClassInfo* found = &type;
  while (found->outer != nullptr && found->outer->role != ClassInfo::Role::TopLevel)
    found = found->outer;
  return *found;
}

std::vector<std::string> member_names_of(const ClassInfo& type, bool of_methods) {
  std::vector<std::string> names;
  for (const ClassInfo* ancestor : type.ancestors()) {
    names.append_range(of_methods ? as_words(ancestor->methods, &MethodInfo::name)
                                  : as_words(ancestor->fields, &Field::name));
  }
  std::erase_if(names, [](const std::string& name) { return name.starts_with('_'); });
  return names;
}

}  // namespace

const Checker::Local* Checker::find_local(std::string_view name) const {
  return find_item(locals_, name, &Local::name);
}

const ClassInfo* Checker::holder_of(const std::function<bool(const ClassInfo&)>& has) const {
  for (const ClassInfo* round = in_.owner; round != nullptr; round = round->outer) {
    if (has(*round)) return round;
  }
  if (const ClassInfo& math = declarations_.standard("Math"); imports_math_ && has(math))
    return &math;
  return sketch_ != nullptr && has(*sketch_) ? sketch_ : nullptr;
}

/// Null if it names a variable, or nothing.
const ClassInfo* Checker::class_named_by(NodeId id) const {
  if (const auto* inner = module_.get_if<syntax::Attribute>(id)) {
    const ClassInfo* outer = class_named_by(inner->object);
    const std::string_view package = module_.text(inner->object);
    const bool is_package = package.starts_with("java.") && package == lower_case(package);
    return is_package || (outer != nullptr && outer->find_field(inner->name) == nullptr)
               ? declarations_.find_class(inner->name)
               : nullptr;
  }
  const std::string_view written = module_.name_at(id);
  const auto has_field = [&](const ClassInfo& it) { return it.find_field(written) != nullptr; };
  if (written.empty() || find_local(written) != nullptr || holder_of(has_field) != nullptr)
    return nullptr;
  return declarations_.find_class(written);
}

/// `this`, or the object round it that is of this class.
NodeId Checker::object_of(NodeId id, const ClassInfo& holder, std::string_view member) {
  NodeId object = add_unseen(id, syntax::Name{"this"});
  bool has_object = !in_.is_static;
  for (const ClassInfo* round = in_.owner; has_object && !round->derives_from(holder);
       round = round->outer) {
    has_object = round->is_inner;
    object = add_unseen(id, syntax::Attribute{object, "outer " + round->outer->name});
  }
  if (!has_object) {
    fail(id,
         "`{}` belongs to an object of `{}`, but this code is `static`, and has none. Make `{}` "
         "static too, or use it on an object.",
         member, holder.name, member);
  }
  return object;
}

void Checker::check_access(NodeId id, const ClassInfo& owner, const syntax::Modifiers& modifiers,
                           std::string_view member) const {
  const bool is_near = owner.module == top_.module && (module_.is_processing() || &owner == &top_ ||
                                                       &outermost(owner) == &outermost(*in_.owner));
  if (modifiers.is_private && !is_near && !is_library() && !in_adapter())
    fail(id, "`{}` is `private` to `{}`. Reach it through one of that class's methods.", member,
         owner.name);
}

Checker::Typed Checker::static_field(NodeId id, const Field& field) {
  check_access(id, *field.owner, field.modifiers, field.name);
  if (field.type.is_null())
    fail(id, "`{}` is used above the line that gives it its type.", field.name);
  usages_[in_.method].fields.emplace_back(&field, is_written(id));
  const bool is_ours = !field.owner->module.empty();
  form(id) = is_ours && field.constant ? literal_of(*field.constant)
             : is_ours && !field.has_value
                 ? module_member(id, std::string(sketch_module), field.name + "_")
                 : global_of(id, *field.owner, field.symbol);
  if (is_ours && !field.has_value && field.type.is_whole() && !is_written(id))
    wrap_in_cast(id, conversion(field.type.kind, Change::Cast));
  return {field.type, field.constant,
          field.modifiers.is_final && (field.has_value || !in_.may_set_finals)};
}

Checker::Typed Checker::own_field(NodeId id, NodeId object, const StaticType& type,
                                  const Field& field) {
  check_access(id, *field.owner, field.modifiers, field.name);
  usages_[in_.method].fields.emplace_back(&field, is_written(id));
  form(id) = syntax::Attribute{object, field.symbol};
  StaticType held = substituted(field.type, bindings_in(type, *field.owner));
  if (held.is_null()) held = standard("Object");
  return {held, field.constant,
          field.modifiers.is_final && (field.has_value || !in_.may_set_finals)};
}

/// Of what belongs to code that we were not given. It goes by how it is used.
StaticType Checker::guessed_type(NodeId id, std::string_view name) {
  using namespace syntax;
  const NodeId parent = module_[id].parent;
  const auto* choice = module_.get_if<Conditional>(parent);
  // Another class's `loc` is most likely a PVector if this one's is.
  if (const Field* twin = in_.owner->find_field(name);
      twin != nullptr && twin->type.of != nullptr && twin->type.dimensions == 0 &&
      twin->type.is("PVector"))
    return twin->type;
  if (is_one_of(lower_case(name), {"bounds", "rect", "rectangle", "hitbox"}))
    return standard("Rectangle");
  if (module_.is<Attribute>(parent))
    return {.of = &declarations_.unknown_class(fmt::format("ClassOf_{}", name))};
  if (module_.is<Branch, While, Logical>(parent) ||
      module_.operand_of(parent, UnaryOperator::Not) == id ||
      (choice != nullptr && choice->condition == id) || name == "alive")
    return {Primitive::Boolean};
  if (const auto* assign = module_.get_if<Assign>(parent)) {
    if (module_.is<BoolLiteral>(assign->value)) return {Primitive::Boolean};
    if (assign->hint != no_node && module_.text(assign->hint) != "var")
      return resolve(assign->hint);
  }
  // It fits any number that a constructor asks for, and keeps its fraction all the same.
  if (module_.is<New>(parent)) return {Primitive::Int};
  if (name == "mouse" && module_.is_processing()) return standard("PVector");
  return {module_.is_processing() ? Primitive::Float : Primitive::Double};
}

Checker::Typed Checker::guess(NodeId id, const ClassInfo* owner, std::string_view name) {
  const StaticType type = guessed_type(id, name);
  usages_[in_.method].guesses.push_back({owner, std::string(name), type, is_written(id)});
  return {type};
}

bool Checker::is_written(NodeId id) const {
  const NodeId parent = module_[id].parent;
  // The second is a setter, which is about to become an assignment.
  return (module_.is<syntax::Assign, syntax::AugmentedAssign, syntax::NamedValue>(parent) &&
          module_.children(parent).front() == id) ||
         module_.callee_of(parent) == id;
}

std::optional<Checker::Typed> Checker::body_field(NodeId id, NodeId object, const StaticType& type,
                                                  std::string_view written) {
  if (type.of == nullptr || type.dimensions > 0) return std::nullopt;
  if (has_unknown_base(*type.of)) {
    Typed made = guess(id, type.of, written);
    form(id) = syntax::Attribute{object, std::string(written)};
    return made;
  }
  const std::string name = with_underscores(written);
  const Field* field =
      type.of->derives_from("Body") ? type.of->find_field(usual_field_name(name)) : nullptr;
  if (field == nullptr) return std::nullopt;
  form(id) = syntax::Attribute{object, field->name};
  // A sketch has no doubles of its own, and would need a cast on every line.
  return Typed{field->type.is(Primitive::Double) && module_.is_processing()
                   ? StaticType{Primitive::Float}
                   : field->type};
}

Checker::Typed Checker::name(NodeId id, const std::string& written) {
  if (written == syntax::nameless_class)
    fail(id, "A class with no name is not available here. Write it as a class.");
  if (written == "this") {
    if (in_.owner == &top_ && module_.is_processing() &&
        !module_.is<syntax::Attribute>(module_[id].parent)) {
      form(id) =
          syntax::NoneLiteral{};  // The sketch itself is only ever given to a library for sound.
      return {};
    }
    if (in_.owner == &top_) fail(id, "`this` belongs in a method of a class.");
    if (in_.is_static) fail(id, "This code is `static`, so it has no `this`.");
    return {in_.owner->type()};
  }
  if (const Local* local = find_local(written)) return local->value;
  if (const ClassInfo* holder =
          holder_of([&](const ClassInfo& it) { return it.find_field(written) != nullptr; })) {
    const Field& field = *holder->find_field(written);
    return field.modifiers.is_static
               ? static_field(id, field)
               : own_field(id, object_of(id, *holder, written), holder->type(), field);
  }
  if (!in_.is_static && has_unknown_base(*in_.owner) && written.front() >= 'a')
    return *body_field(id, object_of(id, *in_.owner, written), in_.owner->type(), written);

  if (declarations_.is_tolerant()) return guess(id, nullptr, written);
  fail_unknown_name(id, written);
}

void Checker::fail_unknown_name(NodeId id, const std::string& written) const {
  std::vector<std::string> names = as_words(locals_, &Local::name);
  names.append_range(declarations_.class_names());
  names.append_range(std::array{"true", "false", "null"});
  holder_of([&](const ClassInfo& it) {
    names.append_range(member_names_of(it, false));
    return false;
  });
  if (holder_of([&](const ClassInfo& it) { return !it.find_methods(written).empty(); }) != nullptr)
    fail(id, "`{0}` is a method. Put brackets after it: `{0}()`.", written);
  if (declarations_.find_class(written) != nullptr)
    fail(id, "`{0}` is a class, not a value. For an object, write `new {0}(...)`.", written);
  const std::string close = written == "None" ? " Write `null`." : suggestion(written, names);
  fail(id, "`{}` is not declared here.{}", written,
       close.empty()
           ? " A variable needs its type the first time, and lasts only to the end of its braces."
           : close);
}

void Checker::fail_no_member(NodeId id, const StaticType& type, const std::string& member,
                             bool is_call) const {
  if (!type.is_object())
    fail(id, "This is of type `{}`, which has no fields or methods.", spelling(type));
  if (is_one_of(member, {"length", "size", "len", "count"})) {
    if (type.dimensions > 0)
      fail(id, "For the length of an array, write `.length`, with no brackets.");
    if (type.is("String")) fail(id, "For the length of a String, write `.length()`.");
    if (type.of != nullptr && type.of->derives_from("Collection"))
      fail(id, "For the length of a list, write `.size()`.");
  }
  if (type.dimensions > 0 || type.of == nullptr)
    fail(id, "This is of type `{}`, which has no `{}`. For one of an array's items, use an index.",
         spelling(type), member);
  if (std::ranges::contains(member_names_of(*type.of, !is_call), member)) {
    is_call ? fail(id, "`{}` is a field, not a method. Remove the brackets after it.", member)
            : fail(id, "`{0}` is a method. Put brackets after it: `{0}()`.", member);
  }
  const std::string close =
      suggestion(member, member_names_of(*type.of, is_call && !type.of->derives_from("Body")));
  const std::string message =
      fmt::format("{}`{}` has no {} `{}`.{}",
                  type.of->module.empty() || type.of->derives_from("Body") ? "" : "Here ",
                  type.of->name, is_call ? "method" : "field", member, close);
  fail(id, "{}", message);
}

Checker::Typed Checker::attribute(NodeId id, const syntax::Attribute& node) {
  if (const ClassInfo* owner = class_named_by(node.object)) {
    if (node.name == "this") {
      const NodeId object = object_of(id, *owner, "this");
      form(id) = form(object);
      return {owner->type()};
    }
    const Field* field = owner->find_field(node.name);
    if (field == nullptr) fail_no_member(id, owner->type(), node.name, false);
    if (!field->modifiers.is_static)
      fail(id, "Each `{}` has its own `{}`. Put an object before the dot, and not the class.",
           owner->name, node.name);
    return static_field(id, *field);
  }
  const auto* above = module_.get_if<syntax::Super>(node.object);
  if (above != nullptr) form(node.object) = syntax::Name{"this"};
  StaticType type = value(node.object).type;
  if (above != nullptr) type = StaticType(type.of->supertypes.front());
  if (type.dimensions > 0 && node.name == "length") {
    make_native_call(id, "len", {node.object});
    return {{Primitive::Int}};
  }
  const bool has_fields = type.dimensions == 0 && type.of != nullptr;
  if (const Field* field =
          has_fields && !type.of->is_built_in ? type.of->find_field(node.name) : nullptr)
    return field->modifiers.is_static ? static_field(id, *field)
                                      : own_field(id, node.object, type, *field);
  if (const auto found = body_field(id, node.object, type, node.name)) return *found;
  fail_no_member(id, type, node.name, false);
}

Checker::Typed Checker::subscript(NodeId id, const syntax::Subscript& node) {
  const StaticType type = value(node.object).type;
  if (type.dimensions == 0) {
    const bool is_list = type.of != nullptr && type.of->derives_from("List");
    const std::string message =
        fmt::format("Square brackets are for arrays, but this is of type `{}`.{}", spelling(type),
                    is_list             ? " Write `.get(i)`."
                    : type.is("String") ? " Write `.charAt(i)`."
                                        : "");
    fail(id, "{}", message);
  }
  expect(node.index, {Primitive::Int});
  return {type.item()};
}

}  // namespace hitbox::script::java
