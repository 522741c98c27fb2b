#include "script/syntax/advice.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include <fmt/format.h>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "script/syntax/scanner.hpp"

namespace hitbox::script::syntax {
namespace {

/// `with_plain_typography` mends most quotes, dashes and spaces, but not in an f-string's braces.
constexpr auto mistaken_characters = std::to_array<KnownMistake>({
    {"“ ” „ « »",
     "{0} is a curly quote, as slides and documents make. Type a straight \" instead."},
    {"‘ ’ ´", "{0} is a curly quote, as slides and documents make. Type a straight ' instead."},
    {"`", "Python does not put text in backticks. Type a straight \" instead."},
    {"– — − ‐ ‑", "{0} is a printer's dash, as slides and documents make. Type a plain - instead."},
    {"\u00A0 \u2002 \u2003 \u2007 \u2009 \u202F \u3000",
     "This is a non-breaking or other special space, as slides and web pages make. Delete it and "
     "type an ordinary space."},
    {"\u200B \u200C \u200D \u200E \u200F \u2060 \uFEFF \u00AD \v \u2028",
     "There is an invisible character here, probably from pasting. Delete it, or retype the line."},
    {"← ⟵", "{0} belongs to pseudocode. To store a value in Python, write `=`."},
    {"≤ ⩽", "{0} belongs to pseudocode. In Python, write `<=`."},
    {"≥ ⩾", "{0} belongs to pseudocode. In Python, write `>=`."},
    {"≠", "{0} belongs to pseudocode. In Python, write `!=`."},
    {"× · ∗", "To multiply in Python, write `*` instead of {0}."},
    {"÷", "To divide in Python, write `/` instead of {0}."},
    {"²", "To square a number in Python, write `** 2` instead of {0}."},
    {"√", "For a square root, write `math.sqrt(x)`, with `import math` at the top."},
    {"∞", "For infinity, write `math.inf`, with `import math` at the top."},
    {"…", "{0} stands for code that was left out. Replace it with code, or with `pass`."},
    {"（ ） ： ， ； ＝", "{0} is a full-width character. Type it again with an English keyboard."},
    {"\\",
     "A backslash carries a line on only when nothing follows it, not even a space. To divide, "
     "write `/`."},
    {"$", "Names in Python have no `$`. Remove it."},
});

constexpr auto mistaken_tokens = std::to_array<KnownMistake>({
    {"=>", "`=>` is the wrong way round. For \"greater than or equal\", write `>=`."},
    {"=<", "`=<` is the wrong way round. For \"less than or equal\", write `<=`."},
    {"&&", "Python has no `&&`. Write `and`."},
    {"||", "Python has no `||`. Write `or`."},
    {"!", "Python has no `!` on its own. Write `not`, or `!=` for \"not equal\"."},
    {"===", "Python has no `===`. Write `==`."},
    {"!== <> ~=", "Python has no `{0}`. For \"not equal\", write `!=`."},
    {"?", "Python has no `? :`. Write `a if condition else b`."},
    {"->", "Python reaches a field with a dot. Write `.` instead of `->`."},
    {":=", "Only a plain name can stand before `:=`. To store a value, write `=`."},
    {"/*", "A comment in Python starts with `#`, on each of its lines."},
    {"@", "`@` only starts a decorator here, on the line above a `def` or a `class`."},
    {"async await", "`{0}` is not available here. Remove it."},
});

constexpr auto mistaken_line_starts = std::to_array<KnownMistake>({
    {"function func fn procedure void public private static",
     "A function in Python starts with `def`, as in `def name(a, b):`. Remove `{0}`."},
    {"var let const auto int float double bool boolean String",
     "Python does not declare variables or functions with `{0}`. Write `name = value`, or `def "
     "name(a, b):`."},
    {"elseif elsif ElseIf", "Python spells `{0}` as `elif`."},
    {"switch", "Python has no `switch`. Write `if` and `elif`, or `match`."},
    {"case", "`case` belongs under a `match`. Indent it there, or write `if` and `elif`."},
    {"catch", "Python spells `catch` as `except`."},
    {"throw", "Python spells `throw` as `raise`."},
    {"foreach", "Python spells `{0}` as `for`, as in `for coin in coins:`."},
    {"do repeat until", "Python has no `{0}` loop. Write `while condition:`."},
    {"end endif", "Python needs no `{0}`: a block ends where its indent does. Remove this line."},
    {"print", "`print` needs brackets round what it prints, as in `print(\"hit\")`."},
});

bool is_reserved(std::string_view word) { return std::ranges::contains(keywords(), word); }

bool is_operand(const Token& token) {
  return token.is(Token::Kind::Name, Token::Kind::Number, Token::Kind::String);
}

/// The logical line on which the parser stopped.
class FailedLine {
 public:
  FailedLine(std::span<const Token> tokens, std::size_t unexpected)
      : tokens_(tokens), at_(unexpected), first_(unexpected) {
    while (first_ > 0 && tokens_[first_ - 1].kind < Token::Kind::LineEnd) --first_;
  }

  std::optional<Advice> advice() const {
    for (const auto guess :
         {&FailedLine::foreign_start, &FailedLine::misspelt_keyword, &FailedLine::foreign_token,
          &FailedLine::foreign_comment, &FailedLine::split_operator, &FailedLine::foreign_loop,
          &FailedLine::in_heading}) {
      if (auto found = (this->*guess)()) return found;
    }
    return std::nullopt;
  }

 private:
  const Token& here() const { return tokens_[at_]; }
  const Token& first() const { return tokens_[first_]; }
  /// The token so many before the unexpected one on its line, or an empty one.
  Token before(std::size_t count) const {
    return at_ >= first_ + count ? tokens_[at_ - count] : Token{};
  }
  std::optional<Advice> look_up(std::span<const KnownMistake> table, std::size_t token) const {
    const auto message = look_up_mistake(table, tokens_[token].text);
    return message ? std::optional(Advice{token, *message}) : std::nullopt;
  }
  /// Whether the first word cannot be the variable or function that the parser took it for.
  bool first_word_is_suspect() const {
    if (first().kind != Token::Kind::Name || at_ == first_) return false;
    const bool ends_in_colon = here().kind == Token::Kind::LineEnd && before(1).is(":");
    const bool stands_apart = here().range.begin != first().range.end;
    const bool starts_value = is_operand(here()) || here().kind == Token::Kind::Keyword;
    return ends_in_colon || here().is("{") || (at_ == first_ + 1 && stands_apart && starts_value);
  }

  std::optional<Advice> foreign_start() const {
    if (first().is(">>") && at_ == first_) {
      return Advice{at_, "`>>>` is Python's prompt, not part of the code. Remove it."};
    }
    return first_word_is_suspect() ? look_up(mistaken_line_starts, first_) : std::nullopt;
  }

  std::optional<Advice> misspelt_keyword() const {
    const std::size_t suspect = first_word_is_suspect() ? first_ : at_;
    const std::string_view word = tokens_[suspect].text;
    if (tokens_[suspect].kind != Token::Kind::Name) return std::nullopt;
    if (const std::string lower = lower_case(word); is_reserved(lower)) {
      return Advice{suspect,
                    fmt::format("Python's own words are in small letters. Write `{}`.", lower)};
    }
    if (word == "mod" || word == "div") {
      return Advice{suspect, fmt::format("`{}` belongs to pseudocode. In Python, write `{}`.", word,
                                         word == "mod" ? "%" : "//")};
    }
    if (suspect != first_ || word.size() < 3) return std::nullopt;
    const std::vector<std::string> starts{"return", "while", "elif",   "else",   "def",
                                          "for",    "class", "import", "global", "if"};
    return closest_word(word, starts).transform([&](const std::string& meant) {
      return Advice{suspect,
                    fmt::format("`{}` is not a word of Python. Did you mean `{}`?", word, meant)};
    });
  }

  std::optional<Advice> foreign_token() const {
    if (!here().is(Token::Kind::Symbol, Token::Kind::Keyword)) return std::nullopt;
    return look_up(mistaken_tokens, at_);
  }

  std::optional<Advice> foreign_comment() const {
    for (std::size_t back = 0; back <= 2 && first_ + back <= at_; ++back) {
      const bool words_follow = back == 0 || (back == 2 && is_operand(here()));
      if (words_follow && before(back).is("//")) {
        return Advice{at_ - back, "A comment in Python starts with `#`, not `//`."};
      }
    }
    return std::nullopt;
  }

  std::optional<Advice> split_operator() const {
    for (const std::string_view sign : {"+", "-"}) {
      if (before(1).is(sign) && before(2).is(sign)) {
        return Advice{at_ - 2, fmt::format("Python has no `{0}{0}`. Write `{0}= 1`.", sign)};
      }
    }
    const Token previous = before(1);
    if (here().is("=") && previous.kind == Token::Kind::Symbol &&
        std::string_view("<>=+-*/").contains(previous.text)) {
      return Advice{at_ - 1,
                    fmt::format("`{}=` is one symbol. Remove the space inside it.", previous.text)};
    }
    if (here().is("<", ">", "<=", ">=", "==", "!=") && previous.is("and", "or")) {
      return Advice{at_, fmt::format("Each side of `{0}` is a whole comparison. Name the value "
                                     "again, as in `x > 0 {0} x < 16`.",
                                     previous.text)};
    }
    return std::nullopt;
  }

  std::optional<Advice> foreign_loop() const {
    if (!first().is("for") || at_ == first_) return std::nullopt;
    if (here().text == "of" || here().text == "each" || before(1).text == "each") {
      return Advice{at_, "To loop over a list in Python, write `for coin in coins:`."};
    }
    if (here().is("from", "=", ";") || here().text == "to" ||
        (tokens_[first_ + 1].is("(") && is_operand(here()))) {
      return Advice{first_, "To count from 0 to n - 1 in Python, write `for i in range(n):`."};
    }
    return std::nullopt;
  }

  std::optional<Advice> in_heading() const {
    if (here().is("=") && first().is("if", "elif", "while", "return", "assert")) {
      return Advice{at_, "One `=` stores a value. To compare two values, write `==`."};
    }
    if (first().is("else") && at_ == first_ + 1 && here().is("if")) {
      return Advice{first_, "Python spells `else if` as `elif`."};
    }
    if (first().is("elif") && at_ == first_ + 1 && here().is(":")) {
      return Advice{first_, "`elif` needs a condition. For all the other cases, write `else:`."};
    }
    if (!first().is("if", "elif", "else", "while", "for", "def", "class")) return std::nullopt;
    if (here().is("{")) {
      return Advice{at_,
                    "Python has no braces round a block. End this line with `:` and indent the "
                    "lines under it."};
    }
    if (here().text == "then" || here().text == "do") {
      return Advice{at_, fmt::format("Python has no `{}`. End this line with `:`.", here().text)};
    }
    return std::nullopt;
  }

  std::span<const Token> tokens_;
  std::size_t at_;
  std::size_t first_;
};

}  // namespace

std::optional<std::string> look_up_mistake(std::span<const KnownMistake> table,
                                           std::string_view spelling) {
  for (const auto& [spellings, message] : table) {
    if (has_word(spellings, spelling)) return fmt::format(fmt::runtime(message), spelling);
  }
  return std::nullopt;
}

char closing_bracket(char opening) {
  const std::size_t index = std::string_view("([{").find(opening);
  return index == std::string_view::npos ? '\0' : ")]}"[index];
}

std::string advice_on_character(std::string_view text) {
  const Character character = first_character(text);
  const std::string_view spelling = text.substr(0, character.length);
  if (text.starts_with("```")) return "``` marks code in a chat or a document. Remove this line.";
  if (auto known = look_up_mistake(mistaken_characters, spelling)) return *known;
  const bool control = character.code < ' ' || (0x7F <= character.code && character.code < 0xA0);
  return fmt::format("The character {}(U+{:04X}) has no meaning in Python. Remove it.",
                     control ? "" : fmt::format("{} ", spelling),
                     static_cast<std::uint32_t>(character.code));
}

std::string advice_on_open_string(std::string_view literal) {
  const std::string_view quote = string_opening(literal).quote;
  if (literal.contains("”") || literal.contains("’")) {
    return fmt::format("This text ends with a curly quote. Close it with a straight {}.", quote);
  }
  return fmt::format("This text is never closed. Add {} where it ends.", quote);
}

std::string advice_on_closing_bracket(char closing, const Token* opening) {
  if (opening == nullptr) {
    return fmt::format("This `{}` has nothing to close. Remove it, or add the opening bracket.",
                       closing);
  }
  return fmt::format(
      "This `{}` does not match the `{}` at line {}, column {}. Close that with `{}`.", closing,
      opening->text, opening->range.begin.line, opening->range.begin.column,
      closing_bracket(opening->text.front()));
}

std::optional<Advice> advice_on_token(std::span<const Token> tokens, std::size_t unexpected) {
  return FailedLine(tokens, unexpected).advice();
}

}  // namespace hitbox::script::syntax
