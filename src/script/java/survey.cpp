#include "script/java/survey.hpp"

#include <algorithm>
#include <ranges>

#include "base/items.hpp"
#include "script/java/checker.hpp"

namespace hitbox::script::java {
namespace {

/// Such as a player, its hitbox, and that box's corner.
constexpr int deepest_field = 3;
constexpr std::size_t most_methods_surveyed = 200;

class Surveyor {
 public:
  Surveyor(const std::map<const MethodInfo*, Usage>& usages, const MethodInfo& method) {
    std::vector<const MethodInfo*> reached{&method};
    for (std::size_t at = 0; at < reached.size(); ++at) {
      const auto found = usages.find(reached[at]);
      if (found == usages.end()) continue;
      const Usage& more = found->second;
      all_.fields.append_range(more.fields);
      all_.guesses.append_range(more.guesses);
      all_.lines_left_out.append_range(more.lines_left_out);
      for (const MethodInfo* other : usages | std::views::keys) {
        if (other == nullptr) continue;  // What the fields' first values use.
        const auto may_be_it = [&](const MethodInfo* called) {
          return called == other || (called->is_virtual() && called->symbol == other->symbol);
        };
        if (std::ranges::any_of(more.calls, may_be_it) && !std::ranges::contains(reached, other))
          reached.push_back(other);
      }
    }
  }

  Input input(std::string name, const StaticType& type, int depth = 0) {
    using enum Input::Kind;
    Input made{std::move(name), spelling(type)};
    StaticType item = type;
    while (item.arguments.size() == 1) item = StaticType(item.arguments.front());
    const bool is_unknown = item.of != nullptr && item.of->role == ClassInfo::Role::Unknown;
    const bool is_group = type.dimensions > 0 || !type.arguments.empty();
    made.is_unknown = is_unknown;
    if (type.is_number() || type.unboxed() == Primitive::Boolean) {
      made.kind = type.is_number() ? Number : Truth;
    } else if (item.of != nullptr && (item.of->derives_from("Body") || (is_unknown && is_group))) {
      made.kind = is_group ? Bodies : Body;
    } else if (!is_group && type.of != nullptr && !type.of->is_built_in &&
               type.of->role != ClassInfo::Role::Enum) {
      made.kind = Object;
      if (depth < deepest_field && room_-- > 0) made.fields = fields_of(*type.of, depth + 1);
    }
    return made;
  }

  std::vector<Input> globals() {
    std::vector<Input> found = guesses_of(nullptr, 0);
    for (const auto& [field, is_written] : all_.fields) {
      const bool is_ours = !field->owner->module.empty();
      const bool is_plain = is_ours || field->owner->role == ClassInfo::Role::TopLevel;
      if (!field->modifiers.is_static || (is_ours && !field->name.starts_with("mouse"))) continue;
      add(found, is_plain ? field->name : field->owner->name + "." + field->name, *field, 0)
          .is_declared = !is_ours;
    }
    return found;
  }

  std::vector<int> lines_left_out() const {
    const std::set<int> lines(all_.lines_left_out.begin(), all_.lines_left_out.end());
    return {lines.begin(), lines.end()};
  }

 private:
  Input& add(std::vector<Input>& inputs, const std::string& name, const Field& field, int depth) {
    if (Input* known = find_item(inputs, name, &Input::name)) return *known;
    Input made = input(name, field.type, depth);
    made.has_value = field.has_value && !field.is_unset;
    made.is_written = std::ranges::contains(all_.fields, std::pair{&field, true});
    return inputs.emplace_back(std::move(made));
  }

  std::vector<Input> guesses_of(const ClassInfo* owner, int depth) {
    std::vector<Input> found;
    for (const Usage::Guess& guess : all_.guesses) {
      if (guess.owner != owner) continue;
      Input* known = find_item(found, guess.name, &Input::name);
      if (known == nullptr) known = &found.emplace_back(input(guess.name, guess.type, depth));
      known->is_declared = false;
      known->is_written |= guess.is_written;
    }
    return found;
  }

  std::vector<Input> fields_of(const ClassInfo& type, int depth) {
    std::vector<Input> found;
    for (const ClassInfo* ancestor : type.ancestors()) {
      found.append_range(guesses_of(ancestor, depth));
      for (const Field& field : ancestor->fields) {
        // The library's methods were checked long ago, and may use any of its fields.
        const bool is_used = ancestor->module.empty()
                                 ? std::ranges::contains(all_.fields | std::views::keys, &field)
                                 : field.name != "z" && !field.name.starts_with('_');
        if (is_used && !field.modifiers.is_static) add(found, field.name, field, depth);
      }
    }
    return found;
  }

  Usage all_;
  int room_ = 100;  ///< For more objects.
};

}  // namespace

std::vector<MethodSurvey> survey_of(Declarations& declarations,
                                    const std::map<const MethodInfo*, Usage>& usages) {
  std::vector<MethodSurvey> all;
  for (const ClassInfo& type : declarations.classes()) {
    for (const MethodInfo& method : type.methods) {
      if (method.is_constructor || method.modifiers.is_abstract ||
          all.size() == most_methods_surveyed)
        continue;
      Surveyor surveyor(usages, method);
      MethodSurvey made{method.node, type.name, method.name, !method.modifiers.is_static};
      if (made.takes_self) made.parameters.push_back(surveyor.input("this", type.type()));
      for (const auto& [name, parameter] :
           std::views::zip(method.parameter_names, method.parameters))
        made.parameters.push_back(surveyor.input(name, parameter));
      made.globals = surveyor.globals();
      made.result = surveyor.input("result", method.result, deepest_field);
      made.lines_left_out = surveyor.lines_left_out();
      all.push_back(std::move(made));
    }
  }
  return all;
}

}  // namespace hitbox::script::java
