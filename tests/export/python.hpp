#pragma once

#include <string>
#include <string_view>

#include <catch2/catch_test_macros.hpp>

#include "support/process.hpp"

namespace hitbox::test {

/// What a program prints. It must succeed without a complaint.
inline std::string output_of(const Command& command) {
  const Finished finished = run_program(command);
  CHECK(finished.err.empty());
  INFO(finished.err);
  REQUIRE(finished.status == 0);
  return finished.out;
}

/// What a Python script prints, with `path` set.
inline std::string python_on(const std::string& path, std::string_view script) {
  return output_of({tool("python"), "-X", "utf8", "-c",
                    "import sys; path = sys.argv[1]\n" + std::string(script), path});
}

}  // namespace hitbox::test
