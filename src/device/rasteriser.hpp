#pragma once

#include <memory>
#include <span>
#include <unordered_map>

#include "device/album.hpp"
#include "figure/image.hpp"

namespace hitbox::device {

/// Works out the pixels of an album's pictures when they are wanted, and keeps the latest.
class Rasteriser {
 public:
  explicit Rasteriser(const Album& album) : album_(album) {}

  std::shared_ptr<const figure::Image> image(PictureId id);
  /// The same file for as long as it is in use, so that its texture lasts too.
  std::shared_ptr<const std::string> png(PictureId id, std::uint8_t alpha);
  /// The least alpha that counts as not clear, and the bounds of the pixels that have it.
  struct Ink {
    Rect bounds;
    std::uint8_t least_alpha = 0;
    bool has_gaps = false;  ///< Whether any pixel of the picture is clear.
  };
  Ink ink(PictureId id);
  /// The colour that the marks leave at a pixel of a black screen.
  figure::Color color_at(std::span<const Mark> marks, int x, int y);

 private:
  /// Forgets what has not been asked for while `most_bytes` of other things were.
  template <typename T>
  class Recent {
   public:
    explicit Recent(std::size_t most_bytes) : most_bytes_(most_bytes) {}
    const T* find(std::uint64_t key);
    const T& keep(std::uint64_t key, T value, std::size_t bytes);
    void forget(std::uint64_t key);

   private:
    std::unordered_map<std::uint64_t, std::pair<T, std::size_t>> newer_, older_;
    std::size_t bytes_ = 0;
    std::size_t most_bytes_;
  };

  figure::Image made(PictureId id);
  figure::Image layered(PictureId id);
  void paint(figure::Image& pixels, const Mark& mark, Blend blend);

  const Album& album_;
  Recent<std::shared_ptr<figure::Image>> images_{24 << 20};
  Recent<std::shared_ptr<const std::string>> pngs_{32 << 20};
  Recent<Ink> inks_{1 << 20};
};

/// The bounds of the pixels whose alpha is at least this.
Rect bounds_of_ink(const figure::Image& image, int least_alpha);

}  // namespace hitbox::device
