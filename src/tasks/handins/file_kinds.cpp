#include "tasks/handins/file_kinds.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/items.hpp"
#include "base/words.hpp"

namespace hitbox::tasks {
namespace {

struct KnownEndings {
  std::string_view endings;  ///< Separated by spaces.
  FileKind kind = FileKind::Foreign;
  std::string_view what;
  std::string_view remedy = "ask for the hand-in itself, or for the code as a .py file";
};

constexpr auto known_endings = std::to_array<KnownEndings>({
    {".py .pyw .js .java .pde .txt", FileKind::Text},
    {".ipynb", FileKind::Notebook},
    {".zip", FileKind::Zip},
    {.endings = ".pdf", .what = "a PDF"},
    {.endings = ".doc .docx .odt .rtf .pages",
     .what = "a word processor's document",
     .remedy = "save it as plain text in UTF-8, or ask for the code as a .py file"},
    {.endings = ".html .htm",
     .what = "a web page, such as the homework itself or an answer typed into a text box",
     .remedy = "ask for the file that Hand in saves, or paste any code into a .py file"},
    {.endings = ".png .jpg .jpeg .gif .heic .webp .bmp", .what = "a picture"},
    {.endings = ".7z .rar .tar .gz .tgz .xz .bz2",
     .what = "an archive, but not a zip",
     .remedy = "unpack it here"},
    {.endings = ".gdoc .url .webloc .lnk",
     .what = "only a link to a file",
     .remedy = "download the file itself"},
});

const KnownEndings* known_ending_of(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos || dot == 0 || name.substr(dot).contains(' ')) return nullptr;
  const std::string ending = lower_case(name.substr(dot));
  return find_item(known_endings, true,
                   [&](const auto& it) { return has_word(it.endings, ending); });
}

}  // namespace

FileKind kind_of_file(std::string_view name) {
  if (const KnownEndings* known = known_ending_of(name)) return known->kind;
  // "answer.py - Ada" and "J. Smith" have no ending.
  const std::size_t dot = name.rfind('.');
  const bool has_ending = dot != std::string_view::npos && !name.substr(dot).contains(' ');
  return has_ending ? FileKind::Unknown : FileKind::Text;
}

std::string why_not_read(std::string_view name) {
  const KnownEndings* known = known_ending_of(name);
  if (known != nullptr) return fmt::format("this is {}; {}", known->what, known->remedy);
  return "this is not a .py, .js, .java, .pde, .txt, .ipynb or .zip file; if it holds Python, end "
         "its name in .py";
}

bool is_litter(std::string_view name) {
  constexpr auto left_behind = std::to_array<std::string_view>(
      {"__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "icon?", "$recycle.bin",
       "__pycache__", "site-packages", "node_modules"});
  const std::string lower = lower_case(name);
  const bool hidden = name.starts_with('.') && name != "..";
  const bool editors_copy = name.starts_with("~$") || name.ends_with('~');
  // What a compiler or a new sketch leaves beside the answer.
  const bool is_made = lower.ends_with(".class") || lower.ends_with(".ctxt") ||
                       lower == "sketch.properties" ||
                       (lower.starts_with("p5.") && lower.ends_with(".js"));
  const bool our_own = lower.ends_with("marks.csv");
  return hidden || editors_copy || is_made || our_own || std::ranges::contains(left_behind, lower);
}

std::string_view without_endings(std::string_view name) {
  while (known_ending_of(name) != nullptr) name = name.substr(0, name.rfind('.'));
  return name;
}

}  // namespace hitbox::tasks
