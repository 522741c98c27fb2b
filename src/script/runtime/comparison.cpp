#include "script/runtime/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <compare>

#include "script/runtime/big_ints.hpp"
#include "script/runtime/classes.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/table.hpp"

namespace hitbox::script {
namespace {

constexpr std::size_t item_comparison_work = 4;

std::partial_ordering order_numbers(Runtime& runtime, const Value& a, const Value& b) {
  return a.is(Type::BigInt) || b.is(Type::BigInt) ? big::order(runtime, a, b)
                                                  : order_small_numbers(a, b);
}

/// The index of the first items that differ, or the shorter length.
std::size_t first_difference(Runtime& runtime, const Buffer<Value>& a, const Buffer<Value>& b,
                             int depth) {
  check_nesting(depth);
  const std::size_t shared = std::min(a.size, b.size);
  std::size_t index = 0;
  while (index < shared && matches(runtime, a[index], b[index], depth + 1)) ++index;
  runtime.charge(index * item_comparison_work);
  return index;
}

bool is_subset(Runtime& runtime, const Table& part, const Table& whole, int depth) {
  check_nesting(depth);
  runtime.charge(part.pairs.size);
  return part.count <= whole.count && std::ranges::all_of(part.pairs, [&](const Table::Pair& pair) {
           if (!pair.key.is_set()) return true;
           const Table::Pair* other = find_pair(runtime, whole, pair.key);
           return other != nullptr && matches(runtime, pair.value, other->value, depth + 1);
         });
}

bool equal_ranges(const Range& a, const Range& b) {
  return a.length == b.length && (a.length < 1 || a.start == b.start) &&
         (a.length < 2 || a.step == b.step);
}

std::partial_ordering order(Runtime& runtime, const Value& a, const Value& b, int depth) {
  if (a.is_number() && b.is_number()) return order_numbers(runtime, a, b);
  if (a.type == b.type && a.is(Type::String)) {
    runtime.charge(std::min(text_of(a).size(), text_of(b).size()) / 8);
    return text_of(a) <=> text_of(b);
  }
  if (a.type == b.type && a.is_sequence()) {
    const Buffer<Value>& left = items_of(a);
    const Buffer<Value>& right = items_of(b);
    const std::size_t index = first_difference(runtime, left, right, depth);
    if (index == left.size || index == right.size) return left.size <=> right.size;
    return order(runtime, left[index], right[index], depth + 1);
  }
  if (a.type == b.type && a.is(Type::Set)) {
    const Table& left = a.as<Table>();
    const Table& right = b.as<Table>();
    const bool nested = left.count <= right.count ? is_subset(runtime, left, right, depth)
                                                  : is_subset(runtime, right, left, depth);
    return nested ? left.count <=> right.count : std::partial_ordering::unordered;
  }
  if (has_methods(a) || has_methods(b)) throw NeedsMethods{};
  fail_to_order(runtime, a, b);
}

bool range_contains(const Range& range, std::int64_t number) {
  if (range.length == 0) return false;
  const std::int64_t last = range.at(range.length - 1);
  if (number < std::min(range.start, last) || number > std::max(range.start, last)) return false;
  return distance_between(range.start, number) % distance_between(0, range.step) == 0;
}

bool contains(Runtime& runtime, const Value& whole, const Value& item) {
  if (whole.is_table()) return find_pair(runtime, whole.as<Table>(), item) != nullptr;
  if (whole.is(Type::View) && whole.as<View>().kind == View::Kind::Keys) {
    return find_pair(runtime, *whole.as<View>().table, item) != nullptr;
  }
  if (whole.is(Type::String)) {
    const std::string_view part = need_string(runtime, item, "looking in a string");
    return runtime.find_text(text_of(whole), part) != std::string_view::npos;
  }
  if (whole.is(Type::Range) && item.is_number()) {
    const Value number = item.is(Type::Float) ? whole_or_float(item.as_float()) : item;
    return number.is_integral() && range_contains(whole.as<Range>(), number.as_int());
  }
  if (whole.is(Type::Generator) && whole.as<Generator>().must_run_for_next()) {
    throw Detour{.subject = whole, .one_item = true, .sought = item};
  }
  return any_item(runtime, whole, [&](const Value& each) { return matches(runtime, each, item); });
}

/// For when either has an `__eq__`. Those that can be keys need none of the code's own to be run.
bool equal_objects(Runtime& runtime, const Value& a, const Value& b, int depth) {
  const auto has_own_way = [](const Value& value) {
    return has_trait(value, traits::equality) && !has_trait(value, traits::by_fields);
  };
  if (has_own_way(a) || has_own_way(b)) throw NeedsMethods{};
  if (!unwrapped(a).same(a) || !unwrapped(b).same(b))
    return equal(runtime, unwrapped(a), unwrapped(b), depth);
  const bool are_alike = a.type == b.type && a.as<Instance>().of == b.as<Instance>().of;
  return are_alike && items_of(a).size == items_of(b).size &&
         first_difference(runtime, items_of(a), items_of(b), depth) == items_of(a).size;
}

[[noreturn]] void fail_to_hash(const Runtime& runtime, const Value& object) {
  const bool has_hash = special_method(runtime, object, "__hash__").is_set();
  fail(has_hash ? Fault::Kind::Lack : Fault::Kind::Type,
       "{} has an `__eq__`, so {}it cannot be a dict's key or be in a set. Use a tuple.",
       describe(runtime, object), has_hash ? "here " : "");
}

std::uint64_t scrambled(std::uint64_t bits) {
  bits *= 0x9E37'79B9'7F4A'7C15;
  return bits ^ bits >> 32;
}

}  // namespace

void fail_to_order(const Runtime& runtime, const Value& a, const Value& b) {
  // Sorted, since the compiler turns `a > b` into `b < a`.
  const auto [first, second] = std::minmax(a, b, [](auto& x, auto& y) { return x.type < y.type; });
  fail("{} and {} cannot be compared for size.{}", describe(runtime, first),
       describe(runtime, second), likely_cause(likely_cause(first).empty() ? second : first));
}

bool truthy(const Value& value) {
  switch (value.type) {
    case Type::None: return false;
    case Type::Bool:
    case Type::Int: return value.bits != 0;
    case Type::Float: return value.as_float() != 0;
    case Type::String: return !text_of(value).empty();
    case Type::List:
    case Type::Tuple: return items_of(value).size != 0;
    case Type::Dict:
    case Type::Set: return value.as<Table>().count != 0;
    case Type::View: return value.as<View>().table->count != 0;
    case Type::Range: return value.as<Range>().length != 0;
    default: return true;
  }
}

std::partial_ordering order_small_numbers(const Value& a, const Value& b) {
  if (a.is_integral() && b.is_integral()) return a.as_int() <=> b.as_int();
  // Rounding never swaps the order of two numbers, so only an int that rounds to the float needs
  // more.
  const std::partial_ordering rough = a.to_float() <=> b.to_float();
  if (rough != 0 || a.type == b.type) return rough;
  if (b.is_integral()) return 0 <=> order_small_numbers(b, a);
  if (!numbers::fits_int(b.as_float())) return std::partial_ordering::less;
  return a.as_int() <=> static_cast<std::int64_t>(b.as_float());
}

bool equal(Runtime& runtime, const Value& a, const Value& b, int depth) {
  if (a.is_number() && b.is_number()) return order_numbers(runtime, a, b) == 0;
  if (a.is_pixels() || b.is_pixels()) {
    return equal(runtime, as_list_if_pixels(runtime, a), as_list_if_pixels(runtime, b), depth);
  }
  if (a.is(Type::View) || b.is(Type::View)) {
    if (a.type == b.type || a.is(Type::Set) || b.is(Type::Set)) {
      fail(Fault::Kind::Lack,
           "views of a dict cannot be compared here. Put each in set(...) or list(...) first.");
    }
  }
  if (has_trait(a, traits::equality) || has_trait(b, traits::equality))
    return equal_objects(runtime, a, b, depth);
  if (a.type != b.type) return false;
  switch (a.type) {
    case Type::String:
      if (bool truth = false; strings_compare_at_a_glance(a, b, truth)) return truth;
      runtime.charge(text_of(a).size() / 8);
      return text_of(a) == text_of(b);
    case Type::List:
    case Type::Tuple:
      return items_of(a).size == items_of(b).size &&
             first_difference(runtime, items_of(a), items_of(b), depth) == items_of(a).size;
    case Type::Dict:
    case Type::Set:
      return a.as<Table>().count == b.as<Table>().count &&
             is_subset(runtime, a.as<Table>(), b.as<Table>(), depth);
    case Type::Range: return equal_ranges(a.as<Range>(), b.as<Range>());
    case Type::Method:
      return a.as<Method>().receiver.same(b.as<Method>().receiver) &&
             a.as<Method>().function.same(b.as<Method>().function);
    default: return a.same(b);
  }
}

bool compare(Runtime& runtime, syntax::CompareOperator op, const Value& a, const Value& b) {
  using syntax::CompareOperator;
  switch (op) {
    case CompareOperator::Less: return order(runtime, a, b, 1) < 0;
    case CompareOperator::LessEqual: return order(runtime, a, b, 1) <= 0;
    case CompareOperator::Greater: return order(runtime, a, b, 1) > 0;
    case CompareOperator::GreaterEqual: return order(runtime, a, b, 1) >= 0;
    case CompareOperator::Equal: return equal(runtime, a, b);
    case CompareOperator::NotEqual: return !equal(runtime, a, b);
    case CompareOperator::In: return contains(runtime, b, a);
    case CompareOperator::NotIn: return !contains(runtime, b, a);
    case CompareOperator::Is: return a.same(b);
    case CompareOperator::IsNot: break;
  }
  return !a.same(b);
}

std::uint64_t hash_of(Runtime& runtime, const Value& value, int depth) {
  switch (value.type) {
    case Type::BigInt: {
      const Value nearest = Value::real(value.to_float());
      if (equal(runtime, value, nearest)) return hash_of(runtime, nearest);
      return scrambled(value.as<BigInt>().words[0] + scrambled(nearest.bits));
    }
    case Type::Float: {
      const double real = value.as_float();
      const bool is_whole = real == std::trunc(real) && numbers::fits_int(real);
      return scrambled(is_whole ? static_cast<std::int64_t>(real) : value.bits ^ value.bits >> 32);
    }
    case Type::String: return value.as<String>().hash;
    case Type::Instance:
      if (!has_trait(value, traits::equality)) return scrambled(value.bits);
      if (!has_trait(value, traits::by_fields)) fail_to_hash(runtime, value);
      if (!unwrapped(value).same(value)) return hash_of(runtime, unwrapped(value), depth);
      [[fallthrough]];
    case Type::Tuple: {
      check_nesting(depth);
      runtime.charge(items_of(value).size * item_comparison_work);
      std::uint64_t hash = items_of(value).size;
      for (const Value& item : items_of(value)) {
        const bool is_int = item.is(Type::Int);  // As most are, so it saves the call.
        hash =
            scrambled(hash + (is_int ? scrambled(item.bits) : hash_of(runtime, item, depth + 1)));
      }
      return hash;
    }
    case Type::Range: return scrambled(value.as<Range>().length);
    case Type::Method: return scrambled(value.as<Method>().function.bits);
    case Type::List:
    case Type::Dict:
    case Type::Set:
    case Type::View:
    case Type::Grid:
    case Type::GridRow:
      fail("{} can change, so it cannot be a dict's key or be in a set. Use a tuple.",
           describe(runtime, value));
    default: return scrambled(value.bits);
  }
}

}  // namespace hitbox::script
