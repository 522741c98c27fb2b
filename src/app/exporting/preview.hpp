#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "app/exporting/recipe.hpp"

namespace hitbox::app {

/// One slide of an export, made in the background. The last picture stays until the next is ready.
class Preview {
 public:
  struct Order {
    int source_number = 0;
    Recipe recipe;
    std::size_t index = 0;

    friend bool operator==(const Order&, const Order&) = default;
  };
  struct Picture {
    Order order;
    exports::Sequence slides;
    figure::Figure figure;
    std::string problem;
  };

  explicit Preview(std::shared_ptr<platform::Jobs> jobs) : jobs_(std::move(jobs)) {}

  void set_source(SlideSource source);
  /// Forgets the last picture, which is of something else.
  void blank() { shown_.reset(); }

  /// Asks for the recipe's slide with this index, or its last. Ask in every frame: `update` cancels
  /// what nobody has asked for since the last.
  void want(const Recipe& recipe, std::size_t index);
  void update();
  bool is_working() const { return coming_ != nullptr; }
  const std::optional<Picture>& shown() const { return shown_; }

  /// The recipe's slides, once they are known and can be drawn; else null.
  const exports::Sequence* slides(const Recipe& recipe) const;
  /// Whether the recipe is known to give no slides. The picture then says why.
  bool failed(const Recipe& recipe) const;
  /// How many slides there were when last known.
  std::size_t count() const { return shown_ ? shown_->slides.count : 0; }

 private:
  bool is_showing(const Recipe& recipe) const;

  std::shared_ptr<platform::Jobs> jobs_;
  SlideSource source_;
  int source_number_ = 0;
  bool is_wanted_ = false;
  std::optional<Picture> shown_;
  std::unique_ptr<platform::Background<Picture>> coming_;
};

}  // namespace hitbox::app
