#include "gl/objects.hpp"

#include <array>
#include <string>

#include <fmt/format.h>

#include "base/embedded.hpp"
#include "base/error.hpp"

namespace hitbox::gl {
namespace {

void attach_shader(GLuint program, GLenum kind, std::string_view file) {
  const std::string source =
      fmt::format("#version {}\nprecision highp float;\nprecision highp int;\n#line 1\n{}",
                  shader_version, embedded_file(fmt::format("shaders/{}", file)));
  const char* text = source.c_str();
  const GLuint shader = glCreateShader(kind);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

}  // namespace

const void* buffer_offset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

void describe_attribute(GLuint location, GLenum type, int stride, std::size_t offset) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, 4, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, stride,
                        buffer_offset(offset));
}

void Program::use() {
  if (name_ == 0) link();
  glUseProgram(name_);
}

void Program::link() {
  name_ = glCreateProgram();
  attach_shader(name_, GL_VERTEX_SHADER, vertex_file_);
  attach_shader(name_, GL_FRAGMENT_SHADER, fragment_file_);
  glLinkProgram(name_);
  GLint linked = GL_FALSE;
  glGetProgramiv(name_, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return;
  std::array<char, 1024> log{};
  glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
  throw Error(
      fmt::format("the graphics driver refused the shader {}: {}", fragment_file_, log.data()));
}

}  // namespace hitbox::gl
