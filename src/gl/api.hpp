#pragma once

#include <string_view>

/// OpenGL 3.3 on a desktop, and WebGL 2 in a page. The code keeps to what they share, but for this.
#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>

namespace hitbox::gl {

constexpr std::string_view shader_version = "300 es";
constexpr GLenum frame_format = GL_RGBA;
/// Each call to WebGL is checked and sent to another process, so few long ones are best.
constexpr bool suits_llvmpipe = false;

}  // namespace hitbox::gl
#else
#include <glad/glad.h>

namespace hitbox::gl {

constexpr std::string_view shader_version = "330 core";
/// Mesa then stores a frame as it does the window, and has less to convert.
constexpr GLenum frame_format = GL_BGRA;
/// Whether calls are cut to suit Mesa's software OpenGL. A graphics card does not mind.
constexpr bool suits_llvmpipe = true;

}  // namespace hitbox::gl
#endif
