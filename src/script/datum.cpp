#include "script/datum.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/overloaded.hpp"
#include "base/words.hpp"
#include "script/runtime/conversion.hpp"
#include "script/runtime/printing.hpp"

namespace hitbox::script {
namespace {

std::optional<double> number_or_bool(const Datum& datum) {
  if (const bool* truth = datum.get_if<bool>()) return *truth ? 1 : 0;
  return datum.number();
}

bool equal_collections(const Collection& a, const Collection& b) {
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

std::string collection_repr(const Collection& collection, const HostNamer& name_of) {
  using Kind = Collection::Kind;
  std::vector<std::string> parts;
  for (std::size_t index = 0; index < collection.items.size(); ++index) {
    std::string text = repr(collection.items[index], name_of);
    if (collection.kind == Kind::Dict && index % 2 == 1) {
      parts.back() += ": " + text;
    } else {
      parts.push_back(std::move(text));
    }
  }
  if (collection.omitted > 0) parts.emplace_back("...");
  const std::string inside = fmt::to_string(fmt::join(parts, ", "));
  if (collection.kind == Kind::List) return "[" + inside + "]";
  if (collection.kind == Kind::Tuple) return "(" + inside + (parts.size() == 1 ? ",)" : ")");
  return collection.kind == Kind::Set && parts.empty() ? "set()" : "{" + inside + "}";
}

std::string record_repr(const Record& record, const HostNamer& name_of) {
  std::vector<std::string> parts;
  parts.reserve(record.fields.size());
  for (const auto& [name, value] : record.fields)
    parts.push_back(name + "=" + repr(value, name_of));
  return fmt::format("{}({})", record.type, fmt::join(parts, ", "));
}

}  // namespace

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
  if (const auto number = number_or_bool(*this)) return *number != 0;
  if (const auto* text = get_if<std::string>()) return !text->empty();
  if (const auto* many = get_if<Collection>()) return !many->items.empty() || many->omitted > 0;
  return !is<None>();
}

bool operator==(const Datum& a, const Datum& b) {
  if (a.form.index() != b.form.index()) {
    const auto number = number_or_bool(a);
    return number && number == number_or_bool(b);
  }
  return std::visit(
      Overloaded{
          [](None) { return true; },
          [&](HostObject object) { return object.index == b.get_if<HostObject>()->index; },
          [&](const Collection& many) { return equal_collections(many, *b.get_if<Collection>()); },
          [&](const Record& record) {
            const Record& other = *b.get_if<Record>();
            return record.type == other.type && record.fields == other.fields;
          },
          [&](const Opaque& opaque) { return opaque.text == b.get_if<Opaque>()->text; },
          [&]<typename T>(const T& plain) { return plain == *b.get_if<T>(); }},
      a.form);
}

const Datum* find(const NamedData& data, std::string_view name) {
  const auto found = std::ranges::find(data, name, &NamedDatum::name);
  return found == data.end() ? nullptr : &found->value;
}

std::string repr(const Datum& datum, const HostNamer& name_of) {
  return std::visit<std::string>(
      Overloaded{[](None) { return "None"; }, [](bool truth) { return truth ? "True" : "False"; },
                 [](std::int64_t number) { return fmt::to_string(number); },
                 [](const BigInteger& number) { return number.text; },
                 [](double number) { return float_repr(number); },
                 [](const std::string& text) { return string_repr(text); },
                 [&](HostObject object) {
                   return name_of ? name_of(object.index)
                                  : fmt::format("<object {}>", object.index);
                 },
                 [&](const Collection& many) { return collection_repr(many, name_of); },
                 [&](const Record& record) { return record_repr(record, name_of); },
                 [](const Opaque& opaque) { return opaque.text; }},
      datum.form);
}

}  // namespace hitbox::script
