#include "mutants.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "script/syntax/parser.hpp"

namespace hitbox::tasks {
namespace {

namespace syntax = script::syntax;
using Words = std::vector<std::string>;

/// The other words of each family that the word is in.
Words relatives_of(std::string_view word) {
  const std::vector<Words> families{{"<", "<=", ">", ">=", "==", "!="},
                                    {"in", "not in"},
                                    {"+", "-"},
                                    {"*", "+"},
                                    {"/", "*", "//"},
                                    {"%", "//"},
                                    {"and", "or"},
                                    {"min", "max"},
                                    {"floor", "ceil", "trunc"},
                                    {"left", "right", "top", "bottom"},
                                    {"left", "center_x"},
                                    {"top", "center_y"},
                                    {"center_x", "center_y"},
                                    {"x", "y", "x2", "y2"},
                                    {"x", "left", "right"},
                                    {"y", "top", "bottom"},
                                    {"w", "h"},
                                    {"r", "w"},
                                    {"vx", "vy"}};
  std::set<std::string> found;
  for (const Words& family : families) {
    if (std::ranges::contains(family, word)) found.insert_range(family);
  }
  found.erase(std::string(word));
  return {found.begin(), found.end()};
}

class Mutator {
 public:
  explicit Mutator(const script::Source& code) : module_(syntax::parse(code.text, code.file)) {}

  std::vector<Mutant> mutants() && {
    for (id_ = 0; id_ < module_.nodes.size(); ++id_) {
      if (is_in_a_hint()) continue;
      std::visit([&](const auto& form) { mutate(form); }, module_[id_].form);
    }
    return std::move(mutants_);
  }

 private:
  bool is_in_a_hint() const {
    for (syntax::NodeId id = id_; module_[id].parent != syntax::no_node; id = module_[id].parent) {
      const syntax::NodeId parent = module_[id].parent;
      const auto* assign = module_.get_if<syntax::Assign>(parent);
      const auto* function = module_.get_if<syntax::Function>(parent);
      if (module_.is<syntax::Parameter>(parent) || (assign != nullptr && assign->hint == id) ||
          (function != nullptr && function->result_hint == id)) {
        return true;
      }
    }
    return false;
  }

  void splice(std::size_t begin, std::size_t end, const std::string& with) {
    std::string text = module_.source;
    const std::string change =
        fmt::format("line {}: `{}` -> `{}`", module_[id_].range.begin.line,
                    text.substr(begin, std::min<std::size_t>(end - begin, 50)), with);
    mutants_.push_back({change, {module_.file, text.replace(begin, end - begin, with)}});
  }
  void replace(syntax::NodeId id, const std::string& with) {
    splice(module_[id].range.begin.byte, module_[id].range.end.byte, with);
  }
  /// Changes the first `word` after a node to each of its relatives.
  void vary_word_after(syntax::NodeId id, std::string_view word) {
    const std::size_t at = module_.source.find(word, module_[id].range.end.byte);
    for (const std::string& other : relatives_of(word)) splice(at, at + word.size(), other);
  }
  std::string text(syntax::NodeId id) const { return std::string(module_.text(id)); }

  void mutate(const auto& /*other*/) {}
  void mutate(const syntax::BoolLiteral& it) { replace(id_, it.value ? "False" : "True"); }
  void mutate(const syntax::IntLiteral& it) {
    for (const int by : {-1, 1}) replace(id_, fmt::format("({})", it.value + by));
  }
  void mutate(const syntax::FloatLiteral& it) { replace(id_, fmt::format("{}", it.value + 1)); }
  void mutate(const syntax::StringLiteral& it) {
    for (const std::string& other : relatives_of(it.value)) replace(id_, '"' + other + '"');
  }
  void mutate(const syntax::Attribute& it) { vary_word_after(it.object, it.name); }
  void mutate(const syntax::Unary& it) { replace(id_, "(" + text(it.operand) + ")"); }
  void mutate(const syntax::Binary& it) { vary_word_after(it.left, spelling(it.op)); }
  void mutate(const syntax::Compare& it) {
    for (std::size_t i = 0; i < it.ops.size(); ++i)
      vary_word_after(it.operands[i], spelling(it.ops[i]));
  }
  void mutate(const syntax::Logical& it) {
    vary_word_after(it.operands.front(), spelling(it.op));
    const bool is_and = it.op == syntax::LogicalOperator::And;
    for (const syntax::NodeId operand : it.operands) replace(operand, is_and ? "True" : "False");
  }
  void mutate(const syntax::Conditional& it) {
    for (const char* always : {"True", "False"}) replace(it.condition, always);
  }
  void mutate(const syntax::Branch& it) {
    if (it.condition == syntax::no_node) return;
    for (const char* always : {"True", "False"}) replace(it.condition, always);
  }
  void mutate(const syntax::Call& it) {
    const std::string name = text(it.callee);
    if (name == "abs" || name == "int") replace(it.callee, "");
    if (name != "min" && name != "max") return;
    replace(it.callee, relatives_of(name).front());
    if (it.arguments.size() == 1) return;
    for (const syntax::NodeId argument : it.arguments) replace(id_, "(" + text(argument) + ")");
  }
  /// A variable for the two that the function used before it.
  void mutate(const syntax::Name& it) {
    const syntax::NodeId parent = module_[id_].parent;
    const auto* call = module_.get_if<syntax::Call>(parent);
    if (call != nullptr && call->callee == id_) return;
    Words& recent = recent_names_[module_[id_].function];
    std::erase(recent, it.name);
    for (std::size_t i = 0; i < std::min<std::size_t>(2, recent.size()); ++i)
      replace(id_, recent[i]);
    recent.insert(recent.begin(), it.name);
  }
  void mutate(const syntax::For& it) {
    for (const char* part : {"[1:]", "[:-1]", "[:1]", "[:2]", "[:4]", "[:8]", "[:12]", "[::2]"}) {
      replace(it.iterable, fmt::format("list({}){}", text(it.iterable), part));
    }
  }
  void mutate(const syntax::AugmentedAssign& it) {
    vary_word_after(it.target, spelling(it.op));
    replace(id_, text(it.target) + " = " + text(it.value));
    replace(id_, "pass");
  }
  void mutate(const syntax::Assign& /*it*/) { replace(id_, "pass"); }
  void mutate(const syntax::ExpressionStatement& /*it*/) { replace(id_, "pass"); }
  void mutate(const syntax::Return& /*it*/) { replace(id_, "pass"); }
  void mutate(const syntax::Break& /*it*/) { replace(id_, "continue"); }
  void mutate(const syntax::Continue& /*it*/) {
    for (const char* other : {"break", "pass"}) replace(id_, other);
  }

  syntax::Module module_;
  syntax::NodeId id_ = 0;
  std::map<syntax::NodeId, Words> recent_names_;
  std::vector<Mutant> mutants_;
};

}  // namespace

std::vector<Mutant> mutants_of(const script::Source& code) { return Mutator(code).mutants(); }

}  // namespace hitbox::tasks
