#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lesson/lesson.hpp"
#include "script/program.hpp"

/// Runs a function as a learner wrote it for a game of their own, on a page's bodies.
///
/// The file is cut down to what the function needs, and an *adapter* is written after it: code in
/// its own language that takes the bodies, and calls the function with numbers, pairs or stand-ins
/// made from them. The adapter makes no steps, and what it reads keeps its origin as a body's
/// field. All is decided from the text of the code, and nothing from what it gives.
namespace hitbox::lesson {

/// The function that a page runs.
struct Signature {
  std::string function;
  std::vector<Parameter> parameters;
  bool gives_yes_or_no = false;

  friend bool operator==(const Signature&, const Signature&) = default;
};

/// How likely a function of this name is to be the one for that page.
int name_score(std::string_view name, const Signature& signature);
Signature signature_of(const Rule& rule);

/// A name in the code, and what it is given: `x1` and `a.left`.
struct Link {
  std::string name;
  std::string value;
};

struct Binding {
  std::string function;                ///< Such as "Button.is_over".
  std::vector<std::string> functions;  ///< All of the file's that could run here.
  std::vector<Link> links;
  /// The function's lines that do not run, as they need the rest of the game.
  std::vector<int> lines_left_out;
};

struct BoundProgram {
  script::Program program;
  /// None for code that takes the bodies just as they are.
  std::optional<Binding> binding;
};

/// Whether a module of this name is one of the course's.
using IsLesson = std::function<bool(const std::string& name)>;

/// Throws `Error` if the code does not compile, or cannot be bound.
BoundProgram bind(const Source& code, const Signature& signature, const IsLesson& is_lesson,
                  const script::Resolver& resolver);

/// For a program with an adapter: its text, with a function of the page's name that takes bodies.
std::string importable_text(const script::Program& program, const Signature& signature);

/// "x1 ← a.left".
std::string link_text(const Link& link);
/// A sentence, or nothing if no line is left out.
std::string left_out_text(const Binding& binding);
/// Values of the same sort as the link's, among which that is.
std::vector<std::string> choices_for(const Link& link, std::span<const Parameter> parameters);

}  // namespace hitbox::lesson
