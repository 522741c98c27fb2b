#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/items.hpp"
#include "views/phrase.hpp"

// All that sets one language with braces apart from another. A new one is a row of `dialects`, a
// column of `idioms` and of the routines in library.cpp, and a prelude. Elsewhere the code asks
// for a trait, and spells out only what just one dialect says so far, such as `auto&`.

namespace hitbox::views {

struct Dialect {
  Language language{};
  std::size_t column = 0;  ///< In the tables of patterns.
  std::string_view prelude;
  std::string_view extension;
  std::int64_t largest_int = 0;
  bool has_types = false;      ///< Code names them, ints divide as ints, and values are converted.
  bool copies = false;         ///< A list is a value, where Python's is shared by all that name it.
  bool has_pointers = false;   ///< A body is a reference as a parameter, and else a pointer.
  bool has_accessors = false;  ///< Edges and centres are reached through functions.
  bool has_optionals = false;  ///< What may be None is wrapped, unless it is a body.
  bool has_templates = false;  ///< Text has fields between backticks. Otherwise parts are joined.
  bool reads_downward = false;  ///< A name must be declared above its first use.
  bool has_free_order = false;  ///< Operands may be worked out in any order.
  bool has_arrays =
      false;  ///< A tuple, and a sprite's pixels, are arrays, which cannot be unpacked.
  bool has_boxes = false;       ///< A number in a list is an object, of exactly the list's type.
  bool has_camel_case = false;  ///< In the names of accessors.
  bool is_strict = false;  ///< Bools are no numbers, locals are not hidden, and every line can run.
  std::string_view reserved;  ///< Words, separated by spaces.
};

constexpr auto dialects = std::to_array<Dialect>({
    {.language = Language::JavaScript,
     .column = 0,
     .prelude = "assets/views/javascript.txt",
     .extension = ".js",
     .largest_int = std::int64_t{1} << 53,
     .has_templates = true,
     .reserved =
         "arguments case catch const debugger default delete do enum eval export extends false "
         "function implements instanceof interface let new null package private protected public "
         "static super switch this throw true typeof undefined var void Array Boolean Infinity Map "
         "Math NaN Number Set String console"},
    {.language = Language::Cpp,
     .column = 1,
     .prelude = "assets/views/cpp.txt",
     .extension = ".cpp",
     .largest_int = INT32_MAX,
     .has_types = true,
     .copies = true,
     .has_pointers = true,
     .has_accessors = true,
     .has_optionals = true,
     .reads_downward = true,
     .has_free_order = true,
     .reserved =
         "alignas alignof asm auto bitand bitor case catch char compl concept const constexpr "
         "decltype default delete do double enum errno explicit export extern false friend goto "
         "inline long main mutable namespace new noexcept nullptr operator private protected "
         "public register requires short signed sizeof static std stdin stdout struct switch "
         "template this throw true typedef typeid typename union unsigned using virtual void "
         "volatile xor bool float int infinity EOF INFINITY NAN NULL"},
    {.language = Language::Java,
     .column = 2,
     .prelude = "assets/views/java.txt",
     .extension = ".java",
     .largest_int = INT32_MAX,
     .has_types = true,
     .has_accessors = true,
     .has_arrays = true,
     .has_boxes = true,
     .has_camel_case = true,
     .is_strict = true,
     .reserved =
         "_ abstract boolean byte case catch char const default do double enum extends false final "
         "float goto implements instanceof int interface long native new null package private "
         "protected public short static strictfp super switch synchronized this throw throws "
         "transient true void volatile clone finalize notify wait Arrays ArrayList Collections "
         "Double HashMap HashSet Integer List Math Object Objects Rule String System"},
});

/// Null for a language without braces.
constexpr const Dialect* dialect_of(Language language) {
  return find_item(dialects, language, &Dialect::language);
}

/// One for each dialect, for `fill`. A pattern need not use every part, and is empty where the
/// dialect has no such thing.
using Patterns = std::array<std::string_view, dialects.size()>;

struct IdiomRow {
  std::string_view name;
  Patterns patterns;
  Binding binding = Binding::Tight;
};

constexpr auto idioms = std::to_array<IdiomRow>({
    {"infinity", {"Infinity", "infinity", "Double.POSITIVE_INFINITY"}},
    {"minus infinity", {"-Infinity", "-infinity", "Double.NEGATIVE_INFINITY"}, Binding::Sign},
    {"none", {"null", "std::nullopt", "null"}},
    {"no body", {"null", "nullptr", "null"}},
    {"own field", {"this.$0", "this->$0", "this.$0"}},
    {"method call", {"this.$0($1)", "this->$0($1)", "this.$0($1)"}},
    // Inside a C++ class, a method would hide a plain function of the same name.
    {"call from a method", {"$0($1)", "::$0($1)", "$0($1)"}},
    {"floor", {"Math.floor($0)", "std::floor($0)", "Math.floor($0)"}},
    {"equals", {"===", "==", "=="}},
    {"differs from", {"!==", "!=", "!="}},
    {"is", {"@0 === $1", "@0 == $1", "@0 == $1"}, Binding::Comparison},
    {"is not", {"@0 !== $1", "@0 != $1", "@0 != $1"}, Binding::Comparison},

    {"list", {"[$0]", "{$0}", "new ArrayList<>(List.of($0))"}},
    {"dict entry", {"[$0, $1]", "{$0, $1}", "Map.entry($0, $1)"}},
    {"copy of list", {"[...$0]", "std::vector($0)", "new ArrayList<>($0)"}},
    {"joined lists", {"@0.concat($1)", "joined($0, $1)", "joined($0, $1)"}},
    {"list of type, count, item",
     {"Array($1).fill($2)", "$0($1, $2)", "new $0(Collections.nCopies($1, $2))"}},
    {"item from either end", {"@0.at($1)", "item_at($0, $1)", "item_at($0, $1)"}},
    {"last item", {"@0.at($1)", "@0.back()", "item_at($0, $1)"}},
    {"first of pair", {"@0[$1]", "@0.first", "@0[$1]"}},
    {"second of pair", {"@0[$1]", "@0.second", "@0[$1]"}},
    {"item of tuple", {"@0[$1]", "std::get<$1>($0)", "@0[$1]"}},
    {"value for key", {"@0.get($1)", "@0.at($1)", "@0.get($1)"}},
    // The dict, the key, the value, and the first two as `dict[key]`.
    {"store for key", {"@0.set($1, $2)", "$3 = $2", "@0.put($1, $2)"}},
    {"store from either end", {"set_at($0, $1, $2)", "$3 = $2", "set_at($0, $1, $2)"}},
    {"filter", {"@0.filter($1)", "filtered($0, $1)", "filtered($0, $1)"}},
    {"map", {"@0.map($1)", "mapped($0, $1)", "mapped($0, $1)"}},
    {"all", {"@0.every($1)", "all_of($0, $1)", "all_of($0, $1)"}},
    {"any", {"@0.some($1)", "any_of($0, $1)", "any_of($0, $1)"}},
    // These three take the type, the parameter and the result.
    {"lambda", {"($1) => $2", "[]($0 $1) { return $2; }", "$1 -> $2"}},
    {"closure", {"($1) => $2", "[&]($0 $1) { return $2; }", "$1 -> $2"}},
    {"unpacking lambda", {"([$1]) => $2", "[&](auto $0) { auto [$1] = $0; return $2; }", ""}},

    // Declarations take the type and the name.
    {"variable", {"let $1", "$0 $1", "$0 $1"}},
    {"unchanged variable", {"const $1", "$0 $1", "$0 $1"}},
    {"constant", {"const $1", "const $0 $1", "final $0 $1"}},
    {"variables", {"let [$0]", "auto [$0]", ""}},
    {"unchanged variables", {"const [$0]", "auto [$0]", ""}},
    {"unpack", {"[$0] = $1", "std::tie($0) = $1", ""}},
    {"counter", {"let $0 = $1", "int $0 = $1", "int $0 = $1"}},
    {"for each", {"for ($0 of $1) {", "for ($0 : $1) {", "for ($0 : $1) {"}},
    {"assert", {"console.assert($0)", "assert(($0))", "assert $0"}},
    {"function", {"function $1", "$0 $1", "$0 $1"}},
    {"method", {"$1", "$0 $1", "$0 $1"}},
    {"constructor", {"constructor", "$0", "$0"}},
    {"class", {"class $0 {", "struct $0 {", "class $0 {"}},
    {"end of class", {"}", "};", "}"}},

    {"holder of functions", {"", "", "class Rule {"}},
    {"field", {"", "$0{};", "$0;"}},
    {"guard", {"as_body($0);", "", ""}},

    {"bool", {"", "bool", "boolean"}},
    {"text", {"", "std::string", "String"}},
    {"body", {"", "$0*", "$0"}},
    {"list type", {"", "std::vector<$0>", "ArrayList<$0>"}},
    {"dict type", {"", "std::map<$0>", "HashMap<$0>"}},
    {"set type", {"", "std::set<$0>", "HashSet<$0>"}},
    {"optional type", {"", "std::optional<$0>", "$0"}},
    // The type and the value.
    {"cast", {"", "$0($1)", "($0) @1"}, Binding::Sign},
    // The type and the items.
    {"typed list", {"", "$0{$1}", "new $0(List.of($1))"}},
    {"typed dict", {"", "$0{$1}", "new $0(Map.ofEntries($1))"}},
    {"empty", {"", "$0{}", "new $0()"}},
    {"numbers to loop over", {"", "{$1}", "new $0[] {$1}"}},

    {"item", {"@0[$1]", "@0[$1]", "@0.get($1)"}},
    {"store item", {"$3 = $2", "$3 = $2", "@0.set($1, $2)"}},
    {"length", {"@0.length", "int(@0.size())", "@0.size()"}},
    {"is empty", {"", "@0.empty()", "@0.isEmpty()"}},
    {"same items", {"same($0, $1)", "", "same($0, $1)"}},
    {"whole quotient", {"floor_div($0, $1)", "floor_div($0, $1)", "Math.floorDiv($0, $1)"}},
    {"whole remainder", {"floor_mod($0, $1)", "floor_mod($0, $1)", "Math.floorMod($0, $1)"}},
    {"power", {"", "std::pow($0, $1)", "Math.pow($0, $1)"}},
    {"number as text", {"", "std::to_string($0)", "@0"}},
    {"print", {"console.log($0)", R"(std::cout << $0 << "\n")", "System.out.println($0)"}},
    {"then print", {", ", " << ", " + "}},

    // Sentences for the reader.
    {"note on changing a list",
     {"",
      "This loop changes the length of its own list. In C++, a for (item : list) loop could "
      "crash, so this view counts through the list, as Python does.",
      "This loop changes the length of its own list. In Java, a for (item : list) loop would "
      "throw an exception, so this view counts through the list, as Python does."}},
    {"too large",
     {"is too large for JavaScript to hold exactly", "is too large for an int",
      "is too large for an int"}},
    {"note on negative indexes",
     {"In Python a negative index counts back from the end. In JavaScript, plain [i] would "
      "give undefined, so this view uses at() to do as Python does.",
      "In Python a negative index counts back from the end. In C++, plain [i] would reach "
      "outside the vector and could crash, so this view uses item_at() to do as Python does.",
      "In Python a negative index counts back from the end. In Java it would throw an "
      "exception, so this view uses item_at() to do as Python does."}},
});

/// A row of `idioms`, by its name. One that is not there does not compile.
struct Idiom {
  // NOLINTNEXTLINE(google-explicit-constructor): a call names its row with a literal.
  consteval Idiom(const char* name) : row(*std::ranges::find(idioms, name, &IdiomRow::name)) {}

  IdiomRow row;
};

/// Whether a program's own name must change, because the language or the prelude has it.
bool is_reserved_in(const Dialect& dialect, std::string_view name);

struct Prelude {
  std::string bodies;  ///< With any headers.
  std::string helpers;
};

/// What a dialect needs besides these lines of a rule. `shapes` are bodies to add regardless.
Prelude prelude_for(const Dialect& dialect, const std::vector<Line>& lines,
                    const std::vector<std::string>& shapes);

}  // namespace hitbox::views
