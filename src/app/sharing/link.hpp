#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/plane.hpp"
#include "base/sizes.hpp"
#include "views/language.hpp"

/// The text of a link, as docs/links.md describes it. It knows nothing of lessons.
namespace hitbox::app {

constexpr std::size_t longest_link = 32'000;
constexpr std::size_t longest_for_classroom = 2024;
/// In bytes: all that a link carries, once it is unpacked.
constexpr std::size_t largest_link_content = megabyte;

/// How a page is being looked at, and what is on it, where that is not as the page opens.
struct LinkedMoment {
  std::string rule;
  std::string compare;
  std::optional<std::size_t> step;
  std::optional<bool> hidden;
  std::optional<Rect> view;
  bool on_stage = false;  ///< A game's page shows its rule instead.
  std::string base;       ///< Tells whether the page's scene is the one that `changes` were to.
  /// By the field's name: `scene`, `changes`, `code`, `title`, `caption` and `import.LESSON`.
  std::map<std::string, std::string> texts;

  friend bool operator==(const LinkedMoment&, const LinkedMoment&) = default;
};

struct Link {
  bool contents = false;
  std::string lesson;                 ///< As `link_word` gives it.
  std::optional<std::size_t> page;    ///< From 1.
  std::vector<std::string> homework;  ///< The tasks that it sets, each as `link_word` gives it.
  bool embedded = false;
  std::optional<views::Language> language;
  bool map = false;
  LinkedMoment moment;
  std::string files;  ///< A teacher's own lesson: each file's path and text, with a NUL after each.
  /// A sentence, if some of it could not be read. What remains is then still worth opening.
  std::string fault;

  friend bool operator==(const Link&, const Link&) = default;
};

/// From the `#` on. Throws `Error` if it would pass a limit.
std::string link_text(const Link& link);
/// From a whole address or its fragment, as people type it and chat programs pass it on.
Link read_link(std::string_view text);
/// Whether this is an address, and not a lesson's id or a path.
bool is_link(std::string_view text);

/// Lower-case letters and digits, with a hyphen for whatever else lies between them.
std::string link_word(std::string_view name);

/// A sentence, if a whole address is too long for a projected QR code or for Google Classroom.
std::string length_warning(std::string_view address);

/// Where the page is hosted, from what someone typed or pasted. Throws `Error`.
std::string site_from(std::string_view typed);
/// An `iframe` that shows this address.
std::string embedding_html(std::string_view address, std::string_view title);

}  // namespace hitbox::app
