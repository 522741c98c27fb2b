#include <algorithm>

#include "base/assert.hpp"
#include "script/program.hpp"
#include "script/runtime/code.hpp"

// The two texts are compiled as one module, so that they share their globals. The adapter's
// functions are then moved to a copy of that module, which counts as a library's, and the main
// module becomes the source alone. A node has the same id in both, as ids go by position.

namespace hitbox::script {
namespace {

/// Java's tree has been rewritten, so it cannot be parsed afresh.
syntax::Module without_adapter(syntax::Module whole, std::string source) {
  const auto is_past_it = [&](syntax::NodeId id) {
    return whole[id].range.begin.byte > source.size();
  };
  std::erase_if(whole.body, is_past_it);
  for (syntax::NodeId id = 0; id < whole.nodes.size(); ++id) {
    if (is_past_it(id)) whole.nodes[id] = {syntax::Pass{}};
  }
  whole.source = std::move(source);
  return whole;
}

}  // namespace

Program Program::with_adapter(const Source& source, const std::string& adapter,
                              const Resolver& resolver) {
  syntax::Module own = parse(source);
  const bool is_java = own.language == syntax::Language::Java;
  const std::string_view gap = is_java ? "\n" : own.has_braces() ? ";\n" : "pass\n";
  Program program({source.file, source.text + std::string(gap) + adapter}, resolver,
                  is_java ? TestLines::Skip : TestLines::Run);
  // Nothing else has seen it yet.
  Compiled& compiled = *std::const_pointer_cast<Compiled>(program.compiled_);
  const auto copy = static_cast<ModuleId>(compiled.modules.size());
  const auto is_adapters = [&](Site site) {
    return site.module == main_module && site.node != syntax::no_node &&
           (is_java ? compiled.modules[main_module][site.node].range.begin.byte > own.source.size()
                    : site.node >= own.nodes.size());
  };
  if (is_java) own = without_adapter(compiled.modules[main_module], own.source);
  const syntax::NodeId last = compiled.modules[main_module].body.back();
  for (std::size_t index = 0; index < compiled.functions.size(); ++index) {
    Site& site = compiled.functions[index].site;
    if (!is_adapters(site)) continue;
    if (site.node == last) program.adapter_ = static_cast<int>(index);
    site.module = compiled.plain[index].site.module = copy;
    compiled.stepped[index] = compiled.plain[index];
  }
  HITBOX_ASSERT(program.adapter_ && !own.body.empty());
  for (Image* image : {&compiled.plain, &compiled.stepped}) {
    std::ranges::replace_if((*image)[compiled.functions.size() + main_module].nodes,
                            [&](syntax::NodeId node) { return is_adapters({main_module, node}); },
                            own.body.back());
  }
  syntax::Module whole = std::exchange(compiled.modules[main_module], std::move(own));
  whole.is_library = true;
  compiled.modules.push_back(std::move(whole));
  compiled.links.push_back({"__adapter__"});
  return program;
}

}  // namespace hitbox::script
