#include "reading/view_context.hpp"

#include <algorithm>

namespace hitbox::reading {

views::Context view_context(const lesson::Setup& setup, const script::Program& program) {
  views::Context context{.function = setup.function()};
  if (setup.edited) context.hinted_source = setup.original_code().text;
  for (const lesson::Parameter& parameter : setup.parameters()) {
    const bool one_shape = parameter.shapes.size() == 1;
    context.parameters.push_back({one_shape ? std::string(name_of(parameter.shapes.front())) : "",
                                  (parameter.group ? 1 : 0) + (parameter.columns ? 1 : 0)});
  }
  context.find_module = [course = setup.course,
                         &program](std::string_view name) -> const views::Module* {
    const auto source = course.imported_code(std::string(name));
    if (!source) return nullptr;
    const auto modules = program.modules().subspan(1);
    const auto found = std::ranges::find(modules, source->file, &views::Module::file);
    return found != modules.end() ? &*found : nullptr;
  };
  return context;
}

}  // namespace hitbox::reading
