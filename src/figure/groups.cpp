#include "figure/groups.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

namespace hitbox::figure {
namespace {

/// In ems, as in every common typeface for code.
constexpr double column_width = 0.6;

void count_spaces(TextLine& line, Role role, double left) {
  std::ranges::stable_sort(line.runs, {}, [](const Run& run) { return run.text->origin.x; });
  double columns = 0;
  double pen = line.runs.front().text->origin.x;
  for (auto& [text, spaces] : line.runs) {
    if (role == Role::Code) {
      const double column = std::round((text->origin.x - left) / (column_width * text->font.size));
      spaces = static_cast<std::size_t>(std::max(column - columns, 0.0));
      columns += static_cast<double>(spaces + text->glyphs.size());
    } else {
      spaces = text->origin.x - pen > 0.1 * text->font.size ? 1 : 0;
      pen = text->origin.x + text->width;
    }
  }
}

std::vector<TextLine> with_empty_lines(const std::vector<TextLine>& lines) {
  const double pitch = pitch_of(lines);
  std::vector<TextLine> all;
  for (const TextLine& line : lines) {
    while (!all.empty() && line.baseline - all.back().baseline > 1.5 * pitch)
      all.push_back({all.back().baseline + pitch});
    all.push_back(line);
  }
  return all;
}

std::string passage_text(const Group& group, const Group* labels) {
  const std::vector<TextLine> asides =
      labels != nullptr ? lines_of(*labels) : std::vector<TextLine>();
  std::string text;
  for (const TextLine& line : lines_of(group)) {
    if (!text.empty()) text += group.role == Role::Paragraph ? ' ' : '\n';
    text += line.words();
    for (const TextLine& aside : asides) {
      if (std::abs(aside.baseline - line.baseline) < 0.6 * aside.runs.front().text->font.size)
        text += "    → " + aside.words();
    }
  }
  return text;
}

}  // namespace

std::vector<Group> groups_of(const Figure& figure, const VisibleItems& visible) {
  std::vector<Group> groups{{"picture"}};
  std::map<std::string_view, std::size_t> places;
  for (const Part& part : figure.parts) {
    if (places.emplace(part.name, groups.size()).second) groups.push_back({part.name, part.role});
  }
  for (const Shown& shown : visible) {
    const auto next = std::ranges::upper_bound(figure.parts, shown.index, {}, &Part::first);
    groups[next == figure.parts.begin() ? 0 : places[next[-1].name]].items.push_back(shown);
  }
  std::erase_if(groups, [](const Group& group) { return group.items.empty(); });
  return groups;
}

std::string TextLine::words() const {
  std::string words;
  for (const Run& run : runs) words.append(run.spaces, ' ').append(run.text->utf8);
  return words;
}

std::vector<TextLine> lines_of(const Group& group) {
  std::vector<const Text*> texts;
  for (const Shown& shown : group.items) {
    if (const auto* text = std::get_if<Text>(shown.item)) texts.push_back(text);
  }
  std::ranges::stable_sort(texts, {}, [](const Text* text) { return text->origin.y; });
  std::vector<TextLine> lines;
  double left = texts.empty() ? 0 : texts.front()->origin.x;
  for (const Text* text : texts) {
    if (lines.empty() || text->origin.y - lines.back().baseline > text->font.size / 2)
      lines.push_back({text->origin.y});
    lines.back().runs.push_back({text});
    left = std::min(left, text->origin.x);
  }
  for (TextLine& line : lines) count_spaces(line, group.role, left);
  return group.role == Role::Code ? with_empty_lines(lines) : lines;
}

double pitch_of(const std::vector<TextLine>& lines) {
  double pitch = 0;
  for (std::size_t at = 1; at < lines.size(); ++at) {
    const double gap = lines[at].baseline - lines[at - 1].baseline;
    pitch = at == 1 ? gap : std::min(pitch, gap);
  }
  return pitch;
}

std::vector<Passage> passages_of(const Figure& figure) {
  const VisibleItems visible(figure);
  const std::vector<Group> groups = groups_of(figure, visible);
  std::vector<Passage> passages;
  for (std::size_t at = 0; at < groups.size(); ++at) {
    const Group& group = groups[at];
    if (group.role == Role::Drawing || group.role == Role::Margin) continue;
    const bool has_labels =
        group.role == Role::Code && at + 1 < groups.size() && groups[at + 1].role == Role::Labels;
    passages.push_back({group.role, passage_text(group, has_labels ? &groups[++at] : nullptr)});
  }
  return passages;
}

}  // namespace hitbox::figure
