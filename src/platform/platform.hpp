#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "platform/file_request.hpp"
#include "platform/files.hpp"
#include "platform/jobs.hpp"

namespace hitbox::platform {

struct TextClipboard {
  std::function<void(const std::string&)> copy;
  std::function<std::string()> paste;
};

inline TextClipboard clipboard_in_memory() {
  const auto held = std::make_shared<std::string>();
  return {[held](const std::string& text) { *held = text; }, [held] { return *held; }};
}

/// A learning platform that the page runs in, by SCORM 1.2.
struct Gradebook {
  static constexpr std::size_t longest_saved = 4096;

  std::string student_id;
  std::string student_name;  ///< Such as "Lovelace, Ada".
  std::string saved;         ///< What it was last given to keep.
  /// `saved` is ASCII, and the score is from 0 to 1.
  std::function<void(const std::string& saved, double score, bool is_complete)> report;
};

/// Gives the text of hitbox.html once it has come, and never waits. Throws `Error` if it will not.
using PageFetch = std::function<std::optional<std::string>()>;

/// All that the program asks of the computer or the page that it runs on. Copies share it all. By
/// default it is in memory, with no threads or dialog; see `desktop` for the real one.
struct Platform {
  std::shared_ptr<Files> files = files_in_memory();
  Path storage_folder = "/hitbox";  ///< For the user's settings, progress and code.
  std::shared_ptr<Jobs> jobs = std::make_shared<Jobs>();
  TextClipboard clipboard = clipboard_in_memory();
  /// Offers a PNG file's bytes to other programs, or throws `Error`.
  std::function<void(std::string png)> copy_picture = [](const std::string&) {};
  /// Opens the system's own dialog. Empty if there is none.
  std::function<FileDialog(const FileRequest&)> open_file_dialog;
  /// The page's own address, without its fragment. Empty on a desktop and for a `file://` page.
  std::string site;
  /// Opens an address in a new tab of the user's browser. Empty if there is no way to.
  std::function<void(const std::string& url)> open_url;
  /// Whether the system is set to reduce motion. Only a browser tells.
  std::function<bool()> wants_less_motion = [] { return false; };
  /// Empty on a desktop, where they are in a file beside the program.
  std::function<void()> show_licences;
  /// A page has only copies of the files that are opened, until it closes. What it saves is a
  /// download, and it cannot quit.
  bool is_page = false;
  /// Starts to get the whole program as one page, which homework is made from.
  std::function<PageFetch()> fetch_page;
  std::string homework;  ///< What this page was made to hold, if it was.
  std::optional<Gradebook> gradebook;
};

}  // namespace hitbox::platform
