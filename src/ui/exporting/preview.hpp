#pragma once

#include <cstddef>
#include <future>
#include <optional>
#include <string>

#include "app/exporting/recipe.hpp"

namespace hitbox::ui {

/// One slide of an export, made in the background. The last picture stays until the next is ready.
class Preview {
 public:
  void set_source(app::SlideSource source);
  /// Forgets the last picture, which is of something else.
  void blank() { shown_.reset(); }

  /// Shows the recipe's slide with this index, or its last, as an item of this size.
  void draw(const app::Recipe& recipe, std::size_t index, Vec2 size);

  /// The recipe's slides, once they are known and can be drawn; else null.
  const exports::Sequence* slides(const app::Recipe& recipe) const;
  /// Whether the recipe is known to give no slides. The preview then shows why.
  bool failed(const app::Recipe& recipe) const;
  /// How many slides there were when last known.
  std::size_t count() const { return shown_ ? shown_->slides.count : 0; }

 private:
  struct Order {
    int source_number = 0;
    app::Recipe recipe;
    std::size_t index = 0;

    friend bool operator==(const Order&, const Order&) = default;
  };
  struct Picture {
    Order order;
    exports::Sequence slides;
    figure::Figure figure;
    std::string problem;
  };

  bool is_showing(const app::Recipe& recipe) const;
  void start(const Order& order);
  void paint(const Rect& area) const;

  app::SlideSource source_;
  int source_number_ = 0;
  std::optional<Picture> shown_;
  std::future<Picture> coming_;
};

}  // namespace hitbox::ui
