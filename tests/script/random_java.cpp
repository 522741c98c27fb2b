#include "random_java.hpp"

#include <array>
#include <random>
#include <string_view>

#include <fmt/format.h>

namespace hitbox::test {
namespace {

/// Each has a variable that is its first letter; a boolean's is `z`.
constexpr std::array<std::string_view, 7> java_number_types{"byte", "short", "char",  "int",
                                                            "long", "float", "double"};

class JavaWriter {
 public:
  explicit JavaWriter(unsigned seed) : random_(seed) {}

  std::string statement(int depth) {
    const std::string_view type = java_number_types.at(below(7));
    const char name = type.front();
    switch (below(depth > 0 ? 9 : 5)) {
      case 0: return fmt::format("{} = ({}) {};", name, type, number(3));
      case 1: return fmt::format("{} {}= {};", name, one_of({"+", "-", "*"}), number(2));
      case 2:
        return fmt::format("{} {}= {};", one_of({"b", "c", "i", "l", "a[i & 3]"}),
                           one_of({">>", ">>>", "<<", "^", "|"}), whole(2));
      case 3: return fmt::format("z = {};", truth(2));
      case 4: return fmt::format("System.out.println(+{} + \" \" + +{});", number(3), whole(3));
      case 5:
        return fmt::format("if ({}) {{ {} }} else {}", truth(2), statement(depth - 1),
                           statement(0));
      case 6:
        return fmt::format("for (int k{0} = 0; k{0} < 3; k{0}++) {{ {1} if ({2}) {3}; {4} }}",
                           depth, statement(depth - 1), truth(1), one_of({"break", "continue"}),
                           statement(0));
      case 7:
        return fmt::format("switch (i & 3) {{ case 0: {} case 1: {} break; default: {} }}",
                           statement(0), statement(0), statement(0));
      default:
        return fmt::format(
            "try {{ i = a[(int) {} % 6] / ({} & 1) > 0 ? 1 : i; }} catch (RuntimeException e{}) {{ "
            "System.out.println(e{}.getClass().getSimpleName()); }}",
            whole(1), whole(1), depth, depth);
    }
  }

  std::string any_statement() {
    const std::string_view type =
        one_of({"byte", "char", "int", "long", "float", "double", "boolean", "String", "Object",
                "Integer", "Double", "int[]"});
    switch (below(5)) {
      case 0:
        return fmt::format("{} {}= {};", variable(), one_of({"", "+", "-", "&"}), anything(1));
      case 1: return fmt::format("if ({}) i = 1;", anything(1));
      case 2: return fmt::format("Object made = ({}) ({});", type, anything(0));
      default: return fmt::format("{} made = {};", type, anything(below(2)));
    }
  }

 private:
  unsigned below(unsigned count) { return random_() % count; }
  std::string_view one_of(std::initializer_list<std::string_view> words) {
    return words.begin()[below(static_cast<unsigned>(words.size()))];
  }

  std::string whole(int depth) {
    switch (below(depth > 0 ? 9 : 2)) {
      case 0: return std::string(one_of({"b", "s", "c", "i", "l", "a[1]", "i++", "(--l)"}));
      case 1:
        return std::string(one_of(
            {"0", "1", "7", "(-3)", "2147483647", "0x80000000", "4000000000L", "'A'", "65536"}));
      case 2:
        return fmt::format("({} {} ({} | 1))", whole(depth - 1), one_of({"/", "%"}),
                           whole(depth - 1));
      case 3: return fmt::format("(({}) {})", java_number_types.at(below(5)), number(depth - 1));
      case 4: return fmt::format("({}{})", one_of({"- ", "~"}), whole(depth - 1));
      case 5:
        return fmt::format("Math.{}({}, {})", one_of({"min", "max"}), whole(depth - 1),
                           whole(depth - 1));
      default:
        return fmt::format("({} {} {})", whole(depth - 1),
                           one_of({"+", "-", "*", "&", "|", "^", "<<", ">>", ">>>"}),
                           whole(depth - 1));
    }
  }

  std::string number(int depth) {
    switch (below(depth > 0 ? 9 : 3)) {
      case 0: return whole(depth);
      case 1: return std::string(one_of({"f", "d"}));
      case 2: return std::string(one_of({"0.1", "2.5f", "0.0", "1e10", "3.3e-5f", "16777217"}));
      case 3:
        return fmt::format("({} ? {} : {})", truth(depth - 1), number(depth - 1),
                           number(depth - 1));
      case 4:
        return fmt::format("Math.{}({})", one_of({"abs", "round", "floor", "sqrt"}),
                           number(depth - 1));
      case 5: return fmt::format("(({}) {})", one_of({"float", "double"}), number(depth - 1));
      default:
        return fmt::format("({} {} {})", number(depth - 1),
                           one_of({"+", "-", "*", "* 1f /", "* 1.0 %"}), number(depth - 1));
    }
  }

  std::string truth(int depth) {
    if (depth > 0 && below(3) == 0)
      return fmt::format("({} {} !{})", truth(depth - 1), one_of({"&&", "||", "^", "=="}),
                         truth(depth - 1));
    return below(5) == 0 ? "z"
                         : fmt::format("({} {} {})", number(depth),
                                       one_of({"<", "<=", "==", "!=", ">"}), number(depth));
  }

  std::string_view variable() {
    return one_of({"b", "c", "i", "l", "f", "d", "z", "text", "boxed", "a", "a[0]"});
  }

  std::string anything(unsigned depth) {
    if (depth == 0)
      return std::string(below(3) > 0
                             ? variable()
                             : one_of({"1", "300", "1.5", "2f", "'x'", "null", "true", "\"s\""}));
    switch (below(6)) {
      case 0: return fmt::format("{}{}", one_of({"!", "-", "~"}), anything(0));
      case 1: return fmt::format("Math.{}({})", one_of({"abs", "round", "sqrt"}), anything(0));
      case 2: return fmt::format("a[{}]", anything(0));
      default:
        return fmt::format("{} {} {}", anything(0), one_of({"+", "/", "<", "==", "&&", "&", "<<"}),
                           anything(0));
    }
  }

  std::mt19937 random_;
};

}  // namespace

std::string random_java_variables() {
  return "byte b = 100; short s = -300; char c = 'm'; int i = 7; long l = 1L << 40; float f = "
         "0.3f; "
         "double d = 3; boolean z = true; int[] a = {5, -6, 7, 8}; String text = \"t\"; Integer "
         "boxed = 4;";
}

std::string random_java_class(const std::string& name, unsigned seed) {
  JavaWriter writer(seed);
  std::string text = fmt::format("class {} {{\npublic static void main(String[] words) {{\n{}\n",
                                 name, random_java_variables());
  for (int count = 0; count < 25; ++count) {
    text += writer.statement(2) + '\n';
    text +=
        R"(System.out.println(b + " " + s + " " + (int) c + " " + i + " " + l + " " + f + " " + d + z + a[1]);)"
        "\n";
  }
  return text + "}\n}\n";
}

std::string random_java_statement(unsigned seed) { return JavaWriter(seed).any_statement(); }

}  // namespace hitbox::test
