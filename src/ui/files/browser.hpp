#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "app/files/folders.hpp"

namespace hitbox::ui {

/// The inside of our own file dialog: places, a folder's contents and a name.
class FileBrowser {
 public:
  FileBrowser(platform::Files& files, const app::FileRequest& request);

  /// Fills a dialog, and gives the path in the frame in which the user settles on one.
  std::optional<std::filesystem::path> draw();
  bool cancelled() const { return cancelled_; }
  void show_problem(std::string message) { problem_ = std::move(message); }

 private:
  void go_to(const std::filesystem::path& folder);
  void draw_location();
  void draw_places(double height);
  bool draw_entries(double height);
  void make_folder();
  std::optional<std::filesystem::path> accept();

  platform::Files& files_;
  app::FileRequest::Purpose purpose_;
  std::string extension_;
  std::vector<platform::KnownFolder> places_ = files_.known_folders();
  std::filesystem::path folder_;
  std::string location_;  ///< The folder, as it is being typed.
  std::vector<app::FolderEntry> entries_;
  std::string name_;
  std::optional<std::string> new_folder_;  ///< Its name, while one is being typed.
  std::string problem_;
  bool wants_focus_ = true;
  bool wants_top_ = false;
  bool cancelled_ = false;
};

}  // namespace hitbox::ui
