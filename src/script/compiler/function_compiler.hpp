#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "script/compiler/assembler.hpp"
#include "script/compiler/imports.hpp"
#include "script/compiler/pool.hpp"
#include "script/compiler/storage.hpp"
#include "script/compiler/weights.hpp"
#include "script/trace.hpp"

namespace hitbox::script {

/// All that is worked out about a module before any of it is compiled.
struct Analysis {
  ModuleId id;
  const syntax::Module& module;
  Imports imports;
  Storage storage{module, imports};
  Weights weights{module};
  std::vector<ModuleId> preludes;  ///< Those whose globals it has with no import.
};

enum class Variant : std::uint8_t { Plain, Stepped };

/// Compiles one function, or with `no_node` the top level of a module.
class FunctionCompiler {
 public:
  FunctionCompiler(Pool& pool, const Analysis& analysis, syntax::NodeId function, Variant variant)
      : pool_(pool),
        analysis_(analysis),
        function_(function),
        stepped_(variant == Variant::Stepped) {}
  Code compile() &&;

 private:
  using NodeId = syntax::NodeId;
  using NodeIds = syntax::NodeIds;
  using Emitter = std::function<void()>;

  /// By register: whether a variable is sure to have a value, and so needs no check.
  using Assigned = std::vector<bool>;
  struct LoopExits {
    Label next_turn;
    Label end;
    LoopExits* outer = nullptr;
    bool is_switch = false;  ///< If so, `continue` is for a loop round it.
  };
  struct OpenLoop {
    Op advance = Op::Next;
    Register state = 0;
  };
  /// A `finally`, or the end of a `with`. Every way out of its block goes through its one copy.
  struct Cleanup {
    const LoopExits* loop = nullptr;  ///< The one that it is in.
    Register exit = 0;                ///< Which of `exits` comes next, from 1; or 0 for none.
    Register value = 0;               ///< What is being returned.
    Label start;
    std::vector<Emitter> exits;
  };
  struct OpenClass {
    Register object = 0;
    NodeId scope = syntax::no_node;  ///< The one that its body runs in.
    std::set<std::string, std::less<>> members;
  };

  // function_compiler.cpp: the whole, its variables and its steps.
  void lay_out_variables(const NodeIds& parameters);
  void describe_parameters(const NodeIds& parameters);
  void begin(const NodeIds& parameters, Work work);
  void end_without_return();
  bool is_in_class_body(NodeId node) const;
  const syntax::Variable* local_named(NodeId node) const;
  std::optional<Register> plain_variable(NodeId node) const;
  void check_bound(NodeId node);
  void load_name(NodeId node, Register to);
  void store_name(NodeId node, const std::string& name, Register from);
  void make_cells(NodeId node, const Locals& locals);
  void step(StepKind kind, NodeId node, Register value = no_register, std::size_t count = 0);
  void emit(NodeId node, const Instruction& instruction) { assembler_.emit(node, instruction); }

  // statements.cpp
  void block(const NodeIds& body);
  void statement(NodeId id);
  void compile(NodeId id, const syntax::Assign& node);
  void compile(NodeId id, const syntax::AugmentedAssign& node);
  void compile(NodeId id, const syntax::Return& node);
  void compile(NodeId id, const syntax::Delete& node);
  void compile(NodeId id, const syntax::Assert& node);
  void compile(NodeId id, const syntax::Import& node);
  bool assign_in_parallel(NodeId id, NodeId target, NodeId value);
  /// Does `target op= value`, and gives the register of the result. `old` gets what it was before.
  Register update(NodeId id, syntax::BinaryOperator op, NodeId target, NodeId value,
                  Register old = no_register);
  int starred_index(const NodeIds& items) const;
  Register row_for(const NodeIds& targets);
  void store(NodeId target, Register from);

  // definitions.cpp
  void compile(NodeId id, const syntax::Function& node);
  void compile(NodeId id, const syntax::Class& node);
  void closure(NodeId id, const NodeIds& parameters, Register to);
  void decorate(const NodeIds& decorators, Register first, Register value);
  Register decorators_in_a_row(const NodeIds& decorators);
  void check_member(NodeId statement) const;
  void make_class(NodeId id, const syntax::Class& node, Register to);
  void note_annotations(NodeId id, const syntax::Class& node, Register object);

  // braces.cpp: what JavaScript and Java mean alike.
  void compile(NodeId /*id*/, const syntax::Declaration& node) { block(node.variables); }
  void compile(NodeId id, const syntax::Block& node) { scoped_block(id, node.body); }
  void compile(NodeId id, const syntax::CountingFor& node);
  void compile(NodeId id, const syntax::DoWhile& node);
  void compile(NodeId id, const syntax::Switch& node);
  void compile(NodeId id, const syntax::FunctionValue& node, Register to);
  void scoped_block(NodeId scope, const NodeIds& body);
  void open_scope(NodeId scope);
  void close_scope(NodeId scope);
  void copy_cells(NodeId scope);

  // javascript.cpp
  bool is_javascript() const { return module_.language == syntax::Language::JavaScript; }
  /// What a function gives if it returns nothing.
  Value nothing() const { return is_javascript() ? Value::undefined() : Value::none(); }
  std::optional<Value> javascript_literal(NodeId id);
  bool evaluate_javascript(NodeId id, Register to);
  bool store_javascript(NodeId target, Register from);
  void begin_javascript(const NodeIds& parameters);
  void begin_as_undefined(const syntax::Variable& variable, Register scratch);
  void javascript_class(NodeId id, const syntax::Class& node);
  void javascript_arithmetic(NodeId id, syntax::BinaryOperator op, Register to, Register left,
                             Register right);
  void javascript_call(NodeId id, const syntax::Call& node, Register to);
  void super_call(NodeId id, const syntax::Call& node, Register to);
  void invocation(NodeId id, Instruction call, const NodeIds& arguments);
  void call_javascript_native(NodeId id, std::string_view name, std::span<const Register> arguments,
                              Register to);
  void compile(NodeId id, const syntax::Fallback& node, Register to);
  void compile(NodeId id, const syntax::ObjectLiteral& node, Register to);
  void member(NodeId id, Register object, Register to, Register result, Label& end);
  void set_up_fields(NodeId id);
  void take_default(NodeId value, Register held);
  void jump_if_nullish(NodeId id, Register value, Label& target);
  void end_chain_if_nullish(NodeId id, Register value, Register to, Label& end);
  /// The global of a prelude that has this name, if any has.
  std::optional<int> given_global(std::string_view name) const;
  int class_global(NodeId maker);

  // exceptions.cpp
  void compile(NodeId id, const syntax::Raise& node);
  void compile(NodeId id, const syntax::Try& node);
  void compile(NodeId id, const syntax::With& node) { with_items(id, node.items, node.body); }
  void with_items(NodeId id, std::span<const NodeId> items, const NodeIds& body);
  void try_with_handlers(NodeId id, const syntax::Try& node);
  void catching(NodeId id, Register exception, Label& after, const Emitter& body,
                const Emitter& otherwise);
  void with_cleanup(NodeId id, const Emitter& body, const std::function<void(Register)>& cleanup);
  void leave(NodeId id, const LoopExits* loop, Register value,
             const std::function<void(Register)>& go);

  // matching.cpp
  void compile(NodeId id, const syntax::Match& node);
  void pattern(NodeId id, Register value, Label& failed);
  void sequence_pattern(NodeId id, const NodeIds& items, Register value, Label& failed);

  // loops.cpp
  void compile(NodeId id, const syntax::While& node);
  void compile(NodeId id, const syntax::For& node);
  void leave_turn(NodeId id, bool is_break);
  void compile(NodeId id, const syntax::Comprehension& node, Register to);
  OpenLoop open_loop(NodeId iterable);
  void turns(NodeId id, NodeId target, OpenLoop loop, Work work, Label& next_turn,
             const Emitter& body);
  Register charge_for_turn(NodeId id, Work work);
  void loop_body(const NodeIds& body, LoopExits& exits);
  void end_loop(NodeId otherwise, LoopExits& exits);
  void clauses(const syntax::Comprehension& node, std::size_t index, OpenLoop loop,
               const Emitter& element);
  void inline_comprehension(NodeId id, const Emitter& element, Label* early_end = nullptr);
  void any_or_all(NodeId generator, bool is_any, Register to);
  void sum(NodeId call, NodeId generator, Register to);
  void generator_body();
  void compile(NodeId id, const syntax::Yield& node, Register to);

  // conditions.cpp
  void compile(NodeId id, const syntax::If& node);
  void compile(NodeId id, const syntax::Logical& node, Register to);
  void compile(NodeId id, const syntax::Compare& node, Register to);
  void compile(NodeId id, const syntax::Conditional& node, Register to);
  void branch_body(NodeId branch);
  void jump_if(bool truth, NodeId condition, Label& target);
  void jump_on_logical(bool truth, const syntax::Logical& node, Label& target);
  void jump_on_chain(bool truth, NodeId id, Label& target);
  void jump_on_link(bool truth, NodeId id, syntax::CompareOperator op, Register left,
                    Register right, Label& target);
  void test_step(NodeId condition, Register value);

  // expressions.cpp
  void evaluate(NodeId id, Register to);
  Register fresh(NodeId id);
  Register operand(NodeId id);
  Register in_a_row(std::span<const NodeId> ids);
  std::optional<Value> literal(NodeId id);
  void load_constant(NodeId id, const Value& value, Register to);
  /// The node is a `Binary`, an `AugmentedAssign` or a `NamedValue`.
  void arithmetic(NodeId id, syntax::BinaryOperator op, Register to, Register left, Register right);
  Instruction access(NodeId place, Access how, Register value = 0);
  void collection(NodeId id, Type type, std::span<const NodeId> items, Register to);
  void compile(NodeId id, const syntax::NamedValue& node, Register to);
  void dict(NodeId id, const syntax::Dict& node, Register to);

  // invocations.cpp
  void compile(NodeId id, const syntax::Call& node, Register to);
  void call_builtin(NodeId id, const Native& native, Register to);
  void call_fully(NodeId id, Register to);
  /// Gives the index of their keyword list, or -1 if they are in a dict.
  int named_arguments(NodeId id, std::span<const NodeId> arguments);
  /// Calls a built-in function of either kind with what these registers hold.
  void call_helper(NodeId id, std::string_view name, std::initializer_list<Register> arguments,
                   Register to);
  Register constant(NodeId id, const Value& value);

  Pool& pool_;
  const Analysis& analysis_;
  NodeId function_;
  bool stepped_;
  const syntax::Module& module_ = analysis_.module;
  const Storage& storage_ = analysis_.storage;
  const FunctionVariables& variables_ = storage_.functions.at(function_);
  Code code_{.language = module_.language, .site = {analysis_.id, function_}};
  Assembler assembler_{code_};
  std::map<const syntax::Variable*, Register> registers_;
  Assigned assigned_;
  bool checks_variables_ = false;
  LoopExits* loop_ = nullptr;
  OpenClass* class_ = nullptr;
  Cleanup* cleanup_ = nullptr;
  Register caught_ = no_register;     ///< The exception of the `except` that is being compiled.
  Register own_class_ = no_register;  ///< For `super()`.
};

}  // namespace hitbox::script
