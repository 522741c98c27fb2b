#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "lesson/comparison.hpp"
#include "lesson/setup.hpp"
#include "lesson/tasks/scene_maker.hpp"
#include "scene/code/call.hpp"

namespace hitbox::lesson {

/// A scene, with what the right code does in it.
struct ExamCase {
  scene::Scene scene;
  script::Data arguments;  ///< For the code that is being marked.
  script::Datum result;
  scene::Scene after;
  std::vector<std::size_t> removed;
};

/// The scenes that a repair or write task is marked on, each made when it is first needed.
class Exam {
 public:
  static constexpr std::size_t case_count = 1500;

  /// The setup is that of the task's page. Throws `Error` if the right code does not compile.
  explicit Exam(const Setup& setup);

  /// The first is the page's own scene. Throws `Error` if the right code fails in nearly all.
  const ExamCase& at(std::size_t index);

  /// Nothing if the scene is not a fair one: the right code fails in it, is meant to be exact and
  /// yet is wrong there, or is right only as the rounding falls.
  std::optional<ExamCase> case_for(scene::Scene scene);

  /// How much work the right code has done in all.
  script::Work work() const { return work_; }

 private:
  Setup setup_;
  const Rule* rule_;
  std::vector<Parameter> parameters_;  ///< The right code's.
  TruthQuery truth_ = TruthQuery::None;
  SceneMaker maker_;
  scene::Call call_;
  std::deque<ExamCase> cases_;
  script::Work work_ = 0;
};

/// Far more than any sound answer needs in a small scene, and soon reached by an endless one.
script::Limits marking_limits();

}  // namespace hitbox::lesson
