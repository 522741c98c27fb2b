#pragma once

#include <memory>
#include <string>

namespace hitbox::platform {

/// Offers a picture to other programs, which GLFW can do only for text. On X11 the program that
/// copied hands the data over at each paste, so the offer lasts only as long as this object.
class Clipboard {
 public:
  Clipboard();
  Clipboard(const Clipboard&) = delete;
  Clipboard& operator=(const Clipboard&) = delete;
  ~Clipboard();

  /// Throws `Error` if this desktop cannot take it.
  void copy_png(std::string bytes);

 private:
  class Offer;
  std::unique_ptr<Offer> offer_;
};

}  // namespace hitbox::platform
