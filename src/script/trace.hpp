#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "script/datum.hpp"
#include "script/program.hpp"

namespace hitbox::script {

struct Recording;

/// Names one value of a traced run, together with how it was made.
using OriginId = std::uint32_t;
constexpr OriginId no_origin = 0;
using FrameId = std::uint32_t;

enum class StepKind : std::uint8_t {
  Call,        ///< At the `Function` or `Lambda`, in its new frame. It has no value.
  Assignment,  ///< At the `Assign` or `AugmentedAssign`, with the value stored.
  Comparison,  ///< At any `Compare`, in a condition or not. A chain is one step.
  Test,        ///< At any other condition or side of `and` or `or`; `not x` is tested whole.
  Turn,        ///< At the loop, with the value of its `Module::loop_variable`, if it has one.
  LoopEnd,     ///< At the loop, when it runs out. Not after a `break`. It has no value.
  Jump,        ///< At a `Break` or `Continue`. It has no value.
  Expression,  ///< At an `ExpressionStatement`, with its value; or at a `Delete`, with none.
  Return,      ///< At the `Return`, or at the function if it has none, in the frame that ends.
  Raise,       ///< At what raised an exception that is then caught, with the exception.
  Error,  ///< At what could not be done. It is the last step of a run that fails, and has no value.
};

/// One thing that a teacher would say. Everything "at a step" is as it is when the step is done.
struct Step {
  StepKind kind{};
  bool holds = false;  ///< Whether its value counts as true.
  ModuleId module = main_module;
  syntax::NodeId node = syntax::no_node;
  FrameId frame = 0;
  OriginId value = no_origin;

  Site site() const { return {module, node}; }
};

/// All the steps of one kind at one place in the code.
struct StepGroup {
  StepKind kind{};
  Site site;
  std::vector<std::uint32_t> steps;  ///< In order, and never empty.

  /// How many of them are among the trace's first `steps_done`.
  std::size_t done_by(std::size_t steps_done) const {
    return std::ranges::lower_bound(steps, steps_done) - steps.begin();
  }
};

/// One call of a function. Frame 0 is the one that the run started in.
struct Frame {
  int function = 0;  ///< An index into `Program::functions`.
  int depth = 0;     ///< 0 when it has no parent.
  std::optional<FrameId> parent;
  Site call;  ///< The expression in the parent that called it.
  std::size_t first_step = 0;
  std::size_t last_step = 0;  ///< Its `Return`, the `Raise` that ends it, or the trace's last step.
};

enum class Operation : std::uint8_t {
  Given,       ///< An argument of the run, or a value of which no more is known.
  Literal,     ///< `-1` is one literal.
  Field,       ///< `field` of the host's `object`. The one operand is that object.
  Row,         ///< `object.pixels[row]`. The operand is the row.
  Pixel,       ///< `object.pixels[row][column]`. The operands are the row and the column.
  Counter,     ///< An item of `range`, whose arguments as written are the operands. At the loop.
  Item,        ///< Item `index` of its operand, where the item has no origin of its own.
  Unary,       ///< The site is the `Unary`.
  Binary,      ///< `binary` of two operands. The site is a `Binary` or an `AugmentedAssign`.
  Comparison,  ///< The site is the `Compare`. The operands are those that were evaluated.
  Builtin,     ///< `name` of its operands: "min", "abs", "len", "sqrt". A method's object is first.
  Collection,  ///< A list, tuple, set, dict or object that the code made.
};

/// How a value was made. Variables, arguments, results, collections and the fields of the code's
/// own objects pass origins on unchanged, as do `a if c else b`, `and` and `or`.
struct Origin {
  Operation operation = Operation::Given;
  Site site;  ///< Has no node for what was given.
  std::vector<OriginId> operands;
  int object = -1;
  int field = -1;
  int index = -1;
  syntax::BinaryOperator binary{};
  std::string_view name;
};

struct Variable {
  std::string name;
  OriginId value = no_origin;
};

/// Something that the code did to a host object.
struct Change {
  enum class Kind : std::uint8_t { Field, Pixel, Call };
  Kind kind{};
  std::uint32_t step = 0;  ///< The first step at which it has happened.
  int object = -1;         ///< For a call, its result, if that is an object.
  int field = -1;
  int row = 0;  ///< Of a pixel, counted from 0 even if the code's index was negative.
  int column = 0;
  OriginId before = no_origin;
  OriginId after = no_origin;  ///< For a call, its `Builtin` origin.
};

/// A number being put in a variable, a field or an item.
struct Store {
  std::uint32_t slot = 0;  ///< The same for all that were put in one place.
  std::uint32_t step = 0;  ///< The first at which it has happened.
  OriginId value = no_origin;
};

/// Says that a number, though no host gave it, is one of an object's coordinates.
struct Placement {
  int object = -1;
  bool is_vertical = false;
};
using Placements = std::unordered_map<OriginId, Placement>;

/// All that a traced run did. It never changes, and copies are cheap. What runs at the top level of
/// a module makes no steps, so the first step is the call of the run's function.
class Trace {
 public:
  /// Enough items of a collection to show.
  static constexpr std::size_t shown_items = 200;

  explicit Trace(std::shared_ptr<const Recording> recording);

  const Program& program() const;
  std::span<const Step> steps() const;
  /// For questions that would otherwise read every step. The first call makes them.
  std::span<const StepGroup> groups() const;
  /// Whether recording stopped at a limit while the run went on.
  bool truncated() const;

  Frame frame(FrameId id) const;
  /// The operands of `and`, `or` or a chain of comparisons that this step made it needless to run.
  syntax::NodeIds skipped(std::size_t step) const;

  Origin origin(OriginId id) const;
  /// The value of an int or a float.
  std::optional<double> number(OriginId id) const;
  /// A collection is as it was at `step`, and holds at most `item_limit` items in all.
  Datum value(OriginId id, std::size_t step, std::size_t item_limit = shown_items) const;
  /// The value of a step; None if it has none.
  Datum value_at(std::size_t step) const { return value(steps()[step].value, step); }
  /// The origins of the items of a collection or the fields of an object, in `value`'s order.
  std::vector<OriginId> items(OriginId id, std::size_t step) const;

  /// Those that have a value at `step`: parameters first, and then in the order they are written.
  std::vector<Variable> variables(FrameId frame, std::size_t step) const;
  /// The last values of those whose braces have lately closed, which in Python would live on.
  std::vector<Variable> left_overs(FrameId frame, std::size_t step) const;
  /// Likewise, without functions, classes and modules.
  std::vector<Variable> globals(ModuleId module, std::size_t step) const;
  /// Every value that a variable of the frame has had up to `step`, oldest first.
  std::vector<OriginId> history(FrameId frame, std::string_view name, std::size_t step) const;

  /// In order. A write is here only if it changed the value.
  std::span<const Change> changes() const;
  /// By slot, and then in order.
  std::vector<Store> stores() const;

  /// The same run, about other objects than its host's, and so with no `changes`.
  Trace with_placements(Placements placements) const;
  /// Null unless it was given some.
  const Placements* placements() const { return placements_.get(); }

 private:
  std::shared_ptr<const Recording> recording_;
  std::shared_ptr<const Placements> placements_;
};

}  // namespace hitbox::script
