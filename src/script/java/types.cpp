#include "script/java/types.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/items.hpp"

namespace hitbox::script::java {
namespace {

constexpr std::array<std::string_view, 9> primitive_names{
    "byte", "short", "char", "int", "long", "float", "double", "boolean", "void"};

bool has_role(const StaticType& type, ClassInfo::Role role) {
  return type.of != nullptr && type.dimensions == 0 && type.of->role == role;
}

/// The type as the `ancestor` that it derives from.
std::optional<StaticType> viewed_as(const StaticType& type, const ClassInfo& ancestor) {
  if (type.of == &ancestor) return type;
  if (type.of == nullptr) return std::nullopt;
  const auto next = std::ranges::find_if(
      type.of->supertypes, [&](const StaticType& it) { return it.of->derives_from(ancestor); });
  if (next == type.of->supertypes.end()) return std::nullopt;
  StaticType above = substituted(*next, bindings_in(type, *type.of));
  if (type.arguments.empty() && !type.of->variables.empty()) above.arguments.clear();
  return viewed_as(above, ancestor);
}

}  // namespace

bool StaticType::is(std::string_view name) const {
  return dimensions == 0 && of != nullptr && of->name == name && !of->module.empty();
}

Primitive StaticType::unboxed() const {
  return dimensions > 0 ? Primitive::Object : of != nullptr ? of->holds : kind;
}

StaticType StaticType::item() const { return {kind, of, arguments, dimensions - 1}; }
StaticType StaticType::array() const { return {kind, of, arguments, dimensions + 1}; }

std::string MethodInfo::full_symbol() const {
  return owner->role == ClassInfo::Role::TopLevel ? symbol : owner->name + "." + symbol;
}

bool MethodInfo::is_virtual() const { return !modifiers.is_static && !owner->is_built_in; }

const ClassInfo* ClassInfo::base() const {
  const bool has_one = !supertypes.empty() && !supertypes.front().is("Object") &&
                       supertypes.front().of->role != Role::Interface;
  return has_one ? supertypes.front().of : nullptr;
}

StaticType ClassInfo::type() const {
  return {.of = this, .arguments = transformed(variables, [](const ClassInfo* it) {
                        return StaticType{.of = it};
                      })};
}

std::vector<const ClassInfo*> ClassInfo::ancestors() const {
  std::vector<const ClassInfo*> all{this};
  while (all.back()->base() != nullptr) all.push_back(all.back()->base());
  for (std::size_t at = 0; at < all.size(); ++at) {
    for (const StaticType& above : all[at]->supertypes) {
      if (!std::ranges::contains(all, above.of)) all.push_back(above.of);
    }
  }
  std::ranges::stable_partition(
      all, [](const ClassInfo* it) { return !StaticType{.of = it}.is("Object"); });
  return all;
}

bool ClassInfo::derives_from(const ClassInfo& other) const {
  return this == &other || std::ranges::contains(ancestors(), &other);
}

bool ClassInfo::derives_from(std::string_view library_class) const {
  return std::ranges::any_of(
      ancestors(), [&](const ClassInfo* it) { return StaticType{.of = it}.is(library_class); });
}

const Field* ClassInfo::find_field(std::string_view wanted) const {
  for (const ClassInfo* ancestor : ancestors()) {
    if (const Field* found = find_item(ancestor->fields, wanted, &Field::name)) return found;
  }
  return nullptr;
}

std::vector<const MethodInfo*> ClassInfo::find_methods(std::string_view wanted) const {
  std::vector<const MethodInfo*> found;
  for (const ClassInfo* ancestor : ancestors()) {
    for (const MethodInfo& method : ancestor->methods) {
      if (method.name != wanted || method.is_constructor) continue;
      const auto rival = std::ranges::find_if(
          found, [&](const MethodInfo* it) { return overrides(*it, method, *this); });
      if (rival == found.end()) {
        found.push_back(&method);
      } else if (ancestor->derives_from(*(*rival)->owner)) {
        *rival = &method;
      }
    }
  }
  return found;
}

const MethodInfo* ClassInfo::only_method() const {
  if (role != Role::Interface || is_built_in) return nullptr;
  const MethodInfo* only = nullptr;
  for (const ClassInfo* ancestor : ancestors()) {
    for (const MethodInfo& method : ancestor->methods) {
      if (!method.modifiers.is_abstract || !method.is_virtual()) continue;
      if (only != nullptr) return nullptr;
      only = &method;
    }
  }
  return only;
}

std::optional<Primitive> primitive_named(std::string_view name) {
  return find_index(primitive_names, name).transform([](std::size_t at) {
    return static_cast<Primitive>(at);
  });
}

std::string spelling(const StaticType& type) {
  std::string text = type.kind != Primitive::Object
                         ? std::string(primitive_names.at(std::to_underlying(type.kind)))
                     : type.of != nullptr ? type.of->name
                                          : "null";
  const auto arguments = transformed(
      type.arguments, [](const StaticType& it) { return it.is_null() ? "?" : spelling(it); });
  if (!arguments.empty()) text += fmt::format("<{}>", fmt::join(arguments, ", "));
  for (int count = 0; count < type.dimensions; ++count) text += "[]";
  return text;
}

std::string erased_spelling(const StaticType& type) {
  const bool is_variable = type.of != nullptr && type.of->role == ClassInfo::Role::Variable;
  return spelling(
      {type.kind, is_variable ? type.of->supertypes.front().of : type.of, {}, type.dimensions});
}

StaticType substituted(const StaticType& type, const Bindings& bindings) {
  const auto bound = bindings.find(type.of);
  StaticType made = bound != bindings.end() ? bound->second : type;
  if (bound == bindings.end()) {
    for (StaticType& argument : made.arguments) argument = substituted(argument, bindings);
  } else if (type.dimensions > 0 && made.is_null()) {
    return {.of = type.of->supertypes.front().of, .dimensions = type.dimensions};
  } else {
    made.dimensions += type.dimensions;
  }
  return made;
}

Bindings bindings_in(const StaticType& type, const ClassInfo& ancestor) {
  Bindings bindings;
  if (ancestor.variables.empty()) return bindings;
  const StaticType view = viewed_as(type, ancestor).value_or(StaticType{});
  for (std::size_t at = 0; at < ancestor.variables.size(); ++at)
    bindings[ancestor.variables[at]] =
        at < view.arguments.size() ? view.arguments[at] : StaticType{};
  return bindings;
}

void infer(const StaticType& wanted, const StaticType& given, Bindings& bindings) {
  if (wanted.of == nullptr || given.is_null() || given.dimensions < wanted.dimensions) return;
  if (const auto slot = bindings.find(wanted.of); slot != bindings.end()) {
    const StaticType found{given.kind, given.of, given.arguments,
                           given.dimensions - wanted.dimensions};
    StaticType& known = slot->second;
    if (!found.is_object()) return;
    if (known.is_null() || is_subtype(known, found)) known = found;
    // Neither holds the other, so it takes the nearest class that holds both.
    while (!is_subtype(found, known) && known.of != nullptr && !known.of->supertypes.empty())
      known = {.of = known.of->supertypes.front().of};
  } else if (const auto view = viewed_as(given, *wanted.of)) {
    for (const auto& [inner, argument] : std::views::zip(wanted.arguments, view->arguments))
      infer(inner, argument, bindings);
  }
}

bool is_same(const StaticType& a, const StaticType& b) {
  const auto agree = [](const StaticType& x, const StaticType& y) {
    return x.is_null() || y.is_null() || is_same(x, y);
  };
  return a.kind == b.kind && a.of == b.of && a.dimensions == b.dimensions &&
         (a.arguments.empty() || b.arguments.empty() ||
          std::ranges::equal(a.arguments, b.arguments, agree));
}

bool is_subtype(const StaticType& a, const StaticType& b) {
  if (!a.is_object() || !b.is_object()) {
    if (a.is_object() || b.is_object() || a.kind == Primitive::Void) return false;
    return a.kind == b.kind || (a.kind < b.kind && b.is_number() && b.kind != Primitive::Char);
  }
  if (a.is_null() || b.is_null() || b.is("Object")) return true;
  if (a.dimensions > 0 && b.dimensions > 0)
    return a.item().is_object() ? is_subtype(a.item(), b.item()) : is_same(a, b);
  if (a.dimensions > 0 || b.dimensions > 0) return false;
  if (has_role(a, ClassInfo::Role::Unknown))
    return !b.of->is_built_in || b.of->derives_from("Body");
  const auto view = viewed_as(a, *b.of);
  if (!view)
    return has_role(b, ClassInfo::Role::Unknown) &&
           (!a.of->is_built_in || a.of->derives_from("Body"));
  return b.is_wild && !view->arguments.empty()
             ? std::ranges::equal(view->arguments, b.arguments, is_subtype)
             : is_same(*view, b);
}

bool may_be_both(const StaticType& a, const StaticType& b) {
  const auto is_open = [](const StaticType& it, const StaticType& other) {
    return has_role(it, ClassInfo::Role::Variable) ||
           (has_role(it, ClassInfo::Role::Interface) && other.dimensions == 0 &&
            !other.of->is_built_in);
  };
  return is_subtype(a, b) || is_subtype(b, a) || is_open(a, b) || is_open(b, a);
}

bool overrides(const MethodInfo& method, const MethodInfo& other, const ClassInfo& in) {
  if (method.name != other.name || method.owner == other.owner) return false;
  const auto erased = [&](const MethodInfo& it) {
    const Bindings bindings = bindings_in(in.type(), *it.owner);
    return transformed(it.parameters, [&](const StaticType& type) {
      return erased_spelling(substituted(type, bindings));
    });
  };
  return method.symbol == other.symbol || erased(method) == erased(other);
}

Primitive promoted(Primitive a, Primitive b) { return std::max({a, b, Primitive::Int}); }

}  // namespace hitbox::script::java
