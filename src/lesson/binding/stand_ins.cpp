#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/items.hpp"
#include "base/words.hpp"
#include "lesson/binding/values.hpp"

namespace hitbox::lesson {

/// One class. It inherits from the learner's own, so that their methods and constants are there. In
/// JavaScript it is an object in braces, which names the methods that it needs.
class ValueWriter::StandIn {
 public:
  StandIn(ValueWriter& writer, const Use& use, const Subject& subject)
      : writer_(writer), outline_(writer.outline_), use_(use), subject_(subject) {}

  /// Gives the expression that makes one.
  std::string write() && {
    if (is_javascript()) return as_object();
    const syntax::NodeId base = base_class();
    for (const auto& [name, method] : use_.methods) {
      if (base != syntax::no_node && outline_.member(base, name) == method) continue;
      members_ += fmt::format("    {} = {}\n", name, outline_.title_of(method));
    }
    for (const auto& [name, field] : use_.fields) add_field(name, *field);
    if (subject_.parts) add_items();

    std::vector<std::string> bodies;
    std::vector<std::string> all = as_words(writer_.signature_.parameters, &Parameter::name);
    all.emplace_back("member");
    for (const std::string& name : all) {
      const std::string body = "$" + name;
      if (mentions_body(members_ + kept_, body) || (subject_.parts && subject_.parts->body == body))
        bodies.push_back(body);
    }
    std::string first;
    for (const std::string& body : bodies)
      first += fmt::format("        {} = {}\n", body, body.substr(1));
    if (subject_.keeps_its_body) first += "        self.stands_for = $member\n";
    const std::string name = writer_.fresh_name(class_name());
    const std::string given = fmt::format("{}", fmt::join(bodies, ", "));
    writer_.classes +=
        fmt::format("class {}{}:\n    def __init__(self{}{}):\n{}\n", name,
                    base != syntax::no_node
                        ? fmt::format("({})", outline_.module().get<syntax::Class>(base).name)
                        : "",
                    bodies.empty() ? "" : ", ", with_bodies_as(given, ""),
                    with_bodies_as((first + kept_).empty() ? "        pass\n" + members_
                                                           : first + kept_ + members_,
                                   "self._"));
    return fmt::format("{}({})", name, given);
  }

 private:
  bool is_javascript() const { return writer_.is_javascript(); }

  std::string as_object() {
    for (const auto& [name, method] : use_.methods) {
      const std::string reference = outline_.reference_to(method);
      members_ += is_getter(outline_.module(), method)
                      ? fmt::format("get {0}() {{ return Reflect.get({1}, \"{0}\", this); }}, ",
                                    name, reference.substr(0, reference.rfind('.')))
                      : fmt::format("{}: {}, ", name, reference);
    }
    for (const auto& [name, field] : use_.fields) add_field(name, *field);
    if (subject_.parts && !use_.items.empty()) {
      for (int at = 0; const std::string& item : writer_.items(use_, subject_))
        members_ += fmt::format("{}: {}, ", at++, item);
    }
    if (subject_.keeps_its_body) members_ += "standsFor: $member, ";
    return fmt::format("{{ {}}}", members_);
  }

  void add_javascript_field(const std::string& name, const Use& field, const Subject& member,
                            const std::string& made) {
    if (field.is_called) {
      members_ += fmt::format("{}: () => ({}), ", name, made);
    } else if (!field.is_written || !made.contains('$')) {
      members_ += made.contains('$') ? fmt::format("get {}() {{ return {}; }}, ", name, made)
                                     : fmt::format("{}: {}, ", name, made);
    } else {
      const Meaning::Kind kind = member.meaning.kind;
      const bool is_pair = member.parts && member.meaning.is_pair() &&
                           (kind == Meaning::Kind::Place || kind == Meaning::Kind::Velocity);
      members_ +=
          fmt::format("get {0}() {{ return {1}; }}, set {0}(value) {{ {2} }}, ", name, made,
                      is_one_field(made) ? made + " = value;"
                      : is_pair ? fmt::format("[{}] = [value.x, value.y];",
                                              fmt::join(member.parts->pair(member.meaning), ", "))
                                : "");
    }
  }

  std::string class_name() const {
    std::string name = "Given";
    for (std::string word : words_of_name(subject_.path)) {
      std::erase_if(word, [](char letter) { return std::string_view(".[]").contains(letter); });
      if (!word.empty() && 'a' <= word.front())
        word.front() = static_cast<char>(word.front() - 'a' + 'A');
      name += word;
    }
    return name;
  }

  syntax::NodeId base_class() const {
    if (subject_.path == "self") return writer_.own_class_;
    const auto suits = [&](syntax::NodeId type) {
      return subject_.parts &&
             std::ranges::any_of(
                 words_of_name(outline_.module().get<syntax::Class>(type).name),
                 [&](const auto& word) { return suggests_shape(word, subject_.parts->shape); });
    };
    const auto found = std::ranges::find_if(use_.classes, suits);
    return found != use_.classes.end() ? *found
           : use_.classes.empty()      ? syntax::no_node
                                       : use_.classes.front();
  }

  void add_method(std::string_view heading, std::string_view body,
                  std::string_view decorator = {}) {
    members_ += decorator.empty() ? "\n" : fmt::format("\n    @{}\n", decorator);
    members_ += fmt::format("    def {}:\n        {}\n", heading, body);
  }

  std::string as_rect() const {
    const BodyParts& parts = *subject_.parts;
    return fmt::format("({}, {}, {}, {})", parts.field("left"), parts.field("top"),
                       parts.number({.kind = Meaning::Kind::Width}),
                       parts.number({.kind = Meaning::Kind::Height}));
  }

  /// The tests are ours, as pygame's would cut the fractions off. The rest are a real Rect's.
  bool add_body_method(const std::string& name, const Use& field) {
    if (!subject_.parts || !field.is_called) return false;
    const std::string& body = subject_.parts->body;
    const bool kills = is_one_of(name, {"kill", "destroy", "die"});
    if (is_javascript()) {
      if (kills) members_ += fmt::format("{}() {{ {}.alive = false; }}, ", name, body);
      return kills;
    }
    if (kills) {
      add_method(name + "(self)", body + ".alive = False");
    } else if (is_one_of(name, {"colliderect", "collidepoint", "collidelist", "collidelistall",
                                "move_ip"})) {
      writer_.imports.insert("import hitbox_stand_ins");
      add_method(name + "(self, *given)",
                 fmt::format("return hitbox_stand_ins.call_{}({}, given)", name, body));
    } else if (is_rect_method(name)) {
      writer_.imports.insert("import pygame");
      add_method(name + "(self, *given)",
                 fmt::format("return pygame.Rect{}.{}(*given)", as_rect(), name));
    } else if (name == "get_rect" && field.has_arguments) {
      writer_.imports.insert({"import pygame", "import hitbox_stand_ins"});
      add_method("get_rect(self, **places)",
                 fmt::format("return hitbox_stand_ins.placed(pygame.Rect{}, places)", as_rect()));
    } else {
      return false;
    }
    return true;
  }

  /// `pos.x`, where `pos` is a corner, a size or a velocity.
  std::optional<std::string> half_of_pair(const Subject& member, const Use& field) const {
    const Meaning& meaning = member.meaning;
    const bool is_own =
        meaning.across == Meaning::Anchor::Own || meaning.down == Meaning::Anchor::Own;
    if (!subject_.parts || meaning.kind != Meaning::Kind::Place || meaning.is_pair() || !is_own ||
        writer_.has_note(member.path) || writer_.match_.targets.contains(&field))
      return std::nullopt;
    const ExpressionPair pair = subject_.pair.value_or(subject_.parts->pair(subject_.meaning));
    const std::string& half = pair[meaning.across == Meaning::Anchor::None ? 1 : 0];
    writer_.paths_.push_back(member.path);
    if (member.is_listed) writer_.links.push_back({member.path, with_bodies_as(half, "")});
    return half;
  }

  void add_field(const std::string& name, const Use& field) {
    if (add_body_method(name, field)) return;
    Subject member = writer_.member_of(subject_, name, field);
    const bool is_noted = writer_.has_note(member.path);
    const bool is_scratch =
        field.is_written_first && (writer_.signature_.gives_yes_or_no || !member.parts);
    const syntax::NodeId constant =
        is_self(subject_.path) ? outline_.member(writer_.own_class_, name) : syntax::no_node;
    const bool is_inherited = outline_.module().is<syntax::Assign>(constant) &&
                              outline_.can_run(constant) &&
                              (!member.parts || lower_case(name) != name);
    if (!is_noted && (is_scratch || is_inherited)) return;
    std::optional<std::string> made = half_of_pair(member, field);
    if (!made && !field.has_arguments) made = writer_.value(field, member);
    if (!made && !field.is_called) {
      made = writer_.first_value(subject_, name);
      if (made) writer_.links.push_back({member.path, with_bodies_as(*made, "")});
    }
    if (!made) return writer_.do_without(member.path, field);
    if (is_javascript()) return add_javascript_field(name, field, member, *made);
    if (field.is_called) return add_method(name + "(self)", "return " + *made);
    const auto inherited = outline_.member(base_class(), name);
    if (!made->contains('$') && !outline_.module().is<syntax::Function>(inherited)) {
      kept_ += fmt::format("        self.{} = {}\n", name, *made);
      return;
    }
    add_method(name + "(self)", "return " + *made, "property");
    if (field.is_written)
      add_method(name + "(self, value)", setting(*made, member), name + ".setter");
  }

  static std::string setting(const std::string& made, const Subject& member) {
    if (is_one_field(made)) return made + " = value";
    const Meaning::Kind kind = member.meaning.kind;
    if (!member.parts || (kind != Meaning::Kind::Place && kind != Meaning::Kind::Velocity))
      return "pass";
    return fmt::format("{} = value", fmt::join(member.parts->pair(member.meaning), ", "));
  }

  void add_items() {
    for (const auto& [key, part] : use_.keys) {
      const Subject member = writer_.member_of(subject_, key, *part);
      if (const auto made = writer_.value(*part, member))
        items_.emplace_back(script::string_repr(key), *made);
      else
        writer_.do_without(member.path, *part);
    }
    if (!use_.items.empty() || use_.is_rect) {
      const std::vector<std::string> all = writer_.items(use_, subject_);
      for (std::size_t at = 0; at < all.size(); ++at)
        items_.emplace_back(std::to_string(at), all[at]);
      add_method("__len__(self)", fmt::format("return {}", all.size()));
      add_method("__iter__(self)", fmt::format("return iter(({}))", fmt::join(all, ", ")));
    }
    if (use_.is_rect && !use_.fields.contains("rect"))
      add_method("rect(self)", "return " + as_rect(), "property");
    if (items_.empty()) return;
    std::vector<std::string> entries;
    std::string writes;
    for (const auto& [key, made] : items_) {
      entries.push_back(fmt::format("{}: {}", key, made));
      if (is_one_field(made))
        writes += fmt::format("if key == {}:\n            {} = value\n        ", key, made);
    }
    add_method("__getitem__(self, key)",
               fmt::format("return {{{}}}[key]", fmt::join(entries, ", ")));
    const bool is_written =
        std::ranges::any_of(use_.items, &Use::is_written) ||
        std::ranges::any_of(use_.keys, [](const auto& it) { return it.second->is_written; });
    if (is_written && !writes.empty())
      add_method("__setitem__(self, key, value)", trimmed(writes, " \n"));
  }

  ValueWriter& writer_;
  const Outline& outline_;
  const Use& use_;
  const Subject& subject_;
  std::string kept_;  ///< Lines of `__init__`.
  std::string members_;
  std::vector<std::pair<std::string, std::string>> items_;
};

std::string ValueWriter::stand_in(const Use& use, const Subject& subject) {
  return StandIn(*this, use, subject).write();
}

}  // namespace hitbox::lesson
