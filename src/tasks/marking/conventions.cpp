#include "tasks/marking/conventions.hpp"

#include <algorithm>
#include <array>

#include "geometry/contact.hpp"

// The code is run on the exam's scenes, restated as a game with that convention would give them.
// It must then be right in every one, but for bodies that only touch, on which games differ too.

namespace hitbox::tasks {
namespace {

struct Convention {
  /// The numbers that such a game would have for this box.
  Rect (*restated)(const Rect& box);
  std::string_view sentence;
};

constexpr std::string_view y_is_up =
    "Your code is right where y grows upward. That is another convention: here, as in pygame, y "
    "grows downward, so a box's top is less than its bottom.";

constexpr std::array conventions{
    Convention{nullptr,
               "Your code is right apart from touching. That is a matter of convention: here two "
               "bodies with area must share some, a point or a segment hits what it touches, and a "
               "box, as in pygame, has only its left and top edges."},
    Convention{
        [](const Rect& box) { return box.moved(box.size() / 2); },
        "Your code is right where x and y are a box's centre. That is another convention: here, "
        "as in pygame, they are its top-left corner, and the centre is `center_x` and `center_y`."},
    Convention{[](const Rect& box) { return Rect{box.x, box.bottom(), box.w, -box.h}; }, y_is_up},
    Convention{[](const Rect& box) { return box.moved({0, box.h}); }, y_is_up},
    Convention{[](const Rect& box) { return box.moved({0, -box.h}); }, y_is_up},
};

bool only_touch(const scene::Scene& scene, std::span<const lesson::Argument> arguments) {
  const geometry::Shape& first = scene.bodies[arguments.front().bodies.front()].shape;
  const geometry::Shape& second = scene.bodies[arguments.back().bodies.front()].shape;
  // A point on an edge counts as a hit, so it is found by a hair's move that undoes that.
  constexpr double hair = 0x1p-20;
  const bool hits = geometry::hits(first, second);
  return std::ranges::any_of(
      std::array<Vec2, 4>{{{hair, hair}, {-hair, hair}, {hair, -hair}, {-hair, -hair}}},
      [&](Vec2 by) {
        const bool is_sprite = kind_of(first) == geometry::ShapeKind::Sprite;
        return is_sprite ? false : geometry::hits(geometry::moved(first, by), second) != hits;
      });
}

bool is_flags(const script::Datum& result) {
  return result.items() != nullptr && !result.items()->empty() &&
         std::ranges::any_of(*result.items(), &script::Datum::is<bool>);
}

}  // namespace

Job<std::string> other_convention(Exam& exam, const judge::Routine& code) {
  constexpr std::size_t scenes = 700;
  if (exam.standard().query->form != lesson::AnswerForm::YesOrNo || !exam.standard().by_geometry)
    co_return "";
  std::optional<scene::Call> call;
  for (const Convention& convention : conventions) {
    bool holds = true;
    bool differs = convention.restated != nullptr;
    for (std::size_t index = 0; holds && index < scenes; ++index) {
      const CasePointer right = co_await exam.at(index);
      if (!right) break;
      scene::Scene scene = right->scene;
      for (scene::Body& body : scene.bodies) {
        auto* box = std::get_if<Rect>(&body.shape);
        if (box != nullptr && convention.restated != nullptr) *box = convention.restated(*box);
      }
      code.start(call, scene, {.limits = marking_limits()});
      co_await *call;
      const script::Datum& result = call->outcome().result;
      if (is_flags(result)) {
        co_return "Your code gives a tuple of flags. That is another convention: here the result is one "
                  "True or False. To join them, add `# hitbox: result = any(result)`, or use `all`.";
      }
      const bool agrees = result.truthy() == right->result.truthy();
      differs = differs || !agrees;
      holds = !call->outcome().error &&
              (agrees || only_touch(right->scene, arguments_for(code.parameters, right->scene)));
    }
    // An answer that was written for the page has been told the page's own rule on touching.
    const bool is_news = convention.restated != nullptr || code.program.adapter() != nullptr;
    if (holds) co_return std::string(differs && is_news ? convention.sentence : "");
  }
  co_return "";
}

std::string other_convention(const lesson::Setup& setup) try {
  if (setup.truth().form != lesson::AnswerForm::YesOrNo) return {};
  const judge::Routine code = judge::routine_in(setup.program(), setup);
  Exam exam(setup, {.place = setup.rule().place}, setup.reference());
  Job<std::string> job = other_convention(exam, code);
  finish(job);
  return job.take();
} catch (const Error&) {
  return {};
}

}  // namespace hitbox::tasks
