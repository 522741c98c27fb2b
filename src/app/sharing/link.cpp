#include "app/sharing/link.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/sharing/packing.hpp"
#include "base/error.hpp"
#include "base/say.hpp"
#include "base/words.hpp"
#include "export/markup.hpp"

namespace hitbox::app {
namespace {

constexpr std::size_t link_format = 1;
constexpr auto plain_fields = std::to_array<std::string_view>(
    {"contents", "lesson", "page", "embed", "language", "map", "rule", "compare", "step", "outcome",
     "view", "game", "base", "homework", "v"});
constexpr auto packed_fields =
    std::to_array<std::string_view>({"files", "scene", "changes", "code", "title", "caption"});

constexpr std::string_view cut_off_fault =
    "This link is cut off or damaged, so not all of it can be shown. Ask for it again.";
constexpr std::string_view oversized_fault =
    "This link is too large to open in full. Ask for the scene or the lesson as a file.";

bool is_letter_or_digit(char letter) {
  return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z');
}

bool is_packed_field(std::string_view name) {
  return std::ranges::contains(packed_fields, name) || name.starts_with("import.");
}

bool is_link_field(std::string_view name) {
  return std::ranges::contains(plain_fields, name) || is_packed_field(name);
}

std::string percent_decoded(std::string_view text) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string code = text[at] == '%' ? lower_case(text.substr(at + 1, 2)) : "";
    if (code.size() == 2 && code.find_first_not_of(digits) == std::string::npos) {
      plain += static_cast<char>(digits.find(code[0]) * 16 + digits.find(code[1]));
      at += 2;
    } else {
      plain += text[at];
    }
  }
  return plain;
}

/// No field needs escapes, so any are undone, even those of a mail filter that wraps the link in
/// its own. `&amp;` is then just a field that nobody knows.
std::string fragment_in(std::string_view address) {
  std::string text = percent_decoded(percent_decoded(address));
  for (std::size_t at = 0; (at = text.find("&#38;", at)) != std::string::npos;) text.erase(++at, 4);
  std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte > '~'; }, ' ');
  const std::size_t hash =
      trimmed(text, "#").empty() ? 0 : text.rfind('#', text.find_last_not_of('#'));
  return hash == std::string::npos ? text : text.substr(hash);
}

/// The values by their names. A space parts two fields only before a known name and its `=`.
std::vector<std::pair<std::string, std::string>> fields_in(std::string fragment) {
  for (std::size_t at = 0; (at = fragment.find('=', at + 1)) != std::string::npos;) {
    const std::size_t last = fragment.find_last_not_of(' ', at - 1);
    const std::size_t before = fragment.find_last_of(" &=", last);
    if (before < last && fragment[before] == ' ' &&
        is_link_field(lower_case(fragment.substr(before + 1, last - before))))
      fragment[before] = '&';
  }
  std::ranges::replace_if(fragment, [](char each) { return each == ';' || each == '?'; }, '&');
  std::vector<std::pair<std::string, std::string>> fields;
  for (const auto part : std::views::split(fragment, '&')) {
    const std::string field(part.begin(), part.end());
    const std::size_t sign = std::min(field.find('='), field.size());
    fields.emplace_back(lower_case(trimmed(field.substr(0, sign), " #/!.,:()[]<>\"'*_")),
                        field.substr(std::min(sign + 1, field.size())));
  }
  return fields;
}

/// Without the punctuation and the words of a sentence that the link stood in.
std::string first_word_of(std::string_view value) {
  value = trimmed(value, " (\"'");
  return lower_case(trimmed(value.substr(0, value.find(' ')), ".,:!)]}>\"'*_`|/#"));
}

std::optional<Rect> view_from(const std::string& value) {
  constexpr double farthest = 1e7;
  std::vector<double> numbers;
  for (const auto part : std::views::split(value, ',')) {
    const auto number = parse_number<double>(std::string(part.begin(), part.end()));
    if (!number || !std::isfinite(*number) || std::abs(*number) > farthest) return std::nullopt;
    numbers.push_back(*number);
  }
  if (numbers.size() != 4 || std::min(numbers[2], numbers[3]) < 0.01) return std::nullopt;
  return Rect{numbers[0], numbers[1], numbers[2], numbers[3]};
}

/// Tells whether the value made sense.
bool read_plain_field(Link& link, std::string_view name, std::string_view value) {
  LinkedMoment& moment = link.moment;
  const std::string word = first_word_of(value);
  const auto set = [](auto& field, auto read) { return (field = read).has_value(); };
  const auto name_in = [](std::string& field, std::string_view text) {
    return !(field = link_word(text)).empty();
  };
  const bool is_on = word != "0" && word != "no" && word != "false";
  if (name == "lesson") return name_in(link.lesson, value);
  if (name == "rule") return name_in(moment.rule, word);
  if (name == "compare") return name_in(moment.compare, word);
  if (name == "base") return name_in(moment.base, word);
  if (name == "page") return set(link.page, parse_number<std::uint32_t>(word));
  if (name == "step") return set(moment.step, parse_number<std::uint32_t>(word));
  if (name == "view") return set(moment.view, view_from(word));
  if (name == "language") return set(link.language, views::find_language(word));
  if (name == "game") return moment.on_stage = word == "stage";
  if (name == "outcome") {
    if (word == "hidden" || word == "shown") moment.hidden = word == "hidden";
    return moment.hidden.has_value();
  }
  if (name == "homework") {
    for (const auto id : std::views::split(word, ','))
      link.homework.push_back(link_word(std::string_view(id)));
    return !link.homework.empty();
  }
  if (name == "contents") link.contents = is_on;
  if (name == "embed") link.embedded = is_on;
  if (name == "map") link.map = is_on;
  return true;
}

/// Gives a fault, or nothing.
std::string_view read_packed_field(Link& link, const std::string& name, std::string_view value,
                                   std::size_t& room) {
  std::optional<std::string> text = unpacked_from_link(value, room);
  if (!text) return cut_off_fault;
  if (text->size() > std::exchange(room, room - std::min(room, text->size())))
    return oversized_fault;
  (name == "files" ? link.files : link.moment.texts[name]) = std::move(*text);
  return {};
}

}  // namespace

std::string link_text(const Link& link) {
  if (link.contents) return "#contents";
  const LinkedMoment& moment = link.moment;
  std::string text = "#lesson=" + link.lesson;
  const auto add = [&](std::string_view name, const auto& value) {
    text += fmt::format("&{}={}", name, value);
  };
  if (link.page) add("page", *link.page);
  if (link.embedded) add("embed", 1);
  const std::size_t length_of_place = text.size();
  if (!link.homework.empty()) add("homework", fmt::to_string(fmt::join(link.homework, ",")));
  if (link.language) add("language", views::language_name(*link.language));
  if (link.map) add("map", 1);
  if (!moment.rule.empty()) add("rule", moment.rule);
  if (!moment.compare.empty()) add("compare", moment.compare);
  if (moment.step) add("step", *moment.step);
  if (moment.hidden) add("outcome", *moment.hidden ? "hidden" : "shown");
  if (const auto& view = moment.view)
    add("view", fmt::format("{:.1f},{:.1f},{:.1f},{:.1f}", view->x, view->y, view->w, view->h));
  if (moment.on_stage) add("game", "stage");
  if (!moment.base.empty()) add("base", moment.base);

  std::size_t content = 0;
  const auto add_packed = [&](std::string_view name, const std::string& bytes) {
    content += bytes.size();
    if (content <= largest_link_content) add(name, packed_for_link(bytes));
  };
  if (!link.files.empty()) add_packed("files", link.files);
  for (const auto& [name, bytes] : moment.texts) add_packed(name, bytes);
  // Last, so that a link which lacks it is known to be cut off, and none ends in punctuation.
  if (text.size() > length_of_place) add("v", link_format);
  if (text.size() <= longest_link && content <= largest_link_content) return text;
  throw Error(
      "This is too much for a link. Save the scene, or zip the lesson, and send that file.");
}

Link read_link(std::string_view text) {
  // Escapes can make a link five times as long.
  const std::string fragment = fragment_in(text.substr(0, 6 * longest_link));
  const auto fields = fields_in(fragment.substr(0, 2 * longest_link));
  Link link;
  std::string fault;  // One that spoils the moment.
  std::optional<std::size_t> format;
  std::size_t room = largest_link_content;
  for (const auto& [name, value] : fields) {
    if (name == "v") {
      format = parse_number<std::size_t>(first_word_of(value));
    } else if (is_packed_field(name)) {
      if (fault.empty()) fault = read_packed_field(link, name, value, room);
    } else if (is_link_field(name) && !read_plain_field(link, name, value)) {
      link.fault = say("The “{field}” in this link is cut off or mistyped, so it was left out.",
                       "field"_a = name);
    }
  }
  const bool ends_in_a_name = fields.size() > 1 && fields.back().second.empty() &&
                              std::ranges::any_of(plain_fields, [&](std::string_view name) {
                                return !fields.back().first.empty() &&
                                       name != fields.back().first &&
                                       name.starts_with(fields.back().first);
                              });
  if (fault.empty() && !format &&
      (room < largest_link_content || ends_in_a_name || !link.homework.empty()))
    fault = cut_off_fault;
  if (!fault.empty() && fragment.size() > 2 * longest_link) fault = oversized_fault;
  if (format > link_format) {
    fault = "This link was made by a newer Hitbox Lab, so only its page can be shown.";
    link.files.clear();
  }
  if (fault.empty()) return link;
  link.moment = {};
  link.homework.clear();
  link.fault = fault;
  return link;
}

bool is_link(std::string_view text) {
  const std::string start = lower_case(trimmed(text, " \t\r\n<(\"'").substr(0, 300));
  return start.starts_with('#') || start.starts_with("http://") || start.starts_with("https://") ||
         start.contains("#lesson=");
}

std::string link_word(std::string_view name) {
  constexpr std::size_t longest = 300;
  std::string word;
  for (const char letter : lower_case(name.substr(0, longest))) {
    if (is_letter_or_digit(letter) || !word.ends_with('-'))
      word += is_letter_or_digit(letter) ? letter : '-';
  }
  return std::string(trimmed(word, "-"));
}

std::string length_warning(std::string_view address) {
  constexpr std::size_t longest_to_scan = 300;
  if (address.size() <= longest_to_scan) return "";
  if (address.size() <= longest_for_classroom)
    return "This link is too long to scan from across a room. Send it instead, or share less.";
  return "This link is too long for a QR code, and for Google Classroom. Send it by email, or "
         "share less.";
}

std::string site_from(std::string_view typed) {
  std::string_view rest = trimmed(typed.substr(0, typed.find('#')), " \t\r\n<>\"'");
  const std::size_t scheme_end = rest.find("://");
  const bool has_scheme = scheme_end < rest.find('.');
  const std::string scheme = has_scheme ? lower_case(rest.substr(0, scheme_end)) : "https";
  if (has_scheme) rest.remove_prefix(scheme_end + 3);
  const std::string_view host = rest.substr(0, rest.find_first_of("/?"));
  const bool is_host = !host.empty() && (has_scheme || host.contains('.')) &&
                       !host.starts_with('.') &&
                       host.find_first_of(" \t\r\n\\\"<>(),;@") == std::string_view::npos;
  if (!is_host || (scheme != "https" && scheme != "http")) {
    throw Error("Give the web address that opens Hitbox Lab, such as https://example.org/hitbox/");
  }
  std::string site = fmt::format("{}://{}", scheme, host);
  if (rest.size() == host.size()) site += '/';
  for (const unsigned char byte : rest.substr(host.size())) {
    const bool is_plain =
        byte > ' ' && byte <= '~' && !std::string_view("\"<>\\`").contains(static_cast<char>(byte));
    site += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return site;
}

std::string embedding_html(std::string_view address, std::string_view title) {
  return fmt::format(R"(<iframe src="{}" title="{}" width="900" height="500" )"
                     R"(style="max-width:100%;border:1px solid #ccc" loading="lazy"></iframe>)",
                     exports::escaped(address), exports::escaped(title));
}

}  // namespace hitbox::app
