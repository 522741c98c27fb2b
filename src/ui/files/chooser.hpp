#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "ui/files/browser.hpp"

namespace hitbox::ui {

/// Asks for a file or a folder: by the system's dialog where there is one, and else by our own.
class FileChooser {
 public:
  explicit FileChooser(const platform::Platform& platform) : platform_(platform) {}

  void ask(app::FileRequest request);
  bool is_open() const { return request_.has_value(); }
  /// A page's dialog hands over what was chosen as a drop does, so there a drop is an answer.
  void drop(const std::filesystem::path& path);
  /// Call it in every frame; inside a dialog's scope, to lie on top of that dialog.
  void draw();

 private:
  void wait_for_desktop();
  void wait_for_page();
  void draw_browser();
  void confirm_replacing();
  void choose(const std::filesystem::path& path);
  void deliver(const std::filesystem::path& path);
  void close();

  const platform::Platform& platform_;
  platform::Files& files_ = *platform_.files;
  std::optional<app::FileRequest> request_;
  platform::FileDialog system_;
  std::optional<FileBrowser> browser_;
  std::optional<std::filesystem::path> to_replace_;
  std::string warning_;
  std::string problem_;  ///< With what was chosen in a page.
  std::filesystem::path last_folder_;
};

}  // namespace hitbox::ui
