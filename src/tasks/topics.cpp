#include "tasks/topics.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/items.hpp"
#include "base/say.hpp"
#include "tasks/anonymous.hpp"

namespace hitbox::tasks {
namespace {

struct WrongGroup {
  const FileMark* row = nullptr;  ///< Both of its first answer.
  const TaskMark* answer = nullptr;
  std::set<const FileMark*> members;

  bool is_named() const { return !answer->mark.part.slip.empty(); }
};

bool share_a_fault(const TaskMark& one, const TaskMark& other) {
  const PartMark& first = one.mark.part;
  const PartMark& second = other.mark.part;
  if (!first.slip.empty() || !second.slip.empty()) return first.slip == second.slip;
  if (one.page != other.page) return false;
  if (one.code.file.empty()) return true;
  // Code that never ran has only its message.
  if (first.behaviour.empty()) return one.mark.sentence == other.mark.sentence;
  return likeness(first.behaviour, second.behaviour) >= alike;
}

/// Each answer joins the first group whose first answer it is like.
std::vector<WrongGroup> groups_in(std::span<const FileMark> marks) {
  std::vector<WrongGroup> groups;
  for (const FileMark& row : marks) {
    for (const TaskMark& answer : row.tasks) {
      if (!row.counts() || answer.mark.passed() || answer.mark.grade == Grade::Missing) continue;
      const auto group = std::ranges::find_if(
          groups, [&](const WrongGroup& it) { return share_a_fault(*it.answer, answer); });
      (group != groups.end() ? *group : groups.emplace_back(&row, &answer)).members.insert(&row);
    }
  }
  return groups;
}

/// It is shown by the lesson's own faulty rule, in the plainest scene that this gets wrong.
Job<Topic> slip_topic(const ClassTask& task, const TaskMark& answer) {
  const lesson::Rule& rule = task.lesson->rule(answer.mark.part.slip);
  Marker marker(task.setup_of(answer));
  marker.start(rule.code);
  co_await marker;
  const auto [headline, detail] = slip_sentences(rule);
  const auto teaches = [&](const lesson::Page& page) { return page.rule == rule.id; };
  co_return {.headline = headline,
             .detail = detail,
             .page = find_index(task.lesson->pages, true, teaches),
             .setup = {.course = task.course,
                       .lesson = task.lesson,
                       .rule_id = rule.id,
                       .scene = marker.mark().scene.value_or(task.setup_of(answer).scene)}};
}

Topic unnamed_topic(const ClassTask& task, const WrongGroup& group) {
  const TaskMark answer = anonymous(*group.answer, group.row->student);
  if (!answer.code.file.empty()) {
    return {.headline = answer.mark.part.behaviour.empty()
                            ? "Wrote code that cannot be run."
                            : "Wrote code that goes wrong in one way.",
            .detail = say("The check of one says: {sentence}", "sentence"_a = answer.mark.sentence),
            .page = answer.page,
            .setup = setup_showing(task, answer)};
  }
  const lesson::Setup setup = task.setup_of(answer);
  const bool predicts = setup.task()->kind == lesson::TaskKind::Predict;
  return {.headline = predicts
                          ? say("Predicted wrongly in “{page}”.", "page"_a = setup.page()->title)
                          : say("Found no answer in “{page}”.", "page"_a = setup.page()->title),
          .detail = setup.task()->prompt,
          .page = answer.page,
          .setup = setup,
          .is_question = predicts};
}

}  // namespace

Job<std::vector<Topic>> topics_of(const ClassTask& task, std::span<const FileMark> marks) {
  constexpr std::size_t most_topics = 9;
  std::vector<WrongGroup> groups = groups_in(marks);
  std::erase_if(groups,
                [](const WrongGroup& it) { return it.members.size() < 2 && !it.is_named(); });
  std::ranges::stable_sort(groups, std::greater(), [](const WrongGroup& it) {
    return std::pair(it.members.size(), it.is_named());
  });
  groups.resize(std::min(groups.size(), most_topics));
  std::vector<Topic> topics;
  for (const WrongGroup& group : groups) {
    if (group.is_named()) {
      topics.push_back(co_await slip_topic(task, *group.answer));
    } else {
      topics.push_back(unnamed_topic(task, group));
    }
    topics.back().students = group.members.size();
  }
  co_return topics;
}

lesson::Setup setup_showing(const ClassTask& task, const TaskMark& answer) {
  lesson::Setup setup = task.setup_of(answer);
  if (!answer.code.file.empty()) setup.edited = answer.code;
  if (answer.mark.scene) setup.scene = *answer.mark.scene;
  return setup;
}

}  // namespace hitbox::tasks
