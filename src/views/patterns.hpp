#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "views/listing.hpp"

/// Shapes of code that more than one view looks for.
namespace hitbox::views {

namespace syntax = script::syntax;
using syntax::NodeIds;

/// The call, if it is of this bare name and has only plain arguments.
const syntax::Call* call_of(const Module& module, NodeId id, std::string_view name);

/// The value of a whole-number literal, with any minus sign.
std::optional<std::int64_t> whole_literal(const Module& module, NodeId id);

/// `range(start, stop, step)`, with a literal step.
struct Count {
  NodeId start = no_node;  ///< Left out for 0.
  NodeId stop = no_node;
  std::int64_t step = 1;
};
std::optional<Count> as_count(const Module& module, NodeId id);

/// Whether the statement does nothing when run: a docstring, a bare hint or an import of types.
bool is_annotation(const Module& module, NodeId statement);

/// Whether the author's brackets round this operand help a reader, needed or not.
bool keeps_brackets(const Module& module, NodeId operand);

}  // namespace hitbox::views
