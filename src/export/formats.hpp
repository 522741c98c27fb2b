#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "figure/slide.hpp"
#include "platform/platform.hpp"

namespace hitbox::exports {

enum class Format { Png, Svg, Pdf, Pptx, Gif, Html };

constexpr std::array formats{Format::Png,  Format::Svg, Format::Pdf,
                             Format::Pptx, Format::Gif, Format::Html};

constexpr int longest_side = 8192;
constexpr std::size_t most_slides = 1000;

/// Such as ".png".
std::string_view extension(Format format);
/// By the end of the name, in either case.
std::optional<Format> find_format(const std::filesystem::path& path);
/// Throws an `Error` that lists the formats if the name ends in none of them.
Format format_of(const std::filesystem::path& path);

/// Slides of one size, each made only when it is wanted.
struct Sequence {
  std::size_t count = 0;
  std::function<Job<figure::Slide>(std::size_t index)> draw;  ///< It must outlive its jobs.
  std::string title;                                          ///< Of the whole document.
  double seconds_per_slide = 1.2;                             ///< In a GIF.
  bool in_points = false;  ///< It is measured for paper, not in pixels.
  bool flat = false;       ///< A PPTX has a picture for each slide, in place of shapes.
  bool eases = false;      ///< In a GIF, each slide moves smoothly into the next.
};

/// The files that an export makes: `path` itself, or, for several PNG or SVG pictures,
/// `name-001.png`, `name-002.png` and so on.
std::vector<std::filesystem::path> output_paths(const std::filesystem::path& path,
                                                std::size_t count);

/// The zip that holds those, where there are several: a browser refuses a run of downloads.
std::optional<std::filesystem::path> output_zip(const platform::Platform& platform,
                                                const std::filesystem::path& path,
                                                std::size_t count);

/// Throws an `Error` that quotes any text of the slide that this format would show wrongly.
void check_text(const figure::Slide& slide, Format format);

/// Told how many slides are done.
using Progress = std::function<void(std::size_t done)>;

/// Writes the slides in the format that `path` ends in, replacing what is there. No file is touched
/// until every slide is made, and each is then written whole or not at all. Failures, and going
/// past a limit, throw `Error`.
Job<Done> write_slides(platform::Platform platform, std::filesystem::path path, Sequence slides,
                       Progress progress = {});

}  // namespace hitbox::exports
