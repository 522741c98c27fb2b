#pragma once

namespace hitbox::gl {

/// Tells which editing keys belong to a dead key or an input method, and not to the text.
///
/// On X11 and Wayland, GLFW reports every key, even one that the input method has used, and has no
/// call that tells them apart. But a letter that types nothing shows that a composition has begun,
/// and a character that arrives shows that it has ended.
class Composition {
 public:
  /// With a server, such as IBus or Fcitx, a composition can be long, and even plain letters arrive
  /// a moment after their keys. Without one, any editing key ends it.
  explicit Composition(bool has_server) : has_server_(has_server) {}
  /// As Xlib will find it, from `XMODIFIERS`.
  static bool desktop_has_server();

  /// Notes a press or a repeat, with GLFW's key and modifiers, and tells whether it was used up.
  bool takes_key(int key, int modifiers, double seconds);
  void note_character(char32_t code);

 private:
  bool has_server_;
  bool after_letter_ = false;
  int held_letters_ = 0;
  double began_ = 0;
};

}  // namespace hitbox::gl
