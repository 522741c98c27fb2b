#pragma once

#include <string>
#include <string_view>

/// What a file that was handed in is, by its bare name.
namespace hitbox::tasks {

/// Of the folder that a report's feedback pages are in, after the report's own name.
constexpr std::string_view feedback_ending = "-feedback";

enum class FileKind {
  Text,  ///< Python, plain text or a name with no ending, any of which may hold code.
  Notebook,
  Zip,
  Foreign,  ///< Known to hold no code that we can read, such as a PDF.
  Unknown,
};

FileKind kind_of_file(std::string_view name);

/// Why a `Foreign` or `Unknown` file is not read, and what to do about it.
std::string why_not_read(std::string_view name);

/// Whether a file or folder was left by a system or a tool, so that nobody handed it in.
bool is_litter(std::string_view name);

/// The name without the endings that are known here: "ada" for "ada.py.txt", and "a.b" for "a.b".
std::string_view without_endings(std::string_view name);

}  // namespace hitbox::tasks
