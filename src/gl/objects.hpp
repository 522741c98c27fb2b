#pragma once

#include <cstddef>
#include <string_view>

#include "gl/api.hpp"

namespace hitbox::gl {

/// Owns a buffer, a texture or a vertex array, given the pair of functions for its kind.
class Object {
 public:
  Object(PFNGLGENBUFFERSPROC make, PFNGLDELETEBUFFERSPROC release) : release_(release) {
    make(1, &name_);
  }
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  ~Object() { release_(1, &name_); }

  GLuint name() const { return name_; }

 private:
  GLuint name_ = 0;
  PFNGLDELETEBUFFERSPROC release_;
};

/// OpenGL takes an offset into a buffer in place of a pointer.
const void* buffer_offset(std::size_t bytes);
/// Four floats, or four bytes as shares of 255, in each vertex of the bound buffer.
void describe_attribute(GLuint location, GLenum type, int stride, std::size_t offset);

/// Two files of shaders/, compiled when first used so that starting up pays only for what shows.
class Program {
 public:
  Program(std::string_view vertex_file, std::string_view fragment_file)
      : vertex_file_(vertex_file), fragment_file_(fragment_file) {}
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program() { glDeleteProgram(name_); }

  /// Throws `Error` if the driver refuses the shaders.
  void use();
  GLint uniform(const char* name) const { return glGetUniformLocation(name_, name); }

 private:
  void link();

  std::string_view vertex_file_;
  std::string_view fragment_file_;
  GLuint name_ = 0;
};

}  // namespace hitbox::gl
