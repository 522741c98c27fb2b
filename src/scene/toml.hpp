#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/error.hpp"
#include "base/plane.hpp"

namespace hitbox::scene {

/// A value in one of our TOML files. It knows where it was written, so asking it for the wrong
/// type, or for a key that is missing, throws an `Error` that names the line and the cure.
class Toml {
 public:
  /// The file's top table. Its `format`, if given, must be one that this version reads.
  static Toml parse(std::string_view text, const std::string& file_name);

  /// The key that it, or the list that holds it, was given under.
  const std::string& key() const { return key_->name; }
  Place place() const { return {*key_->file, line_, column_}; }
  [[noreturn]] void fail(const std::string& message) const;

  bool is_truth() const { return std::holds_alternative<bool>(value_); }
  bool is_whole() const { return std::holds_alternative<std::int64_t>(value_); }
  bool is_number() const { return is_whole() || std::holds_alternative<double>(value_); }
  bool is_text() const { return std::holds_alternative<std::string>(value_); }
  bool is_list() const { return std::holds_alternative<List>(value_); }
  bool is_table() const { return std::holds_alternative<Table>(value_); }

  bool truth() const;
  std::int64_t whole() const;
  int whole(int least, int most) const;
  double number() const;
  const std::string& text() const;
  /// The index of its text among `names`.
  std::size_t choice(std::span<const std::string_view> names) const;
  /// From `[x, y, w, h]`.
  Rect rect() const;
  std::span<const Toml> items() const;
  /// A table's values, in the order of their keys.
  std::span<const Toml> members() const;

  // These are for a table.

  /// Null if it is missing.
  const Toml* find(std::string_view key) const;
  /// `owner` is what needs it, such as "this rule".
  const Toml& need(std::string_view key, std::string_view owner) const;
  /// Refuses any other key.
  void allow(std::span<const std::string_view> keys, std::string_view owner) const;
  std::string text_or(std::string_view key, std::string_view otherwise = {}) const;
  /// Empty if the key is missing.
  std::span<const Toml> items_of(std::string_view key) const;
  std::vector<std::string> texts_of(std::string_view key) const;

 private:
  struct Builder;
  /// All the items of a list share one.
  struct Key {
    std::shared_ptr<const std::string> file;
    std::string name;
    int line = 0;
    int column = 0;
  };
  struct List {
    std::vector<Toml> items;
  };
  struct Table {
    std::vector<Toml> members;
  };

  [[noreturn]] void fail_type(std::string_view wanted) const;

  std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Table> value_;
  std::shared_ptr<const Key> key_;
  int line_ = 0;
  int column_ = 0;
};

/// Text as a TOML string; one with line breaks keeps them as they are.
std::string toml_text(std::string_view text);
/// A key, in quotes if it needs them.
std::string toml_key(std::string_view key);

}  // namespace hitbox::scene
