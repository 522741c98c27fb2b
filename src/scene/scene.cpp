#include "scene/scene.hpp"

#include <algorithm>
#include <set>

namespace hitbox::scene {

std::optional<std::size_t> Scene::index_of(std::string_view name) const {
  const auto found = std::ranges::find(bodies, name, &Body::name);
  if (found == bodies.end()) return std::nullopt;
  return found - bodies.begin();
}

const Body* Scene::find(std::string_view name) const {
  const auto index = index_of(name);
  return index ? &bodies[*index] : nullptr;
}

Body* Scene::find(std::string_view name) {
  const auto index = index_of(name);
  return index ? &bodies[*index] : nullptr;
}

std::vector<std::size_t> Scene::group(std::string_view name) const {
  std::vector<std::size_t> members;
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    if (bodies[i].group == name) members.push_back(i);
  }
  return members;
}

std::string Scene::free_name(std::string_view wanted) const {
  std::set<std::string_view> taken;
  for (const Body& body : bodies) taken.insert(body.name);
  const std::string stem(wanted.substr(0, wanted.find_last_not_of("0123456789") + 1));
  std::string name(wanted);
  for (int number = 2; taken.contains(name); ++number) name = stem + std::to_string(number);
  return name;
}

}  // namespace hitbox::scene
