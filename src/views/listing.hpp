#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "script/program.hpp"
#include "script/syntax/tree.hpp"
#include "views/language.hpp"

/// One syntax tree, printed in five languages. Every token names the node that it came from, so a
/// step's node gives its highlight in any of them.
namespace hitbox::views {

using script::syntax::Module;
using script::syntax::no_node;
using script::syntax::NodeId;

enum class TokenKind : std::uint8_t {
  Keyword,
  Constant,  ///< `True`, `None` and their translations.
  Type,
  Function,  ///< The name of a function, where it is defined or called.
  Name,
  Field,  ///< A name after a dot. The dot is punctuation.
  Number,
  String,
  Operator,
  Punctuation,
  Comment,
  Space,
};

/// A line's text is its tokens end to end: spaces are tokens too.
struct Token {
  std::string text;
  TokenKind kind = TokenKind::Space;
  NodeId node = no_node;  ///< The innermost node that it is part of. None for a comment.
};

struct Line {
  int indent = 0;             ///< In levels. A continued line is further in than its first.
  std::vector<Token> tokens;  ///< Empty for a blank line.
  /// Its statement, which for `if`, `elif` and `else` is the `Branch`. None for a blank line, a
  /// comment or a closing brace.
  NodeId statement = no_node;
  NodeId function = no_node;  ///< The `Function` that it is part of, its heading included.
  int source_line = 0;        ///< 0 for a line that has no counterpart in the source.
  bool continued = false;     ///< Whether it carries on the statement of an earlier line.

  std::string text() const;  ///< Without the indent.
};

struct Listing {
  Language language = Language::Pseudocode;
  std::vector<Line> lines;
  /// Why the code cannot be shown in this language. If there is a reason, there are no lines.
  std::string refusal;
  /// Sentences to show under the code: where this language would behave otherwise than Python.
  std::vector<std::string> notes;
};

/// What a lesson passes for one parameter.
struct ParameterType {
  std::string shape;   ///< Such as "box". Empty if it may be any.
  int list_depth = 0;  ///< 0 for a body, 1 for a group, 2 for `bricks[column][row]`.
};

/// What the languages with braces need to know beyond the code. Type hints come first.
struct Context {
  std::string function;  ///< The lesson's function.
  std::vector<ParameterType> parameters;
  /// The code that this was edited from. Its hints say what this one leaves open.
  std::string hinted_source;
  /// The module that `from NAME import ...` means, or null. It must outlive the call. May be empty.
  std::function<const Module*(std::string_view name)> find_module;
};

/// JavaScript and Java are shown in their own language, and Python in the one that is chosen.
Language shown_language(const Module& module, Language chosen);

/// The code for reading: without type hints, docstrings, `#:` comments or declarations of bodies.
Listing make_listing(const Module& module, Language language, const Context& context = {});

/// One expression on one line, for a sentence. It never refuses: what a language with braces
/// cannot say without knowing types is given as Pseudocode.
std::string expression_text(const Module& module, NodeId expression, Language language);

/// A comparison's operator in Pseudocode, and as Python has it in the others.
std::string_view operator_text(script::syntax::CompareOperator op, Language language);

/// The lines as they are shown, each ending in a newline.
std::string plain_text(const Listing& listing);

/// The code to copy or print, complete enough to run: with the declarations, helpers and imported
/// functions that the listing leaves out. Throws `Error` with the refusal, if there is one.
std::string program_text(const Module& module, Language language, const Context& context = {});

/// A rule in JavaScript or Java, in the pieces that a sketch is built round.
struct SketchParts {
  enum class Result : std::uint8_t { Nothing, Truth, Number, List, Tuple, Other };

  std::string bodies;
  std::string functions;            ///< With their helpers, and in no class.
  std::vector<std::string> shapes;  ///< The class of the bodies that each parameter takes.
  Result result = Result::Nothing;
  std::string result_type;  ///< Empty in JavaScript.
};
/// For the context's function. Throws as `program_text`.
SketchParts sketch_parts(const Module& module, Language language, const Context& context);

/// A Python rule or stub as a `.js` or `.java` file that runs here, for a learner to edit. It keeps
/// the comments, and what it imports and any helpers follow its own code. Throws as `program_text`.
script::Source translated_source(const Module& module, Language language,
                                 const Context& context = {});

}  // namespace hitbox::views
