#pragma once

#include <span>

#include "lesson/map/sampling.hpp"
#include "lesson/map/verdict_map.hpp"

namespace hitbox::lesson {

/// Sorts a finished map's wrong cells into areas, lines and points.
MapFaults faults_among(std::span<const MapCell> cells, const Sampling& sampling);

}  // namespace hitbox::lesson
