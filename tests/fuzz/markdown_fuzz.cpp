#include <cstddef>
#include <cstdint>
#include <string_view>

#include "diagram/prose.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view markdown(reinterpret_cast<const char*>(data), size);
  hitbox::diagram::draw_prose(markdown, 40.0 + static_cast<double>(size % 400), {});
  hitbox::diagram::plain_text(markdown);
  return 0;
}
