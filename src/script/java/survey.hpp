#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "script/syntax/tree.hpp"

/// What each method of a file would need, if it were called without the rest of its program.
namespace hitbox::script::java {

/// A method of this name is an adapter. It may reach what is private or final, its `new` runs no
/// constructor, and it may put any value anywhere: a whole type keeps a body's fraction.
constexpr std::string_view adapter_name = "run_on_bodies_";

/// A parameter, a variable or a field.
struct Input {
  enum class Kind : std::uint8_t { Number, Truth, Object, Body, Bodies, Other };

  std::string name;
  std::string type;  ///< As the code would write it.
  Kind kind = Kind::Other;
  bool is_declared = true;  ///< False for what belongs to a file that we were not given.
  bool is_unknown = false;  ///< Likewise, of its class.
  bool has_value = false;
  bool is_written = false;
  std::vector<Input> fields;  ///< Of an object: those that the method may come to use.
};

struct MethodSurvey {
  syntax::NodeId node = syntax::no_node;
  std::string owner;  ///< Empty outside any class.
  std::string name;
  bool takes_self = false;
  std::vector<Input> parameters;  ///< `this` is the first, if it has that.
  std::vector<Input> globals;     ///< A static field is named with its class, as in "Game.width".
  Input result;                   ///< Its type is "void" for none.
  std::vector<int> lines_left_out;
};

/// Throws `Error` only if the file's classes themselves are at fault.
std::vector<MethodSurvey> survey(syntax::Module module);

}  // namespace hitbox::script::java
