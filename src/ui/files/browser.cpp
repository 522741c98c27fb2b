#include "ui/files/browser.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "ui/widgets/dialog.hpp"

namespace hitbox::ui {

FileBrowser::FileBrowser(platform::Files& files, const app::FileRequest& request)
    : files_(files),
      purpose_(request.purpose),
      extension_(request.extension),
      folder_(request.folder),
      name_(request.name) {
  go_to(request.folder);
}

void FileBrowser::go_to(const std::filesystem::path& folder) {
  try {
    entries_ = app::list_folder(files_, folder, extension_);
    folder_ = folder;
    problem_.clear();
    wants_top_ = true;
  } catch (const Error& error) {
    problem_ = error.what();
  }
  location_ = folder_.string();
}

std::optional<std::filesystem::path> FileBrowser::draw() {
  draw_location();
  const double below = dialog_buttons_height() + control_height() + px(problem_.empty() ? 12 : 58);
  const double height = std::max<double>(ImGui::GetContentRegionAvail().y - below, px(60));
  if (!layout().is_narrow()) {
    draw_places(height);
    ImGui::SameLine();
  }
  bool accepted = draw_entries(height);

  const bool wants_folder = purpose_ == app::FileRequest::Purpose::Folder;
  caption("Name", quiet_text(), px(48));
  ImGui::SameLine();
  if (!new_folder_ && std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
  if (text_field("Name", name_, 0, wants_folder ? "This folder" : "")) problem_.clear();
  accepted |= entered();
  // The name has the keyboard from the start, and would otherwise keep the first Esc to itself.
  const bool escaped = ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Escape);
  if (!problem_.empty()) paragraph(problem_, {.color = theme().bad});

  const bool can_accept = wants_folder || !name_.empty();
  const std::string_view verb = purpose_ == app::FileRequest::Purpose::Save ? "Save" : "Open";
  const auto pressed = dialog_buttons(
      {{"cancel", "Cancel"}, {"accept", wants_folder ? "Choose" : verb}}, can_accept);
  cancelled_ = escaped || pressed == 0U;
  return can_accept && (accepted || pressed == 1U) ? accept() : std::nullopt;
}

void FileBrowser::draw_location() {
  if (icon_button(Icon::Up, {"up", "Up a folder"}, {.enabled = folder_.has_relative_path()})) {
    go_to(folder_.parent_path());
  }
  ImGui::SameLine();
  const bool can_create = purpose_ != app::FileRequest::Purpose::Open;
  const std::string_view action = new_folder_ ? "Create" : "New folder";
  const double width = width_or_rest(0) - (can_create ? button_width(action) + px(8) : 0);
  bool creates = false;
  if (new_folder_) {
    if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
    text_field("New folder's name", *new_folder_, width, "The new folder's name");
    creates = entered();
  } else {
    text_field("Location", location_, width);
    if (entered()) go_to(app::typed_path(files_, folder_, location_));
  }
  if (!can_create) return;
  ImGui::SameLine();
  if (!button({"new-folder", action}) && !creates) return;
  wants_focus_ = true;
  if (new_folder_) {
    make_folder();
  } else {
    new_folder_.emplace();
  }
}

void FileBrowser::make_folder() {
  const std::filesystem::path path =
      app::typed_path(files_, folder_, *std::exchange(new_folder_, {}));
  try {
    files_.make_folder(path);
    go_to(path);
  } catch (const Error& error) {
    problem_ = error.what();
  }
}

void FileBrowser::draw_places(double height) {
  ImGui::BeginChild("Places", to_imgui(Vec2{px(160), height}));
  for (const platform::KnownFolder& place : places_) {
    if (list_row({place.title}, place.path == folder_, Icon::Folder)) go_to(place.path);
  }
  ImGui::EndChild();
}

/// A click opens a folder or picks a file. Gives whether a file was double-clicked.
bool FileBrowser::draw_entries(double height) {
  ImGui::BeginChild("Entries", to_imgui(Vec2{0, height}), ImGuiChildFlags_Borders);
  if (std::exchange(wants_top_, false)) ImGui::SetScrollY(0);
  // The second click of a double one must not land on whatever the first has brought into view.
  const bool is_second_click = ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] > 1;
  std::optional<app::FolderEntry> clicked;
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(entries_.size()));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      const app::FolderEntry& entry = entries_[index];
      if (list_row({app::readable(entry.name)}, entry.name == name_,
                   entry.is_folder ? Icon::Folder : Icon::File)) {
        clicked = entry;
      }
    }
  }
  if (entries_.empty()) {
    label(extension_.empty() ? "This folder is empty." : "No " + extension_ + " files here.",
          quiet_text());
  }
  ImGui::EndChild();

  if (!clicked) return false;
  if (is_second_click) return !clicked->is_folder && clicked->name == name_;
  if (clicked->is_folder) {
    go_to(folder_ / clicked->name);
  } else if (purpose_ != app::FileRequest::Purpose::Folder) {
    name_ = clicked->name;
  }
  return false;
}

std::optional<std::filesystem::path> FileBrowser::accept() {
  std::filesystem::path path = app::typed_path(files_, folder_, name_);
  wants_focus_ = true;
  if (purpose_ == app::FileRequest::Purpose::Folder) {
    if (files_.is_folder(path)) return path;
    problem_ = "There is no folder " + path.string() + ".";
    return std::nullopt;
  }
  if (files_.is_folder(path)) {
    name_.clear();
    go_to(path);
    return std::nullopt;
  }
  const bool is_as_typed = purpose_ == app::FileRequest::Purpose::Open && files_.exists(path);
  return is_as_typed ? path : app::with_extension(path, extension_);
}

}  // namespace hitbox::ui
