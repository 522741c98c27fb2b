#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "app/homework/suspend_data.hpp"
#include "app/sharing/packing.hpp"
#include "base/utf8.hpp"
#include "tasks/class_marks.hpp"
#include "tasks/homework/assignment.hpp"

/// Any text is refused or read. The seal would keep the fuzzer from the marking, so the text is
/// also sealed as a name and as the answer to each kind of task.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hitbox;
  const std::string text(reinterpret_cast<const char*>(data), size);
  app::read_suspend_data(text);
  app::read_suspend_data(app::packed_for_link(text));
  if (!is_utf8(text)) return 0;

  static const lesson::Course course;
  static const lesson::LessonPointer lesson = course.find("bounce-side");
  static tasks::ClassMarker marker({course, lesson});
  tasks::Answers answers = tasks::Assignment::of(lesson, {}).no_answers(tasks::tidy_name(text));
  answers.given = {{"predict-vx", text, text},
                   {"predict-left", text},
                   {"find-a-tie", "", text},
                   {"break-smallest", "", text}};
  if (tasks::parse_hand_in(hand_in_text(answers), "") != answers) std::abort();
  const tasks::HandIn hand_in{.content = answers};
  const double score = marker.marked(hand_in).finish().mark.score();
  if (score < 0 || score > 1) std::abort();
  return 0;
}
