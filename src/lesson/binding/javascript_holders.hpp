#pragma once

#include <string>
#include <vector>

#include "script/syntax/tree.hpp"

namespace hitbox::lesson {

/// What has methods at the top level of JavaScript: a class, a function that is used with `new`,
/// or an object in braces.
struct Holder {
  struct Part {
    script::syntax::NodeId node = script::syntax::no_node;   ///< A statement, or a `Property`.
    std::string name;                                        ///< Empty if it is no member.
    script::syntax::NodeId value = script::syntax::no_node;  ///< For a method, its `Function`.
    std::string reference;  ///< An expression for the member, such as `Ball.prototype.hits`.
  };

  std::string name;
  script::syntax::NodeId node = script::syntax::no_node;
  script::syntax::NodeId statement = script::syntax::no_node;  ///< The top-level one that has it.
  std::vector<Part> parts;  ///< Those inside it in order, and then those of its `prototype`.
};

std::vector<Holder> holders_in(const script::syntax::Module& module);

/// The variable that a top-level statement gives one value, and that value, or its `Function`.
std::pair<std::string, script::syntax::NodeId> named_value(const script::syntax::Module& module,
                                                           script::syntax::NodeId statement);

/// The source with each arrow that has a name written so that it can be given a `this`, and has a
/// body in braces. Lines stay where they are.
std::string with_plain_arrows(const script::syntax::Module& module);

}  // namespace hitbox::lesson
