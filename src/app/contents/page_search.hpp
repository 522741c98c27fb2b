#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lesson/course.hpp"

namespace hitbox::app {

struct FoundPage {
  lesson::LessonPointer lesson;
  std::size_t index = 0;
  std::string excerpt;  ///< The sentence, or the symptom, that has the most of the words.
};

/// Finds pages by what a learner can read on them before doing their tasks, and by the symptoms
/// that lead to them. So it never gives away a hint or an answer.
class PageSearch {
 public:
  explicit PageSearch(std::span<const lesson::LessonPointer> lessons);

  /// The pages that have the most of the query's words, best first. A word also finds its other
  /// endings and the words that it begins; one that finds nothing is taken for a misspelling.
  std::vector<FoundPage> find(std::string_view query) const;

 private:
  struct Passage {
    std::string text;  ///< Empty for one that would make a poor excerpt.
    std::vector<std::string> stems;
    int weight = 1;
  };
  struct Entry {
    lesson::LessonPointer lesson;
    std::size_t index = 0;
    std::vector<Passage> passages;
  };

  static Entry entry_for(const lesson::LessonPointer& lesson, std::size_t index);
  static std::string excerpt(const Entry& entry, std::span<const std::string> wanted);
  std::vector<std::string> wanted_stems(std::string_view query) const;

  std::vector<Entry> entries_;
  std::vector<std::string> vocabulary_;  ///< Every stem, in order.
};

}  // namespace hitbox::app
