#include "scene/code/scene_host.hpp"

#include <cmath>
#include <ranges>

#include <fmt/format.h>

#include "base/assert.hpp"
#include "base/error.hpp"
#include "base/words.hpp"
#include "scene/code/body_access.hpp"
#include "scene/code/call.hpp"

namespace hitbox::scene {
namespace {

constexpr std::size_t most_state_entries = 1'000;
constexpr std::size_t longest_state_text = 1'000;

script::Datum read_state(const State& state, std::string_view name) {
  if (const auto found = state.find(name); found != state.end()) {
    return std::visit([](const auto& value) { return script::Datum{value}; }, found->second);
  }
  const auto close = closest_word(name, as_words(state | std::views::keys));
  throw Error(fmt::format("The state has no `{}`. {}", name,
                          close ? fmt::format("Did you mean `{}`?", *close)
                                : "Give it a value first, here or under [state] in the scene."));
}

StateValue state_value(std::string_view name, const script::Datum& value) {
  if (const auto* truth = value.get_if<bool>()) return *truth;
  if (const auto* whole = value.get_if<std::int64_t>()) return *whole;
  if (value.is<script::BigInteger>())
    throw Error(fmt::format("The state's `{}` cannot be an int of more than 64 bits.", name));
  if (const auto* real = value.get_if<double>(); real != nullptr && std::isfinite(*real))
    return *real;
  const auto* text = value.get_if<std::string>();
  if (text != nullptr && text->size() <= longest_state_text) return *text;
  throw Error(fmt::format(
      "The state's `{}` can only be a finite number, True, False or a short string.", name));
}

/// Most of the work of writing to a polygon is checking that its edges do not cross.
Work work_of_writing(const Body& body, Field field) {
  const auto* polygon = std::get_if<geometry::Polygon>(&body.shape);
  const Work points = polygon != nullptr ? std::ssize(polygon->points) : 0;
  const bool is_direct =
      field <= Field::Y || field == Field::Vx || field == Field::Vy || field == Field::Alive;
  return (is_direct ? 40 : 400) + points * (200 + 10 * points);
}

}  // namespace

Scene SceneHost::release() {
  forget_writes();
  return std::exchange(scene_, {});
}

SceneHost SceneHost::rewound() const {
  SceneHost copy = *this;
  copy.restore();
  return copy;
}

void SceneHost::reset(Scene scene) {
  forget_writes();
  homes_.clear();
  scene_ = std::move(scene);
}

void SceneHost::restore() {
  for (auto& [index, body] : saved_words_) scene_.bodies[index] = std::move(body);
  for (SavedBody& saved : saved_bodies_) {
    Body& body = scene_.bodies[saved.index];
    if (saved.shape) body.shape = *std::move(saved.shape);
    body.velocity = saved.velocity;
    body.alive = saved.alive;
  }
  if (spawned_ > 0) scene_.bodies.resize(scene_.bodies.size() - spawned_);
  if (saved_state_) scene_.state = *std::move(saved_state_);
  forget_writes();
}

void SceneHost::forget_writes() {
  for (const SavedBody& saved : saved_bodies_) saved_at_[saved.index] = 0;
  if (!saved_words_.empty()) saved_words_.clear();
  saved_bodies_.clear();
  saved_state_.reset();
  spawned_ = pixels_copied_ = 0;
}

script::Host::FieldSet SceneHost::place(std::size_t body, Vec2 position) {
  geometry::Shape& shape = scene_.bodies[body].shape;
  const double old_x = std::visit(
      [&]<typename T>(T& form) {
        if constexpr (std::same_as<T, geometry::Polygon> || std::same_as<T, geometry::Segment>) {
          const Vec2 old = geometry::position(shape);
          // From where it first was, so that rounding never builds up to change its outline.
          const geometry::Shape& home = homes_.try_emplace(body, shape).first->second;
          shape = home;
          geometry::move(shape, position - geometry::position(home));
          return old.x;
        } else {
          form.y = position.y;
          return std::exchange(form.x, position.x);
        }
      },
      shape);
  return old_x == position.x ? vertical_fields : ~shapeless_fields;
}

void SceneHost::set_state(const std::string& name, StateValue value) {
  if (!saved_state_) saved_state_ = scene_.state;
  scene_.state.insert_or_assign(name, std::move(value));
}

Body& SceneHost::body_to_write(int object, FieldSet fields) {
  HITBOX_ASSERT(static_cast<std::size_t>(object) < scene_.bodies.size());
  if (std::cmp_less_equal(saved_at_.size(), object)) saved_at_.resize(scene_.bodies.size());
  Body& body = scene_.bodies[object];
  std::uint32_t at = saved_at_[object];
  if (at == 0) {
    saved_bodies_.emplace_back(object, body.velocity, body.alive);
    saved_at_[object] = at = static_cast<std::uint32_t>(saved_bodies_.size());
  }
  SavedBody& saved = saved_bodies_[at - 1];
  saved.changed |= fields;
  if ((fields & ~shapeless_fields) != 0 && !saved.shape) saved.shape = body.shape;
  return body;
}

std::string SceneHost::name(int object) const {
  return object == state_object ? "state" : scene_.bodies[object].name;
}

int SceneHost::field_id(int object, std::string_view name) {
  if (const auto field = field_named(name); field && object != state_object)
    return static_cast<int>(*field);
  other_names_.emplace_back(name);
  return steady_fields + static_cast<int>(other_names_.size() - 1);
}

std::string_view SceneHost::field_name(int field) const {
  return other_names_[field - steady_fields];
}

std::optional<int> SceneHost::field_of_getter(int object, std::string_view method) const {
  if (object == state_object) return std::nullopt;
  constexpr std::string_view prefix = "get_";
  const std::string name = script::syntax::snake_case(method);
  const auto field =
      name.starts_with(prefix) ? field_named(name.substr(prefix.size())) : std::nullopt;
  return field ? std::optional(static_cast<int>(*field)) : std::nullopt;
}

double SceneHost::number(int object, int field) const {
  return number_of(scene_.bodies[object], static_cast<Field>(field));
}

script::Datum SceneHost::get(int object, int field) const {
  if (object == state_object) return read_state(scene_.state, field_name(field));
  const Body& body = scene_.bodies[object];
  if (field >= steady_fields && field_of_getter(object, field_name(field))) {
    throw Error(
        fmt::format("`{0}` is a method. Put brackets after it: `{0}()`.", field_name(field)));
  }
  if (field >= steady_fields) fail_no_field(body, field_name(field));
  if (static_cast<Field>(field) == Field::Rect) return script::Datum::host(object);
  return read_field(body, static_cast<Field>(field));
}

script::Host::Written SceneHost::set(int object, int field, const script::Datum& value) {
  if (object == state_object) {
    const std::string name(field_name(field));
    if (scene_.state.size() >= most_state_entries && !scene_.state.contains(name)) {
      throw Error(fmt::format("The state can hold at most {} values.", most_state_entries));
    }
    set_state(name, state_value(name, value));
    return {80};
  }
  if (field >= steady_fields) fail_no_field(scene_.bodies[object], field_name(field));
  const auto written = static_cast<Field>(field);
  const FieldSet changed =
      (set_of({written}) & shapeless_fields) != 0 ? set_of({written}) : all_fields;
  Body& body = body_to_write(object, changed);
  if (written >= Field::Group) saved_words_.try_emplace(object, body);
  write_field(body, written, value);
  return {work_of_writing(body, written), changed};
}

script::Datum SceneHost::call(int object, std::string_view method, const script::Data& arguments) {
  if (object != state_object && method == "spawn") return spawn(scene_.bodies[object], arguments);
  if (field_named(method) || (object == state_object && scene_.state.contains(method))) {
    throw Error(
        fmt::format("`{}` is a field, not a method. Remove the brackets after it.", method));
  }
  const bool removes = method == "kill" || method.starts_with("remove") || method == "destroy";
  throw Error(fmt::format("`{}` has no method `{}`. {}", name(object), method,
                          removes ? "To take it out of play, set its `alive` to False."
                                  : "Work with its fields, such as `left` and `right`."));
}

/// Finding a free name for a new body goes through them all.
Work SceneHost::work_of_call() const { return 1'000 + 200 * std::ssize(scene_.bodies); }

script::Datum SceneHost::spawn(const Body& model, const script::Data& arguments) {
  const auto* group = arguments.size() == 1 ? arguments[0].get_if<std::string>() : nullptr;
  if (group == nullptr) throw Error("spawn() takes the name of the group for the new body.");
  if (scene_.bodies.size() >= max_bodies) throw Error("A scene can hold at most 10,000 bodies.");
  Body body = model;
  write_field(body, Field::Group, arguments[0]);
  body.name = scene_.free_name(model.name);
  body.alive = true;
  scene_.bodies.push_back(std::move(body));
  ++spawned_;
  return script::Datum::host(scene_.bodies.size() - 1);
}

int SceneHost::grid_field() const { return static_cast<int>(Field::Pixels); }

script::Host::GridSize SceneHost::grid_size(int object) const {
  const auto* sprite = std::get_if<geometry::Sprite>(&scene_.bodies[object].shape);
  if (sprite == nullptr) fail_no_field(scene_.bodies[object], "pixels");
  return {sprite->pixels.rows(), sprite->pixels.columns()};
}

bool SceneHost::pixel(int object, int row, int column) const {
  return std::get<geometry::Sprite>(scene_.bodies[object].shape).pixels.lit(column, row);
}

void SceneHost::set_pixel(int object, int row, int column, bool lit) {
  Body& body = body_to_write(object, set_of({Field::Pixels}));
  geometry::Pixels& pixels = std::get<geometry::Sprite>(body.shape).pixels;
  if (!std::exchange(saved_bodies_[saved_at_[object] - 1].owns_pixels, true)) {
    pixels_copied_ += pixels.cells().size();
  }
  if (constexpr std::size_t most = script::Limits{}.memory; pixels_copied_ > most) {
    throw script::LimitError(
        fmt::format("The sprites that this code changes need more than the limit of {} MB of "
                    "memory. Change fewer, or make them smaller.",
                    most / megabyte));
  }
  pixels.set(column, row, lit);
}

}  // namespace hitbox::scene
