#include "script/syntax/names.hpp"

#include <catch2/catch_test_macros.hpp>

#include "script/syntax/parser.hpp"

namespace hitbox::script::syntax {
namespace {

/// For each `x`, the line on which its scope starts: 0 for the top level, and ? if nothing binds
/// it.
std::string scopes_of_x(std::string_view source) {
  const Module module = parse(source, "a.py");
  const Names names(module, module.body);
  std::string lines;
  for (const NodeId id : names.nodes()) {
    if (!module.is<Name>(id) || module.text(id) != "x") continue;
    const Variable* variable = names.variable(id);
    lines += variable == nullptr ? "?"
             : variable->scope == no_node
                 ? "0"
                 : std::to_string(module[variable->scope].range.begin.line);
  }
  return lines;
}

}  // namespace

TEST_CASE("a name belongs to the scope that Python gives it") {
  CHECK(scopes_of_x("x = 1\ndef f():\n print(x)\n x = 2") == "022");
  CHECK(scopes_of_x("def f():\n global x\n x = 2\n return lambda: x") == "00");
  CHECK(scopes_of_x("x = 1\ndef f(x=x): return x") == "002");
  CHECK(scopes_of_x("def f(x):\n return [x for x in x]") == "221");
  CHECK(scopes_of_x("class A:\n x = 1\n def f(self): return x") == "??");
  CHECK(scopes_of_x("def f(a: x) -> x: pass").empty());
}

}  // namespace hitbox::script::syntax
