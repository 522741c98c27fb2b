#pragma once

#include <optional>
#include <vector>

#include "reading/measure.hpp"

namespace hitbox::reading {

/// What one comparison asked.
struct Question {
  struct Operand {
    script::syntax::NodeId node = script::syntax::no_node;
    script::OriginId origin = script::no_origin;
    Measure measure;
    /// A plain number takes the axis of what it is compared with.
    std::optional<Coordinate> place;
  };

  std::vector<Operand> operands;  ///< Those that were evaluated, at least two.
  std::vector<script::syntax::CompareOperator> operators;  ///< One fewer.
  bool mixes_axes = false;  ///< An x was compared with a y, which is nearly always a slip.
};

/// Nothing unless a comparison made this value.
std::optional<Question> read_question(const script::Trace& trace, const scene::Scene& scene,
                                      script::OriginId id);

}  // namespace hitbox::reading
