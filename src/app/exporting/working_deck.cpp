#include "app/exporting/working_deck.hpp"

#include <fmt/format.h>

#include "app/files/overwriting.hpp"

namespace hitbox::app {

void WorkingDeck::refresh() {
  const std::optional<std::string>& text = store_->reread(work);
  try {
    slides_ = text ? parse_deck(*files_, *text, work) : Deck();
  } catch (const Error& error) {
    store_->set_aside(work, fmt::format("{}. So the deck starts afresh.", error.what()));
    slides_.clear();
  }
  choose(chosen_);
}

void WorkingDeck::add(DeckSlide slide) {
  refresh();
  history_.record(slides_);
  Deck longer = slides_;
  longer.push_back(std::move(slide));
  amend(std::move(longer));
}

void WorkingDeck::change(Deck slides) {
  store_->leave(work);
  history_.record(slides_);
  amend(std::move(slides));
}

void WorkingDeck::amend(Deck slides) {
  store_->set(work, slides.empty() ? std::nullopt : std::optional(deck_text(slides)));
  slides_ = std::move(slides);
  choose(chosen_);
}

void WorkingDeck::undo() {
  store_->leave(work);
  amend(history_.undo(slides_));
}

void WorkingDeck::open(const std::filesystem::path& path) {
  Deck opened = read_deck(*files_, path);
  refresh();
  change(std::move(opened));
  file_ = path;
  file_fingerprint_ = file_fingerprint(*files_, path);
}

void WorkingDeck::save(const std::filesystem::path& path) {
  const std::string text = deck_text(slides_);
  overwrite_file(*files_, *store_, path, text);
  file_ = path;
  file_fingerprint_ = store::fingerprint(text);
}

std::string WorkingDeck::warning_for(const std::filesystem::path& path) const {
  return overwrite_warning(*files_, path, path == file_ ? file_fingerprint_ : "");
}

}  // namespace hitbox::app
