#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "app/app.hpp"
#include "ui/exporting/preview.hpp"
#include "ui/files/chooser.hpp"
#include "ui/widgets/controls.hpp"

namespace hitbox::ui {

/// The dialog that arranges the deck that the user is collecting.
class DeckDialog {
 public:
  explicit DeckDialog(app::App& app) : app_(app) {}

  void add(app::DeckSlide slide);
  void open(lesson::Course course, diagram::SlideStyle style);
  /// Takes the deck in this file as the working one. Throws `Error`.
  void open_file(const std::filesystem::path& path);
  bool is_open() const { return is_open_; }

  /// Gives true in the frame in which the user leaves it to export the deck.
  bool draw();

  std::string name() const { return deck_.name(); }
  const diagram::SlideStyle& style() const { return recipe_.style; }
  app::SlideSource source() const {
    return slide_source(course_, deck_.slides(), app_.platform.jobs->threads());
  }

 private:
  void follow_deck();
  void draw_list(double height);
  void draw_tools();
  void draw_details(Vec2 size);
  void ask_for_file(app::FileRequest::Purpose purpose);
  Choice row(std::size_t index) const;

  app::App& app_;
  app::WorkingDeck& deck_ = app_.deck;
  int revision_ = -1;       ///< The deck's, as the preview has it.
  bool is_typing_ = false;  ///< So that a spell of typing is one change.
  std::size_t chosen_ = 0;
  bool is_open_ = false;
  lesson::Course course_;
  app::Recipe recipe_;
  FileChooser chooser_{app_.platform};
};

}  // namespace hitbox::ui
