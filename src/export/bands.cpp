#include "export/bands.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>
#include <vector>

#include "export/painter.hpp"

namespace hitbox::exports {
namespace {

Rect band_area(const figure::Figure& figure, int index) {
  const int top = index * band_height;
  return {0, 1.0 * top, 1.0 * pixel_width(figure),
          1.0 * std::min(band_height, pixel_height(figure) - top)};
}

auto items_in(const figure::VisibleItems& items, const Rect& area) {
  return items | std::views::filter(
                     [area](const figure::Shown& shown) { return shown.area.overlaps(area); });
}

}  // namespace

int pixel_width(const figure::Figure& figure) {
  return std::max(1, static_cast<int>(std::lround(figure.size.x)));
}

int pixel_height(const figure::Figure& figure) {
  return std::max(1, static_cast<int>(std::lround(figure.size.y)));
}

Job<Done> BandPainter::paint(figure::Figure figure, std::function<void(const Band&)> take) {
  auto page = std::make_unique<Page>(std::move(figure));
  const bool same_paper = last_ && last_->figure.size == page->figure.size &&
                          last_->figure.background == page->figure.background;
  const Work cost = band_cost(pixel_width(page->figure));
  co_await in_parallel(threads_, band_count(pixel_height(page->figure)), cost, [&](int index) {
    const Rect area = band_area(page->figure, index);
    auto items = items_in(page->items, area);
    if (same_paper && std::ranges::equal(items, items_in(last_->items, area))) return;

    const auto width = static_cast<int>(area.w);
    const auto height = static_cast<int>(area.h);
    const std::size_t count = static_cast<std::size_t>(width) * height;
    std::vector<std::uint32_t> pixels(count);
    const Surface surface(
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.data()),
                                            CAIRO_FORMAT_ARGB32, width, height, width * 4),
        cairo_surface_destroy);
    Painter painter(surface.get(), area);
    painter.draw_background(page->figure.background);
    for (const figure::Shown& shown : items) painter.draw(shown);
    painter.check();
    cairo_surface_flush(surface.get());
    take({index, width, height, pixels});
  });
  last_ = std::move(page);
  co_return {};
}

}  // namespace hitbox::exports
