#include "export/package.hpp"

#include <tuple>

#include <fmt/format.h>
#include <zip.h>

#include "base/error.hpp"
#include "export/markup.hpp"

namespace hitbox::exports {

Package::Package()
    : archive_(zip_open(spool_.path(0).string().c_str(), ZIP_CREATE, nullptr), zip_discard) {
  if (!archive_) fail();
}

void Package::add_xml(const std::string& name, std::string_view type, std::string_view xml,
                      const std::vector<Relation>& relations) {
  types_ += fmt::format(
      R"(<Override PartName="/{}" ContentType="application/vnd.openxmlformats-{}+xml"/>)", name,
      type);
  add_file(name, xml);
  if (!relations.empty()) add_relations(name, relations);
}

void Package::add_png(const std::string& name, std::string_view bytes) { add_file(name, bytes); }

void Package::finish(WholeFile& file, const std::vector<Relation>& relations) {
  add_relations("", relations);
  add_file("[Content_Types].xml", filled_template("pptx/types.xml", {{"overrides", types_}}));
  if (zip_close(archive_.get()) != 0) fail();
  std::ignore = archive_.release();  // Closing has freed it.
  spool_.copy(0, file);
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

/// The archive reads its files only as it closes, so until then they wait on the disk.
void Package::add_file(const std::string& name, std::string_view bytes) {
  spool_.store(++file_count_, bytes);
  const std::filesystem::path path = spool_.path(file_count_);
  zip_source_t* source =
      zip_source_file(archive_.get(), path.string().c_str(), 0, ZIP_LENGTH_TO_END);
  const zip_int64_t index =
      source != nullptr ? zip_file_add(archive_.get(), name.c_str(), source, 0) : -1;
  if (index < 0) {
    zip_source_free(source);
    fail();
  }
  if (name.ends_with(".png")) zip_set_file_compression(archive_.get(), index, ZIP_CM_STORE, 0);
}

void Package::fail() const {
  throw Error(fmt::format("cannot make the presentation: {}",
                          archive_ ? zip_strerror(archive_.get()) : "no temporary file"));
}

}  // namespace hitbox::exports
