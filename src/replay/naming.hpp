#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "script/process.hpp"

namespace hitbox::replay {

/// Who drew a mark.
struct Drawer {
  std::uint32_t noun = 0;    ///< An index into `Namer::nouns`.
  std::uintptr_t owner = 0;  ///< The identity of the object that placed it, or 0.
};

/// What the code calls a kind of thing.
struct Noun {
  std::string word;         ///< Empty if the code has no name for it.
  bool is_several = false;  ///< It is one of a collection.

  friend bool operator==(const Noun&, const Noun&) = default;
};

/// "ball", for `ball_x`, `ballRect` or `x_ball`. Empty for a name such as `x` or `pos`.
std::string thing_named_by(std::string_view variable);

/// Names what a game draws after the variables that place it. It reads each drawing call once, and
/// then only looks up which object the call is about.
class Namer {
 public:
  /// For a process that is in the middle of drawing: an index into `drawers`, above 0.
  std::uint32_t drawer_in(const script::Process& process, std::size_t frame);
  /// For when the process is replaced by a copy, whose objects have other identities.
  void forget_objects() { seen_.clear(); }

  const std::vector<Drawer>& drawers() const { return drawers_; }
  const std::vector<Noun>& nouns() const { return nouns_; }

 private:
  struct Reading {
    std::optional<script::Process::Variable> owner;
    Noun noun;
    bool is_by_field = false;  ///< A field gave the name, so the owner cannot give a better one.
  };
  struct Seen {
    std::uint32_t drawer = 0;
    std::size_t frame = 0;
  };

  static Reading read_call(const script::Process& process);
  std::uint32_t add_drawer(const script::Process& process, const Reading& reading,
                           std::uintptr_t owner);

  std::unordered_map<std::uint64_t, Reading> readings_;  ///< By chain of calls.
  std::unordered_map<std::uint64_t, Seen> seen_;         ///< By that and the owner.
  std::vector<Drawer> drawers_{Drawer{}};
  std::vector<Noun> nouns_{Noun{}};
};

}  // namespace hitbox::replay
