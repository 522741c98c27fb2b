#include "cli/json.hpp"

#include <set>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/overloaded.hpp"
#include "scene/code/call.hpp"

namespace hitbox::cli {
namespace {

Json number_json(double number) { return datum_json(script::Datum::whole_or_float(number), {}); }

Json collection_json(const script::Collection& collection, const scene::Scene& scene) {
  const script::Data& items = collection.items;
  if (collection.kind != script::Collection::Kind::Dict) {
    Json list = Json::array();
    for (const script::Datum& item : items) list.push_back(datum_json(item, scene));
    return list;
  }
  // `operator[]` would search all the keys so far. Two may print alike, as 1 and "1" do.
  Json::object_t object;
  object.reserve(items.size() / 2);
  std::set<std::string> keys;
  for (std::size_t i = 0; i + 1 < items.size(); i += 2) {
    const auto* text = items[i].get_if<std::string>();
    std::string key = text != nullptr ? *text : scene::repr(items[i], scene);
    if (keys.insert(key).second)
      object.emplace_back(std::move(key), datum_json(items[i + 1], scene));
  }
  return object;
}

}  // namespace

Json body_json(const scene::Body& body) {
  Json fields = Json::object();
  const auto* polygon = std::get_if<geometry::Polygon>(&body.shape);
  if (polygon != nullptr) {
    for (const Vec2 at : polygon->points) {
      fields["points"].push_back({number_json(at.x), number_json(at.y)});
    }
  }
  for (const std::string_view field : number_fields(body)) {
    if (polygon != nullptr && (field == "x" || field == "y")) continue;
    fields[field] = number_json(*read_number(body, field));
  }
  if (const auto* sprite = std::get_if<geometry::Sprite>(&body.shape)) {
    fields["pixels"] = sprite->pixels.text();
  }
  fields["alive"] = body.alive;
  if (!body.group.empty()) fields["group"] = body.group;
  if (!body.look.empty()) fields["look"] = body.look;
  if (!body.color.empty()) fields["color"] = body.color;
  return fields;
}

Json datum_json(const script::Datum& datum, const scene::Scene& scene) {
  return match(
      datum.form, [](script::None) { return Json(); },
      [&](script::HostObject) { return Json(scene::repr(datum, scene)); },
      [&](const script::Collection& collection) { return collection_json(collection, scene); },
      [&](const script::Record&) { return Json(scene::repr(datum, scene)); },
      [](const script::Opaque& opaque) { return Json(opaque.text); },
      [&](const script::BigInteger&) { return Json(*datum.number()); },
      [](const auto& plain) { return Json(plain); });
}

Json bodies_json(const scene::Scene& scene) {
  Json::object_t bodies;
  // Names are unique, so there is no need to search for each, as `operator[]` would.
  bodies.reserve(scene.bodies.size());
  for (const scene::Body& body : scene.bodies) bodies.emplace_back(body.name, body_json(body));
  return bodies;
}

std::string json_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void print_json(const Json& json) { fmt::println("{}", json_text(json)); }

void print_json_opening(const Json& object, const scene::Scene& scene) {
  std::string opening = json_text(object);
  opening.pop_back();
  fmt::print(R"({},"bodies":{{)", opening);
  for (const scene::Body& body : scene.bodies) {
    fmt::print("{}{}:{}", &body == scene.bodies.data() ? "" : ",", json_text(body.name),
               json_text(body_json(body)));
  }
  fmt::print("}}");
}

}  // namespace hitbox::cli
