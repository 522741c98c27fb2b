#include "lesson/reading/view_context.hpp"

#include <algorithm>

namespace hitbox::lesson {

views::Context view_context(const Setup& setup, const script::Program& program) {
  views::Context context{.function = setup.function()};
  for (const Parameter& parameter : setup.parameters()) {
    const bool one_shape = parameter.shapes.size() == 1;
    context.parameters.push_back({one_shape ? std::string(name_of(parameter.shapes.front())) : "",
                                  (parameter.group ? 1 : 0) + (parameter.columns ? 1 : 0)});
  }
  context.find_module = [&program](std::string_view) {
    return program.modules().size() == 2 ? &program.module(1) : nullptr;
  };
  return context;
}

}  // namespace hitbox::lesson
