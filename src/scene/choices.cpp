#include "scene/choices.hpp"

#include <fmt/format.h>

#include "base/words.hpp"

namespace hitbox::scene {

std::string offer(std::string_view typed, std::span<const std::string> known) {
  constexpr std::size_t most_listed = 16;
  if (known.empty()) return "there are none";
  if (const auto closest = closest_word(typed, known)) {
    return fmt::format("did you mean \"{}\"?", *closest);
  }
  if (known.size() <= most_listed) return "use " + listed(known, "or");
  std::vector<std::string> some(known.begin(), known.begin() + most_listed / 2);
  some.push_back(fmt::format("one of the {} others", known.size() - some.size()));
  return "use " + listed(some, "or");
}

}  // namespace hitbox::scene
