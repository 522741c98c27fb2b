#pragma once

#include <string>

#include "script/runtime/runtime.hpp"

// JavaScript's errors, with their causes and cures. `user` is the call that meets one.

namespace hitbox::script {

[[noreturn]] void fail_undeclared(Runtime& runtime, const Activation& user, const Global& global);
[[noreturn]] void fail_before_declaration(const std::string& name);
[[noreturn]] void fail_no_object(const Runtime& runtime, const Activation& user,
                                 const Value& value);
/// Fails for `null` and `undefined`, which have no fields.
inline void need_object(const Runtime& runtime, const Activation& user, const Value& value) {
  if (value.is(Type::None)) fail_no_object(runtime, user, value);
}
Class& need_class(Runtime& runtime, const Activation& user, const Value& maker);
[[noreturn]] void fail_not_a_function(const Runtime& runtime, const Activation& user,
                                      const Value& callee);
/// `found` is what the object has of that name, if anything.
[[noreturn]] void fail_no_method(Runtime& runtime, const Value& object, SymbolId symbol,
                                 const Value& found);

/// Whether the field that it is reading is only tested, as in `a.r || 0` or `a.r === undefined`.
bool only_tests_for_it(const Runtime& runtime, const Activation& user);

}  // namespace hitbox::script
