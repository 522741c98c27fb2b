#include "script/java/declarations.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/items.hpp"
#include "base/words.hpp"
#include "script/runtime/faults.hpp"

namespace hitbox::script::java {
namespace {

using Role = ClassInfo::Role;

/// In the order of `Primitive`.
constexpr std::array<std::string_view, 8> box_names{"Byte", "Short", "Character", "Integer",
                                                    "Long", "Float", "Double",    "Boolean"};

constexpr std::size_t most_classes = 300;

/// `Rectangle2D.Double` is our `Rectangle2D`, and `java.util.List` is `List`.
std::string_view simple_name(std::string_view written) {
  for (const std::string_view precision : {"2D.Double", "2D.Float"}) {
    if (written.ends_with(precision)) written.remove_suffix(precision.size() - 2);
  }
  if (written == "java.awt.Point") return "AwtPoint";
  return written.substr(written.rfind('.') + 1);
}

bool is_body_class(std::string_view name) {
  return has_word("Body Point Box Circle Segment Polygon Sprite TurnedBox", name);
}

/// Code that was copied from here has classes for the bodies. If it makes none of its own, those
/// stand for the lesson's.
bool only_describes_bodies(const syntax::Module& module) {
  const auto is_copied = [&](const auto& it) {
    return it.second.name == "Body" && module.text(it.first).contains("getCenterX");
  };
  const auto makes_one = [&](const auto& it) { return is_body_class(module.text(it.second.type)); };
  const auto extends_one = [&](const auto& it) {
    return !is_body_class(it.second.name) && !it.second.bases.empty() &&
           is_body_class(module.text(it.second.bases.front()));
  };
  const auto classes = module.all<syntax::Class>();
  return std::ranges::any_of(classes, is_copied) && std::ranges::none_of(classes, extends_one) &&
         std::ranges::none_of(module.all<syntax::New>(), makes_one);
}

}  // namespace

ClassInfo& Declarations::add_classes(const syntax::Module& module,
                                     const std::string& library_name) {
  ClassInfo& top = classes_.emplace_back(
      ClassInfo{.name = library_name, .role = Role::TopLevel, .module = library_name});
  const bool has_copied_bodies = library_ != nullptr && only_describes_bodies(module);
  for (const NodeId id : module.body) {
    if (module.is<syntax::Class>(id) &&
        (!has_copied_bodies || !is_body_class(module.get<syntax::Class>(id).name)))
      add_class(module, id, top);
    if (const auto* import = module.get_if<syntax::Import>(id))
      imports_awt_ |=
          import->from == "java.awt" && is_one_of(import->names.front().name, {"*", "Point"});
  }
  return top;
}

void Declarations::add_class(const syntax::Module& module, NodeId id, const ClassInfo& outer) {
  const auto& written = module.get<syntax::Class>(id);
  if (by_name_.contains(written.name))
    throw Error(module.place(id),
                fmt::format("There is already a class called `{}`. Rename one.", written.name));
  if (classes_.size() > most_classes)
    throw Error(module.place(id), fmt::format("Code can have at most {} classes.", most_classes));
  const auto role = static_cast<Role>(written.kind);
  ClassInfo& made = classes_.emplace_back(ClassInfo{
      .name = written.name,
      .role = role,
      .module = outer.module,
      .node = id,
      .outer = &outer,
      .is_inner = role == Role::Class && !written.modifiers.is_static && outer.role == Role::Class,
      .is_abstract = written.modifiers.is_abstract || role == Role::Interface});
  if (const auto box = find_index(box_names, written.name); box && library_ == nullptr)
    made.holds = static_cast<Primitive>(*box);
  by_name_[written.name] = &made;
  for (const NodeId member : written.body) {
    if (module.is<syntax::Class>(member)) add_class(module, member, made);
  }
}

/// Each is a name, and after a space any class that it extends.
std::vector<const ClassInfo*> Declarations::add_variables(const std::vector<std::string>& written) {
  return transformed(written, [&](const std::string& text) -> const ClassInfo* {
    const std::size_t gap = text.find(' ');
    const ClassInfo* bound = gap == std::string::npos ? nullptr : find_class(text.substr(gap + 1));
    return &others_.emplace_back(
        ClassInfo{.name = text.substr(0, gap),
                  .role = Role::Variable,
                  .supertypes = {{.of = bound != nullptr ? bound : &standard("Object")}}});
  });
}

void Declarations::add_members(const syntax::Module& module, const ClassInfo& top) {
  auto own =
      classes_ | std::views::filter([&](const ClassInfo& it) { return it.module == top.module; });
  for (ClassInfo& type : own) {
    if (&type != &top)
      type.variables = add_variables(module.get<syntax::Class>(type.node).type_parameters);
  }
  for (ClassInfo& type : own) {
    if (&type != &top) add_supertypes(module, type);
  }
  for (ClassInfo& type : own) {
    type.is_built_in =
        library_ == nullptr && (type.name == "Object" || type.derives_from("_BuiltIn"));
    for (const NodeId member :
         &type == &top ? module.body : module.get<syntax::Class>(type.node).body) {
      const auto* function = module.get_if<syntax::Function>(member);
      if (function == nullptr) {
        add_fields(module, type, member);
      } else if (function->kind != syntax::Function::Kind::Fields) {
        add_method(module, type, member);
      } else {
        for (const NodeId part : function->body) add_fields(module, type, part);
        const auto is_block = [&](NodeId part) { return module.is<syntax::Block>(part); };
        if (std::ranges::any_of(type.fields, &Field::has_value) ||
            std::ranges::any_of(function->body, is_block))
          type.initializers = member;
      }
    }
  }
}

void Declarations::add_supertypes(const syntax::Module& module, ClassInfo& type) {
  const auto& written = module.get<syntax::Class>(type.node);
  const auto first_interface = std::ssize(written.bases) - written.interface_count;
  if (first_interface == 0 && !type.type().is("Object"))
    type.supertypes.push_back({.of = &standard(type.role == Role::Enum ? "Enum" : "Object")});
  for (std::ptrdiff_t at = 0; at < std::ssize(written.bases); ++at) {
    const NodeId hint = written.bases[at];
    const StaticType above = resolve(module, hint, type, nullptr);
    const auto refuse = [&](std::string_view why) {
      throw Error(module.place(hint), fmt::format("`{}` {}", module.text(hint), why));
    };
    if (above.of == nullptr || above.dimensions > 0 || above.of->role == Role::Variable ||
        above.of->role == Role::Enum)
      refuse("is not a class that can be extended.");
    if (above.of->derives_from(type))
      refuse("comes from this class in turn. Remove one `extends`.");
    if (above.of->role == Role::Unknown && at >= first_interface) continue;
    if (at < first_interface && above.of->role == Role::Interface)
      refuse("is an interface. Write `implements` before it.");
    if (at >= first_interface && above.of->role != Role::Interface)
      refuse("is a class. Write `extends` before it.");
    if (library_ != nullptr && above.of->is_built_in && !above.is("Object"))
      refuse("cannot be extended here. Keep one in a field instead.");
    type.supertypes.push_back(above);
  }
}

void Declarations::add_fields(const syntax::Module& module, ClassInfo& type, NodeId declaration) {
  const auto* written = module.get_if<syntax::Declaration>(declaration);
  if (written == nullptr) return;
  for (const NodeId id : written->variables) {
    const auto& assign = module.get<syntax::Assign>(id);
    const auto* own = module.get_if<syntax::Attribute>(assign.targets.front());
    const std::string name(own != nullptr ? own->name : module.name_at(assign.targets.front()));
    if (find_item(type.fields, name, &Field::name) != nullptr)
      throw Error(
          module.place(id),
          fmt::format("`{}` is already declared. To give it a new value, leave the type out.",
                      name));
    const bool is_inferred = type.role == Role::TopLevel && module.text(assign.hint) == "var";
    Field made{name,  is_inferred ? StaticType{} : resolve(module, assign.hint, type, nullptr),
               &type, written->modifiers,
               id,    assign.value != no_node,
               name};
    made.modifiers.is_static = own == nullptr;
    type.fields.push_back(std::move(made));
  }
}

void Declarations::add_method(const syntax::Module& module, ClassInfo& type, NodeId id) {
  const auto& written = module.get<syntax::Function>(id);
  MethodInfo made{.name = written.name,
                  .owner = &type,
                  .modifiers = written.modifiers,
                  .node = id,
                  .variables = add_variables(written.type_parameters),
                  .is_constructor = written.kind == syntax::Function::Kind::Constructor};
  made.modifiers.is_static |= type.role == Role::TopLevel;
  if (written.result_hint != no_node)
    made.result = resolve(module, written.result_hint, type, &made);
  for (const NodeId each : written.parameters) {
    const auto& parameter = module.get<syntax::Parameter>(each);
    if (parameter.hint == no_node) continue;
    made.parameters.push_back(resolve(module, parameter.hint, type, &made));
    made.parameter_names.push_back(parameter.name);
    made.has_rest = parameter.kind == syntax::Parameter::Kind::Rest;
  }
  made.symbol = fmt::format("{}{}({})", made.is_constructor ? "new " : "", made.name,
                            fmt::join(transformed(made.parameters, erased_spelling), ","));
  if (find_item(type.methods, made.symbol, &MethodInfo::symbol) != nullptr) {
    throw Error(
        module.place(id),
        fmt::format(
            "There is already a `{}` with these types of parameters. Remove one, or rename it.",
            made.name));
  }
  type.methods.push_back(std::move(made));
}

const ClassInfo* Declarations::find_class(std::string_view name) const {
  if (const auto own = by_name_.find(name); own != by_name_.end()) return own->second;
  if (library_ == nullptr || name.starts_with('_')) return nullptr;
  return library_->find_class(name == "Point" && imports_awt_ ? "AwtPoint" : name);
}

const ClassInfo& Declarations::standard(std::string_view name) const {
  return library_ != nullptr ? library_->standard(name) : *by_name_.find(name)->second;
}

StaticType Declarations::boxed(const StaticType& type) const {
  if (type.is_object() || type.is(Primitive::Void)) return type;
  return {.of = &standard(box_names.at(std::to_underlying(type.kind)))};
}

std::vector<std::string> Declarations::class_names() const {
  std::vector<std::string> names =
      library_ != nullptr
          ? library_->class_names()
          : std::vector<std::string>{"int", "double", "float", "boolean", "long", "char"};
  for (const auto& [name, type] : by_name_) {
    if (!name.starts_with('_')) names.push_back(name);
  }
  return names;
}

const ClassInfo* Declarations::find_type(std::string_view name, const ClassInfo& owner,
                                         const MethodInfo* method) const {
  const auto among = [&](const std::vector<const ClassInfo*>& variables) {
    const auto found = std::ranges::find(variables, name, &ClassInfo::name);
    return found != variables.end() ? *found : nullptr;
  };
  const ClassInfo* found = method != nullptr ? among(method->variables) : nullptr;
  for (const ClassInfo* round = &owner; found == nullptr && round != nullptr; round = round->outer)
    found = among(round->variables);
  return found != nullptr ? found : find_class(name);
}

/// A program that has one shape of its own has the rest too, though they have the names of ours.
bool Declarations::is_from_another_file(const syntax::Module& module, NodeId hint,
                                        const ClassInfo& ours) const {
  if (!is_tolerant_ || ours.module.empty() || module.text(hint).contains('.')) return false;
  if (ours.name == "Rectangle") {
    return module.is<syntax::Class>(module[hint].parent) &&
           !module.source.contains("java.awt.Rectangle");
  }
  const auto is_own = [&](std::string_view name) { return by_name_.contains(name); };
  return is_one_of(ours.name, {"Point", "Circle"}) &&
         std::ranges::any_of(std::array{"Point", "Circle", "Rectangle"}, is_own);
}

const ClassInfo& Declarations::unknown_class(const std::string& name) {
  const auto known = std::ranges::find_if(
      others_, [&](const ClassInfo& it) { return it.name == name && it.role == Role::Unknown; });
  if (known != others_.end()) return *known;
  return others_.emplace_back(
      ClassInfo{.name = name, .role = Role::Unknown, .supertypes = {{.of = &standard("Object")}}});
}

StaticType Declarations::resolve(const syntax::Module& module, NodeId hint, const ClassInfo& owner,
                                 const MethodInfo* method) {
  const auto& written = module.get<syntax::TypeName>(hint);
  const std::string name(simple_name(written.name));
  if (name == "?") return {};
  StaticType type{.of = find_type(name, owner, method),
                  .dimensions = written.dimensions,
                  .is_wild = module.text(hint).contains('?')};
  if (const auto primitive = primitive_named(name == "color" && type.of == nullptr ? "int" : name))
    return {.kind = *primitive, .dimensions = written.dimensions};
  if (type.of == nullptr && !is_tolerant_) {
    const std::string close =
        name == "bool" ? " Write `boolean`." : suggestion(name, class_names());
    throw Error(
        module.place(hint),
        fmt::format("There is no type called `{}` here.{}", name,
                    close.empty() ? " If it is a class of yours, put it in this file." : close));
  }
  if (type.of == nullptr || is_from_another_file(module, hint, *type.of))
    return {.of = &unknown_class(name), .dimensions = written.dimensions};
  for (const NodeId argument : written.arguments) {
    const StaticType& inner = type.arguments.emplace_back(resolve(module, argument, owner, method));
    if (!inner.is_object()) {
      throw Error(module.place(argument),
                  fmt::format("Only a class can be between `<` and `>`. Write `{}`.",
                              spelling(boxed(inner))));
    }
  }
  if (library_ != nullptr && !type.arguments.empty() &&
      type.arguments.size() != type.of->variables.size()) {
    throw Error(module.place(hint), fmt::format("`{}` takes {} between `<` and `>`.", name,
                                                counted(std::ssize(type.of->variables), "type")));
  }
  return type;
}

}  // namespace hitbox::script::java
