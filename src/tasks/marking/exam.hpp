#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "base/job.hpp"
#include "judge/oracle.hpp"
#include "lesson/setup.hpp"
#include "tasks/marking/oddness.hpp"
#include "tasks/marking/scene_maker.hpp"

namespace hitbox::tasks {

/// A scene, with what should happen in it.
struct ExamCase {
  ExamCase(scene::Scene tested, const judge::Oracle& oracle);
  ExamCase(ExamCase&&) = delete;

  scene::Scene scene;
  script::Datum result;
  std::optional<scene::Scene> after;
  std::vector<std::size_t> removed;
  judge::Expected expected;  ///< It refers to the three above.
  /// Whether geometry gives another result, as it may if the standard is not an exact rule. The
  /// stage would then contradict a mark that showed this scene.
  bool is_disputed = false;
  Work work = 0;  ///< That the right code does.
};

using CasePointer = std::shared_ptr<const ExamCase>;

/// The scenes that code is marked on against one rule, each made when it is first needed. They come
/// in this order, so that the first failure is as like a moment of play as any: the page's own,
/// other moments of the lesson's games, its other scenes, seeded ones, some of those in slow
/// motion, and last its crowds.
class Exam {
 public:
  /// Throws `Error` if the rule, or the task's condition on scenes, does not compile.
  Exam(const lesson::Setup& setup, const lesson::Task& task, const lesson::Rule& rule);
  Exam(Exam&&) = delete;

  const judge::Standard& standard() const { return standard_; }
  const Oddness& oddness() const { return oddness_; }

  /// Null past the last. Throws `Error` if hardly any scene is a fair one.
  Job<CasePointer> at(std::size_t index);
  /// Null if the scene is not a fair one: the task rules it out, or the right code fails in it.
  Job<CasePointer> case_for(scene::Scene scene);
  /// Roughly, from 0 to 1.
  double share_before(std::size_t index) const;

 private:
  static constexpr std::size_t least_cases = 1'000;
  static constexpr std::size_t most_cases = 6'000;
  /// For the right code, on all the seeded scenes.
  static constexpr Work most_work = 12'000'000;
  /// Where that did not pay for `most_cases`, these add to the number.
  static constexpr Work work_on_lean_scenes = 6'000'000;

  bool is_allowed(const scene::Scene& scene);
  void plan_first_scenes();
  void plan_slow_scenes();
  /// False if there is none.
  bool plan_a_scene();

  Place place_;
  std::string rule_id_;
  std::vector<lesson::Parameter> parameters_;
  lesson::SceneKeys keys_;
  judge::Standard standard_;
  judge::Oracle oracle_;
  std::optional<judge::Routine> condition_;
  std::optional<scene::Call> condition_call_;
  std::vector<scene::Scene> models_;
  Oddness oddness_;
  SceneMaker maker_;

  std::deque<scene::Scene> planned_;
  std::vector<scene::Scene> crowds_;
  std::vector<CasePointer> cases_;
  Work work_ = 0;
  bool has_slowed_ = false;
  int unfair_ = 0;  ///< Scenes in a row.
};

/// Far more than any sound answer needs in a small scene, and soon reached by an endless one.
script::Limits marking_limits();

/// The task's keys, with what it leaves open settled by its page's scene and starting code.
lesson::SceneKeys scene_keys(const lesson::Setup& setup, const lesson::Task& task);

}  // namespace hitbox::tasks
