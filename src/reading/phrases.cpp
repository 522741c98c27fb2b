#include "reading/phrases.hpp"

#include <cmath>

#include "reading/scope.hpp"

namespace hitbox::reading {
namespace {

using views::Language;

std::string_view nothing_text(Language language) {
  constexpr std::array by_language{"nothing", "None", "null", "null", "nullopt"};
  return by_language[std::to_underlying(language)];
}

std::string with_true_minus(const std::string& digits) {
  return digits.starts_with('-') ? "−" + digits.substr(1) : digits;
}

std::string shortened(const std::string& digits) {
  constexpr std::size_t kept = 20;
  if (digits.size() <= 2 * kept) return digits;
  return digits.substr(0, kept) + "…" + digits.substr(digits.size() - kept);
}

void gather_numbers(std::span<const script::Datum> values, std::vector<double>& numbers) {
  for (const script::Datum& value : values) {
    if (const auto number = value.number()) numbers.push_back(*number);
    if (const auto* many = value.get_if<script::Collection>()) gather_numbers(many->items, numbers);
  }
}

}  // namespace

std::string place_text(Vec2 place) {
  return fmt::format("({}, {})", number_text(place.x), number_text(place.y));
}

std::string body_phrase(const scene::Body& body, InSentence place) {
  if (body.name.size() <= 2 || body.name.find_first_of("0123456789_") != std::string::npos)
    return body.name;
  return place == InSentence::Opening ? say("The {body}", "body"_a = body.name)
                                      : say("the {body}", "body"_a = body.name);
}

std::string coordinate_phrase(const Coordinate& coordinate, const scene::Scene& scene,
                              InSentence place) {
  if (field_of(coordinate, scene).empty()) return {};
  const scene::Body& body = scene.bodies[*coordinate.body];
  const auto by_axis = [&](std::string_view x, std::string_view y) {
    return say(fmt::runtime(coordinate.axis == Axis::X ? x : y),
               "body"_a = body_phrase(body, place));
  };
  if (std::holds_alternative<geometry::Point>(body.shape))
    return by_axis("{body}'s x", "{body}'s y");
  if (coordinate.share == 0) return by_axis("{body}'s left edge", "{body}'s top edge");
  if (coordinate.share == 1) return by_axis("{body}'s right edge", "{body}'s bottom edge");
  return by_axis("{body}'s centre x", "{body}'s centre y");
}

std::string size_phrase(const script::Collection& collection) {
  const int each = collection.kind == script::Collection::Kind::Dict ? 2 : 1;
  return counted(std::ssize(collection.items) / each + static_cast<long long>(collection.omitted),
                 "item");
}

bool is_bulky(const script::Datum& value) {
  const script::Data* items = value.items();
  if (items == nullptr || items->size() < 3) return false;
  const script::Data* inner = items->front().items();
  return inner != nullptr && !inner->empty() &&
         (inner->front().number() || is_bulky(items->front()));
}

std::string value_text(const script::Datum& value, const scene::Scene& scene, Language language,
                       int decimals) {
  const auto spelling = [&](const script::Datum& part) -> std::optional<std::string> {
    if (const auto* none = part.get_if<script::None>())
      return std::string(none->is_undefined ? "undefined" : nothing_text(language));
    if (part.is<bool>() && language != Language::Python) return part.truthy() ? "true" : "false";
    if (const auto* whole = part.get_if<std::int64_t>())
      return with_true_minus(std::to_string(*whole));
    if (const auto* big = part.get_if<script::BigInteger>())
      return with_true_minus(shortened(big->text));
    if (language == Language::JavaScript && !std::isfinite(part.number().value_or(0)))
      return with_true_minus(script::javascript_number(*part.number()));
    if (const auto* number = part.get_if<double>()) return number_text(*number, decimals);
    if (const auto* text = part.get_if<std::string>()) return fmt::format("{:.60?}", *text);
    if (const auto* record = part.get_if<script::Record>()) return record->type;
    if (const auto body = body_in(part, scene)) return scene.bodies[*body].name;
    return part.is<script::HostObject>() ? std::optional("a new body") : std::nullopt;
  };
  return script::printed(value, {.spelling = spelling, .brief_length = 48});
}

int decimals_among(std::span<const script::Datum> values) {
  std::vector<double> numbers;
  gather_numbers(values, numbers);
  return decimals_to_compare(std::move(numbers));
}

}  // namespace hitbox::reading
