#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "views/patterns.hpp"

namespace hitbox::views {

/// What a variable or an expression can hold, over all runs.
struct Type {
  enum class Kind : std::uint8_t {
    Unknown,  ///< Nothing is known yet.
    None,
    Bool,
    Int,
    Float,  ///< Any number: in Python it may be an int at times.
    Text,
    Body,
    List,
    Tuple,
    Dict,
    Set,
    Optional,
    Mixed,  ///< Things that no one type of C++ holds.
  };

  Kind kind = Kind::Unknown;
  std::vector<Type> parts;  ///< The item, the items, or the key and the value.
  std::string shape;        ///< Of a body: "Box" and so on, or "Body" for any.

  /// Whether it is of any of these kinds.
  bool is(std::same_as<Kind> auto... kinds) const { return ((kind == kinds) || ...); }
  bool is_number() const { return is(Kind::Int, Kind::Float); }
  /// Whether arithmetic and `<` take it.
  bool is_countable() const { return present().is_number() || is(Kind::Bool); }
  bool is_scalar() const { return is_number() || is(Kind::Bool, Kind::Text); }
  /// Whether it is changed in place, and so shared by all that name it.
  bool is_container() const { return is(Kind::List, Kind::Dict, Kind::Set); }
  /// Whether it is `other`, or has that somewhere inside.
  bool holds(const Type& other) const;
  /// What it is when it is not None.
  const Type& present() const { return is(Kind::Optional) ? parts.front() : *this; }
  /// Which part an index picks, counting back from the end if it is negative.
  std::optional<std::size_t> position_in_tuple(std::optional<std::int64_t> index) const;
  /// What a loop over it gives.
  Type item() const;

  friend bool operator==(const Type&, const Type&) = default;
};

Type list_of(Type item);
/// `shape` is as in a hint or in a scene file. Empty means any.
Type body_type(std::string_view shape);

/// The narrowest type that holds both.
Type joined(const Type& a, const Type& b);

/// Unknown, if the hint is not one that we read.
Type hinted_type(const Module& module, NodeId hint);

struct BodyField {
  std::string_view name;  ///< Its usual spelling.
  Type type;
  bool derived = false;  ///< An edge or a centre, which C++ reaches through functions.
};

/// Nothing, unless every body of this type has the field.
std::optional<BodyField> body_field(const Type& body, std::string_view spelling);

}  // namespace hitbox::views
