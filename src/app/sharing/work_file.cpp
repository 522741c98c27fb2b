#include "app/sharing/work_file.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/words.hpp"
#include "export/zip_writer.hpp"
#include "scene/toml.hpp"
#include "tasks/handins/upload.hpp"

namespace hitbox::app {
namespace {

constexpr const char* work_manifest = "hitbox-work.toml";
/// Both packed and unpacked.
constexpr std::size_t largest_work = 256 * megabyte;

Work cost_of_packing(std::size_t bytes) { return 100'000 + 20 * static_cast<Work>(bytes); }

void index_uploads(const std::vector<tasks::Upload>& uploads, const std::string& folder, int depth,
                   std::map<std::string, tasks::Upload>& found) {
  constexpr int deepest = 8;
  for (const tasks::Upload& each : uploads) {
    if (each.read) found[folder + each.name] = each;
    if (each.list && depth < deepest)
      index_uploads(each.list(), folder + each.name + '/', depth + 1, found);
  }
}

[[noreturn]] void fail_as_damaged(const std::string& file) {
  throw Error({file},
              "this file is damaged or incomplete, so nothing was changed; copy it again, "
              "or save your work again");
}

std::string unpacked_whole(const tasks::Upload& upload, const std::string& file) {
  if (upload.size > largest_work) fail_as_damaged(file);
  try {
    return upload.read(largest_work);
  } catch (const Error&) {
    fail_as_damaged(file);
  }
}

std::map<std::string, tasks::Upload> parts_of_work(std::string bytes, const std::string& file) {
  const bool was_ours = bytes.contains(work_manifest);
  std::map<std::string, tasks::Upload> parts;
  try {
    index_uploads(tasks::unzip(std::move(bytes), exports::ZipWriter::most_files), "", 0, parts);
  } catch (const Error&) {
    parts.clear();
  }
  if (parts.contains(work_manifest)) return parts;
  if (was_ours) fail_as_damaged(file);
  throw Error({file}, "this is not a file from “Save my work”, so nothing was changed");
}

}  // namespace

Job<Done> write_work_file(std::shared_ptr<platform::Files> files, platform::Path path,
                          store::Storage storage, std::vector<store::Write> unwritten) {
  const store::CarriedFiles carried =
      co_await store::files_to_carry(std::move(storage), std::move(unwritten));
  const std::unique_ptr<platform::NewFile> file = files->create(path);
  exports::ZipWriter zip(*file);
  std::string manifest = "format = 1\nfiles = [\n";
  for (const auto& [name, read] : carried)
    manifest += fmt::format("  {},\n", scene::toml_text(name));
  zip.add(work_manifest, manifest + "]\n");
  std::size_t total = 0;
  for (const auto& [name, read] : carried) {
    const std::string text = read();
    total += text.size();
    if (total > largest_work)
      throw Error({path.string()}, "your work is larger than this file's limit of 256 MB");
    zip.add(name, text);
    co_await Spend{cost_of_packing(text.size())};
  }
  zip.finish();
  file->commit_to_disk();
  co_return {};
}

Job<store::CarriedFiles> read_work_file(std::shared_ptr<const platform::Files> files,
                                        platform::Path path) {
  const std::string file = path.filename().string();
  const auto parts = parts_of_work(files->read(path, largest_work), file);
  const scene::Toml manifest =
      scene::Toml::parse(unpacked_whole(parts.at(work_manifest), file), file);
  store::CarriedFiles carried;
  std::size_t room = largest_work;
  for (const scene::Toml& item : manifest.need("files", "this file").items()) {
    const auto part = parts.find(item.text());
    if (part == parts.end() || !store::can_be_carried(part->first) || part->second.size > room)
      fail_as_damaged(file);
    room -= part->second.size;
    carried[part->first] = [upload = part->second, file] { return unpacked_whole(upload, file); };
    co_await Spend{cost_of_packing(carried[part->first]().size())};
  }
  co_return carried;
}

bool is_work_file(const platform::Files& files, const platform::Path& path) {
  constexpr std::size_t first_name_at = 30;
  const std::string extension = lower_case(path.extension().string());
  if (extension != ".zip" || !files.is_file(path)) return extension == work_extension;
  return files.read(path, largest_work).find(work_manifest) == first_name_at;
}

}  // namespace hitbox::app
