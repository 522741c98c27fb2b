#pragma once

#include <filesystem>
#include <string>

#include "figure/figure.hpp"
#include "figure/image.hpp"

namespace hitbox::exports {

/// The bytes of a PNG file of the figure, at its own size. It is transparent where the figure is.
std::string png_bytes(const figure::Figure& figure);
std::string png_bytes(const figure::Image& image);

/// Writes whole or not at all, replacing what is there. Failures throw `Error`.
void write_png(const std::filesystem::path& path, const figure::Figure& figure);
void write_png(const std::filesystem::path& path, const figure::Image& image);

/// The pixels of a PNG file of any depth and colour type. Failures throw `Error`.
figure::Image read_png(const std::filesystem::path& path);

}  // namespace hitbox::exports
