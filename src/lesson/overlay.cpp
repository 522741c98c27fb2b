#include "lesson/overlay.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "base/words.hpp"

namespace hitbox::lesson {
namespace {

struct OverlayForm {
  std::string name;
  OverlayKind kind;
  std::vector<std::string> required;
  std::vector<std::string> optional;
};

const std::vector<OverlayForm>& overlay_forms() {
  using enum OverlayKind;
  static const std::vector<OverlayForm> forms{
      {"shadows", Shadows},
      {"shared", Shared},
      {"spans", Spans},
      {"side", Side},
      {"velocity", Velocity},
      {"came-from", CameFrom},
      {"heading", Heading},
      {"grown", Grown},
      {"centers", Centers},
      {"cells", Cells},
      {"count", Count, {}, {"calls"}},
      {"plot", Plot, {}, {"calls"}},
      {"pairs", Pairs},
      {"point", Point, {"x", "y"}},
      {"line", Line, {"x", "y", "x2", "y2"}},
      {"distance", Distance, {"x", "y", "x2", "y2"}},
      {"circle", Circle, {"x", "y", "r"}},
      {"box", Box, {"left", "top", "right", "bottom"}},
      {"polygons", Polygons, {"of"}},
      {"ray", Ray, {"x", "y"}},
      {"marks", Marks, {"x", "y"}},
      {"axis", Axis, {"x", "y", "a_min", "a_max", "b_min", "b_max"}},
      {"time", Time, {"t"}},
      {"grid", Grid, {"size"}, {"column", "row"}},
  };
  return forms;
}

const OverlayForm& overlay_form(std::string_view name, const Place& place) {
  std::vector<std::string> names;
  for (const OverlayForm& form : overlay_forms()) {
    if (form.name == name) return form;
    names.push_back(form.name);
  }
  throw Error(place,
              fmt::format("there is no overlay called '{}'; use {}", name, listed(names, "or")));
}

}  // namespace

Overlay make_overlay(std::string_view kind, Overlay::Bindings keys, const Place& place) {
  const OverlayForm& form = overlay_form(kind, place);
  Overlay overlay{.kind = form.kind};
  if (auto label = keys.extract("label")) overlay.label = std::move(label.mapped());
  for (const std::string& key : form.required) {
    if (keys.contains(key)) continue;
    throw Error(place, fmt::format("the overlay '{}' needs {}; add {} = \"a variable's name\"",
                                   kind, listed(form.required), key));
  }
  for (const auto& [key, value] : keys) {
    if (std::ranges::contains(form.required, key) || std::ranges::contains(form.optional, key)) {
      continue;
    }
    throw Error(place, fmt::format("the overlay '{}' has no key '{}'; remove it", kind, key));
  }
  overlay.bindings = std::move(keys);
  return overlay;
}

bool has_overlay(std::span<const Overlay> overlays, OverlayKind kind) {
  return std::ranges::contains(overlays, kind, &Overlay::kind);
}

}  // namespace hitbox::lesson
