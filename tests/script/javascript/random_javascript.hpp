#pragma once

#include <string>

namespace hitbox::test {

/// A program that always ends, and prints all its variables. The same seed gives the same one.
std::string random_javascript(unsigned seed);

}  // namespace hitbox::test
