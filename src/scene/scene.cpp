#include "scene/scene.hpp"

#include <set>

namespace hitbox::scene {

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
