#include "app/games/finding_groups.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "base/items.hpp"
#include "base/say.hpp"
#include "base/words.hpp"

namespace hitbox::app {
namespace {

std::string group_key(const replay::Game& game, const replay::Finding& finding) {
  const auto sort_of = [&](replay::ShapeId shape) {
    std::string name = game.name_of(shape);
    std::erase_if(name,
                  [](char sign) { return std::string_view("0123456789_[]# ").contains(sign); });
    return name;
  };
  std::array sorts{sort_of(finding.shapes[0]), sort_of(finding.shapes[1])};
  std::ranges::sort(sorts);
  return fmt::format("{} {} {}", name_of(finding.kind), sorts[0], sorts[1]);
}

}  // namespace

std::vector<FindingGroup> finding_groups(const replay::Game& game) {
  std::vector<FindingGroup> groups;
  for (const replay::Finding& finding : game.findings()) {
    std::string key = group_key(game, finding);
    FindingGroup* group = find_item(groups, key, &FindingGroup::key);
    if (group == nullptr) group = &groups.emplace_back(std::move(key), finding);
    if (group->frames.empty() || group->frames.back() != finding.frame)
      group->frames.push_back(finding.frame);
  }
  return groups;
}

std::vector<FindingGroup> with_fates(std::vector<FindingGroup> groups, const Baseline& before,
                                     std::size_t reached) {
  using enum FindingGroup::Fate;
  for (FindingGroup& group : groups) {
    if (group.first.frame <= before.frames) group.fate = New;
  }
  for (FindingGroup earlier : before.groups) {
    if (FindingGroup* same = find_item(groups, earlier.key, &FindingGroup::key)) {
      same->fate = Still;
    } else {
      const bool was_cut_short = reached < before.frames && reached <= earlier.first.tested_in;
      earlier.fate = was_cut_short ? Unreached : Gone;
      groups.push_back(std::move(earlier));
    }
  }
  return groups;
}

std::string repeats_text(const FindingGroup& group) {
  constexpr std::size_t most_named = 4;
  const std::span later = std::span(group.frames).subspan(1);
  if (later.empty()) return {};
  if (later.size() == 1) return say("The same in frame {n}.", "n"_a = later.front());
  std::vector<std::string> numbers =
      as_words(later.first(later.size() > most_named ? most_named - 1 : later.size()),
               [](std::size_t frame) { return std::to_string(frame); });
  if (numbers.size() < later.size())
    numbers.push_back(say("{n} more", "n"_a = later.size() - numbers.size()));
  return say("The same in frames {numbers}.", "numbers"_a = listed(numbers));
}

std::string fates_text(std::span<const FindingGroup> groups) {
  using enum FindingGroup::Fate;
  const auto told = [&](FindingGroup::Fate fate, std::string_view one, std::string_view many) {
    const auto count = std::ranges::count(groups, fate, &FindingGroup::fate);
    return count == 0 ? "" : fmt::format(fmt::runtime(count == 1 ? one : many), "n"_a = count);
  };
  return in_a_row({told(Gone, "1 finding is gone.", "{n} findings are gone."),
                   told(Still, "1 finding is still there.", "{n} findings are still there."),
                   told(New, "1 finding is new.", "{n} findings are new."),
                   told(Unreached, "The game now stops before 1 finding.",
                        "The game now stops before {n} findings.")});
}

}  // namespace hitbox::app
