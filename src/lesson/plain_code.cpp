#include "lesson/plain_code.hpp"

#include <algorithm>
#include <map>

#include "base/words.hpp"
#include "script/syntax/parser.hpp"

namespace hitbox::lesson {
namespace {

struct Unhinted {
  std::string text;     ///< With the same lines.
  int idle_import = 0;  ///< The line of an import that only the hints needed, or 0.
};

/// The hint that a node has, and the sign that leads to it.
std::pair<script::syntax::NodeId, std::string_view> hint_of(const script::syntax::Node& node) {
  namespace syntax = script::syntax;
  if (const auto* given = std::get_if<syntax::Parameter>(&node.form)) return {given->hint, ":"};
  if (const auto* made = std::get_if<syntax::Function>(&node.form))
    return {made->result_hint, "->"};
  const auto* assign = std::get_if<syntax::Assign>(&node.form);
  const bool sets = assign != nullptr && assign->value != syntax::no_node;
  return {sets ? assign->hint : syntax::no_node, ":"};
}

Unhinted without_hints(const script::syntax::Module& module) {
  namespace syntax = script::syntax;
  std::map<std::size_t, std::size_t, std::greater<>> cuts;
  syntax::NodeIds hints;
  for (const syntax::Node& node : module.nodes) {
    const auto [hint, sign] = hint_of(node);
    if (hint == syntax::no_node || module[hint].parenthesized) continue;
    const syntax::Range& range = module[hint].range;
    const std::size_t lead = module.source.rfind(sign, range.begin.byte);
    const std::size_t begin = module.source.find_last_not_of(' ', lead - 1) + 1;
    if (module.source.find('\n', begin) < range.end.byte) continue;
    cuts[begin] = range.end.byte - begin;
    hints.push_back(hint);
  }
  Unhinted plain{module.source};
  for (const auto& [begin, length] : cuts) plain.text.erase(begin, length);

  for (const auto& [id, import] : module.all<syntax::Import>()) {
    const auto uses_it = [&](const auto& use) {
      return std::ranges::contains(import.names, use.second.name,
                                   &syntax::ImportedName::bound_name) &&
             std::ranges::none_of(
                 hints, [&](syntax::NodeId hint) { return module.contains(hint, use.first); });
    };
    const syntax::Range& range = module[id].range;
    const bool is_whole_line = range.begin.column == 1 && range.begin.line == range.end.line &&
                               module.source[range.end.byte] == '\n';
    if (import.from == "hitbox" && is_whole_line && !hints.empty() &&
        std::ranges::none_of(module.all<syntax::Name>(), uses_it))
      plain.idle_import = range.begin.line;
  }
  return plain;
}

Unhinted without_hints(std::string_view source) try {
  return without_hints(script::syntax::parse(source, {}));
} catch (const Error&) {
  return {std::string(source)};  // A repair task may start from code that does not parse.
}

bool is_shipped(const Setup& setup) {
  return !setup.edited && setup.language() == script::syntax::Language::Python;
}

}  // namespace

PlainCode::PlainCode(std::string_view source) {
  const Unhinted plain = without_hints(source);
  std::string_view rest = plain.text;
  for (int number = 1; !rest.empty(); ++number) {
    const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size()) + 1);
    rest.remove_prefix(line.size());
    const bool is_idle_gap = line == "\n" && (text.empty() || text.ends_with("\n\n\n"));
    if (trimmed(line).starts_with("#:") || number == plain.idle_import || is_idle_gap) {
      dropped_lines_.push_back(number);
    } else {
      text += line;
    }
  }
}

PlainCode::PlainCode(const Setup& setup)
    : PlainCode(is_shipped(setup) ? std::string_view(setup.code().text) : std::string_view()) {
  if (!is_shipped(setup)) text = setup.code().text;
}

int PlainCode::line_for(int source_line) const {
  const auto above = std::ranges::lower_bound(dropped_lines_, source_line) - dropped_lines_.begin();
  return source_line - static_cast<int>(above);
}

}  // namespace hitbox::lesson
