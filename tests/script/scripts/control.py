# --- if, elif and else
for n in range(4):
    if n == 0: print("none")
    elif n == 1: print("one")
    elif n < 3: print("two")
    else: print("many")
# --- and and or give an operand
print(0 or "a", 1 and [], None or 0, 2 and 3, not [], 0 and 1 / 0, [] or () or {})
# --- short circuits, in order
def say(n):
    print(n, end=" ")
    return n
for a in (0, 1):
    for b in (0, 2):
        if say(a) and say(b) or not (say(3) and say(a)):
            print("yes")
        while not (say(a) or say(b)):
            break
# --- chained comparisons evaluate once
def say(n):
    print(n, end=" ")
    return n
print(say(1) < say(2) <= say(2) != say(5), say(3) < say(1) < say(9))
if not say(1) < say(0) < say(7): print("not")
if 1 < 2 in [2] is not None: print("mixed")
# --- a variable on both sides of an assignment
def f(x, y):
    x = y and x
    y = 0 < y < x
    z = [1]
    z = [*z, *z]
    z = [v + len(z) for v in z]
    x = {x: x}
    y = any(y for _ in z)
    z = z if not z else {len(z), 2}
    return x, y, z
print(f(5, 2))
# --- conditional expressions
print([("a" if n > 1 else "b" if n else "c") for n in range(3)])
# --- while with break, continue and else
n = 0
while n < 9:
    n += 1
    if n % 2: continue
    if n > 5: break
else:
    print("never")
while n < 8: n += 1
else: print("ran out", n)
# --- for with else
for wanted in (2, 7):
    for n in range(5):
        if n == wanted:
            break
    else:
        print("no", wanted)
        continue
    print("found", n)
# --- the loop variable outlives the loop, and may be changed
def f():
    for i in range(3):
        i *= 10
    for j in []: pass
    n = 3
    for n in range(n): pass
    return i, n
print(f())
# --- looping into fields and items
class P: pass
p, xs = P(), [0]
for p.x, xs[0] in [(1, 2), (3, 4)]: pass
print(p.x, xs)
# --- comprehensions
print([x * y for x in range(4) if x for y in range(x) if y != 1], {x % 2 for x in range(1)}, {k: v for k, v in zip("ab", "cd")}, [[y for y in range(x)] for x in range(3)])
# --- a comprehension's variable is its own
x = "outer"
def f(x):
    return [x for x in x], x
print([x for x in range(2)], x, f("ab"))
# --- any and all stop early
def big(n):
    print(n, end=" ")
    return n > 1
print(any(big(n) for n in range(9)), all(big(n) for n in range(9)), any(n for n in []), all(n for n in []), any(a < b for a in (3, 1) for b in (2, 0)))
# --- a generator is lazy
def say(n):
    print("made", n)
    return n
numbers = (say(n) for n in range(5))
print("start")
for n in numbers:
    print("got", n)
    if n == 1: break
print(any(numbers), 3 in numbers, list(numbers), list(numbers))
# --- a generator's first source is fixed at once, and the rest late
xs, k = [1, 2], 1
g = (x * k for x in xs)
xs, k = [7], 10
print(tuple(g))
# --- generators over generators
a = (n for n in range(6))
b = (n * n for n in a if n % 2)
print(next(b), sorted(b, reverse=True), next(a, None))
# --- generators where items are needed
a, b = (n for n in (1, 2))
xs = [0]
xs += (n for n in (1,))
xs.extend(n for n in (2,))
xs[:1] = (n for n in (8, 9))
print(a, b, xs, [*(n for n in "ab")], list(enumerate(n for n in "ab")), max(*(n for n in (4, 5))), sum((n for n in xs), 1))
# --- next finds the first
print(next((n for n in range(10**12) if n * n > 50), None), next((n for n in []), "none"))
# --- del unbinds a name
def f():
    x = 1
    del x
    x = 2
    return x
y = 1
del y
y = 3
print(f(), y)
# --- assert passes quietly
assert 1 < 2, 1 / 0
print("fine")
# --- order of evaluation in assignments
def say(n):
    print(n, end=" ")
    return n
xs = [0, 0]
xs[say(0)] = xs[say(1)] = say(5)
xs[say(1)] += say(2)
print(xs, {say(7): say(8)}, {say(n): say(-n) for n in (3,)})
# --- identity
xs = []
print(xs is xs, xs is [], None is None, xs is not None, True is not False)
for v in (None, 0):
    if v is None: print("none")
    if v is not None: print("some")
# --- hints are never run
from typing import Optional
Pair = tuple[int, int]
Maybe = Optional[int]
count: int
def f(a: list[Pair], b: Maybe = None) -> int | None:
    """A docstring."""
    total: float = 0
    return total
print(f([]))
# --- the main guard
if __name__ == "__main__":
    print("run as a script")
# --- error: a variable that only one branch sets
def f(n):
    if n:
        side = "left"
    return side
print(f(1))
print(f(0))
# --- error: a variable that only a loop sets
def f(xs):
    for x in xs:
        last = x
    return last
print(f([1]), f([]))
# --- error: a variable that a later turn has deleted
def f():
    x = 1
    for _ in range(2):
        print(x)
        del x
f()
# --- error: a failed assert
assert 1 > 2, "no"
# --- error: looping over a number
for n in 5:
    pass
# --- error: a fault inside a generator
g = (1 / n for n in (1, 0))
print(next(g))
print(list(g))
