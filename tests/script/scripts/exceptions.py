# --- each fault has its kind
def unbound():
    x = x + 1
def changes():
    d = {1: 1}
    for k in d: d[k + 1] = 1
def asserts(): assert False
import math, random
for f in [lambda: 1 / 0, lambda: [][0], lambda: {}[1], lambda: int("x"), lambda: 1 + "", lambda: None.x, lambda: nope,
          unbound, changes, asserts, lambda: next(iter([])), lambda: math.sqrt(-1), lambda: [].pop(), lambda: [1].remove(2),
          lambda: random.choice([]), lambda: random.randint(2, 1), lambda: int(math.inf), lambda: min([]), lambda: len(1),
          lambda: [].nope(), lambda: open("no such file here"), lambda: "a".index("b"), lambda: set().remove(1)]:
    try: f()
    except Exception as e: print(type(e).__name__, isinstance(e, LookupError), isinstance(e, ArithmeticError))
# --- exceptions of one's own
class GameOver(Exception):
    def __init__(self, score):
        super().__init__(f"score {score}")
        self.score = score
class Quiet(GameOver): pass
def play(n):
    if n == 0: raise Quiet(7)
    return [play(n - 1) for _ in "a"]
try: play(3)
except (KeyError, ValueError): print("wrong")
except GameOver as e: print(e, repr(e), e.args, e.score)
else: print("wrong")
try: raise ValueError
except ValueError as e: print(repr(e), str(e) == "")
try: {}["k"]
except KeyError as e: print(e)
try: assert 0, "why"
except AssertionError as e: print(e)
try: raise 3
except TypeError: print("not an exception")
try: import no_such_module
except ImportError: print("no module")
try: raise NotImplementedError("mine") from None
except RuntimeError as e: print(e)
# --- every way out of finally
def f(how):
    for n in range(2):
        try:
            try:
                if how == "return": return n
                if how == "break": break
                if how == "continue": continue
                if how == "raise": raise KeyError(n)
                for m in range(3):
                    if m: break
            except KeyError:
                print("caught", end=" ")
                if n: raise
            else: print("else", end=" ")
            finally:
                n += 10
                print("inner", end=" ")
        finally: print("outer", end=" ")
    return "end"
for how in ["return", "break", "continue", "none", "raise"]:
    try: print(f(how))
    except KeyError as e: print("escaped", e)
def g():
    try: 1 / 0
    finally: return "swallowed"
print(g())
# --- error: it keeps its line through handlers that do not want it
def f():
    try:
        [][1]
    except KeyError:
        pass
    finally:
        print("cleaning")
try:
    f()
except IndexError:
    raise
# --- error: one that nothing catches
class Mine(Exception): pass
def f():
    raise Mine("x")
f()
# --- error: in a handler
try: 1 / 0
except ZeroDivisionError:
    nope
# --- through generators, keys, properties and printing
def gen():
    try:
        yield 1
        yield 1 / 0
    finally: print("closed")
class A:
    @property
    def p(self): raise KeyError("p")
    def __str__(self): raise ValueError("s")
    def __add__(self, o): raise IndexError("a")
g = gen()
for f in [lambda: list(g), lambda: sorted([1, 0], key=lambda n: 1 / n), lambda: A().p, lambda: print(A()), lambda: A() + 1]:
    try: f()
    except Exception as e: print(type(e).__name__)
print(list(g), sorted([2, 1], key=lambda n: n))
# --- with
class Guard:
    def __init__(self, name, swallows=False): self.name, self.swallows = name, swallows
    def __enter__(self):
        print("in", self.name)
        return self.name, 1
    def __exit__(self, kind, error, trace):
        print("out", self.name, kind)
        return self.swallows
def f():
    with Guard("a") as (x, _), Guard("b"):
        return x
print(f())
with Guard("c", True): 1 / 0
try:
    with Guard("d"): [][0]
except IndexError: print("passed on")
# --- exit ends a script quietly
try: exit(3)
except Exception: print("wrong")
except SystemExit as e: print(e.code)
def f():
    try: quit()
    finally: print("last")
f()
print("never")
