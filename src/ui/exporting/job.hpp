#pragma once

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <future>
#include <string>

#include "export/formats.hpp"

namespace hitbox::ui {

/// Tells the user how something went.
using Notify = std::function<void(const std::string& message, bool is_error)>;

/// An export that runs in the background. If the program quits meanwhile, it is finished first.
class ExportJob {
 public:
  ExportJob(std::filesystem::path path, exports::Sequence slides);

  /// Shows the progress, with a button to cancel. At the end it tells the outcome and gives true.
  bool draw(const Notify& notify);

 private:
  void draw_progress();

  std::filesystem::path path_;
  std::size_t count_;
  std::atomic<std::size_t> done_ = 0;
  std::atomic<bool> cancelled_ = false;
  std::future<bool> written_;  ///< Last, so that it is waited for before the rest goes.
};

/// Such as "a.pdf", or "a-001.png to a-015.png".
std::string output_names(const std::filesystem::path& path, std::size_t count);

}  // namespace hitbox::ui
