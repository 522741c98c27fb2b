#include <utility>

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

constexpr auto random_table = std::to_array<Native>({
    {"seed", 0, 1, random_seed},
    {"random", 0, 0, random_random},
    {"uniform", 2, 2, random_uniform},
    {"randrange", 1, 3, random_randrange},
    {"randint", 2, 2, random_randint},
    {"choice", 1, 1, random_choice, {}, "_with_items"},
    {"shuffle", 1, 1, random_shuffle},
    {"sample", 1, 2, random_sample, {"k"}, "_with_items"},
});

}  // namespace

std::span<const Native> random_functions() { return random_table; }

}  // namespace hitbox::script::library
