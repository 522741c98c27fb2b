#pragma once

#include <string>

#include "views/listing.hpp"

/// The views with braces. Each function throws `Error`, with a sentence for the reader, if
/// the code is beyond them.
namespace hitbox::views {

Listing braced_listing(const Module& module, Language language, const Context& context);
std::string braced_program(const Module& module, Language language, const Context& context);
SketchParts braced_parts(const Module& module, Language language, const Context& context);
/// Without bodies, and with its own functions first.
std::string braced_functions(const Module& module, Language language, const Context& context);
std::string braced_expression(const Module& module, NodeId expression, Language language);

}  // namespace hitbox::views
