#include "lesson/reference_call.hpp"

#include "lesson/arguments.hpp"

namespace hitbox::lesson {

std::optional<ReferenceCall> reference_call(const Setup& setup, const script::Program& code) {
  const Rule& rule = setup.reference();
  const bool imports_edits = setup.course.has_edits() && code.modules().size() > 1;
  if (setup.code().text == rule.code.text && !imports_edits) return std::nullopt;
  const bool own_signature = setup.writing() && setup.function() != setup.rule().function;
  const std::vector<Parameter>& parameters = own_signature ? setup.parameters() : rule.parameters;
  try {
    const script::Program program = setup.course.as_shipped().compile(rule.code);
    const auto entry = program.entry(own_signature ? setup.function() : rule.function,
                                     static_cast<int>(parameters.size()));
    const script::Data arguments = as_data(arguments_for(parameters, setup.scene));
    return ReferenceCall{{program, entry, setup.scene, arguments}, arguments};
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace hitbox::lesson
