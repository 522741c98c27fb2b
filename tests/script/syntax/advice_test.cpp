#include <array>
#include <string_view>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "script/syntax/parser.hpp"

namespace hitbox::script::syntax {
namespace {

struct Mistake {
  std::string_view code;
  int line;
  int column;
  std::string_view cure;
};

void check_mistakes(std::initializer_list<Mistake> mistakes) {
  for (const Mistake& mistake : mistakes) {
    CAPTURE(mistake.code);
    try {
      parse(mistake.code, "mine.py");
      FAIL_CHECK("it was accepted");
    } catch (const Error& error) {
      CHECK_THAT(error.message(), Catch::Matchers::ContainsSubstring(std::string(mistake.cure)));
      CHECK(error.place().line == mistake.line);
      CHECK(error.place().column == mistake.column);
    }
  }
}

}  // namespace

TEST_CASE("advice: habits from other languages") {
  check_mistakes({
      {"if a => b: pass", 1, 6, "write `>=`"},
      {"if a =< b: pass", 1, 6, "write `<=`"},
      {"if (a && b): pass", 1, 7, "Write `and`"},
      {"x = a || b", 1, 7, "Write `or`"},
      {"if !hit: pass", 1, 4, "Write `not`"},
      {"x = a === b", 1, 7, "Write `==`"},
      {"x = a <> b", 1, 7, "write `!=`"},
      {"score++", 1, 6, "`+= 1`"},
      {"lives--;", 1, 6, "`-= 1`"},
      {"x = a ? 1 : 2", 1, 7, "a if condition else b"},
      {"if a: pass\nelse if b: pass", 2, 1, "`elif`"},
      {"if a: pass\nelseif (b):\n  pass", 2, 1, "`elif`"},
      {"if (a) {\n  b = 1;\n}", 1, 8, "no braces"},
      {"if a then\n  b = 1", 1, 6, "no `then`"},
      {"function hits(a, b) {\n}", 1, 1, "starts with `def`"},
      {"let x = 1", 1, 1, "`name = value`"},
      {"def f(int x): pass", 1, 7, "no type before it"},
      {"for (let i = 0; i < 3; i++) {\n}", 1, 1, "range(n)"},
      {"for i from 0 to 3", 1, 1, "range(n)"},
      {"for c of coins: pass", 1, 7, "for coin in coins"},
      {"// don't", 1, 1, "starts with `#`"},
      {"x = 1 // the left", 1, 7, "starts with `#`"},
      {"/* a */", 1, 1, "starts with `#`"},
      {"print 'hit'", 1, 1, "needs brackets"},
      {"x = 1.5f", 1, 5, "Write `1.5`"},
      {"x = a AND b", 1, 7, "Write `and`"},
      {"x = a mod b", 1, 7, "write `%`"},
  });
}

TEST_CASE("advice: characters from slides") {
  check_mistakes({
      {"side = “left", 1, 8, "straight \""},
      {"print('left”)", 1, 7, "curly quote"},
      {"é = f'{a – b}'", 1, 10, "plain -"},
      {"f'{a\u00A0+ b}'", 1, 5, "ordinary space"},
      {"x\u200D = 1", 1, 2, "invisible"},
      {"left ← 4", 1, 6, "write `=`"},
      {"x = a ≤ b", 1, 7, "`<=`"},
      {"x = r²", 1, 6, "`** 2`"},
      {"```python", 1, 1, "Remove this line"},
      {">>> x = 1", 1, 1, "prompt"},
      {"x = 1\ny = 'caf\xE9'", 2, 5, "UTF-8"},
      {std::string_view("\xFF\xFEx\0", 4), 1, 1, "UTF-8"},
  });
}

TEST_CASE("advice: slips in Python itself") {
  check_mistakes({
      {"if a = b: pass", 1, 6, "write `==`"},
      {"while (a.x = b): pass", 1, 12, "write `==`"},
      {"if a < b  # why\n  pass", 1, 9, "End this `if` line with `:`"},
      {"def f(a)\n  pass", 1, 9, "End this `def` line with `:`"},
      {"if a\n    and b:\n  pass", 1, 5, "put brackets round"},
      {"if a and\n  b: pass", 1, 9, "put brackets round"},
      {"if a: pass\nelse b: pass", 2, 6, "write `elif`"},
      {"if a: pass\nelif: pass", 2, 1, "write `else:`"},
      {"if a: pass\nx = 1\nelse: pass", 3, 1, "no `if` before it"},
      {"if x > 0 and < 16: pass", 1, 14, "Name the value again"},
      {"if a < = b: pass", 1, 6, "Remove the space"},
      {"If a:\n  pass", 1, 1, "Write `if`"},
      {"def f():\n  retrun x", 2, 3, "Did you mean `return`"},
      {"x = max(a, min(b, c)\ny = 2", 1, 8, "Add `)`"},
      {"x = (a]", 1, 7, "Close that with `)`"},
      {"x = a)", 1, 6, "nothing to close"},
      {"x = f(a b)", 1, 9, "Add a comma"},
      {"x = 'left", 1, 5, "Add '"},
      {"x = f'{a'", 1, 7, "Add `}`"},
      {"x = 2r", 1, 5, "`2 * r`"},
      {"x = 2if a else 3", 1, 5, "Write `2 if`"},
      {"def f(): from math import *", 1, 10, "top of the file"},
      {"x = 07", 1, 5, "Write `7`"},
      {"x = 9223372036854775808", 1, 5, "64 bits"},
      {"a + 1 = b", 1, 1, "name on the left"},
      {"class = 1", 1, 7, "name of a class"},
      {"True = 1", 1, 1, "Choose another name"},
      {"def f():\nreturn 1", 2, 1, "Indent the lines"},
      {"a = 1\n  b = 2", 2, 3, "Line it up"},
      {"if a:\n    b = 1\n  c = 2", 3, 3, "matches no line"},
      {"if a:\n\tb = 1\n        c = 2", 3, 9, "tabs and spaces"},
      {"def f():\n  pass\nreturn 1", 3, 1, "outside any function"},
      {"for a in b:\n  def f(): break", 2, 12, "outside any loop"},
      {"def f(a, a): pass", 1, 10, "Rename one"},
      {"if a = b: pass\nx = “", 1, 6, "write `==`"},
  });
}

TEST_CASE("advice: Python outside the subset is refused with the way to write it") {
  check_mistakes({
      {"try:\n  pass\nx = 1", 1, 1, "needs an `except`"},
      {"except: pass", 1, 1, "no `try` before it"},
      {"try: pass\nexcept: pass\nexcept A: pass", 3, 1, "Put it last"},
      {"yield 1", 1, 1, "outside any function"},
      {"n := 1", 1, 3, "write `=`"},
      {"@staticmethod\nx = 1", 2, 1, "straight under it"},
      {"def f(**named, a): pass", 1, 16, "in this order"},
      {"match a:\n  case {1: b}: pass", 2, 8, "kind of pattern"},
      {"async def f(): pass", 1, 1, "Remove it"},
      {"x = b'a'", 1, 5, "Remove the letter"},
  });
}

}  // namespace hitbox::script::syntax
