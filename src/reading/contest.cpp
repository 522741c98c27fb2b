#include "reading/contest.hpp"

#include "base/items.hpp"

namespace hitbox::reading {
namespace {

bool is_difference(const script::syntax::Module& module, script::syntax::NodeId node) {
  namespace syntax = script::syntax;
  if (module.name_at(module.callee_of(node)) == "abs") node = module.children(node).back();
  const auto* binary = module.get_if<syntax::Binary>(node);
  return binary != nullptr && binary->op == syntax::BinaryOperator::Subtract;
}

/// The names that `min` or `max` chooses from, or that are compared only with other names.
std::vector<std::string_view> rivals_at(const script::syntax::Module& module,
                                        script::syntax::NodeId node) {
  namespace syntax = script::syntax;
  syntax::NodeIds rivals;
  if (const auto* compare = module.get_if<syntax::Compare>(node)) rivals = compare->operands;
  if (is_one_of(module.name_at(module.callee_of(node)), {"min", "max"}))
    rivals = module.get<syntax::Call>(node).arguments;
  if (rivals.size() == 1 && module.written_items(rivals[0]) != nullptr)
    rivals = *module.written_items(rivals[0]);
  auto names = transformed(rivals, [&](syntax::NodeId each) { return module.name_at(each); });
  if (std::ranges::contains(names, "")) names.clear();
  return names;
}

}  // namespace

std::vector<std::string> contestants(const Givens& given) {
  namespace syntax = script::syntax;
  if (given.program() == nullptr || !given.has_overlay(&lesson::OverlayForm::measures)) return {};
  const script::FunctionInfo* function = find_item(
      given.program()->functions(), given.setup().function(), &script::FunctionInfo::name);
  if (function == nullptr) return {};
  const syntax::Module& module = given.program()->module(function->site.module);
  std::vector<std::string> names;
  std::vector<std::string_view> rivals;
  walk(module, function->site.node, [&](syntax::NodeId node) {
    rivals.append_range(rivals_at(module, node));
    const auto* assign = module.get_if<syntax::Assign>(node);
    if (assign == nullptr || !is_difference(module, assign->value)) return;
    const std::string_view name = module.name_at(assign->targets.front());
    if (!std::ranges::contains(names, name)) names.emplace_back(name);
  });
  std::erase_if(names,
                [&](const std::string& name) { return !std::ranges::contains(rivals, name); });
  if (names.size() < 3 || names.size() > 6) names.clear();
  return names;
}

}  // namespace hitbox::reading
