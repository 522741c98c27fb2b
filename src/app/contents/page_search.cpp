#include "app/contents/page_search.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "app/contents/guide.hpp"
#include "base/words.hpp"
#include "diagram/markdown.hpp"

namespace hitbox::app {
namespace {

// What a word counts for, by where it stands. In a page's text it counts for 1.
constexpr int weight_of_symptom = 8;
constexpr int weight_of_page_title = 5;
constexpr int weight_of_lesson_title = 12;

constexpr std::string_view filler_words =
    "a an and are at be can do does for how i in is it its keep me my of on or so the to what when "
    "why with";
constexpr std::size_t most_query_words = 12;

/// Enough of English for "bounce", "bounces" and "bouncing" to be one word, and "hop" and
/// "hopping".
std::string stem_of(std::string word) {
  constexpr std::size_t shortest = 3;
  for (const std::string_view ending : {"ing", "ed", "s", "e"}) {
    if (word.size() < shortest + ending.size() || !word.ends_with(ending)) continue;
    word.resize(word.size() - ending.size());
  }
  if (word.size() > shortest && word.back() == word[word.size() - 2]) word.pop_back();
  return word;
}

/// Letters beyond ASCII are parts of words, but for the block that has dashes and quotation marks.
std::vector<std::string> stems_in(std::string_view text) {
  constexpr char punctuation_lead = '\xE2';
  std::vector<std::string> stems;
  std::string word;
  const std::string lower = lower_case(text) + ' ';
  for (std::size_t at = 0; at < lower.size(); ++at) {
    const char byte = lower[at];
    const bool is_letter = (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') ||
                           (static_cast<unsigned char>(byte) >= 0x80 && byte != punctuation_lead);
    if (is_letter) {
      word += byte;
      continue;
    }
    if (byte == punctuation_lead) at += 2;
    if (!word.empty()) stems.push_back(stem_of(std::exchange(word, {})));
  }
  return stems;
}

std::vector<std::string> sentences_in(std::string_view markdown) {
  std::vector<std::string> sentences(1);
  const std::string text = diagram::plain_text(markdown);
  for (const char letter : text) {
    std::string& last = sentences.back();
    const bool is_space = letter == ' ' || letter == '\n';
    if (is_space && last.empty()) continue;
    if (letter == '\n' || (is_space && std::string_view(".?!").contains(last.back()))) {
      sentences.emplace_back();
    } else {
      last += letter;
    }
  }
  std::erase(sentences, "");
  return sentences;
}

/// 2 if the word is among them, and 1 if it only begins one.
int match_among(std::span<const std::string> stems, const std::string& wanted) {
  if (std::ranges::contains(stems, wanted)) return 2;
  const auto is_begun = [&](const std::string& stem) { return stem.starts_with(wanted); };
  return std::ranges::any_of(stems, is_begun) ? 1 : 0;
}

}  // namespace

PageSearch::PageSearch(std::span<const lesson::LessonPointer> lessons) {
  for (const lesson::LessonPointer& lesson : lessons) {
    for (std::size_t index = 0; index < lesson->pages.size(); ++index) {
      entries_.push_back(entry_for(lesson, index));
      for (const Passage& passage : entries_.back().passages)
        vocabulary_.append_range(passage.stems);
    }
  }
  std::ranges::sort(vocabulary_);
  vocabulary_.erase(std::ranges::unique(vocabulary_).begin(), vocabulary_.end());
}

PageSearch::Entry PageSearch::entry_for(const lesson::LessonPointer& lesson, std::size_t index) {
  const lesson::Page& page = lesson->pages[index];
  Entry entry{lesson, index};
  for (const std::string& sentence : sentences_in(page.text))
    entry.passages.push_back({sentence, stems_in(sentence)});
  if (page.task) {
    const std::string prompt = diagram::plain_text(page.task->prompt);
    entry.passages.push_back({prompt, stems_in(prompt)});
  }
  for (const Symptom& symptom : symptoms()) {
    if (!lesson->folder.empty() || symptom.cause.lesson_id != lesson->id ||
        symptom.cause.title != page.title)
      continue;
    entry.passages.push_back({symptom.words + '.',
                              stems_in(symptom.words + ' ' + symptom.other_words),
                              weight_of_symptom});
  }
  entry.passages.push_back({{}, stems_in(page.title), weight_of_page_title});
  // A lesson's name should lead to its start, ahead of its other pages.
  entry.passages.push_back(
      {{}, stems_in(lesson->title + ' ' + lesson->id), index == 0 ? weight_of_lesson_title : 1});
  if (index == 0) entry.passages.push_back({lesson->summary, stems_in(lesson->summary)});
  return entry;
}

std::vector<std::string> PageSearch::wanted_stems(std::string_view query) const {
  static const std::vector<std::string> fillers = stems_in(filler_words);
  std::vector<std::string> wanted = stems_in(query);
  const auto is_filler = [](const std::string& stem) {
    return std::ranges::contains(fillers, stem);
  };
  if (!std::ranges::all_of(wanted, is_filler)) std::erase_if(wanted, is_filler);
  wanted.resize(std::min(wanted.size(), most_query_words));
  for (std::string& stem : wanted) {
    const auto next = std::ranges::lower_bound(vocabulary_, stem);
    if (next != vocabulary_.end() && next->starts_with(stem)) continue;
    stem = closest_word(stem, vocabulary_).value_or(stem);
  }
  return wanted;
}

std::string PageSearch::excerpt(const Entry& entry, std::span<const std::string> wanted) {
  const auto worth = [&](const Passage& passage) {
    int matches = 0;
    for (const std::string& stem : wanted) matches += match_among(passage.stems, stem);
    return std::pair(!passage.text.empty(), matches * passage.weight);
  };
  return std::ranges::max_element(entry.passages, {}, worth)->text;
}

std::vector<FoundPage> PageSearch::find(std::string_view query) const {
  struct Scored {
    const Entry* entry = nullptr;
    int words = 0;
    int score = 0;
  };
  const std::vector<std::string> wanted = wanted_stems(query);
  std::vector<Scored> scored;
  int most_words = 1;
  for (const Entry& entry : entries_) {
    Scored& page = scored.emplace_back(&entry);
    for (const std::string& stem : wanted) {
      int score = 0;
      for (const Passage& passage : entry.passages)
        score += match_among(passage.stems, stem) * passage.weight;
      page.words += score > 0 ? 1 : 0;
      page.score += score;
    }
    most_words = std::max(most_words, page.words);
  }
  std::erase_if(scored, [&](const Scored& page) { return page.words < most_words; });
  std::ranges::stable_sort(scored, std::greater{}, &Scored::score);
  return transformed(scored, [&](const Scored& page) {
    return FoundPage{page.entry->lesson, page.entry->index, excerpt(*page.entry, wanted)};
  });
}

}  // namespace hitbox::app
