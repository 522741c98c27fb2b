#include "random_programs.hpp"

#include <map>
#include <random>
#include <string_view>
#include <vector>

// Programs are grown from a grammar. In its rules, `$` and a letter stands for: I an int, F a
// float, N either, B a condition, S a string, L a list of ints, D a dict, V any value, a small
// letter for a variable of that kind, X a statement, Y one in a loop, Z one that may raise, and an
// indented block of those after `>`. The first rules of each kind are its leaves.

namespace hitbox::test {
namespace {

struct Productions {
  std::size_t leaf_count = 0;
  std::vector<std::string_view> rules;
};

const std::map<char, Productions>& program_grammar() {
  static const std::map<char, Productions> grammar{
      {'i', {3, {"i", "j", "k"}}},
      {'f', {2, {"x", "y"}}},
      {'l', {2, {"xs", "ys"}}},
      {'c', {6, {"<", "<=", ">", ">=", "==", "!="}}},
      {'n', {8, {"0", "1", "2", "3", "-1", "-2", "5", "17"}}},
      {'I',
       {5,
        {"$i",
         "$i",
         "$n",
         "box.n",
         "LIMIT",
         "($I + $I)",
         "($I - $I)",
         "($I * $I % 97)",
         "($I // ($I or 3))",
         "($I % ($I or -4))",
         "(-$I)",
         "abs($I)",
         "min($I, $I)",
         "max($I, $I, $I)",
         "len($L)",
         "len($S)",
         "sum($L)",
         "($L + [1])[$n % 2 - 1]",
         "($I if $B else $I)",
         "int($F % 50)",
         "round($F % 50)",
         "($I & $I)",
         "($I ^ ~$I)",
         "noisy($I)",
         "twice($I, b=$I)",
         "d.get($I, $I)",
         "box.add($I)",
         "box.half",
         "(Num($I) - $I).n",
         "($I - Num($I)).n",
         "len(Num($I))",
         "spread(*$L, b=$I, **{'c': $I})",
         "sum(upto(Num($I)))",
         "[Num(j) for j in $L].count($I)",
         "($I and $I)",
         "sum(i * $I % 7 for i in $L if $B)",
         "(lambda j, k=$I: $I)($I)",
         "int($B)",
         "max($L, key=lambda k: $I, default=$I)",
         "next((j for j in $L if $B), $I)"}}},
      {'F',
       {5,
        {"$f", "$f", "0.5", "-2.25", "0.1", "($F + $N)", "($N - $F)", "($F * $N % 1000)",
         "($I / ($I or 7))", "($F // 0.7)", "($F % -1.5)", "(($F % 9) ** 2)", "abs($F)",
         "round($F, $n)", "math.sqrt(abs($N))", "math.hypot($N, $N)", "float(min($N, $N))",
         "sum([$F, $F, $N])"}}},
      {'N', {2, {"$I", "$F"}}},
      {'B',
       {3,
        {"$i $c $n",
         "$f $c $i",
         "True",
         "$N $c $N",
         "$N $c $N $c $N",
         "($B and $B)",
         "($B or $B)",
         "(not $B)",
         "($B or $B and $B)",
         "$I in $L",
         "$I not in d",
         "$S $c $S",
         "$L $c $L",
         "bool($V)",
         "any($B for j in $L)",
         "all($B for k in $L)",
         "d.get($I) is None",
         "($I, $S) $c ($I, $S)",
         "Num($I) $c $I",
         "$I $c Num($I) $c $I",
         "(not Num($I))",
         "$I in Num($I)",
         "[Num($I)] $c [$I]"}}},
      {'S',
       {3,
        {"s", "'ab'", "'é→'", "($S + $S)[:9]", "$S[$n:]", "$S[::-1]", "str($V)[:12]",
         "f'{($I):3}|{($F):.2f}'", "'-'.join(str(j) for j in $L)", "('%s' % $I)",
         "$S.replace('a', $S)[:9]", "($S * ($I % 3))"}}},
      {'L',
       {4,
        {"$l[:]", "$l[:]", "[]", "[3, -1, 2]", "[$I, $I]", "($L + $L)[:6]", "$L[$n:$n]",
         "$L[::$n or 1]", "list(range($I % 5))", "[$I for i in $L if $B]", "sorted($L)",
         // CPython 3.14 takes a `k` here for the function's own, if a closure holds that.
         "[$I for j in $L for _ in range(j % 3)][:6]", "sorted($L, key=lambda i: $N, reverse=$B)",
         "list(reversed($L))", "[i - j for i, j in enumerate($L)]", "sorted(set($L) ^ set($L))",
         "[i + k for i, k in zip($L, $L)]", "[*$L, $I][-6:]", "list($D.values())[:6]", "[*Num($I)]",
         "[j.n for j in sorted(map(Num, $L), reverse=$B)]"}}},
      {'D', {1, {"dict(d)", "{$I: $I, $I: $I}", "{i: $I for i in $L}", "($D | $D)"}}},
      {'V', {6, {"$I", "$F", "$B", "$S", "$L", "$D", "($V, $V)", "($V or $V)", "None"}}},
      {'X',
       {19,
        {"$i = $I % 1000",
         "$i += $I % 9",
         "$f = $F",
         "$f -= $N",
         "s = $S",
         "$l = $L",
         "$i, $i = $I % 99, $I % 99",
         "$i = $i = $I % 99",
         "print($V)",
         "print($V, $V)",
         "$l.append($I % 99)",
         "d[$I % 7] = $I % 99",
         "box.n = $I % 99",
         "box.half += $I % 9",
         "$i = i + (i := $I % 99)",
         "if $B and k == 2: raise Stop($I)",
         "$l[$n:$n] = $L[:2]",
         "$i, *$l = [$n] + $L",
         "if $B and i == 2: print($l[$I])",
         "if $B:>X",
         "if $B:>Xelse:>X",
         "if $B:>Xelif $B:>Xelse:>X",
         "for $i in $L[:4]:>Y",
         "for $i in range($n, $I % 5):>Yelse:>X",
         "while box.tick() and $B:>Y",
         "try:>Zexcept Stop:>Xelse:>X",
         "try:>Zexcept (IndexError, Stop):>Xfinally:>X",
         "with box:>Z"}}},
      {'Z', {3, {"$X", "if $B: raise Stop($I)", "print($l[$I])", "$X"}}},
      {'Y',
       {3,
        {"$X", "if $B: break", "if $B: continue", "$X", "$X", "$X", "if $B:>Y", "try:>Yfinally:>Y",
         "with box:>Y"}}},
  };
  return grammar;
}

constexpr std::string_view program_opening = R"(import math
LIMIT = 4
class Box:
    def __init__(self):
        self.n = 1
        self.ticks = 0
    def add(self, k):
        self.n = (self.n + k) % 50
        return self.n
    def tick(self):
        self.ticks += 1
        return self.ticks < 40 and self.ticks % 4
    @property
    def half(self): return self.n // 2
    @half.setter
    def half(self, k): self.n = k * 2 % 99
    def __enter__(self): print('in')
    def __exit__(self, kind, error, trace):
        print('out', kind)
        return True
class Stop(Exception): pass
class Ordered:
    def __eq__(self, o): return self.n == getattr(o, 'n', o)
    def __lt__(self, o): return self.n < getattr(o, 'n', o)
    def __gt__(self, o): return not (self < o or self == o)
    def __le__(self, o): return not self > o
    def __ge__(self, o): return not self < o
class Num(Ordered):
    def __init__(self, n):
        super().__init__()
        self.n = n
    def __sub__(self, k): return Num(self.n - k)
    def __rsub__(self, k): return Num(k - self.n)
    def __len__(self): return self.n % 3
    def __getitem__(self, at): return range(len(self))[at]
def upto(items):
    for item in items: yield item + 1
def spread(a=0, *rest, b, **more): return a + len(rest) - b + more['c']
def noisy(n):
    print('noisy', n)
    return n
def twice(a, b=0):
    return 2 * a - b
def f(i=1, j=-3, k=4, x=1.5, y=-0.3):
    s, xs, ys, d, box = 'hit', [1, 2, 3], [5], {1: 2}, Box()
)";

class ProgramGrower {
 public:
  explicit ProgramGrower(unsigned seed) : random_(seed) {}

  std::string grow() {
    text_ = program_opening;
    for (int count = 0; count < 8; ++count) line('X', 1, 2);
    return text_ +
           "    print(i, j, k, x, y, s, xs, ys, d, box.n)\nif __name__ == '__main__': f()\n";
  }

 private:
  void line(char kind, int indent, int depth) {
    text_.append(4 * static_cast<std::size_t>(indent), ' ');
    expand(kind, indent, depth);
    if (!text_.ends_with('\n')) text_ += '\n';
  }

  void expand(char kind, int indent, int depth) {
    const auto& [leaf_count, rules] = program_grammar().at(kind);
    const std::string_view rule = rules[random_() % (depth > 0 ? rules.size() : leaf_count)];
    const bool is_statement = kind >= 'X' && kind <= 'Z';
    for (std::size_t at = 0; at < rule.size(); ++at) {
      if (rule[at] == '$') {
        const char part = rule[++at];
        const bool is_alias = rule.size() == 2;
        expand(part, indent, is_alias ? depth : is_statement ? 3 : depth - 1);
      } else if (is_statement && rule.substr(at).starts_with(":>")) {
        at += 2;
        text_ += ":\n";
        for (auto count = 1 + random_() % 3; count > 0; --count)
          line(rule[at], indent + 1, depth - 1);
        if (at + 1 < rule.size()) text_.append(4 * static_cast<std::size_t>(indent), ' ');
      } else {
        text_ += rule[at];
      }
    }
  }

  std::mt19937 random_;
  std::string text_;
};

}  // namespace

std::string random_program(unsigned seed) { return ProgramGrower(seed).grow(); }

}  // namespace hitbox::test
