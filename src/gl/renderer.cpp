#include "gl/renderer.hpp"

#include "gl/canvas.hpp"

namespace hitbox::gl {

Renderer::Renderer() : canvas_(std::make_unique<Canvas>()) {}
Renderer::~Renderer() = default;

void Renderer::draw(const figure::Figure& figure, const Placement& placement) {
  canvas_->draw(figure, placement);
}

}  // namespace hitbox::gl
