#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "platform/files.hpp"

namespace hitbox::exports {

/// A tie from one part of a package to another. Those of a part are called rId1, rId2 and so on.
struct Relation {
  std::string_view kind;  ///< Such as "slideLayout".
  std::string target;     ///< Relative to the part's own folder.
};

/// An Office document: a ZIP archive of parts, with their types and the ties between them. The
/// layout is that of PKWARE's APPNOTE.TXT. libzip would do all its work as the archive closes, in
/// one call that cannot pause, and need every part kept until then.
class Package {
 public:
  explicit Package(platform::NewFile& file) : file_(&file) {}

  /// `type` follows "application/vnd.openxmlformats-", and comes before "+xml".
  void add_xml(const std::string& name, std::string_view type, std::string_view xml,
               const std::vector<Relation>& relations = {});
  void add_file(const std::string& name, std::string_view bytes);
  /// `relations` are those of the package as a whole.
  void finish(const std::vector<Relation>& relations);

 private:
  void add_relations(const std::string& name, const std::vector<Relation>& relations);
  void write(std::string_view bytes);

  platform::NewFile* file_;
  std::size_t written_ = 0;
  std::size_t file_count_ = 0;
  std::string directory_;  ///< The list of files that ends the archive.
  std::string types_;
};

}  // namespace hitbox::exports
