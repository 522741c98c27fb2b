#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

#include "app/exporting/recipe.hpp"
#include "app/files/folders.hpp"

namespace hitbox::app {

/// What the user has chosen to export, and where to. The format, layout, size and folder stay from
/// one export to the next.
struct ExportPlan {
  /// `Submitted` waits for the slides to be counted, and for an earlier export, which could yet
  /// write the very files that this one would replace. `Confirming` waits for leave to do that.
  enum class Phase { Choosing, Submitted, Confirming };

  Recipe options;
  exports::Format format = exports::Format::Png;
  bool own_size = false;
  platform::Path folder;
  std::string name;

  std::vector<Content> contents;  ///< Those on offer; none for a deck.
  lesson::LessonPointer lesson;   ///< Whose tasks a worksheet can have.
  bool has_own_title = false;
  bool is_of_own_game = false;  ///< Then the code is Python, and there is no map or question.
  std::size_t step_count = 0;
  std::size_t previewed = 0;
  Phase phase = Phase::Choosing;
  std::string problem;      ///< With the name or the folder.
  std::size_t clashes = 0;  ///< How many files it would replace.

  /// The options, without whatever does not apply to the format.
  Recipe recipe() const {
    Recipe recipe = options;
    recipe.style.size = {std::round(recipe.style.size.x), std::round(recipe.style.size.y)};
    if (format == exports::Format::Gif) recipe.style.transparent = false;
    recipe.fits_size = !own_size;
    return recipe;
  }
  platform::Path path(const platform::Files& files) const {
    return typed_path(files, folder, name).concat(exports::extension(format));
  }
  bool has_steps() const { return std::ranges::contains(contents, Content::Steps); }
  void submit_all_steps() {
    options.content = Content::Steps;
    format = exports::Format::Pptx;
    phase = Phase::Submitted;
  }

  friend bool operator==(const ExportPlan&, const ExportPlan&) = default;
};

}  // namespace hitbox::app
