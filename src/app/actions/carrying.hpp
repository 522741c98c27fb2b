#pragma once

#include <filesystem>

#include "app/app.hpp"
#include "app/sharing/own_lessons.hpp"

/// Work and lessons that go from one computer to another as a file.
namespace hitbox::app {

/// Each asks for the file.
void save_my_work(App& app);
void open_my_work(App& app);

/// Each starts an `errand`.
void save_work_to(App& app, const std::filesystem::path& path);
void open_work_from(App& app, const std::filesystem::path& path);
/// Waits for the errand, if there is one, and does what it leaves to do.
void finish_errand(App& app);

/// Whether it is a file of work, or a zip.
bool is_carried_file(const platform::Files& files, const std::filesystem::path& path);
/// Of a zip, it keeps every lesson and opens the first, or throws `Error` with none kept.
void open_carried_file(App& app, const std::filesystem::path& path);
/// There must be at least one.
void keep_and_open(App& app, const std::vector<LessonCopy>& copies);

}  // namespace hitbox::app
