# --- int arithmetic
print(1 + 2, 7 - 10, 6 * 7, -3 * -3, +4, --4)
# --- true division always gives a float
print(6 / 3, 1 / 3, -7 / 2, 0 / -5, 9007199254740993 / 3)
# --- floor division rounds down
print(7 // 2, -7 // 2, 7 // -2, -7 // -2, 6 // -3, 7.5 // 2, -7.5 // 2, 1 // 0.1, -0.0 // 5)
# --- a remainder takes the sign of the divisor
print(7 % 3, -7 % 3, 7 % -3, -7 % -3, 5.5 % -2, -6.0 % 3, 6.0 % -3, -1e-20 % 1)
# --- floats divided by whole numbers
for x in (-48.0, -47.99999999999999, -1e-300, 0.0, 0.3, 47.99999999999999, 48.0, 2.0**49 + 0.5, 1e17):
    print([(x // n, x % n) for n in (1, 3, 16.0, -16, 2**49)])
# --- powers
print(2**10, 2**-1, (-2) ** 3, -(2**2), 0**0, 2**0.5, 1.1**2, (-8.0) ** 2, 3**39, (-1) ** 999999999999)
# --- squares of floats round as pow does
print(sum((i / 7.3) ** 2 != (i / 7.3) * (i / 7.3) for i in range(5000)))
# --- bitwise operators
print(6 & 3, 6 | 3, 6 ^ 3, ~6, 1 << 40, -9 >> 1, 5 >> 80, -5 >> 80, 0 << 99, True & False, True | 2)
# --- bools are ints
print(True + True, True * 3, -True, True / 2, True == 1, [0, 1][True], abs(False), sum([True, True]))
# --- the ends of 64 bits
big = 9223372036854775807
print(big, -big - 1, big // -1, (-big - 1) % -1, big - big, float(big))
# --- floats print in their shortest form
print(0.1 + 0.2, 1.0, -0.0, 1e15, 1e16, 1.5e300, 0.0001, 0.00001, 123456789.123456789, 5e-324)
# --- infinity and nan
inf = float("inf")
nan = inf - inf
print(inf, -inf, nan, 1e308 * 10, nan == nan, nan != nan, nan < 1, not nan >= 1, 5 % inf, 1 / inf)
if nan < 1 or nan >= 1:
    print("ordered")
# --- ints and floats compare exactly
n = 2**53
print(n + 1 == float(n), n + 1 > float(n), float(n) < n + 1, 1 == 1.0, 9223372036854775807 < 2.0**63)
# --- round goes to even
print(round(0.5), round(1.5), round(2.5), round(-0.5), round(-2.51), round(7), round(True))
# --- round to places
print(round(2.675, 2), round(0.125, 2), round(1234.5, -2), round(-0.4, 0), round(5, 2), round(1.5, None))
print(round(1250, -2), round(1350, -2), round(-1250, -2), round(5, -30), round(3.14159, ndigits=3))
# --- int of numbers and text
print(int(3.9), int(-3.9), int(" 42 "), int("-7"), int("+1_000"), int(True), int())
# --- float of numbers and text
print(float(3), float("2.5"), float(" -1e3"), float("-Infinity"), float(".5"), float("5."), float())
# --- abs, min and max
print(abs(-3), abs(-0.0), min(2, 2.0), max(2.0, 2), min(3, 1, 2), max([1, 5.5]), min("b", "a"), max(True, 0))
# --- divmod and pow
print(divmod(-7, 2), divmod(7.5, 2), pow(2, 5), pow(4, 0.5))
# --- sum makes up for rounding
print(sum([0.1] * 10), sum([1e100, 1.0, -1e100]), sum([1, 2], 0.5), sum([]), sum(0.1 for _ in range(10)))
print(sum([[1], [2]], []), sum([0.1, 3, 0.2, 7]), sum([1], start=4))
# --- math functions
import math

print(math.sqrt(2), math.floor(-1.5), math.ceil(1.2), math.trunc(-1.7), math.fabs(-2), math.pi, math.tau)
print(math.degrees(1), math.radians(30), math.copysign(2, -0.0), math.fmod(-7, 3), math.pow(2, 3))
print(math.gcd(12, -18), math.isqrt(99), math.isinf(math.inf), math.isnan(math.nan), math.isfinite(1))
# --- transcendental functions
from math import *

print([round(v, 12) for v in (sin(1), cos(1), tan(1), asin(1), acos(0), atan(2), atan2(-1, -1))])
print([round(v, 12) for v in (exp(1), log(e), log(8, 2), log2(10), log10(1000))])
# --- hypot and dist round as Python's do
import math as m

print([m.hypot(i / 7, 3.3 - i) for i in range(300)], m.dist((1, 2), [4.5, 6]), m.hypot(1e200, 1e200))
print(m.hypot(), m.hypot(0, 0), m.hypot(1e-200, 3e-200), m.hypot(m.inf, m.nan), m.hypot(1, 2, 3))
# --- isclose
from math import isclose as near

print(near(0.1 + 0.2, 0.3), near(0, 1e-12), near(0, 1e-12, abs_tol=1e-9), near(100, 101, rel_tol=0.02))
# --- random stays in range
import random

random.seed(4)
first = [random.randint(1, 6) for _ in range(300)]
random.seed(4)
print(first == [random.randint(1, 6) for _ in range(300)], sorted(set(first)))
print(all(0 <= random.random() < 1 and 2 <= random.uniform(2, 3) <= 3 for _ in range(200)))
print(sorted({random.randrange(0, 9, 4) for _ in range(99)}), random.choice("aa"))
cards = list(range(20))
random.shuffle(cards)
print(sorted(cards) == list(range(20)), cards != sorted(cards), len(set(random.sample(cards, 5))))
# --- augmented assignment
x = 10
x += 5; x -= 1; x *= 3; x //= 4; x %= 7; x **= 3; x <<= 2; x >>= 1; x |= 1; x &= 61; x ^= 9; x /= 2
print(x)
# --- many different constants in one function
def poly(x):
    return [x + 1, x + 2, x + 3, x + 4, x + 5, x + 6, x + 7, x + 8, x + 9, x + 10, x + 11, x + 12,
            x + 13, x + 14, x + 15, x + 16, x + 17, x + 18, x + 1.0, x * 0.0, x * -0.0]
print(poly(1))
# --- error: division by zero
print("before")
print(1 / 0)
# --- error: float remainder by zero
print(1.5 % 0.0)
# --- error: zero to a negative power
print(0**-1)
# --- error: square root of a negative number
import math
math.sqrt(-1)
# --- error: int of a decimal string
int("2.5")
# --- error: int of infinity
int(float("inf"))
# --- error: a float power that overflows
10.0**400
# --- error: a logarithm to base 1
import math
math.log(math.inf, 1)
# --- error: a negative shift
1 << -1
