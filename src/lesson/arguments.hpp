#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "lesson/lesson.hpp"
#include "scene/scene.hpp"
#include "script/datum.hpp"

namespace hitbox::lesson {

/// The bodies that one parameter gets.
struct Argument {
  std::vector<std::size_t> bodies;  ///< Indexes in the scene; one unless it is a group.
  bool group = false;
  bool columns = false;
  std::vector<std::size_t> column_sizes;  ///< With `columns`, how `bodies` is divided up.
};

/// Throws an `Error` that names a missing or wrong-shaped body.
std::vector<Argument> arguments_for(std::span<const Parameter> parameters,
                                    const scene::Scene& scene);

/// Whether the scene has all that the parameters need.
bool fits(std::span<const Parameter> parameters, const scene::Scene& scene);

/// Likewise, and no group is empty.
bool fills(std::span<const Parameter> parameters, const scene::Scene& scene);

/// The arguments as code gets them.
script::Data as_data(std::span<const Argument> arguments);

}  // namespace hitbox::lesson
