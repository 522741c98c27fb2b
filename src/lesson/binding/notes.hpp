#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "script/program.hpp"

/// The comments by which a learner changes a binding: `# hitbox: x1 = a.center_x`. Being a part of
/// the code, they go wherever that does.
namespace hitbox::lesson {

/// The names that choose the function to run, and how its result is read.
constexpr std::string_view function_link = "function";
constexpr std::string_view result_link = "result";

/// The ways in which a result may be read.
inline std::vector<std::string> result_readings() {
  return {"result", "bool(result)", "not result", "result[0]", "any(result)", "all(result)"};
}

constexpr std::string_view note_opening(script::syntax::Language language) {
  return language == script::syntax::Language::Python ? "# hitbox:" : "// hitbox:";
}

struct BindingNote {
  std::string name;
  std::string value;
  Place place;
};

/// Throws `Error` for one that is not `NAME = VALUE`.
std::vector<BindingNote> binding_notes(const script::Source& code);
/// The code with a note for this name, in place of any that it had. Another function starts afresh.
std::string with_binding_note(std::string_view code, std::string_view name, std::string_view value,
                              script::syntax::Language language = {});

}  // namespace hitbox::lesson
