#include "device/picture_folder.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/ranges.h>

#include "base/error.hpp"
#include "base/items.hpp"
#include "figure/image.hpp"

namespace hitbox::device {
namespace {

constexpr int guessed_side = 64;

bool names_picture(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  if (dot == std::string_view::npos) return false;
  std::string ending(path.substr(dot + 1));
  for (char& letter : ending) letter |= 0x20;
  return is_one_of(ending, {"png", "jpg", "jpeg", "gif", "bmp"});
}

/// From the header of a GIF, a BMP or a JPEG.
std::optional<std::pair<int, int>> size_in_header(std::string_view bytes) {
  const auto byte = [&](std::size_t at) { return at < bytes.size() ? bytes[at] & 0xFF : 0; };
  const auto little = [&](std::size_t at) { return byte(at) | byte(at + 1) << 8; };
  const auto big = [&](std::size_t at) { return byte(at) << 8 | byte(at + 1); };
  if (bytes.starts_with("GIF8")) return {{little(6), little(8)}};
  if (bytes.starts_with("BM"))
    return {{little(18), std::abs(static_cast<std::int16_t>(little(22)))}};
  if (bytes.starts_with("\x89PNG")) return {{big(18), big(22)}};
  if (!bytes.starts_with("\xFF\xD8")) return std::nullopt;
  for (std::size_t at = 2; byte(at) == 0xFF; at += 2 + big(at + 2)) {
    if (0xC0 <= byte(at + 1) && byte(at + 1) <= 0xC3) return {{big(at + 7), big(at + 5)}};
  }
  return std::nullopt;
}

std::optional<PictureFolder::Loaded> loaded_png(const std::string& bytes, Album& album) try {
  const figure::Image image = figure::decode_png(bytes, figure::longest_picture_side);
  const bool is_opaque =
      std::ranges::all_of(image.pixels, [](figure::Color color) { return color.a == 255; });
  constexpr std::size_t color_type = 25;
  return {{album.add_file(bytes, image.width, image.height, is_opaque),
           !is_opaque || (bytes[color_type] & 4) != 0, true}};
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace

/// A path from the root is from the computer that the game was written on, so ever shorter ends of
/// it are tried in the folder.
std::optional<std::string> PictureFolder::read(const std::string& path) const {
  const bool is_rooted = path.starts_with('/') || path.find(":/") == 1;
  const bool is_folder = path.ends_with('/');
  if (!files_ || !(is_folder || names_picture(path)) || path.contains('\0')) return std::nullopt;
  std::vector<std::string_view> parts;
  for (const auto piece : std::views::split(path, '/')) {
    const std::string_view part(piece);
    if (part == "..") {
      if (parts.empty()) return std::nullopt;
      parts.pop_back();
    } else if (part.contains(':')) {
      parts.clear();
    } else if (!part.empty() && part != ".") {
      parts.push_back(part);
    }
  }
  if (is_folder && parts.empty()) parts = {"."};
  for (std::span rest(parts); !rest.empty(); rest = rest.subspan(1)) {
    std::optional<std::string> bytes =
        files_(fmt::format("{}{}", fmt::join(rest, "/"), is_folder ? "/" : ""));
    if (bytes || !is_rooted) return bytes;
  }
  return std::nullopt;
}

const std::optional<std::vector<std::string>>& PictureFolder::list(const std::string& path) {
  const auto [known, is_new] = listed_.try_emplace(path);
  const std::optional<std::string> lines = is_new ? read(path + '/') : std::nullopt;
  if (!lines) return known->second;
  std::vector<std::string>& names = known->second.emplace();
  for (const auto line : std::views::split(*lines, '\n')) {
    const std::string_view name(line);
    if (!name.starts_with('.') && (name.ends_with('/') || names_picture(name)))
      names.emplace_back(name.substr(0, name.find('/')));
  }
  std::ranges::sort(names);
  return known->second;
}

const PictureFolder::Loaded& PictureFolder::load(const std::string& path, Album& album) {
  if (const auto known = loaded_.find(path); known != loaded_.end()) return known->second;
  // Its label makes each path count towards the album's limit.
  album.add(Label{path});
  std::string slashed = path;
  std::ranges::replace(slashed, '\\', '/');
  const std::optional<std::string> bytes = read(slashed);
  if (const auto png = bytes ? loaded_png(*bytes, album) : std::nullopt)
    return loaded_[path] = *png;
  const auto size = bytes ? size_in_header(*bytes) : std::nullopt;
  const auto [width, height] = size.value_or(std::pair(guessed_side, guessed_side));
  const PictureId stand_in =
      album.add({.kind = Picture::Kind::Missing,
                 .option = !size,
                 .width = std::min(width, figure::longest_picture_side),
                 .height = std::min(height, figure::longest_picture_side),
                 .detail = album.add(Label{slashed.substr(slashed.rfind('/') + 1)})});
  return loaded_[path] = {stand_in, true, bytes.has_value()};
}

}  // namespace hitbox::device
