#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "script/syntax/tree.hpp"

/// Checks Java's types, and rewrites its tree into one that the compiler can take: a bare field
/// gets its `this`, each overload a name of its own, and each conversion a `Cast`. New nodes have
/// the range of what they stand for, or an empty one, which makes no step.
namespace hitbox::script::java {

/// The module of JavaScript that has what `_Drawing` declares, with an underscore after each name.
constexpr std::string_view sketch_module = "javascript/processing";

/// What the compiler must know of a node, beyond its form.
struct Meaning {
  /// The `flag` of `Op::Calculate`: for an operator, or for a call of `abs`, `min` or `max`.
  std::optional<std::uint8_t> calculation;
  /// That of `Op::Convert`: for a `Cast`, or for the result of `+=` and the like.
  std::optional<std::uint8_t> conversion;
  std::string native;  ///< The built-in function of a call.
  bool is_list =
      false;  ///< For a `Subscript` or a `For`: whether it is on a list, and not an array.

  // For `New`: the fields to set, whose values are its first arguments; and then the methods to
  // call, of which the first gets any other arguments.
  std::vector<std::pair<std::string, syntax::NodeId>> fields;
  std::vector<std::string> constructors;
};

/// Each name, with a `Function` or an expression.
using Members = std::vector<std::pair<std::string, syntax::NodeId>>;

struct ClassPlan {
  syntax::NodeId node = syntax::no_node;
  std::string global;
  syntax::NodeId base = syntax::no_node;  ///< An expression.
  Members members;
};

struct Meanings {
  std::map<syntax::NodeId, Meaning> of;
  // What the top level sets up after its imports, and before its other statements.
  std::vector<ClassPlan> classes;
  Members globals;

  const Meaning* find(syntax::NodeId id) const {
    const auto found = of.find(id);
    return found != of.end() ? &found->second : nullptr;
  }
};

/// Throws `Error` at the first thing that javac would reject, or that we lack. If it `is_tolerant`,
/// the file may be a part of a larger program: a line that is at fault fails only when it is run,
/// or is left out if it is only a call, and the type of whatever is not there is guessed.
Meanings check(syntax::Module& module, bool is_tolerant);

/// A file of library/java/, already checked. Null if there is none that is imported by this name.
const std::pair<syntax::Module, Meanings>* library_file(std::string_view name);

}  // namespace hitbox::script::java
