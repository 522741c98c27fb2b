#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "scene/scene.hpp"
#include "script/datum.hpp"

namespace hitbox::cli {

using Json = nlohmann::ordered_json;

/// A body is its name, a tuple or set is a list, and None is null.
Json datum_json(const script::Datum& datum, const scene::Scene& scene);

/// The fields of the scene file, but for its name.
Json body_json(const scene::Body& body);
/// Each body by name.
Json bodies_json(const scene::Scene& scene);

/// On one line.
std::string json_text(const Json& json);
/// As a line of standard output.
void print_json(const Json& json);
/// Prints an object's members, of which it must have some, and then `bodies`. That may be too large
/// to hold as JSON. The caller prints any more members, and the closing brace.
void print_json_opening(const Json& object, const scene::Scene& scene);

}  // namespace hitbox::cli
