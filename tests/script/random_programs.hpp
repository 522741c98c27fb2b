#pragma once

#include <string>

namespace hitbox::test {

/// A short script that ends, prints much, keeps its ints small, and sometimes fails.
std::string random_program(unsigned seed);

}  // namespace hitbox::test
