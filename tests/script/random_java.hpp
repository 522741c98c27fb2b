#pragma once

#include <string>

namespace hitbox::test {

/// A class of this name, whose `main` prints many sums of every type of number. Each seed gives its
/// own, and all are valid Java.
std::string random_java_class(const std::string& name, unsigned seed);

/// One statement, for a method that has `random_java_variables`. About half have a fault of types.
std::string random_java_statement(unsigned seed);
std::string random_java_variables();

}  // namespace hitbox::test
