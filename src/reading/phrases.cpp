#include "reading/phrases.hpp"

#include "base/overloaded.hpp"
#include "reading/scope.hpp"

namespace hitbox::reading {
namespace {

using views::Language;

std::string_view nothing_text(Language language) {
  switch (language) {
    case Language::Pseudocode: return "nothing";
    case Language::Python: return "None";
    case Language::JavaScript: return "null";
    case Language::Cpp: return "nullopt";
  }
  return {};
}

std::string collection_text(const script::Collection& collection, const scene::Scene& scene,
                            Language language, int decimals) {
  using Kind = script::Collection::Kind;
  constexpr std::size_t enough_characters = 48;
  const std::size_t stride = collection.kind == Kind::Dict ? 2 : 1;
  std::string text;
  std::size_t shown = 0;
  for (; shown + stride <= collection.items.size() && text.size() < enough_characters;
       shown += stride) {
    if (shown > 0) text += ", ";
    text += value_text(collection.items[shown], scene, language, decimals);
    if (stride == 2)
      text += ": " + value_text(collection.items[shown + 1], scene, language, decimals);
  }
  if (shown < collection.items.size() || collection.omitted > 0) text += shown > 0 ? ", …" : "…";
  if (collection.kind == Kind::List) return "[" + text + "]";
  return collection.kind == Kind::Tuple ? "(" + text + ")" : "{" + text + "}";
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

std::string value_text(const script::Datum& value, const scene::Scene& scene, Language language,
                       int decimals) {
  return std::visit(
      Overloaded{
          [&](script::None) { return std::string(nothing_text(language)); },
          [&](bool holds) -> std::string {
            if (language == Language::Python) return holds ? "True" : "False";
            return holds ? "true" : "false";
          },
          [](std::int64_t whole) { return with_true_minus(std::to_string(whole)); },
          [](const script::BigInteger& whole) { return with_true_minus(shortened(whole.text)); },
          [&](double number) { return number_text(number, decimals); },
          [](const std::string& text) { return fmt::format("{:.60?}", text); },
          [&](script::HostObject) {
            const auto body = body_in(value, scene);
            return body ? scene.bodies[*body].name : std::string("a new body");
          },
          [&](const script::Collection& items) {
            return collection_text(items, scene, language, decimals);
          },
          [](const script::Record& record) { return record.type; },
          [](const script::Opaque& opaque) { return opaque.text; },
      },
      value.form);
}

int decimals_among(std::span<const script::Datum> values) {
  std::vector<double> numbers;
  gather_numbers(values, numbers);
  return decimals_to_compare(std::move(numbers));
}

std::string_view operator_text(script::syntax::CompareOperator op, Language language) {
  if (language == Language::Pseudocode) {
    switch (op) {
      using enum script::syntax::CompareOperator;
      case LessEqual: return "≤";
      case GreaterEqual: return "≥";
      case Equal: return "=";
      case NotEqual: return "≠";
      default: break;
    }
  }
  return script::syntax::spelling(op);
}

}  // namespace hitbox::reading
