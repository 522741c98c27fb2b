#include "export/package.hpp"

#include <fmt/format.h>

#include "export/markup.hpp"

namespace hitbox::exports {

void Package::add_xml(const std::string& name, std::string_view type, std::string_view xml,
                      const std::vector<Relation>& relations) {
  types_ += fmt::format(
      R"(<Override PartName="/{}" ContentType="application/vnd.openxmlformats-{}+xml"/>)", name,
      type);
  add_file(name, xml);
  if (!relations.empty()) add_relations(name, relations);
}

void Package::finish(const std::vector<Relation>& relations) {
  add_relations("", relations);
  add_file("[Content_Types].xml", filled_template("pptx/types.xml", {{"overrides", types_}}));
  zip_.finish();
}

void Package::add_relations(const std::string& name, const std::vector<Relation>& relations) {
  std::string list;
  int number = 0;
  for (const auto& [kind, target] : relations) {
    const std::string_view family = kind.starts_with("metadata/") ? "package" : "officeDocument";
    list += fmt::format(R"(<Relationship Id="rId{}" Target="{}" )"
                        R"(Type="http://schemas.openxmlformats.org/{}/2006/relationships/{}"/>)",
                        ++number, target, family, kind);
  }
  const std::size_t base = name.rfind('/') + 1;
  add_file(fmt::format("{}_rels/{}.rels", name.substr(0, base), name.substr(base)),
           filled_template("pptx/relations.xml", {{"relations", list}}));
}

}  // namespace hitbox::exports
