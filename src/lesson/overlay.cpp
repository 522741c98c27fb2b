#include "lesson/overlay.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "base/words.hpp"

namespace hitbox::lesson {

std::span<const OverlayForm> overlay_forms() {
#define HITBOX_FORM(draw, its_name, its_layer, ...) \
  {.name = its_name, .layer = OverlayLayer::its_layer, __VA_ARGS__},
  static const std::vector<OverlayForm> forms{HITBOX_OVERLAYS(HITBOX_FORM)};
  return forms;
}

std::vector<std::string> names_in(std::string_view binding) {
  std::vector<std::string> names;
  for (const auto name : std::views::split(binding, ','))
    names.emplace_back(trimmed(std::string_view(name)));
  return names;
}

Overlay make_overlay(std::string_view kind, Overlay::Bindings keys, const Place& place) {
  const auto form = std::ranges::find(overlay_forms(), kind, &OverlayForm::name);
  if (form == overlay_forms().end()) {
    throw Error(place, fmt::format("there is no overlay called '{}'; use {}", kind,
                                   listed(as_words(overlay_forms(), &OverlayForm::name), "or")));
  }
  auto label = keys.extract("label");
  for (const std::string& key : form->keys) {
    if (keys.contains(key)) continue;
    throw Error(place, fmt::format("the overlay '{}' needs {}; add {} = \"a variable's name\"",
                                   kind, listed(form->keys), key));
  }
  for (const auto& [key, value] : keys) {
    if (!std::ranges::contains(form->keys, key) && !std::ranges::contains(form->optional_keys, key))
      throw Error(place, fmt::format("the overlay '{}' has no key '{}'; remove it", kind, key));
  }
  return {&*form, std::move(keys), label ? std::move(label.mapped()) : ""};
}

}  // namespace hitbox::lesson
