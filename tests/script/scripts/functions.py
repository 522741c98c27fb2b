# --- defaults and keywords
def f(a, b=2, c=3): return a, b, c
print(f(1), f(1, 5), f(1, c=9), f(c=1, b=2, a=3), f(*[4, 5], c=6), f(0, *(), *[1]))
# --- a default is made once
def add(x, xs=[]):
    xs.append(x)
    return xs
add(1)
print(add(2))
# --- no return gives None
def f(): pass
def g(): return
print(f(), g())
# --- recursion
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
def depth(n): return 0 if n == 0 else 1 + depth(n - 1)
print(fib(15), depth(900))
# --- global
count = 0
def bump():
    global count, fresh
    count += 1
    fresh = count
    return count
print(count + bump() + count, fresh)
# --- closures see later values
def make():
    n = 1
    get = lambda: n
    n = 2
    return get
def adder(k): return lambda x, scale=1: x * scale + k
print(make()(), adder(3)(4), adder(1)(2, scale=5))
# --- closures in a loop share a variable
print([f() for f in [lambda: i for i in range(3)]], [f() for f in [lambda i=i: i for i in range(3)]])
print([[f() for f in fs] for fs in [[lambda: j for j in range(n)] for n in (1, 3)]])
# --- a capture through a function that does not use it
def outer(a):
    def middle():
        def inner(): return a + b
        return inner
    b = 10
    return middle()()
print(outer(1))
# --- an inner function calls itself
def outer():
    def down(n): return [] if n == 0 else [n] + down(n - 1)
    return down(3)
print(outer())
# --- hiding a built-in
def f(xs):
    min = xs[0]
    len = 7
    return min, len, max(xs)
print(sum([1]), f([4, 5]))
sum = 5
def range(n): return ["mine"]
for item in range(3): print(item, sum)
# --- functions are values
ops = {"small": min, "size": abs, "mine": lambda x: -x}
push = [].append
xs = []
add = xs.append
add(1)
print(ops["small"](2, 1), ops["size"](-2), ops["mine"](2), xs, push(1))
# --- a class with fields and methods
class Ball:
    """A ball."""
    def __init__(self, x, speed=1):
        self.x = x
        self.speed = speed
    def move(self, times=1):
        self.x += self.speed * times
        return self
b = Ball(0, speed=2)
print(b.move().move(times=3).x, Ball.move(b).x, Ball(5).x)
# --- class attributes are shared until hidden
class A:
    size = 2
    double = size * 2
    seen = []
    def grow(self, by=size): self.size += by
a, b = A(), A()
a.grow()
a.seen.append(1)
A.size = 7
print(a.size, b.size, A.double, b.seen)
del a.size
print(a.size)
# --- objects of one class with different fields
class Bag: pass
a, b = Bag(), Bag()
a.x = 1; b.y = 2; a.z = 3; b.x = 4
print(a.x, a.z, b.x, b.y, a == b, a == a, {a: 1}[a], a in [b])
# --- a function in a field is not a method
class A:
    def f(self): return "method"
a = A()
bound = a.f
a.f = lambda: "field"
print(a.f(), bound(), A().f())
# --- methods call one another through self
class Game:
    def __init__(self): self.coins = [1, 5, 9]
    def hit(self, tank, coin): return abs(tank - coin) < 5
    def hits(self, tank): return [c for c in self.coins if self.hit(tank, c)]
    def nearest(self, tank): return min(self.coins, key=lambda c: abs(c - tank) + len(self.coins))
print(Game().hits(3), Game().nearest(8))
# --- a class inside a function
def make(n):
    class Counter:
        start = n
        def get(self): return n + self.start
    return Counter()
print(make(1).get(), make(5).get())
# --- __str__ and __repr__
class V:
    def __init__(self, x): self.x = x
    def __repr__(self): return f"V({self.x!r})"
class W:
    def __str__(self): return "a W of " + str([V(0)])
v = V(V("a"))
print(v, [v, V(2)], str(v), f"{v} {W()}", W(), {1: v}, "%s" % v, "{}".format(W()))
# --- an import inside a function
def area(r):
    import math
    from math import floor
    return floor(math.pi * r * r)
print(area(3))
# --- a long chain of objects survives collection
class Node:
    def __init__(self, after): self.after = after
head = None
for _ in range(30000): head = Node(head)
n = 0
while head: n, head = n + 1, head.after
print(n)
# --- collection while keys and generators are under way
def churn(n): return len([str(i) for i in range(300)]) - n
rows = ([n, str(n)] for n in range(60))
print(sorted(rows, key=lambda row: (churn(row[0]), row[1]))[:3])
# --- error: too few arguments
def f(a, b): pass
f(1)
# --- error: too many arguments
def f(a): pass
f(1, 2)
# --- error: an unknown keyword
def f(a): pass
f(b=1)
# --- error: one argument twice
def f(a): pass
f(1, a=1)
# --- error: a method without self
class A:
    def f(): pass
A().f()
# --- error: a missing field
class A: pass
a, b = A(), A()
a.x = 1
print(b.x)
# --- error: assigning to a global without saying so
score = 0
def f():
    score += 1
f()
# --- error: calling a number
x = 3
x(1)
# --- error: a fault inside a key
def key(n):
    return 1 / n
sorted([1, 0], key=key)
# --- error: using the None of a missing return
def width(): 3
print(width() + 1)
