#include "game/frame.hpp"

#include <algorithm>
#include <utility>

#include "base/items.hpp"

namespace hitbox::game {
namespace {

std::size_t bytes_of(const scene::Body& body, const scene::Body* earlier) {
  const auto* polygon = std::get_if<geometry::Polygon>(&body.shape);
  if (polygon != nullptr) return sizeof(body) + polygon->points.size() * sizeof(Vec2);
  const auto* sprite = std::get_if<geometry::Sprite>(&body.shape);
  const auto* was = earlier != nullptr ? std::get_if<geometry::Sprite>(&earlier->shape) : nullptr;
  const bool owns_pixels = sprite != nullptr && (was == nullptr || was->pixels != sprite->pixels);
  return sizeof(body) + (owns_pixels ? sprite->pixels.cells().size() : 0);
}

bool repeats(const Collision& collision, const Frame& earlier) {
  return std::ranges::any_of(earlier.findings.collisions, [&](const Collision& other) {
    return other.rule == collision.rule && other.wrong == collision.wrong &&
           other.answer == collision.answer &&
           (other.bodies == collision.bodies || other.area.overlaps(collision.area));
  });
}

}  // namespace

scene::Scene Frame::scene() const {
  return {transformed(bodies, [](const auto& body) { return *body; }), state};
}

const std::shared_ptr<const scene::Body>* Frame::find(std::string_view name,
                                                      std::size_t near) const {
  for (std::size_t step = 0; step < bodies.size(); ++step) {
    const auto& body = bodies[(near + step) % bodies.size()];
    if (body->name == name) return &body;
  }
  return nullptr;
}

FramePointer make_frame(std::size_t number, scene::Scene scene, Findings findings,
                        const Frame* earlier) {
  constexpr std::size_t bytes_per_entry = 128;
  Frame frame{number, {}, std::move(scene.state), std::move(findings)};
  frame.bytes = sizeof(Frame) + frame.state.size() * bytes_per_entry +
                scene.bodies.size() * sizeof(FramePointer);
  frame.bodies.reserve(scene.bodies.size());
  std::size_t next = 0;  // Bodies keep their order, though some may have gone.
  for (scene::Body& body : scene.bodies) {
    const auto* was = earlier != nullptr ? earlier->find(body.name, next) : nullptr;
    if (was != nullptr) next = was - earlier->bodies.data() + 1;
    if (was != nullptr && **was == body) {
      frame.bodies.push_back(*was);
      continue;
    }
    frame.bytes += bytes_of(body, was != nullptr ? was->get() : nullptr);
    frame.bodies.push_back(std::make_shared<const scene::Body>(std::move(body)));
  }
  for (Collision& collision : frame.findings.collisions) {
    collision.fresh = earlier == nullptr || !repeats(collision, *earlier);
    frame.bytes += sizeof(Collision) + collision.scene.bodies.capacity() * sizeof(scene::Body);
  }
  return std::make_shared<const Frame>(std::move(frame));
}

}  // namespace hitbox::game
