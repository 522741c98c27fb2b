#pragma once

#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/error.hpp"
#include "script/syntax/language.hpp"

/// The syntax tree of Python, JavaScript and Java. Nodes live in their `Module` and name each other
/// by id. Each form declares its parts in the order that Python writes them, which
/// `Module::children` relies on. "With braces" means in JavaScript and Java.
namespace hitbox::script::syntax {

/// An index into `Module::nodes`.
using NodeId = std::uint32_t;
using NodeIds = std::vector<NodeId>;
/// Stands where a part is left out, and above the top level.
constexpr NodeId no_node = std::numeric_limits<NodeId>::max();

/// How deeply brackets may nest, and likewise blocks.
constexpr int nesting_limit = 100;
/// No tree is deeper than this, so a pass may recurse. Chains of `elif`, `and`, `or` and
/// comparisons are flat and have no limit; `a + b + c` adds a level with each operator.
constexpr int depth_limit = 500;

/// Lines and columns count from 1, columns in characters. `byte` indexes `Module::source`.
struct Position {
  int line = 0;
  int column = 0;
  std::uint32_t byte = 0;
  friend bool operator==(const Position&, const Position&) = default;
};

/// From `begin` up to, not including, `end`.
struct Range {
  Position begin;
  Position end;
  friend bool operator==(const Range&, const Range&) = default;
};

enum class UnaryOperator : std::uint8_t { Negate, Plus, Not, Invert };
enum class BinaryOperator : std::uint8_t {
  Add,
  Subtract,
  Multiply,
  Divide,
  FloorDivide,
  Modulo,
  Power,
  BitAnd,
  BitOr,
  BitXor,
  ShiftLeft,
  ShiftRight,
};
enum class LogicalOperator : std::uint8_t { And, Or };
enum class CompareOperator : std::uint8_t {
  Less,
  LessEqual,
  Greater,
  GreaterEqual,
  Equal,
  NotEqual,
  In,
  NotIn,
  Is,
  IsNot,
};

/// The operator as Python writes it.
std::string_view spelling(UnaryOperator op);
std::string_view spelling(BinaryOperator op);
std::string_view spelling(LogicalOperator op);
std::string_view spelling(CompareOperator op);

/// From 1 for `|` up to 8 for `**`. A sign binds at 7.
int precedence(BinaryOperator op);

// Expressions. A "target" is a Name, Attribute or Subscript, or a Tuple or List of targets with at
// most one Starred among them; the parser lets nothing else through.

/// `None`, `null` or `undefined`.
struct NoneLiteral {
  bool is_undefined = false;
};
struct BoolLiteral {
  bool value = false;
};
/// Never negative: `-1` is a `Unary`.
struct IntLiteral {
  std::int64_t value = 0;
  bool is_long = false;  ///< Java's `1L`.
};
struct FloatLiteral {
  double value = 0;
  char suffix = 0;  ///< Java's 'f' or 'd', if one is written.
};
/// Java's `'a'`.
struct CharLiteral {
  char32_t value = 0;
};
/// UTF-8, with escapes resolved and adjacent literals joined.
struct StringLiteral {
  std::string value;
};
/// Each part is a `StringLiteral` or a `FormatField`. `{x=}` arrives as the text "x=" and a field.
struct FormatString {
  NodeIds parts;
};
/// `{value!conversion:spec}`
struct FormatField {
  NodeId value = no_node;
  char conversion = 0;    ///< 'r', 's' or 0.
  NodeId spec = no_node;  ///< A `FormatString`, if there is one.
};
struct Name {
  std::string name;
};
/// `object.name`
struct Attribute {
  NodeId object = no_node;
  std::string name;
  bool is_optional = false;  ///< `object?.name`
};
/// `object[index]`, where the index may be a `Slice`.
struct Subscript {
  NodeId object = no_node;
  NodeId index = no_node;
  bool is_optional = false;  ///< `object?.[index]`
};
/// Only as the index of a `Subscript`. Any part may be left out.
struct Slice {
  NodeId start = no_node;
  NodeId stop = no_node;
  NodeId step = no_node;
};
/// The arguments are expressions or `Starred`, and then any `Keyword`s, whose names differ.
struct Call {
  NodeId callee = no_node;
  NodeIds arguments;
  bool is_optional = false;  ///< `callee?.()`
};
/// `name=value` in a call, or with no name `**value`.
struct Keyword {
  std::string name;
  NodeId value = no_node;
};
/// `*value`, only as an argument or as an item of a list, tuple or set.
struct Starred {
  NodeId value = no_node;
};
struct Unary {
  UnaryOperator op{};
  NodeId operand = no_node;
};
struct Binary {
  BinaryOperator op{};
  NodeId left = no_node;
  NodeId right = no_node;
  bool is_unsigned = false;  ///< `>>>`
};
/// `a and b and c`: two operands or more.
struct Logical {
  LogicalOperator op{};
  NodeIds operands;
};
/// `a < b <= c`: `ops[i]` stands between `operands[i]` and `operands[i + 1]`. With braces
/// there are no chains: that is a comparison whose first operand is another.
struct Compare {
  std::vector<CompareOperator> ops;
  NodeIds operands;
  bool is_strict = false;  ///< `===` or `!==`
};
/// `then if condition else otherwise`
struct Conditional {
  NodeId then = no_node;
  NodeId condition = no_node;
  NodeId otherwise = no_node;
};
struct Lambda {
  NodeIds parameters;
  NodeId body = no_node;  ///< An expression.
};
struct List {
  NodeIds items;
};
struct Tuple {
  NodeIds items;
};
struct Set {
  NodeIds items;
};
struct Dict {
  NodeIds keys;  ///< One is left out for `**value`.
  NodeIds values;
};
struct Comprehension {
  enum class Kind : std::uint8_t { List, Set, Dict, Generator };
  Kind kind{};
  NodeId element = no_node;  ///< For a dict, the key.
  NodeId value = no_node;    ///< Only for a dict.
  NodeIds clauses;           ///< Each a `ForClause`, outermost first.
};
/// `for target in iterable if condition if condition`
struct ForClause {
  NodeId target = no_node;
  NodeId iterable = no_node;
  NodeIds conditions;
};
/// `(target := value)`, where the target is a `Name`. With braces, any assignment that is not a
/// statement. In `++` and `--` the value is a 1, whose range is that of the sign.
struct NamedValue {
  NodeId target = no_node;
  NodeId value = no_node;
  std::optional<BinaryOperator> op;  ///< For `+=` and the like.
  bool gives_old = false;            ///< `target++`
};
/// `yield value`, or `yield from value`.
struct Yield {
  NodeId value = no_node;
  bool each = false;
};
/// `name: hint = default_value`. They come in the order of their kinds, and names differ. Hints,
/// here and elsewhere, are expressions that are never run; in Java each is a `TypeName`.
///
/// With braces, a method that is not static, and a JavaScript `function` that uses `this`, has a
/// first parameter called "this" with an empty range. `this` itself is a `Name`.
struct Parameter {
  /// Before `/`; usual; `*name`; after that or `*`; `**name`.
  enum class Kind : std::uint8_t { ByPosition, Plain, Rest, ByName, NamedRest };
  std::string name;
  NodeId hint = no_node;
  NodeId default_value = no_node;
  Kind kind = Kind::Plain;
  NodeId target = no_node;  ///< What JavaScript unpacks it into. Its name is then that, as typed.
};
/// `value as target` in a `With`. The target may be left out.
struct WithItem {
  NodeId value = no_node;
  NodeId target = no_node;
};

// Expressions that only languages with braces have. In JavaScript a target may also be an
// `ObjectLiteral` of targets, a part of one may be `Defaulted`, and a list's may be left out.

/// Java's `Map<String, Box>[]`. The name keeps any dots; it is "?" for a wildcard.
struct TypeName {
  std::string name;
  NodeIds arguments;
  int dimensions = 0;
};
/// `(hint) value`
struct Cast {
  NodeId hint = no_node;
  NodeId value = no_node;
};
/// `new type(arguments)`. The type is a `TypeName` in Java, and an expression in JavaScript.
struct New {
  NodeId type = no_node;
  NodeIds arguments;
};
/// `new int[3][]`, or `new int[] {1, 2}`, whose items are a `List`. The hint is the whole array's.
struct NewArray {
  NodeId hint = no_node;
  NodeIds sizes;
  NodeId items = no_node;
};
/// `value instanceof type`, with the type as in `New`.
struct InstanceOf {
  NodeId value = no_node;
  NodeId type = no_node;
};
struct TypeOf {
  NodeId value = no_node;
};
/// `value ?? otherwise`
struct Fallback {
  NodeId value = no_node;
  NodeId otherwise = no_node;
};
/// `super`, which is called or has a dot after it. Its parts are `Name`s with the same range:
/// `this`, which a static method has not, and the class that it is written in.
struct Super {
  NodeId self = no_node;
  NodeId owner = no_node;
};
/// A `Function` that is written where a value goes. An arrow with no braces is a `Lambda`.
struct FunctionValue {
  NodeId function = no_node;
};
/// Each member is a `Property` or a `Starred`.
struct ObjectLiteral {
  NodeIds members;
};
/// `name: value`, or `[key]: value`. A method's value is a `FunctionValue`.
struct Property {
  std::string name;
  NodeId key = no_node;
  NodeId value = no_node;
};
/// `place = value` inside a target that unpacks.
struct Defaulted {
  NodeId place = no_node;
  NodeId value = no_node;
};

/// The word that declares a variable. `Typed` is Java's type, or its `var`.
enum class Declares : std::uint8_t { Nothing, Var, Let, Const, Typed };

struct Modifiers {
  bool is_static = false;
  bool is_final = false;
  bool is_abstract = false;  ///< Also of any method that has no body.
  bool is_private = false;
};

// Statements. The parser has checked that `break` and `continue` are in a loop or a `switch`, and
// that `return` is in a function. In Python a body is never empty. With braces a body is a scope,
// and its own braces make no `Block`.

/// An expression on its own. A docstring is one too: see `Module::is_docstring`.
struct ExpressionStatement {
  NodeId value = no_node;
};
/// `a = b = value`, or `a: hint = value`. A bare `a: hint` has no value, and does nothing.
struct Assign {
  NodeIds targets;
  NodeId hint = no_node;
  NodeId value = no_node;
};
/// `target += value`. The target is a Name, Attribute or Subscript.
struct AugmentedAssign {
  BinaryOperator op{};
  NodeId target = no_node;
  NodeId value = no_node;
  bool is_increment = false;  ///< `++` or `--`, with the value as in `NamedValue`.
  bool is_unsigned = false;   ///< `>>>=`
};
/// Each of `branches` is a `Branch`: the `if`, every `elif`, and then any `else`.
struct If {
  NodeIds branches;
};
/// One arm of an `If`, or an `else` or `finally` elsewhere. It counts as a statement, so that the
/// condition of an `elif` belongs to its own line.
struct Branch {
  NodeId condition = no_node;  ///< Left out for `else`.
  NodeIds body;
};
struct While {
  NodeId condition = no_node;
  NodeIds body;
  NodeId otherwise = no_node;  ///< A `Branch`, if the loop has an `else`.
};
/// Also `for (let target of iterable)`, and `for (hint target : iterable)`.
struct For {
  NodeId target = no_node;
  NodeId iterable = no_node;
  NodeIds body;
  NodeId otherwise = no_node;  ///< A `Branch`, if the loop has an `else`.
  NodeId hint = no_node;
  Declares declares = Declares::Nothing;
  bool is_over_keys = false;  ///< JavaScript's `for (target in iterable)`.
};
struct Break {};
struct Continue {};
/// `pass`, or `...` on its own.
struct Pass {};
struct Return {
  NodeId value = no_node;
};
struct Global {
  std::vector<std::string> names;
  bool is_nonlocal = false;  ///< Whether the word is `nonlocal`.
};
/// Each target is a Name, Attribute or Subscript.
struct Delete {
  NodeIds targets;
};
struct Assert {
  NodeId condition = no_node;
  NodeId message = no_node;
};
struct ImportedName {
  std::string name;   ///< May hold dots. "*" in `from math import *`.
  std::string alias;  ///< Empty without `as`.
  /// `import a.b` binds `a`.
  std::string bound_name() const { return alias.empty() ? name.substr(0, name.find('.')) : alias; }
};
/// `import a, b as c` when `from` is empty, else `from module import a, b as c`. The parser does
/// not know which modules exist.
struct Import {
  std::string from;
  std::vector<ImportedName> names;
};
/// `raise value from cause`, or `throw value`. Either may be left out.
struct Raise {
  NodeId value = no_node;
  NodeId cause = no_node;
};
struct Try {
  NodeIds body;
  NodeIds handlers;
  NodeId otherwise = no_node;  ///< A `Branch`, if it has an `else`.
  NodeId finally = no_node;    ///< Likewise.
};
/// `except kind as target`, where the target is a `Name`. Either may be left out. In Java's
/// `catch`, the kind is a `TypeName`, or a `Tuple` of several.
struct Handler {
  NodeId kind = no_node;
  NodeId target = no_node;
  NodeIds body;
};
struct With {
  NodeIds items;
  NodeIds body;
};
struct Match {
  NodeId subject = no_node;
  NodeIds cases;
};
/// `case pattern if guard`. A pattern is kept as the expression that it looks like: a literal, an
/// `Attribute`, a `Name`, patterns joined by `|`, a `Tuple` or `List` of them, or a `Call` with
/// `Keyword`s of them.
struct Case {
  NodeId pattern = no_node;
  NodeId guard = no_node;
  NodeIds body;
};
/// `@value`. It lies before the range of the `Function` or `Class` that holds it.
struct Decorator {
  NodeId value = no_node;
};
struct Function {
  /// `Fields` is not written. It comes first in its class's body, and holds each field that is not
  /// static as an `Assign` to an `Attribute` of `this`, and any of Java's blocks among them.
  enum class Kind : std::uint8_t { Plain, Arrow, Constructor, Getter, Setter, Fields };
  NodeIds decorators;
  std::string name;  ///< One that is written as a value has that of its variable or field, if any.
  NodeIds parameters;
  NodeId result_hint = no_node;
  NodeIds body;
  Kind kind = Kind::Plain;
  Modifiers modifiers;
  std::vector<std::string> type_parameters;  ///< Each is a name, and after a space any bound.
};
/// With braces, its body holds functions, classes, and static `Declaration`s and `Block`s.
struct Class {
  enum class Kind : std::uint8_t { Plain, Interface, Enum };
  NodeIds decorators;
  std::string name;
  /// As a call's arguments. `object` on its own is left out. In Java they are `TypeName`s: what it
  /// extends, and then the last `interface_count`, which it implements.
  NodeIds bases;
  NodeIds body;  ///< An enum's constants are static declarations, whose values are `New`.
  Kind kind = Kind::Plain;
  Modifiers modifiers;
  int interface_count = 0;
  std::vector<std::string> type_parameters;
};

// Statements that only languages with braces have.

/// `let a = 1, b;`. Each of `variables` is an `Assign` with one target, any value, and in Java its
/// whole type as the hint.
struct Declaration {
  Declares declares{};
  NodeIds variables;
  Modifiers modifiers;
};
struct Block {
  NodeIds body;
};
/// `for (start; condition; updates) body`. Start and updates are statements, and the body is a
/// `Block`. The condition may be left out.
struct CountingFor {
  NodeIds start;
  NodeId condition = no_node;
  NodeIds updates;
  NodeId body = no_node;
};
struct DoWhile {
  NodeIds body;
  NodeId condition = no_node;
};
struct Switch {
  NodeId subject = no_node;
  NodeIds cases;
};
/// `case a, b:`, or with no values `default:`.
struct SwitchCase {
  NodeIds values;
  NodeIds body;
  bool falls_through = true;  ///< Not after Java's `->`.
};

/// Expressions come first, and from `ExpressionStatement` on they are statements.
using Form =
    std::variant<NoneLiteral, BoolLiteral, IntLiteral, FloatLiteral, StringLiteral, FormatString,
                 FormatField, Name, Attribute, Subscript, Slice, Call, Keyword, Starred, Unary,
                 Binary, Logical, Compare, Conditional, Lambda, List, Tuple, Set, Dict,
                 Comprehension, ForClause, NamedValue, Yield, Parameter, WithItem, CharLiteral,
                 TypeName, Cast, New, NewArray, InstanceOf, TypeOf, Fallback, Super, FunctionValue,
                 ObjectLiteral, Property, Defaulted, ExpressionStatement, Assign, AugmentedAssign,
                 If, Branch, While, For, Break, Continue, Pass, Return, Global, Delete, Assert,
                 Import, Raise, Try, Handler, With, Match, Case, Decorator, Function, Class,
                 Declaration, Block, CountingFor, DoWhile, Switch, SwitchCase>;

template <typename T, typename... Choices>
concept OneOf = (std::same_as<T, Choices> || ...);

struct Node {
  Form form;
  Range range;  ///< Without any brackets round it. A compound statement's includes its body.
  NodeId parent = no_node;
  NodeId statement = no_node;  ///< The innermost statement that holds it; itself, if it is one.
  NodeId function = no_node;   ///< The innermost `Function` that holds it; itself, if it is one.
  bool parenthesized = false;  ///< Whether the author put it in round brackets.
};

struct Comment {
  std::string text;  ///< After the `#`, `//` or any `:` next, without spaces at either end.
  Position position;
  bool own_line = false;  ///< Whether no code comes before it on its line.
  bool sentence = false;  ///< Whether it starts `#:` or `//:`.
};

/// One parsed file.
struct Module {
  std::string file;    ///< Its name in errors.
  std::string source;  ///< With no byte-order mark, plain typography, and "\n" line ends.
  std::vector<Node> nodes;
  NodeIds body;
  NodeIds skipped;                ///< Those of `body` that the program does not run.
  std::vector<Comment> comments;  ///< In source order.
  /// One of ours, from library/. Only its functions that have a docstring make steps, and its
  /// errors are placed where it was called.
  bool is_library = false;
  Language language = Language::Python;

  bool has_braces() const { return language != Language::Python; }
  bool is_processing() const { return is_processing_file(file); }

  const Node& operator[](NodeId id) const { return nodes[id]; }

  /// The node as a `T`, or null if it is something else or `no_node`.
  template <typename T>
  const T* get_if(NodeId id) const {
    return id == no_node ? nullptr : std::get_if<T>(&nodes[id].form);
  }
  /// The node, which must be a `T`.
  template <typename T>
  const T& get(NodeId id) const {
    return std::get<T>(nodes[id].form);
  }
  /// Whether it is any of these.
  template <typename... Forms>
  bool is(NodeId id) const {
    return ((get_if<Forms>(id) != nullptr) || ...);
  }

  /// Every `T` in the module, with its id.
  template <typename T>
  std::vector<std::pair<NodeId, const T&>> all() const {
    std::vector<std::pair<NodeId, const T&>> found;
    for (NodeId id = 0; id < nodes.size(); ++id) {
      if (is<T>(id)) found.emplace_back(id, get<T>(id));
    }
    return found;
  }

  // Each of these three gives nothing for a node of any other form.
  std::string_view name_at(NodeId id) const {
    return is<Name>(id) ? get<Name>(id).name : std::string_view();
  }
  NodeId callee_of(NodeId id) const { return is<Call>(id) ? get<Call>(id).callee : no_node; }
  NodeId operand_of(NodeId id, UnaryOperator op) const;

  /// The variable or target that each turn of a loop of any kind gives a value; or `no_node`.
  NodeId loop_variable(NodeId loop) const;
  bool is_loop(NodeId id) const { return is<For, While, CountingFor, DoWhile>(id); }
  /// "self" or "this".
  std::string_view self_name() const { return has_braces() ? "this" : "self"; }
  /// Whether it is a `Function` whose first parameter is `self`, or with braces `this`.
  bool takes_self(NodeId id) const;

  /// The nodes directly inside this one, in source order, hints included.
  NodeIds children(NodeId id) const;
  /// Sets each node's `parent`, `statement` and `function`, as is needed after changing the tree.
  void link();
  /// Whether `inner` is `outer` or lies inside it.
  bool contains(NodeId outer, NodeId inner) const;
  /// The items of a tuple or a list that is written out, or else null.
  const NodeIds* written_items(NodeId id) const;
  /// Whether no argument has a name or a star.
  bool has_plain_arguments(const Call& call) const;
  /// Whether the statement is only a string, which does nothing when run.
  bool is_docstring(NodeId statement) const;

  /// Whether it is the branch `if TYPE_CHECKING:`, which never runs.
  bool is_for_type_checkers(NodeId branch) const;
  /// The node as the author typed it.
  std::string_view text(NodeId id) const;
  /// For `no_node`, the start of the file.
  Place place(NodeId id) const;

  /// The text of the `#:` comment at the end of the line on which the node starts, or else of
  /// those on the lines just above it, joined. Empty if there is none. Ask with a statement for its
  /// sentence, or with one comparison of a condition that is spread over several lines.
  std::string sentence(NodeId id) const;
};

inline bool is_statement(const Form& form) {
  return form.index() >= Form(ExpressionStatement{}).index();
}

/// Gives any `Error` of the action's that has no place that of the node.
void placing_errors(const Module& module, NodeId id, const auto& action) try {
  action();
} catch (const Error& error) {
  if (error.place().line != 0) throw;
  throw Error(module.place(id), error.message());
}

/// Calls `visit(id)` for the node and for everything inside it, parents first, in source order.
template <typename Visit>
void walk(const Module& module, NodeId id, const Visit& visit) {
  visit(id);
  for (const NodeId child : module.children(id)) walk(module, child, visit);
}

}  // namespace hitbox::script::syntax
