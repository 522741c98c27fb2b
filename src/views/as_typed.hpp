#pragma once

#include <string>

#include "views/listing.hpp"

/// A learner's JavaScript or Java is shown as they typed it, whichever view is chosen.
namespace hitbox::views {

/// Each line of the source, with its tokens tied to their nodes.
Listing typed_listing(const Module& module);

/// On one line, with no comments.
std::string typed_expression(const Module& module, NodeId expression);

}  // namespace hitbox::views
