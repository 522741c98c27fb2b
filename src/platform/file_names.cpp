#include "platform/file_names.hpp"

#include <charconv>

#include <fmt/format.h>

#include "base/utf8.hpp"

namespace hitbox::platform {

constexpr std::string_view file_scheme = "file://";

std::string readable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const auto [code, length] = first_character(bytes);
    const bool is_broken = code == 0 || (code == U'?' && bytes.front() != '?');
    append_utf8(text, is_broken ? U'\uFFFD' : code);
    bytes.remove_prefix(length);
  }
  return text;
}

std::string file_uri(std::string_view path) {
  std::string uri(file_scheme);
  for (const unsigned char byte : path) {
    const bool is_plain = byte > ' ' && byte < 0x7F && byte != '%';
    uri += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return uri;
}

std::optional<std::string> path_in_uri(std::string_view uri) {
  if (!uri.starts_with(file_scheme)) return std::nullopt;
  std::string path;
  for (std::size_t at = uri.find('/', file_scheme.size()); at < uri.size(); ++at) {
    unsigned char byte = uri[at];
    if (byte == '%' && at + 2 < uri.size()) {
      std::from_chars(&uri[at + 1], &uri[at + 2] + 1, byte, 16);
      at += 2;
    }
    path += static_cast<char>(byte);
  }
  return path.empty() ? std::nullopt : std::optional(path);
}

}  // namespace hitbox::platform
