#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "ui/exporting/deck.hpp"
#include "ui/exporting/job.hpp"
#include "ui/exporting/preview.hpp"
#include "ui/files/chooser.hpp"
#include "ui/widgets/controls.hpp"

namespace hitbox::ui {

/// The deck that the user is collecting, and the dialog that arranges it.
class DeckDialog {
 public:
  /// The deck is kept in `working_file` between sessions, unless that is empty.
  DeckDialog(Notify notify, std::filesystem::path working_file);

  void add(DeckSlide slide);
  void open(lesson::Course course, diagram::SlideStyle style);
  /// Takes the deck in this file as the working one, and sets the last one aside. Throws `Error`.
  void open_file(const std::filesystem::path& path);
  bool is_open() const { return is_open_; }

  /// Gives true in the frame in which the user leaves it to export the deck.
  bool draw();

  const std::string& name() const { return name_; }
  const diagram::SlideStyle& style() const { return recipe_.style; }
  SlideSource source() const { return slide_source(course_, deck_); }

 private:
  /// Gives false if it could not be read, which the user is then told.
  bool load_working_file();
  /// Makes a change that can be undone.
  void change(Deck deck);
  void keep();
  void set_aside() const;
  void draw_list(double height);
  void draw_tools();
  void draw_details(Vec2 size);
  void ask_for_file(FileRequest::Purpose purpose);
  Choice row(std::size_t index) const;

  Notify notify_;
  std::filesystem::path working_file_;
  bool unsaved_ = false;  ///< The working file could not be written, so it is out of date.
  Deck deck_;
  std::vector<Deck> earlier_;
  bool is_typing_ = false;  ///< So that a spell of typing is one change.
  std::size_t chosen_ = 0;
  std::string name_ = "deck";
  bool is_open_ = false;
  lesson::Course course_;
  Recipe recipe_;
  Preview preview_;
  FileChooser chooser_;
};

}  // namespace hitbox::ui
