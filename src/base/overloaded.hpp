#pragma once

#include <variant>

namespace hitbox {

/// Joins lambdas into one visitor for `std::visit`.
template <typename... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};

/// Calls whichever of the lambdas suits what the variant holds.
decltype(auto) match(auto&& variant, const auto&... cases) {
  return std::visit(Overloaded{cases...}, variant);
}

}  // namespace hitbox
