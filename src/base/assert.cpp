#include "base/assert.hpp"

#include <cstdio>
#include <cstdlib>

#include <fmt/format.h>

namespace hitbox {

const bool checks_assertions = std::getenv("HITBOX_ASSERT") != nullptr;

void fail_assertion(const char* condition, std::source_location where) {
  fmt::println(stderr, "{}:{}: broken invariant: {}", where.file_name(), where.line(), condition);
  std::abort();
}

}  // namespace hitbox
