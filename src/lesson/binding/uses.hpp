#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "lesson/binding/outline.hpp"

namespace hitbox::lesson {

/// All that a function, and those that it calls, may do with one value. Calling a value leaves it
/// the same `Use`, so `a.left()` is the field `left`, which `is_called`.
struct Use {
  std::map<std::string, Use*> fields;
  std::map<std::string, Use*> keys;  ///< As in `box["x"]`.
  std::vector<Use*> items;           ///< Indexed by number, or unpacked.
  std::vector<std::string> names;    ///< Those that it is unpacked into.
  Use* each = nullptr;               ///< Its items, if it is looped over.
  /// The file's own methods that are called on it, and the classes that it is asked if it is of.
  std::map<std::string, syntax::NodeId> methods;
  syntax::NodeIds classes;

  bool is_read = false;
  bool is_written = false;
  bool is_written_first = false;  ///< Before it is ever read.
  bool is_called = false;
  bool has_arguments = false;
  bool is_in_arithmetic = false;
  bool is_compared = false;
  bool is_rect = false;  ///< Whether it is given to something of pygame's that takes a Rect.
  /// Whether it is read anywhere but in a call whose result is dropped, such as `sound.play()`.
  bool is_needed = false;
  syntax::NodeIds idle_calls;  ///< Those statements.
  syntax::NodeId first = syntax::no_node;

  bool has_parts() const {
    return !fields.empty() || !keys.empty() || !items.empty() || !methods.empty() ||
           each != nullptr;
  }
};

/// Follows a function's parameters, and the globals that it reads, through its variables and its
/// calls. It never runs the code.
class Uses {
 public:
  Uses(const Outline& outline, syntax::NodeId function);
  /// For a caller that fills it, and keeps each `Use` itself.
  Uses() = default;
  Uses(Uses&&) = delete;

  struct Named {
    std::string name;
    Use* use = nullptr;
  };
  std::vector<Named> parameters;
  std::vector<Named> globals;  ///< Variables, and names that the file does not give.
  /// Statements such as `pygame.draw.rect(...)`, which need a game round them.
  syntax::NodeIds game_calls;
  /// The first use of such a thing that cannot be left out.
  syntax::NodeId needed_game = syntax::no_node;

 private:
  friend class UseTracer;
  std::deque<Use> all_;
};

}  // namespace hitbox::lesson
