#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "script/runtime/java_numbers.hpp"
#include "script/syntax/tree.hpp"

/// Java's static types, after chapters 4 and 5 of the Java Language Specification.
namespace hitbox::script::java {

using syntax::no_node;
using syntax::NodeId;
using syntax::NodeIds;

struct ClassInfo;

struct StaticType {
  /// Of the innermost items, if it is an array.
  Primitive kind = Primitive::Object;
  /// For an object. With none, it is the type of `null`, or a type argument that may be anything.
  const ClassInfo* of = nullptr;
  std::vector<StaticType> arguments;  ///< None for a raw type.
  int dimensions = 0;
  bool is_wild = false;  ///< Whether it is written with `?`, so that its arguments need only fit.

  bool is(Primitive wanted) const { return dimensions == 0 && kind == wanted; }
  bool is_object() const { return dimensions > 0 || kind == Primitive::Object; }
  bool is_null() const { return is(Primitive::Object) && of == nullptr; }
  /// Whether it is that class of the library's.
  bool is(std::string_view name) const;
  /// Its own, or what its box holds; else `Object`.
  Primitive unboxed() const;
  bool is_number() const { return unboxed() <= Primitive::Double; }
  bool is_whole() const { return unboxed() <= Primitive::Long; }
  bool has_fractions() const { return is_number() && !is_whole(); }
  StaticType item() const;
  StaticType array() const;
};

struct Field {
  std::string name;
  StaticType type;
  const ClassInfo* owner = nullptr;
  syntax::Modifiers modifiers;
  NodeId node = no_node;  ///< Its `Assign`.
  bool has_value = false;
  /// Its name as the machine has it: that of a global, if it is static.
  std::string symbol;
  std::optional<Value> constant;
  bool is_unset = false;  ///< Whether its first value needs what we lack.
};

struct MethodInfo {
  std::string name;
  std::vector<StaticType> parameters;  ///< Without `this`.
  std::vector<std::string> parameter_names;
  StaticType result{Primitive::Void};
  const ClassInfo* owner = nullptr;
  syntax::Modifiers modifiers;
  NodeId node = no_node;
  std::vector<const ClassInfo*> variables;  ///< Its own type variables.
  bool has_rest = false;
  bool is_constructor = false;
  /// Such as "hits(Box,Box)", so that overloads differ.
  std::string symbol;

  /// Such as "Rule.hits(Box,Box)": the name of its global, or that by which `super` reaches it.
  std::string full_symbol() const;
  /// Whether a call must find it by the object's class. Any other is a global, or is built in.
  bool is_virtual() const;
};

/// A class, an interface or an enum; a type variable; or the top level of a file, whose members are
/// all static.
struct ClassInfo {
  enum class Role : std::uint8_t { Class, Interface, Enum, Variable, TopLevel, Unknown };

  std::string name;
  Role role = Role::Class;
  std::string module;  ///< Empty unless it is the library's.
  NodeId node = no_node;
  const ClassInfo* outer = nullptr;
  bool is_inner = false;  ///< Whether each of its objects belongs to one of `outer`.
  bool is_abstract = false;
  /// Whether its objects are the machine's own values or the host's, such as strings and bodies.
  bool is_built_in = false;
  Primitive holds = Primitive::Object;  ///< For a box, such as `Integer`.
  std::vector<StaticType> supertypes;   ///< What it extends, and then what it implements.
  std::vector<const ClassInfo*> variables;
  std::deque<Field> fields;
  std::deque<MethodInfo> methods;
  NodeId initializers = no_node;  ///< The function that gives its fields their first values.

  std::string global() const { return "class " + name; }
  std::string initializers_symbol() const { return name + ".<fields>"; }
  /// Null for `Object`, and for a class that extends only that.
  const ClassInfo* base() const;
  /// With its own type variables as arguments.
  StaticType type() const;
  /// Itself first, and each only once. `Object` is last.
  std::vector<const ClassInfo*> ancestors() const;
  bool derives_from(const ClassInfo& other) const;
  bool derives_from(std::string_view library_class) const;
  const Field* find_field(std::string_view wanted) const;
  /// Its own and those that it inherits, without any that are overridden.
  std::vector<const MethodInfo*> find_methods(std::string_view wanted) const;
  /// The one method that a lambda stands for, if it is such an interface.
  const MethodInfo* only_method() const;
};

/// What type variables stand for.
using Bindings = std::map<const ClassInfo*, StaticType>;

std::optional<Primitive> primitive_named(std::string_view name);
/// As the code would write it.
std::string spelling(const StaticType& type);
/// Likewise, without type arguments.
std::string erased_spelling(const StaticType& type);

StaticType substituted(const StaticType& type, const Bindings& bindings);
/// What the variables of `ancestor` stand for in a type that derives from it.
Bindings bindings_in(const StaticType& type, const ClassInfo& ancestor);
/// Learns what it can of the variables that are keys, from a value of one type being given for
/// another.
void infer(const StaticType& wanted, const StaticType& given, Bindings& bindings);

bool is_same(const StaticType& a, const StaticType& b);
/// Whether every value of the first is one of the second, or can be widened to one.
bool is_subtype(const StaticType& a, const StaticType& b);
/// Whether one object might be of both types.
bool may_be_both(const StaticType& a, const StaticType& b);
bool overrides(const MethodInfo& method, const MethodInfo& other, const ClassInfo& in);
/// The type in which two numbers are added.
Primitive promoted(Primitive a, Primitive b = Primitive::Int);

}  // namespace hitbox::script::java
