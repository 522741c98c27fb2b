#include "lesson/binding/slicing.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/words.hpp"
#include "lesson/binding/readable.hpp"
#include "script/syntax/names.hpp"

namespace hitbox::lesson {
namespace {

/// Keeps the last function, and all that it mentions: a top-level statement by the name that it
/// gives, and a member of a class by its name after a dot.
class Slicer {
 public:
  explicit Slicer(const Outline& outline) : outline_(outline), module_(outline.module()) {
    keep(module_.body.back());
    for (std::size_t before = 0; std::exchange(before, kept_.size()) != kept_.size();) {
      for (const syntax::NodeId type : outline.classes()) {
        if (kept_.contains(type)) keep_members(type);
      }
    }
  }

  std::vector<std::string> lines() {
    for (const syntax::NodeId id : kept_) mend(id);
    std::vector<std::string> lines = lines_of_code(edits_.applied_to(module_.source));
    std::vector<bool> is_kept(lines.size() + 1);
    for (const syntax::NodeId id : kept_) {
      const auto [first, last] = lines_of(id);
      std::fill(is_kept.begin() + first, is_kept.begin() + last + 1, true);
      for (int above = first - 1; above > 0 && trimmed(lines[above - 1]).starts_with('#'); --above)
        is_kept[above] = true;
    }
    for (const syntax::NodeId type : outline_.classes()) {
      const syntax::NodeIds& body = module_.get<syntax::Class>(type).body;
      const auto line = static_cast<std::size_t>(module_[body.front()].range.begin.line);
      if (!kept_.contains(type) || is_kept[line] ||
          std::ranges::any_of(body, [&](auto id) { return kept_.contains(id); }))
        continue;
      lines[line - 1] =
          lines[line - 1].substr(0, lines[line - 1].find_first_not_of(" \t")) + "pass";
      is_kept[line] = true;
    }
    for (std::size_t at = 0; at < lines.size(); ++at) {
      if (!is_kept[at + 1]) lines[at].clear();
    }
    return lines;
  }

 private:
  const syntax::NodeIds& decorators_of(syntax::NodeId id) const {
    static const syntax::NodeIds undecorated;
    if (const auto* function = module_.get_if<syntax::Function>(id)) return function->decorators;
    return module_.is<syntax::Class>(id) ? module_.get<syntax::Class>(id).decorators : undecorated;
  }

  /// Of a class, only its heading.
  std::pair<int, int> lines_of(syntax::NodeId id) const {
    const auto top_of = [&](syntax::NodeId it) {
      return module_[decorators_of(it).empty() ? it : decorators_of(it).front()].range.begin.line;
    };
    const auto* type = module_.get_if<syntax::Class>(id);
    if (type == nullptr) return {top_of(id), module_[id].range.end.line};
    const int heading = module_[id].range.begin.line;
    const bool has_bases =
        !type->bases.empty() && module_[type->bases.back()].range.end.line > heading;
    return {top_of(id), has_bases ? std::max(heading, top_of(type->body.front()) - 1) : heading};
  }

  bool is_own_class(syntax::NodeId base) const {
    return module_.is<syntax::Class>(outline_.definition(module_.name_at(base)));
  }

  /// A sprite's or a turtle's own methods need a game. An enum's do not.
  bool can_inherit(syntax::NodeId base) const {
    return is_own_class(base) ||
           (outline_.can_run(base) && !module_.text(base).contains("Sprite") &&
            !module_.text(base).contains("Rect"));
  }

  void keep(syntax::NodeId id) {
    if (!kept_.insert(id).second) return;
    syntax::NodeIds parts{id};
    if (const auto* type = module_.get_if<syntax::Class>(id)) {
      parts = type->decorators;
      if (std::ranges::all_of(type->bases, [&](auto it) { return can_inherit(it); }))
        parts.append_range(type->bases);
    }
    const syntax::Names names(module_, parts);
    for (const syntax::NodeId part : names.nodes()) {
      if (const auto* field = module_.get_if<syntax::Attribute>(part)) fields_.insert(field->name);
      const std::string_view name = module_.name_at(part);
      const syntax::Variable* variable = names.variable(part);
      if (name.empty() || (variable != nullptr && variable->scope != syntax::no_node)) continue;
      names_.emplace(name);
      if (module_.callee_of(module_[part].parent) == part) called_.emplace(name);
      for (const syntax::NodeId giver : outline_.givers(name)) keep(giver);
    }
  }

  void keep_members(syntax::NodeId id) {
    const auto& type = module_.get<syntax::Class>(id);
    for (const syntax::NodeId member : type.body) {
      const auto* function = module_.get_if<syntax::Function>(member);
      const auto* assign = module_.get_if<syntax::Assign>(member);
      if (function != nullptr) {
        const bool is_special = function->name.starts_with("__") && called_.contains(type.name);
        if (is_special || fields_.contains(function->name)) keep(member);
      } else if (assign != nullptr && can_run_in_class(*assign)) {
        const std::string_view name = module_.name_at(assign->targets.front());
        if (fields_.contains(name) || names_.contains(name) || called_.contains(type.name))
          keep(member);
      }
    }
    for (const syntax::NodeId base : type.bases) {
      if (called_.contains(type.name)) called_.emplace(module_.name_at(base));
    }
  }

  bool can_run_in_class(const syntax::Assign& assign) const {
    if (assign.value == syntax::no_node || outline_.can_run(assign.value)) return true;
    bool runs = true;
    const syntax::NodeId type = module_[module_[assign.value].parent].parent;
    syntax::walk(module_, assign.value, [&](syntax::NodeId part) {
      const std::string_view name = module_.name_at(part);
      runs = runs && !module_.is<syntax::Call>(part) &&
             (name.empty() || outline_.has(name) || outline_.member(type, name) != syntax::no_node);
    });
    return runs;
  }

  /// Takes out of a statement's first line whatever cannot be had.
  void mend(syntax::NodeId id) {
    for (const syntax::NodeId decorator : decorators_of(id)) {
      const bool is_accessor = module_.text(decorator).ends_with(".setter");
      if (!is_accessor && !outline_.can_run(decorator))
        edits_.replace(module_[decorator].range, "");
    }
    if (const auto* type = module_.get_if<syntax::Class>(id)) {
      if (std::ranges::all_of(type->bases, [&](auto it) { return can_inherit(it); })) return;
      edits_.replace(
          {module_[type->bases.front()].range.begin, module_[type->bases.back()].range.end}, "");
    } else if (const auto* function = module_.get_if<syntax::Function>(id)) {
      for (const syntax::NodeId parameter : function->parameters) {
        const syntax::NodeId usual = module_.get<syntax::Parameter>(parameter).default_value;
        if (usual != syntax::no_node && !outline_.can_run(usual))
          edits_.replace(module_[usual].range, "None");
      }
    } else if (const auto* import = module_.get_if<syntax::Import>(id)) {
      mend_import(id, *import);
    }
  }

  void mend_import(syntax::NodeId id, const syntax::Import& import) {
    std::vector<std::string> needed;
    for (const syntax::ImportedName& it : import.names) {
      if (it.name != "*" &&
          (!names_.contains(it.bound_name()) || !outline_.lacking_source(it.bound_name()).empty()))
        continue;
      needed.push_back(it.alias.empty() ? it.name : fmt::format("{} as {}", it.name, it.alias));
    }
    if (needed.size() == import.names.size()) return;
    edits_.replace(
        module_[id].range,
        needed.empty()
            ? "pass"
            : fmt::format("{}import {}",
                          import.from.empty() ? "" : fmt::format("from {} ", import.from),
                          fmt::join(needed, ", ")));
  }

  const Outline& outline_;
  const syntax::Module& module_;
  std::set<syntax::NodeId> kept_;
  WordSet names_;
  WordSet fields_;
  WordSet called_;
  TextEdits edits_;
};

}  // namespace

std::optional<std::string> without_mouse_and_pictures(const syntax::Module& module) {
  TextEdits edits;
  for (const auto& [id, call] : module.all<syntax::Call>()) {
    const std::string_view callee = module.text(call.callee);
    const syntax::Range& range = module[id].range;
    if (range.begin.line != range.end.line) continue;
    if (callee.ends_with("mouse.get_pos") && call.arguments.empty())
      edits.replace(range, "mouse_position");
    if (callee.ends_with("mask.from_surface") && !call.arguments.empty() &&
        module.is<syntax::Name, syntax::Attribute, syntax::Subscript, syntax::Call>(
            call.arguments.front()))
      edits.replace(range, fmt::format("{}.mask", module.text(call.arguments.front())));
  }
  return edits.empty() ? std::nullopt : std::optional(edits.applied_to(module.source));
}

Slice slice_for(const Outline& outline, const Adapter& adapter, const IsLesson& is_lesson) {
  const syntax::Module& module = outline.module();
  TextEdits edits;
  for (const syntax::NodeId id : adapter.left_out)
    edits.replace(module[id].range, module.has_braces() ? "\"left out\"" : "pass");
  // A `pass` keeps the adapter out of a function that was pasted with its indent.
  const std::string own = edits.applied_to(module.source) + '\n';
  const syntax::Module whole =
      script::parse({module.file, own + (module.has_braces() ? "\n" : "pass\n") + adapter.text});
  const Outline whole_outline(whole, is_lesson);
  const std::vector<std::string> lines = module.has_braces()
                                             ? lines_of_code(needed_javascript(whole_outline))
                                             : Slicer(whole_outline).lines();
  const auto rest = lines.begin() + std::ranges::count(own, '\n');
  return {fmt::format("{}\n", fmt::join(lines.begin(), rest, "\n")),
          fmt::format("{}\n", fmt::join(rest + 1, lines.end(), "\n"))};
}

}  // namespace hitbox::lesson
