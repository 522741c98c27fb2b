#pragma once

#include <span>

#include "judge/map/sampling.hpp"
#include "judge/map/verdict_map.hpp"

namespace hitbox::judge {

/// Sorts a finished map's wrong cells into areas, lines and points.
MapFaults faults_among(std::span<const MapCell> cells, const Sampling& sampling);

}  // namespace hitbox::judge
