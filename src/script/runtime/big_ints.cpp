#include "script/runtime/big_ints.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <utility>

#include <boost/multiprecision/cpp_int.hpp>

#include "script/runtime/faults.hpp"

namespace hitbox::script::big {
namespace {

using Whole = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                            boost::multiprecision::et_off>;

constexpr int word_bits = 64;

[[noreturn]] void fail_too_long() {
  fail(Fault::Kind::Overflow,
       "this whole number is too large: the limit is {} bits, or about 2,500 digits.", most_bits);
}

int bits_in(const Whole& number) {
  return number == 0 ? 0 : static_cast<int>(msb(abs(number))) + 1;
}

/// The work of a long multiplication, which is the most that most operations take.
std::size_t work_on(const Whole& number) {
  const std::size_t words = bits_in(number) / word_bits;
  return 200 + 40 * words + 2 * words * words;
}

Whole whole_of(const Value& number) {
  if (!number.is(Type::BigInt)) return number.as_int();
  const auto& kept = number.as<BigInt>();
  Whole size;
  import_bits(size, kept.words.begin(), kept.words.end(), word_bits, false);
  return kept.nearest < 0 ? -size : size;
}

/// The nearest float to `size` times a power of two. Two bits beyond a float's, of which the last
/// tells whether any more were set, are all that rounding needs.
double nearest_float(const Whole& size, int power = 0) {
  const int spare = std::max(0, bits_in(size) - (std::numeric_limits<double>::digits + 2));
  const bool has_more = spare > 0 && std::cmp_less(lsb(size), spare);
  const std::uint64_t top = (size >> spare).convert_to<std::uint64_t>() | (has_more ? 1 : 0);
  return std::ldexp(static_cast<double>(top), spare + power);
}

Value value_of(Runtime& runtime, const Whole& number) {
  using Limits = std::numeric_limits<std::int64_t>;
  if (Limits::min() <= number && number <= Limits::max())
    return Value::integer(number.convert_to<std::int64_t>());
  const int bits = bits_in(number);
  if (bits > most_bits) fail_too_long();
  runtime.charge(work_on(number));
  auto& made = runtime.heap.make<BigInt>(Type::BigInt);
  runtime.heap.resize(made.words, (bits + word_bits - 1) / word_bits);
  export_bits(number, made.words.begin(), word_bits, false);
  made.nearest = number.sign() * nearest_float(abs(number));
  return Value::of(&made);
}

/// As Python has them: the remainder takes the sign of the divisor.
std::pair<Whole, Whole> quotient_and_rest(const Whole& a, const Whole& b) {
  Whole times;
  Whole rest;
  divide_qr(a, b, times, rest);
  if (rest.sign() * b.sign() < 0) return {times - 1, rest + b};
  return {times, rest};
}

/// Rounded only once, as it would not be if each were made a float first.
double ratio(const Whole& a, const Whole& b) {
  const int scale = std::max(0, word_bits + bits_in(b) - bits_in(a));
  const auto [times, rest] = quotient_and_rest(abs(a) << scale, abs(b));
  const double size = nearest_float(rest == 0 ? times : times | 1, -scale);
  if (std::isinf(size))
    fail(Fault::Kind::Overflow, "this division's answer is too large for a float.");
  return (a < 0) != (b < 0) ? -size : size;
}

Whole raised(const Whole& base, const Whole& exponent) {
  if (exponent == 0) return 1;
  if (abs(base) <= 1) return bit_test(exponent, 0) ? base : abs(base);
  if (exponent * (bits_in(base) - 1) > most_bits) fail_too_long();
  return pow(base, exponent.convert_to<unsigned>());
}

/// A longer shift would give the same answer, or the same error.
int shift_count(const Whole& count) {
  return std::min(count, Whole(most_bits + 1)).convert_to<int>();
}

}  // namespace

Value combine(Runtime& runtime, syntax::BinaryOperator op, const Value& left, const Value& right) {
  const Whole a = whole_of(left);
  const Whole b = whole_of(right);
  runtime.charge(work_on(a) + work_on(b));
  switch (op) {
    using enum syntax::BinaryOperator;
    case Add: return value_of(runtime, a + b);
    case Subtract: return value_of(runtime, a - b);
    case Multiply: return value_of(runtime, a * b);
    case Divide: return Value::real(ratio(a, b));
    case FloorDivide: return value_of(runtime, quotient_and_rest(a, b).first);
    case Modulo: return value_of(runtime, quotient_and_rest(a, b).second);
    case Power: return value_of(runtime, raised(a, b));
    case BitAnd: return value_of(runtime, a & b);
    case BitOr: return value_of(runtime, a | b);
    case BitXor: return value_of(runtime, a ^ b);
    case ShiftLeft: return value_of(runtime, a << shift_count(b));
    case ShiftRight:
      return value_of(runtime, a < 0 ? ~(~a >> shift_count(b)) : a >> shift_count(b));
  }
  std::unreachable();
}

Value gcd(Runtime& runtime, const Value& a, const Value& b) {
  const Whole first = abs(whole_of(a));
  const Whole second = abs(whole_of(b));
  runtime.charge(work_on(first) + 16 * std::min<std::size_t>(bits_in(first), bits_in(second)) +
                 work_on(second));
  return value_of(runtime, boost::multiprecision::gcd(first, second));
}

Value square_root(Runtime& runtime, const Value& square) {
  const Whole number = whole_of(square);
  runtime.charge(2 * work_on(number));
  return value_of(runtime, sqrt(number));
}

std::partial_ordering order(Runtime& runtime, const Value& a, const Value& b) {
  // Rounding never swaps the order of two numbers, so only those that round alike need more.
  const std::partial_ordering rough = a.to_float() <=> b.to_float();
  if (rough != 0) return rough;
  if (a.is(Type::Float)) return 0 <=> order(runtime, b, a);
  if (b.is(Type::Float) && std::isinf(b.as_float())) return 0 <=> b.as_float();
  const Whole first = whole_of(a);
  runtime.charge(2 * work_on(first));
  return first.compare(b.is(Type::Float) ? Whole(b.as_float()) : whole_of(b)) <=> 0;
}

Value from_float(Runtime& runtime, double whole) { return value_of(runtime, Whole(whole)); }

Value from_text(Runtime& runtime, std::string_view text) {
  // A leading 0 would mean octal.
  const std::string_view bare =
      text.substr(std::min(text.find_first_not_of("-0"), text.size() - 1));
  if (bare.size() > most_bits / 3) fail_too_long();
  const Whole size{std::string(bare)};
  return value_of(runtime, text.starts_with('-') ? -size : size);
}

std::string digits(const Value& number, char format) {
  const Whole size = abs(whole_of(number));
  if (format == 'd') return size.str();
  std::string text;
  export_bits(size, std::back_inserter(text), format == 'b' ? 1 : (format == 'o' ? 3 : 4));
  for (char& digit : text)
    digit = (format == 'X' ? "0123456789ABCDEF"
                           : "0123456789abcdef")[static_cast<unsigned char>(digit)];
  return text;
}

std::size_t work_of_digits(const Value& number) { return 4 * work_on(whole_of(number)); }

}  // namespace hitbox::script::big
