#include "tasks/handins/students.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>

#include "base/items.hpp"
#include "base/words.hpp"
#include "tasks/handins/file_kinds.hpp"

// One part of each path names the student. Moodle and Canvas mark that part. Elsewhere it is the
// first part below the class's folder, which is the one that all paths share, or one inside that
// which holds several answers with names of their own.

namespace hitbox::tasks {
namespace {

using NameParts = std::vector<std::string_view>;

NameParts parts_of(std::string_view text, char joint) {
  NameParts parts;
  for (const auto part : std::views::split(text, joint)) {
    if (!part.empty()) parts.emplace_back(part);
  }
  return parts;
}

bool is_id_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Moodle's "Ada Lovelace_12345_assignsubmission_file_", with or without a file's name after it, or
/// Canvas's "lovelaceada_LATE_12345_678901_answer.py" and "lovelaceada_12345_text.html".
std::optional<std::string_view> name_from_platform(std::string_view name) {
  constexpr std::size_t shortest_file_id = 3;
  const NameParts words = parts_of(name, '_');
  for (std::size_t id = 1; id + 1 < words.size(); ++id) {
    const std::string_view next = words[id + 1];
    const bool marked =
        is_one_of(next, {"assignsubmission", "text.html", "link.html"}) ||
        (is_id_number(next) && next.size() >= shortest_file_id && id + 2 < words.size());
    if (!is_id_number(words[id]) || !marked) continue;
    const std::string_view last =
        words[id > 1 && lower_case(words[id - 1]) == "late" ? id - 2 : id - 1];
    return name.substr(0, last.data() - name.data() + last.size());
  }
  return std::nullopt;
}

/// Whether it is what anyone might call their work, as "answer (2).py" and "src" are.
bool names_nobody(std::string_view name) {
  constexpr auto common = std::to_array<std::string_view>(
      {"answer",   "archive", "assets",   "assignment", "code",       "data",     "env",
       "homework", "hw",      "images",   "main",       "new folder", "notebook", "program",
       "project",  "readme",  "script",   "solution",   "src",        "starter",  "submission",
       "task",     "test",    "untitled", "venv"});
  const std::string word = lower_case(without_endings(name));
  const std::size_t last = word.find_last_not_of("0123456789 ()-_.");
  if (last == std::string::npos) return name == "." || name == "..";
  return std::ranges::contains(common, std::string_view(word).substr(0, last + 1));
}

/// Google's "Ada Lovelace - Homework 3" or "answer - Ada Lovelace(1)", as its first and last part.
std::optional<std::array<std::string_view, 2>> dashed_sides(std::string_view name) {
  constexpr std::string_view dash = " - ";
  name = without_endings(name);
  if (!name.contains(dash)) return std::nullopt;
  const std::size_t bracket = name.rfind('(');
  if (name.ends_with(')') && bracket != std::string_view::npos && bracket > name.rfind(dash) &&
      is_id_number(name.substr(bracket + 1, name.size() - bracket - 2))) {
    name = name.substr(0, bracket);
  }
  const std::string_view last = name.substr(name.rfind(dash) + dash.size());
  return std::array{name.substr(0, name.find(dash)),
                    last.substr(0, last.find_last_not_of(' ') + 1)};
}

struct Owner {
  std::string_view name;
  std::string_view path;  ///< Up to the part that gave the name. Two students may share a name.
  std::string account;
};

class ClassLayout {
 public:
  /// The hand-ins' paths must outlive this.
  explicit ClassLayout(const std::vector<HandIn>& hand_ins) {
    NameParts shared = parts_of(hand_ins.front().file, '/');
    for (const HandIn& hand_in : hand_ins) {
      const NameParts parts = parts_of(hand_in.file, '/');
      shared.erase(std::ranges::mismatch(shared, parts).in1, shared.end());
      for (const std::string_view part : parts) {
        note(hand_in.file, part, !std::holds_alternative<Unreadable>(hand_in.content));
      }
    }
    shared_parts_ = shared.size();
    for (const auto& [name, folders] : folders_with_answer_) {
      if (folders.size() == 1) ++unique_answers_[*folders.begin()];
    }
  }

  Owner owner_of(std::string_view path) const {
    const NameParts parts = parts_of(path, '/');
    if (parts.empty()) return {};
    for (const std::string_view part : parts) {
      const auto name = name_from_platform(part);
      if (!name) continue;
      const NameParts rest = parts_of(part.substr(name->size()), '_');
      return {*name, path_through(path, part),
              std::string(*std::ranges::find_if(rest, is_id_number))};
    }
    const std::size_t last = parts.size() - 1;
    std::size_t index = std::min(shared_parts_, last);
    while (index < last && is_class(folder_of(path, parts[index + 1]))) ++index;
    // One student's work, chosen by itself, is named by the nearest folder that names anyone.
    if (!has_named_part_.contains(folder_of(path, parts[index]))) {
      std::size_t outer = index;
      while (outer > 0 && names_nobody(parts[outer])) --outer;
      if (!names_nobody(parts[outer])) index = outer;
    }
    return {name_in(parts[index]), path_through(path, parts[index])};
  }

 private:
  static std::string_view folder_of(std::string_view path, std::string_view part) {
    return path.substr(0, part.data() - path.data());
  }
  static std::string_view path_through(std::string_view path, std::string_view part) {
    return path.substr(0, folder_of(path, part).size() + part.size());
  }

  void note(std::string_view path, std::string_view part, bool leads_to_answer) {
    if (const auto sides = dashed_sides(part)) {
      partners_[sides->front()].insert(sides->back());
      partners_[sides->back()].insert(sides->front());
    }
    const std::string_view folder = folder_of(path, part);
    if (!names_nobody(part)) {
      has_named_part_.insert(folder);
      if (leads_to_answer) folders_with_answer_[part].insert(folder);
    } else if (part.find_first_of("0123456789") != std::string_view::npos) {
      // "submission 1" and "submission 2" tell two students apart.
      if (first_numbered_.try_emplace(folder, part).first->second != part)
        has_named_part_.insert(folder);
    }
  }

  bool is_class(std::string_view folder) const {
    constexpr std::size_t smallest_class = 3;
    const auto count = unique_answers_.find(folder);
    return count != unique_answers_.end() && count->second >= smallest_class;
  }

  /// Of two sides, the work's title is the one that looks like a file's name, or that more share.
  std::string_view name_in(std::string_view part) const {
    const auto sides = dashed_sides(part);
    if (!sides) return without_endings(part);
    const auto likeness_to_title = [this](std::string_view side) {
      return std::tuple(names_nobody(side) || without_endings(side) != side,
                        partners_.at(side).size(), lower_case(side) == side);
    };
    const auto order = likeness_to_title(sides->front()) <=> likeness_to_title(sides->back());
    if (order == 0) return without_endings(part);
    return order < 0 ? sides->front() : sides->back();
  }

  std::size_t shared_parts_ = 0;
  std::map<std::string_view, std::string_view> first_numbered_;  ///< By folder.
  std::set<std::string_view> has_named_part_;                    ///< Folders, by path.
  std::map<std::string_view, std::set<std::string_view>> folders_with_answer_;  ///< By its name.
  std::map<std::string_view, std::size_t> unique_answers_;                      ///< By folder.
  std::map<std::string_view, std::set<std::string_view>> partners_;  ///< Across each dash.
};

/// Such as "images". One with any other name might be a student's.
bool is_spare_folder(const HandIn& hand_in) {
  const auto* unreadable = std::get_if<Unreadable>(&hand_in.content);
  return unreadable != nullptr && unreadable->is_empty_folder &&
         names_nobody(std::string_view(hand_in.file).substr(hand_in.file.rfind('/') + 1));
}

/// Of one student's hand-ins for one homework, the latest counts. Of two that are the same, it is
/// that whose folder or file has the student's name. Different work that a platform gives to
/// different accounts is by namesakes.
void find_doubles(std::vector<HandIn>& hand_ins, const std::vector<std::string>& names_in_paths) {
  std::map<std::tuple<std::string, std::string, std::vector<std::string>>, std::vector<std::size_t>>
      by_student;
  const auto answers = [&](std::size_t index) {
    return std::get_if<Answers>(&hand_ins[index].content);
  };
  for (std::size_t index = 0; index < hand_ins.size(); ++index) {
    if (const Answers* each = answers(index))
      by_student[{name_key(each->student), each->title, each->tasks}].push_back(index);
  }
  for (auto& [homework, group] : by_student) {
    const std::string name = name_key(answers(group.front())->student);
    std::ranges::stable_sort(group, std::greater(), [&](std::size_t index) {
      return std::pair(answers(index)->time(), name_key(names_in_paths[index]).contains(name));
    });
    std::vector<std::size_t> counted;
    for (const std::size_t index : group) {
      const std::string& account = hand_ins[index].account;
      const auto twin = std::ranges::find_if(counted, [&](std::size_t other) {
        return account.empty() || hand_ins[other].account.empty() ||
               account == hand_ins[other].account || *answers(index) == *answers(other);
      });
      if (twin == counted.end())
        counted.push_back(index);
      else
        hand_ins[index].doubled_by = hand_ins[*twin].file;
    }
    for (const std::size_t index : counted) hand_ins[index].has_namesake = counted.size() > 1;
  }
}

}  // namespace

std::vector<HandIn> with_students(std::vector<HandIn> hand_ins) {
  if (hand_ins.empty()) return {};
  const ClassLayout layout(hand_ins);
  std::vector<std::string> owners;
  std::vector<std::string> names_in_paths;
  std::set<std::string> with_a_row;
  for (HandIn& hand_in : hand_ins) {
    const Owner owner = layout.owner_of(hand_in.file);
    const auto* answers = std::get_if<Answers>(&hand_in.content);
    hand_in.student = answers != nullptr ? tidy_name(answers->student) : owner.name;
    hand_in.account = owner.account;
    names_in_paths.emplace_back(owner.name);
    owners.emplace_back(owner.path);
    if (!is_spare_folder(hand_in)) with_a_row.emplace(owner.path);
  }
  find_doubles(hand_ins, names_in_paths);
  std::vector<HandIn> kept;
  for (std::size_t index = 0; index < hand_ins.size(); ++index) {
    if (!is_spare_folder(hand_ins[index]) || with_a_row.insert(owners[index]).second) {
      kept.push_back(std::move(hand_ins[index]));
    }
  }
  return kept;
}

}  // namespace hitbox::tasks
