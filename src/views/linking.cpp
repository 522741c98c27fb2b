#include "views/linking.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <ranges>
#include <set>

#include "base/assert.hpp"
#include "base/items.hpp"
#include "script/syntax/parser.hpp"

namespace hitbox::views {
namespace {

/// The names that a top-level statement binds, imports aside.
std::vector<std::string> names_bound(const Module& module, NodeId statement) {
  if (const auto* function = module.get_if<syntax::Function>(statement)) return {function->name};
  if (const auto* type = module.get_if<syntax::Class>(statement)) return {type->name};
  std::vector<std::string> names;
  if (const auto* assign = module.get_if<syntax::Assign>(statement)) {
    for (const NodeId target : assign->targets) {
      syntax::walk(module, target, [&](NodeId part) {
        if (module.is<syntax::Name>(part)) names.emplace_back(module.name_at(part));
      });
    }
  }
  return names;
}

/// Joins the files' text and parses it again, which keeps each file's nodes together and in order.
class Linker {
 public:
  Linker(const Module& module, const Context& context) : context_(context) {
    for (const auto& [id, name] : module.all<syntax::Name>()) taken_.insert(name.name);
    files_.push_back({"", &module});
    for (const std::string& name : top_level_names(module)) {
      taken_.insert(name);
      files_.front().renamed[name] = name;
    }
  }

  Linked run() && {
    follow_imports(files_.front());
    const Module& own = *files_.front().module;
    Linked linked{files_.size() == 1 ? own : syntax::parse(joined_source(), own.file)};
    HITBOX_ASSERT(linked.module.nodes.size() >=
                  files_.back().first_node + files_.back().module->nodes.size());
    for (File& file : files_) rename(linked.module, file);
    std::set<std::string> used;
    for (const File* file : order_ | std::views::reverse) {
      linked.sections.insert(linked.sections.begin(), section_of(linked.module, *file, used));
    }
    return linked;
  }

 private:
  struct File {
    std::string name;
    const Module* module = nullptr;
    std::map<std::string, std::string> renamed;
    std::map<std::string, File*> whole_imports;  ///< By the name that `import a as b` binds.
    std::set<NodeId> followed;
    NodeId first_node = 0;
    int first_line = 1;
  };

  static std::vector<std::string> top_level_names(const Module& module) {
    std::vector<std::string> names;
    for (const NodeId statement : module.body) names.append_range(names_bound(module, statement));
    return names;
  }

  /// Null if it is not a lesson.
  File* open(const std::string& name) {
    if (File* known = find_item(files_, name, &File::name)) return known;
    const Module* found = context_.find_module ? context_.find_module(name) : nullptr;
    return found == nullptr ? nullptr : &files_.emplace_back(name, found);
  }

  const std::string& final_name(File& file, const std::string& name) {
    auto [entry, fresh] = file.renamed.try_emplace(name, name);
    while (fresh && !taken_.insert(entry->second).second) {
      entry->second = file.name + "_" + entry->second;
    }
    return entry->second;
  }

  void import_name(File& into, File& from, const syntax::ImportedName& imported) {
    if (imported.name == "*") {
      for (const std::string& name : top_level_names(*from.module)) import_name(into, from, {name});
    } else if (!into.renamed.contains(imported.bound_name())) {
      if (into.name.empty()) from.renamed.try_emplace(imported.name, imported.bound_name());
      into.renamed[imported.bound_name()] = final_name(from, imported.name);
    }
  }

  void follow_imports(File& file) {
    const std::size_t first_new = files_.size();
    for (const NodeId statement : file.module->body) {
      const auto* imports = file.module->get_if<syntax::Import>(statement);
      if (imports == nullptr || is_annotation(*file.module, statement)) continue;
      for (const syntax::ImportedName& imported : imports->names) {
        File* const from = open(imports->from.empty() ? imported.name : imports->from);
        if (from == nullptr) continue;
        if (!imports->from.empty() || imports->names.size() == 1) file.followed.insert(statement);
        if (imports->from.empty()) {
          file.whole_imports[imported.bound_name()] = from;
        } else {
          import_name(file, *from, imported);
        }
      }
    }
    for (const std::string& name : top_level_names(*file.module)) final_name(file, name);
    for (const std::size_t i : std::views::iota(first_new, files_.size()))
      follow_imports(files_[i]);
    order_.push_back(&file);
  }

  /// A `pass` between files keeps one that starts indented out of the function before it.
  std::string joined_source() {
    std::string source;
    NodeId nodes = 0;
    for (File& file : files_) {
      file.first_node = nodes;
      file.first_line = static_cast<int>(std::ranges::count(source, '\n')) + 1;
      source += file.module->source + "\n\npass\n";
      nodes += static_cast<NodeId>(file.module->nodes.size()) + 1;
    }
    return source;
  }

  void rename(Module& linked, File& file) {
    const auto respell = [&file](std::string& name) {
      if (const auto found = file.renamed.find(name); found != file.renamed.end()) {
        name = found->second;
      }
    };
    for (NodeId id = 0; id < file.module->nodes.size(); ++id) {
      syntax::Node& node = linked.nodes[file.first_node + id];
      if (const auto* field = file.module->get_if<syntax::Attribute>(id)) {
        const auto* object = file.module->get_if<syntax::Name>(field->object);
        if (object == nullptr || !file.whole_imports.contains(object->name)) continue;
        node.form = syntax::Name{final_name(*file.whole_imports[object->name], field->name)};
      } else if (auto* global = std::get_if<syntax::Global>(&node.form)) {
        std::ranges::for_each(global->names, respell);
      } else if (!linked.is<syntax::Class>(node.parent)) {
        std::visit(
            [&](auto& form) {
              if constexpr (requires { form.name; }) respell(form.name);
            },
            node.form);
      }
    }
  }

  static Section section_of(const Module& linked, const File& file, std::set<std::string>& used) {
    std::set<NodeId> kept;
    const auto is_used = [&used](const std::string& name) { return used.contains(name); };
    for (bool grew = true; grew;) {
      const std::size_t before = kept.size();
      for (const NodeId own_id : file.module->body) {
        const NodeId id = file.first_node + own_id;
        const bool wanted = file.name.empty() || linked.is<syntax::Import>(id) ||
                            std::ranges::any_of(names_bound(linked, id), is_used);
        if (!wanted || file.followed.contains(own_id) || !kept.insert(id).second) continue;
        syntax::walk(linked, id, [&](NodeId part) {
          if (const auto* name = linked.get_if<syntax::Name>(part)) used.insert(name->name);
        });
      }
      grew = kept.size() > before;
    }
    // Another file's comments might belong to what was left out.
    const int lines = file.name.empty() ? whole_section(*file.module).last_line : 0;
    return {{kept.begin(), kept.end()}, file.first_line, file.first_line + lines - 1};
  }

  const Context& context_;
  std::deque<File> files_;
  std::vector<const File*> order_;
  std::set<std::string> taken_;
};

}  // namespace

Linked link_imports(const Module& module, const Context& context) {
  return Linker(module, context).run();
}

Section whole_section(const Module& module) {
  return {module.body, 1, static_cast<int>(std::ranges::count(module.source, '\n')) + 1};
}

}  // namespace hitbox::views
