#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

#include "script/library/library.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/items.hpp"
#include "script/runtime/iteration.hpp"

// The generator is SplitMix64, from Steele, Lea and Flood, "Fast splittable pseudorandom number
// generators" (2014), whose whole state is one number that a scene can hold. Saved games
// replay through these functions, so what they give for a state must never change.

namespace hitbox::script::library {
namespace {

std::uint64_t random_bits(Runtime& runtime) {
  runtime.charge(6);
  std::uint64_t bits = runtime.random_state += 0x9E37'79B9'7F4A'7C15;
  bits = (bits ^ bits >> 30) * 0xBF58'476D'1CE4'E5B9;
  bits = (bits ^ bits >> 27) * 0x94D0'49BB'1331'11EB;
  return bits ^ bits >> 31;
}

double random_fraction(Runtime& runtime) {
  return static_cast<double>(random_bits(runtime) >> 11) * 0x1p-53;
}

std::int64_t random_below(Runtime& runtime, std::int64_t count) {
  if (count <= 0) fail(Fault::Kind::Value, "there is nothing here to choose from at random.");
  return static_cast<std::int64_t>(random_bits(runtime) % count);
}

/// Makes the first `count` items a random choice from them all, by the Fisher-Yates shuffle.
void shuffle_front(Runtime& runtime, Buffer<Value>& items, std::int64_t count) {
  for (std::int64_t index = 0; index < count; ++index) {
    std::swap(items[index], items[index + random_below(runtime, items.size - index)]);
  }
}

Value random_seed(Runtime& runtime, const Arguments& arguments) {
  const Value* seed = arguments.optional(0);
  runtime.random_state = 0;
  if (seed == nullptr) return Value::none();
  if (seed->is(Type::String)) {
    runtime.charge(text_of(*seed).size());
    for (const unsigned char byte : text_of(*seed))
      runtime.random_state = runtime.random_state * 257 + byte;
  } else {
    need_number(runtime, *seed, "seed()");
    runtime.random_state = seed->bits;
  }
  return Value::none();
}

Value random_random(Runtime& runtime, const Arguments& /*arguments*/) {
  return Value::real(random_fraction(runtime));
}

Value random_uniform(Runtime& runtime, const Arguments& arguments) {
  const double low = need_number(runtime, arguments[0], "uniform()");
  const double high = need_number(runtime, arguments[1], "uniform()");
  return Value::real(low + (high - low) * random_fraction(runtime));
}

Value random_randrange(Runtime& runtime, const Arguments& arguments) {
  const Range range = range_from(runtime, arguments.positional);
  return Value::integer(range.at(random_below(runtime, range.length)));
}

Value random_randint(Runtime& runtime, const Arguments& arguments) {
  const std::int64_t low = need_int(runtime, arguments[0], "randint()");
  const std::int64_t high = need_int(runtime, arguments[1], "randint()");
  if (high == INT64_MAX) fail_overflow();
  return Value::integer(low + random_below(runtime, range_length(low, high + 1, 1)));
}

Value random_choice(Runtime& runtime, const Arguments& arguments) {
  if (length_of(runtime, arguments[0]) == 0)
    fail(Fault::Kind::Index, "there is nothing here to choose from at random.");
  const std::int64_t index = random_below(runtime, length_of(runtime, arguments[0]));
  return get_item(runtime, arguments[0], Value::integer(index));
}

Value random_shuffle(Runtime& runtime, const Arguments& arguments) {
  if (!arguments[0].is(Type::List)) fail_on(runtime, arguments[0], "shuffle() needs a list");
  Sequence& list = need_changeable(arguments[0]);
  shuffle_front(runtime, list.items, list.items.size);
  runtime.edited(list);
  return Value::none();
}

Value random_sample(Runtime& runtime, const Arguments& arguments) {
  const Value* wanted = arguments.optional(1, "k");
  const std::int64_t count =
      need_int(runtime, wanted != nullptr ? *wanted : Value::none(), "sample()");
  Sequence& list = collect(runtime, arguments[0]);
  if (count < 0 || std::cmp_greater(count, list.items.size)) {
    fail(Fault::Kind::Value, "sample() cannot choose {} from {}.", count, list.items.size);
  }
  shuffle_front(runtime, list.items, count);
  list.items.size = static_cast<std::uint32_t>(count);
  return Value::of(&list);
}

double number_or(const Runtime& runtime, const Value* given, double otherwise) {
  return given != nullptr ? need_number(runtime, *given, "this function") : otherwise;
}

/// The running totals of the weights; or nothing, if all are alike.
std::vector<double> running_weights(Runtime& runtime, const Arguments& arguments) {
  const Value* weights = arguments.optional(1, "weights");
  const Value* given = weights != nullptr ? weights : arguments.named("cum_weights");
  std::vector<double> totals;
  if (given == nullptr) return totals;
  for (const Value& weight : collect(runtime, *given).items) {
    const double before = weights != nullptr && !totals.empty() ? totals.back() : 0;
    totals.push_back(before + need_number(runtime, weight, "choices()"));
  }
  if (std::ssize(totals) != length_of(runtime, arguments[0]) || totals.empty() ||
      !(totals.back() > 0))
    fail(Fault::Kind::Value, "choices() needs a weight for each item, and some above 0.");
  return totals;
}

Value random_choices(Runtime& runtime, const Arguments& arguments) {
  const Value* wanted = arguments.named("k");
  const std::vector<double> totals = running_weights(runtime, arguments);
  Sequence& chosen = runtime.sequence(Type::List);
  for (auto count = wanted != nullptr ? need_int(runtime, *wanted, "choices()") : 1; count > 0;
       --count) {
    if (totals.empty()) {
      append(runtime, chosen, random_choice(runtime, arguments));
      continue;
    }
    runtime.charge(totals.size());
    const double point = random_fraction(runtime) * totals.back();
    const auto found =
        std::find_if(totals.begin(), totals.end() - 1, [&](double total) { return total > point; });
    append(runtime, chosen,
           get_item(runtime, arguments[0], Value::integer(found - totals.begin())));
  }
  return Value::of(&chosen);
}

/// By the transform of Box and Muller (1958).
Value random_gauss(Runtime& runtime, const Arguments& arguments) {
  runtime.charge(40);
  const double mean = number_or(runtime, arguments.optional(0, "mu"), 0);
  const double spread = number_or(runtime, arguments.optional(1, "sigma"), 1);
  const double radius = std::sqrt(-2 * std::log(1 - random_fraction(runtime)));
  return Value::real(mean +
                     spread * radius * std::cos(2 * std::numbers::pi * random_fraction(runtime)));
}

Value random_triangular(Runtime& runtime, const Arguments& arguments) {
  const double low = number_or(runtime, arguments.optional(0, "low"), 0);
  const double high = number_or(runtime, arguments.optional(1, "high"), 1);
  const double mode = number_or(runtime, arguments.optional(2, "mode"), (low + high) / 2);
  if (low == high) return Value::real(low);
  const double peak = (mode - low) / (high - low);
  const double part = random_fraction(runtime);
  return Value::real(part <= peak ? low + (high - low) * std::sqrt(part * peak)
                                  : high - (high - low) * std::sqrt((1 - part) * (1 - peak)));
}

Value random_getrandbits(Runtime& runtime, const Arguments& arguments) {
  const std::int64_t count = need_int(runtime, arguments[0], "getrandbits()");
  if (count < 0 || count > 63)
    fail(count < 0 ? Fault::Kind::Value : Fault::Kind::Lack,
         "getrandbits() gives 0 to 63 bits here.");
  return Value::integer(static_cast<std::int64_t>(random_bits(runtime) >> 1 >> (63 - count)));
}

constexpr auto random_table = std::to_array<Native>({
    {"seed", 0, 1, random_seed},
    {"random", 0, 0, random_random},
    {"uniform", 2, 2, random_uniform},
    {"randrange", 1, 3, random_randrange},
    {"randint", 2, 2, random_randint},
    {"choice", 1, 1, random_choice, {}, "_with_items"},
    {"shuffle", 1, 1, random_shuffle},
    {"sample", 1, 2, random_sample, {"k"}, "_with_items"},
    {"choices", 1, 2, random_choices, {"weights", "cum_weights", "k"}, "_with_items"},
    {"gauss", 0, 2, random_gauss, {"mu", "sigma"}},
    {"normalvariate", 0, 2, random_gauss, {"mu", "sigma"}},
    {"triangular", 0, 3, random_triangular, {"low", "high", "mode"}},
    {"getrandbits", 1, 1, random_getrandbits},
});

}  // namespace

std::span<const Native> random_functions() { return random_table; }

}  // namespace hitbox::script::library
