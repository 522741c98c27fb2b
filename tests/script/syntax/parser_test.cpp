#include "script/syntax/parser.hpp"

#include <string>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

namespace hitbox::script::syntax {
namespace {

/// Every node's own text in brackets, which shows both the tree's shape and its ranges.
std::string bracketed(const Module& module, NodeId id) {
  const Range& range = module[id].range;
  const NodeIds children = module.children(id);
  if (children.empty()) return std::string(module.text(id));
  std::string text;
  std::size_t from = range.begin.byte;
  for (const NodeId child : children) {
    text += module.source.substr(from, module[child].range.begin.byte - from);
    text += bracketed(module, child);
    from = module[child].range.end.byte;
  }
  return "‹" + text + module.source.substr(from, range.end.byte - from) + "›";
}

std::string shape_of(std::string_view expression) {
  const Module module = parse_expression(expression, "goal");
  return bracketed(module, module.get<ExpressionStatement>(module.body.front()).value);
}

Form literal_of(std::string_view text) { return parse_expression(text, "goal").nodes.front().form; }

std::string many(std::string_view text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

std::string nested_blocks(int count) {
  std::string code;
  for (int i = 0; i < count; ++i) code += many(" ", i) + "if x:\n";
  return code + many(" ", count) + "pass\n";
}

}  // namespace

TEST_CASE("parser: operators bind as in Python") {
  CHECK(shape_of("a - b - c * d") == "‹‹a - b› - ‹c * d››");
  CHECK(shape_of("-a ** -b ** c") == "‹-‹a ** ‹-‹b ** c››››");
  CHECK(shape_of("not a < b <= c or d and e") == "‹‹not ‹a < b <= c›› or ‹d and e››");
  CHECK(shape_of("a | b ^ c & d << 1 + 2") == "‹a | ‹b ^ ‹c & ‹d << ‹1 + 2›››››");
  CHECK(shape_of("a if b else c if d else e") == "‹a if b else ‹c if d else e››");
  CHECK(shape_of("(a + b) * f(x, k=1)[2:]") == "‹(‹a + b›) * ‹‹f(x, ‹k=1›)›[‹2:›]››");
  CHECK(shape_of("[x for x, y in z if x]") == "‹[x ‹for ‹x, y› in z if x›]›");
  CHECK(shape_of("lambda a, b=1: a is not b") == "‹lambda a, ‹b=1›: ‹a is not b››");
}

TEST_CASE("parser: literals have Python's values") {
  CHECK(std::get<IntLiteral>(literal_of("1_000")).value == 1000);
  CHECK(std::get<IntLiteral>(literal_of("0x_fE")).value == 254);
  CHECK(std::get<IntLiteral>(literal_of("0b101")).value == 5);
  CHECK(std::get<IntLiteral>(literal_of("9223372036854775807")).value == INT64_MAX);
  CHECK(std::get<FloatLiteral>(literal_of(".5e-1")).value == 0.05);
  CHECK(std::get<FloatLiteral>(literal_of("5.")).value == 5);
  CHECK(std::get<FloatLiteral>(literal_of("1e999")).value > 1e308);
  CHECK(std::get<FloatLiteral>(literal_of("1e-999")).value == 0);
  CHECK(std::get<StringLiteral>(literal_of(R"('a\n' "\x41\u00e9\101\q" r'\n')")).value ==
        "a\nAéA\\q\\n");
  CHECK(std::get<StringLiteral>(literal_of("'''a\r\n'b'''")).value == "a\n'b");
}

TEST_CASE("parser: f-strings hold expressions, conversions and specs") {
  const Module module = parse_expression(R"(f"{{{a["k"]!r:>{w}.2f} {b = }")", "goal");
  const NodeId whole = module.get<ExpressionStatement>(module.body.front()).value;
  const NodeIds parts = module.get<FormatString>(whole).parts;
  REQUIRE(parts.size() == 4);
  CHECK(module.get<StringLiteral>(parts[0]).value == "{");
  const auto& field = module.get<FormatField>(parts[1]);
  CHECK(module.text(field.value) == R"(a["k"])");
  CHECK(field.conversion == 'r');
  CHECK(module.get<FormatString>(field.spec).parts.size() == 3);
  CHECK(module.get<StringLiteral>(parts[2]).value == " b = ");
  CHECK(module.get<FormatField>(parts[3]).conversion == 'r');
}

TEST_CASE("parser: nodes know their place, statement and function") {
  const Module module = parse("def f(é):\n  if é: pass\n  elif é < größe: pass\n", "a.py");
  const NodeId function = module.body.front();
  const NodeId second = module.get<If>(module.get<Function>(function).body.front()).branches[1];
  const NodeId size = module.get<Compare>(module.get<Branch>(second).condition).operands[1];
  CHECK(module.text(size) == "größe");
  CHECK(module.place(size) == Place{"a.py", 3, 12});
  CHECK(module[size].statement == second);
  CHECK(module[size].function == function);
  CHECK(module.contains(function, size));
  CHECK_FALSE(module.contains(size, function));
}

TEST_CASE("parser: sentences come from above a statement or from its end") {
  const Module module = parse(
      "#: One\n# aside\n#: and two.\na = 1\nb = 2  #: Three.\nc = 3\n#: Lost.\n\nd = 4", "a.py");
  CHECK(module.sentence(module.body[0]) == "One and two.");
  CHECK(module.sentence(module.body[1]) == "Three.");
  CHECK(module.sentence(module.body[2]).empty());
  CHECK(module.sentence(module.body[3]).empty());
}

TEST_CASE("parser: every layout gives two functions of two statements") {
  for (const std::string_view code : {
           "def f():\n\tx = 1\n\treturn x\ndef g():\n  x = 1\n  return x",
           "\xEF\xBB\xBF"
           "def f():\r\n x = 1\r\n return x\r\n\r\ndef g():\r x = 1\r return x\r",
           "def f(): x = 1; return x;\ndef g(): x = 1 + \\\n  2; return (x\n+ 1)",
           "    def f(self):\n      x = 1\n      return x\n    def g(self):\n      x = 1\n      "
           "return x",
           "def f(self):\n        x = 1\n        return x\n    def g(self):\n        x = 1\n       "
           " return x",
           "    def f():\n        x = 1\n        return x\ndef g():\n    x = 1\n# odd\n    return "
           "x\n  ",
       }) {
    CAPTURE(code);
    const Module module = parse(code, "a.py");
    REQUIRE(module.body.size() == 2);
    for (const NodeId function : module.body)
      CHECK(module.get<Function>(function).body.size() == 2);
  }
  CHECK(parse("import math\n\n    def f(self):\n        pass\n", "a.py").body.size() == 2);
  CHECK(parse("", "a.py").body.empty());
  CHECK(parse("'''Caf\xE9.'''\nx = 1  # caf\xE9", "a.py").comments.at(0).text == "caf?");
}

TEST_CASE("parser: nesting is limited, and long chains cannot overflow the stack") {
  using Catch::Matchers::ContainsSubstring;
  CHECK_NOTHROW(parse(many("[-", 100) + "1" + many("]", 100), "a.py"));
  CHECK_THROWS_WITH(parse(many("[", 101) + many("]", 101), "a.py"), ContainsSubstring("100 deep"));
  CHECK_NOTHROW(parse(nested_blocks(100), "a.py"));
  CHECK_THROWS_WITH(parse(nested_blocks(101), "a.py"), ContainsSubstring("100 deep"));
  for (const std::string_view link :
       {"1 + ", "-", "not ", "2 ** ", "a.", "lambda: ", "1 if a else "}) {
    CAPTURE(link);
    CHECK_NOTHROW(parse(many(link, 100) + "a", "a.py"));
    CHECK_THROWS_WITH(parse(many(link, 20'000) + "a", "a.py"), ContainsSubstring("more than"));
  }
  CHECK_THROWS_AS(parse(many("f'{", 5000) + many("}'", 5000), "a.py"), Error);
  CHECK_THROWS_AS(parse("f'" + many("{a:", 5000) + many("}", 5000) + "'", "a.py"), Error);
  CHECK_NOTHROW(parse("if a: pass\n" + many("elif a: pass\n", 5000), "a.py"));
  CHECK_NOTHROW(parse(many("a < b and ", 5000) + "c", "a.py"));
}

}  // namespace hitbox::script::syntax
