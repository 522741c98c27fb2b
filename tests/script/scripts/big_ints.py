# --- ints grow past 64 bits, and shrink back
top = 9223372036854775807
print(top + 1, -top - 2, top * top, -(-top - 1), abs(-top - 1), (-top - 1) // -1, 1 << 63, 2**64)
print([10, 20][top + 1 - top], (top + 1) - 1 == top, ~(top + 1), +(top + 1), sum([top, top, -top]))
# --- every operator on ints round the ends of 64 and 128 bits
sizes = [0, 1, 3, 2**53 + 1, 2**63 - 1, 2**63, 2**64, 2**64 + 1, 3**50, 2**128 - 1, 2**128, 7**99]
numbers = sizes + [-n for n in sizes[1:]]
for a in numbers:
    print(a**0, a**3, a << 70, a >> 1, a >> 64, a >> 2**70, ~a, float(a), bool(a), a * 0.5, 1.5 - a)
    for b in numbers:
        print(a + b, a - b, a * b, a & b, a | b, a ^ b, a < b, a == b, a <= float(b), float(a) > b)
        if b != 0:
            print(a / b, a // b, a % b, divmod(a, b), min(a, b))
# --- big ints divide and become floats with one rounding
n = 12345
for _ in range(400):
    n = (n * 6364136223846793005 + 1442695040888963407) % 2**150
    a, b = n >> n % 97, (n * n) % 2 ** (n % 140 + 1) + 1
    print(a / b, b / (a + 1), float(a), int(float(a)), a == float(a))
for extra in [0, 1, -1]:
    print(float(2**80 + 2**27 + extra), float(2**80 + 3 * 2**27 + extra))
print(10**400 / 10**399, 1 / 10**400, 10**400 > 1e308, 10**400 < float("inf"), -(10**400) > -float("inf"))
print(2**70 < float("nan"), 2**70 == float("nan"), (2**70) ** -1, (2**70) ** 0.5, (-1) ** (2**70 + 1))
# --- big ints in built-in functions
import math
n = 10**30 + 7
print(int(1e19), int(-2.5e30), round(1e22), math.floor(1e25), math.ceil(n), math.trunc(-n), int(n))
print(int("123456789012345678901234567890"), int(" -000123456789012345678901_234 "), str(-n), [n])
print(math.sqrt(n), math.isqrt(n), math.isqrt(n * n - 1), math.gcd(n * 6, -n * 4), math.gcd(0, n))
print(round(n), round(n, -1), round(25 * 10**20, -21), round(-35 * 10**20, -21), round(n, -40))
print(isinstance(n, int), isinstance(n, float), sorted([n, 1.5, -n, 3]), max(n, 1e30), n in range(9))
print({n: "a"}[10**30 + 7], 2.0**70 in {2**70}, 2**70 + 1 in {2.0**70}, [n].index(n + 0), (n, 1) < (n, 2))
print(f"{n:,} {-n:>40} {n:x} {n:X} {n:o} {n:b} {n:.3e}", "%d %d" % (n, 1e20))
# --- big ints outlive the collector
kept = [3**n for n in range(40, 60)]
total = 0
for turn in range(20000):
    total += kept[turn % 20] * turn
print(total, kept[-1], len({2**90 + n for n in range(5000)}))
# --- error: an int too large for a float
print(10**400 * 1.0)
# --- error: a quotient too large for a float
print(10**400 / 3)
# --- error: a big int divided by zero
print(2**70 % 0)
# --- error: a big int as an index
print([1][2**70])
