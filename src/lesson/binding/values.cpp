#include "lesson/binding/values.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/items.hpp"
#include "base/say.hpp"
#include "base/words.hpp"
#include "lesson/binding/readable.hpp"
#include "scene/code/field.hpp"
#include "script/datum.hpp"

namespace hitbox::lesson {
namespace {

std::string tuple_of(std::span<const std::string> items) {
  return fmt::format("({})", fmt::join(items, ", "));
}

/// Whether the code does no more with it than with an x and a y.
bool is_only_a_pair(const Use& use) {
  return use.items.size() <= 2 && !use.is_rect && std::ranges::none_of(use.items, &Use::has_parts);
}

}  // namespace

ValueWriter::ValueWriter(const Outline& outline, syntax::NodeId function,
                         const Signature& signature, const Match& match,
                         std::span<const BindingNote> notes)
    : outline_(outline),
      module_(outline.module()),
      own_class_(outline.class_of(function)),
      signature_(signature),
      match_(match),
      notes_(notes) {}

std::string ValueWriter::fresh_name(std::string name) {
  while (outline_.mentions(name) || !taken_.insert(name).second) name += '_';
  return name;
}

bool ValueWriter::has_note(const std::string& path) const {
  return std::ranges::any_of(notes_, [&](const BindingNote& note) {
    return note.name == path || note.name.starts_with(path + '.');
  });
}

void ValueWriter::check_notes() const {
  for (const BindingNote& note : notes_) {
    if (note.name == function_link || note.name == result_link ||
        std::ranges::contains(paths_, note.name))
      continue;
    throw Error(note.place, fmt::format("The function does not use `{}`{}.", note.name,
                                        paths_.empty() ? "" : "; " + offer(note.name, paths_)));
  }
}

void ValueWriter::do_without(const std::string& path, const Use& use) {
  left_out.insert(use.idle_calls.begin(), use.idle_calls.end());
  if (!use.is_needed) return;
  const std::string source = outline_.lacking_source(path.substr(0, path.find('.')));
  const std::string cause =
      source.empty() ? say("There is no telling what `{name}` is on this page.", "name"_a = path)
                     : say("`{name}` comes from `{module}`, which is not here.", "name"_a = path,
                           "module"_a = source);
  const bool may_be_given = !use.has_parts() && !use.has_arguments;
  throw Error(module_.place(use.first),
              in_a_row({cause, may_be_given ? say("Give it a number or a body's field, in a line "
                                                  "such as `# hitbox: {name} = 0`.",
                                                  "name"_a = path)
                                            : ""}));
}

std::optional<std::string> ValueWriter::input(const std::string& name, const Use& use) {
  return value(use, {.meaning = name == "self" ? Meaning{} : outline_.meaning(name), .path = name});
}

std::optional<std::string> ValueWriter::value(const Use& use, Subject subject) {
  paths_.push_back(subject.path);
  const std::size_t position = links.size();
  const auto target = match_.targets.find(&use);
  const BindingNote* note = find_item(notes_, subject.path, &BindingNote::name);
  bool is_group = false;
  if (target != match_.targets.end()) {
    const Parameter& parameter = signature_.parameters[*target->second.parameter];
    subject = {BodyParts(parameter), target->second.meaning, subject.path};
    is_group = parameter.group;
  }
  std::optional<std::string> made =
      note != nullptr ? noted_value(use, subject, *note) : std::nullopt;
  if (!made) made = is_group ? group(use, subject) : unlisted_value(use, subject);
  if (!made || (!subject.is_listed && note == nullptr)) return made;

  std::string shown = *made;
  if (subject.parts && subject.meaning.kind == Meaning::Kind::Mask) {
    shown = subject.parts->field("mask");
  } else if (const bool is_made =
                 made->find_first_of("([{") != std::string::npos && !made->starts_with('(');
             is_made && subject.parts) {
    const bool is_pair = subject.pair || subject.meaning.kind == Meaning::Kind::Place ||
                         subject.meaning.kind == Meaning::Kind::Size ||
                         subject.meaning.kind == Meaning::Kind::Velocity;
    shown = is_pair ? tuple_of(subject.pair.value_or(subject.parts->pair(subject.meaning)))
                    : subject.parts->body;
  } else if (is_made && note == nullptr) {
    return made;  // It only holds others, which have links of their own.
  }
  links.insert(links.begin() + static_cast<std::ptrdiff_t>(position),
               {subject.path, note != nullptr ? note->value : with_bodies_as(shown, "")});
  return made;
}

/// Nothing if the note names a body or a pair, which is then made as any other would be.
std::optional<std::string> ValueWriter::noted_value(const Use& use, Subject& subject,
                                                    const BindingNote& note) {
  const std::vector<std::string> given = expressions_in(note, signature_.parameters);
  const auto* named = find_item(signature_.parameters, true, [&](const Parameter& it) {
    return mentions_body(given.front(), "$" + it.name);
  });
  if (named != nullptr) subject.parts.emplace(*named);
  if (named != nullptr && given.size() == 2 && !use.fields.empty()) {
    subject.meaning = {};
    subject.pair = {given.front(), given.back()};
    return structure(use, subject);
  }
  if (given.size() != 1) return tuple_of(given);
  if (named != nullptr && given.front() == subject.parts->field("mask"))
    return mask(use, *subject.parts);
  if (named == nullptr || given.front() != subject.parts->body) return given.front();
  subject.meaning = {};
  return named->group ? group(use, subject) : structure(use, subject);
}

std::optional<std::string> ValueWriter::unlisted_value(const Use& use, const Subject& subject) {
  using enum Meaning::Kind;
  const Meaning& meaning = subject.meaning;
  if (!subject.parts || meaning.kind == Reach || meaning.kind == Margin)
    return bodiless_value(use, subject);
  const BodyParts& parts = *subject.parts;
  const bool is_polygon = parts.shape == geometry::ShapeKind::Polygon;
  if (meaning.kind == Mask) return mask(use, parts);
  if (is_polygon && (meaning.kind == Points || use.each != nullptr)) {
    if (use.each == nullptr || (use.each->fields.empty() && !use.each->is_in_arithmetic))
      return parts.field("points");
    imports.insert("import pygame");
    return fmt::format("[pygame.Vector2(corner) for corner in {}]", parts.field("points"));
  }
  if (meaning.kind == Points) return std::nullopt;
  if (is_a_list_of_things(use))
    return fmt::format("[{}]", structure(*use.each, {parts, {}, subject.path + "[]"}));
  const bool is_plain = !use.has_parts() && !use.is_rect;
  const bool is_one = meaning.is_size() || meaning.kind == Alive ||
                      ((meaning.kind == Place || meaning.kind == Velocity) && !meaning.is_pair());
  if (is_plain && is_one) return parts.number(meaning);
  if (is_plain && meaning.kind == Velocity && (use.is_compared || use.is_in_arithmetic))
    return std::nullopt;
  return structure(use, subject);
}

std::optional<std::string> ValueWriter::bodiless_value(const Use& use, const Subject& subject) {
  using enum Meaning::Kind;
  const bool is_self = subject.path == "self";
  if (is_self || holds_a_target(use) || (!use.fields.empty() && has_note(subject.path)))
    return stand_in(use, {.path = subject.path});
  if (use.has_parts()) {
    const auto is_plain = [&](const auto& field) {
      const Meaning::Kind kind = outline_.meaning(field.first).kind;
      return kind == Reach || kind == Margin;
    };
    const bool is_a_module = !outline_.lacking_source(subject.path).empty() && use.is_needed;
    if (!is_a_module && std::ranges::none_of(use.fields, is_plain)) return std::nullopt;
    return stand_in(use, {.path = subject.path});
  }
  if (use.is_called || !use.is_read) return std::nullopt;
  if (subject.meaning.kind == Margin) return "0";
  if (subject.meaning.kind == Alive) return "True";
  if (subject.meaning.kind != Reach) return std::nullopt;
  const std::string reach = reach_of(signature_.parameters);
  return subject.meaning.is_squared ? fmt::format("({}) ** 2", reach) : reach;
}

bool ValueWriter::holds_a_target(const Use& use) const {
  return std::ranges::any_of(use.fields,
                             [&](const auto& it) { return match_.targets.contains(it.second); });
}

std::string ValueWriter::group(const Use& use, const Subject& subject) {
  if (use.each == nullptr || use.each->each != nullptr) return subject.parts->body;
  Subject member{subject.parts, {}, subject.path + "[]", {}, false, true};
  member.parts->body = "$member";
  const std::string made = *value(*use.each, member);
  if (made == member.parts->body) return subject.parts->body;
  return fmt::format("[{} for $member in {}]", made, subject.parts->body);
}

std::optional<std::string> ValueWriter::mask(const Use& use, const BodyParts& parts) {
  const bool is_sprite = parts.shape == geometry::ShapeKind::Sprite;
  if (!is_sprite && parts.shape != geometry::ShapeKind::Box) return std::nullopt;
  imports.insert("import hitbox_stand_ins");
  if (is_sprite && (use.each != nullptr || !use.items.empty()))
    return fmt::format("hitbox_stand_ins.pixels_by_column({})", parts.body);
  imports.insert("import pygame");
  const std::string blank = fmt::format("pygame.Mask(({}, {}), fill={})", parts.field("w"),
                                        parts.field("h"), is_sprite ? "False" : "True");
  return is_sprite ? fmt::format("hitbox_stand_ins.filled_mask({}, {})", blank, parts.body) : blank;
}

std::vector<std::string> ValueWriter::items(const Use& use, const Subject& subject) {
  const bool is_pair = subject.pair || subject.meaning.kind == Meaning::Kind::Size ||
                       subject.meaning.kind == Meaning::Kind::Velocity;
  const ExpressionPair pair = subject.pair.value_or(subject.parts->pair(subject.meaning));
  if (is_pair || is_only_a_pair(use)) return {pair.begin(), pair.end()};
  std::vector<std::string> made;
  for (const Meaning& meaning : subject.parts->layout(outline_, use)) {
    const Use unused;
    const std::size_t at = made.size();
    made.push_back(unlisted_value(at < use.items.size() ? *use.items[at] : unused,
                                  {subject.parts, meaning, fmt::format("{}[{}]", subject.path, at)})
                       .value_or("None"));
  }
  return made;
}

std::string ValueWriter::structure(const Use& use, const Subject& subject) {
  const BodyParts& parts = *subject.parts;
  const ExpressionPair pair = subject.pair.value_or(parts.pair(subject.meaning));
  const bool is_whole = pair == BodyParts(Parameter{parts.body.substr(1), {parts.shape}}).pair({});
  if (!subject.keeps_its_body &&
      (is_used_as_vector(use) || (use.is_in_arithmetic && is_only_a_pair(use)))) {
    imports.insert("import pygame");
    return "pygame.Vector2" + tuple_of(pair);
  }
  const bool is_named_a_pair = !use.has_parts() && subject.meaning.kind == Meaning::Kind::Place;
  if (is_whole && !is_named_a_pair && is_native(use, subject.path)) return parts.body;
  const bool is_only_read = use.fields.empty() && use.methods.empty() && !subject.keeps_its_body &&
                            std::ranges::none_of(use.items, &Use::is_written);
  if (is_only_read && use.keys.empty()) return tuple_of(items(use, subject));
  if (!is_only_read) return stand_in(use, subject);
  std::vector<std::string> entries;
  for (const auto& [key, part] : use.keys) {
    const Subject member = member_of(subject, key, *part);
    const auto made = value(*part, member);
    if (made)
      entries.push_back(fmt::format("{}: {}", script::string_repr(key), *made));
    else
      do_without(member.path, *part);
  }
  return fmt::format("{{{}}}", fmt::join(entries, ", "));
}

/// Whether a body itself has all that the code asks of it.
bool ValueWriter::is_native(const Use& use, const std::string& path) const {
  const auto has_it = [&](const auto& field) {
    const auto& [name, part] = field;
    const bool is_getter = part->is_called && !part->has_arguments && name.starts_with("get_");
    const auto known = scene::field_named(std::string_view(name).substr(is_getter ? 4 : 0));
    if (name == "spawn") return true;
    if (!known || part->is_called != is_getter || match_.targets.contains(part)) return false;
    if (*known == scene::Field::Rect) return is_native(*part, path + '.' + name);
    return *known != scene::Field::Points || part->each == nullptr || part->each->fields.empty();
  };
  const auto is_about_a_member = [&](const BindingNote& note) {
    return note.name.starts_with(path + '.');
  };
  return use.items.empty() && use.each == nullptr && use.keys.empty() && use.methods.empty() &&
         use.classes.empty() && !use.is_rect && std::ranges::all_of(use.fields, has_it) &&
         std::ranges::none_of(notes_, is_about_a_member);
}

ValueWriter::Subject ValueWriter::member_of(const Subject& whole, const std::string& name,
                                            const Use& use) const {
  using enum Meaning::Anchor;
  Subject member{whole.parts, outline_.meaning(name), whole.path + '.' + name};
  Meaning& meaning = member.meaning;
  if (!whole.parts) return member;
  const auto owner_is = [&](std::string_view word) {
    return std::ranges::contains(meaning.owner, word);
  };
  if (meaning.kind == Meaning::Kind::Unknown && (owner_is("p") || owner_is("point")))
    meaning = {Meaning::Kind::Place, Own, Own, false, false, meaning.owner};
  const bool counts_from_0 = outline_.mentions("x0") || outline_.mentions("p0");
  if (meaning.kind == Meaning::Kind::Place && (owner_is("2") || (owner_is("1") && counts_from_0))) {
    for (Meaning::Anchor* side : {&meaning.across, &meaning.down})
      *side = *side == Own ? End : *side;
  }
  // As in `corner.get_xy()`.
  if (whole.meaning.kind == Meaning::Kind::Place && meaning.kind == Meaning::Kind::Place &&
      meaning.across == Own && meaning.down == Own)
    member.pair = whole.pair.value_or(whole.parts->pair(whole.meaning));
  if (meaning.kind == Meaning::Kind::Whole && whole.parts->shape != geometry::ShapeKind::Point)
    member.parts->as_box = true;
  if (meaning.kind == Meaning::Kind::Unknown && !has_a_place(outline_, use) &&
      !use.fields.contains("mask"))
    member.parts.reset();
  const std::string_view plain = std::string_view(name).substr(name.starts_with("get_") ? 4 : 0);
  member.is_listed = !scene::field_named(plain) && meaning.kind != Meaning::Kind::Whole;
  return member;
}

/// What a class of the file gives a field at the start, if that is a constant or can be worked out
/// from the body.
std::optional<std::string> ValueWriter::first_value(const Subject& whole,
                                                    const std::string& name) const {
  using namespace script::syntax;
  for (const auto& [id, assign] : module_.all<Assign>()) {
    const NodeId function = module_[id].function;
    const bool is_ours =
        function != no_node && module_.get<Function>(function).name == "__init__" &&
        (whole.path != "self" || function == outline_.member(own_class_, "__init__"));
    if (!is_ours || assign.value == no_node ||
        module_.text(assign.targets.front()) != "self." + name)
      continue;
    const Range& range = module_[assign.value].range;
    TextEdits edits;
    bool is_known = range.begin.line == range.end.line && !module_.text(assign.value).contains('$');
    walk(module_, assign.value, [&](NodeId part) {
      const std::string_view word = module_.name_at(part);
      is_known = is_known && !outline_.needs_a_game(part);
      if (word.empty()) return;
      const auto* given = find_item(
          module_.get<Function>(function).parameters, word,
          [&](NodeId it) -> std::string_view { return module_.get<syntax::Parameter>(it).name; });
      const NodeId shown = word == "self" ? module_[part].parent : part;
      const Meaning meaning = outline_.meaning(last_name_in(module_.text(shown)));
      const NodeId usual =
          given != nullptr ? module_.get<syntax::Parameter>(*given).default_value : no_node;
      if (given == nullptr) {
        is_known = is_known && outline_.has(word) && outline_.definition(word) == no_node;
      } else if (whole.parts && (meaning.is_size() ||
                                 (meaning.kind == Meaning::Kind::Place && !meaning.is_pair()))) {
        edits.replace(module_[shown].range, whole.parts->number(meaning));
      } else if (usual != no_node && outline_.can_run(usual) &&
                 !module_.text(usual).contains('\n')) {
        edits.replace(module_[part].range, std::string(module_.text(usual)));
      } else {
        is_known = false;
      }
    });
    if (!is_known) continue;
    const std::string edited = edits.applied_to(module_.source.substr(0, range.end.byte));
    return edited.substr(range.begin.byte);
  }
  return std::nullopt;
}

}  // namespace hitbox::lesson
