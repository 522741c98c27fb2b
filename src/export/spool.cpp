#include "export/spool.hpp"

#include <fstream>
#include <random>
#include <string>
#include <system_error>

#include <fmt/format.h>

#include "base/error.hpp"

namespace hitbox::exports {

Spool::Spool() {
  namespace fs = std::filesystem;
  std::error_code error;
  folder_ = fs::temp_directory_path(error) / fmt::format("hitbox-{:08x}", std::random_device{}());
  if (error || !fs::create_directory(folder_, error)) {
    throw Error("cannot make a temporary folder: " + error.message());
  }
  fs::permissions(folder_, fs::perms::owner_all, error);
}

Spool::~Spool() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::filesystem::path Spool::path(std::size_t part) const { return folder_ / std::to_string(part); }

void Spool::store(std::size_t part, std::string_view bytes) const {
  WholeFile file(path(part));
  file.write(bytes);
  file.commit();
}

void Spool::copy(std::size_t part, WholeFile& file) const {
  std::ifstream source(path(part), std::ios::binary);
  std::string block(megabyte / 16, '\0');
  while (source) {
    source.read(block.data(), std::ssize(block));
    file.write({block.data(), static_cast<std::size_t>(source.gcount())});
  }
  if (!source.eof()) throw Error({path(part).string()}, "cannot read this temporary file");
}

}  // namespace hitbox::exports
