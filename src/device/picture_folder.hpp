#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "device/album.hpp"

namespace hitbox::device {

/// The bytes of a picture, by a relative path that stays inside the game's own folder. For a path
/// that ends in `/`, the names in that folder: one on each line, and a folder's with `/` after it.
using PictureFiles = std::function<std::optional<std::string>(const std::string& path)>;

/// The only files that a game can reach. Each is read once, so that every run sees the same.
class PictureFolder {
 public:
  struct Loaded {
    PictureId picture = 0;
    bool has_alpha = true;
    bool exists = false;
  };

  explicit PictureFolder(PictureFiles files) : files_(std::move(files)) {}

  /// By the path that the game gave. What is missing, or is not a PNG, gets a stand-in.
  const Loaded& load(const std::string& path, Album& album);
  /// The pictures and folders in a folder, in order. Nothing if there is no such folder.
  const std::optional<std::vector<std::string>>& list(const std::string& path);

 private:
  std::optional<std::string> read(const std::string& path) const;

  PictureFiles files_;
  std::map<std::string, Loaded> loaded_;
  std::map<std::string, std::optional<std::vector<std::string>>> listed_;
};

}  // namespace hitbox::device
