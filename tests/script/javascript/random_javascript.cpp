#include "random_javascript.hpp"

#include <map>
#include <random>
#include <string_view>
#include <vector>

// In a rule, `@` and a letter stands for: V any value, N one that is mostly a number, p a place, o
// an operator, c a comparison, X a statement and Y one in a loop. Rules that hold no capital are
// leaves, and come first.

namespace hitbox::test {
namespace {

constexpr std::string_view javascript_opening = R"(class Base {
  n = 2
  constructor(w) { this.w = w }
  get twice() { return this.n * 2 }
  set twice(value) { this.n = value / 2 }
  grow(by = 1) { return this.w += by }
}
class Box extends Base {
  grow(...all) { return super.grow(...all) + all.length }
}
function noisy(value) { console.log("noisy", value); return value }
var g = 3
function f(a, b = -2.5, c) {
  let s = "7", xs = [1, 2, 3], o = { p: 1, q: "x" }, box = new Box(4), kept = []
)";

const std::map<char, std::vector<std::string_view>> javascript_grammar{
    {'p', {"a", "b", "c", "g", "s", "o.p", "o[\"q\"]", "xs[1]", "box.n", "box.twice"}},
    {'o', {"+", "+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"}},
    {'c', {"<", "<=", ">", ">=", "==", "!=", "===", "!=="}},
    {'N',
     {"@p",
      "@p",
      "0",
      "1",
      "2",
      "7",
      "0.1",
      "(-3)",
      "1e21",
      "xs.length",
      "@p++",
      "(--@p)",
      "(@N @o @N)",
      "(@V @o @N)",
      "(@N >>> @N)",
      "(- @V)",
      "(+ @V)",
      "(~@N)",
      "Math.floor(@N)",
      "Math.round(@N)",
      "Math.abs(@V)",
      "Math.min(@N, @N)",
      "Math.max(@N, @V)",
      "(@p @o= @N)",
      "box.grow(@N)",
      "xs.indexOf(@N)",
      "parseInt(@V)",
      "xs.reduce((t, n) => t + n * @N, 0)"}},
    {'V',
     {"@p",
      "null",
      "undefined",
      "true",
      "\"\"",
      "\"10\"",
      "\"hit\"",
      "NaN",
      "o.none",
      "@N",
      "@N",
      "(@V @c @V)",
      "(@N @c @N @c @N)",
      "(!@V)",
      "(@V && @V)",
      "(@V || @V)",
      "(@V ?? @V)",
      "(@V ? @V : @V)",
      "xs[@N]",
      "(typeof @V)",
      "`${@V}|${@N}`.slice(0, 9)",
      "noisy(@V)",
      "(@p = @V)",
      "(@V)?.length",
      "[@V, @N].join()",
      "xs.some((n) => n @c @N)",
      "((u, w = @N) => u @o w)(@V)",
      "xs.slice(@N, @N).length"}},
    {'X',
     {"@p++;", "console.log(a, b, c);", "@p = @V;", "@p @o= @V;", "console.log(@V, @N);",
      "xs.push(@N);", "xs.splice(@N, 1);", "[a, b = @N] = [@V, @V];", "({ p: c, r: g = @N } = o);",
      "if (@V) { @X } else { @X }", "if (@N @c @N) @X", "{ let a = 1; @X @X }",
      "for (let i = 0; i < 3; i++) { kept.push(() => i); @Y @Y }",
      "for (let i = 0.5, n = 3; i < n; i++) { a += i; @Y }",
      "for (const c of [1, \"2\"]) { g = c; }", "{ let left = 2; do { @Y } while (left-- > 0); }",
      "for (var key in o) { s = key; @Y }",
      "switch (@V) { case 1: @X case \"10\": @X break; default: @X }",
      "try { @X if (@V) throw @N; (@V).x; } catch (e) { console.log(typeof e); } finally { @X }"}},
    {'Y',
     {"g++;", "@X", "@X", "if (@V) break;", "if (@V) continue;",
      "try { if (@V) continue; @Y } finally { g++; }"}},
};

void grow_javascript(std::string& text, std::mt19937& random, char kind, int depth) {
  const auto& rules = javascript_grammar.at(kind);
  std::string_view rule = rules[random() % rules.size()];
  const auto is_leaf = [&] {
    return !rule.contains("@N") && !rule.contains("@V") && !rule.contains("@X");
  };
  while (depth <= 0 && !is_leaf()) rule = rules[random() % rules.size()];
  for (std::size_t at = 0; at < rule.size(); ++at) {
    if (rule[at] == '@') {
      grow_javascript(text, random, rule[++at], depth - 1);
    } else {
      text += rule[at];
    }
  }
}

}  // namespace

std::string random_javascript(unsigned seed) {
  std::mt19937 random(seed);
  std::string text(javascript_opening);
  text += ";\n";
  for (int count = 0; count < 8; ++count) {
    grow_javascript(text, random, 'X', 4);
    text += '\n';
  }
  return text + "console.log(a, b, c, g, s, xs, o, box, kept.map((get) => get()))\n}\nf(5)\n";
}

}  // namespace hitbox::test
