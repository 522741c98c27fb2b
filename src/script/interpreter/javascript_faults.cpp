#include "script/interpreter/javascript_faults.hpp"

#include <algorithm>
#include <array>

#include "base/overloaded.hpp"
#include "script/javascript/members.hpp"
#include "script/javascript/values.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/fields.hpp"
#include "script/syntax/advice.hpp"

namespace hitbox::script {
namespace {

constexpr auto names_from_elsewhere = std::to_array<syntax::KnownMistake>({
    {"True TRUE", "JavaScript writes `true`."},
    {"False FALSE", "JavaScript writes `false`."},
    {"None none NULL nil", "JavaScript writes `null`."},
    {"self", "JavaScript calls it `this`."},
    {"math", "Write `Math`, with a capital."},
    {"len", "Write `.length` after the array."},
    {"range", "Write a loop such as `for (let i = 0; i < n; i++)`."},
    {"println System Console", "To show a value, use `console.log(...)`."},
    {"arguments", "Gather them with a parameter such as `...values`."},
    {"document prompt fetch navigator location requestAnimationFrame",
     "There is no web page here. Draw with p5.js, and read its keys and mouse."},
    {"require module process eval Symbol Promise RegExp BigInt Proxy WeakMap",
     "Hitbox Lab does not have it."},
    {"createSprite drawSprites Sprite Group createEdgeSprites Matter ml5",
     "It is from an add-on to p5.js, which Hitbox Lab does not have."},
});

constexpr auto methods_from_elsewhere = std::to_array<syntax::KnownMistake>({
    {"append add", "Use `push`."},
    {"remove", "Use `splice(index, 1)`."},
    {"size len", "Write `.length`, with no brackets."},
    {"contains", "Use `includes`."},
    {"get", "Use square brackets."},
});

struct Spot {
  const syntax::Module& module;
  syntax::NodeId node;

  Spot(const Runtime& runtime, const Activation& user)
      : module(runtime.program.modules[user.code->site.module]),
        node(user.code->node_of(&user.current())) {}

  /// A short part in backticks, as it was typed; or else "this".
  std::string quoted(syntax::NodeId part) const {
    const bool is_brief = part != syntax::no_node && !module.is_library &&
                          module.text(part).size() <= 40 && !module.text(part).contains('\n');
    return is_brief ? fmt::format("`{}`", module.text(part)) : "this";
  }
};

bool this_has(const Runtime& runtime, const Activation& user, const std::string& name) {
  const auto symbol = runtime.program.symbol_named(name);
  if (!user.code->takes_this || !symbol) return false;
  const Value& held = user.registers[0];
  const Value& own = held.is(Type::Cell) ? held.as<Cell>().value : held;
  return own.is(Type::Instance) && kept_member(runtime, own, *symbol).value != nullptr;
}

std::string cure_for_undeclared(Runtime& runtime, const Activation& user, const Global& global) {
  const std::string& name = global.name;
  if (this_has(runtime, user, name)) return fmt::format(" Write `this.{}`.", name);
  if (const auto cure = look_up_mistake(names_from_elsewhere, name)) return " " + *cure;
  const syntax::Module& module = runtime.program.modules[global.module];
  for (const auto& [id, declaration] : module.all<syntax::Assign>()) {
    const syntax::NodeId parent = module[id].parent;
    if (!module.is<syntax::Declaration>(parent) || module.name_at(declaration.targets[0]) != name)
      continue;
    return fmt::format(
        module[parent].parent == syntax::no_node
            ? fmt::runtime(" Line {}, which declares it, has not run yet.")
            : fmt::runtime(" The one on line {} is known only inside its own braces. "
                           "Declare it outside them."),
        module[id].range.begin.line);
  }
  for (const auto& [id, type] : module.all<syntax::Class>()) {
    if (type.name == name) return " A class cannot be used until its lines have run. Move it up.";
  }
  std::vector<std::string> known = user.code->variables;
  for (std::size_t slot = 0; slot < runtime.globals.size(); ++slot) {
    const std::string& other = runtime.program.globals[slot].name;
    if (runtime.globals[slot].is_set() && other.find_first_of("_<") != 0) known.push_back(other);
  }
  std::string close = name.size() > 1 ? suggestion(name, known) : "";
  if (!close.empty()) return close;
  const Spot spot(runtime, user);
  if (spot.node != syntax::no_node && module.is<syntax::New>(module[spot.node].parent))
    return " If that class is in another file, paste it into this one.";
  return spot.node != syntax::no_node && module.callee_of(module[spot.node].parent) == spot.node
             ? " If it is in another file, paste it into this one."
             : " Declare it with `let`; or if it is text, put it in quotes.";
}

}  // namespace

void fail_undeclared(Runtime& runtime, const Activation& user, const Global& global) {
  fail(Fault::Kind::Name, "`{}` is not defined.{}", global.name,
       cure_for_undeclared(runtime, user, global));
}

void fail_before_declaration(const std::string& name) {
  fail(Fault::Kind::Name, "`{}` is used before the line that declares it. Move that line up.",
       name);
}

void fail_no_object(const Runtime& runtime, const Activation& user, const Value& value) {
  using namespace syntax;
  const Spot spot(runtime, user);
  const NodeId place =
      spot.module.is<Call>(spot.node) ? spot.module.callee_of(spot.node) : spot.node;
  const auto* field = spot.module.get_if<Attribute>(place);
  const NodeId object = field != nullptr ? field->object
                        : spot.module.is<Subscript>(place)
                            ? spot.module.get<Subscript>(place).object
                            : no_node;
  const std::string_view cause =
      spot.module.is_library                  ? " Look at what this call is given."
      : spot.module.name_at(object) == "this" ? " Call this function on an object, or with `new`."
      : !javascript::is_undefined(value)      ? ""
      : spot.module.is<Subscript>(object) ? " An index past the end gives that, as after `splice`."
      : spot.module.is<Call>(object)      ? " A function gives that if it has no `return`."
                                          : " Give it a value first, and check its spelling.";
  fail("{} is {}, so it has no {}.{}", spot.quoted(object), javascript::in_words(runtime, value),
       field != nullptr ? "`" + field->name + "`" : "parts", cause);
}

Class& need_class(Runtime& runtime, const Activation& user, const Value& maker) {
  if (Class* type = javascript::class_of(runtime, maker)) return *type;
  const Spot spot(runtime, user);
  const auto* making = spot.module.get_if<syntax::New>(spot.node);
  fail("{} is {}, where a class is needed.",
       spot.quoted(making != nullptr ? making->type : syntax::no_node),
       javascript::in_words(runtime, maker));
}

void fail_not_a_function(const Runtime& runtime, const Activation& user, const Value& callee) {
  const Spot spot(runtime, user);
  fail(
      "{} is {}, not a function, so it cannot be called.{}",
      spot.module.is_library ? "what this is given" : spot.quoted(spot.module.callee_of(spot.node)),
      javascript::in_words(runtime, callee),
      javascript::is_number(callee)  ? " Is a variable hiding a function of the same name?"
      : javascript::is_array(callee) ? " For one of its items, use square brackets."
                                     : "");
}

void fail_no_method(Runtime& runtime, const Value& object, SymbolId symbol, const Value& found) {
  const std::string& name = runtime.name_of(symbol);
  if (found.is_set() && !javascript::is_undefined(found)) {
    fail("`{}` is {}, not a method. Remove the brackets.", name,
         found.is(Type::Property) ? "a getter" : javascript::in_words(runtime, found));
  }
  const auto cure =
      javascript::is_array(object) ? look_up_mistake(methods_from_elsewhere, name) : std::nullopt;
  fail("{} has no method `{}`.{}",
       object.is(Type::Module) ? "this" : javascript::in_words(runtime, object), name,
       cure ? " " + *cure : suggestion(name, javascript::likely_members(runtime, object)));
}

bool only_tests_for_it(const Runtime& runtime, const Activation& user) {
  using namespace syntax;
  const Spot spot(runtime, user);
  const NodeId parent = spot.module[spot.node].parent;
  if (const auto* part = spot.module.get_if<Property>(spot.node))
    return spot.module.is<Defaulted>(part->value);
  if (parent == no_node) return false;
  return match(
      spot.module[parent].form, [](const OneOf<TypeOf, Fallback, Logical> auto&) { return true; },
      [&](const OneOf<Branch, Conditional> auto& it) { return it.condition == spot.node; },
      [](const Unary& it) { return it.op == UnaryOperator::Not; },
      [&](const Compare& it) {
        return std::ranges::any_of(it.operands,
                                   [&](NodeId id) { return spot.module.is<NoneLiteral>(id); });
      },
      [](const auto&) { return false; });
}

}  // namespace hitbox::script
