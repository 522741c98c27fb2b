# --- negative indexes
xs = [10, 20, 30]
xs[-1] += 1
print(xs[0], xs[-1], xs[-3], (1, 2)[-2], range(10, 0, -3)[-1])
# --- every slice of a short list
xs = list(range(4))
bounds = [None, -5, -2, 0, 1, 4, 6]
for step in [None, 2, -1, -3]:
    print([xs[a:b:step] for a in bounds for b in bounds])
# --- assigning to slices
xs = list(range(6))
xs[1:3] = "abc"; print(xs)
xs[:2] = []; print(xs)
xs[3:1] = [9]; print(xs)
xs[::2] = (7, 8, 9); print(xs)
xs[1:1] = xs; print(xs)
xs[:2] += [0]; print(xs)
# --- deleting items and slices
xs = list(range(10))
del xs[0], xs[-1]
del xs[::3]
print(xs)
del xs[:]
print(xs)
# --- list methods
xs = [3, 1]
xs.append(2); xs.insert(0, 9); xs.insert(-1, 8); xs.insert(99, 7); xs.extend(range(2)); xs.extend(xs)
print(xs, xs.pop(), xs.pop(0), xs.index(1), xs.index(1, 2), xs.count(1))
xs.remove(1); xs.reverse()
ys = xs.copy(); xs.clear()
print(xs, ys)
# --- removing while looping skips items
coins = ["a", "b", "c", "d"]
for coin in coins:
    coins.remove(coin)
print(coins)
# --- appending while looping extends the loop
queue = [1]
for n in queue:
    if n < 20:
        queue.append(n * 3)
print(queue)
# --- repeated rows are one row
grid = [[0] * 2] * 2
grid[0][0] = 1
print(grid, [1, 2] * 2, 2 * (1,), [1] * -1, [] * 10**12)
# --- plus-equals changes a list but replaces a tuple
a = b = [1]
a += (2,); a *= 2
s = t = (1,)
s += (2,)
print(a, b, s, t, a + [3], a is b)
# --- comparing sequences
print([1, 2] < [1, 3], (1, 2) < (1, 2, 0), [1] == [1.0], [1] == (1,), [[1]] >= [[1]], (1, "a") < (2, 0), [] < [])
# --- membership
print(2 in [1, 2.0], (1, 2) in [(1, 2)], 3 not in (1, 2), 4 in range(0, 9, 2), 5 in range(0, 9, 2), 2.0 in range(3), -3 in range(0, -9, -3), "a" in range(3))
# --- a list inside itself
xs = [1]
xs.append(xs)
d = {}
d["me"] = d
t = ([],)
t[0].append(t)
print(xs, d, t, xs == xs, xs in xs)
# --- sorting is stable, both ways
pairs = [(1, "b"), (0, "z"), (1, "a"), (0, "y")]
print(sorted(pairs, key=lambda p: p[0]), sorted(pairs, key=lambda p: p[0], reverse=True), sorted(pairs))
# --- sorting by each kind of function
class Box:
    def __init__(self, n): self.n = n
    def far(self, x): return abs(x - self.n)
xs = [3, -5, 1.5, -2]
print(sorted(xs, key=abs), sorted(xs, key=Box(1).far), sorted(xs, key=None), sorted("bca"), sorted({2: 0, 1: 5}, key={2: 0, 1: 5}.get))
xs.sort(key=str, reverse=True)
print(xs)
# --- a key that sorts in turn
print(sorted([[3, 1], [2, 9], [0, 4]], key=lambda row: max(row, key=lambda v: -v)))
# --- min and max with a key or default
words = ["bb", "a", "cc"]
print(max(words, key=len), min(words, key=len), max(1, -2, key=abs), min([], default=None), max((len(w) for w in words), key=lambda n: -n), min(range(5), key=lambda n: (n - 3) ** 2))
# --- unpacking
a, (b, c), [d] = 1, "xy", [4]
first, *rest = range(4)
*most, last = "abc"
p, *none, q = 1, 2
print(a, b, c, d, first, rest, most, last, p, none, q)
# --- swapping
def swap(xs, i):
    a, b = 1, 2
    a, b = b, a + b
    xs[0], xs[1] = xs[1], xs[0]
    i, xs[i] = 2, 9
    pair = (5, 6)
    pair, other = pair
    return a, b, xs, i, pair, other
print(swap([1, 2, 3], 0))
# --- stars in displays
xs = [1, 2]
print([0, *xs, *"ab"], (*xs, 3), sorted({*xs, 1}))
# --- a long display
xs = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9,
      0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
print(len(xs), sum(xs))
# --- dicts keep their order
d = {"b": 1, "a": 2}
d["c"] = 3; d["b"] = 4
del d["a"]
d["a"] = 5
print(d, list(d), d.keys(), d.values(), d.items(), len(d.items()), list(reversed(d)))
# --- equal keys are one key
print({1: "a", 1.0: "b", True: "c"}, {(1, 2): 0}[1.0, 2], {0.5: 1, None: 2, -0.0: 3}[0])
# --- dict methods
d = {"a": 1}
print(d.get("z"), d.get("z", 0), d.setdefault("b", []), d.setdefault("a", 9), d.pop("a"), d.pop("a", None))
d.update({"c": 1}, e=2); d.update([("f", 3)])
print(d.popitem(), d, d.copy() == d, "c" in d, "c" in d.keys(), 1 in d.values(), ("c", 1) in d.items())
d.clear()
print(d, bool(d))
# --- making dicts
print(dict(), dict(a=1), dict(zip("ab", range(2))), dict((n, n * n) for n in range(2)), dict(["xy"]), {"a": 1} | {"a": 2, "b": 3}, {1: 2, 3: 4} == {3: 4, 1: 2})
# --- a dict under churn
d = {}
for n in range(3000):
    d[n * 7 % 101, n % 3] = n
    if n % 3 == 0:
        d.pop((n % 101, 1), None)
    if n % 50 == 0:
        d.popitem()
print(d)
# --- a view follows its dict
d = {1: 2}
keys = d.keys()
d[3] = 4
for key in d:
    d[key] += 1
print(list(keys), d)
# --- set operators
a, b = {1, 2, 3}, {3, 4}
print(sorted(a | b), a & b, sorted(a - b), sorted(a ^ b), a <= a, a < a, {1} < a, a >= b, a <= b, a == {3, 2, 1}, a - a)
c = a
c -= {1}; c ^= {2, 9}; c &= {3, 9, 0}; c |= {5}
print(sorted(a))
c ^= c
print(a)
# --- set methods
s = set([1, 2, 2])
s.add(3); s.discard(9); s.remove(1); s.update([4], (5,)); s.difference_update([5]); s.intersection_update(range(9))
print(sorted(s), sorted(s.union([7])), s.intersection([2]), sorted(s.difference([2])), sorted(s.symmetric_difference([2, 8])))
print(s.issubset(range(9)), s.issuperset([2]), s.isdisjoint([0]), {1}.pop(), len(s.copy()))
# --- ranges
print(list(range(3)), list(range(2, -4, -2)), list(range(5, 2)), len(range(0, 10, 3)), range(10)[2:8:2], range(0) == range(4, 1), list(reversed(range(1, 8, 3))))
for n in range(9223372036854775805, 9223372036854775807): print(n)
for n in range(True, 9, 4): print(n)
# --- enumerate and zip
print(list(enumerate("ab", 1)), list(enumerate([], start=5)), list(zip([1, 2, 3], "ab", range(9))), list(zip()), list(zip(*[(1, 2), (3, 4)])), list(zip("ab", [1, 2], strict=True)))
# --- an iterator is used up
pairs = zip([1, 2, 3], "abc")
print(next(pairs))
for pair in pairs:
    break
print(list(pairs), list(pairs), next(pairs, "end"))
# --- removing while looping backwards
xs = [1, 2, 3, 4]
for x in reversed(xs):
    if x % 2 == 0:
        xs.remove(x)
print(xs)
# --- what counts as true
print([bool(v) for v in (0, 0.0, -0.0, "", [], (), {}, set(), None, range(0), 1, -1, "0", [0], print)])
# --- isinstance
class A: pass
print(isinstance(1, int), isinstance(True, int), isinstance(1, float), isinstance("", (list, str)), isinstance(A(), A), isinstance(1, A))
# --- garbage comes and goes while some is kept
kept = {}
for n in range(20000):
    row = [str(n), (n, [n] * 5), {n: n}]
    if n % 1000 == 0:
        kept[str(n)] = row
print(kept)
# --- setting keys that a table has, in a loop over it, after removals
for size in range(1, 40):
    d = {n: n for n in range(size)}
    s = set(d)
    del d[0]
    s.remove(0)
    for key in d:
        d[key] += 100
    turns = 0
    for item in s:
        s.add(item)
        turns += 1
    print(sum(d.values()), turns)
# --- a generator sees what it has added so far
xs = [1]
xs.extend(x for x in [2, 2, 1, 3, 3] if x not in xs)
xs += (len(xs) for _ in range(3))
seen = {0}
seen.update(len(seen) for _ in range(3))
g = (len(xs) for _ in range(4))
print(next(g), xs.extend(g), list(g), xs, sorted(seen))
# --- generators among other arguments
print(max((x for x in []), default=7), sum((x for x in [1, 2]), 0.5), next((x for x in "ab"), None))
print(sorted((x for x in [1, 3, 2]), reverse=True), dict(((x, 1) for x in "ab"), c=2))
# --- unpacking into variables in and out of order
def f(a, b):
    a, b = a
    print(a, b)
    b, a = [a, b]
    c, *d = a, b, 3
    for a, a in [(1, 2)]:
        print(a, b, c, d)
f((1, 2), 3)
# --- tuples of every size
for size in range(1, 20):
    rows = list(zip(*[[n, -n] for n in range(size)]))
    print(rows[1], rows[0] * 2, rows[0] + rows[1], (*rows[0], 1))
# --- squares round as powers do
x = 0.1
for n in range(3000):
    x = (x * 997.13 + 0.7) % 1000
    print(x**2, (x * 1e-160) ** 2, (-x * 1e99) ** 2)
# --- imports that only serve hints
import typing
from typing import TYPE_CHECKING
if TYPE_CHECKING:
    from game import Sprite
if typing.TYPE_CHECKING:
    import pygame
    print("never")
def f(a: Sprite, b: pygame.Rect): return a + b
print(f(1, 2))
# --- looking in a generator stops at the match
g = (print(x) or x for x in [1, 2.0, 3, "a", None, 6])
print(2 in g, "a" not in g, None in g, 1 in g, list(g))
# --- strict zip fails only when it gets there
for pair in zip([1, 2, 3], "ab", strict=True):
    print(pair)
    break
print(list(zip([], [], strict=True)), list(zip("ab", range(2), {1: 1, 2: 2}, strict=True)))
# --- reversing each kind, and a list that shrinks
print([list(reversed(items)) for items in ("héj", range(3), (1, 2), [], {1: 2, 3: 4})])
xs = [1, 2, 3, 4]
for x in reversed(xs):
    print(x, xs.pop(), xs.pop())
# --- indexes from the end
xs = [1, 2, 3]
xs[-3] = xs[-1]
print(xs, xs[-3], "abc"[-3], "éa"[-1])
# --- error: an index before the start
[1, 2][-3]
# --- error: strict zip with a longer last
list(zip([1], [1], [1, 2], strict=True))
# --- error: a default among several
min(1, 2, default=0)
# --- error: an index out of range
[1, 2][2]
# --- error: a float index
[1, 2][4 / 4]
# --- error: a missing key
{"a": 1}["b"]
# --- error: a list as a key
{[1]: 2}
# --- error: too many to unpack
a, b = 1, 2, 3
# --- error: a dict that grows in its loop
d = {1: 1}
for key in d:
    d[key + 1] = 1
# --- error: removing what is not there
[1].remove(2)
# --- error: sorting numbers with None
sorted([1, None])
# --- error: the least of nothing
min([])
# --- error: changing a tuple
t = (1, 2)
t[0] = 3
# --- error: strict zip
list(zip([1], [], strict=True))
