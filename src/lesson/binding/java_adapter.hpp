#pragma once

#include <span>

#include "lesson/binding/adapter.hpp"
#include "script/java/survey.hpp"

namespace hitbox::lesson {

/// As `write_adapter`, in Java. Its types say what each input is, so that no use need be traced.
Adapter write_java_adapter(const Outline& outline, const script::java::MethodSurvey& method,
                           const Signature& signature, std::span<const BindingNote> notes);

/// As `bind`, for Java and Processing.
BoundProgram bind_java(const Source& code, const Signature& signature,
                       const script::Resolver& resolver);

/// "Button.isOver".
std::string title_of(const script::java::MethodSurvey& method);

}  // namespace hitbox::lesson
