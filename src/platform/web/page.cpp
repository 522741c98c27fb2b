#include "platform/web/page.hpp"

#include <utility>

#include "base/error.hpp"

namespace hitbox::platform {
namespace {

/// The browser names and places a download itself. What is chosen to be opened arrives as a dropped
/// file does, so the only answer that comes from here is that nothing was.
FileDialog open_browser_dialog(const emscripten::val& host, const FileRequest& request) {
  if (request.purpose == FileRequest::Purpose::Save) {
    return [path = Path(PageFiles::downloads) / request.name] {
      return FileAnswer{FileAnswer::Outcome::Chosen, path};
    };
  }
  const auto choice = host.call<emscripten::val>(
      "choose", request.purpose == FileRequest::Purpose::Folder, request.extension);
  return [choice] {
    return choice["cancelled"].as<bool>() ? std::optional(FileAnswer{}) : std::nullopt;
  };
}

PageFetch fetch_own_page(const emscripten::val& host) {
  return [fetch = host.call<emscripten::val>("fetchPage")]() -> std::optional<std::string> {
    if (fetch["failed"].as<bool>())
      throw Error(
          "A homework file is made from hitbox.html, which could not be fetched from this "
          "site. Are you offline? A link needs no file.");
    if (fetch["bytes"].isNull()) return std::nullopt;
    return fetch["bytes"].as<std::string>();
  };
}

std::optional<Gradebook> gradebook_of(const emscripten::val& book) {
  if (book.isNull()) return std::nullopt;
  return Gradebook{book["studentId"].as<std::string>(), book["studentName"].as<std::string>(),
                   book["saved"].as<std::string>(),
                   [book](const std::string& saved, double score, bool is_complete) {
                     book.call<void>("report", saved, score, is_complete);
                   }};
}

}  // namespace

Platform page(const emscripten::val& host, std::shared_ptr<PageFiles> files) {
  return {.files = std::move(files),
          .storage_folder = PageFiles::storage,
          .clipboard = {[host](const std::string& text) { host.call<void>("copyText", text); },
                        [host] { return host.call<std::string>("pastedText"); }},
          .copy_picture =
              [host](const std::string& png) { host.call<void>("copyPicture", view_of(png)); },
          .open_file_dialog = std::bind_front(open_browser_dialog, host),
          .site = host["site"].as<std::string>(),
          .open_url = [host](const std::string& url) { host.call<void>("openTab", url); },
          .wants_less_motion = [host] { return host.call<bool>("wantsLessMotion"); },
          .show_licences = [host] { host.call<void>("showLicences"); },
          .is_page = true,
          .fetch_page = std::bind_front(fetch_own_page, host),
          .homework = host["homework"].as<std::string>(),
          .gradebook = gradebook_of(host["gradebook"])};
}

}  // namespace hitbox::platform
