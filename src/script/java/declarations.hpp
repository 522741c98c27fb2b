#pragma once

#include <deque>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "script/java/types.hpp"

namespace hitbox::script::java {

/// The classes of one program, or of the library, with their fields and methods.
class Declarations {
 public:
  /// If it `is_tolerant`, a class that is nowhere to be found is taken to be some kind of body.
  Declarations(const Declarations* library, bool is_tolerant)
      : library_(library), is_tolerant_(is_tolerant) {}
  Declarations(const Declarations&) = delete;
  Declarations& operator=(const Declarations&) = delete;

  /// Gives the file's top level. Call `add_members` with that once every file has been added.
  ClassInfo& add_classes(const syntax::Module& module, const std::string& library_name);
  void add_members(const syntax::Module& module, const ClassInfo& top);

  std::deque<ClassInfo>& classes() { return classes_; }
  const ClassInfo* find_class(std::string_view name) const;
  /// One that the library has.
  const ClassInfo& standard(std::string_view name) const;
  StaticType boxed(const StaticType& type) const;
  std::vector<std::string> class_names() const;

  /// The type that is written at that node, inside this class and perhaps this method.
  StaticType resolve(const syntax::Module& module, NodeId hint, const ClassInfo& owner,
                     const MethodInfo* method);
  const ClassInfo& unknown_class(const std::string& name);
  bool is_tolerant() const { return is_tolerant_; }

 private:
  void add_class(const syntax::Module& module, NodeId id, const ClassInfo& outer);
  std::vector<const ClassInfo*> add_variables(const std::vector<std::string>& written);
  void add_supertypes(const syntax::Module& module, ClassInfo& type);
  void add_fields(const syntax::Module& module, ClassInfo& type, NodeId declaration);
  void add_method(const syntax::Module& module, ClassInfo& type, NodeId id);
  const ClassInfo* find_type(std::string_view name, const ClassInfo& owner,
                             const MethodInfo* method) const;
  bool is_from_another_file(const syntax::Module& module, NodeId hint, const ClassInfo& ours) const;

  const Declarations* library_;
  bool is_tolerant_;
  bool imports_awt_ = false;
  std::deque<ClassInfo> classes_;
  std::deque<ClassInfo> others_;  ///< Type variables, and classes that are unknown.
  std::map<std::string, const ClassInfo*, std::less<>> by_name_;
};

}  // namespace hitbox::script::java
