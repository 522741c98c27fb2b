#include "views/braced/library.hpp"

#include <algorithm>
#include <array>

namespace hitbox::views {
namespace {

constexpr auto routines = std::to_array<Routine>({
    {"math.inf", "", 'f', {"Infinity", "infinity", "Double.POSITIVE_INFINITY"}},
    {"math.pi", "", 'f', {"Math.PI", "std::acos(-1.0)", "Math.PI"}},
    {"math.sqrt", "n", 'f', {"Math.sqrt($0)", "std::sqrt($0)", "Math.sqrt($0)"}},
    {"math.sin", "n", 'f', {"Math.sin($0)", "std::sin($0)", "Math.sin($0)"}},
    {"math.cos", "n", 'f', {"Math.cos($0)", "std::cos($0)", "Math.cos($0)"}},
    {"math.fabs", "n", 'f', {"Math.abs($0)", "std::fabs($0)", "Math.abs((double) @0)"}},
    {"math.atan2", "nn", 'f', {"Math.atan2($0, $1)", "std::atan2($0, $1)", "Math.atan2($0, $1)"}},
    {"math.hypot", "nn", 'f', {"Math.hypot($0, $1)", "std::hypot($0, $1)", "Math.hypot($0, $1)"}},
    {"math.pow", "nn", 'f', {"Math.pow($0, $1)", "std::pow($0, $1)", "Math.pow($0, $1)"}},
    {"math.floor", "n", 'i', {"Math.floor($0)", "int(std::floor($0))", "(int) Math.floor($0)"}},
    {"math.ceil", "n", 'i', {"Math.ceil($0)", "int(std::ceil($0))", "(int) Math.ceil($0)"}},
    {"pow", "nn", 'f', {"Math.pow($0, $1)", "std::pow($0, $1)", "Math.pow($0, $1)"}},
    {"abs", "n", 'n', {"Math.abs($0)", "std::abs($0)", "Math.abs($0)"}},
    {"int", "n", 'i', {"Math.trunc($0)", "int($0)", "(int) @0"}},
    {"int", "b", 'i', {"Number($0)", "int($0)", "(@0 ? 1 : 0)"}},
    {"float", "n", 'f', {"@0", "double($0)", "(double) @0"}},
    {"str", "i", 't', {"String($0)", "std::to_string($0)", "String.valueOf($0)"}},
    {"round", "n", 'i', {"round_even($0)", "int(std::nearbyint($0))", "(int) Math.rint($0)"}},
    {"dist", "ffff", 'f', {"dist($0, $1, $2, $3)", "dist($0, $1, $2, $3)", "dist($0, $1, $2, $3)"}},
    {"constrain",
     "iii",
     'i',
     {"constrain($0, $1, $2)", "constrain($0, $1, $2)", "(int) constrain($0, $1, $2)"}},
    {"constrain",
     "nnn",
     'n',
     {"constrain($0, $1, $2)", "constrain($0, $1, $2)", "constrain($0, $1, $2)"}},
    {"min", "nn", 'n', {"Math.min($0, $1)", "std::min($0, $1)", "Math.min($0, $1)"}},
    {"max", "nn", 'n', {"Math.max($0, $1)", "std::max($0, $1)", "Math.max($0, $1)"}},
    {"min",
     "nnn",
     'n',
     {"Math.min($0, $1, $2)", "std::min({$0, $1, $2})", "Math.min(Math.min($0, $1), $2)"}},
    {"max",
     "nnn",
     'n',
     {"Math.max($0, $1, $2)", "std::max({$0, $1, $2})", "Math.max(Math.max($0, $1), $2)"}},
    {"min",
     "nnnn",
     'n',
     {"Math.min($0, $1, $2, $3)", "std::min({$0, $1, $2, $3})",
      "Math.min(Math.min($0, $1), Math.min($2, $3))"}},
    {"max",
     "nnnn",
     'n',
     {"Math.max($0, $1, $2, $3)", "std::max({$0, $1, $2, $3})",
      "Math.max(Math.max($0, $1), Math.max($2, $3))"}},
    {"min", "N", 'e', {"Math.min(...$0)", "min_of($0)", "Collections.min($0)"}},
    {"max", "N", 'e', {"Math.max(...$0)", "max_of($0)", "Collections.max($0)"}},
    {"sum", "r", 'i', {"sum_of($0)", "sum_of($0)", "(int) sum_of($0)"}},
    {"sum", "N", 'e', {"sum_of($0)", "sum_of($0)", "sum_of($0)"}},
    {"any", "B", 'b', {"@0.includes(true)", "has_item($0, true)", "@0.contains(true)"}},
    {"all", "B", 'b', {"@0.every(Boolean)", "(!has_item($0, false))", "(!@0.contains(false))"}},
    {"len", "L", 'i', {"@0.length", "int(@0.size())", "@0.size()"}},
    {"len", "D", 'i', {"@0.size", "int(@0.size())", "@0.size()"}},
    {"len", "S", 'i', {"@0.size", "int(@0.size())", "@0.size()"}},
    {"range", "n", 'r', {"range(0, $0)", "range(0, $0)", "range(0, $0)"}},
    {"range", "nn", 'r', {"range($0, $1)", "range($0, $1)", "range($0, $1)"}},
    {"list", "L", 'l', {"[...$0]", "std::vector($0)", "new ArrayList<>($0)"}},
    {"reversed", "L", 'l', {"[...$0].reverse()", "reversed($0)", "reversed($0)"}},
    {"sorted", "N", 'l', {"sorted($0)", "sorted($0)", "sorted($0)"}},
    {"sorted", "LK", 'l', {"sorted_by($0, $1)", "sorted_by($0, $1)", "sorted_by($0, $1)"}},
    {"min", "LK", 'e', {"sorted_by($0, $1)[0]", "min_by($0, $1)", "sorted_by($0, $1).get(0)"}},
    {"max", "LK", 'e', {"max_by($0, $1)", "max_by($0, $1)", "max_by($0, $1)"}},
    {"del", "Li", '-', {"pop_at($0, $1)", "pop_at($0, $1)", "pop_at($0, $1)"}, true},
    {"del", "De", '-', {"@0.delete($1)", "@0.erase($1)", "@0.remove($1)"}, true},
    {"in", "Ls", 'b', {"@0.includes($1)", "has_item($0, $1)", "@0.contains($1)"}},
    {"in", "Le", 'b', {"has_item($0, $1)", "has_item($0, $1)", "has_item($0, $1)"}},
    {"in", "De", 'b', {"@0.has($1)", "@0.count($1)", "@0.containsKey($1)"}},
    {"in", "Se", 'b', {"@0.has($1)", "@0.count($1)", "@0.contains($1)"}},
    {".copy", "L", 'l', {"[...$0]", "std::vector($0)", "new ArrayList<>($0)"}},
    {".append", "Le", '-', {"@0.push($1)", "@0.push_back($1)", "@0.add($1)"}, true},
    {".extend", "Ll", '-', {"@0.push(...$1)", "add_all($0, $1)", "@0.addAll($1)"}, true},
    {".remove", "Lo", '-', {"remove_item($0, $1)", "remove_item($0, $1)", "@0.remove($1)"}, true},
    {".remove",
     "Le",
     '-',
     {"remove_item($0, $1)", "remove_item($0, $1)", "remove_item($0, $1)"},
     true},
    {".pop", "L", 'e', {"@0.pop()", "pop_at($0, -1)", "pop_at($0, -1)"}, true},
    {".pop", "Li", 'e', {"pop_at($0, $1)", "pop_at($0, $1)", "pop_at($0, $1)"}, true},
    {".reverse",
     "L",
     '-',
     {"@0.reverse()", "std::reverse(@0.begin(), @0.end())", "Collections.reverse($0)"},
     true},
    {".sort",
     "N",
     '-',
     {"sort_by($0, Number)", "std::sort(@0.begin(), @0.end())", "Collections.sort($0)"},
     true},
    {".sort", "LK", '-', {"sort_by($0, $1)", "sort_by($0, $1)", "sort_by($0, $1)"}, true},
    {".clear", "L", '-', {"@0.splice(0)", "@0.clear()", "@0.clear()"}, true},
    {".add", "Se", '-', {"@0.add($1)", "@0.insert($1)", "@0.add($1)"}, true},
    {".discard", "Se", '-', {"@0.delete($1)", "@0.erase($1)", "@0.remove($1)"}, true},
    {".get",
     "Dev",
     'v',
     {"value_or($0, $1, $2)", "value_or($0, $1, $2)", "@0.getOrDefault($1, $2)"}},
    {".setdefault",
     "Dev",
     'v',
     {"set_default($0, $1, $2)", "set_default($0, $1, $2)", "set_default($0, $1, $2)"},
     true},
});

bool fits_letter(char letter, const Type& type) {
  using enum Type::Kind;
  switch (letter) {
    case 'i': return type.is(Int);
    case 'f':
    case 'n': return type.is_number();
    case 'b': return type.is(Bool);
    case 'l':
    case 'L': return type.is(List);
    case 'N': return type.is(List) && type.item().is_number();
    case 'B': return type.is(List) && type.item().is(Bool);
    case 'r': return type.is(List) && type.item().is(Int);
    case 'o': return type.is(Body);
    case 'D': return type.is(Dict);
    case 'S': return type.is(Set);
    case 's': return type.is_scalar() || type.is(Body);
    default: return true;
  }
}

}  // namespace

bool is_routine(std::string_view name) {
  return std::ranges::contains(routines, name, &Routine::name);
}

const Routine* find_routine(std::string_view name, std::span<const Type> arguments) {
  const auto found = std::ranges::find_if(routines, [&](const Routine& routine) {
    return routine.name == name && std::ranges::equal(routine.takes, arguments, fits_letter);
  });
  return found == routines.end() ? nullptr : &*found;
}

Type type_for_letter(char letter, std::span<const Type> arguments) {
  using enum Type::Kind;
  switch (letter) {
    case 'i': return {Int};
    case 'f': return {Float};
    case 'b': return {Bool};
    case 't': return {Text};
    case '-': return {None};
    case 'r': return list_of({Int});
    case 'n': return std::ranges::fold_left(arguments, Type{}, joined);
    case 'o':
    case 's':
    case 'e': return arguments.front().item();
    case 'v': return arguments.front().parts.back();
    default: return arguments.front();
  }
}

}  // namespace hitbox::views
