#include "export/zip_writer.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

#include "base/error.hpp"
#include "export/deflate.hpp"

namespace hitbox::exports {

void ZipWriter::add(const std::string& name, std::string_view bytes) {
  constexpr std::size_t deflate_method = 8;
  constexpr std::size_t name_is_utf8 = 0x800;
  if (file_count_ == most_files) throw Error("this file would have more parts than a zip can hold");
  const bool is_stored = name.ends_with(".png");
  const bool is_ascii = std::ranges::all_of(name, [](unsigned char byte) { return byte < 0x80; });
  const std::string body = is_stored ? std::string(bytes) : deflated(bytes);
  const std::string version = little_endian(20, 2);
  const std::string start_of_1980 = little_endian(0x21'0000, 4);
  const std::string facts = version + little_endian(is_ascii ? 0 : name_is_utf8, 2) +
                            little_endian(is_stored ? 0 : deflate_method, 2) + start_of_1980 +
                            little_endian(checksum(bytes), 4) + little_endian(body.size(), 4) +
                            little_endian(bytes.size(), 4) + little_endian(name.size(), 2) +
                            little_endian(0, 2);
  directory_ +=
      "PK\1\2" + version + facts + little_endian(0, 10) + little_endian(written_, 4) + name;
  ++file_count_;
  write("PK\3\4" + facts + name + body);
}

void ZipWriter::finish() {
  const std::string count = little_endian(file_count_, 2);
  write(directory_ + "PK\5\6" + little_endian(0, 4) + count + count +
        little_endian(directory_.size(), 4) + little_endian(written_, 4) + little_endian(0, 2));
}

void ZipWriter::write(std::string_view bytes) {
  if (bytes.size() >= std::numeric_limits<std::uint32_t>::max() - written_)
    throw Error("this file would be larger than 4 GB; choose fewer steps or a smaller size");
  written_ += bytes.size();
  file_->write(bytes);
}

}  // namespace hitbox::exports
