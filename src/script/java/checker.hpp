#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "script/java/checking.hpp"
#include "script/java/declarations.hpp"
#include "script/java/survey.hpp"

namespace hitbox::script::java {

/// What one method's own lines use.
struct Usage {
  /// A field or a variable that is declared nowhere.
  struct Guess {
    const ClassInfo* owner = nullptr;
    std::string name;
    StaticType type;
    bool is_written = false;
  };
  std::vector<const MethodInfo*> calls;
  std::vector<std::pair<const Field*, bool>> fields;  ///< Each with whether it is written there.
  std::vector<Guess> guesses;
  std::vector<int> lines_left_out;
};

std::vector<MethodSurvey> survey_of(Declarations& declarations,
                                    const std::map<const MethodInfo*, Usage>& usages);

/// Checks and rewrites one file: see checking.hpp. Each node is checked just once, as that changes
/// it. Forms are taken by value, since adding a node moves the others.
class Checker {
 public:
  Checker(syntax::Module& module, Declarations& declarations, const ClassInfo& top,
          const ClassInfo* sketch)
      : module_(module), declarations_(declarations), top_(top), sketch_(sketch) {}

  /// For every file of a library before any goes on, as the others need its constants.
  void check_static_fields();
  Meanings finish();
  const std::map<const MethodInfo*, Usage>& usages() const { return usages_; }

 private:
  struct Typed {
    StaticType type;
    std::optional<Value> constant;
    bool is_final = false;  ///< Whether it is a variable that cannot be given another value here.
  };
  struct Local {
    std::string name;
    Typed value;
  };
  /// What the code that is being checked is inside.
  struct Surroundings {
    const ClassInfo* owner = nullptr;
    const MethodInfo* method = nullptr;
    bool is_static = true;
    bool may_set_finals = false;
  };
  /// What a `return` must give; or in a lambda whose type is still open, what has been given.
  struct Result {
    StaticType type{Primitive::Void};
    bool is_open = false;
  };
  /// A lambda has no type until it is known which method it is given to.
  struct Argument {
    NodeId node = no_node;
    std::optional<Typed> value;
  };
  struct Choice {
    const MethodInfo* method = nullptr;
    Bindings bindings;
    bool gathers = false;  ///< Whether its last arguments are to be put in an array.
  };
  using Methods = std::vector<const MethodInfo*>;

  // checker.cpp: errors, and making nodes.
  template <typename... Parts>
  [[noreturn]] void fail(NodeId id, fmt::format_string<Parts...> format, Parts&&... parts) const {
    throw Error(module_.place(id), fmt::format(format, std::forward<Parts>(parts)...));
  }
  /// Runs the action. If the code is tolerated, gives what that lacks in place of throwing it.
  std::optional<Error> tolerating(const std::function<void()>& action);
  /// The node's text, if it is short, between backticks; else "this".
  std::string quoted(NodeId id) const;
  syntax::Form& form(NodeId id) { return module_.nodes[id].form; }
  NodeId add(NodeId like, syntax::Form made);
  NodeId add_unseen(NodeId at, syntax::Form made);
  /// Moves what is at `id` to a new node, so that `id` can become something that holds it.
  NodeId move_aside(NodeId id);
  void make_native_call(NodeId id, std::string name, NodeIds arguments);
  NodeId native_call(NodeId like, std::string name, NodeIds arguments);
  /// What names a global of the class's file.
  syntax::Form global_of(NodeId like, const ClassInfo& owner, const std::string& name);
  syntax::Form module_member(NodeId like, const std::string& module, const std::string& name);
  static std::string symbol_to_call(const MethodInfo& method);
  static syntax::Form literal_of(const Value& value);
  static syntax::Form default_of(const StaticType& type);
  StaticType standard(std::string_view name) const { return {.of = &declarations_.standard(name)}; }
  StaticType resolve(NodeId hint) {
    return declarations_.resolve(module_, hint, *in_.owner, in_.method);
  }
  bool in_adapter() const {
    return declarations_.is_tolerant() && in_.method != nullptr && in_.method->name == adapter_name;
  }
  bool is_written(NodeId id) const;
  bool is_library() const { return !top_.module.empty(); }

  // classes.cpp
  void name_fields();
  void check_class(ClassInfo& type);
  void check_overrides(const ClassInfo& type) const;
  void check_field(Field& field);
  void check_method(const MethodInfo& method);
  void check_initializers(ClassInfo& type);
  NodeIds start_of_constructor(const MethodInfo& constructor, NodeIds& body);
  /// The methods that set an object of this class up, given these arguments, which it may change.
  std::vector<std::string> constructors_for(NodeId id, const StaticType& type, NodeIds& arguments,
                                            Bindings* inferred = nullptr);
  void plan_class(const ClassInfo& type);
  void plan_globals(const ClassInfo& type);
  void gather_statics(const ClassInfo& type, std::set<const ClassInfo*>& seen, NodeIds& body);
  void name_plainly(const ClassInfo& type);
  void call_main(NodeIds& body);

  // statements.cpp
  void block(const NodeIds& body);
  /// With no scope of their own. If the code is tolerated, they end at the first that lacks
  /// anything, which becomes a line that fails.
  void in_turn(const NodeIds& body);
  NodeId lacking_statement(NodeId at, const Error& error);
  void statement(NodeId id);
  void declare(NodeId id, const std::string& name, Typed value);
  void check(NodeId id, const syntax::ExpressionStatement& node);
  void check(NodeId id, const syntax::Declaration& node);
  void check(NodeId id, const syntax::For& node);
  void check(NodeId id, const syntax::CountingFor& node);
  void check(NodeId id, const syntax::Switch& node);
  void check(NodeId id, const syntax::Return& node);
  void check(NodeId id, const syntax::Try& node);
  void give_back(NodeId value);
  void condition(NodeId id);
  StaticType throwable(NodeId id, const StaticType& type) const;

  // expressions.cpp
  /// It may be a call of a `void` method.
  Typed expression(NodeId id);
  Typed value(NodeId id);
  Typed literal(NodeId id, bool is_negated = false);
  Typed unary(NodeId id, const syntax::Unary& node);
  Typed binary(NodeId id, const syntax::Binary& node);
  /// Gives `id` its calculation, and tells the type of the result.
  Primitive operate(NodeId id, syntax::BinaryOperator op, bool is_unsigned,
                    std::pair<NodeId, NodeId> sides, const Typed& left, const Typed& right);
  Typed comparison(NodeId id, const syntax::Compare& node);
  Typed choice(NodeId id, const syntax::Conditional& node, const StaticType* wanted);
  Typed assignment(NodeId id, NodeId target, NodeId source,
                   std::optional<syntax::BinaryOperator> op, bool is_unsigned);
  Typed new_array(NodeId id, const syntax::NewArray& node);

  // conversions.cpp
  /// Checks the expression, and makes it one of that type, as an assignment would.
  Typed expect(NodeId id, const StaticType& wanted);
  Typed fit(NodeId id, const Typed& given, const StaticType& wanted);
  bool fits(const StaticType& given, const StaticType& wanted, bool may_box) const;
  [[noreturn]] void fail_to_fit(NodeId id, const StaticType& given, const StaticType& wanted) const;
  /// From one type of number to another, where that needs any doing.
  Typed convert(NodeId id, const Typed& given, Primitive wanted);
  void wrap_in_cast(NodeId id, std::uint8_t flag);
  void spell(NodeId id, const StaticType& type);
  Typed cast(NodeId id, const syntax::Cast& node);
  Typed instance_test(NodeId id, const syntax::InstanceOf& node);

  // members.cpp: names, fields and items.
  const Local* find_local(std::string_view name) const;
  /// The innermost class round the code that has such a member, or else the sketch's library.
  const ClassInfo* holder_of(const std::function<bool(const ClassInfo&)>& has) const;
  const ClassInfo* class_named_by(NodeId id) const;
  NodeId object_of(NodeId id, const ClassInfo& holder, std::string_view member);
  Typed name(NodeId id, const std::string& written);
  Typed attribute(NodeId id, const syntax::Attribute& node);
  Typed static_field(NodeId id, const Field& field);
  Typed own_field(NodeId id, NodeId object, const StaticType& type, const Field& field);
  std::optional<Typed> body_field(NodeId id, NodeId object, const StaticType& type,
                                  std::string_view written);
  StaticType guessed_type(NodeId id, std::string_view name);
  Typed guess(NodeId id, const ClassInfo* owner, std::string_view name);
  Typed subscript(NodeId id, const syntax::Subscript& node);
  void check_access(NodeId id, const ClassInfo& owner, const syntax::Modifiers& modifiers,
                    std::string_view member) const;
  [[noreturn]] void fail_unknown_name(NodeId id, const std::string& written) const;
  [[noreturn]] void fail_no_member(NodeId id, const StaticType& type, const std::string& member,
                                   bool is_call) const;

  // calls.cpp
  Typed call(NodeId id, const syntax::Call& node);
  Typed plain_call(NodeId id, const std::string& called, const NodeIds& given);
  Typed method_call(NodeId id, NodeId object, const StaticType& type, const std::string& called,
                    const NodeIds& given);
  std::optional<Typed> accessor_call(NodeId id, NodeId object, const StaticType& type,
                                     std::string_view called, const NodeIds& given);
  Typed enum_call(NodeId id, const ClassInfo& type, const std::string& called,
                  const NodeIds& given);
  Typed invoke(NodeId id, const Choice& chosen, NodeId object, const StaticType& type,
               NodeIds arguments);
  void call_built_in(NodeId id, const MethodInfo& method, const StaticType& receiver,
                     NodeIds arguments);
  bool is_enum_constant(const Field& field) const;
  Typed construct_blank(NodeId id, const syntax::New& node, const StaticType& type);
  Members enum_fields(NodeId id, const ClassInfo& type);
  Typed construct(NodeId id, const syntax::New& node);
  /// Gives `wanted`, with whatever its result has shown of arguments that were open.
  StaticType lambda(NodeId id, const StaticType& wanted);

  // overloads.cpp
  /// Checks the arguments, picks the method, and makes them fit it.
  Choice choose(NodeId id, const Methods& methods, const StaticType& receiver, NodeIds& given,
                const Bindings& open = {});
  std::optional<Choice> applicable(const MethodInfo& method, const StaticType& receiver,
                                   std::span<const Argument> arguments, int phase,
                                   const Bindings& open) const;
  [[noreturn]] void fail_to_choose(NodeId id, const Methods& methods, const StaticType& receiver,
                                   std::span<const Argument> arguments) const;

  syntax::Module& module_;
  Declarations& declarations_;
  const ClassInfo& top_;
  const ClassInfo* sketch_;  ///< Processing's functions and variables, if the code may use them.
  bool imports_math_ =
      false;  ///< Whether it has `import static java.lang.Math.*`, or part of that.
  Meanings meanings_;
  Surroundings in_{&top_};
  Result result_;
  std::vector<Local> locals_;
  std::set<std::string> imports_;
  /// The classes that each one's code mentions, whose static fields are set up before its own.
  std::map<const ClassInfo*, std::vector<const ClassInfo*>> mentions_;
  std::set<const MethodInfo*> reached_by_super_;
  std::map<const MethodInfo*, Usage> usages_;
};

/// Fails for a variable that may be read before it has a value, a line that cannot be reached, or a
/// method that can end without its result. It is for a function that has yet to be rewritten.
void check_flow(const syntax::Module& module, NodeId function, bool needs_result);

}  // namespace hitbox::script::java
