#pragma once

#include <stdexcept>
#include <string>

namespace hitbox {

/// Where in a user's file something is. Lines and columns count from 1, columns in characters;
/// 0 or an empty name means that part is unknown.
struct Place {
  std::string file;
  int line = 0;
  int column = 0;

  friend bool operator==(const Place&, const Place&) = default;
};

/// A fault in something the user gave us. `what()` reads `file:line:column: message`.
class Error : public std::runtime_error {
 public:
  explicit Error(std::string message);
  Error(Place place, std::string message);

  const Place& place() const { return place_; }
  /// What is wrong and how to mend it, without the place.
  const std::string& message() const { return message_; }

 private:
  Place place_;
  std::string message_;
};

}  // namespace hitbox
