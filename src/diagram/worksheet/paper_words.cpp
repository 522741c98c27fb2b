#include "diagram/worksheet/paper_words.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <ranges>

#include "base/words.hpp"

namespace hitbox::diagram {
namespace {

bool needs_a_screen(std::string_view sentence) {
  constexpr auto signs = std::to_array<std::string_view>(
      {" drag",          " press",          " click",           " nudge",          " watch",
       " slider",        " step through",   " step in",         " stepped",        " the map",
       " turn on ",      " turn the torch", " the stage",       " point at ",      " you answer",
       " have answered", " be shown",       " arrow key",       " rule picker",    " rebuild",
       " step to ",      " play again",     " beside the code", " is running your"});
  std::string words = " " + lower_case(sentence);
  const bool picks_a_rule = words.contains("choose") && words.contains("**");
  std::erase(words, '*');
  std::ranges::replace(words, '\n', ' ');
  return picks_a_rule ||
         std::ranges::any_of(signs, [&](std::string_view sign) { return words.contains(sign); });
}

/// With the white space after it. It never ends inside strong words or code.
std::size_t sentence_length(std::string_view text) {
  bool is_strong = false;
  bool is_code = false;
  bool has_ended = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (has_ended && !is_strong && (letter == ' ' || letter == '\n')) return at + 1;
    if (letter == '`') is_code = !is_code;
    if (!is_code && text.substr(at).starts_with("**")) is_strong = !is_strong;
    has_ended =
        !is_code && (std::string_view(".?!").contains(letter) || (has_ended && letter == '*'));
  }
  return text.size();
}

/// Code, such as `pixels[-1]`, is the same in any scene.
bool speaks_of_the_scene(std::string_view sentence) {
  bool is_code = false;
  for (const char letter : sentence) {
    is_code = is_code != (letter == '`');
    if (!is_code && std::isdigit(static_cast<unsigned char>(letter)) != 0) return true;
  }
  const std::string words = " " + lower_case(sentence);
  return (words.contains(" this ") && !words.contains(" this code") &&
          !words.contains(" this rule")) ||
         words.contains(" here") || words.contains(" these ");
}

std::string with_paper_verbs(std::string_view text) {
  std::string moved(text);
  constexpr auto verbs = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"Drag ", "Move "}, {" drag ", " move "}, {"Nudge ", "Move "}, {" nudge ", " move "}});
  for (const auto& [on_screen, on_paper] : verbs) {
    while (moved.contains(on_screen))
      moved.replace(moved.find(on_screen), on_screen.size(), on_paper);
  }
  return moved;
}

/// A sentence that opens with "It" goes with the one before it.
std::string kept_sentences(std::string_view paragraph, bool is_for_paper) {
  const auto leans_back = [](std::string_view rest) {
    rest = trimmed(rest, " *\n");
    return rest.starts_with("It ") || rest.starts_with("Its ") || rest.starts_with("They ");
  };
  std::string kept;
  for (bool was_dropped = false; !paragraph.empty();) {
    std::string sentence(paragraph.substr(0, sentence_length(paragraph)));
    paragraph.remove_prefix(sentence.size());
    if (is_for_paper && leans_back(paragraph)) sentence = with_paper_verbs(sentence);
    was_dropped = (was_dropped && leans_back(sentence)) ||
                  (is_for_paper ? needs_a_screen(sentence) : speaks_of_the_scene(sentence));
    if (!was_dropped) kept += sentence;
  }
  return kept;
}

std::string kept_text(std::string_view markdown, bool is_for_paper) {
  std::string kept;
  bool in_code = false;
  for (const auto piece : std::views::split(markdown, std::string_view("\n\n"))) {
    const std::string_view paragraph(piece);
    const bool is_prose = !in_code && !paragraph.contains("```") && !paragraph.contains('|') &&
                          !paragraph.contains("![");
    for (std::size_t at = 0; (at = paragraph.find("```", at)) != std::string_view::npos; at += 3)
      in_code = !in_code;
    kept += is_prose ? kept_sentences(paragraph, is_for_paper) : paragraph;
    kept += "\n\n";
  }
  return std::string(trimmed(kept, " \n"));
}

}  // namespace

std::string text_for_paper(std::string_view markdown) { return kept_text(markdown, true); }

std::string text_for_variant(const lesson::Page& page) {
  return page.task->any_scene.empty() ? kept_text(page.text, false) : page.task->any_scene;
}

std::string prompt_for_paper(std::string_view markdown) {
  const std::string moved = with_paper_verbs(markdown);
  const std::string kept = text_for_paper(moved);
  return kept.empty() ? moved : kept;
}

std::string verbatim(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (std::ispunct(static_cast<unsigned char>(letter)) != 0) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

}  // namespace hitbox::diagram
