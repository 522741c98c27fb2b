#include "export/formats.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/items.hpp"
#include "base/utf8.hpp"
#include "base/words.hpp"
#include "export/png.hpp"
#include "export/svg.hpp"
#include "export/writers.hpp"
#include "export/zip_writer.hpp"
#include "figure/scale.hpp"
#include "figure/writing.hpp"

namespace hitbox::exports {
namespace {

bool has_a_file_per_slide(std::optional<Format> format) {
  return format == Format::Png || format == Format::Svg;
}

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
  throw Error(
      fmt::format("\"{}\" cannot be drawn: {}; {}", printable(text), fault->reason, remedy));
}

using NewFiles = std::vector<std::unique_ptr<platform::NewFile>>;

Job<Done> write_pictures(const platform::Platform& platform, const std::filesystem::path& path,
                         const Sequence& slides, NewFiles& files) {
  PngEncoder encoder(platform.jobs->threads(), pixels_per_point_of(slides) * points_per_inch);
  std::optional<ZipWriter> zip;
  if (const auto name = output_zip(platform, path, slides.count))
    zip.emplace(*files.emplace_back(platform.files->create(*name)));
  const std::vector<std::filesystem::path> paths = output_paths(path, slides.count);
  for (std::size_t index = 0; index < paths.size(); ++index) {
    if (!zip) files.push_back(platform.files->create(paths[index]));
    figure::Slide slide = co_await slides.draw(index);
    const std::string bytes = format_of(path) == Format::Png
                                  ? co_await encoder.encode(figure::flatten(std::move(slide)))
                                  : svg_file(std::move(slide), slides.in_points);
    if (zip) {
      zip->add(paths[index].filename().string(), bytes);
    } else {
      files.back()->write(bytes);
      files.back()->close();
    }
  }
  if (zip) zip->finish();
  co_return {};
}

Job<Done> write_files(const platform::Platform& platform, const std::filesystem::path& path,
                      const Sequence& slides, NewFiles& files) {
  const Format format = format_of(path);
  if (has_a_file_per_slide(format)) return write_pictures(platform, path, slides, files);
  platform::NewFile& file = *files.emplace_back(platform.files->create(path));
  if (format == Format::Pdf) return write_pdf(file, slides);
  if (format == Format::Html) return write_html(file, slides);
  return (format == Format::Gif ? write_gif : write_pptx)(file, slides, platform.jobs->threads());
}

}  // namespace

std::string_view extension(Format format) {
  constexpr std::array<std::string_view, formats.size()> extensions{".png",  ".svg", ".pdf",
                                                                    ".pptx", ".gif", ".html"};
  return extensions[static_cast<std::size_t>(format)];
}

std::optional<Format> find_format(const std::filesystem::path& path) {
  const std::string ending = lower_case(path.extension().string());
  return find_index<Format>(formats, ending == ".htm" ? ".html" : ending, extension);
}

Format format_of(const std::filesystem::path& path) {
  if (const auto format = find_format(path)) return *format;
  const std::string endings = listed(as_words(formats, extension), "or");
  throw Error({path.string()}, "the name picks the format, so end it in " + endings);
}

std::vector<std::filesystem::path> output_paths(const std::filesystem::path& path,
                                                std::size_t count) {
  if (count == 1 || !has_a_file_per_slide(find_format(path))) return {path};
  const std::size_t digits = std::max<std::size_t>(3, std::to_string(count).size());
  std::vector<std::filesystem::path> paths(count, path);
  for (std::size_t index = 0; index < count; ++index) {
    paths[index].replace_filename(fmt::format("{}-{:0{}}{}", path.stem().string(), index + 1,
                                              digits, path.extension().string()));
  }
  return paths;
}

std::optional<std::filesystem::path> output_zip(const platform::Platform& platform,
                                                const std::filesystem::path& path,
                                                std::size_t count) {
  if (!platform.is_page || count == 1 || !has_a_file_per_slide(find_format(path)))
    return std::nullopt;
  return std::filesystem::path(path).replace_extension(".zip");
}

void check_text(const figure::Slide& slide, Format format) {
  const bool keeps_real_text = format == Format::Pptx || format == Format::Html;
  std::vector<const figure::TextBlock*> blocks{&slide.title, &slide.caption};
  for (const figure::TextBlock& block : slide.blocks) blocks.push_back(&block);
  for (const figure::TextBlock* block : blocks) {
    if (!is_utf8(block->text)) {
      throw Error(
          fmt::format("\"{}\" is not text in UTF-8; type it again", printable(block->text)));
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

Job<Done> write_slides(platform::Platform platform, std::filesystem::path path, Sequence slides,
                       Progress progress) {
  constexpr Work slide_cost = 2'000'000;  // Of drawing one, and again of spelling it out.
  const Format format = format_of(path);
  check_count(slides.count);
  Sequence checked = slides;
  checked.draw = [&](std::size_t index) -> Job<figure::Slide> {
    if (progress) progress(index);
    co_await Spend{slide_cost};
    figure::Slide slide = co_await slides.draw(index);
    if (slides.in_points) slide = figure::scaled(std::move(slide), paper_pixels_per_point);
    check_size(slide.picture.size);
    check_text(slide, format);
    co_await Spend{slide_cost};
    co_return slide;
  };
  NewFiles files;
  co_await write_files(platform, path, checked, files);
  // With no pause, so that cancelling never leaves some of them.
  for (const auto& file : files) file->commit();
  co_return {};
}

}  // namespace hitbox::exports
