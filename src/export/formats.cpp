#include "export/formats.hpp"

#include <algorithm>
#include <exception>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/words.hpp"
#include "export/png.hpp"
#include "export/spool.hpp"
#include "export/svg.hpp"
#include "export/writers.hpp"
#include "figure/scale.hpp"
#include "figure/utf8.hpp"
#include "figure/writing.hpp"

namespace hitbox::exports {
namespace {

/// Unwinds a writer, which then drops its unfinished file as it would after any failure.
struct Cancelled : std::exception {};

bool has_a_file_per_slide(Format format) { return format == Format::Png || format == Format::Svg; }

void check_count(std::size_t count) {
  if (count == 0) throw Error("there is nothing to export");
  if (count > most_slides) {
    throw Error(fmt::format("this would make {} slides, and the limit is {}; choose fewer steps",
                            count, most_slides));
  }
}

void check_size(Vec2 size) {
  if (size.x >= 1 && size.y >= 1 && size.x <= longest_side && size.y <= longest_side) return;
  throw Error(
      fmt::format("a picture of {}x{} cannot be made; each side must be from 1 to {} pixels",
                  size.x, size.y, longest_side));
}

void refuse_undrawable(std::string_view text, figure::Face face, std::string_view remedy) {
  const std::optional<figure::Undrawable> fault = figure::first_undrawable(text, face);
  if (!fault) return;
  throw Error(fmt::format("\"{}\" cannot be drawn: {}; {}", figure::printable(text), fault->reason,
                          remedy));
}

/// Leaves the first picture in `first_file`, and writes the others.
void write_pictures(WholeFile& first_file, const std::vector<std::filesystem::path>& paths,
                    const Sequence& slides) {
  PngEncoder encoder(pixels_per_point_of(slides) * points_per_inch);
  const auto picture = [&, format = format_of(paths[0])](std::size_t index) {
    return format == Format::Png ? encoder.encode(figure::flatten(slides.draw(index)))
                                 : svg_file(slides.draw(index), slides.in_points);
  };
  first_file.write(picture(0));
  if (slides.count == 1) return;
  const Spool spool;
  for (std::size_t index = 1; index < slides.count; ++index) {
    spool.store(index, picture(index));
  }
  for (std::size_t index = 1; index < slides.count; ++index) {
    WholeFile file(paths[index]);
    spool.copy(index, file);
    file.commit();
  }
}

}  // namespace

std::string_view extension(Format format) {
  constexpr std::array<std::string_view, formats.size()> extensions{".png",  ".svg", ".pdf",
                                                                    ".pptx", ".gif", ".html"};
  return extensions[static_cast<std::size_t>(format)];
}

std::optional<Format> find_format(const std::filesystem::path& path) {
  const std::string ending = lower_case(path.extension().string());
  const auto* found = std::ranges::find(formats, ending == ".htm" ? ".html" : ending, extension);
  return found == formats.end() ? std::nullopt : std::optional(*found);
}

Format format_of(const std::filesystem::path& path) {
  if (const auto format = find_format(path)) return *format;
  std::vector<std::string> endings(formats.size());
  std::ranges::transform(formats, endings.begin(), extension);
  throw Error({path.string()}, "the name picks the format, so end it in " + listed(endings, "or"));
}

std::vector<std::filesystem::path> output_paths(const std::filesystem::path& path,
                                                std::size_t count) {
  if (count == 1 || !has_a_file_per_slide(format_of(path))) return {path};
  const std::size_t digits = std::max<std::size_t>(3, std::to_string(count).size());
  std::vector<std::filesystem::path> paths(count, path);
  for (std::size_t index = 0; index < count; ++index) {
    paths[index].replace_filename(fmt::format("{}-{:0{}}{}", path.stem().string(), index + 1,
                                              digits, path.extension().string()));
  }
  return paths;
}

void check_text(const figure::Slide& slide, Format format) {
  const bool keeps_real_text = format == Format::Pptx || format == Format::Html;
  for (const figure::TextBlock* block : {&slide.title, &slide.caption}) {
    if (!figure::is_utf8(block->text)) {
      throw Error(fmt::format("\"{}\" is not text in UTF-8; type it again",
                              figure::printable(block->text)));
    }
    if (keeps_real_text) continue;
    refuse_undrawable(
        block->text, block->font.face,
        "reword it, or export .pptx or .html, whose titles and captions can be in any script");
  }
  for (const figure::Item& item : slide.picture.items) {
    if (const auto* text = std::get_if<figure::Text>(&item)) {
      refuse_undrawable(
          text->utf8, text->font.face,
          "reword it in the lesson, the scene or the code, in Latin, Greek or Cyrillic letters");
    }
  }
}

bool write_slides(const std::filesystem::path& path, const Sequence& slides,
                  const Progress& progress) {
  const Format format = format_of(path);
  check_count(slides.count);
  Sequence watched = slides;
  watched.draw = [&](std::size_t index) {
    if (progress && !progress(index)) throw Cancelled();
    figure::Slide slide = slides.draw(index);
    if (slides.in_points) slide = figure::scaled(std::move(slide), paper_pixels_per_point);
    check_size(slide.picture.size);
    check_text(slide, format);
    return slide;
  };
  const std::vector<std::filesystem::path> paths = output_paths(path, slides.count);
  WholeFile file(paths[0]);
  try {
    switch (format) {
      case Format::Png:
      case Format::Svg: write_pictures(file, paths, watched); break;
      case Format::Pdf: write_pdf(file, watched); break;
      case Format::Pptx: write_pptx(file, watched); break;
      case Format::Gif: write_gif(file, watched); break;
      case Format::Html: write_html(file, watched); break;
    }
  } catch (const Cancelled&) {
    return false;
  }
  file.commit();
  return true;
}

}  // namespace hitbox::exports
