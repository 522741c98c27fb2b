#include <filesystem>
#include <ranges>
#include <string>
#include <vector>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/format.h>

#include "random_java.hpp"
#include "running.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"

namespace hitbox::test {
namespace {

Ran run_java(const std::string& code, const script::MachineOptions& options = {},
             Work slice = unsliced) {
  Ran ran;
  try {
    script::Machine machine(script::Program({"Code.java", code}), nullptr, options);
    machine.start_script();
    while (!machine.run(slice)) ++ran.slices;
    ran.outcome = machine.outcome();
    ran.work = machine.work();
  } catch (const Error& error) {
    ran.outcome.error = error;
  }
  return ran;
}

/// What each class's `main` prints under `java`. It starts just once.
std::vector<std::string> printed_by_java(const std::vector<script::Source>& classes) {
  const TemporaryFolder folder;
  Command compiling{tool("javac"), "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8"};
  std::string calls;
  for (const script::Source& each : classes) {
    compiling.push_back(folder.write(each.file + ".java", each.text));
    calls += fmt::format("{}.main(words); System.out.print('\\f');\n", each.file);
  }
  compiling.push_back(folder.write(
      "All.java", "class All { public static void main(String[] words) {\n" + calls + "} }"));
  const Finished built = run_program(compiling);
  INFO(built.err.substr(0, 2000));
  REQUIRE(built.status == 0);
  const Finished ran =
      run_program({tool("java"), "-Dstdout.encoding=UTF-8", "-cp", folder / "", "All"});
  INFO(ran.err);
  REQUIRE(ran.status == 0);
  return std::views::split(ran.out, '\f') | std::ranges::to<std::vector<std::string>>();
}

/// Whether javac rejects each of these one-line files.
std::vector<bool> rejected_by_javac(const std::vector<std::string>& classes) {
  const TemporaryFolder folder;
  std::string all;
  for (const std::string& each : classes) all += each + '\n';
  const std::string report =
      run_program({tool("javac"), "-J-XX:TieredStopAtLevel=1", "-Xmaxerrs", "9999",
                   "-XDshould-stop.ifError=FLOW", folder.write("All.java", all)})
          .err;
  std::vector<bool> rejected;
  while (rejected.size() < classes.size())
    rejected.push_back(report.contains(fmt::format("All.java:{}: error", rejected.size() + 1)));
  return rejected;
}

struct JavaFault {
  std::string_view members;
  std::string_view words;
};

constexpr auto java_faults = std::to_array<JavaFault>({
    {"int f(double w) { int half = w / 2; return half; }",
     "`w / 2` is of type `double`, but the type `int` is needed here. Its fraction would be lost."},
    {"float speed = 2.5;", "put `f` after the number"},
    {"boolean f(int a, int x, int b) { return a < x < b; }", "Write `a < x && x < b`"},
    {"void f(int x) { if (x = 0) x++; }", "To compare, write `==`"},
    {"void f(int x) { while (x) x--; }", "must be true or false"},
    {"boolean f(int x) { if (x > 0) return true; }", "without giving a value"},
    {"int f() { return 1; int later = 2; }", "can never run"},
    {"int f(boolean z) { int n; if (z) n = 1; return n; }", "`n` may have no value yet"},
    {"void f() { return true; }", "write `boolean` in place of `void`"},
    {"int f() { return; }", "needs a value"},
    {"int f(int speed) { return sped; }", "Did you mean `speed`?"},
    {"int f() { { int inner = 1; } return inner; }", "lasts only to the end of its braces"},
    {"void f(int x) { int x = 1; }", "already declared"},
    {"int x; static int f() { return x; }", "this code is `static`"},
    {"final int n = 1; void f() { n++; }", "is `final`"},
    {"int f(int[] a) { return a.length(); }", "with no brackets"},
    {"int f(String s) { return s.length; }", "`.length()`"},
    {"int f(java.util.ArrayList<Integer> a) { return a[0]; }", "`.get(i)`"},
    {"java.util.ArrayList<int> a;", "Write `Integer`"},
    {"void f(java.util.ArrayList<Double> a) { a.add(1); }", "Cast it first"},
    {"double f(double x) { return sqrt(x); }", "`Math.sqrt`"},
    {"double f(double x) { return x ^ 2; }", "`^` is not a power"},
    {"void g(int a) {} void f() { g(1, 2); }", "`g` takes `(int)`, but is given `(int, int)`"},
    {"void g(int a, long b) {} void g(long a, int b) {} void f() { g(1, 1); }", "could mean"},
    {"void g() {} int f() { return g() + 1; }", "gives no value"},
    {"boolean f(char c) { return c == \"a\"; }", "single quotes"},
    {"string name;", "Did you mean `String`?"},
    {"int big = 3000000000;", "put `L` after it"},
    {"interface I { int g(); } class C implements I {}", "needs a method `int g()`"},
    {"abstract class A {} Object f() { return new A(); }", "no objects of its own"},
    {"class A { A(int x) {} } class B extends A { B() {} }", "`A` takes `(int)`"},
    {"class A { int g() { return 1; } } class B extends A { void g() {} }", "must be `int` too"},
    {"class A {} class B extends A {} B f(A a) { return a; }", "cast with `(B)`"},
    {"void f(int k) { switch (k) { case 1: case 1: } }", "already a `case`"},
    {"void f(double[] a) { for (int n : a) {} }", "write `double` here"},
    {"void f() { throw \"no\"; }", "not an exception"},
});

}  // namespace

TEST_CASE("Java prints what java prints, whether whole, sliced or traced") {
  std::vector<script::Source> classes;
  for (const auto& file : std::filesystem::directory_iterator(source_path("tests/script/java")))
    classes.push_back({file.path().stem().string(), read_file(file.path())});
  REQUIRE(classes.size() >= 3);
  for (unsigned seed = 0; seed < 60; ++seed) {
    const std::string name = fmt::format("Seed{}", seed);
    classes.push_back({name, random_java_class(name, seed)});
  }
  for (const auto& [code, expected] : std::views::zip(classes, printed_by_java(classes))) {
    const Ran plain = run_java(code.text);
    CAPTURE(code.file);
    CHECK(plain.error().empty());
    for (const auto [ours, theirs] : std::views::zip(std::views::split(plain.outcome.output, '\n'),
                                                     std::views::split(expected, '\n')))
      REQUIRE(std::string_view(ours) == std::string_view(theirs));
    CHECK(plain.outcome.output.size() == expected.size());
    for (const Ran& other : {run_java(code.text, {}, 7), run_java(code.text, {.traced = true})}) {
      CHECK(other.outcome.output == plain.outcome.output);
      CHECK(other.work == plain.work);
    }
  }
}

TEST_CASE("Java that javac rejects is rejected here, and only that") {
  std::vector<std::string> classes;
  classes.reserve(java_faults.size());
  for (const JavaFault& fault : java_faults)
    classes.push_back(fmt::format("class C{} {{ {} }}", classes.size(), fault.members));
  for (unsigned seed = 0; seed < 1200; ++seed) {
    classes.push_back(fmt::format("class C{} {{ void f() {{ {} {} }} }}", classes.size(),
                                  random_java_variables(), random_java_statement(seed)));
  }
  const std::vector<bool> rejected = rejected_by_javac(classes);
  CHECK(std::ranges::count(rejected, true) > 300);
  CHECK(std::ranges::count(rejected, false) > 250);
  for (std::size_t at = 0; at < classes.size(); ++at) {
    const std::string error = run_java(classes[at]).error();
    CAPTURE(classes[at].substr(classes[at].size() - std::min<std::size_t>(classes[at].size(), 60)),
            error);
    CHECK(error.starts_with("Code.java:1:") == rejected[at]);
    if (at >= java_faults.size()) continue;
    CHECK(rejected[at]);
    CHECK_THAT(error, Catch::Matchers::ContainsSubstring(std::string(java_faults.at(at).words)));
  }
}

TEST_CASE("an exception that Java's code does not catch has its place and its cause") {
  CHECK(run_java("int[] a = new int[3];\nint x = a[-1];").error() ==
        "Code.java:2:9: This array has no item -1: its indexes go from 0 to 2. Java calls this an "
        "`ArrayIndexOutOfBoundsException`.");
  CHECK(run_java("int n = 0;\ntry { n = 1 / n; } catch (NullPointerException e) {}")
            .error()
            .starts_with("Code.java:2:11: A whole number cannot be divided by zero."));
  CHECK(run_java("\nthrow new IllegalStateException(\"stuck\");").error() ==
        "Code.java:2:1: IllegalStateException: stuck");
  CHECK(run_java("class B { int x; }\nB b;\nint x = b.x;")
            .error()
            .starts_with("Code.java:3:9: This is null, so it has no `x`."));
  CHECK(run_java("try { while (true) {} } catch (Throwable e) {}").outcome.hit_limit);
}

}  // namespace hitbox::test
