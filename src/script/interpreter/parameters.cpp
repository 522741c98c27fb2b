#include "script/interpreter/parameters.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "script/runtime/faults.hpp"

namespace hitbox::script {
namespace {

[[noreturn]] void fail_too_many(const FunctionInfo& info, const Code& code, std::size_t given) {
  if (!info.owner.empty() && !code.starts_with_self()) {
    fail("`{}` is a method, so its first parameter must be `self`. Add it to its `def`.",
         info.name);
  }
  const int hidden = code.starts_with_self() ? 1 : 0;
  fail("`{}` takes {}{}, but is given {}.", info.name,
       counted(code.parameter_count - hidden, "argument"), hidden != 0 ? " besides `self`" : "",
       given - hidden);
}

[[noreturn]] void fail_too_few(const FunctionInfo& info, const Code& code, const std::string& name,
                               const Value& first) {
  if (code.starts_with_self() && !first.is(Type::Instance)) {
    fail("`{0}` is a method, so it is called on an object, as in `self.{0}(...)`.", info.name);
  }
  fail("`{}` needs a value for `{}`. Add it to this call.", info.name, name);
}

}  // namespace

void bind_parameters(Runtime& runtime, const Closure& function, const Arguments& arguments) {
  const Code& code = *function.code;
  const FunctionInfo& info = runtime.program.functions[code.function];
  if (arguments.size() > code.parameter_count) fail_too_many(info, code, arguments.size());
  const auto names = std::span(code.variables).first(code.parameter_count);
  const std::span<Value> parameters(arguments.positional.data(), code.parameter_count);
  // Those with keywords wait beyond both the arguments and the parameters.
  const std::span<Value> named(parameters.data() + parameters.size() + arguments.size(),
                               arguments.keywords.size());
  for (std::size_t index = named.size(); index-- > 0;)
    copy_value(named[index], arguments.keyword_value(index));
  runtime.charge(8 + named.size() * (16 + names.size()));
  std::ranges::fill(parameters.subspan(arguments.size()), Value{});

  for (std::size_t index = 0; index < named.size(); ++index) {
    const std::string& keyword = arguments.keywords[index];
    const auto name = std::ranges::find(names, keyword);
    if (name == names.end()) {
      fail("`{}` has no parameter called `{}`.{}", info.name, keyword, suggestion(keyword, names));
    }
    Value& parameter = parameters[name - names.begin()];
    if (parameter.is_set()) fail("`{}` is given `{}` twice. Remove one.", info.name, keyword);
    copy_value(parameter, named[index]);
  }

  const std::size_t required = code.parameter_count - code.default_count;
  for (std::size_t index = arguments.size(); index < parameters.size(); ++index) {
    if (parameters[index].is_set()) continue;
    if (index < required) fail_too_few(info, code, names[index], parameters[0]);
    parameters[index] = function.items[index - required];
  }
}

}  // namespace hitbox::script
