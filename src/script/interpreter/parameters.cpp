#include "script/interpreter/parameters.hpp"

#include <algorithm>

#include "base/items.hpp"
#include "base/words.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/table.hpp"

namespace hitbox::script {
namespace {

[[noreturn]] void fail_too_many(const FunctionInfo& info, const Code& code, std::size_t given) {
  if (!info.owner.empty() && !code.starts_with_self()) {
    fail("`{}` is a method, so its first parameter must be `self`. Add it to its `def`.",
         info.name);
  }
  const int hidden = code.starts_with_self() && code.positional_count > 0 ? 1 : 0;
  fail("`{}` takes {}{}, but is given {}.", info.name,
       counted(code.positional_count - hidden, "argument"), hidden != 0 ? " besides `self`" : "",
       given - hidden);
}

[[noreturn]] void fail_too_few(const FunctionInfo& info, const Code& code, const std::string& name,
                               const Value& first) {
  if (code.starts_with_self() && !first.is(Type::Instance)) {
    fail("`{0}` is a method, so it is called on an object, as in `self.{0}(...)`.", info.name);
  }
  fail("`{}` needs a value for `{}`. Add it to this call.", info.name, name);
}

bool takes_name(const Code& code, std::size_t parameter) {
  const bool is_rest = (code.has_rest && parameter == code.positional_count) ||
                       (code.has_named_rest && parameter + 1 == code.parameter_count);
  return parameter >= code.by_position_count && !is_rest;
}

/// Moves the arguments that have keywords to their parameters, and leaves the rest of those from
/// `given` on unset.
void place_named(Runtime& runtime, const Code& code, const Arguments& arguments,
                 std::size_t given) {
  const std::string& function = runtime.program.functions[code.function].name;
  const auto names = std::span(code.variables).first(code.parameter_count);
  Value* const parameters = arguments.positional.data();
  // They wait beyond both the arguments and the parameters.
  const std::span<Value> named(parameters + names.size() + arguments.size(),
                               arguments.keywords.size());
  for (std::size_t index = named.size(); index-- > 0;)
    copy_value(named[index], arguments.keyword_value(index));
  runtime.charge(std::uint64_t{named.size()} * (16 + names.size()));
  std::fill(parameters + given, parameters + names.size(), Value{});
  Table* const others = code.has_named_rest ? &runtime.heap.make<Table>(Type::Dict) : nullptr;
  if (others != nullptr) parameters[names.size() - 1] = Value::of(others);
  for (std::size_t index = 0; index < named.size(); ++index) {
    const std::string& keyword = arguments.keywords[index];
    const auto position = find_index(names, keyword);
    if (position && takes_name(code, *position)) {
      Value& parameter = parameters[*position];
      if (parameter.is_set()) fail("`{}` is given `{}` twice. Remove one.", function, keyword);
      copy_value(parameter, named[index]);
    } else if (others != nullptr) {
      put(runtime, *others, runtime.string(keyword), named[index]);
    } else {
      fail("`{}` has no parameter called `{}`.{}", function, keyword, suggestion(keyword, names));
    }
  }
}

/// JavaScript drops what is over, and has `undefined` for what is lacking.
void bind_loosely(Runtime& runtime, const Code& code, const Arguments& arguments) {
  if (!arguments.keywords.empty()) fail("a JavaScript function takes no arguments by name.");
  const std::size_t given = std::min<std::size_t>(arguments.size(), code.positional_count);
  Value* const parameters = arguments.positional.data();
  if (code.has_rest) {
    parameters[code.positional_count] =
        Value::of(&runtime.sequence(Type::List, arguments.positional.subspan(given)));
  }
  std::fill(parameters + given, parameters + code.positional_count, Value::undefined());
}

}  // namespace

void bind_parameters(Runtime& runtime, const Closure& function, const Arguments& arguments) {
  const Code& code = *function.code;
  const FunctionInfo& info = runtime.program.functions[code.function];
  const std::size_t given = std::min<std::size_t>(arguments.size(), code.positional_count);
  if (code.language == syntax::Language::JavaScript) return bind_loosely(runtime, code, arguments);
  if (given < arguments.size() && !code.has_rest) fail_too_many(info, code, arguments.size());
  runtime.charge(8);
  const Value rest = code.has_rest ? runtime.tuple(arguments.positional.subspan(given)) : Value{};
  const bool has_named = !arguments.keywords.empty() || code.exact_count != code.parameter_count;
  if (has_named) place_named(runtime, code, arguments, given);
  Value* const parameters = arguments.positional.data();
  if (code.has_rest) parameters[code.positional_count] = rest;
  for (std::size_t index = given; index < code.parameter_count; ++index) {
    if (has_named && parameters[index].is_set()) continue;
    if (code.defaults[index] < 0)
      fail_too_few(info, code, code.variables[index], index > 0 ? parameters[0] : Value{});
    copy_value(parameters[index], function.items[code.defaults[index]]);
  }
}

}  // namespace hitbox::script
