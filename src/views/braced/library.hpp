#pragma once

#include <span>
#include <string_view>

#include "views/braced/dialect.hpp"
#include "views/braced/type.hpp"

namespace hitbox::views {

/// One way to call a function or a method of Python's, with its translations as patterns for
/// `fill`. A method's name starts with a dot, and its object is its first argument.
///
/// `takes` has a letter for each argument, and `gives` is the letter of the result:
///
///     i  an int             f  any number, as a float    n  any number, as the widest given
///     b  a bool             t  text                      -  nothing (a result only)
///     L  a list             N  a list of numbers         B  a list of bools
///     D  a dict             S  a set                     K  `key=lambda item: ...`
///     r  a list of ints
///
/// and, going by the first argument:
///
///     e  an item or key     s  one that `===` compares   l  a list of its items
///     v  a dict's value     o  one that is a body
struct Routine {
  std::string_view name;
  std::string_view takes;
  char gives;
  Patterns patterns;
  bool changes = false;  ///< Whether it changes its first argument.
};

bool is_routine(std::string_view name);

/// The first one of this name that takes these types, or null.
const Routine* find_routine(std::string_view name, std::span<const Type> arguments);

/// What a letter stands for, in a call with these arguments.
Type type_for_letter(char letter, std::span<const Type> arguments);

}  // namespace hitbox::views
