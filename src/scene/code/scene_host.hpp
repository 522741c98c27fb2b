#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "scene/scene.hpp"
#include "script/host.hpp"

namespace hitbox::scene {

/// A scene as code sees it, which remembers what it was before the code wrote to it. It keeps an
/// undo log: a body is saved when it is first written, so starting again costs only what was
/// changed.
class SceneHost final : public script::Host {
 public:
  explicit SceneHost(Scene scene) : scene_(std::move(scene)) {}

  const Scene& scene() const { return scene_; }
  /// Gives up the scene, and holds an empty one.
  Scene release();
  /// A copy that is as this was before the code wrote to it.
  SceneHost rewound() const;
  bool wrote() const { return !saved_bodies_.empty() || saved_state_ || spawned_ > 0; }

  void reset(Scene scene);
  /// Undoes what the code wrote, calling `changed` with each body and the fields that it restores.
  template <typename Changed>
  void undo(const Changed& changed) {
    for (const SavedBody& saved : saved_bodies_) changed(saved.index, saved.changed);
    for (std::size_t index = scene_.bodies.size() - spawned_; index < scene_.bodies.size();
         ++index) {
      changed(index, all_fields);
    }
    restore();
  }
  /// Moves a body without that counting as a write, and gives the fields that may have changed.
  FieldSet place(std::size_t body, Vec2 position);
  void set_state(const std::string& name, StateValue value);

  std::string name(int object) const override;
  int field_id(int object, std::string_view name) override;
  std::optional<int> field_of_getter(int object, std::string_view method) const override;
  double number(int object, int field) const override;
  script::Datum get(int object, int field) const override;
  Written set(int object, int field, const script::Datum& value) override;
  script::Datum call(int object, std::string_view method, const script::Data& arguments) override;
  Work work_of_call() const override;
  int grid_field() const override;
  GridSize grid_size(int object) const override;
  bool pixel(int object, int row, int column) const override;
  void set_pixel(int object, int row, int column, bool lit) override;

 private:
  /// A body as it was, but for its words, which are seldom written and slow to copy.
  struct SavedBody {
    std::size_t index = 0;
    Vec2 velocity;
    bool alive = true;
    FieldSet changed = 0;
    bool owns_pixels = false;              ///< Sprites share theirs until one is written to.
    std::optional<geometry::Shape> shape;  ///< Once that is among them.
  };

  /// Of one that is not a `Field`.
  std::string_view field_name(int field) const;
  /// The body, after keeping what is needed to restore those fields.
  Body& body_to_write(int object, FieldSet fields);
  void restore();
  void forget_writes();
  script::Datum spawn(const Body& model, const script::Data& arguments);

  Scene scene_;
  std::vector<std::string> other_names_;  ///< Of fields whose ids start at `steady_fields`.
  std::vector<SavedBody> saved_bodies_;
  std::map<std::size_t, Body> saved_words_;
  std::vector<std::uint32_t>
      saved_at_;  ///< By body: one more than its index in `saved_bodies_`, or 0.
  std::map<std::size_t, geometry::Shape> homes_;  ///< Of polygons and segments that were placed.
  std::optional<State> saved_state_;
  std::size_t spawned_ = 0;
  std::size_t pixels_copied_ = 0;
};

}  // namespace hitbox::scene
