# --- inheritance and super
class Thing(object):
    count = 0
    def __init__(self, x):
        super().__init__()
        self.x = x
        Thing.count += 1
    def where(self): return self.x
    def tell(self): return f"{type(self).__name__} at {self.where()}"
class Ball(Thing):
    def __init__(self, x, r=2):
        super(Ball, self).__init__(x)
        self.r = r
    def where(self): return super().where() + self.r
class Fast(Ball):
    def __init__(self):
        Ball.__init__(self, 5, r=1)
    def where(self):
        shift = lambda: self.r
        return super().where() * 2 + shift()
print(Thing(1).tell(), Ball(1).tell(), Fast().tell(), Fast.count, Fast().count, Thing.count)
print(isinstance(Fast(), Thing), isinstance(Thing(1), (Ball, int)), isinstance(3, object), issubclass(Fast, Thing), issubclass(Thing, Fast), issubclass(bool, int))
print(Fast, Fast().__class__ is Fast, type(Fast) is type, type(3), type(None), type("").__name__, type([]) == list, Fast.tell.__name__)
# --- several bases
class A:
    def go(self): return "A"
class B(A):
    def go(self): return "B" + super().go()
class C(A):
    def go(self): return "C" + super().go()
class D(B, C):
    def go(self): return "D" + super().go()
print(D().go(), B().go())
# --- error: bases in no order
class A: pass
class B(A): pass
class C(A, B): pass
# --- a change to a class reaches those that inherit from it
class A:
    speed = 1
class B(A): pass
b = B()
A.speed = 2
A.late = lambda self: self.speed * 10
print(b.speed, b.late())
B.speed = 3
A.speed = 4
print(b.speed, A().speed)
del B.speed
print(b.speed, bool(b))
A.__len__ = lambda self: 0
print(bool(b))
# --- properties
class Box:
    def __init__(self): self.x, self.w = 1, 4
    @property
    def right(self): return self.x + self.w
    @right.setter
    def right(self, value): self.x = value - self.w
    @right.deleter
    def right(self): print("gone")
    def _get(self): return self.x
    def _set(self, value): self.x = value
    left = property(_get, _set)
    action = property(lambda self: lambda n: n + self.x)
class Wide(Box):
    @property
    def right(self): return super().right + 100
b = Box()
b.right = 10
b.right += 1
b.left, z = b.left * 2, 0
del b.right
print(b.x, b.right, b.action(1), Wide().right, [b.right for _ in range(2)])
# --- error: a property with no setter
class A:
    @property
    def x(self): return 1
A().x = 2
# --- static methods, class methods and decorators
def twice(f):
    def wrapper(*args, **kwargs): return f(*args, **kwargs) * 2
    return wrapper
def plus(n):
    print("plus", n)
    return lambda f: lambda *a: f(*a) + n
class A:
    k = 3
    @staticmethod
    def add(a, b): return a + b
    @classmethod
    def make(cls, n=1): return cls.__name__, cls.k * n
    @plus(1)
    @twice
    @plus(10)
    def value(self, n): return n
    class Inner:
        z = 9
    if k > 2:
        big = True
class B(A):
    k = 5
    @classmethod
    def make(cls, n=1): return super().make(n + 1)
print(A.add(1, 2), A().add(3, 4), A.make(), B().make(n=2), B.make(), A().value(1), A.Inner.z, B.big)
# --- parameters of every kind
def f(a, b=2, /, c=3, *rest, d, e=5, **more): return a, b, c, rest, d, e, more
print(f(1, d=4), f(1, 2, 3, 4, 5, d=6, z=7, a=8), f(*[1, 2], **{"c": 0, "d": 1}, e=2, **{"y": 1}))
def g(*, k=1): return k
print(g(), g(k=2), (lambda *a, **k: (a, k))(1, x=2), {**{"a": 1, "b": 2}, "a": 3, **{}})
print(*sorted((x for x in [3, 1]), **{"reverse": True, "key": lambda n: g(**{"k": n})}), **{"sep": "-"})
# --- error: a name is given twice
def f(**k): pass
f(a=1, **{"a": 2})
# --- error: a parameter that must be named
def f(a, *, b): pass
f(1, 2)
# --- nonlocal and :=
def counter():
    n = 0
    def outer():
        def step():
            nonlocal n
            n += 1
            return n
        return step
    return outer()
c = counter()
print(c(), c(), counter()())
def f(x):
    y = x + (x := 10) + x
    if any((hit := n) > 1 for n in [1, 2, 3]): print(hit)
    return y, [last := n for n in range(3)], last
print(f(1), (top := 4) + top)
# --- arithmetic by special methods
class V:
    def __init__(self, x): self.x = x
    def __repr__(self): return f"V({self.x})"
    def __add__(self, o): return V(self.x + o.x) if isinstance(o, V) else NotImplemented
    def __radd__(self, o): return V(self.x + o)
    def __mul__(self, k): return V(self.x * k)
    __rmul__ = __mul__
    def __rsub__(self, o): return V(o - self.x)
    def __truediv__(self, k): return V(self.x / k)
    def __imul__(self, k):
        self.x *= k
        return self
    def __neg__(self): return V(-self.x)
    def __abs__(self): return abs(self.x)
    def __round__(self, n=None): return V(round(self.x, n))
    def __float__(self): return float(self.x)
    def __call__(self, a, b=1): return self.x + a + b
class W:
    def __radd__(self, o): return "W"
a = b = V(2)
a *= 3
a += V(1)
print(a, b, 2 * a, a / 2, 1 - a, -a, abs(-a), round(V(2.56), 1), float(a), a + W(), a(1, b=2), callable(a), callable(W()))
print(sum([a, b]), sum(v for v in [a, b]), sum(iter([a, b])), sum([a], V(0)), "%s" % a)
# --- error: no method will do it
class V:
    def __add__(self, o): return NotImplemented
V() + 1
# --- comparisons by special methods
class P:
    def __init__(self, n): self.n = n
    def __repr__(self): return f"P{self.n}"
    def __eq__(self, o): return self.n == o.n if isinstance(o, P) else NotImplemented
    def __lt__(self, o):
        print("lt", end=" ")
        return self.n < o.n
a, b = P(1), P(2)
print(a == P(1), a != P(1), a == 1, 1 != a, a < b, a > b, a < b < P(3), a == None)
if b > a and a != b and not a == b: print("jumps")
items = [P(3), 7, P(1), P(3)]
print(a in items, b not in items, items.index(P(3), 1), items.count(P(3)), 7 in items, (1, a) in [(1, P(1))], a in (p for p in items))
items.remove(7)
items.remove(P(3))
print(items, items == [P(1), P(3)], [a] != [b], {1: a} == {1: P(1)}, [a, b] < [a, P(3)], min(b, a), max([a, b]))
# --- sorting objects
class P:
    def __init__(self, n, tag=""): self.n, self.tag = n, tag
    def __repr__(self): return f"{self.n}{self.tag}"
    def __lt__(self, o): return self.n < o.n
items = [P(2, "a"), P(1), P(2, "b"), P(0), P(3)]
print(sorted(items), sorted(items, reverse=True), sorted(p for p in items), sorted("cab", key=lambda c: P(c)), min("cab", key=P))
items.sort()
print(items, max(items), min(items, key=lambda p: -p.n))
# --- error: objects with no order
class P:
    def __eq__(self, o): return True
P() < P()
# --- collections of one's own
import random
class Group:
    def __init__(self, *items): self.items = list(items)
    def __iter__(self): return iter(self.items)
    def __len__(self): return len(self.items)
class Row:
    def __init__(self): self.cells = [5, 6, 7]
    def __getitem__(self, i): return self.cells[i]
    def __setitem__(self, i, v): self.cells[i] = v
    def __delitem__(self, i): del self.cells[i]
    def __len__(self): return len(self.cells)
class Down:
    def __init__(self, n): self.n = n
    def __iter__(self): return self
    def __next__(self):
        if self.n == 0: raise StopIteration
        self.n -= 1
        return self.n
    def __contains__(self, x): return x == "any"
g, r = Group(3, 1, 2), Row()
x, y, z = g
first, *rest = r
print(x, y, z, first, rest, *g, [*r, 0], list(g), tuple(r), set(Group(1)), sorted(g), sorted(g, key=lambda n: -n), max(g), sum(g))
print(list(zip(g, r)), list(enumerate(g, 1)), list(reversed(r)), "".join(Group("a", "b")), 2 in g, 9 in r, len(g), dict(Group((1, 2))))
print(bool(Group()), not Group(), "yes" if g else "no", Group() or "empty", any([Group()]), all([g, r]), any(Group(0, 1)))
r[0] += 1
r[1:] = [8, 9]
del r[2]
more = [0]
more += g
more.extend(r)
print(r[0], r[-1], r[:1], more, list(Down(3)), "any" in Down(0), 1 not in Down(5), next(Down(2)), next(Down(0), "end"), random.choice(r) in r)
while g: g.items.pop()
print([n for n in g], (n for n in g) is not None, {g: 1}[g])
# --- error: an object with __eq__ is no key
class P:
    def __eq__(self, o): return True
{P(): 1}
# --- error: the wrong number of items from an object
class G:
    def __iter__(self):
        yield 1
a, b = G()
# --- members by name
class A:
    k = 1
    @property
    def p(self): return self.k + 1
    @p.setter
    def p(self, v): self.k = v
    def m(self): return "m"
class Loose:
    def __getattr__(self, name):
        if name.startswith("_"): raise AttributeError(name)
        return lambda: name
a = A()
setattr(a, "p", 5)
setattr(a, "made" + "up", 3)
print(getattr(a, "p"), getattr(a, "m")(), getattr(a, "no", None), hasattr(a, "k"), hasattr(a, "zz"), getattr(a, "madeup"), vars(a), hasattr([], "pop"), hasattr(3, "x"))
delattr(a, "madeup")
print(hasattr(a, "madeup"), Loose().jump(), Loose().run.__name__, hasattr(Loose(), "_x"), getattr(Loose(), "y")(), format(2.5, ".2f"))
# --- error: no such member
getattr([], "size")
# --- generator functions
def count(n, step=1):
    total = 0
    while n > 0:
        total += n
        yield n, (lambda: total)()
        n -= step
    return
def chain(*parts):
    for part in parts:
        yield from part
    yield
def forever():
    n = 0
    while True:
        yield (n := n + 1)
g = count(3)
print(next(g), list(g), list(g), list(chain("ab", range(2), count(1))), list(zip("ab", forever())), any(n > 3 for n in forever()), 5 in forever())
print(list(map(abs, [-1, 2])), list(map(max, [1, 5], [3, 2])), list(filter(None, [0, 1])), list(filter(lambda n: n % 2, range(5))), next(enumerate(forever())))
it = iter([1, 2, 3])
print(next(it), list(it), next(it, 0))
# --- match
class K:
    UP = 1
    def __init__(self, x): self.x = x
def kind(v):
    match v:
        case None | True: return "unique"
        case K.UP | -2 | "up": return "up"
        case (0, y): return f"on the axis at {y}"
        case [a, *rest] if rest: return a, rest
        case K(x=3): return "three"
        case K(x=n) if n > 5: return n
        case str(): return "text"
        case _: return "other"
match = 3
print(match, [kind(v) for v in (None, True, 1, -2, (0, 4), [1, 2, 3], [1], K(3), K(9), K(0), "ab", 2.5)])
