#include <algorithm>

#include "base/assert.hpp"
#include "script/program.hpp"
#include "script/runtime/code.hpp"

// The two texts are compiled as one module, so that they share their globals. The adapter's
// functions are then moved to a copy of that module, which counts as a library's, and the main
// module becomes the source alone. A node has the same id in both, as ids go by position.

namespace hitbox::script {

Program Program::with_adapter(const Source& source, const std::string& adapter,
                              const Resolver& resolver) {
  syntax::Module own = parse(source);
  Program program({source.file, source.text + (own.has_braces() ? ";\n" : "pass\n") + adapter},
                  resolver);
  // Nothing else has seen it yet.
  Compiled& compiled = *std::const_pointer_cast<Compiled>(program.compiled_);
  const auto copy = static_cast<ModuleId>(compiled.modules.size());
  const auto is_adapters = [&](Site site) {
    return site.module == main_module && site.node != syntax::no_node &&
           site.node >= own.nodes.size();
  };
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
