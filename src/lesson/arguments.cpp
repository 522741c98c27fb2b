#include "lesson/arguments.hpp"

#include <algorithm>
#include <expected>
#include <utility>

#include <fmt/format.h>

#include "base/words.hpp"
#include "scene/choices.hpp"
#include "scene/code/call.hpp"

namespace hitbox::lesson {
namespace {

std::string wanted_shapes(const Parameter& parameter) {
  if (parameter.shapes.empty()) return "body";
  return listed(
      scene::as_words(parameter.shapes, [](auto kind) { return geometry::name_of(kind); }), "or");
}

void divide_into_columns(Argument& argument, std::size_t rows, const scene::Scene& scene) {
  const auto x_of = [&](std::size_t body) { return position(scene.bodies[body].shape).x; };
  if (rows == 0) std::ranges::stable_sort(argument.bodies, {}, x_of);
  for (std::size_t i = 0; i < argument.bodies.size(); ++i) {
    const bool starts_column =
        rows > 0 ? i % rows == 0
                 : i == 0 || x_of(argument.bodies[i]) != x_of(argument.bodies[i - 1]);
    if (starts_column) argument.column_sizes.push_back(0);
    ++argument.column_sizes.back();
  }
}

/// The argument, or why there can be none.
std::expected<Argument, std::string> argument_for(const Parameter& parameter,
                                                  const scene::Scene& scene) {
  Argument argument{.group = parameter.group, .columns = parameter.columns};
  const auto named = scene.index_of(parameter.name);
  if (parameter.group) {
    argument.bodies = scene.group(parameter.name);
    if (argument.bodies.empty() && named) {
      return std::unexpected(fmt::format(
          R"("{0}" must be a group, not one body; give each of its bodies group = "{0}")",
          parameter.name));
    }
  } else if (named) {
    argument.bodies = {*named};
  } else {
    return std::unexpected(fmt::format("the scene has no body named \"{}\"; add a {} of that name",
                                       parameter.name, wanted_shapes(parameter)));
  }
  for (const std::size_t index : argument.bodies) {
    const scene::Body& body = scene.bodies[index];
    if (parameter.shapes.empty() || std::ranges::contains(parameter.shapes, kind_of(body.shape))) {
      continue;
    }
    return std::unexpected(fmt::format("\"{}\" is a {}, but this rule needs a {}", body.name,
                                       name_of(kind_of(body.shape)), wanted_shapes(parameter)));
  }
  if (parameter.columns) divide_into_columns(argument, parameter.rows, scene);
  return argument;
}

script::Datum as_datum(const Argument& argument) {
  if (!argument.group) return script::Datum::host(argument.bodies.front());
  if (!argument.columns) return scene::body_list(argument.bodies);
  script::Data columns;
  std::span<const std::size_t> rest = argument.bodies;
  for (const std::size_t size : argument.column_sizes) {
    columns.push_back(scene::body_list(rest.first(size)));
    rest = rest.subspan(size);
  }
  return script::Datum::list(std::move(columns));
}

}  // namespace

std::vector<Argument> arguments_for(std::span<const Parameter> parameters,
                                    const scene::Scene& scene) {
  std::vector<Argument> arguments;
  for (const Parameter& parameter : parameters) {
    auto argument = argument_for(parameter, scene);
    if (!argument) throw Error(argument.error());
    arguments.push_back(std::move(*argument));
  }
  return arguments;
}

bool fits(std::span<const Parameter> parameters, const scene::Scene& scene) {
  return std::ranges::all_of(parameters, [&](const Parameter& parameter) {
    return argument_for(parameter, scene).has_value();
  });
}

script::Data as_data(std::span<const Argument> arguments) {
  script::Data data;
  for (const Argument& argument : arguments) data.push_back(as_datum(argument));
  return data;
}

}  // namespace hitbox::lesson
