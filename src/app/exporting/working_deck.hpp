#pragma once

#include <algorithm>
#include <filesystem>
#include <memory>
#include <string>
#include <utility>

#include "app/exporting/deck.hpp"
#include "app/workbench/history.hpp"
#include "store/work_store.hpp"

namespace hitbox::app {

/// The deck that the user is collecting. Whatever a change takes from it stays in the store, as an
/// earlier version. What fails throws `Error`.
class WorkingDeck {
 public:
  static constexpr const char* work = "working.deck";

  WorkingDeck(std::shared_ptr<platform::Files> files, std::shared_ptr<store::WorkStore> store)
      : files_(std::move(files)), store_(std::move(store)) {}

  const Deck& slides() const { return slides_; }
  /// That of its last file, without the ending.
  std::string name() const { return file_.empty() ? "deck" : file_.stem().string(); }
  /// The slide that is being looked at; 0 if there is none.
  std::size_t chosen() const { return chosen_; }
  void choose(std::size_t index) {
    chosen_ = std::min(index, std::max<std::size_t>(slides_.size(), 1) - 1);
  }

  /// Takes up the deck as the store has it, so that two copies of the program add to one deck.
  void refresh();
  void add(DeckSlide slide);
  void change(Deck slides);
  /// A further part of the last change, such as the next letter of a title.
  void amend(Deck slides);
  bool can_undo() const { return history_.can_undo(); }
  void undo();

  void open(const std::filesystem::path& path);
  void save(const std::filesystem::path& path);
  std::string warning_for(const std::filesystem::path& path) const;

 private:
  std::shared_ptr<platform::Files> files_;
  std::shared_ptr<store::WorkStore> store_;
  Deck slides_;
  History<Deck> history_;
  std::size_t chosen_ = 0;
  std::filesystem::path file_;
  std::string file_fingerprint_;
};

}  // namespace hitbox::app
