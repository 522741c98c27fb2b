#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// The file that a student hands in for homework. It holds answers, and never marks.
namespace hitbox::tasks {

struct Answer {
  std::string task;
  std::string text;   ///< A prediction as it was given, or code's `carried_text`.
  std::string scene;  ///< As a scene file: what a prediction was asked about, or what a drag made.
  std::int64_t time = 0;  ///< In milliseconds since 1970, by the student's clock.

  friend bool operator==(const Answer&, const Answer&) = default;
};

struct Answers {
  std::string student;
  std::string lesson;  ///< Its id.
  std::string title;
  bool is_built_in = true;
  std::vector<std::string> tasks;  ///< All that were set.
  std::vector<Answer> given;

  /// Null if the task was not begun.
  const Answer* to(std::string_view task) const;
  /// That of the last answer.
  std::int64_t time() const;

  friend bool operator==(const Answers&, const Answers&) = default;
};

std::string hand_in_text(const Answers& answers);
/// Whether it is meant as one, damaged or not.
bool looks_like_hand_in(std::string_view text);
/// Throws `Error` if it is cut short, damaged or edited.
Answers parse_hand_in(std::string_view text, const std::string& file);

/// As it is shown: with single spaces, and not too long.
std::string tidy_name(std::string_view typed);
/// The same for all ways of spacing a name, and for either case of A to Z.
std::string name_key(std::string_view name);

}  // namespace hitbox::tasks
