#pragma once

#include <set>
#include <string>
#include <vector>

#include "lesson/binding/binding.hpp"
#include "lesson/binding/body_parts.hpp"
#include "lesson/binding/matching.hpp"

namespace hitbox::lesson {

/// Writes the expression for each input of a function, and a class for each that needs a stand-in:
/// an object with just the members that the code uses, which reads and writes a body.
class ValueWriter {
 public:
  ValueWriter(const Outline& outline, syntax::NodeId function, const Signature& signature,
              const Match& match, std::span<const BindingNote> notes);

  /// Nothing, if there is no telling what it is.
  std::optional<std::string> input(const std::string& name, const Use& use);
  /// For an input that has no value: leaves out the calls that it is in. Throws `Error` if it is
  /// needed for more than that.
  void do_without(const std::string& path, const Use& use);
  /// A name that the file does not have.
  std::string fresh_name(std::string name);
  bool has_note(const std::string& path) const;
  /// Throws `Error` if a note names nothing that has been asked for.
  void check_notes() const;

  /// `None`, or `undefined`.
  std::string nothing() const { return is_javascript() ? "undefined" : "None"; }

  std::vector<Link> links;
  std::string classes;
  std::set<std::string> imports;
  std::set<syntax::NodeId> left_out;  ///< Statements.

 private:
  struct Subject {
    std::optional<BodyParts> parts;
    Meaning meaning;
    std::string path;
    std::optional<ExpressionPair> pair;  ///< In place of the one that its meaning gives.
    bool is_listed = true;               ///< Whether it is among the links.
    bool keeps_its_body = false;         ///< Whether it may be given back, and must be known again.
  };
  class StandIn;

  bool is_javascript() const { return module_.has_braces(); }
  std::string vector_of(std::string_view x_and_y);

  std::optional<std::string> value(const Use& use, Subject subject);
  std::optional<std::string> unlisted_value(const Use& use, const Subject& subject);
  std::optional<std::string> noted_value(const Use& use, Subject& subject, const BindingNote& note);
  std::optional<std::string> bodiless_value(const Use& use, const Subject& subject);
  std::string group(const Use& use, const Subject& subject);
  std::string structure(const Use& use, const Subject& subject);
  std::vector<std::string> items(const Use& use, const Subject& subject);
  std::optional<std::string> mask(const Use& use, const BodyParts& parts);
  Subject member_of(const Subject& whole, const std::string& name, const Use& use) const;
  bool is_native(const Use& use, const std::string& path) const;
  bool holds_a_target(const Use& use) const;
  std::optional<std::string> first_value(const Subject& whole, const std::string& name) const;
  std::string stand_in(const Use& use, const Subject& subject);

  const Outline& outline_;
  const syntax::Module& module_;
  syntax::NodeId own_class_;
  const Signature& signature_;
  const Match& match_;
  std::span<const BindingNote> notes_;
  std::vector<std::string> paths_;
  WordSet taken_;
};

/// "self.size" gives "size".
inline std::string_view last_name_in(std::string_view path) {
  return path.substr(path.rfind('.') + 1);
}
/// Whether it is one field of a body, and so can be assigned to.
inline bool is_one_field(std::string_view value) {
  return value.starts_with('$') && value.contains('.') && !value.contains(' ');
}

}  // namespace hitbox::lesson
