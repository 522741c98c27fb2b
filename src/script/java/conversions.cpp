#include "script/java/checker.hpp"

// Assignment, casts and text: chapter 5 of the Java Language Specification.

namespace hitbox::script::java {
namespace {

/// How to make one type of value into another, after a space; or nothing.
std::string cure_for(const StaticType& given, const StaticType& wanted, bool is_literal) {
  if (given.is_number() && wanted.is_number()) {
    if (wanted.is_object())
      return fmt::format(" Cast it first, with `({})`.", spelling({wanted.unboxed()}));
    if (is_literal && wanted.is(Primitive::Float)) return " For a float, put `f` after the number.";
    return fmt::format(" {} Use the type `{}` there, or cast with `({})`.",
                       given.has_fractions() && wanted.is_whole() ? "Its fraction would be lost."
                                                                  : "It might not fit.",
                       spelling({given.unboxed()}), spelling(wanted));
  }
  if (wanted.is("String"))
    return given.is(Primitive::Char) ? " Put text in double quotes."
                                     : " For its text, write `\"\" + ` before it.";
  if (given.is("String") && wanted.is(Primitive::Char))
    return " Put one character in single quotes.";
  if (given.is_number() && wanted.is(Primitive::Boolean))
    return " Write `true` or `false`, or a comparison.";
  if (given.is_object() && wanted.is_object() && is_subtype(wanted, given))
    return fmt::format(" If you know that it is one, cast with `({})`.", spelling(wanted));
  return {};
}

}  // namespace

Checker::Typed Checker::expect(NodeId id, const StaticType& wanted) {
  if (module_.is<syntax::Lambda, syntax::FunctionValue>(id)) return {lambda(id, wanted)};
  if (const auto* items = module_.get_if<syntax::List>(id);
      items != nullptr && wanted.dimensions > 0) {
    for (const NodeId item : NodeIds(items->items)) expect(item, wanted.item());
    return {wanted};
  }
  const auto* chooses = module_.get_if<syntax::Conditional>(id);
  return fit(id,
             chooses != nullptr ? choice(id, syntax::Conditional(*chooses), &wanted) : value(id),
             wanted);
}

bool Checker::fits(const StaticType& given, const StaticType& wanted, bool may_box) const {
  if (wanted.is("_Text")) return may_box;
  if (is_subtype(given, wanted)) return true;
  if (!may_box || given.is_object() == wanted.is_object()) return false;
  return is_subtype(given.is_object() ? StaticType{given.unboxed()} : declarations_.boxed(given),
                    wanted);
}

Checker::Typed Checker::fit(NodeId id, const Typed& given, const StaticType& wanted) {
  const StaticType& type = given.type;
  if (wanted.is("_Text")) {
    spell(id, type);
    return {wanted};
  }
  if (in_adapter()) return {wanted};
  Value kept;
  const bool is_small_constant =
      given.constant && type.unboxed() <= Primitive::Int && wanted.unboxed() < Primitive::Int &&
      java::convert(conversion(wanted.unboxed(), Change::Cast), *given.constant, kept) &&
      kept.same(*given.constant);
  if (!is_small_constant && !fits(type, wanted, true)) fail_to_fit(id, type, wanted);
  if (type.is_object() && !wanted.is_object()) make_native_call(id, "not null", {move_aside(id)});
  if (!wanted.is_object())
    return wanted.is_number() ? convert(id, given, wanted.kind) : Typed{wanted};
  // Once it is an object, only the value itself can say what type it is.
  if (type.is(Primitive::Char) && wanted.is("Object")) spell(id, type);
  if (!type.is_object() && type.has_fractions())
    wrap_in_cast(id, conversion(Primitive::Double, Change::Cast));
  return {wanted, given.constant};
}

void Checker::fail_to_fit(NodeId id, const StaticType& given, const StaticType& wanted) const {
  const std::string message =
      fmt::format("{} is {}, but the type `{}` is needed here.{}", quoted(id),
                  given.is_null() ? "null" : fmt::format("of type `{}`", spelling(given)),
                  spelling(wanted), cure_for(given, wanted, module_.is<syntax::FloatLiteral>(id)));
  fail(id, "{}", message);
}

void Checker::wrap_in_cast(NodeId id, std::uint8_t flag) {
  const NodeId inner = move_aside(id);
  form(id) = syntax::Cast{no_node, inner};
  meanings_.of[id].conversion = flag;
}

Checker::Typed Checker::convert(NodeId id, const Typed& given, Primitive wanted) {
  const Primitive from = given.type.unboxed();
  const std::uint8_t flag =
      conversion(wanted, from > Primitive::Long && wanted <= Primitive::Long ? Change::Truncate
                                                                             : Change::Cast);
  Typed made{{wanted}};
  if (given.constant) java::convert(flag, *given.constant, made.constant.emplace());
  const bool is_exact =
      is_subtype({from}, {wanted}) &&
      (from == wanted || wanted <= Primitive::Long ||
       (wanted == Primitive::Double ? from != Primitive::Long : from < Primitive::Int));
  if (made.constant && module_.is<syntax::IntLiteral, syntax::FloatLiteral>(id)) {
    form(id) = literal_of(*made.constant);
  } else if (!is_exact) {
    wrap_in_cast(id, flag);
  }
  return made;
}

void Checker::spell(NodeId id, const StaticType& type) {
  if (type.is("String")) return;
  StaticType item = type;
  while (!item.arguments.empty()) item = StaticType(item.arguments.back());
  item.dimensions = 0;
  wrap_in_cast(id, conversion(item.unboxed(), Change::Spell));
}

Checker::Typed Checker::cast(NodeId id, const syntax::Cast& node) {
  const StaticType wanted = resolve(node.hint);
  if (module_.is<syntax::Lambda, syntax::FunctionValue>(node.value))
    return {lambda(node.value, wanted)};
  Typed given = value(node.value);
  if (in_adapter())
    return wanted.is(Primitive::Float) && given.type.is_number()
               ? convert(node.value, {{Primitive::Double}}, wanted.kind)
               : Typed{wanted};
  const StaticType& type = given.type;
  const StaticType box = declarations_.boxed(wanted);
  const bool is_numeric =
      !wanted.is_object() && wanted.is_number() && type.is_number() && !type.is_object();
  const bool narrows = !is_numeric && !fits(type, wanted, true);
  if ((narrows && (!type.is_object() || !may_be_both(type, box))) ||
      (type.is_null() && !wanted.is_object())) {
    fail(id, "A value of type `{}` cannot be cast to `{}`.{}", spelling(type), spelling(wanted),
         type.is("String") && wanted.is_number()
             ? " Use `Integer.parseInt` or `Double.parseDouble`."
             : "");
  }
  const bool is_checked =
      narrows && !is_library() && (box.of == nullptr || box.of->role < ClassInfo::Role::Variable);
  if (is_checked) {
    make_native_call(id, "cast",
                     {node.value, add_unseen(id, syntax::StringLiteral{erased_spelling(box)})});
    return {wanted};
  }
  if (!narrows)
    given = is_numeric ? convert(node.value, given, wanted.kind) : fit(node.value, given, wanted);
  // What is left of the cast takes its place, and so its range.
  const auto* converts = module_.get_if<syntax::Cast>(node.value);
  if (converts != nullptr && meanings_.find(node.value) != nullptr) {
    form(id) = syntax::Cast{node.hint, converts->value};
    meanings_.of[id] = meanings_.of[node.value];
  }
  return {wanted, wanted.is_object() ? std::nullopt : given.constant};
}

Checker::Typed Checker::instance_test(NodeId id, const syntax::InstanceOf& node) {
  const StaticType type = value(node.value).type;
  const StaticType wanted = resolve(node.type);
  if (!type.is_object() || !wanted.is_object() || !may_be_both(type, wanted))
    fail(id, "A value of type `{}` can never be an instance of `{}`.", spelling(type),
         spelling(wanted));
  make_native_call(id, "instanceof",
                   {node.value, add(node.type, syntax::StringLiteral{erased_spelling(wanted)})});
  return {{Primitive::Boolean}};
}

}  // namespace hitbox::script::java
