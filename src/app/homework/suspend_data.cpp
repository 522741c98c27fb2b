#include "app/homework/suspend_data.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include <fmt/format.h>

#include "app/sharing/packing.hpp"
#include "base/error.hpp"
#include "base/words.hpp"
#include "platform/platform.hpp"

// It is packed as a link's fields are: a hand-in's text, and then a NUL, a percentage, a space and
// an id for each task that is left out of that.

namespace hitbox::app {

std::string suspend_data(Suspended state) {
  std::vector<tasks::Answer>& given = state.answers.given;
  for (tasks::Answer& answer : given) {
    if (!answer.text.empty()) answer.scene.clear();  // A prediction's comes from the name again.
  }
  for (;;) {
    std::string text = hand_in_text(state.answers);
    for (const auto& [task, score] : state.scores) {
      if (state.answers.to(task) == nullptr)
        text += fmt::format("{}{} {}", '\0', std::lround(100 * score), task);
    }
    std::string data = packed_for_link(text);
    if (data.size() <= platform::Gradebook::longest_saved) return data;
    if (given.empty()) return "";
    given.erase(std::ranges::max_element(
        given, {}, [](const tasks::Answer& it) { return it.text.size() + it.scene.size(); }));
  }
}

Suspended read_suspend_data(std::string_view data) try {
  const std::string text = unpacked_from_link(data, megabyte).value_or("");
  Suspended state{tasks::parse_hand_in(text.substr(0, text.find('\0')), "")};
  for (const auto part : std::views::split(text, '\0') | std::views::drop(1)) {
    const std::string_view entry(part);
    const std::size_t space = entry.find(' ');
    state.scores[std::string(entry.substr(space + 1))] =
        std::clamp(parse_number<int>(entry.substr(0, space)).value_or(0), 0, 100) / 100.0;
  }
  return state;
} catch (const Error&) {
  return {};
}

}  // namespace hitbox::app
