#pragma once

#include <string_view>
#include <vector>

#include "store/merging.hpp"

/// The one file that carries a user's work between computers, as docs/links.md describes it. What
/// fails throws `Error`.
namespace hitbox::app {

constexpr std::string_view work_extension = ".hitbox";

Job<Done> write_work_file(std::shared_ptr<platform::Files> files, platform::Path path,
                          store::Storage storage, std::vector<store::Write> unwritten);

/// Reads and checks all of it, and only then gives what it holds.
Job<store::CarriedFiles> read_work_file(std::shared_ptr<const platform::Files> files,
                                        platform::Path path);

/// By what it starts with, since a download may have been given another ending.
bool is_work_file(const platform::Files& files, const platform::Path& path);

}  // namespace hitbox::app
