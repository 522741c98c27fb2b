#pragma once

#include <map>
#include <memory>
#include <string>

#include "gl/objects.hpp"

namespace hitbox::gl {

/// A texture for each PNG file that is shown, for as long as the file lives.
class PictureTextures {
 public:
  /// A file that is damaged shows nothing.
  void bind(const std::shared_ptr<const std::string>& png);

 private:
  std::map<std::weak_ptr<const std::string>, Object, std::owner_less<>> textures_;
};

}  // namespace hitbox::gl
