#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "export/zip_writer.hpp"

namespace hitbox::exports {

/// A tie from one part of a package to another. Those of a part are called rId1, rId2 and so on.
struct Relation {
  std::string_view kind;  ///< Such as "slideLayout".
  std::string target;     ///< Relative to the part's own folder.
};

/// An Office document: a ZIP archive of parts, with their types and the ties between them.
class Package {
 public:
  explicit Package(platform::NewFile& file) : zip_(file) {}

  /// `type` follows "application/vnd.openxmlformats-", and comes before "+xml".
  void add_xml(const std::string& name, std::string_view type, std::string_view xml,
               const std::vector<Relation>& relations = {});
  void add_file(const std::string& name, std::string_view bytes) { zip_.add(name, bytes); }
  /// `relations` are those of the package as a whole.
  void finish(const std::vector<Relation>& relations);

 private:
  void add_relations(const std::string& name, const std::vector<Relation>& relations);

  ZipWriter zip_;
  std::string types_;
};

}  // namespace hitbox::exports
