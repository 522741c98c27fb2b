#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "lesson/tasks/marker.hpp"

namespace hitbox::lesson {

struct FileMark {
  std::filesystem::path file;
  Mark mark;
};

/// The .py files in a folder and the folders inside it, sorted. Throws `Error` if there are none.
std::vector<std::filesystem::path> code_files_in(const std::filesystem::path& folder);

/// Marks a class's files one after another, in slices. No file can stop the rest.
class ClassMarker {
 public:
  ClassMarker(Marker marker, std::vector<std::filesystem::path> files);

  /// As `Marker::advance`.
  bool advance(script::Work budget);
  std::size_t file_count() const { return files_.size(); }
  /// Those that are ready, in order.
  const std::vector<FileMark>& marks() const { return marks_; }

 private:
  Marker marker_;
  std::vector<std::filesystem::path> files_;
  std::vector<FileMark> marks_;
  bool started_ = false;
};

/// The scene of a mark on one line, such as "a: x=0 y=0 w=4 h=4; b: x=4 y=0 w=4 h=4".
std::string scene_summary(const scene::Scene& scene);

/// A row for each file, in which a spreadsheet takes no cell for a formula.
std::string marks_csv(std::span<const FileMark> marks);

}  // namespace hitbox::lesson
