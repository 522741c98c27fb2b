#include "tasks/handins/gatherer.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "lesson/carried_code.hpp"
#include "tasks/handins/file_kinds.hpp"
#include "tasks/handins/notebook.hpp"
#include "tasks/handins/students.hpp"

namespace hitbox::tasks {
namespace {

/// Whatever its name says.
void refuse_unless_text(std::string_view bytes) {
  if (bytes.starts_with("%PDF-")) throw Error(why_not_read("a.pdf"));
  if (bytes.starts_with("{\\rtf")) throw Error(why_not_read("a.rtf"));
  if (bytes.contains('\0')) {
    throw Error("this is not plain text in UTF-8; save it again with the encoding UTF-8");
  }
}

bool is_python_environment(const std::vector<Upload>& contents) {
  return std::ranges::contains(contents, "pyvenv.cfg", &Upload::name);
}

/// A report that was saved among the answers: NAME.html, beside the folder NAME-feedback.
void drop_reports(std::vector<Upload>& contents) {
  std::vector<std::string> parts;
  for (const Upload& folder : contents) {
    if (!folder.list || !folder.name.ends_with(feedback_ending)) continue;
    const std::string page =
        folder.name.substr(0, folder.name.size() - feedback_ending.size()) + ".html";
    if (std::ranges::contains(contents, page, &Upload::name))
      parts.insert(parts.end(), {page, folder.name});
  }
  std::erase_if(contents, [&](const Upload& it) { return std::ranges::contains(parts, it.name); });
}

}  // namespace

/// What an upload, or a zip inside it, may use up.
struct Gatherer::Allowance {
  std::size_t most_bytes = 0;
  std::size_t most_files = 0;
  std::shared_ptr<Allowance> outer;
  std::size_t bytes = 0;
  std::size_t files = 0;

  /// Throws `Error`, having spent nothing, if this or an outer one has too little left.
  void spend(std::size_t more_bytes, std::size_t more_files) {
    if (more_bytes > most_bytes - bytes || more_files > most_files - files) {
      throw Error(fmt::format(
          "this goes past the limit of {} MB and {} files for what it came in; take the answer "
          "out, and mark it by itself",
          most_bytes / megabyte, most_files));
    }
    if (outer) outer->spend(more_bytes, more_files);
    bytes += more_bytes;
    files += more_files;
  }
};

Gatherer::Gatherer(std::vector<Upload> uploads, const GatheringLimits& limits) : limits_(limits) {
  for (Upload& upload : uploads | std::views::reverse) {
    std::string path = upload.name;
    pending_.push_back({std::move(upload), std::move(path),
                        std::make_shared<Allowance>(limits.total_size, limits.total_files)});
  }
}

bool Gatherer::advance(Work& budget) {
  if (!job_) job_ = take_all();
  if (!job_->advance(budget)) return false;
  job_->take();
  return true;
}

std::vector<HandIn> Gatherer::take() { return with_students(std::move(hand_ins_)); }

Job<Done> Gatherer::take_all() {
  constexpr Work opening_a_file = 100'000;
  while (!pending_.empty()) {
    const Pending next = std::move(pending_.back());
    pending_.pop_back();
    co_await Spend{opening_a_file};
    try {
      if (next.upload.list) {
        take_contents(next, next.upload.list());
      } else {
        co_await take_file(next);
      }
    } catch (const Error& error) {
      hand_ins_.push_back({.file = next.path, .content = Unreadable{error.message()}});
    }
  }
  co_return {};
}

Job<Done> Gatherer::take_file(const Pending& file) {
  const std::string name = file.path.substr(file.path.rfind('/') + 1);
  const FileKind kind = kind_of_file(name);
  if (kind == FileKind::Zip) co_return co_await take_zip(file);
  // A file that was chosen by itself is meant to be marked, whatever it is called.
  if (kind == FileKind::Foreign || (kind == FileKind::Unknown && file.folders_deep > 0)) {
    throw Error(why_not_read(name));
  }
  std::string bytes =
      co_await read(file, kind == FileKind::Notebook ? limits_.notebook_size : limits_.code_size);
  // An empty file of code is an answer that was not begun. Anything else is an upload that failed.
  if (bytes.empty() && !lesson::is_code_file(name))
    throw Error("this file is empty; ask for it to be handed in again");
  const bool is_homework = looks_like_hand_in(bytes);
  if (!is_homework) refuse_unless_text(bytes);
  if (is_homework) {
    hand_ins_.push_back({.file = file.path, .content = parse_hand_in(bytes, name)});
  } else if (kind == FileKind::Notebook || looks_like_notebook(bytes)) {
    Notebook notebook = co_await read_notebook(bytes, limits_.code_size);
    hand_ins_.push_back({.file = file.path, .content = std::move(notebook)});
  } else {
    hand_ins_.push_back({.file = file.path, .content = CodeText{std::move(bytes)}});
  }
  co_return {};
}

Job<Done> Gatherer::take_zip(Pending zip) {
  if (++zip.zips_deep > limits_.zip_depth) {
    throw Error(
        fmt::format("zips are opened only {} deep; unpack this one yourself", limits_.zip_depth));
  }
  std::string bytes = co_await read(zip, limits_.zip_size);
  if (zip.folders_deep > 0) {
    zip.allowance = std::make_shared<Allowance>(zip.allowance->most_bytes / 4,
                                                zip.allowance->most_files / 4, zip.allowance);
  }
  take_contents(zip, unzip(std::move(bytes), zip.allowance->most_files));
  co_return {};
}

void Gatherer::take_contents(const Pending& folder, std::vector<Upload> contents) {
  if (folder.folders_deep >= limits_.folder_depth) {
    throw Error(fmt::format("folders are opened only {} deep; move the answer further up",
                            limits_.folder_depth));
  }
  // Code may have been saved beside an environment's own folders.
  const bool is_environment = is_python_environment(contents);
  std::erase_if(contents, [is_environment](const Upload& upload) {
    return is_litter(upload.name) || (is_environment && !upload.name.ends_with(".py"));
  });
  drop_reports(contents);
  if (contents.empty()) {
    hand_ins_.push_back({.file = folder.path,
                         .content = Unreadable{"there is nothing in here to mark; ask for the work "
                                               "again",
                                               true}});
  }
  folder.allowance->spend(0, contents.size());
  std::ranges::stable_sort(contents, {}, &Upload::name);
  const std::string prefix = folder.path.ends_with('/') ? folder.path : folder.path + '/';
  for (Upload& upload : contents | std::views::reverse) {
    std::string path = prefix + upload.name;
    pending_.push_back({std::move(upload), std::move(path), folder.allowance,
                        folder.folders_deep + 1, folder.zips_deep});
  }
}

Job<std::string> Gatherer::read(const Pending& file, std::size_t limit) {
  if (file.upload.size > limit) {
    throw Error(fmt::format(
        "this file is larger than the limit of {} MB; take the answer out of it, as a .py file",
        limit / megabyte));
  }
  file.allowance->spend(file.upload.size, 0);
  if (file.upload.unpack) co_return co_await file.upload.unpack();
  co_await Spend{static_cast<Work>(file.upload.size)};
  co_return file.upload.read(limit);
}

std::vector<HandIn> gather(std::vector<Upload> uploads, const GatheringLimits& limits) {
  Gatherer gatherer(std::move(uploads), limits);
  finish(gatherer);
  return gatherer.take();
}

}  // namespace hitbox::tasks
