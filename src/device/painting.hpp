#pragma once

#include "device/album.hpp"
#include "figure/image.hpp"

/// Marks and steps as pixels, with pygame's hard edges.
namespace hitbox::device {

figure::Image plain_image(int width, int height, figure::Color color);
/// Of a mark that is not a picture.
void paint_shape(figure::Image& image, const Mark& mark, const Outline& outline, Blend blend);
/// Stretched over `place`.
void paint_image(figure::Image& image, const figure::Image& top, const Rect& place, Blend blend);
figure::Image text_image(const Picture& text, const Label& label);
/// Of any step that has a source, but for a layer.
figure::Image image_after(const Picture& step, const figure::Image& source);

/// The colour of the box that stands for a missing picture.
figure::Color stand_in_color(const Picture& missing, const Label& label);

}  // namespace hitbox::device
