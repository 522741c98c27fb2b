#include "lesson/arguments.hpp"

#include <algorithm>
#include <expected>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "base/assert.hpp"
#include "base/items.hpp"
#include "base/words.hpp"
#include "scene/code/call.hpp"

namespace hitbox::lesson {
namespace {

std::string wanted_shapes(const Parameter& parameter) {
  if (parameter.shapes.empty()) return "body";
  return listed(as_words(parameter.shapes, [](auto kind) { return geometry::name_of(kind); }),
                "or");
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

/// Whether two names differ only in case, or as singular and plural.
bool same_but_for_form(std::string_view a, std::string_view b) {
  if (a.ends_with('s')) a.remove_suffix(1);
  if (b.ends_with('s')) b.remove_suffix(1);
  return lower_case(a) == lower_case(b);
}

/// A group may be empty, so a slip in its name would otherwise give a wrong result in silence.
std::optional<std::string> slip_in_group(const std::string& wanted, const scene::Scene& scene) {
  for (const scene::Body& body : scene.bodies) {
    if (body.name == wanted || (!body.group.empty() && same_but_for_form(body.group, wanted))) {
      return fmt::format(R"(the group "{0}" is empty; give "{1}" group = "{0}")", wanted,
                         body.name);
    }
  }
  return std::nullopt;
}

std::string missing_body(const Parameter& parameter, const scene::Scene& scene) {
  const auto closest = closest_word(parameter.name, as_words(scene.bodies, &scene::Body::name));
  return fmt::format(R"(the scene has no body named "{}"; {}add a {} of that name)", parameter.name,
                     closest ? fmt::format(R"(rename "{}", or )", *closest) : "",
                     wanted_shapes(parameter));
}

/// The argument, or why there can be none.
std::expected<Argument, std::string> argument_for(const Parameter& parameter,
                                                  const scene::Scene& scene) {
  Argument argument{.group = parameter.group, .columns = parameter.columns};
  if (parameter.group) {
    argument.bodies = scene.group(parameter.name);
    const auto slip = argument.bodies.empty() ? slip_in_group(parameter.name, scene) : std::nullopt;
    if (slip) return std::unexpected(*slip);
  } else if (const auto named = scene.index_of(parameter.name)) {
    argument.bodies = {*named};
  } else {
    return std::unexpected(missing_body(parameter, scene));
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
  HITBOX_ASSERT(rest.empty());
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
    // This is asked in every frame, and wording the error for a missing body reads every name.
    const bool missing = !parameter.group && !scene.index_of(parameter.name);
    return !missing && argument_for(parameter, scene).has_value();
  });
}

bool fills(std::span<const Parameter> parameters, const scene::Scene& scene) {
  const auto is_empty = [&](const Parameter& it) {
    return it.group && scene.group(it.name).empty();
  };
  return fits(parameters, scene) && std::ranges::none_of(parameters, is_empty);
}

script::Data as_data(std::span<const Argument> arguments) {
  return transformed(arguments, [](const Argument& argument) { return as_datum(argument); });
}

}  // namespace hitbox::lesson
