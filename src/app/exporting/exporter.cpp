#include "app/exporting/exporter.hpp"

#include <fmt/format.h>

#include "app/exporting/recipe.hpp"
#include "app/files/folders.hpp"
#include "base/assert.hpp"
#include "export/png.hpp"

namespace hitbox::app {
namespace {

Job<std::string> export_job(Job<Done> writing, std::string news) {
  co_await writing;
  co_return news;
}

Job<std::string> copy_job(platform::Platform platform, SlideSource source, Recipe recipe) {
  const exports::Sequence slides = co_await source(recipe);
  const figure::Slide slide = co_await slides.draw(0);
  exports::check_text(slide, exports::Format::Png);
  platform.copy_picture(
      co_await exports::png_bytes(figure::flatten(slide), platform.jobs->threads()));
  co_return "Copied the picture.";
}

Job<std::string> screenshot_job(platform::Platform platform, figure::Image image,
                                std::string name) {
  const std::string png = co_await exports::png_bytes(std::move(image), platform.jobs->threads());
  platform::Files& files = *platform.files;
  const platform::Path path =
      free_path(files.known_folders().front().path / name,
                [&](const platform::Path& other) { return files.exists(other); });
  files.write(path, png);
  co_return fmt::format("Saved a screenshot as {}", path.string());
}

}  // namespace

void Exporter::start_export(const platform::Path& path, exports::Sequence slides) {
  HITBOX_ASSERT(!is_exporting());
  *slides_done_ = 0;
  slide_count_ = slides.count;
  const auto note = [done = slides_done_](std::size_t count) { *done = count; };
  // A download has no folder.
  const std::string said =
      fmt::format(fmt::runtime(path.has_parent_path() ? "Saved {} in {}" : "Saved {}"),
                  output_names(platform_, path, slide_count_), path.parent_path().string());
  export_ = in_background(
      *platform_.jobs,
      export_job(exports::write_slides(platform_, path, std::move(slides), note), said));
}

void Exporter::copy_picture(Subject subject) {
  const Recipe recipe{.question = subject.shot.moment.hidden, .style = style_on_screen(subject)};
  copy_.reset();
  copy_ = in_background(
      *platform_.jobs,
      copy_job(platform_, slide_source(std::move(subject), platform_.jobs->threads()), recipe));
}

void Exporter::save_screenshot(figure::Image image, std::string name) {
  HITBOX_ASSERT(!is_saving_screenshot());
  screenshot_ =
      in_background(*platform_.jobs, screenshot_job(platform_, std::move(image), std::move(name)));
}

std::optional<std::string> Exporter::take_news() {
  for (Errand* errand : {&export_, &copy_, &screenshot_}) {
    if (!*errand || !(*errand)->has_ended()) continue;
    return std::exchange(*errand, {})
        ->take()
        .value_or("The export was cancelled, and no file was changed.");
  }
  return std::nullopt;
}

diagram::SlideStyle style_on_screen(const Subject& subject) {
  return {.layout = subject.layout,
          .theme = subject.theme,
          .language = subject.language,
          .map = subject.map};
}

std::string output_names(const platform::Platform& platform, const platform::Path& path,
                         std::size_t count) {
  if (const auto zip = exports::output_zip(platform, path, count))
    return fmt::format("{} ({} pictures)", zip->filename().string(), count);
  const auto paths = exports::output_paths(path, count);
  const std::string first = paths.front().filename().string();
  return paths.size() == 1 ? first : first + " to " + paths.back().filename().string();
}

}  // namespace hitbox::app
