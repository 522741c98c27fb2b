#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "script/library/library.hpp"
#include "script/runtime/big_ints.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/numbers.hpp"
#include "script/runtime/operators.hpp"
#include "script/runtime/printing.hpp"

namespace hitbox::script::library {
namespace {

constexpr std::size_t math_work = 12;

double real_argument(Runtime& runtime, const Arguments& arguments, std::size_t index) {
  return need_number(runtime, arguments[index], "this function");
}

/// Fails if ordinary numbers gave an answer that is not one.
Value checked_real(Runtime& runtime, const Arguments& arguments, double result) {
  runtime.charge(math_work);
  if (std::isfinite(result)) return Value::real(result);
  const bool is_excused = std::ranges::any_of(arguments.positional, [&](const Value& argument) {
    return std::isnan(argument.to_float()) ||
           (std::isinf(argument.to_float()) && std::isinf(result));
  });
  if (is_excused) return Value::real(result);
  fail(Fault::Kind::Value, "this function has no answer for {}. Check the number first.",
       excerpt(runtime, arguments[0]));
}

template <auto Function>
Value math_of_one(Runtime& runtime, const Arguments& arguments) {
  return checked_real(runtime, arguments, Function(real_argument(runtime, arguments, 0)));
}

template <auto Function>
Value math_of_two(Runtime& runtime, const Arguments& arguments) {
  const double first = real_argument(runtime, arguments, 0);
  return checked_real(runtime, arguments, Function(first, real_argument(runtime, arguments, 1)));
}

template <auto Function>
Value math_to_whole(Runtime& runtime, const Arguments& arguments) {
  if (arguments[0].is_any_int()) return to_int(runtime, arguments);
  return truncated(runtime, Function(real_argument(runtime, arguments, 0)));
}

template <auto Function>
Value math_test(Runtime& runtime, const Arguments& arguments) {
  return Value::boolean(Function(real_argument(runtime, arguments, 0)));
}

Value math_fmod(Runtime& runtime, const Arguments& arguments) {
  const double x = real_argument(runtime, arguments, 0);
  const double y = real_argument(runtime, arguments, 1);
  runtime.meter.charge(numbers::work_of_remainder(x, y));
  return checked_real(runtime, arguments, std::fmod(x, y));
}

Value math_log(Runtime& runtime, const Arguments& arguments) {
  const double number = real_argument(runtime, arguments, 0);
  const double base = arguments.size() > 1 ? real_argument(runtime, arguments, 1) : 2;
  if (number <= 0)
    fail(Fault::Kind::Value, "only a number above 0 has a logarithm. Check it first.");
  if (base <= 0 || base == 1)
    fail(Fault::Kind::Value, "the base of a logarithm must be above 0, and not 1.");
  runtime.charge(math_work);
  return Value::real(std::log(number) / (arguments.size() > 1 ? std::log(base) : 1));
}

Value math_hypot(Runtime& runtime, const Arguments& arguments) {
  runtime.charge(math_work * arguments.size());
  std::array<double, 3> parts{};
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    parts.at(index) = real_argument(runtime, arguments, index);
  }
  return Value::real(vector_length(std::span(parts).first(arguments.size())));
}

Value math_dist(Runtime& runtime, const Arguments& arguments) {
  if (!arguments[0].is_sequence() || !arguments[1].is_sequence() ||
      items_of(arguments[0]).size != items_of(arguments[1]).size) {
    fail("math.dist() needs two points, as in math.dist((x1, y1), (x2, y2)).");
  }
  std::vector<double> parts(items_of(arguments[0]).size);
  runtime.charge(math_work * (2 + parts.size()));
  for (std::size_t index = 0; index < parts.size(); ++index) {
    parts[index] = need_number(runtime, items_of(arguments[0])[index], "math.dist()") -
                   need_number(runtime, items_of(arguments[1])[index], "math.dist()");
  }
  return Value::real(vector_length(parts));
}

Value math_isclose(Runtime& runtime, const Arguments& arguments) {
  const auto tolerance = [&](std::string_view keyword, double otherwise) {
    const Value* given = arguments.named(keyword);
    return given != nullptr ? need_number(runtime, *given, "isclose()") : otherwise;
  };
  const double a = real_argument(runtime, arguments, 0);
  const double b = real_argument(runtime, arguments, 1);
  const double allowed = std::max(tolerance("rel_tol", 1e-9) * std::max(std::abs(a), std::abs(b)),
                                  tolerance("abs_tol", 0));
  return Value::boolean(a == b ||
                        (std::isfinite(a) && std::isfinite(b) && std::abs(a - b) <= allowed));
}

Value int_argument(const Runtime& runtime, const Value& argument, std::string_view user) {
  if (!argument.is_any_int()) fail_on(runtime, argument, fmt::format("{} needs an int", user));
  return argument;
}

Value math_gcd(Runtime& runtime, const Arguments& arguments) {
  Value divisor = Value::integer(0);
  for (const Value& argument : arguments.positional)
    divisor = big::gcd(runtime, divisor, int_argument(runtime, argument, "gcd()"));
  return divisor;
}

Value math_isqrt(Runtime& runtime, const Arguments& arguments) {
  const Value square = int_argument(runtime, arguments[0], "isqrt()");
  if (square.to_float() < 0)
    fail(Fault::Kind::Value, "a negative number has no square root. Check its sign first.");
  return big::square_root(runtime, square);
}

Value math_factorial(Runtime& runtime, const Arguments& arguments) {
  const std::int64_t last = need_int(runtime, arguments[0], "factorial()");
  if (last < 0) fail(Fault::Kind::Value, "a negative number has no factorial.");
  Value product = Value::integer(1);
  for (std::int64_t factor = 2; factor <= last; ++factor)
    product = binary(runtime, syntax::BinaryOperator::Multiply, product, Value::integer(factor));
  return product;
}

Value math_prod(Runtime& runtime, const Arguments& arguments) {
  const Value* start = arguments.named("start");
  Value product = start != nullptr ? *start : Value::integer(1);
  for_each_item(runtime, arguments[0], [&](const Value& item) {
    product = binary(runtime, syntax::BinaryOperator::Multiply, product, item);
  });
  return product;
}

Value math_modf(Runtime& runtime, const Arguments& arguments) {
  double whole = 0;
  const double fraction = std::modf(real_argument(runtime, arguments, 0), &whole);
  return runtime.pair(Value::real(fraction), Value::real(whole));
}

constexpr auto math_table = std::to_array<Native>({
    {"sqrt", 1, 1, math_of_one<[](double x) { return std::sqrt(x); }>},
    {"fabs", 1, 1, math_of_one<[](double x) { return std::abs(x); }>},
    {"sin", 1, 1, math_of_one<[](double x) { return std::sin(x); }>},
    {"cos", 1, 1, math_of_one<[](double x) { return std::cos(x); }>},
    {"tan", 1, 1, math_of_one<[](double x) { return std::tan(x); }>},
    {"asin", 1, 1, math_of_one<[](double x) { return std::asin(x); }>},
    {"acos", 1, 1, math_of_one<[](double x) { return std::acos(x); }>},
    {"atan", 1, 1, math_of_one<[](double x) { return std::atan(x); }>},
    {"sinh", 1, 1, math_of_one<[](double x) { return std::sinh(x); }>},
    {"cosh", 1, 1, math_of_one<[](double x) { return std::cosh(x); }>},
    {"tanh", 1, 1, math_of_one<[](double x) { return std::tanh(x); }>},
    {"cbrt", 1, 1, math_of_one<[](double x) { return std::cbrt(x); }>},
    {"exp", 1, 1, math_of_one<[](double x) { return std::exp(x); }>},
    {"log2", 1, 1, math_of_one<[](double x) { return std::log2(x); }>},
    {"log10", 1, 1, math_of_one<[](double x) { return std::log10(x); }>},
    {"degrees", 1, 1, math_of_one<[](double x) { return x * (180 / std::numbers::pi); }>},
    {"radians", 1, 1, math_of_one<[](double x) { return x * (std::numbers::pi / 180); }>},
    {"atan2", 2, 2, math_of_two<[](double y, double x) { return std::atan2(y, x); }>},
    {"pow", 2, 2, math_of_two<[](double x, double y) { return std::pow(x, y); }>},
    {"fmod", 2, 2, math_fmod},
    {"copysign", 2, 2, math_of_two<[](double x, double y) { return std::copysign(x, y); }>},
    {"floor", 1, 1, math_to_whole<[](double x) { return std::floor(x); }>, {}, "__floor__"},
    {"ceil", 1, 1, math_to_whole<[](double x) { return std::ceil(x); }>, {}, "__ceil__"},
    {"trunc", 1, 1, math_to_whole<[](double x) { return x; }>, {}, "__trunc__"},
    {"isinf", 1, 1, math_test<[](double x) { return std::isinf(x); }>},
    {"isnan", 1, 1, math_test<[](double x) { return std::isnan(x); }>},
    {"isfinite", 1, 1, math_test<[](double x) { return std::isfinite(x); }>},
    {"log", 1, 2, math_log},
    {"hypot", 0, 3, math_hypot},
    {"dist", 2, 2, math_dist, {}, "_with_items"},
    {"isclose", 2, 2, math_isclose, {"rel_tol", "abs_tol"}},
    {"gcd", 0, Native::any_number, math_gcd},
    {"isqrt", 1, 1, math_isqrt},
    {"factorial", 1, 1, math_factorial},
    {"prod", 1, 1, math_prod, {"start"}, "_with_items"},
    {"modf", 1, 1, math_modf},
});

}  // namespace

/// The squares are summed with their rounding errors, found by Knuth's two-sum, and those then
/// correct the root by one step of Newton's method.
double vector_length(std::span<const double> parts) {
  double largest = 0;
  for (const double part : parts) largest = std::max(largest, std::abs(part));
  if (std::isinf(largest)) return largest;
  if (largest > 0x1p400 || (largest < 0x1p-400 && largest > 0)) {
    // The squares would overflow or vanish.
    const double scale = largest > 1 ? 0x1p-700 : 0x1p700;
    std::vector<double> scaled(parts.begin(), parts.end());
    for (double& part : scaled) part *= scale;
    return vector_length(scaled) / scale;
  }
  double sum = 0;
  double lost = 0;
  for (const double side : parts) {
    const double square = side * side;
    const double next = sum + square;
    const double taken = next - sum;
    lost += numbers::error_of_square(side) + ((sum - (next - taken)) + (square - taken));
    sum = next;
  }
  if (sum == 0) return 0;
  const double root = std::sqrt(sum);
  return root + (sum - root * root - numbers::error_of_square(root) + lost) / (2 * root);
}

std::span<const Native> math_functions() { return math_table; }

}  // namespace hitbox::script::library
