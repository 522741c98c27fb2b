#include "script/datum.hpp"

#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "script/runtime/comparison.hpp"
#include "script/runtime/conversion.hpp"

namespace hitbox::script {

Datum Datum::list(Data items) { return {Collection{Collection::Kind::List, std::move(items)}}; }

Datum Datum::tuple(Data items) { return {Collection{Collection::Kind::Tuple, std::move(items)}}; }

Datum Datum::whole_or_float(double number) {
  return immediate_datum(script::whole_or_float(number));
}

std::optional<double> Datum::number() const {
  if (const auto* whole = get_if<std::int64_t>()) return static_cast<double>(*whole);
  if (const auto* real = get_if<double>()) return *real;
  if (const auto* big = get_if<BigInteger>())
    return parse_number<double>(big->text).value_or(big->text.starts_with('-') ? -HUGE_VAL
                                                                               : HUGE_VAL);
  return std::nullopt;
}

const Data* Datum::items() const {
  const auto* collection = get_if<Collection>();
  if (collection == nullptr || collection->kind == Collection::Kind::Dict) return nullptr;
  return &collection->items;
}

bool Datum::truthy() const {
  if (const auto* text = get_if<std::string>()) return !text->empty();
  if (const auto* many = get_if<Collection>()) return !many->items.empty() || many->omitted > 0;
  return script::truthy(immediate_value(*this));
}

bool operator==(const Collection& a, const Collection& b) {
  if (a.kind != b.kind || a.items.size() != b.items.size() || a.omitted != b.omitted) return false;
  if (a.items == b.items) return true;
  if (a.kind == Collection::Kind::Set) return std::ranges::is_permutation(a.items, b.items);
  if (a.kind != Collection::Kind::Dict) return false;
  for (std::size_t key = 0; key < a.items.size(); key += 2) {
    std::size_t other = 0;
    while (other < b.items.size() && b.items[other] != a.items[key]) other += 2;
    if (other == b.items.size() || b.items[other + 1] != a.items[key + 1]) return false;
  }
  return true;
}

bool operator==(const Record& a, const Record& b) = default;

bool operator==(const Datum& a, const Datum& b) {
  if (a.form.index() == b.form.index()) return a.form == b.form;
  if (a.is<BigInteger>() || b.is<BigInteger>()) return a.number() == b.number();
  const Value left = immediate_value(a);
  const Value right = immediate_value(b);
  return left.is_number() && right.is_number() && order_small_numbers(left, right) == 0;
}

const Datum* find(const NamedData& data, std::string_view name) {
  const auto found = std::ranges::find(data, name, &NamedDatum::name);
  return found == data.end() ? nullptr : &found->value;
}

}  // namespace hitbox::script
