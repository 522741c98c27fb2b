#pragma once

#include "figure/figure.hpp"

namespace hitbox::figure {

/// The picture `share` of the way from one figure to another. Items are paired by their part's key,
/// their kind and their order. A pair glides, what is new grows from its part's root or fades in,
/// what is gone fades out, and cells that are emptied crumble.
Figure blend(const Figure& from, const Figure& to, double share);

/// More would cost frames, and could not be followed by eye.
constexpr std::size_t most_blended_items = 2'000;
/// The share to blend by when this share of the time has gone: it starts and stops gently.
constexpr double eased(double time) { return time * time * (3 - 2 * time); }

/// Makes the items from `first` on fainter.
void fade_from(Figure& figure, std::size_t first, double opacity);

}  // namespace hitbox::figure
