#include <limits>

#include "base/overloaded.hpp"
#include "script/java/checker.hpp"

namespace hitbox::script::java {
namespace {

Operator operator_for(syntax::BinaryOperator op, bool is_unsigned) {
  switch (op) {
    using enum syntax::BinaryOperator;
    case Add: return Operator::Add;
    case Subtract: return Operator::Subtract;
    case Multiply: return Operator::Multiply;
    case Modulo: return Operator::Remainder;
    case BitAnd: return Operator::And;
    case BitOr: return Operator::Or;
    case BitXor: return Operator::Xor;
    case ShiftLeft: return Operator::ShiftLeft;
    case ShiftRight: return is_unsigned ? Operator::ShiftUnsigned : Operator::ShiftRight;
    default: return Operator::Divide;
  }
}

std::optional<Value> folded(std::uint8_t flag, const std::optional<Value>& a,
                            const std::optional<Value>& b) {
  Value result;
  return a && b && calculate(flag, *a, *b, result) ? std::optional(result) : std::nullopt;
}

}  // namespace

Checker::Typed Checker::value(NodeId id) {
  const Typed typed = expression(id);
  if (typed.type.is(Primitive::Void))
    fail(id, "{} gives no value, as its method is `void`. Call it on a line of its own.",
         quoted(id));
  return typed;
}

Checker::Typed Checker::expression(NodeId id) {
  using namespace syntax;
  return match(
      Form(form(id)), [](const NoneLiteral&) { return Typed{}; },
      [](const BoolLiteral&) { return Typed{{Primitive::Boolean}}; },
      [&](const StringLiteral&) { return Typed{standard("String")}; },
      [&](const OneOf<IntLiteral, FloatLiteral, CharLiteral> auto&) { return literal(id); },
      [&](const Name& n) { return name(id, n.name); },
      [&](const Attribute& n) { return attribute(id, n); },
      [&](const Subscript& n) { return subscript(id, n); },
      [&](const Call& n) { return call(id, n); }, [&](const Unary& n) { return unary(id, n); },
      [&](const Binary& n) { return binary(id, n); },
      [&](const Compare& n) { return comparison(id, n); },
      [&](const Logical& n) {
        for (const NodeId side : n.operands) condition(side);
        return Typed{{Primitive::Boolean}};
      },
      [&](const Conditional& n) { return choice(id, n, nullptr); },
      [&](const NamedValue& n) { return assignment(id, n.target, n.value, n.op, false); },
      [&](const Cast& n) { return cast(id, n); }, [&](const New& n) { return construct(id, n); },
      [&](const NewArray& n) { return new_array(id, n); },
      [&](const InstanceOf& n) { return instance_test(id, n); },
      [&](const List&) -> Typed {
        fail(id,
             "Items in braces are only for an array. Write its type with `[]`, as in `int[] a = "
             "{{1, 2}}`.");
      },
      [&](const OneOf<Lambda, FunctionValue> auto&) -> Typed {
        fail(id, "A lambda can only be given where an interface with one method is wanted.");
      },
      [&](const auto&) -> Typed { fail(id, "This cannot be used as a value here."); });
}

Checker::Typed Checker::literal(NodeId id, bool is_negated) {
  Typed made;
  if (const auto* letter = module_.get_if<syntax::CharLiteral>(id)) {
    made = {{Primitive::Char}, Value::integer(letter->value)};
  } else if (const auto* real = module_.get_if<syntax::FloatLiteral>(id)) {
    const bool is_float = real->suffix == 'f' || (real->suffix == 0 && module_.is_processing());
    made = {{is_float ? Primitive::Float : Primitive::Double},
            Value::real(is_float ? static_cast<float>(real->value) : real->value)};
  } else {
    const auto& whole = module_.get<syntax::IntLiteral>(id);
    const std::string_view text = module_.text(id);
    const std::uint64_t highest = std::uint64_t{1} << (whole.is_long ? 63 : 31);
    const bool is_decimal = !text.starts_with('0') && !text.starts_with('#');
    if (static_cast<std::uint64_t>(whole.value) >
        (is_decimal ? highest - (is_negated ? 0 : 1) : 2 * highest - 1))
      fail(id, "`{}` is too large for {}", text,
           whole.is_long ? "a long." : "an int. For a long, put `L` after it.");
    made = {{whole.is_long ? Primitive::Long : Primitive::Int},
            Value::integer(whole.is_long ? whole.value : static_cast<std::int32_t>(whole.value))};
  }
  form(id) = literal_of(*made.constant);
  return made;
}

Checker::Typed Checker::unary(NodeId id, const syntax::Unary& node) {
  using enum syntax::UnaryOperator;
  if (node.op == Not) {
    condition(node.operand);
    return {{Primitive::Boolean}};
  }
  const bool is_literal = module_.is<syntax::IntLiteral, syntax::FloatLiteral>(node.operand);
  const Typed operand = is_literal ? literal(node.operand, node.op == Negate) : value(node.operand);
  if (node.op == Invert ? !operand.type.is_whole() : !operand.type.is_number()) {
    fail(id, "`{}` needs a {}number, but this is of type `{}`.", spelling(node.op),
         node.op == Invert ? "whole " : "", spelling(operand.type));
  }
  const Primitive type = promoted(operand.type.unboxed());
  if (node.op == Plus) return {{type}, operand.constant};
  const std::uint8_t flag =
      calculation(type, node.op == Negate ? Operator::Negate : Operator::Invert);
  const Typed made{{type}, folded(flag, operand.constant, operand.constant)};
  if (module_.is<syntax::IntLiteral, syntax::FloatLiteral>(node.operand)) {
    form(id) = literal_of(*made.constant);
  } else {
    meanings_.of[id].calculation = flag;
  }
  return made;
}

Primitive Checker::operate(NodeId id, syntax::BinaryOperator op, bool is_unsigned,
                           std::pair<NodeId, NodeId> sides, const Typed& left, const Typed& right) {
  const Operator wanted = operator_for(op, is_unsigned);
  if (wanted == Operator::Add && (left.type.is("String") || right.type.is("String"))) {
    spell(sides.second, right.type);
    meanings_.of[id].calculation = calculation(Primitive::Object, wanted);
    return Primitive::Object;
  }
  const bool is_bitwise = wanted >= Operator::And;
  const bool is_shift = wanted >= Operator::ShiftLeft;
  if (is_bitwise && !is_shift && left.type.unboxed() == Primitive::Boolean &&
      right.type.unboxed() == Primitive::Boolean)
    return Primitive::Boolean;
  for (const auto& [side, type] : {std::pair{sides.first, left.type}, {sides.second, right.type}}) {
    if (is_bitwise ? type.is_whole() : type.is_number()) continue;
    fail(side, "`{}` needs {}numbers, but this is of type `{}`.{}", spelling(op),
         is_bitwise ? "whole " : "", spelling(type),
         wanted == Operator::Xor
             ? " `^` is not a power in Java: write `a * a`, or `Math.pow(a, b)`."
             : "");
  }
  const Primitive type =
      promoted(left.type.unboxed(), is_shift ? Primitive::Int : right.type.unboxed());
  meanings_.of[id].calculation = calculation(type, wanted);
  // Whatever reads the trace must not take it for a division that keeps its fraction.
  if (wanted == Operator::Divide && type <= Primitive::Long) {
    match(
        form(id),
        [](syntax::OneOf<syntax::Binary, syntax::AugmentedAssign, syntax::NamedValue> auto& it) {
          it.op = syntax::BinaryOperator::FloorDivide;
        },
        [](auto&) {});
  }
  return type;
}

Checker::Typed Checker::binary(NodeId id, const syntax::Binary& node) {
  const Typed left = value(node.left);
  const Typed right = value(node.right);
  const Primitive type =
      operate(id, node.op, node.is_unsigned, {node.left, node.right}, left, right);
  if (type == Primitive::Boolean) return {{type}};
  if (type != Primitive::Object)
    return {{type}, folded(*meanings_.of[id].calculation, left.constant, right.constant)};
  spell(node.left, left.type);
  return {standard("String")};
}

Checker::Typed Checker::comparison(NodeId id, const syntax::Compare& node) {
  using enum syntax::CompareOperator;
  const auto op = node.ops.front();
  const bool is_chain = module_.is<syntax::Compare>(node.operands[0]);
  const Typed left = value(node.operands[0]);
  const Typed right = value(node.operands[1]);
  const StaticType& a = left.type;
  const StaticType& b = right.type;
  if (a.is_number() && b.is_number() &&
      (op < Equal || !a.is_object() || !b.is_object() || a.of == b.of)) {
    const Primitive type = promoted(a.unboxed(), b.unboxed());
    convert(node.operands[0], left, type);
    convert(node.operands[1], right, type);
    return {{Primitive::Boolean}};
  }
  if (is_chain && b.is_number())
    fail(id,
         "Java compares two values at a time, so `a < x < b` is an error. Write `a < x && x < b`.");
  if (op < Equal) {
    fail(id, "`{}` compares numbers, but these are of types `{}` and `{}`.{}", spelling(op),
         spelling(a), spelling(b), a.is("String") && b.is("String") ? " Use `compareTo`." : "");
  }
  const bool are_truths = a.unboxed() == Primitive::Boolean && b.unboxed() == Primitive::Boolean;
  if (!are_truths && (!a.is_object() || !b.is_object() || !may_be_both(a, b))) {
    fail(id, "Values of types `{}` and `{}` can never be equal, so Java does not compare them.{}",
         spelling(a), spelling(b),
         a.is(Primitive::Char) && b.is("String") ? " Put one character in single quotes." : "");
  }
  std::get<syntax::Compare>(form(id)).ops = {op == Equal ? Is : IsNot};
  return {{Primitive::Boolean}};
}

Checker::Typed Checker::choice(NodeId /*id*/, const syntax::Conditional& node,
                               const StaticType* wanted) {
  condition(node.condition);
  const Typed a = value(node.then);
  const Typed b = value(node.otherwise);
  StaticType type = a.type;
  if (a.type.is_number() && b.type.is_number() && !is_same(a.type, b.type)) {
    const auto holds = [](const Typed& narrow, const Typed& other) {
      Value kept;
      return narrow.type.unboxed() < Primitive::Int && other.type.is(Primitive::Int) &&
             other.constant &&
             java::convert(conversion(narrow.type.unboxed(), Change::Cast), *other.constant,
                           kept) &&
             kept.same(*other.constant);
    };
    const Primitive wider = std::max(a.type.unboxed(), b.type.unboxed());
    type = {holds(a, b)                ? a.type.unboxed()
            : holds(b, a)              ? b.type.unboxed()
            : wider == Primitive::Char ? Primitive::Int
                                       : wider};
  } else if (a.type.unboxed() == Primitive::Boolean && b.type.unboxed() == Primitive::Boolean) {
    type = a.type.is_object() ? b.type : a.type;
  } else if (wanted != nullptr && !a.type.is_number() && !b.type.is_number()) {
    type = *wanted;
  } else if (!is_same(a.type, b.type)) {
    Bindings common{{&top_, {}}};
    for (const Typed* side : {&a, &b})
      infer({.of = &top_}, declarations_.boxed(side->type), common);
    type = common.begin()->second;
    if (!is_subtype(declarations_.boxed(a.type), type) ||
        !is_subtype(declarations_.boxed(b.type), type))
      type = standard("Object");
  }
  fit(node.then, a, type);
  fit(node.otherwise, b, type);
  return {type};
}

Checker::Typed Checker::assignment(NodeId id, NodeId target, NodeId source,
                                   std::optional<syntax::BinaryOperator> op, bool is_unsigned) {
  const Typed place = value(target);
  if ((place.is_final && !in_adapter()) ||
      !module_.is<syntax::Name, syntax::Attribute, syntax::Subscript>(target))
    fail(target, "{} is `final`, so it cannot be given another value.", quoted(target));
  if (!op) {
    expect(source, place.type);
    return {place.type};
  }
  const bool is_increment = module_.text(source) == "++" || module_.text(source) == "--";
  if (is_increment && !place.type.is_number())
    fail(id, "`{}` needs a number, but this is of type `{}`.", module_.text(source),
         spelling(place.type));
  const Typed given = value(source);
  const Primitive made = operate(id, *op, is_unsigned, {target, source}, place, given);
  const Primitive kept = place.type.unboxed();
  if (made == Primitive::Object ? !place.type.is("String") && !place.type.is("Object")
                                : place.type.is_object() && made != kept && !is_increment)
    fail_to_fit(source, made == Primitive::Object ? standard("String") : StaticType{made},
                place.type);
  if (made != kept && made != Primitive::Object)
    meanings_.of[id].conversion = conversion(
        kept, made > Primitive::Long && kept <= Primitive::Long ? Change::Truncate : Change::Cast);
  return {place.type};
}

Checker::Typed Checker::new_array(NodeId id, const syntax::NewArray& node) {
  const StaticType type = resolve(node.hint);
  if (node.items != no_node) {
    expect(node.items, type);
    form(id) = form(node.items);
    return {type};
  }
  StaticType innermost = type;
  for (const NodeId size : node.sizes) {
    expect(size, {Primitive::Int});
    innermost = innermost.item();
  }
  NodeIds arguments{add_unseen(id, default_of(innermost))};
  arguments.append_range(node.sizes);
  make_native_call(id, "new array", std::move(arguments));
  return {type};
}

}  // namespace hitbox::script::java
