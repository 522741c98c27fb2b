#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "script/syntax/parser.hpp"
#include "views/coloring.hpp"
#include "views/listing.hpp"

namespace {

using namespace hitbox;

std::optional<views::Module> parsed(std::string_view text) {
  try {
    return script::syntax::parse(text, "fuzz.py");
  } catch (const Error&) {
    return std::nullopt;
  }
}

void print_views(const views::Module& module) {
  const views::Context context{
      "hits", {{"box", 0}, {"sprite", 1}}, module.source, [&module](std::string_view name) {
        return name == "box_box" ? &module : nullptr;
      }};
  for (const views::Language language : views::languages) {
    const views::Listing listing = views::make_listing(module, language, context);
    if (listing.refusal.empty()) views::program_text(module, language, context);
    for (views::NodeId id = 0; id < module.nodes.size(); id += 1 + id / 2) {
      views::expression_text(module, id, language);
    }
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(bytes), size);
  views::color_code(text, {});
  const auto module = parsed(text);
  if (!module) return 0;
  print_views(*module);
  // The Python view must itself be Python.
  if (!parsed(views::plain_text(views::make_listing(*module, views::Language::Python))))
    std::abort();
  return 0;
}
