#include "judge/map/verdict_map.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "judge/map/map_filler.hpp"
#include "judge/map/thin_faults.hpp"

namespace hitbox::judge {
namespace {

std::vector<std::string> imported_texts(const lesson::Setup& setup) {
  std::vector<std::string> texts;
  try {
    const script::Program program = setup.program();
    for (const auto& module : program.modules().subspan(1)) texts.push_back(module.source);
  } catch (const Error& error) {
    texts.emplace_back(error.what());
  }
  return texts;
}

bool same_but_for_position(scene::Body a, scene::Body b) {
  geometry::move(a.shape, -geometry::position(a.shape));
  geometry::move(b.shape, -geometry::position(b.shape));
  return a == b;
}

}  // namespace

std::string_view label_of(MapAnswer answer) {
  constexpr std::array labels{"not known", "miss", "hit",    "hits several", "left",
                              "right",     "top",  "bottom", "other",        "error"};
  return labels.at(std::to_underlying(answer));
}

VerdictMap::VerdictMap(lesson::Setup setup, MapRequest request)
    : setup_(std::move(setup)),
      request_(request),
      imports_(imported_texts(setup_)),
      filler_(std::make_unique<MapFiller>(setup_, request)) {}

VerdictMap::VerdictMap(VerdictMap&&) noexcept = default;
VerdictMap& VerdictMap::operator=(VerdictMap&&) noexcept = default;
VerdictMap::~VerdictMap() = default;

bool VerdictMap::suits(const lesson::Setup& setup, const MapRequest& request) const {
  const lesson::Setup& own = setup_;
  const std::vector<scene::Body>& bodies = setup.scene.bodies;
  if (request != request_ || setup.lesson != own.lesson || setup.rule_id != own.rule_id ||
      setup.function() != own.function() || setup.code().text != own.code().text ||
      setup.scene.state != own.scene.state || bodies.size() != own.scene.bodies.size()) {
    return false;
  }
  for (std::size_t index = 0; index < bodies.size(); ++index) {
    const scene::Body& known = own.scene.bodies[index];
    if (bodies[index] != known &&
        (index != body() || !same_but_for_position(bodies[index], known))) {
      return false;
    }
  }
  return imported_texts(setup) == imports_;
}

bool VerdictMap::advance(Work budget) {
  if (finished()) return true;
  filler_->advance(budget);
  if (finished()) faults_ = faults_among(cells(), filler_->sampling());
  return finished();
}

Job<Done> VerdictMap::complete(platform::Threads threads) {
  co_await filler_->complete(setup_, std::move(threads));
  faults_ = faults_among(cells(), filler_->sampling());
  co_return {};
}

bool VerdictMap::finished() const { return filler_->finished(); }

const Rect& VerdictMap::area() const { return filler_->sampling().area; }

Vec2 VerdictMap::center_at(int column, int row) const {
  return filler_->sampling().center_at(column, row);
}

int VerdictMap::columns() const { return filler_->columns(); }

int VerdictMap::rows() const { return filler_->rows(); }

std::span<const MapCell> VerdictMap::cells() const { return filler_->cells(); }

std::size_t VerdictMap::body() const { return filler_->body(); }

std::vector<MapAnswer> VerdictMap::answers() const {
  unsigned seen = 0;
  for (const MapCell cell : cells()) seen |= 1U << std::to_underlying(cell.answer);
  std::vector<MapAnswer> found;
  for (seen &= ~1U; seen != 0; seen &= seen - 1) {
    found.push_back(static_cast<MapAnswer>(std::countr_zero(seen)));
  }
  return found;
}

bool VerdictMap::any_differs() const { return std::ranges::any_of(cells(), &MapCell::differs); }

const std::optional<Error>& VerdictMap::error() const { return filler_->error(); }

bool VerdictMap::is_coarse() const { return filler_->is_coarse(); }

}  // namespace hitbox::judge
