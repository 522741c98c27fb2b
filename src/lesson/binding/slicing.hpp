#pragma once

#include <string>

#include "lesson/binding/adapter.hpp"

namespace hitbox::lesson {

/// The file with two calls of pygame's respelt as what a page can give: `pygame.mouse.get_pos()`
/// as the variable `mouse_position`, and `pygame.mask.from_surface(image)` as `image.mask`.
/// Nothing, if it has neither.
std::optional<std::string> without_mouse_and_pictures(const syntax::Module& module);

/// What the last function of a module of JavaScript needs of it, on the lines where that was.
std::string needed_javascript(const Outline& outline);

struct Slice {
  std::string own;      ///< The learner's lines that are needed, each where it was.
  std::string adapter;  ///< With only the imports that are needed.
};

Slice slice_for(const Outline& outline, const Adapter& adapter, const IsLesson& is_lesson);

}  // namespace hitbox::lesson
