#pragma once

#include <map>

#include "diagram/focus.hpp"
#include "diagram/listing/progress.hpp"
#include "views/listing.hpp"

namespace hitbox::diagram {

/// Tells what the names in the code stand for on the stage.
class NameReader {
 public:
  struct Meaning {
    std::optional<std::size_t> colored_as;  ///< The body whose colour the name takes.
    Focus focus;
  };

  NameReader(const reading::Snapshot& now, const CodeProgress& progress)
      : now_(now), progress_(progress) {}

  Meaning meaning_of(script::ModuleId module, const views::Token& token);

 private:
  struct Referent {
    std::optional<std::size_t> body;
    bool group = false;  ///< Then `body` is only the first of several.
  };

  Referent referent(script::Site function, const std::string& name);
  Referent referent_by_name(const std::string& name) const;

  const reading::Snapshot& now_;
  const CodeProgress& progress_;
  std::map<script::Site, std::vector<script::Variable>> variables_;
};

}  // namespace hitbox::diagram
