#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/items.hpp"
#include "script/outcome.hpp"
#include "script/program.hpp"
#include "script/runtime/native.hpp"
#include "script/runtime/value.hpp"

namespace hitbox::script {

/// An index into a call's own registers: its parameters, other variables, literals and then
/// temporaries. Just below the first is the function itself.
using Register = std::uint16_t;
constexpr Register no_register = 0xFFFF;

/// In these comments a, b and c stand for what is in those registers, `b..` for registers from b
/// on, and #c for the number c itself. A jump is by d instructions from the next one.
enum class Op : std::uint8_t {
  // a = b op c, in the order of `syntax::BinaryOperator`. With `flag`, as Python's `+=` or
  // JavaScript's `++` does it. With d, a remainder has the sign of b.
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
  // a = op b, in the order of `syntax::UnaryOperator`.
  Negate,
  Plus,
  Not,
  Invert,
  Compare,  ///< a = b `flag` c. If d, it carries on a chain whose result so far is in a.

  Move,        ///< a = b
  Constant,    ///< a = constant d
  GetGlobal,   ///< a = global d. With `flag` it is `undefined` if that has no value.
  SetGlobal,   ///< global d = a
  Clear,       ///< a has no value
  CheckBound,  ///< Fails if a has no value.
  MakeCell,    ///< a = a new cell, which with `flag` holds a
  GetCell,     ///< a = what cell b holds
  SetCell,     ///< cell b holds a
  GetCapture,  ///< a = item #b of the running closure

  Jump,
  // These jump if their test comes out as `flag`. In the last three, #a is the `CompareOperator`
  // that was written, for which the operands may have been swapped or the test turned round.
  JumpIf,           ///< b
  JumpIfSame,       ///< b is c
  JumpIfLess,       ///< b < c
  JumpIfLessEqual,  ///< b <= c
  JumpIfEqual,      ///< b == c
  Loop,             ///< Counts #c work and jumps.
  Charge,           ///< Counts d work.
  Iterate,          ///< a.. = b and the first position in it
  Next,             ///< If b.. has another item: a = that item, then as `Loop`.
  StartRange,       ///< a.. = the next item, number left and step of range(#c arguments b..)
  NextInRange,      ///< As `Next`.

  GetItem,      ///< a = b[c]
  SetItem,      ///< b[c] = a
  DeleteItem,   ///< del b[c]
  GetSlice,     ///< a = b[c..]
  SetSlice,     ///< b[c..] = a
  DeleteSlice,  ///< del b[c..]
  GetField,     ///< a = b.(symbol d)
  SetField,     ///< b.(symbol d) = a
  DeleteField,  ///< del b.(symbol d)

  MakeSequence,  ///< a = #c items b.., as the `Type` in `flag`
  MakeTable,     ///< a = an empty one of the `Type` in `flag`
  Append,        ///< Adds b to the list, tuple or set a.
  Extend,        ///< Adds the items of b to it.
  AddToSum,      ///< Adds b to the total a, whose rounding error is kept in the next register.
  EndSum,        ///< a = the total b with its rounding error
  Unpack,        ///< #c registers a.. = the items of b. Number d, if not -1, is starred.
  Format,        ///< a = b as text, with conversion `flag` and spec c, if any
  Join,          ///< a = #c strings b.. joined
  MakeClosure,   ///< a = function d with #c defaults and cells b..
  MakeClass,     ///< a = a class named symbol d, with #c bases b..
  Merge,         ///< Adds the pairs of b to the dict a. With `flag`, they are arguments by name.

  Call,        ///< a = b(#c arguments after b)
  CallMethod,  ///< a = (after b).(symbol d)(the rest of #c arguments)
  CallNative,  ///< a = (constant d)(#c arguments after b)
  /// As `Call`, with keyword list d naming the last arguments. With `flag`, the first argument is a
  /// list of all those that have no name. If d is -1, the last is a dict of all that have one.
  CallFully,
  // JavaScript's calls. After b come a receiver and then the arguments, #c in all; or with `flag`,
  // the receiver and a list of them.
  Invoke,
  InvokeMethod,  ///< The function is the receiver's symbol d.
  Construct,     ///< `new`
  // As those for items, but JavaScript's.
  GetElement,
  SetElement,
  DeleteElement,
  MakeObject,    ///< a = a new one, whose class is kept in global d, unless that is -1
  Define,        ///< The class of b has a as symbol d. `flag` is its `Function::Kind`.
  GetInherited,  ///< a = symbol d of what class b extends, for the object c
  // a = (constant d)(b) or (constant d)(b, c), for the commonest built-in functions.
  Abs,
  Int,
  Len,
  Min,
  Max,
  Return,   ///< Gives a. With `flag`, the function has run off its end.
  Suspend,  ///< Gives a generator that will carry on from here.
  Yield,    ///< Gives a to the loop that resumed this generator.
  Fail,     ///< An `assert` has failed, with message a, if any.
  Raise,    ///< The exception a.
  Halt,

  // Only in code that is compiled for tracing.
  Enter,  ///< A frame of the trace begins.
  Bind,   ///< The variable in register #b now has the value a, or none.
  Step,   ///< One of kind `flag`, whose value, if any, is a; or if #c, a tuple of that many a..
          ///< In the main module, d is one more than its node; elsewhere it is 0.
};

/// In the order of the operations on items, on slices and on fields.
enum class Access : std::uint8_t { Get, Set, Delete };

/// One of a run of operations that are in the order of another enumeration.
constexpr Op op_after(Op first, auto place) {
  return static_cast<Op>(static_cast<int>(first) + static_cast<int>(place));
}
static_assert(op_after(Op::Add, syntax::BinaryOperator::ShiftRight) == Op::ShiftRight &&
              op_after(Op::Negate, syntax::UnaryOperator::Invert) == Op::Invert);

struct Instruction {
  Op op{};
  std::uint8_t flag = 0;
  Register a = 0;
  Register b = 0;
  Register c = 0;
  std::int32_t d = 0;
};

/// One function, or the top level of a module.
struct Code {
  std::vector<Instruction> instructions;
  std::uint32_t parameter_count = 0;
  /// How many arguments by position need no rearranging; more than any call has, if none do.
  std::uint32_t exact_count = 0;
  std::uint32_t register_count = 0;
  std::uint32_t first_preset = 0;
  std::vector<Value> presets;  ///< What registers from `first_preset` hold when a call begins.
  Work work = 0;               ///< For one call, apart from its loops and long branches.
  int function = 0;            ///< Its index in an `Image`.
  syntax::Language language = syntax::Language::Python;  ///< Whose meaning its instructions have.
  bool takes_this = false;  ///< Whether a call in JavaScript gives it the receiver first.
  int class_global = -1;    ///< Where its class is kept, if `new` can be used on it.

  std::uint32_t by_position_count = 0;  ///< Parameters that cannot be given by name.
  std::uint32_t positional_count = 0;   ///< Those that can be given by position.
  std::uint32_t required_count = 0;     ///< Those of them that have no default.
  bool has_rest = false;                ///< Whether `*args` comes next.
  bool has_named_rest = false;          ///< Whether the last is `**kwargs`.
  std::vector<int> defaults;            ///< By parameter: an index into a closure's items, or -1.

  /// An exception in instructions `begin` up to `end` goes into a register, and on from `target`.
  struct Handler {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t target = 0;
    Register exception = 0;
  };
  std::vector<Handler> handlers;  ///< Inner ones first.

  Register frame_register = no_register;  ///< Holds its `FrameId`, if it makes steps.
  Site site;
  std::vector<syntax::NodeId> nodes;   ///< By instruction. Empty for the interpreter's own code.
  std::vector<std::string> variables;  ///< By register.
  std::vector<syntax::NodeId> scopes;  ///< Likewise. With braces, variables may share a name.

  bool starts_with_self() const {
    const bool is_python = language == syntax::Language::Python;
    return parameter_count > 0 && variables[0] == (is_python ? "self" : "this");
  }
  syntax::NodeId node_of(const Instruction* instruction) const {
    return nodes[instruction - instructions.data()];
  }
};

/// One call that is under way.
struct Activation {
  /// What happens to its result.
  enum class Role : std::uint8_t {
    Function,     ///< It goes to the caller's instruction.
    Initializer,  ///< The new object goes instead, which is kept below the function.
    Generator,    ///< The caller's loop ends. The generator is kept in the function's place.
    Helper,       ///< It goes to the newest unfinished task.
    Effect,       ///< It is dropped.
    Special,      ///< It is the answer of a special method to the caller's instruction.
  };

  const Code* code;
  const Instruction* next;  ///< For the running call, only up to date outside the quick loop.
  Value* registers;
  Role role;
  std::uint8_t tried = 0;  ///< For `Special`: which of the instruction's methods this is.

  /// The instruction that it is in the middle of.
  const Instruction& current() const { return next[-1]; }
};

/// The code of every function of a program, and then that of every module.
using Image = std::vector<Code>;

/// A name that follows a dot, or that of a class.
struct Symbol {
  std::string name;
  std::array<Value, owner_count> members;  ///< What it means on each built-in owner.
  std::uint8_t traits = 0;                 ///< Those that a member of this name gives its class.
  SymbolId as_static = 0;  ///< What a JavaScript class keeps a static member of this name under.
};
constexpr SymbolId init_symbol = 0;
constexpr SymbolId str_symbol = 1;
constexpr SymbolId repr_symbol = 2;
constexpr SymbolId object_symbol = 3;  ///< The name of a class that the code did not write.
constexpr SymbolId append_symbol = 4;
constexpr SymbolId push_symbol = 5;

/// The payload of a module's `Value`: a `ModuleId`, or one of these.
constexpr std::int64_t math_module = -1;
constexpr std::int64_t random_module = -2;
constexpr std::int64_t hints_module = -3;
constexpr std::int64_t javascript_math_module = -4;

/// The global through which a library module reaches the host of a `Process`.
constexpr std::string_view host_global = "__host__";

struct Global {
  std::string name;
  ModuleId module = main_module;
  Value initial;  ///< The built-in function that it hides, if any.
};

struct ModuleLinks {
  std::string name;
  std::string file;
  std::map<std::string, int, std::less<>> globals;  ///< Indexes into `Compiled::globals`.
  std::vector<int> by_symbol;                       ///< The same, or -1. The main module has none.
};

struct NameHash : std::hash<std::string_view> {
  using is_transparent = void;
};

struct Compiled {
  std::vector<syntax::Module> modules;
  std::vector<ModuleLinks> links;   ///< By module.
  std::vector<ModuleId> run_order;  ///< Each after those that it imports.
  std::vector<FunctionInfo> functions;
  /// library/builtins.py, if the code may need it.
  std::optional<ModuleId> builtins;
  std::optional<ModuleId> javascript_core;  ///< Likewise library/javascript/core.js.
  /// For a sketch: the module that calls its `setup` and `draw`. Only a `Process` runs it, last.
  std::optional<ModuleId> sketch_loop;

  /// The same code twice. They do the same things in the same order, and count the same work.
  Image plain;
  Image stepped;

  Value main_name;  ///< The `__name__` of the main module when it is run as a script.
  std::vector<Value> constants;
  std::vector<Symbol> symbols;
  std::unordered_map<std::string, SymbolId, NameHash, std::equal_to<>> symbol_ids;
  std::vector<Global> globals;
  std::vector<std::vector<std::string>> keyword_lists;
  /// For advice on a misspelt member. The runtime knows the library only through a program.
  std::vector<std::string> (*library_names)(Owner) = nullptr;
  Value (*library_member)(Owner, std::string_view) = nullptr;

  struct StringConstant {
    std::string bytes;
    String object;
  };
  std::deque<StringConstant> strings;

  std::optional<SymbolId> symbol_named(std::string_view name) const {
    const auto found = symbol_ids.find(name);
    if (found == symbol_ids.end()) return std::nullopt;
    return found->second;
  }
  std::optional<int> global_named(ModuleId module, std::string_view name) const {
    const auto found = links[module].globals.find(name);
    if (found == links[module].globals.end()) return std::nullopt;
    return found->second;
  }
};

}  // namespace hitbox::script
