#include "lesson/binding/notes.hpp"

#include <optional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/words.hpp"
#include "lesson/binding/readable.hpp"

namespace hitbox::lesson {
namespace {

std::optional<BindingNote> note_in(std::string_view line, std::string_view opening) {
  line = trimmed(line);
  if (!line.starts_with(opening)) return std::nullopt;
  line.remove_prefix(opening.size());
  const std::size_t equals = line.find('=');
  if (equals == std::string_view::npos) return BindingNote{};
  return BindingNote{std::string(trimmed(line.substr(0, equals))),
                     std::string(trimmed(line.substr(equals + 1)))};
}

}  // namespace

std::vector<BindingNote> binding_notes(const script::Source& code) {
  std::vector<BindingNote> notes;
  const std::string_view opening = note_opening(script::syntax::language_of_file(code.file));
  if (!code.text.contains(opening)) return notes;
  int number = 0;
  for (const std::string& line : lines_of_code(code.text)) {
    const Place place{code.file, ++number, 1};
    std::optional<BindingNote> note = note_in(line, opening);
    if (!note) continue;
    if (note->name.empty() || note->value.empty())
      throw Error(
          place,
          fmt::format("Write a binding as a name and a value, as in `{} x1 = a.left`.", opening));
    note->place = place;
    std::erase_if(notes, [&](const BindingNote& earlier) { return earlier.name == note->name; });
    notes.push_back(*std::move(note));
  }
  return notes;
}

std::string with_binding_note(std::string_view code, std::string_view name, std::string_view value,
                              script::syntax::Language language) {
  const std::string_view opening = note_opening(language);
  std::vector<std::string> lines = lines_of_code(code);
  std::erase_if(lines, [&](const std::string& line) {
    const std::optional<BindingNote> note = note_in(line, opening);
    return note && (note->name == name || name == function_link);
  });
  while (!lines.empty() && trimmed(lines.back()).empty()) lines.pop_back();
  if (!lines.empty() && !note_in(lines.back(), opening)) lines.emplace_back();
  lines.push_back(fmt::format("{} {} = {}\n", opening, name, value));
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace hitbox::lesson
