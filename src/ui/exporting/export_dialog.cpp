#include "ui/exporting/export_dialog.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/words.hpp"
#include "judge/run.hpp"
#include "ui/widgets/dialog.hpp"

namespace hitbox::ui {
namespace {

std::size_t files_in_the_way(const platform::Files& files, const std::filesystem::path& path,
                             std::size_t count) {
  return std::ranges::count_if(exports::output_paths(path, count),
                               [&](const platform::Path& each) { return files.exists(each); });
}

}  // namespace

void ExportDialog::open(app::Subject subject) {
  const lesson::Setup& setup = subject.shot.moment.run->setup();
  std::string name = setup.lesson->id;
  form_.start(subject);
  is_deck_ = false;
  show(slide_source(std::move(subject), app_.platform.jobs->threads()), std::move(name));
}

void ExportDialog::open(app::SlideSource deck, std::string name, diagram::ThemeName theme,
                        views::Language language) {
  form_.start_for_deck(theme, language);
  form_.choose_format(exports::Format::Pptx);
  is_deck_ = true;
  show(std::move(deck), std::move(name));
}

void ExportDialog::show(app::SlideSource source, std::string name) {
  preview_.set_source(std::move(source));
  preview_.blank();
  previewed_ = 0;
  name_ = std::move(name);
  if (!app_.files().is_folder(folder_)) folder_ = app_.files().known_folders().front().path;
  problem_.clear();
  submitted_ = false;
  is_open_ = true;
}

void ExportDialog::export_steps() {
  form_.choose_content(app::Content::Steps);
  form_.choose_format(exports::Format::Pptx);
  submitted_ = true;
}

std::optional<ExportOrder> ExportDialog::draw(bool may_start) {
  if (!is_open_) return std::nullopt;
  const Dialog dialog(is_deck_ ? "Export the deck" : "Export", {1040, 600});
  if (!dialog) return std::nullopt;
  const Vec2 room = from_imgui(ImGui::GetContentRegionAvail()) -
                    Vec2{0, dialog_buttons_height() + control_height() + px(12)};
  const double form_width = std::min<double>(px(370), room.x * 0.6);
  ImGui::BeginChild("Options", to_imgui(Vec2{form_width, std::max(room.y, 1.0)}));
  form_.draw();
  ImGui::EndChild();
  ImGui::SameLine(0, px(16));
  draw_preview({room.x - form_width - px(16), room.y});
  draw_destination();
  draw_buttons(may_start);
  chooser_.draw();
  std::optional<ExportOrder> order;
  if (may_start) order = unconfirmed_ ? confirm_replacing() : submit();
  if (order || dialog.dismissed()) is_open_ = false;
  return order;
}

void ExportDialog::draw_preview(Vec2 size) {
  ImGui::BeginGroup();
  const double slider_height = control_height() + ImGui::GetStyle().ItemSpacing.y;
  draw_slide_preview(preview_, form_.recipe(), previewed_,
                     {size.x, std::max(size.y - slider_height, 1.0)});
  if (const std::size_t count = preview_.count(); count > 1) {
    previewed_ = std::min(previewed_, count - 1);
    const double text_width = px(100);
    slider("Slide shown", previewed_, count - 1, {size.x - text_width, control_height()});
    ImGui::SameLine();
    caption(fmt::format("{} of {}", previewed_ + 1, count));
  }
  ImGui::EndGroup();
}

void ExportDialog::draw_destination() {
  form_label("Save as");
  if (text_field("File name", name_, px(230))) problem_.clear();
  submitted_ |= entered();
  // A name typed with an ending picks the format, as it does on the command line.
  if (const auto typed = exports::find_format(name_); typed && ImGui::IsItemDeactivated()) {
    form_.choose_format(*typed);
    name_.resize(name_.rfind('.'));
  }
  ImGui::SameLine();
  const std::string place =
      fmt::format("{}  in  {}", exports::extension(form_.format()), folder_.string());
  caption(place, quiet_text(),
          std::max(1.0, width_or_rest(0) - button_width("Change folder…") - px(8)));
  tooltip(folder_.string());
  ImGui::SameLine();
  if (button("Change folder…")) {
    chooser_.ask({.purpose = app::FileRequest::Purpose::Folder,
                  .title = "Choose a folder to export to",
                  .folder = folder_,
                  .then = [this](const std::filesystem::path& folder) { folder_ = folder; }});
  }
}

void ExportDialog::draw_buttons(bool may_start) {
  const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
  const double width = width_or_rest(0);
  const bool can_export = !preview_.failed(form_.recipe());
  const auto pressed =
      is_deck_ ? dialog_buttons({"Cancel", "Export"}, can_export)
               : dialog_buttons({"Cancel", "All steps to PowerPoint", "Export"}, can_export);
  draw_status({corner.x, item_area().y, width - px(is_deck_ ? 180 : 380), control_height()},
              may_start);
  if (pressed == 0U) is_open_ = false;
  if (pressed == 1U && !is_deck_) export_steps();
  if (pressed) submitted_ = is_open_;
}

void ExportDialog::draw_status(const Rect& area, bool may_start) const {
  const auto say = [&](const std::string& text, figure::Color color) {
    paint_text(area, text, {.color = color});
    surface().mark(text, area);
  };
  if (preview_.count() > exports::most_slides) {
    say(fmt::format("The limit is {} slides. Choose fewer steps.", exports::most_slides),
        theme().bad);
  } else if (!problem_.empty()) {
    say(problem_, theme().bad);
  } else if (!may_start) {
    say("This export will follow the one that is running.", theme().quiet);
  } else if (preview_.count() > 0) {
    say("Makes " + app::output_names(path(), preview_.count()), theme().quiet);
  }
}

std::filesystem::path ExportDialog::path() const {
  return app::typed_path(app_.files(), folder_, name_).concat(exports::extension(form_.format()));
}

std::optional<ExportOrder> ExportDialog::submit() {
  if (!submitted_) return std::nullopt;
  const exports::Sequence* slides = preview_.slides(form_.recipe());
  surface().wake_in(0.02);
  submitted_ = slides == nullptr && !preview_.failed(form_.recipe());
  if (slides == nullptr || slides->count > exports::most_slides) return std::nullopt;
  if (app::typed_path(app_.files(), folder_, name_) == app::typed_path(app_.files(), folder_, "")) {
    problem_ = "Give the file a name.";
    return std::nullopt;
  }
  if (!app_.files().is_folder(path().parent_path())) {
    problem_ = fmt::format("There is no folder {}.", path().parent_path().string());
    return std::nullopt;
  }
  ExportOrder order{path(), *slides};
  clashes_ = files_in_the_way(app_.files(), order.path, slides->count);
  if (clashes_ == 0) return order;
  unconfirmed_ = std::move(order);
  return std::nullopt;
}

std::optional<ExportOrder> ExportDialog::confirm_replacing() {
  const Dialog dialog(clashes_ == 1 ? "Replace the file?" : "Replace the files?", {480, 0});
  if (!dialog) return std::nullopt;
  auto& [path, slides] = *unconfirmed_;
  paragraph(fmt::format("Saving {} would replace {} in {}.", app::output_names(path, slides.count),
                        counted(static_cast<long long>(clashes_), "file"),
                        path.parent_path().string()));
  const auto pressed = dialog_buttons({"Go back", "Replace", "Keep both"});
  if (pressed == 2U) {
    path = app::free_path(path, [&](const std::filesystem::path& other) {
      return files_in_the_way(app_.files(), other, slides.count) > 0;
    });
  }
  if (pressed == 0U || dialog.dismissed()) unconfirmed_.reset();
  return pressed ? std::exchange(unconfirmed_, {}) : std::nullopt;
}

}  // namespace hitbox::ui
