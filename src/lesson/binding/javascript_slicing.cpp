#include <algorithm>
#include <set>

#include "base/items.hpp"
#include "base/words.hpp"
#include "lesson/binding/readable.hpp"
#include "lesson/binding/slicing.hpp"
#include "script/syntax/names.hpp"

namespace hitbox::lesson {
namespace {

/// Keeps the last function, and all that it mentions: a top-level statement by the name that it
/// gives, and a part of a `Holder` by its name after a dot.
class JavaScriptSlicer {
 public:
  explicit JavaScriptSlicer(const Outline& outline)
      : outline_(outline), module_(outline.module()), is_shown_(module_.source.size()) {
    keep(module_.body.back());
    for (std::size_t before = 0; std::exchange(before, kept_.size()) != kept_.size();) {
      for (const Holder& holder : outline.holders()) {
        if (kept_.contains(holder.statement)) keep_parts(holder);
      }
    }
  }

  /// Each line stays where it was.
  std::string text() && {
    for (const syntax::NodeId id : kept_) {
      if (module_[id].parent == syntax::no_node) show(id);
    }
    for (const Holder& holder : outline_.holders()) {
      if (kept_.contains(holder.statement)) hide_the_rest(holder);
    }
    std::string source = module_.source;
    for (const syntax::NodeId id : kept_) {
      // The adapter may give it a body's field.
      const auto* line = module_.get_if<syntax::Declaration>(id);
      if (line != nullptr && line->declares == syntax::Declares::Const && is_given_anew(*line))
        source.replace(module_[id].range.begin.byte, 5, "let  ");
    }
    std::string text;
    for (std::size_t at = 0; at < source.size(); ++at) {
      if (is_shown_[at] || std::string_view(" \t\n").contains(source[at])) text += source[at];
    }
    return text;
  }

 private:
  bool is_the_adapters(syntax::NodeId id) const {
    return module_.contains(module_.body.back(), id);
  }

  bool is_given_anew(const syntax::Declaration& line) const {
    return std::ranges::any_of(line.variables, [&](syntax::NodeId id) {
      return given_.contains(module_.name_at(module_.get<syntax::Assign>(id).targets.front()));
    });
  }

  void keep(syntax::NodeId id) {
    if (!kept_.insert(id).second) return;
    const Holder* holder = find_item(outline_.holders(), id, &Holder::statement);
    if (holder == nullptr) return follow(id);
    if (const syntax::NodeId base = base_of(*holder); base != syntax::no_node) follow(base);
  }

  syntax::NodeId base_of(const Holder& holder) const {
    const auto* type = module_.get_if<syntax::Class>(holder.node);
    return type != nullptr && !type->bases.empty() ? type->bases.front() : syntax::no_node;
  }

  void follow(syntax::NodeId id) {
    const syntax::Names names(module_, {id});
    for (const syntax::NodeId part : names.nodes()) {
      if (const auto* field = module_.get_if<syntax::Attribute>(part)) fields_.insert(field->name);
      if (const auto* field = module_.get_if<syntax::Property>(part)) fields_.insert(field->name);
      if (const auto* key = module_.get_if<syntax::StringLiteral>(part)) fields_.insert(key->value);
      const std::string_view name = module_.name_at(part);
      const syntax::Variable* variable = names.variable(part);
      if (name.empty() || (variable != nullptr && variable->scope != syntax::no_node)) continue;
      if (is_the_adapters(part) && variable != nullptr) given_.emplace(name);
      if (module_.is<syntax::New, syntax::Call>(module_[part].parent) && !is_the_adapters(part))
        made_.emplace(name);
      for (const syntax::NodeId giver : outline_.givers(name)) keep(giver);
    }
  }

  void keep_parts(const Holder& holder) {
    const bool is_made = made_.contains(holder.name);
    if (is_made && base_of(holder) != syntax::no_node)
      made_.emplace(module_.name_at(base_of(holder)));
    for (const Holder::Part& part : holder.parts) {
      const bool is_method = module_.is<syntax::Function>(part.value) && part.name != "constructor";
      const bool is_constant = !part.reference.starts_with("new ") && !is_method &&
                               part.name != "constructor" && outline_.can_run(part.node);
      if ((is_made && !is_method) || ((is_method || is_constant) && fields_.contains(part.name)))
        keep(part.node);
    }
  }

  void set_shown(std::size_t begin, std::size_t end, bool is_shown) {
    std::fill(is_shown_.begin() + static_cast<std::ptrdiff_t>(begin),
              is_shown_.begin() + static_cast<std::ptrdiff_t>(end), is_shown);
  }

  /// With what only belongs to it: the comments above it, any `export`, and a `,` or `;` after it.
  std::pair<std::size_t, std::size_t> extent_of(syntax::NodeId id) const {
    const std::string_view source = module_.source;
    const auto line_start = [&](std::size_t at) {
      return at == 0 ? 0 : source.rfind('\n', at - 1) + 1;
    };
    std::size_t begin = module_[id].range.begin.byte;
    const auto lead = [&](std::size_t end) {
      return trimmed(source.substr(line_start(end), end - line_start(end)));
    };
    if (is_one_of(lead(begin), {"", "export", "export default"})) {
      begin = line_start(begin);
      while (begin > 0 && lead(begin - 1).starts_with("//") && !lead(begin - 1).contains("*/"))
        begin = line_start(begin - 1);
    }
    const std::size_t end = module_[id].range.end.byte;
    const std::size_t next = source.find_first_not_of(" \t\n)", end);
    return {begin, next != std::string::npos && (source[next] == ';' || source[next] == ',')
                       ? next + 1
                       : end};
  }

  void show(syntax::NodeId id) {
    const auto [begin, end] = extent_of(id);
    set_shown(begin, end, true);
  }

  void hide_the_rest(const Holder& holder) {
    for (const Holder::Part& part : holder.parts) {
      const auto [begin, end] = extent_of(part.node);
      if (!kept_.contains(part.node)) set_shown(begin, end, false);
    }
    const syntax::NodeId base = base_of(holder);
    if (base != syntax::no_node && !outline_.has(module_.name_at(base))) {
      set_shown(module_.source.rfind("extends", module_[base].range.begin.byte),
                module_[base].range.end.byte, false);
    }
    // Its methods take from the page what they would have taken from its parameters.
    const auto* maker = module_.get_if<syntax::Function>(holder.node);
    const std::size_t first = module_.takes_self(holder.node) ? 1 : 0;
    if (maker != nullptr && !made_.contains(holder.name) && maker->parameters.size() > first) {
      set_shown(module_[maker->parameters[first]].range.begin.byte,
                module_[maker->parameters.back()].range.end.byte, false);
    }
  }

  const Outline& outline_;
  const syntax::Module& module_;
  std::vector<bool> is_shown_;  ///< By byte.
  std::set<syntax::NodeId> kept_;
  WordSet fields_;
  WordSet made_;   ///< What the learner's code calls, or uses with `new`.
  WordSet given_;  ///< The globals that the adapter sets.
};

}  // namespace

std::string needed_javascript(const Outline& outline) { return JavaScriptSlicer(outline).text(); }

}  // namespace hitbox::lesson
