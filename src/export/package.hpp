#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "export/spool.hpp"

struct zip;

namespace hitbox::exports {

/// A tie from one part of a package to another. Those of a part are called rId1, rId2 and so on.
struct Relation {
  std::string_view kind;  ///< Such as "slideLayout".
  std::string target;     ///< Relative to the part's own folder.
};

/// An Office document: a ZIP archive of parts, with their types and the ties between them.
class Package {
 public:
  Package();

  /// `type` follows "application/vnd.openxmlformats-", and comes before "+xml".
  void add_xml(const std::string& name, std::string_view type, std::string_view xml,
               const std::vector<Relation>& relations = {});
  void add_png(const std::string& name, std::string_view bytes);
  /// `relations` are those of the package as a whole.
  void finish(WholeFile& file, const std::vector<Relation>& relations);

 private:
  void add_relations(const std::string& name, const std::vector<Relation>& relations);
  void add_file(const std::string& name, std::string_view bytes);
  [[noreturn]] void fail() const;

  Spool spool_;  ///< Part 0 is the archive.
  std::size_t file_count_ = 0;
  std::unique_ptr<zip, void (*)(zip*)> archive_;
  std::string types_;
};

}  // namespace hitbox::exports
