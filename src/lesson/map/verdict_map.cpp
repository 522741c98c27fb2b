#include "lesson/map/verdict_map.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "lesson/map/position_judge.hpp"

namespace hitbox::lesson {
namespace {

constexpr int most_map_cells_a_side = 2048;
/// For a whole map, a few seconds. Past it, the cells stay as coarse as they are.
constexpr script::Work map_work_limit = 4 * script::Limits{}.work;
/// Positions are multiples of this, so that rounding never sets code and geometry at odds.
constexpr double position_grain = 1.0 / 256;

/// A map's cells along one axis.
struct MapAxis {
  double start = 0;
  double length = 0;
  int count = 0;

  /// Cells of a whole size, each centred on a place where a sprite of this size can be centred.
  MapAxis on_whole_pixels(double sprite_size) const {
    const double cell = std::max(1.0, std::ceil(length / count));
    const double shift = (sprite_size - cell) / 2;
    const double first = std::floor(start - shift) + shift;
    const int cells = static_cast<int>(std::ceil((start + length - first) / cell));
    return {first, cells * cell, cells};
  }

  /// For each cell, the position of a body whose centre is `offset` from its position.
  std::vector<double> positions(double offset) const {
    std::vector<double> found(count);
    for (int cell = 0; cell < count; ++cell) {
      const double exact = start + (cell + 0.5) * length / count - offset;
      found[cell] = std::round(exact / position_grain) * position_grain;
    }
    return found;
  }
};

std::vector<std::string> imported_texts(const Setup& setup) {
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

/// Each pass judges every `stride`th cell that no earlier pass has, and copies it over the square
/// of cells that it stands for.
struct VerdictMap::Survey {
  Survey(Setup given_setup, MapRequest given_request)
      : setup(std::move(given_setup)), request(given_request), imports(imported_texts(setup)) {
    try {
      judge.emplace(setup, request.body);
    } catch (const Error& fault) {
      error = fault;
    }
    lay_out();
  }

  void lay_out() {
    MapAxis across{request.area.x, request.area.w,
                   std::clamp(request.columns, 1, most_map_cells_a_side)};
    MapAxis down{request.area.y, request.area.h,
                 std::clamp(request.rows, 1, most_map_cells_a_side)};
    const geometry::Shape shape =
        judge ? setup.scene.bodies[judge->body()].shape : geometry::Shape();
    const Rect box = geometry::bounds(shape);
    if (std::holds_alternative<geometry::Sprite>(shape)) {
      across = across.on_whole_pixels(box.w);
      down = down.on_whole_pixels(box.h);
    }
    const Vec2 offset = box.center() - geometry::position(shape);
    area = {across.start, down.start, across.length, down.length};
    xs = across.positions(offset.x);
    ys = down.positions(offset.y);
    cells.resize(xs.size() * ys.size());
    stride = judge && !cells.empty() ? std::bit_ceil(std::max(xs.size(), ys.size())) : 0;
  }

  void advance(script::Work budget) {
    const script::Work given = budget;
    while (stride > 0 && budget > 0) {
      if (!std::exchange(is_judging, true)) judge->start({xs[column], ys[row]});
      const std::optional<MapCell> cell = judge->advance(budget);
      if (!cell) break;
      is_judging = false;
      fill(*cell);
      move_on();
    }
    work += given - budget;
    if (stride > 0 && work > map_work_limit) {
      is_coarse = true;
      stride = 0;
    }
  }

  void fill(MapCell cell) {
    const std::size_t width = std::min(stride, xs.size() - column);
    for (std::size_t y = row; y < std::min(row + stride, ys.size()); ++y) {
      std::fill_n(&cells[y * xs.size() + column], width, cell);
    }
  }

  void move_on() {
    do {
      column += stride;
      if (column < xs.size()) continue;
      column = 0;
      row += stride;
      if (row < ys.size()) continue;
      row = 0;
      stride /= 2;
    } while (stride > 0 && ((column | row) & stride) == 0);
  }

  Setup setup;
  MapRequest request;
  std::vector<std::string> imports;
  std::optional<PositionJudge> judge;
  std::optional<Error> error;
  bool is_coarse = false;

  Rect area;
  std::vector<double> xs;
  std::vector<double> ys;
  std::vector<MapCell> cells;

  std::size_t stride = 0;  ///< 0 once it has ended.
  std::size_t column = 0;
  std::size_t row = 0;
  bool is_judging = false;
  script::Work work = 0;
};

VerdictMap::VerdictMap(Setup setup, MapRequest request)
    : survey_(std::make_unique<Survey>(std::move(setup), request)) {}

VerdictMap::VerdictMap(VerdictMap&&) noexcept = default;
VerdictMap& VerdictMap::operator=(VerdictMap&&) noexcept = default;
VerdictMap::~VerdictMap() = default;

bool VerdictMap::suits(const Setup& setup, const MapRequest& request) const {
  const Setup& own = survey_->setup;
  const std::vector<scene::Body>& bodies = setup.scene.bodies;
  if (request != survey_->request || setup.lesson != own.lesson || setup.rule_id != own.rule_id ||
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
  return imported_texts(setup) == survey_->imports;
}

bool VerdictMap::advance(script::Work budget) {
  try {
    survey_->advance(budget);
  } catch (const Error& error) {
    survey_->error = error;
    survey_->stride = 0;
  }
  return finished();
}

void VerdictMap::finish() {
  while (!advance(map_work_limit / 100)) {
  }
}

bool VerdictMap::finished() const { return survey_->stride == 0; }

const Rect& VerdictMap::area() const { return survey_->area; }

int VerdictMap::columns() const { return static_cast<int>(survey_->xs.size()); }

int VerdictMap::rows() const { return static_cast<int>(survey_->ys.size()); }

std::span<const MapCell> VerdictMap::cells() const { return survey_->cells; }

std::size_t VerdictMap::body() const { return survey_->judge ? survey_->judge->body() : 0; }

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

const std::optional<Error>& VerdictMap::error() const { return survey_->error; }

bool VerdictMap::is_coarse() const { return survey_->is_coarse; }

}  // namespace hitbox::lesson
