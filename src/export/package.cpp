#include "export/package.hpp"

#include <cstdint>
#include <limits>
#include <new>

#include <fmt/format.h>
#include <zlib-ng.h>

#include "base/error.hpp"
#include "export/markup.hpp"

namespace hitbox::exports {
namespace {

std::string little_endian(std::size_t number, std::size_t length) {
  std::string bytes;
  for (; bytes.size() < length; number >>= 8) bytes += static_cast<char>(number);
  return bytes;
}

const std::uint8_t* data_of(std::string_view bytes) {
  return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

/// Without the two bytes that zlib puts before it, and the four after.
std::string deflated(std::string_view bytes) {
  std::size_t size = zng_compressBound(bytes.size());
  std::string packed(size, '\0');
  if (zng_compress(reinterpret_cast<std::uint8_t*>(packed.data()), &size, data_of(bytes),
                   bytes.size()) != Z_OK)
    throw std::bad_alloc();
  return packed.substr(2, size - 6);
}

}  // namespace

void Package::add_xml(const std::string& name, std::string_view type, std::string_view xml,
                      const std::vector<Relation>& relations) {
  types_ += fmt::format(
      R"(<Override PartName="/{}" ContentType="application/vnd.openxmlformats-{}+xml"/>)", name,
      type);
  add_file(name, xml);
  if (!relations.empty()) add_relations(name, relations);
}

void Package::add_file(const std::string& name, std::string_view bytes) {
  const bool is_stored = name.ends_with(".png");
  const std::string body = is_stored ? std::string(bytes) : deflated(bytes);
  const std::string version = little_endian(20, 2);
  const std::string start_of_1980 = little_endian(0x21'0000, 4);
  const std::string facts = version + little_endian(0, 2) +
                            little_endian(is_stored ? 0 : Z_DEFLATED, 2) + start_of_1980 +
                            little_endian(zng_crc32_z(0, data_of(bytes), bytes.size()), 4) +
                            little_endian(body.size(), 4) + little_endian(bytes.size(), 4) +
                            little_endian(name.size(), 2) + little_endian(0, 2);
  directory_ +=
      "PK\1\2" + version + facts + little_endian(0, 10) + little_endian(written_, 4) + name;
  ++file_count_;
  write("PK\3\4" + facts + name + body);
}

void Package::finish(const std::vector<Relation>& relations) {
  add_relations("", relations);
  add_file("[Content_Types].xml", filled_template("pptx/types.xml", {{"overrides", types_}}));
  const std::string count = little_endian(file_count_, 2);
  write(directory_ + "PK\5\6" + little_endian(0, 4) + count + count +
        little_endian(directory_.size(), 4) + little_endian(written_, 4) + little_endian(0, 2));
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

void Package::write(std::string_view bytes) {
  if (bytes.size() >= std::numeric_limits<std::uint32_t>::max() - written_)
    throw Error(
        "this presentation would be larger than 4 GB; choose fewer steps or a smaller size");
  written_ += bytes.size();
  file_->write(bytes);
}

}  // namespace hitbox::exports
