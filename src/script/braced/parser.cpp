#include "script/braced/parser.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/utf8.hpp"
#include "script/braced/grammar.hpp"
#include "script/braced/pieces.hpp"
#include "script/syntax/advice.hpp"
#include "script/syntax/characters.hpp"

namespace hitbox::script::braced {
namespace {

/// For a token that cannot stand where it is.
constexpr auto misplaced = std::to_array<syntax::KnownMistake>({
    {"and AND", "Write `&&` for `{0}`."},
    {"or OR", "Write `||` for `{0}`."},
    {"is", "To compare, write `==`."},
    {"then", "There is no `then`. Put what follows in braces."},
    {"else", "This `else` has no `if` just before it. Look for a stray `;`, or missing braces."},
    {"case", "`case` belongs directly inside a `switch`."},
    {"catch finally", "This `{0}` has no `try` just before it. Look for a missing brace."},
    {"::", "`::` is not available here. Write a lambda, as in `x -> f(x)`."},
    {"&&= ||= ?\?=", "`{0}` is not available here. Write it with `if`."},
    {"with goto debugger", "`{0}` is not available here. Remove it."},
});

/// For the word before such a token.
constexpr auto misleading = std::to_array<syntax::KnownMistake>({
    {"not", "Write `!` for `not`, with brackets round what it denies."},
    {"elif elseif elsif", "Write `else if`."},
    {"def func", "`{0}` is from another language. Start this as the other functions here start."},
    {"Function Let Const Var If Else For While Return Class New",
     "`{0}` must be in small letters."},
    {"async await yield", "`{0}` is not available here. Use ordinary functions and loops."},
});

constexpr auto misleading_in_javascript = std::to_array<syntax::KnownMistake>({
    {"int float double boolean bool String",
     "JavaScript has no `{0}` before a name. Write `let` for a variable, `function` for a "
     "function, and nothing for a parameter."},
    {"public private", "JavaScript has no `{0}`. Remove it."},
});

}  // namespace

Parser::Parser(std::string_view source, std::string file, syntax::Language language) {
  module_.file = std::move(file);
  module_.language = language;
  module_.source = with_valid_bytes(syntax::with_plain_line_ends(source));
}

syntax::Module Parser::whole_file() && {
  lexed_ = lex(module_.source, {1, 1, 0}, module_.language);
  while (!at(Kind::End)) {
    if (at("}")) fail(here(), "This `}` closes nothing. Remove it, or add the `{` that it needs.");
    statement(module_.body);
  }
  for (const auto& [id, part] : module_.all<syntax::Property>()) {
    if (module_.is<syntax::NamedValue>(part.value) && begin_of(part.value) == begin_of(id))
      fail(begin_of(id), "In an object, write `{}: value`, with a colon.", part.name);
  }
  for (const auto& [id, sum] : module_.all<syntax::AugmentedAssign>()) {
    if (sum.is_unsigned && !std::ranges::contains(alone_, id))
      fail(begin_of(id), "Here `>>>=` must be a statement of its own.");
  }
  return finish();
}

bool Parser::at_word(std::string_view word, std::size_t ahead) const {
  return peek(ahead).is(Kind::Name) && peek(ahead).text == word;
}

bool Parser::accept_word(std::string_view word) { return at_word(word) && accept(Kind::Name); }

void Parser::expect(std::string_view spelling) {
  if (accept(spelling)) return;
  if (std::string_view(")]}").contains(spelling) && at(Kind::Name, Kind::Number, Kind::String))
    reject("Something is missing before this. Add a comma or an operator between the two values.");
  reject_expecting(fmt::format("`{}`", spelling));
}

std::string Parser::expect_name(std::string_view of_what) {
  if (at(Kind::Keyword)) {
    fail(here(), "`{}` is one of {}'s own words, so it cannot name {}. Choose another name.",
         peek().text, language_name(), of_what);
  }
  if (!at(Kind::Name)) reject_expecting(fmt::format("the name of {}", of_what));
  return std::string(advance().text);
}

std::string Parser::expect_member() {
  if (is_java() && accept("this")) return "this";
  return !is_java() && at(Kind::Keyword) ? std::string(advance().text) : expect_name("a field");
}

/// JavaScript does without the `;` where the statement cannot go on, and a line or a block ends.
void Parser::end_statement() {
  if (accept(";")) return;
  const bool ends_here = starts_line() || at("}") || at(Kind::End);
  if (ends_here && !is_java()) return;
  if (ends_here) fail(last_end_, "A statement ends with `;` in Java. Add one here.");
  if (at(")", "]")) fail(here(), "This `{}` closes nothing. Remove it, or open one.", peek().text);
  reject(fmt::format("The statement should end here, but {}. Add an operator, or a `;`.",
                     describe_next()));
}

void Parser::reject(std::string message) const {
  if (at(Kind::Fault)) fail(here(), lexed_.fault);
  // The word may have been taken for a call, as in `elif (x) {`.
  std::size_t first = std::min(next_, lexed_.tokens.size() - 1);
  while (first > 0 && lexed_.tokens[first - 1].range.end.line == here().line) --first;
  for (std::size_t index = first; index < std::min(next_, lexed_.tokens.size()); ++index) {
    const syntax::Token& token = lexed_.tokens[index];
    auto advice = look_up_mistake(misleading, token.text);
    if (!advice && !is_java() && index + 1 == next_)
      advice = look_up_mistake(misleading_in_javascript, token.text);
    if (advice) fail(token.range.begin, *advice);
  }
  if (next_ > 0 && at("<", ">") && lexed_.tokens[next_ - 1].is("="))
    fail(here(), "Write `{}=`, with the `=` last.", peek().text);
  if (next_ > 0 && at("=") && lexed_.tokens[next_ - 1].is("<", ">", "!", "=", "+", "-"))
    fail(here(), "Write `{}=` with no space in it.", lexed_.tokens[next_ - 1].text);
  if (at("=>")) fail(here(), "For \"at least\", write `>=`, with the `=` last.");
  if (next_ > 0 && at("<", ">", "<=", ">=", "==", "===") && lexed_.tokens[next_ - 1].is("&&", "||"))
    fail(here(), "Each comparison needs both its sides, as in `x > 0 && x < 10`.");
  fail(here(), look_up_mistake(misplaced, peek().text).value_or(std::move(message)));
}

void Parser::reject_expecting(std::string_view wanted) const {
  reject(fmt::format("{} needs {} here, but {}.", language_name(), wanted, describe_next()));
}

syntax::Module parse(std::string_view source, std::string file, syntax::Language language) {
  return Parser(source, std::move(file), language).whole_file();
}

}  // namespace hitbox::script::braced
