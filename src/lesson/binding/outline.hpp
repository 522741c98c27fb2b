#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "lesson/binding/binding.hpp"
#include "lesson/binding/javascript_holders.hpp"
#include "lesson/binding/meaning.hpp"
#include "script/syntax/tree.hpp"

namespace hitbox::lesson {

namespace syntax = script::syntax;

/// What the top level of a learner's file defines, and which of that can be had without running its
/// game: without a display, a file, a main loop, or a module that we lack.
class Outline {
 public:
  Outline(const syntax::Module& module, IsLesson is_lesson);
  Outline(Outline&&) = delete;

  const syntax::Module& module() const { return module_; }
  Meaning meaning(std::string_view name) const { return meaning_of(name, names_); }
  /// Whether the file has this name anywhere, in any case.
  bool mentions(std::string_view name) const;

  /// Whether it imports more than an answer to a task could: the sign of a file from a project.
  bool is_from_a_project() const { return is_from_a_project_; }
  /// The functions at the top level and the methods of its classes; the last of each name.
  const syntax::NodeIds& functions() const { return functions_; }
  /// "Button.is_over".
  std::string title_of(syntax::NodeId function) const;
  /// An expression whose value is the function.
  std::string reference_to(syntax::NodeId function) const;
  /// Of a function or a class; or in JavaScript, of a `Holder`.
  std::string name_of(syntax::NodeId definition) const;
  const std::vector<Holder>& holders() const { return holders_; }

  // Each of these gives `no_node` if there is none.
  syntax::NodeId definition(std::string_view name) const;
  syntax::NodeId class_of(syntax::NodeId function) const;
  /// A method or a constant, which may be inherited. With no class, a function that takes `self`.
  syntax::NodeId member(syntax::NodeId type, std::string_view name) const;
  const syntax::NodeIds& classes() const { return classes_; }

  /// Whether a name has its value once the statements that `give` it have run.
  bool has(std::string_view name) const;
  /// Whether an expression or a statement needs only what it `has`.
  bool can_run(syntax::NodeId id) const;
  /// The statements that give a name its value, in order.
  syntax::NodeIds givers(std::string_view name) const;
  /// Whether it is a variable, and not a function, a class or an import.
  bool is_variable(std::string_view name) const;
  /// The module that a name is imported from, if we lack that.
  std::string lacking_source(std::string_view name) const;
  /// Whether the file gives it a value that cannot be had, or may get it by a star.
  bool is_beyond_reach(std::string_view name) const;
  /// The line that imports a name which the file expects of a module that we lack, if we have it.
  std::string other_import(const std::string& name) const;
  bool is_available_module(const std::string& name) const;
  /// Whether this is a part of pygame that needs a display, a sound card or a clock.
  bool needs_a_game(syntax::NodeId attribute) const;

 private:
  void note_import(syntax::NodeId id, const syntax::Import& import);
  void note_statement(syntax::NodeId id);
  void note_function(syntax::NodeId id);
  void note_javascript();
  bool can_run(syntax::NodeId id, int depth) const;

  const syntax::Module& module_;
  IsLesson is_lesson_;
  WordSet names_;
  bool is_from_a_project_ = false;
  bool has_lacking_star_ = false;
  bool is_past_set_up_ = false;
  syntax::NodeIds functions_;
  syntax::NodeIds classes_;
  std::vector<Holder> holders_;
  /// In JavaScript, the holder and the part that each method is.
  std::map<syntax::NodeId, std::pair<const Holder*, const Holder::Part*>> methods_;
  std::map<std::string, syntax::NodeIds, std::less<>> givers_;
  std::map<std::string, std::string, std::less<>> lacking_;
  WordSet beyond_reach_;
  WordSet pygame_names_;
  mutable std::map<syntax::NodeId, bool> runnable_;  ///< Of the definitions asked about so far.
};

/// As a lesson would spell it.
std::string usual_name(const Outline& outline, syntax::NodeId function);
inline bool is_self(std::string_view name) { return name == "self" || name == "this"; }
bool is_builtin_name(std::string_view name);
/// Whether it is a property, or has `get` before it.
bool is_getter(const syntax::Module& module, syntax::NodeId function);
/// Whether the function has a decorator of this name.
bool is_decorated(const syntax::Module& module, syntax::NodeId function, std::string_view name);

}  // namespace hitbox::lesson
