#include "base/error.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace hitbox {
namespace {

std::string with_place(const Place& place, const std::string& message) {
  if (place.file.empty()) return message;
  if (place.line == 0) return fmt::format("{}: {}", place.file, message);
  return fmt::format("{}:{}:{}: {}", place.file, place.line, std::max(place.column, 1), message);
}

}  // namespace

Error::Error(std::string message) : Error({}, std::move(message)) {}

Error::Error(Place place, std::string message)
    : std::runtime_error(with_place(place, message)),
      place_(std::move(place)),
      message_(std::move(message)) {}

}  // namespace hitbox
