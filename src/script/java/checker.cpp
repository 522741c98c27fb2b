#include "script/java/checker.hpp"

#include <array>
#include <deque>

#include "base/embedded.hpp"
#include "base/restoring.hpp"
#include "script/braced/parser.hpp"

namespace hitbox::script::java {
namespace {

/// Each may use those before it.
constexpr std::array library_files{"java/lang",   "java/errors",     "java/util",  "java/bodies",
                                   "java/shapes", "java/processing", "java/sketch"};

struct Library {
  Declarations declarations{nullptr, false};
  std::map<std::string, std::pair<syntax::Module, Meanings>, std::less<>> files;

  Library() {
    std::vector<const ClassInfo*> tops;
    for (const std::string name : library_files) {
      syntax::Module& module = files[name].first;
      module = braced::parse(embedded_file("library/" + name + ".java"), name + ".java",
                             syntax::Language::Java);
      module.is_library = true;
      tops.push_back(&declarations.add_classes(module, name));
    }
    std::deque<Checker> checkers;
    for (const ClassInfo* top : tops) declarations.add_members(files[top->module].first, *top);
    for (const ClassInfo* top : tops)
      checkers.emplace_back(files[top->module].first, declarations, *top, nullptr)
          .check_static_fields();
    for (std::size_t at = 0; at < tops.size(); ++at)
      files[tops[at]->module].second = checkers[at].finish();
  }
};

const Library& standard_library() {
  static const Library library;
  return library;
}

Checker begin_checking(syntax::Module& module, Declarations& declarations) {
  const ClassInfo& top = declarations.add_classes(module, "");
  declarations.add_members(module, top);
  // A method that is outside any class may well have been pasted from a sketch.
  const bool is_sketch =
      module.is_processing() || !top.methods.empty() || declarations.is_tolerant();
  Checker checker(module, declarations, top,
                  is_sketch ? &declarations.standard("_Sketch") : nullptr);
  checker.check_static_fields();
  return checker;
}

}  // namespace

Meanings check(syntax::Module& module, bool is_tolerant) {
  Declarations declarations(&standard_library().declarations, is_tolerant);
  return begin_checking(module, declarations).finish();
}

std::vector<MethodSurvey> survey(syntax::Module module) {
  Declarations declarations(&standard_library().declarations, true);
  Checker checker = begin_checking(module, declarations);
  checker.finish();
  return survey_of(declarations, checker.usages());
}

const std::pair<syntax::Module, Meanings>* library_file(std::string_view name) {
  if (!name.starts_with("java/")) return nullptr;
  const auto found = standard_library().files.find(name);
  return found != standard_library().files.end() ? &found->second : nullptr;
}

std::optional<Error> Checker::tolerating(const std::function<void()>& action) {
  const Restoring locals(locals_, locals_);
  try {
    action();
  } catch (const Error& error) {
    if (!declarations_.is_tolerant()) throw;
    return error;
  }
  return std::nullopt;
}

std::string Checker::quoted(NodeId id) const {
  constexpr std::size_t longest = 40;
  const std::string_view text = module_.text(id);
  return text.empty() || text.size() > longest || text.contains('\n') ? "This"
                                                                      : fmt::format("`{}`", text);
}

NodeId Checker::add(NodeId like, syntax::Form made) {
  syntax::Node node = module_[like];
  node.form = std::move(made);
  module_.nodes.push_back(std::move(node));
  return static_cast<NodeId>(module_.nodes.size() - 1);
}

NodeId Checker::add_unseen(NodeId at, syntax::Form made) {
  const NodeId id = add(at, std::move(made));
  module_.nodes[id].range.end = module_[id].range.begin;
  return id;
}

NodeId Checker::move_aside(NodeId id) {
  const NodeId moved = add(id, form(id));
  if (auto meaning = meanings_.of.extract(id)) meanings_.of[moved] = std::move(meaning.mapped());
  return moved;
}

void Checker::make_native_call(NodeId id, std::string name, NodeIds arguments) {
  const NodeId callee = module_.callee_of(id);
  const NodeId named =
      callee != no_node ? add(callee, syntax::Name{name}) : add_unseen(id, syntax::Name{name});
  form(id) = syntax::Call{named, std::move(arguments)};
  meanings_.of[id] = {.native = std::move(name)};
}

NodeId Checker::native_call(NodeId like, std::string name, NodeIds arguments) {
  const NodeId id = add(like, syntax::NoneLiteral{});
  make_native_call(id, std::move(name), std::move(arguments));
  return id;
}

syntax::Form Checker::global_of(NodeId like, const ClassInfo& owner, const std::string& name) {
  if (owner.module != top_.module) return module_member(like, owner.module, name);
  mentions_[in_.owner].push_back(&owner);
  return syntax::Name{name};
}

syntax::Form Checker::module_member(NodeId like, const std::string& module,
                                    const std::string& name) {
  imports_.insert(module);
  return syntax::Attribute{add_unseen(like, syntax::Name{"module " + module}), name};
}

/// A private method cannot be overridden.
std::string Checker::symbol_to_call(const MethodInfo& method) {
  return method.modifiers.is_private && !method.is_constructor ? method.full_symbol()
                                                               : method.symbol;
}

syntax::Form Checker::literal_of(const Value& value) {
  if (value.is(Type::Float)) return syntax::FloatLiteral{value.as_float()};
  return syntax::IntLiteral{value.as_int()};
}

syntax::Form Checker::default_of(const StaticType& type) {
  if (type.is_object()) return syntax::NoneLiteral{};
  if (type.is(Primitive::Boolean)) return syntax::BoolLiteral{};
  return literal_of(type.is_whole() ? Value::integer(0) : Value::real(0));
}

}  // namespace hitbox::script::java
