#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "app/exporting/subject.hpp"
#include "export/formats.hpp"
#include "figure/image.hpp"

namespace hitbox::app {

/// The jobs that get pictures out of the program. Nothing here waits for them.
class Exporter {
 public:
  explicit Exporter(platform::Platform platform) : platform_(std::move(platform)) {}

  /// One at a time.
  void start_export(const platform::Path& path, exports::Sequence slides);
  bool is_exporting() const { return export_ != nullptr; }
  void cancel_export() { export_->cancel(); }
  std::size_t slides_done() const { return *slides_done_; }
  std::size_t slide_count() const { return slide_count_; }

  void copy_picture(Subject subject);
  /// One at a time too. It goes into the first known folder, and replaces nothing there.
  void save_screenshot(figure::Image image, std::string name);
  bool is_saving_screenshot() const { return screenshot_ != nullptr; }

  bool is_working() const { return export_ || copy_ || screenshot_; }
  /// A sentence about a job that has ended, if one has. Throws what that job threw.
  std::optional<std::string> take_news();

 private:
  using Errand = std::unique_ptr<platform::Background<std::string>>;

  platform::Platform platform_;
  std::shared_ptr<std::atomic<std::size_t>> slides_done_ =
      std::make_shared<std::atomic<std::size_t>>();
  std::size_t slide_count_ = 0;
  Errand export_;
  Errand copy_;
  Errand screenshot_;
};

diagram::SlideStyle style_on_screen(const Subject& subject);

/// Such as "a.pdf", or "a-001.png to a-015.png".
std::string output_names(const platform::Platform& platform, const platform::Path& path,
                         std::size_t count);

}  // namespace hitbox::app
