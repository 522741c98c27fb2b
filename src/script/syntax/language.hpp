#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hitbox::script::syntax {

/// Processing is Java.
enum class Language : std::uint8_t { Python, JavaScript, Java };

/// By its ending: .js is JavaScript, .java and .pde are Java, and any other is Python.
/// What the tree has in place of a Java class with no name.
constexpr std::string_view nameless_class = "new {}";

Language language_of_file(std::string_view file);
bool is_processing_file(std::string_view file);

/// `handleCollision` as `handle_collision`, and back. A name in capitals stays as it is.
std::string snake_case(std::string_view name);
std::string camel_case(std::string_view name);

}  // namespace hitbox::script::syntax
