#pragma once

#include <string>
#include <vector>

#include "views/patterns.hpp"

namespace hitbox::views {

/// The top-level statements that came from one file.
struct Section {
  NodeIds statements;
  int first_line = 1;
  int last_line = 0;
};

/// A module and what it imports from other lessons, as one tree in which no two top-level names
/// clash. The module's own nodes keep their ids.
struct Linked {
  Module module;
  /// Each file comes after those it imports, so the module's own is last. From other files only
  /// what is used is kept. The imports that were followed are left out.
  std::vector<Section> sections;
};

Linked link_imports(const Module& module, const Context& context);

/// The module alone, with its imports as they are.
Section whole_section(const Module& module);

}  // namespace hitbox::views
